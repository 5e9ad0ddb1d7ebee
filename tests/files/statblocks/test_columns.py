"""Creatures who stand side by side in a table are read as each would be alone."""

import textwrap
from itertools import zip_longest

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.files.blocks import SHIFTER, SIDE_BY_SIDE

NAMES = "Eel Wife", "Tar Imp", "Quay Ogre"
ROWS = {
    "Size/Type:": ("Medium Humanoid (Human)", "Small Monstrous Humanoid", "Large Giant"),
    "Hit Dice:": ("1d8+1 plus 1d6+1 (10 hp)", "3d8 (13 hp)", "5d8+15 (37 hp)"),
    "Initiative:": ("+1", "+7", "–1"),
    "Speed:": ("30 ft. (6 squares)", "20 ft. (4 squares)", "40 ft. (8 squares)"),
    "Armor Class:": (
        "13 (+1 Dex, +2 leather), touch 11, flat-footed 12",
        "16 (+1 size, +3 Dex, +2 natural), touch 14, flat-footed 13",
        "13 (–1 size, –1 Dex, +5 natural), touch 8, flat-footed 13",
    ),
    "Base Attack/Grapple:": ("+1/+2", "+3/–2", "+3/+12"),
    "Full Attack:": (
        "Dagger +2 melee (1d4+1/19–20) or sling +2 ranged (1d4+1)",
        "2 claws +7 melee (1d3–1) and bite +2 melee (1d4–1)",
        "Greatclub +7 melee (2d8+7)",
    ),
    "Special Qualities:": ("", "Fast healing 2", "Darkvision 60 ft., damage reduction 5/silver"),
    "Abilities:": (
        "Str 12, Dex 13, Con 12, Int 9, Wis 8, Cha 10",
        "Str 8, Dex 17, Con 10, Int 12, Wis 12, Cha 14",
        "Str 21, Dex 8, Con 16, Int 6, Wis 10, Cha 7",
    ),
    "Skills:": ("Hide +3, Listen +2, Spot +2", "Hide +13, Spot +4", "Listen +5, Spot +6"),
    "Feats:": ("Dodge", "", "Cleave, Combat Reflexes, Improved Trip, Power Attack"),
}


def table(columns, width=200, style="tabs", **changed):
    """The creatures in `columns`, with cells that wrap at `width`. A keyword replaces a row."""
    rows = {"": NAMES} | ROWS | {f"{label}:": cells for label, cells in changed.items()}
    lines = []
    for label, cells in rows.items():
        wrapped = [textwrap.wrap(cells[at], width) or [""] for at in columns]
        if style == "breaks in cells":
            lines.append("\t".join([label, *map("\n".join, wrapped)]))
            continue
        for line in zip_longest([label], *wrapped, fillvalue=""):
            padded = "".join(cell.ljust(width + 2) for cell in line).rstrip()
            lines.append(
                {"tabs": "\t".join(line), "spaces": padded, "bars": f"| {' | '.join(line)} |"}[
                    style
                ]
            )
    return "\n".join(lines) + "\n"


def numbers(creatures):
    return [(creature.name, creature.table, creature.left_out) for creature in creatures]


def alone(read, at):
    rows = (f"{label} {cells[at] or '-'}" for label, cells in ROWS.items())
    return numbers(read("\n".join([NAMES[at], *rows])))[0]


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from([(0, 2), (1, 2), (0, 1, 2), (1, 0, 2)]),
    st.integers(25, 70),
    st.sampled_from(["tabs", "spaces", "bars", "breaks in cells"]),
)
def test_wrapped_and_blank_cells_stay_in_their_columns(read, columns, width, style):
    assert numbers(read(table(columns, width, style))) == [alone(read, at) for at in columns]


@pytest.mark.parametrize("style", ["tabs", "spaces"])
def test_a_table_takes_nothing_from_the_next(read, style):
    text = table((0, 2), 30, style) + table((1, 2), 44, style).replace("Quay", "Mud")
    assert [one.table for one in read(text)] == [alone(read, at)[1] for at in (0, 2, 1, 2)]


def test_a_web_pages_blank_cell_keeps_its_place(read):
    rows = table((0, 1, 2)).replace("\t", "</td><td>").splitlines()
    page = "".join(f"<tr><td>{row}</td></tr>" for row in rows)
    assert numbers(read(page)) == [alone(read, at) for at in range(3)]


@pytest.mark.parametrize("gap", ["\t", " | ", "   ", " " * 12])
@pytest.mark.parametrize("space", [" ", "  "])
def test_columns_are_whole_however_they_are_spaced(read, gap, space):
    for text in SIDE_BY_SIDE, SHIFTER:
        assert numbers(read(text.replace(" ", space).replace("\t", gap))) == numbers(read(text))


@pytest.mark.parametrize(
    ("cell", "feats"),
    [
        ("Same as eel wife", ["dodge"]),
        ("(same as the tar imp)", ["mobility"]),
        ("Same as imp, plus Cleave, Power Attack", ["mobility", "cleave", "power attack"]),
    ],
)
def test_a_cell_may_be_the_same_as_that_of_a_creature_that_it_names(read, cell, feats):
    *_, ogre = read(table((0, 1, 2), Feats=("Dodge", "Mobility", cell)))
    assert list(ogre.table["feats"]) == feats


@pytest.mark.parametrize("cell", ["Same as her sister", "Same as tar imp but for Mobility"])
def test_a_likeness_that_is_unclear_is_owned_up_to(read, cell):
    *_, ogre = read(table((0, 1, 2), Feats=("Dodge", "Mobility", cell)))
    assert "feats" not in ogre.table
    assert "feats (the row could not be shared among its columns)" in ogre.left_out

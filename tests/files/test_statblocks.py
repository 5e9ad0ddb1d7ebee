import textwrap

import pytest

from game.files.scenario.reading import open_scenario
from game.files.statblocks import creature_file, import_creatures, notes
from tests.files.authoring import fighter, played, refusal, write
from tests.files.blocks import PARAGRAPH, SECTIONS, SIDE_BY_SIDE, TABLE

MAIN = "hp", "hit_dice", "ac", "speed", "initiative", "base_attack", "strength", "spot"
MELEE = "weapon", "attack", "damage", "critical"


@pytest.fixture
def read(tmp_path):
    def pasted(text):
        (tmp_path / "Old Tom.txt").write_bytes(text.encode())
        return import_creatures(tmp_path / "Old Tom.txt")

    return pasted


def values(creature, *keys):
    return [creature.table[key] for key in keys]


def numbers(creatures):
    return [(creature.name, creature.table) for creature in creatures]


def test_the_table(read):
    [lurker] = read(TABLE)
    assert (lurker.name, values(lurker, *MAIN)) == ("Wharf Lurker", [26, 4, 14, 20, -1, 3, 18, 6])
    assert values(lurker, *MELEE) == ["flipper", 6, "1d8+4", "19-20/x2"]
    assert values(lurker, "size", "monster", "hide", "combat_reflexes") == ["large", True, -2, True]
    assert {
        "Assumed intelligence = 10, as no score is given",
        "Assumed range = 30 ft, as is usual for javelin",
        "Left out Large size: everyone takes one square",
        "Left out of its flipper: plus slime",
        "Left out other speeds: swim 40 ft.",
        "Left out feats: Improved Initiative",
    } < set(notes(lurker))


def test_the_paragraph(read):
    [fenna] = read(PARAGRAPH)
    assert (fenna.name, values(fenna, *MAIN)) == ("Fenna Quill", [29, 6, 16, 30, 3, 3, 8, 8])
    assert values(fenna, *MELEE) == ["+1 fine rapier", 7, "1d6-1", "18-20/x2"]
    assert list(fenna.table["ranged"].values()) == ["hand crossbow", 6, "1d4", "19-20/x2", 30]
    assert values(fenna, "race", "class", "skills") == ["half-elf", "rogue", {"perform": 5}]
    assert values(fenna, "sneak_attack", "death_attack") == [4, 1]


def test_the_sections(read):
    [reeve] = read(SECTIONS)
    assert (reeve.name, values(reeve, *MAIN)) == ("Toll Reeve", [30, 3, 17, 20, -1, 3, 16, 5])
    assert values(reeve, *MELEE, "hide") == ["mwk flail", 8, "1d8+3", "x2", -7]
    assert list(reeve.table["ranged"].values()) == ["composite longbow", 2, "1d8+2", "x3", 110]
    assert "another attack: sap +6 (1d6+3 nonlethal)" in reeve.left_out


@pytest.mark.parametrize("gap", ["\t", "\n", " ", " | "])
def test_two_side_by_side(read, gap):
    cat, hound = read(SIDE_BY_SIDE.replace("\t", gap))
    assert (cat.name, values(cat, *MAIN)) == ("Gutter Cat", [2, 1, 14, 30, 2, 0, 3, 3])
    assert (hound.name, values(hound, *MAIN)) == ("Gutter Hound", [16, 3, 11, 40, -1, 2, 15, 1])
    assert values(cat, "size", "damage") + values(hound, "damage") == ["tiny", "1d2-4", "1d6+3"]


@pytest.mark.parametrize(
    "text", [TABLE, PARAGRAPH, SECTIONS], ids=["table", "paragraph", "sections"]
)
def test_a_paste_from_a_pdf_gives_the_same_creature(read, text):
    clean = numbers(read(text.replace("–", "-")))
    for width in range(28, 90):
        wrapped = "\r\n".join(textwrap.fill(line, width) for line in text.split("\n"))
        assert numbers(read("\ufeff" + wrapped.replace("fl", "ﬂ").replace("fi", "ﬁ"))) == clean
    assert numbers(read(text.replace("\t", "\n"))) == clean
    assert numbers(read(text.replace("fl", "ﬂ ").replace("Hide", "Hi-\nde"))) == clean
    assert numbers(read(text.replace("–", "−").replace(" ", "\u00a0"))) == clean


def test_many_in_one_file_become_templates_that_fight(read, tmp_path):
    texts = [TABLE, SECTIONS, PARAGRAPH, SIDE_BY_SIDE]
    creatures = read("\n".join(texts))
    assert numbers(creatures) == [one for text in texts for one in numbers(read(text))]
    (tmp_path / "npcs.toml").write_text(creature_file(creatures), encoding="utf-8")
    cast = fighter("party", "Fenna Quill") + fighter("foes", "wharf lurker")
    scene = open_scenario(write(tmp_path, 'include = "npcs.toml"\n' + cast)).scene
    assert [role.creature.hp for role in scene.roles] == [29, 26]
    assert played(scene)[-1]["outcome"] != "timeout"


def test_every_number_that_is_not_given_is_owned_up_to(read):
    [tom] = read("CR 2; HD 6d8+6; AC 16; Str 10, Dex 14")
    assert (tom.name, values(tom, "hp", "initiative", "speed")) == ("Old Tom", [33, 2, 30])
    for key in "hp", "initiative", "speed", "base_attack", "wisdom", "fists":
        assert any(key in note for note in tom.assumed)


def test_nameless_blocks_keep_their_own_last_lines(read):
    block = "Hit Dice: 1d8 (4 hp)\nInitiative: +1\nArmor Class: 15\nAttack: Club +2 melee (1d6)\n"
    creatures = read(block * 2 + "CR 1; hp 4; Init +0; AC 9; Attack +2 melee (1d6, club)")
    assert [creature.name for creature in creatures] == ["Old Tom", "Old Tom 2", "Old Tom 3"]
    assert [creature.table["weapon"] for creature in creatures] == ["club"] * 3


def test_dice_that_lost_their_minus_sign_are_not_believed(read):
    [fenna] = read(PARAGRAPH.replace("1d6–1", "1d61"))
    assert "damage" not in fenna.table
    assert fenna.left_out[0].startswith("an unreadable attack: +7 melee (1d61")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param("hp 1; AC 1; Init 1\n" * 501, "limit of 500 stat blocks", id="too many"),
        ("Dear diary", "no stat block was found"),
        ("Bob: CR 1; hp 4; Init +0", "Bob: no Armor Class was found"),
        ("Bob: CR 1; hp 4; AC 10; Spd 900 ft.", "Bob, speed: it must be at most 300, not 900."),
        (SIDE_BY_SIDE.replace("+2\t–1", "+2"), "cannot be shared among 2 creatures"),
    ],
)
def test_refusals(read, text, message):
    assert message in refusal(read, text)


@pytest.mark.parametrize(
    ("weapon", "feet", "note"),
    [("short bow", 60, "as is usual"), ("long-bow", 100, "as is usual"), ("pistol", 10, "look up")],
)
def test_a_range_is_called_usual_only_for_a_weapon_that_is_known(read, weapon, feet, note):
    [creature] = read(f"Imp CR 1\nDEFENSE\nAC 16\nhp 6 (1d10+1)\nOFFENSE\nRanged {weapon} +4 (1d4)")
    assert creature.table["ranged"]["range"] == feet
    assert note in " ".join(creature.assumed)


def test_scores_that_follow_a_special_attack_are_not_called_left_out(read):
    [meg] = read("Meg: hp 22; Init +1; AC 14; SA rage 1/day; Str 16, Dex 12,\nCon 14, Int 8.")
    assert (meg.table["constitution"], meg.left_out) == (14, ["special attacks: rage 1/day"])

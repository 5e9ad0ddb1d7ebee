"""Whatever a file holds, a reader gives a result or a `FileError`, and a result can be played."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.checking import check_file
from game.files.content.house_rules import read_house_rules
from game.files.content.library import bundled_library
from game.files.content.powers import PowerForm
from game.files.errors import FileError
from game.files.forms.toml_text import toml_table
from game.files.scenario.form import CrowdForm, FighterForm, ScenarioForm, WatchForm
from game.files.scenario.reading import open_scenario
from game.files.statblocks import creature_file, import_creatures
from rules import odds
from rules.rulebook import standard_tables
from tests.files import blocks
from tests.files.authoring import battle_map, draw, played
from tests.files.saves import soak as damaged_saves
from tests.files.statblocks import soak as damaged_blocks

NUMBERS = [0, 1, -1, 2, 5, 20, 100, -100, 300, 1000, -1000, 2000, -2000, 10_000, 10**6, 2**63]
WORDS = "1d6", "100d1000", "20d25", "-5", "0", "", "Ann", "Bo", "party", "watch", "self", "cup"
WORDS += "square", "arrest", "assassinate", "protect", "escape", "flee", "guard", "asleep", "dodge"
NEAR = st.sampled_from([*NUMBERS, *WORDS, True, False, [1, 1], [7, 1], {}, [], {"hide": 900}])
ANY = st.recursive(
    NEAR | st.text(max_size=5) | st.integers(),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=3,
)


def leaves(table, place=()):
    for key, value in table.items():
        yield (*place, key)
        if isinstance(value, dict):
            yield from leaves(value, (*place, key))


def keys(form, *place):
    return [(*place, field.alias or name) for name, field in form.model_fields.items()]


RULES = list(leaves(standard_tables(), ("rules",)))
SCENARIO = keys(ScenarioForm) + keys(CrowdForm, "crowd") + keys(WatchForm, "watch")
SCENARIO += keys(FighterForm, "fighter", 0) + keys(FighterForm, "fighter", 1)
SCENARIO += keys(PowerForm, "power", "zap")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    draw(folder := tmp_path_factory.mktemp("any"))
    return folder


def put(tables, place, value):
    """A copy, with the value at that place."""
    whole = inner = json.loads(json.dumps(tables))
    with suppress(LookupError, TypeError, AttributeError):
        for part in place[:-1]:
            inner = inner[part] if isinstance(part, int) else inner.setdefault(part, {})
        inner[place[-1]] = value
    return whole


def furthest_accepted(folder, changes):
    """Each change that the reader accepts is kept, so that odd values pile up."""
    mage = {"name": "Ann", "template": "mage", "side": "party", "powers": {"zap": 3}}
    thug = {"name": "Bo", "template": "cutpurse", "side": "foes", "negative": 30}
    tables = {"map": "street.tmx", "crowd": {"size": 5}, "fighter": [mage, thug]}
    tables["power"] = {"zap": {"damage": "1d4", "range": 30}}
    for place, value in [(("name",), "Anything"), *changes]:
        trial = put(tables, place, value)
        (folder / "scene.toml").write_text(toml_table("", trial), encoding="utf-8")
        with suppress(FileError):
            scene, tables = open_scenario(folder / "scene.toml").scene, trial
            check_file(str(folder / "scene.toml"))
    return replace(scene, max_rounds=min(8, scene.max_rounds))


@given(st.lists(st.tuples(st.sampled_from(SCENARIO), NEAR | ANY), min_size=8, max_size=16))
def test_a_scenario_that_opens_plays(folder, changes):
    assert played(furthest_accepted(folder, changes))[-1]["type"] == "end"


@given(
    st.lists(
        st.tuples(st.sampled_from(RULES), NEAR | st.sampled_from(NUMBERS)), min_size=6, max_size=12
    )
)
def test_house_rules_that_are_accepted_give_odds_and_play(folder, changes):
    scene = furthest_accepted(folder, changes)
    rules = scene.rules
    assert sum(odds.called(rules.muster, 30).values()) == 1
    assert sum(odds.notice(rules.perception, 5, rules.perception.spot).values()) == 1
    assert played(scene)[-1]["type"] == "end"


@given(st.binary(max_size=40), st.sampled_from([".toml", ".uvtt", ".tmx", ".huecry"]))
def test_any_bytes(folder, contents, suffix):
    (path := folder / f"bytes{suffix}").write_bytes(contents)
    for read in check_file, open_scenario, read_house_rules, import_creatures:
        with suppress(FileError):
            read(str(path) if read is check_file else path)


UVTT = json.loads(battle_map())
PLACES = [*leaves(UVTT), ("line_of_sight", 0, 0, "x"), *leaves(UVTT["portals"][0], ("portals", 0))]


@given(st.sampled_from(PLACES), ANY | st.floats())
def test_any_battle_map(folder, place, value):
    (path := folder / "any.uvtt").write_text(json.dumps(put(UVTT, place, value)))
    with suppress(FileError):
        assert check_file(str(path)).facts["width"] > 0


SCRAPS = st.sampled_from([*"\t\n()/;:-+0 ", "d", "CR 1", "hp ", "AC ", "9" * 12]) | st.text(
    max_size=3
)


@given(
    st.sampled_from([blocks.TABLE, blocks.PARAGRAPH, blocks.SECTIONS, blocks.SIDE_BY_SIDE]),
    st.lists(st.tuples(st.integers(0, 600), st.integers(0, 9), SCRAPS), min_size=3, max_size=12),
)
def test_a_mangled_stat_block_gives_a_file_that_loads(folder, text, edits):
    for at, length, scrap in edits:
        text = text[:at] + scrap + text[at + length :]
    (folder / "paste.txt").write_text(text, encoding="utf-8")
    try:
        creatures = import_creatures(folder / "paste.txt")
    except FileError:
        return
    (folder / "npcs.toml").write_text(creature_file(creatures), encoding="utf-8")
    library = bundled_library().including(folder / "npcs.toml")
    assert all(library.creature(name).hp > 0 for name in library.templates)


def test_a_damaged_stat_block_that_is_accepted_can_fight(folder):
    assert "fought" in {damaged_blocks.soak(seed, folder) for seed in range(3)}


def test_a_damaged_save_of_any_version_is_refused_or_plays_on(folder):
    seeds = range(2 * len(damaged_saves.SAMPLES))
    assert {damaged_saves.soak(seed, folder) for seed in seeds} == {"refused", "played"}


@pytest.mark.parametrize("sample", damaged_saves.SAMPLES, ids=lambda path: path.name)
def test_a_save_of_any_version_opens_without_its_checksum(folder, sample):
    (path := folder / sample.name).write_text(damaged_saves.unsealed(sample))
    assert check_file(str(path)).lines == check_file(str(sample)).lines

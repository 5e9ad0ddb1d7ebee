import tracemalloc
import unicodedata

import pytest

from game.fight.setup import start
from game.files.content.house_rules import read_house_rules
from game.files.scenario.overrides import with_settings
from game.files.scenario.reading import open_scenario
from tests.files.authoring import PAIR, draw, fighter, played, refusal, write

CLEAN = """map = "Mes cartes/Rue du Marché/street.tmx"
include = ["bêtes/town.toml"]
objective = "brawl"
max_rounds = 9
[[fighter]]
name = "Zoë"
template = "guard"
side = "party"
damage = "1d6+2"
hp = 12
[[fighter]]
template = "town rat"
side = "rats"
"""
HABITS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "line ends": lambda text: text.replace("\n", "\r\n"),
    "backslashes": lambda text: text.replace("/", "\\"),
    "doubled backslashes": lambda text: text.replace("/", "\\\\"),
    "case of files": lambda text: text.replace("Mes cartes", "mes CARTES"),
    "decomposed accents": lambda text: text.replace("é", unicodedata.normalize("NFD", "é")),
    "case of names": lambda text: text.replace("guard", "Guard").replace("town rat", "Town Rat"),
    "case of keys": lambda text: text.replace("hp", "HP").replace("max_rounds", "Max-Rounds"),
    "dice": lambda text: text.replace("1d6+2", "1D6 + 2"),
    "quoted number": lambda text: text.replace("12", '"12"'),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_file_as_people_type_it_plays_as_the_clean_one(tmp_path, habit):
    (maps := tmp_path / "Mes cartes/Rue du Marché").mkdir(parents=True)
    draw(maps)
    (tmp_path / "bêtes").mkdir()
    (tmp_path / "bêtes/town.toml").write_text('[creature."town rat"]\ntemplate = "dog"')
    fights = []
    for text in CLEAN, HABITS[habit](CLEAN):
        (tmp_path / "scene.toml").write_bytes(text.encode())
        fights.append(played(open_scenario(tmp_path / "scene.toml").scene))
    assert fights[0] == fights[1]


def test_sources_are_every_file_that_was_read(tmp_path):
    (tmp_path / "house.toml").write_text("[muster]\ninterval = 2")
    (tmp_path / "npcs.toml").write_text("[creature.rat]\nhp = 1")
    scenario = open_scenario(write(tmp_path, 'rules = "house.toml"\ninclude = "npcs.toml"\n'))
    assert set(scenario.sources) == set(tmp_path.iterdir())
    assert scenario.scene.rules.muster.interval == 2
    assert {"market.tmx", "walls.tsx", "walls.png"} < {
        path.name for path in open_scenario("market-brawl").sources
    }


@pytest.mark.parametrize(
    ("text", "setting", "time", "dark"),
    [
        ("", "max_rounds=9", "day", False),
        ("night = true", "max_rounds=9", "night", True),
        ("time = 'Dusk'", "max_rounds=9", "dusk", False),
        ("time = 'night'", "night=false", "day", False),
        ("night = true", "time=dusk", "dusk", False),
    ],
)
def test_the_time_of_day_is_set_by_either_key(tmp_path, text, setting, time, dark):
    scenario = open_scenario(write(tmp_path, f"{text}\n{PAIR}"))
    scene = with_settings(scenario, None, [setting])[0].scene
    assert (scene.time, start(scene, 0).layout.ground["dark"].any()) == (time, dark)


def test_a_crowd_can_be_gathered_around_a_spot(tmp_path):
    path = write(tmp_path, PAIR + "[crowd]\nsize = 1\naround = [29, 0]", "|".join(["." * 30] * 3))
    street = open_scenario(path).scene.street
    assert min(street.xy(at)[0] for at in street.named["gathered crowd"].squares) == 27


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("objectiv = 'brawl'", "'objectiv' is not a key here. Did you mean 'objective'?"),
        ("objective = 'arest'", "objective: 'arest' is not known. Did you mean 'arrest'?"),
        ("objective = brawl", 'objective = brawl\nPut text and dice in "quotes".'),
        ("name = “Riot”", "Use straight quotes"),
        ("night = True", "true or false, in lower case"),
        ("time = 'nite'", "time: 'nite' is not known"),
        (f"time = 'dusk'\nnight = true\n{PAIR}", 'night disagrees with time = "dusk"'),
        ("include = 'scena.toml'", "include: there is no file"),
        (fighter(template="gaurd"), "there is no template 'gaurd'. Did you mean 'guard'?"),
        (fighter(more="look = 'nite'"), "there is no look 'nite'"),
        (fighter(more="name = 'Al'\nhp = 0"), "fighter 1 (Al), hp: it must be at least 1, not 0."),
        (fighter(more="hp = true"), "hp: it must be a whole number, not true."),
        (fighter(more="damage = 'd'"), "damage: 'd' is not a roll of dice"),
        (fighter(more="night = true"), "'night' is not a key here. Move it to the top"),
        (fighter(more="at = [2, 2]"), "[2, 2] is in a wall. The nearest open square is [2, 1]."),
        (fighter(more="at = [8, 0]"), "off the map, which runs from [0, 0] to [7, 4]"),
        (PAIR + fighter(more="at = [1, 1]"), "Ann is on [1, 1] already"),
        (PAIR + "[crowd]\nsize = 17", "17 will not fit. The map's open ground has room for 16."),
        (fighter(more="hp = 9\nwounds = 9"), "must come to less than his 9 hp"),
        (fighter("thugs"), 'no fighter has side = "party"'),
        (fighter(more="powers = { slep = 1 }"), "Did you mean 'sleep'?"),
        ("[rules.muster]\nintervall = 2", "muster: 'intervall' is not a key here. Did you mean"),
    ],
)
def test_a_mistake_is_told_with_its_place_and_mend(tmp_path, text, message):
    path = write(tmp_path, text)
    assert refusal(open_scenario, path).startswith(f"{path}: ")
    assert message in refusal(open_scenario, path)


BEYOND = {
    "limit of 1 MB": "#" * 1_000_001,
    "limit of 32 parts": "a" + ".a" * 400_000 + " = 1",
    "nested too deeply": "a = " + "[" * 100_000,
    "at most 200,000": "[crowd]\nsize = 1_000_000_000",
    "at most 100 dice": fighter(more="damage = '999999999d6'"),
    "limit of 500 fighters": fighter(more="count = 500") * 400,
    "at most 10,000": "max_rounds = 1_000_000",
    "limit of 500 people": "[rules.muster.bands]\n20 = '100d1000'",
}


@pytest.mark.parametrize("message", BEYOND)
def test_limits_are_refused_in_little_memory(tmp_path, message):
    open_scenario(write(tmp_path))
    path = write(tmp_path, BEYOND[message])
    tracemalloc.start()
    try:
        assert message in refusal(open_scenario, path)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


def test_a_band_table_replaces_the_old_one_and_other_tables_merge(tmp_path):
    text = "[muster.bands]\n15 = '1D4 + 1'\n[attitude.deeds]\nmurder = { loathed = 5 }"
    (path := tmp_path / "house.toml").write_text(text)
    rules = read_house_rules(path)
    assert rules.muster.bands == {15: "1d4+1"}
    assert list(rules.attitude.deeds["murder"].values()) == [40, 40, 40, 5]

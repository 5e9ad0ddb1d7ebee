"""A file as people type and save it means what a clean one does, or the message says the mend."""

from pathlib import Path

import pytest

from game.fight.setup import start
from game.files.catalogue import plans_for
from game.files.checking import check_file
from game.files.city import is_city, open_city
from game.files.forms.form import read_toml
from game.files.plans.reading import open_plan
from game.files.scenario.overrides import parse_setting, vary
from game.files.scenario.reading import open_scenario
from game.files.starting import start_folder
from rules.attitude import Kinship
from tests.files.authoring import PAIR, YARD, draw, fighter, refusal, write

CITY = """
character = [{ name = "Ann", template = "guard", %s }]
ward = [{ name = "Docks", crowd = 0, %s }]
"""


def scene_of(folder, text):
    return open_scenario(write(folder, text)).scene


def with_ann(more):
    return PAIR.replace('name = "Ann"', f'name = "Ann"\n{more}')


def ann(folder, more):
    return scene_of(folder, with_ann(more)).roles[0]


def city_file(folder, ward='map = "market.tmx"', character="hp = 9", name="town.toml"):
    (path := folder / name).write_text(CITY % (character, ward), encoding="utf-8")
    return path


def test_a_hasty_scenario_is_asked_only_about_its_misspelt_skill(tmp_path):
    typed = Path(__file__).with_name("as-typed.toml")
    message = refusal(open_scenario, typed)
    assert "as-typed.toml: fighter 1, skills, diplomcy: " in message
    assert "Did you mean 'diplomacy'?" in message
    assert "\n" not in message
    (mended := tmp_path / "a.toml").write_text(typed.read_text().replace("diplomcy", "diplomacy"))
    scenario = open_scenario(mended)
    guard, thief = scenario.scene.roles
    assert scenario.tiled.path.name == "market.tmx"
    assert (guard.creature.speed, guard.creature.skill("diplomacy")) == (30, 9)
    (human := tmp_path / "b.toml").write_text(mended.read_text().replace('"half-orc"', '"elf"'))
    negative = [
        start(open_scenario(path).scene, 1).fighters[1].ledger.standing.negative
        for path in (mended, human)
    ]
    assert (thief.creature.race, negative[0] - negative[1]) == ("half-orc", 4)


@pytest.mark.parametrize("typed", ["30 ft", "30ft.", "30 Feet", "30'", "6 squares", "\uff13\uff10"])
def test_a_distance_may_have_its_unit(tmp_path, typed):
    bow = f'ranged = {{ range = "{typed}" }}'
    creature = ann(tmp_path, f'speed = "{typed}"\n{bow}').creature
    assert (creature.speed, creature.ranged.range) == (30, 30)


def test_units_are_read_in_every_kind_of_table(tmp_path):
    top = 'sight = "60 ft"\nmax_rounds = "9 rounds"\n[crowd]\nsize = 2.0\nerrands = "25%"\n'
    power = '[power.zap]\nrange = "15 ft"\nradius = "10 ft"\n'
    rules = '[rules]\ninfluence = { earshot = "20 ft", haste = "\u22125" }\n'
    rules += 'combat.concealment = "30 %"\nsaves.anglo_saxon_names = "yes"\n'
    scene = scene_of(tmp_path, top + power + rules + with_ann('initiative = "\u20131"'))
    assert (scene.sight, scene.max_rounds, scene.turnout.errands) == (60, 9, 25)
    assert (scene.powers["zap"].range, scene.powers["zap"].radius) == (15, 10)
    assert (scene.rules.influence.earshot, scene.rules.influence.haste) == (20, -5)
    assert (scene.rules.combat.concealment, scene.rules.saves.anglo_saxon_names) == (30, True)
    assert scene.roles[0].creature.initiative == -1


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("hp = 1.000", "fighter 1 (Ann), hp: 1.000 could be 1000 or 1. Write"),
        ('hp = "1.000"', "hp: 1.000 could be 1000 or 1. Write"),
        ('hp = "1,320"', "hp: 1,320 could be 1320 or 1.32. Write"),
        ("hp = 1,000", "no separator: 1000."),
        ("hp = 1 000", "no separator: 1000."),
        ("hp = 1.000.000", "no separator: 1000000."),
        ("ranged = { attack = 1, range = 1,000 }", "no separator: 1000."),
        ("exit = 26,123", "Put a square in brackets"),
        ("hp = 7,5", "one whole number"),
        ("hp = 08", "leading zero"),
        ("speed = 30 ft", "the number alone"),
        ('speed = "9 m"', "speed: distances are in feet. At 1.5 m to a square, write 30."),
        ('hp = "30 ft"', "hp: it must be a whole number, not '30 ft'."),
        ('weapon = "club\\stick"', "single quotes"),
        ('feats = "dodge, power attack"', "Put each in its own quotes"),
        ('subtypes = "orc, giant"', "subtypes: 'orc, giant' is several. Put each in its own"),
        ('alignment = "none"', "'none' is not an alignment"),
        ("skills = { Hide = 1, hide = 2 }", "skills: 'Hide' and 'hide' are the same name."),
    ],
)
def test_a_doubtful_value_is_refused_with_its_mend(tmp_path, line, mend):
    message = refusal(open_scenario, write(tmp_path, with_ann(line)))
    assert "scene.toml" in message
    assert mend in message


def test_thousands_are_doubted_in_rules_cities_and_settings(tmp_path):
    rules = write(tmp_path, f"[rules.city]\nbail = 1.000\n{PAIR}")
    assert "city, bail: 1.000 could be 1000 or 1" in refusal(open_scenario, rules)
    city = city_file(tmp_path, 'map = "market.tmx", prices = 1.000, at = [12.500, 40.000]')
    assert refusal(open_city, city).endswith("prices: 1.000 could be 1000 or 1. Write which.")
    assert "no separator" in refusal(parse_setting, "crowd.size=1,000")


@pytest.mark.parametrize("typed", ["hdie", "spott", "preform", "Intimidation", "heraldy"])
@pytest.mark.parametrize("key", ["skills", "impressed_by"])
def test_a_near_miss_of_a_skill_is_asked_about(tmp_path, key, typed):
    path = write(tmp_path, with_ann(f"{key} = {{ {typed} = 3 }}"))
    assert "Did you mean" in refusal(open_scenario, path)


def test_skills_are_checked_in_powers_and_cities(tmp_path):
    path = write(tmp_path, f'[power.song]\nskill = "perfom"\n{PAIR}')
    assert "Did you mean 'perform'?" in refusal(open_scenario, path)
    city = city_file(tmp_path)
    city.write_text(city.read_text() + "[item.mask]\nskills = { disguse = 2 }")
    assert "Did you mean 'disguise'?" in refusal(open_city, city)


@pytest.mark.parametrize(
    "own", ["ride", "deal", "sport", "hike", "geology", "penmanship", "dancing", "stealth"]
)
def test_a_skill_of_the_users_own_is_kept(tmp_path, own):
    assert ann(tmp_path, f"skills = {{ {own} = 3 }}").creature.skill(own) == 3


@pytest.mark.parametrize(
    ("borne", "listed"),
    [("half-orc", "Half Orc"), ("halforc", "half\u2013orc"), ("wood-elf", "wood_elf")],
)
def test_a_race_is_the_same_however_its_words_are_joined(tmp_path, borne, listed):
    crowd = f'[crowd]\nsize = 0\nraces = {{ "{listed}" = "monstrous" }}\n'
    rules = f'[rules.saves.races]\n"{listed}" = {{ dodge = 3 }}\n'
    scene = scene_of(tmp_path, crowd + rules + with_ann(f'race = "{borne}"'))
    ann = scene.roles[0].creature
    race = ann.race
    assert scene.kinship(ann) is Kinship.MONSTROUS
    assert scene.rules.saves.races[race] == {"dodge": 3}
    ward = f'map = "market.tmx", races = {{ "{listed}" = "monstrous" }}, bans = "{listed}"'
    city = open_city(city_file(tmp_path, ward, f'race = "{borne}"'))
    assert city.wards["Docks"].card.kinship(ann) is Kinship.MONSTROUS
    assert city.wards["Docks"].bans[0].race == race


@pytest.mark.parametrize(
    ("borne", "listed"), [("elf", "elves"), ("orc", "orcs"), ("hafling", "halfling")]
)
def test_a_race_that_nearly_matches_is_asked_about(tmp_path, borne, listed):
    races, race = f'races = {{ {listed} = "friendly" }}', f'race = "{borne}"'
    asked = f"races: '{listed}' does not match the race '{borne}'."
    assert asked in refusal(open_scenario, write(tmp_path, f"[crowd]\n{races}\n{with_ann(race)}"))
    assert asked in refusal(open_city, city_file(tmp_path, f'map = "market.tmx", {races}', race))


@pytest.mark.parametrize(
    ("borne", "listed"), [("goblin", "hobgoblin"), ("half-ogre", "half-orc"), ("clan a", "clan b")]
)
def test_races_that_are_only_alike_stay_apart(tmp_path, borne, listed):
    crowd = f'[crowd]\nraces = {{ "{listed}" = "friendly" }}\n'
    scene = scene_of(tmp_path, crowd + with_ann(f'race = "{borne}"'))
    assert scene.kinship(scene.roles[0].creature) is Kinship.NEUTRAL


def test_names_are_found_whatever_joins_their_words(tmp_path):
    own = '[power."fire ball"]\ndamage = "1d6"\n[creature."town guard"]\ntemplate = "guard"\n'
    more = 'name = "D\'Arcy"\npowers = { fireball = 2 }\ntactic = "sub-due"'
    text = own + fighter("party", "town-guard", more) + fighter("foes", "cut-purse")
    scenario = open_scenario(write(tmp_path, text))
    guard, thief = scenario.scene.roles
    assert (guard.creature.template, guard.creature.powers) == ("town guard", {"fire ball": 2})
    assert (guard.tactic, thief.name, thief.creature.template) == ("subdue", "Cutpurse", "cutpurse")
    (plan := tmp_path / "plan.toml").write_text(
        '[[fighter]]\nname = "D\u2019Arcy"\nfallback = "sub-due"\norders = [\n'
        '{ do = "use", power = "fire-ball", target = "cut purse" },\n'
        '{ do = "talk", request = "stand-aside", target = "Cutpurse" },\n'
        '{ do = "sub-due", target = "Cutpurse" }]',
        encoding="utf-8",
    )
    script = open_plan(plan, scenario).scripts[0]
    use, talk, subdue = script.orders
    assert (use.power, use.target, talk.request) == ("fire ball", 1, "stand aside")
    assert (subdue.do, script.fallback) == ("subdue", "subdue")


def test_a_backslash_path_is_read_in_an_inline_table(tmp_path):
    (folder := tmp_path / "new" / "town").mkdir(parents=True)
    draw(folder, YARD)
    assert open_city(city_file(tmp_path, r'map = "new\town\street.tmx"')).streets[0].width == 8


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (r'scenario = "jobs\raid.toml"', "jobs/raid.toml"),
        (r'Standing-Orders = "plans\night.toml"', "plans/night.toml"),
        (r'"map" = "C:\Users\tom\a.tmx"', "C:/Users/tom/a.tmx"),
        (r'map = "\\server\maps\a.tmx"', "//server/maps/a.tmx"),
        (r'twist = [{ text = "a\"b", plan = "a\b" }]', [{"text": 'a"b', "plan": "a/b"}]),
        (r'scenario = "caf\u00e9.toml"', "café.toml"),
        ('description = """\nmap = "a\\tb" """', 'map = "a\tb" '),
    ],
)
def test_backslashes_are_slashes_in_paths_and_nowhere_else(tmp_path, text, value):
    (path := tmp_path / "a.toml").write_text(text)
    assert list(read_toml(path).values()) == [value]


@pytest.mark.parametrize("asked", ["scene.toml", "scene.toml.txt"])
def test_files_that_notepad_ended_in_txt_are_found_and_read(tmp_path, asked):
    text = f'include = "npcs.toml"\nrules = "house.toml"\n{PAIR}'
    write(tmp_path, text).rename(tmp_path / "scene.toml.txt")
    (tmp_path / "npcs.toml.txt").write_text("[creature.guard]\nhp = 77")
    (tmp_path / "house.toml.TXT").write_text("[combat]\nflanking = 3")
    (plans := tmp_path / "plans" / "scene").mkdir(parents=True)
    (plans / "wait.toml.txt").write_text('[[fighter]]\nname = "Ann"\nfallback = "hold"')
    scenario = open_scenario(tmp_path / asked)
    scene = scenario.scene
    assert (scene.name, scene.roles[0].creature.hp, scene.rules.combat.flanking) == ("scene", 77, 3)
    assert list(plans_for(scenario.path)) == [open_plan("wait", scenario).name] == ["wait"]
    assert vary(scenario, None, {"Ann.hp": 5})[0].roles[0].creature.hp == 5
    names = [asked, "npcs.toml.txt", "plans/scene/wait.toml.txt"]
    kinds = [check_file(str(tmp_path / name)).kind for name in names]
    assert kinds == ["scenario", "creatures", "plan"]
    city = city_file(tmp_path, name="town.toml.txt")
    assert (is_city(city), open_city(city).name) == (True, "town")


@pytest.mark.parametrize(("typed", "meant"), [("pary", "party"), ("nuetral", "neutral")])
def test_a_slip_in_a_side_does_not_make_a_new_enemy(tmp_path, typed, meant):
    message = refusal(open_scenario, write(tmp_path, PAIR + fighter(typed, "mage")))
    assert f"fighter 3 (Mage), side: '{typed}' is very like '{meant}'." in message


@pytest.mark.parametrize("sides", [("team1", "team2"), ("teama", "teamb"), ("witch", "watch")])
def test_sides_that_are_only_alike_stay_apart(tmp_path, sides):
    scene = scene_of(tmp_path, PAIR + "".join(map(fighter, sides)))
    assert tuple(role.side for role in scene.roles[2:]) == sides


def test_a_new_folder_is_made_from_a_scenario_that_notepad_saved(tmp_path):
    source = write(tmp_path).rename(tmp_path / "scene.toml.txt")
    start_folder(tmp_path / "mine", str(source))
    assert open_scenario(tmp_path / "mine" / "scenario.toml").scene.roles[0].name == "Ann"


@pytest.mark.parametrize("typed", ["CE", "c/e", "C.E.", "Chaotic-Evil", "chaotic (evil)"])
def test_an_alignment_is_read_whole(tmp_path, typed):
    assert ann(tmp_path, f'alignment = "{typed}"').creature.alignment == "CE"


@pytest.mark.parametrize("typed", ['"[2, 1]"', '["2", "1"]', "[2.0, 1]"])
def test_a_square_may_be_in_quotes(tmp_path, typed):
    scene = scene_of(tmp_path, PAIR.replace("[1, 1]", typed))
    assert scene.street.xy(scene.roles[0].at) == (2, 1)


@pytest.mark.parametrize("side", ["meg\u2019s", "meg\u00b4s", "meg's\u200b", "\u00admeg's"])
def test_apostrophes_and_unseen_marks_do_not_make_another_name(tmp_path, side):
    more = 'class = "rogue\u200b"\nrace = "\ufeffelf"'
    scene = scene_of(tmp_path, fighter(more=more) + fighter("meg's") + fighter(side))
    first = scene.roles[0].creature
    assert (first.character_class, first.race) == ("rogue", "elf")
    assert [role.side for role in scene.roles] == ["party", "meg's", "meg's"]


def test_a_list_in_one_pair_of_quotes_is_no_kind_of_creature(tmp_path):
    power = '[power.zap]\ndamage = 1\nnever = "undead, construct"\n'
    assert "Put each in its own quotes" in refusal(open_scenario, write(tmp_path, power + PAIR))


@pytest.mark.parametrize(
    ("ward", "character", "missed"),
    [
        ("docks", "ANN", []),
        ("Dock", "Ann", ["ward 'Dock' is not 'Docks'"]),
        ("Docks", "Annn", ["character 'Annn' is not 'Ann'"]),
        ("Market", "Annn", []),
    ],
)
def test_check_warns_of_a_name_in_the_ledger_that_nearly_matches(tmp_path, ward, character, missed):
    memory = f'[[memory]]\nward = "{ward}"\ncharacter = "{character}"\nnegative = 9'
    (tmp_path / "ledger.toml").write_text(memory)
    scenario = write(tmp_path, f'ledger = "ledger.toml"\nward = "Docks"\n{PAIR}')
    city = city_file(tmp_path, 'map = "street.tmx"')
    city.write_text(f'ledger = "ledger.toml"\n{city.read_text()}')
    for path in scenario, city:
        said = [warning.partition(",")[0] for warning in check_file(str(path)).warnings]
        assert said == [f"the ledger's {it}" for it in missed]


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("\u201chalf orc\u201d", ["half orc"]),
        ("\u2018elf\u2019", ["elf"]),
        ("\u22121\u20261", [-1, 0, 1]),
    ],
)
def test_a_setting_may_be_copied_from_a_word_processor(typed, values):
    assert parse_setting(f"Ann.x={typed}") == ("Ann.x", values)


def test_another_map_is_played_though_only_its_border_differs(tmp_path):
    path = write(tmp_path, PAIR, "........|........|........")
    fence = '<object id="1" type="wall" x="0" y="0"><polyline points="0,0 999,0"/></object>'
    walled = (
        (tmp_path / "street.tmx")
        .read_text()
        .replace("</map>", f"<objectgroup>{fence}</objectgroup></map>")
    )
    (tmp_path / "walled.tmx").write_text(walled)
    scenario = open_scenario(path)
    scene, _ = vary(scenario, None, {"map": "walled.tmx"})
    assert scenario.scene.exits - scene.exits == set(range(1, 7))  # the corners open to the sides


def test_a_setting_for_a_template_changes_each_nameless_fighter_made_from_it(tmp_path):
    scenario = open_scenario(write(tmp_path, PAIR + fighter("foes", "Thug")))
    scene, _ = vary(scenario, None, {"thug.hp": 77})
    assert [role.creature.hp == 77 for role in scene.roles] == [False, True, True]

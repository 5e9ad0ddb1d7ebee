import pytest

from game.fight.history import History
from game.fight.setup import start
from game.files import saves
from game.files.checking import check_file
from game.files.scenario.reading import open_scenario
from tests.files.authoring import PAIR, SPLIT, battle_map, draw, fighter, played, refusal, write

PLAN = '[[fighter]]\nname = "Ann"\norders = [{ do = "go", to = [5, 1] }]'


def check(path, scene=None):
    return check_file(str(path), scene and str(scene))


def test_a_map_says_where_its_walls_came_from(tmp_path):
    facts = check(draw(tmp_path, "#~.|c.R")).facts
    assert (facts["width"], facts["height"], facts["blocked"]) == (3, 2, 3)
    assert facts["wall_sources"] == ["tiles of class 'wall'"]
    assert "No walls were found" in check(draw(tmp_path, "..|..")).warnings[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('objective = "escape"\n' + PAIR, "Ann, at [1, 1], cannot reach any exit"),
        ('objective = "arrest"\n' + PAIR, "Thug, at [6, 2], cannot be reached by any of the party"),
        ('objective = "eliminate"\n' + PAIR, "cannot be reached"),
        (PAIR + "routine = [{ at = [1, 2] }]", "cannot reach stop 1 of his routine"),
        (PAIR + fighter(more="at = [2, 2]\nexit = [8, 1]"), "cannot reach his exit"),
    ],
)
def test_what_cannot_be_reached_is_an_error(tmp_path, text, message):
    assert message in refusal(check, write(tmp_path, text, SPLIT))


def test_an_area_to_clear_with_no_enemy_in_it_is_a_warning(tmp_path):
    heading = 'map = "market.tmx"\nobjective = "eliminate"\narea = "taproom"\n'
    (path := tmp_path / "raid.toml").write_text(heading + fighter() + fighter("foes"))
    assert check(path).warnings == [
        "No enemy starts in the area, so it is won at once. Place one there."
    ]
    path.write_text(heading + fighter() + fighter("foes", more='at = "taproom"'))
    assert check(path).warnings == []


def test_a_target_across_water_can_still_be_shot(tmp_path):
    text = 'objective = "eliminate"\n' + PAIR.replace("guard", "archer")
    assert (
        "cannot be reached" in check(write(tmp_path, text, SPLIT.replace(".#.", ".~."))).warnings[0]
    )


def test_a_brawl_whose_sides_cannot_meet_is_a_warning_and_a_timeout(tmp_path):
    path = write(tmp_path, "max_rounds = 5\n" + PAIR, SPLIT)
    assert check(path).warnings == ["Thug, at [6, 2], cannot be reached by any of the party."]
    assert played(open_scenario(path).scene)[-1]["outcome"] == "timeout"


def test_a_plan_finds_its_scenario_by_its_folder_or_by_name(tmp_path):
    scene = write(tmp_path)
    (tmp_path / "plans/scene").mkdir(parents=True)
    for plan in tmp_path / "plans/scene/go.toml", tmp_path / "loose.toml":
        plan.write_text(PLAN)
    assert check(tmp_path / "plans/scene/go.toml").facts["orders"] == {"Ann": ["go"]}
    assert "--scene" in refusal(check, plan)
    assert check(plan, scene).kind == "plan"
    assert "cannot reach [5, 1]" in refusal(check, plan, write(tmp_path, PAIR, SPLIT))


@pytest.mark.parametrize(
    ("name", "text", "kind", "line"),
    [
        (
            "a.toml",
            "[creature.rat]\nhp = 2",
            "creatures",
            "Creature rat: 2 hp, AC 10, fists +0 (1d3)",
        ),
        ("a.toml", "[power.zap]\nrange = 30", "creatures", "Power zap: { range = 30 }"),
        ("a.toml", "[crowd]\nring = 30", "house rules", "crowd.ring = 30"),
        ("a.dd2vtt", battle_map(), "battle map", "Walls between squares: 3. Doors: 1. Lights: 1"),
    ],
    ids=["creature", "power", "rules", "battle map"],
)
def test_each_kind_of_file_is_known(tmp_path, name, text, kind, line):
    (tmp_path / name).write_text(text)
    assert check(tmp_path / name).kind == kind
    assert line in check(tmp_path / name).lines


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[mustre]\ninterval = 2", "Did you mean 'muster'?"),
        ("[creatures.rat]\nhp = 2", "Did you mean 'creature'?"),
        ('mapp = "a.tmx"', "Did you mean 'map'?"),
        (PAIR, "'map' is missing"),
    ],
)
def test_a_file_with_a_slip_is_judged_as_what_was_meant(tmp_path, text, message):
    (tmp_path / "a.toml").write_text(text)
    assert message in refusal(check, tmp_path / "a.toml")


def test_a_save(tmp_path):
    scenario, path = open_scenario(write(tmp_path)), tmp_path / f"a{saves.SUFFIX}"
    saves.save(saves.Saved.of(History.of(start(scenario.scene, 7)), scenario.tiled), path)
    assert check(path).lines == ["scene, seed 7, round 1: under way"]

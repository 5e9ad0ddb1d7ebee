"""The lab from a save and at a level, and the commands that it gives for watching a fight."""

import csv
import json
import shlex

import pytest
from typer.testing import CliRunner

from game import Fight
from game.cli import app
from game.expert import player
from game.expert.work import SECOND
from game.files.errors import FileError
from game.lab import api
from tests.cli.test_lab import ending, huecry

FEW = "--seed", 3, "--jobs", 1, "--json"
WAIT = '[[fighter]]\nname = "Ann"\norders = [{do = "wait"}, {do = "wait"}]\n'


@pytest.fixture
def duel(tmp_path):
    path = tmp_path / "a duel.toml"
    path.write_text(
        'map = "market.tmx"\nmax_rounds = 12\n[crowd]\nsize = 0\n'
        + "".join(
            f'[[fighter]]\nname = "{name}"\ntemplate = "guard"\nside = "{side}"\n'
            for name, side in (("Ann", "party"), ("Bob", "gang"))
        )
    )
    return path


def saved_in_round(scene, number, plan=None):
    fight, path = Fight.open(scene, 1, plan), scene.with_name("a save.huecry")
    while fight.round < number and not fight.outcome:
        fight.apply(fight.suggest())
    fight.save(path)
    return path


@pytest.fixture(autouse=True)
def hasty_experts(monkeypatch):
    monkeypatch.setattr(player, "USUAL", player.Effort(SECOND / 10, SECOND / 100, SECOND / 100))


@pytest.mark.parametrize("level", ["quick", "expert"])
@pytest.mark.parametrize("from_a_save", [False, True])
def test_each_endings_command_shows_a_fight_that_ends_so(duel, from_a_save, level):
    scene = saved_in_round(duel, 2) if from_a_save else duel
    result = json.loads(huecry("simulate", scene, "-n", 12, "--party", level, *FEW))
    assert sum(result["endings"].values()) == 12
    assert len(result["endings"]) > 1  # each seed has its own dice
    for one in result["ending_details"]:
        end = ending(*[word for word in shlex.split(one["watch"])[2:] if word != "--auto"])
        assert (end["outcome"], end["reason"]) == (one["outcome"], one["ending"])
        assert one["mostly"][0] <= end["round"] <= one["mostly"][1]


def test_a_saves_own_plan_goes_on_from_where_it_was_and_a_new_one_begins(duel):
    old, new = duel.with_name("old.toml"), duel.with_name("new.toml")
    old.write_text(WAIT)
    new.write_text(WAIT.replace("}]", '}, {do = "fight"}]'))
    save = saved_in_round(duel, 3, old)

    def first_stirs(*words):
        events = map(json.loads, huecry("run", save, "--json", *words).splitlines())
        moves = (one for one in events if one["type"] in ("move", "attack"))
        own = (one for one in moves if one["fighter"] == "Ann" and one["round"] >= 3)
        return next((one["round"] for one in own if one.get("manner") != "opportunity"), 99)

    assert first_stirs() == first_stirs("--plan", old) == first_stirs("--plan", "none") < 5
    assert first_stirs("--plan", new) >= 5


def test_the_python_lab_plays_on_from_a_save_as_the_command_does(duel):
    save = saved_in_round(duel, 2)
    result = json.loads(huecry("simulate", save, "-n", 8, *FEW))
    tally = api.simulate(api.trial(save), fights=8, seed=3)
    assert {one.ending.text: one.fights for one in tally.endings} == result["endings"]


def test_a_finished_save_is_refused(duel):
    with pytest.raises(FileError, match="that fight is over"):
        huecry("simulate", saved_in_round(duel, 99))


def test_every_result_says_which_level_played(duel, tmp_path):
    sheet, page = tmp_path / "rows.csv", tmp_path / "page.html"
    words = "-n", 2, *FEW, "--csv", sheet, "--report", page
    result = json.loads(huecry("compare", duel, "expert", *words))
    assert [plan["levels"]["party"] for plan in result["plans"]] == ["quick", "expert"]
    assert "--party expert" in result["plans"][1]["ending_details"][0]["watch"]
    rows = csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines())
    assert [(row["party"], row["foes"]) for row in rows][:2] == [
        ("quick", "quick"),
        ("expert", "quick"),
    ]
    assert "expert party against quick foes" in page.read_text(encoding="utf-8")
    assert ending(duel)["levels"] == {"party": "quick", "foes": "quick"}


def test_a_city_counts_its_endings_and_refuses_an_expert():
    result = json.loads(huecry("simulate", "saltgate", "-n", 1, *FEW))
    assert " on day " in result["ending_details"][0]["text"]
    with pytest.raises(FileError, match="only at the quick level"):
        huecry("simulate", "saltgate", "--foes", "expert")


@pytest.mark.parametrize(
    ("words", "mend"),
    [(("--goal", "glory"), "casualties"), (("--party", "best"), "expert")],
)
def test_an_unknown_goal_or_level_is_refused_with_those_that_there_are(words, mend):
    result = CliRunner().invoke(app, ["compare", "riot", "none", *words])
    assert result.exit_code == 2
    assert mend in result.output

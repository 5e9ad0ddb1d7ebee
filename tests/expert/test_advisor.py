"""Odds are true, and advice is worth taking."""

import json
from dataclasses import replace

import pytest

from game import Fight
from game.expert import advisor
from game.expert.advisor import advise
from game.expert.belief import believe
from game.expert.lines import Mark, line_for
from game.expert.work import SECOND
from game.fight.engine import refusal
from game.fight.history import History
from game.fight.state.objective_spec import Objective
from game.lab.intervals import share
from game.tactics.plans import Order, Plan, Script
from rules.dice import Dice
from tests.cli.test_lab import huecry
from tests.expert.test_player import KILLER
from tests.sketch import SWORD, stage


def advice_on(picture, plan=None, budget=0.5 * SECOND, **settings):
    history = History.of(stage(picture, **settings).fight)
    steps = list(advise(believe(history), plan or Plan(), budget))
    assert [step.progress for step in steps] == sorted(step.progress for step in steps)
    assert steps[-1].progress == 1
    for line in steps[-1].lines:
        assert not any(refusal(history.fight, command) for command in line.commands[:1])
    return steps[-1]


def test_the_odds_of_one_blow_are_its_chance_to_hit():
    deadly = {"melee": replace(SWORD, damage=Dice(0, 1, 50)), "ranged": None}
    advice = advice_on("Ab", max_rounds=1, A=deadly, b={"ac": 11, "tactic": "hold", "hp": 30})
    chance = share(*advice.odds, confidence=0.999)
    assert chance.low < 0.5 < chance.high < chance.low + 0.3


def test_a_marksman_on_a_roof_is_told_to_shoot_though_his_plan_is_to_wait():
    bow = replace(KILLER["melee"], name="bow", range=60)
    advice = advice_on(
        ">./^A....b... ....^........",
        Plan("Wait", scripts={0: Script((), "hold")}),
        objective=Objective.ASSASSINATE,
        target="b",
        max_rounds=4,
        A={"ranged": bow, "on": "^", "tactic": "assassin"},
        b={"tactic": "hold", "ranged": None},
    )
    assert "shoot b" in advice.lines[0].text
    assert advice.lines[0].clearly_better
    assert advice.odds.share > 0.8


def test_the_best_line_is_measured_on_fights_that_did_not_choose_it(monkeypatch):
    from game.expert import search

    numbers = {search: set(), advisor: set()}
    for module, used in numbers.items():

        def noting(belief, number, used=used, usual=module.imagined):
            used.add(number)
            return usual(belief, number)

        monkeypatch.setattr(module, "imagined", noting)
    advice_on("A..b", budget=0.2 * SECOND)
    assert all(numbers.values())
    assert numbers[search].isdisjoint(numbers[advisor])


def test_a_line_marks_each_fighters_way_and_target():
    belief = believe(History.of(stage("A....... B......c").fight))
    go, focus = Order("go", squares=(3,)), Order("focus", 2)
    line = line_for(belief, "Go", Plan(scripts={0: Script((go, focus)), 1: Script((focus,))}))
    assert set(line.marks) == {Mark(0, (1, 2, 3), 2), Mark(1, (), 2)}
    assert line.text.endswith("then go for c. B: go for c.")


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setattr(advisor, "BUDGET", 0.2 * SECOND)
    Fight.open("market-witness", 1).save(tmp_path / "start.huecry")
    return tmp_path / "start.huecry"


def test_the_command_gives_odds_and_lines_and_names_no_unsuspected_foe(save):
    result, text = json.loads(huecry("advise", save, "--json")), huecry("advise", save)
    assert result["low"] <= result["odds"] == result["lines"][0]["odds"] <= result["high"]
    assert all(line["text"] in text for line in result["lines"])
    assert "expert party against quick foes" in text
    assert not any(name in text + json.dumps(result) for name in ("Snick", "Moll"))


def test_search_writes_a_plan_that_does_as_it_was_measured(tmp_path):
    out, few = tmp_path / "found.toml", ("--jobs", 1, "--json")
    words = "-n", 24, "--check", 3, "--seed", 0, "--goal", "casualties", "-o", out, *few
    result = json.loads(huecry("search", "dockside-arrest", *words))
    assert result["candidates"] > 10
    again = "--plan", out, "-n", 3, "--seed", result["fresh_seed"], *few
    played = json.loads(huecry("simulate", "dockside-arrest", *again))
    assert (played["turns"], played["outcomes"]) == tuple(
        map(result["plans"][1].get, ("turns", "outcomes"))
    )

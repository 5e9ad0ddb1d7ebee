"""Advice that goes on improving."""

from dataclasses import replace

from game.expert.advisor import Advice, Line, Odds
from game.expert.belief import believe
from game.expert.work import SECOND
from game.fight import actions as do
from game.fight.history import History
from game.lab.live_advice import ENOUGH, live_advice
from game.tactics.plans import NO_PLAN
from rules.dice import Dice
from tests.sketch import SWORD, stage


def test_the_odds_sharpen_to_the_exact_chance_and_overturn_a_wrong_order(monkeypatch):
    """One blow at +0 against AC 11 wins, half the time. Ending the turn never does."""
    hero = {"melee": replace(SWORD, damage=Dice(0, 1, 50)), "ranged": None}
    fight = stage("Ab", max_rounds=1, A=hero, b={"ac": 11, "tactic": "hold"}).fight
    lines = tuple(
        Line(title, "", Odds(0, 1), (command,), NO_PLAN)
        for title, command in (("Wait", do.EndTurn()), ("Strike", do.Strike(1)))
    )
    monkeypatch.setattr("game.lab.live_advice.advise", lambda *_: iter([Advice(lines, 1)]))
    readings = list(live_advice(believe(History.of(fight)), budget=SECOND / 5))
    strike, wait = readings[-1].advice.lines
    assert (strike.title, strike.odds.fights, wait.odds.wins) == ("Strike", ENOUGH, 0)
    assert abs(strike.odds.share - 0.5) < 0.075  # three standard errors
    progress = [reading.deeper for reading in readings[1:]]
    assert progress == sorted(progress)
    assert (readings[0].deeper, progress[-1]) == (None, 1)

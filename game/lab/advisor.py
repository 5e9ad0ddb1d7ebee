"""The chance of success from here, and which idea does best, by playing imagined fights out."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game.fight.engine import play, refusal
from game.fight.events import Outcome
from game.fight.rounds import go_on
from game.fight.setup import stream_key
from game.fight.state import Fight
from game.lab.belief import Belief
from game.lab.ideas import CARRY_ON, Idea, ideas
from game.lab.intervals import Estimate, share
from game.tactics.choice import choose
from game.tactics.plans import NO_PLAN, Plan

ROLL_OUTS = 600
FIRST_LOOK = 6
"""Roll-outs that every idea gets before any is dropped."""

DOUBT = 1.0
"""Standard errors by which an idea must beat what tactics would do, to be ranked above it."""


class Odds(NamedTuple):
    chance: Estimate
    fights: int


class Advice(NamedTuple):
    idea: Idea
    odds: Odds


def carry_out(idea: Idea, fight: Fight) -> None:
    """Give its commands for as long as the turn lasts and they are still allowed."""
    turn = fight.turn
    for command in idea.commands:
        if fight.turn is not turn or refusal(fight, command):
            return
        play(fight, command)


def roll_out(belief: Belief, plan: Plan, number: int, idea: Idea = CARRY_ON) -> bool:
    """Its seed is its number alone, which has nothing to do with the real fight's dice."""
    fight = belief.imagine(stream_key(number, "roll-out"))
    go_on(fight)
    carry_out(idea, fight)
    while not fight.outcome:
        play(fight, choose(fight, plan))
    return fight.outcome is Outcome.WON


def odds_from(belief: Belief, plan: Plan = NO_PLAN) -> Iterator[Odds]:
    """Ever sharper odds, if tactics play on from here."""
    wins = 0
    for fights in count(1):
        wins += roll_out(belief, plan, fights)
        yield Odds(share(wins, fights), fights)


def advise(belief: Belief, plan: Plan = NO_PLAN, budget: int = ROLL_OUTS) -> Iterator[list[Advice]]:
    """Ever better rankings. All ideas meet the same dice, and the poorer are dropped early."""
    results: dict[Idea, list[bool]] = {idea: [] for idea in ideas(belief.fight)}
    running, spent, next_cut = list(results), 0, FIRST_LOOK
    for number in count(1):
        for idea in running:
            results[idea].append(roll_out(belief, plan, number, idea))
        spent += len(running)
        ranking = _rank(results, running)
        yield [Advice(idea, _odds(results[idea])) for idea in ranking]
        if spent >= budget or len(running) == 1:
            return
        if number == next_cut:
            rivals = [idea for idea in ranking if idea in running and idea is not CARRY_ON]
            running, next_cut = [CARRY_ON, *rivals[: max(2, len(rivals) // 2)]], 2 * next_cut


def _odds(wins: list[bool]) -> Odds:
    return Odds(share(sum(wins), len(wins)), len(wins))


def _rank(results: dict[Idea, list[bool]], running: list[Idea]) -> list[Idea]:
    def edge(idea: Idea) -> float:
        """Its lead over tactics on the same dice, less what luck could well account for."""
        gaps = [mine - usual for mine, usual in zip(results[idea], results[CARRY_ON], strict=False)]
        luck = 0 if idea is CARRY_ON else DOUBT * (1 + sum(map(abs, gaps))) ** 0.5
        return float((sum(gaps) - luck) / len(gaps))

    return sorted(results, key=lambda idea: (idea not in running, -edge(idea)))

"""The chance of success from here, and which idea does best, by playing imagined fights out."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game.fight.engine import play, refusal
from game.fight.rounds import go_on
from game.fight.state.dice import stream_key
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight
from game.lab.belief import Belief
from game.lab.ideas import CARRY_ON, Idea, ideas
from game.lab.intervals import CONFIDENCE, Estimate, share
from game.lab.paired import Differences
from game.tactics.choice import choose
from game.tactics.plans import NO_PLAN, Plan

ROLL_OUTS = 600
FIRST_LOOK = 6
"""Roll-outs that every idea gets before any is dropped."""


class Odds(NamedTuple):
    chance: Estimate
    fights: int


class Advice(NamedTuple):
    idea: Idea
    odds: Odds
    beats_tactics: bool = False  # by more than luck explains
    best: bool = False  # likewise, over every other idea that was kept to the end


def carry_out(idea: Idea, fight: Fight) -> None:
    """Play `idea`'s commands in `fight`, for as long as the turn lasts and they are allowed."""
    turn = fight.turn
    for command in idea.commands:
        if fight.turn is not turn or refusal(fight, command):
            return
        play(fight, command)


def roll_out(belief: Belief, plan: Plan, number: int, idea: Idea = CARRY_ON) -> bool:
    """Whether the party wins one fight imagined from `belief`, with `number` as its seed."""
    fight = belief.imagine(stream_key(number, "roll-out"))
    go_on(fight)
    carry_out(idea, fight)
    while not fight.outcome:
        play(fight, choose(fight, plan))
    return fight.outcome is Outcome.WON


def odds_from(belief: Belief, plan: Plan = NO_PLAN) -> Iterator[Odds]:
    """Ever sharper estimates of the party's chance, if tactics play on from `belief` by `plan`."""
    wins = 0
    for fights in count(1):
        wins += roll_out(belief, plan, fights)
        yield Odds(share(wins, fights), fights)


def advise(belief: Belief, plan: Plan = NO_PLAN, budget: int = ROLL_OUTS) -> Iterator[list[Advice]]:
    """Ever better rankings of the ideas open in `belief`, within `budget` roll-outs.

    All ideas meet the same dice, and the poorer are dropped early.

    Only the last ranking puts anything above tactics: a test made after every roll-out would give
    luck many chances to pass it.
    """
    results: dict[Idea, list[bool]] = {idea: [] for idea in ideas(belief.fight)}
    running, spent, next_cut = list(results), 0, FIRST_LOOK
    for number in count(1):
        for idea in running:
            results[idea].append(roll_out(belief, plan, number, idea))
        spent += len(running)
        order = _order(results, running)
        if spent >= budget or len(running) == 1:
            yield _judged(results, order, running)
            return
        yield [Advice(idea, _odds(results[idea])) for idea in order]
        if number == next_cut:
            rivals = order[1 : len(running)]
            running, next_cut = [CARRY_ON, *rivals[: max(2, len(rivals) // 2)]], 2 * next_cut


def _odds(wins: list[bool]) -> Odds:
    return Odds(share(sum(wins), len(wins)), len(wins))


def _order(results: dict[Idea, list[bool]], running: list[Idea]) -> list[Idea]:
    """Tactics, then the ideas still `running`, then the rest, by their lead on the same dice."""

    def lead(idea: Idea) -> float:
        wins = results[idea]
        return (sum(wins) - sum(results[CARRY_ON][: len(wins)])) / len(wins)

    return sorted(results, key=lambda idea: (idea != CARRY_ON, idea not in running, -lead(idea)))


def _judged(results: dict[Idea, list[bool]], order: list[Idea], kept: list[Idea]) -> list[Advice]:
    """`order` as advice, with the ideas that clearly beat tactics moved above it."""
    # The ideas that were kept are the luckiest, so the dropped ones take their share of the doubt.
    doubt = (1 - CONFIDENCE) / max(1, len(results) - 1)

    def beats(idea: Idea, rival: Idea) -> bool:
        gaps = (mine - theirs for mine, theirs in zip(results[idea], results[rival], strict=True))
        return Differences(gaps).lead(doubt) > 0

    def judge(idea: Idea) -> Advice:
        if idea not in kept:
            return Advice(idea, _odds(results[idea]))
        best = all(beats(idea, rival) for rival in kept if rival != idea)
        return Advice(idea, _odds(results[idea]), beats(idea, CARRY_ON), best)

    return sorted(map(judge, order), key=lambda advice: not advice.beats_tactics)

"""One imagined fight, played to its end by quick play."""

from collections.abc import Sequence

from game.expert.belief import Belief
from game.expert.work import Meter
from game.fight.actions.command import Command
from game.fight.engine import play, refusal
from game.fight.rounds import go_on
from game.fight.state.dice import stream_key
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight
from game.tactics.choice import choose
from game.tactics.plans import NO_PLAN, Plan


def play_on(
    fight: Fight, plan: Plan = NO_PLAN, commands: Sequence[Command] = (), meter: Meter | None = None
) -> Fight:
    """Play `fight` to its end in place: `commands` while they are allowed, and then `plan`."""
    turn, began = fight.turn, fight.round
    for command in commands:
        if fight.turn is not turn or refusal(fight, command):
            break
        play(fight, command)
    while not fight.outcome:
        if meter and fight.turn is not turn:
            turn = fight.turn
            meter.add_turn(fight)
        play(fight, choose(fight, plan))
    if meter:
        meter.add_rounds(fight, fight.round - began)
    return fight


def imagined(belief: Belief, number: int) -> Fight:
    """The fight of that `number` among those imagined from `belief`, ready for a command."""
    fight = belief.imagine(stream_key(number, "roll-out"))
    if not fight.pending:
        go_on(fight)
    return fight


def party_won(fight: Fight) -> bool:
    return fight.outcome is Outcome.WON

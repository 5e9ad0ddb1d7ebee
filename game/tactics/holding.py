"""Holding a place: going there, and fighting whoever comes without being drawn away."""

from game.fight.actions import EndTurn, Ready
from game.fight.actions.command import Command
from game.fight.state.bodies import footing
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.compass import halves_within
from game.street.street import Square
from game.tactics.memory import Scratch
from game.tactics.moving import disengaging, go_to, if_allowed
from game.tactics.quick.goal import Goal
from game.tactics.quick.turn import best_command
from game.tactics.reacting import is_pressed

BUSY = "busy"
"""Noted as the last round in which he had something to do about the place that he holds."""

LULL = 5
"""The idle rounds after which it is plain that nobody is coming."""


def is_left_alone(fight: Fight, notes: Scratch) -> bool:
    return fight.round - notes.setdefault(BUSY, fight.round) > LULL


def hold_ground(
    fight: Fight, actor: Fighter, notes: Scratch, place: tuple[Square, ...], within: int
) -> Command | None:
    """`actor`'s next command in holding `place`, from no more than `within` feet away."""
    leash, foes = halves_within(within), fight.visible_foes(actor)
    walk = footing(fight, actor).toward(place, actor.at).item(actor.at)
    command = None
    if walk > leash and not fight.turn.attacked:
        command = disengaging(fight, go_to(fight, place))
    if command is None:
        post = min(place, key=lambda at: fight.layout.half_squares(actor.at, at))
        command = best_command(fight, actor, notes, Goal(foes, post, leash))
    if command and not isinstance(command, Ready | EndTurn):
        notes[BUSY] = fight.round
        return command
    if walk and not is_pressed(fight) and (back := go_to(fight, place, keep=1)):
        return back
    return if_allowed(fight, Ready("approach")) if foes else None

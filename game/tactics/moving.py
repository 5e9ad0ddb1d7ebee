"""Commands that take the actor toward a place, to an exit or away from foes."""

from game.fight.actions import Elbow, Leave, Move, UseDoor, Withdraw
from game.fight.actions.command import Command
from game.fight.actions.doors import doors_at
from game.fight.actions.run import Run, run_ends
from game.fight.engine import refusal, refuse_stealth
from game.fight.movement.movement_range import Reach
from game.fight.state.bodies import footing, squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.street.kernel import Array
from game.street.paths import FAR
from game.street.street import Square
from game.tactics.reacting import dangers, is_pressed, is_risky

ADJACENT = 3
"""Half-squares."""

WORTH_A_RUN = 4
"""Half-squares that a run must gain on a walk."""


def if_allowed(fight: Fight, command: Command) -> Command | None:
    return None if refusal(fight, command) else command


def if_safe(fight: Fight, command: Command | None) -> Command | None:
    """`command`, unless the actor should expect to be struck for it."""
    return None if command and is_risky(fight, command.openings(fight, fight.actor)) else command


def go_to(
    fight: Fight, goals: tuple[Square, ...], *, keep: int = 0, furtive: bool = False, short: int = 0
) -> Command | None:
    """A move toward some squares, keeping actions in hand and stopping `short` half-squares off."""
    actor = fight.actor
    field = footing(fight, actor).toward(goals, actor.at)
    left = field.item(actor.at)
    if left <= short or left == FAR:
        return None
    if (
        fight.layout.shut_doors
        and fight.turn.actions > keep
        and (door := _door_ahead(fight, field))
    ):
        return door
    furtive = furtive and can_sneak(fight)
    budget = walk_left(fight, furtive=furtive, keep=keep)
    if short:
        budget = min(budget, left - short + 2)
    if budget < 2:
        return None
    within = Reach(fight, budget, dangers(fight, budget))
    square = within.nearest(field)
    if square != actor.at:
        return Move(within.path(square), furtive)
    return _elbow_through(fight, field) if fight.turn.actions > keep and left > ADJACENT else None


def run_to(fight: Fight, goals: tuple[Square, ...]) -> Command | None:
    """A run toward some squares, if that gets nearer than walking would, or else the walk."""
    actor, walk = fight.actor, go_to(fight, goals)
    left = footing(fight, actor).toward(goals, actor.at).item
    end = min(run_ends(fight), key=left, default=actor.at)
    if left(end) >= left(walk.path[-1] if isinstance(walk, Move) else actor.at):
        return walk
    return if_allowed(fight, Run(fight.layout.line(actor.at, end))) or walk


def hurry_to(fight: Fight, goals: tuple[Square, ...], *, short: int = 0) -> Command | None:
    """As `go_to`, but at a run if that gains enough to be worth dropping his guard for."""
    actor, walk = fight.actor, go_to(fight, goals, short=short)
    if not (isinstance(walk, Move) and fight.turn.fresh):
        return walk
    left = footing(fight, actor).toward(goals, actor.at).item
    after_walking = left(walk.path[-1])
    if after_walking <= short or (short and left(actor.at) <= walk_left(fight)):
        return walk
    end = min(run_ends(fight), key=left, default=actor.at)
    if left(end) > max(short, after_walking - WORTH_A_RUN):
        return walk
    return if_safe(fight, if_allowed(fight, Run(fight.layout.line(actor.at, end)))) or walk


def _elbow_through(fight: Fight, field: Array) -> Command | None:
    here = fight.actor.at
    ahead = [
        at for at in footing(fight, fight.actor).steps[here] if field.item(at) < field.item(here)
    ]
    elbows = (if_allowed(fight, Elbow(at)) for at in sorted(ahead, key=field.item))
    return next(filter(None, elbows), None)


def can_sneak(fight: Fight) -> bool:
    return refuse_stealth(fight, fight.actor) is None


def _door_ahead(fight: Fight, field: Array) -> Command | None:
    here, own = fight.actor.at, squares_of(fight, fight.actor)
    for door in doors_at(fight, *own):
        edges = fight.scene.street.doors[door].edges
        beyond = [
            at for edge in edges for side in edge if side in own for at in edge if at not in own
        ]
        if door not in fight.layout.open_doors and any(field[at] < field[here] for at in beyond):
            return if_allowed(fight, UseDoor(door))
    return None


def make_for_exit(
    fight: Fight,
    actor: Fighter,
    exit_: tuple[Square, ...] = (),
    *,
    furtive: bool = False,
    running: bool = False,
) -> Command | None:
    """`actor`'s move to `exit_` or else his usual one, or his leaving by it."""
    exits = exit_ or actor.role.exit or fight.scene.street.exits
    if any(at in exits for at in squares_of(fight, actor)) and (
        leave := if_allowed(fight, Leave())
    ):
        return leave
    if not exits:
        return None
    runs = running and not furtive
    return disengaging(
        fight, hurry_to(fight, exits) if runs else go_to(fight, exits, furtive=furtive)
    )


def run_from(fight: Fight, squares: list[Square]) -> Command | None:
    budget = walk_left(fight)
    if not squares or budget < 2:
        return None
    within = Reach(fight, budget, dangers(fight, budget))
    square = within.best_along(fight.layout.toward(tuple(squares)), away=True)
    return None if square == fight.actor.at else disengaging(fight, Move(within.path(square)))


def disengaging(fight: Fight, move: Command | None) -> Command | None:
    """`move` as a withdrawal, if walking off would provoke and a withdrawal is allowed."""
    if isinstance(move, Move) and not move.furtive and is_pressed(fight):
        return if_allowed(fight, Withdraw(move.path)) or move
    return move

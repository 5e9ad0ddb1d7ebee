"""What one click would do: a command, and the walk that it needs first."""

from dataclasses import dataclass

from game.fight import actions as do
from game.fight.actions.command import Command
from game.fight.combat.flanking import flanks
from game.fight.engine import refusal
from game.fight.movement import movement_range
from game.fight.movement.movement_range import known_threats
from game.fight.perception import awareness
from game.fight.preview import Preview, preview
from game.fight.state.fight import Fight
from game.fight.turns.budget import Cost, walk_left
from game.street.geometry import Path
from game.street.street import Square
from game.tactics.reacting import tempered


@dataclass(frozen=True)
class Intent:
    """The commands that one click would give, with their previews."""

    name: str
    commands: tuple[Command, ...]
    previews: tuple[Preview, ...]  # one for each command

    @property
    def refusal(self) -> str | None:
        return self.previews[-1].refusal

    @property
    def path(self) -> Path:
        return self.previews[0].path

    @property
    def provokes(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(foe for seen in self.previews for foe in seen.provokes))

    @property
    def target(self) -> int | None:
        return getattr(self.commands[-1], "target", None)


def direct(fight: Fight, command: Command) -> Intent:
    command = tempered(fight, command)
    return Intent(command.label(fight), (command,), (preview(fight, command),))


def with_approach(fight: Fight, command: Command, *, furtive: bool = False) -> Intent:
    """`command` from where the actor stands if that is allowed, or else after walking up."""
    command = tempered(fight, command)
    here, goal = direct(fight, command), _goal(fight, command)
    if not here.refusal or goal is None or fight.layout.distance(fight.actor.at, goal) <= 5:
        return here
    for walk in _walks_up(fight, command, goal, furtive=furtive):
        first = preview(fight, walk)
        if first.refusal:
            continue
        then = preview(_supposing(fight, walk, first.path[-1]), command)
        if not then.refusal:
            how = "Step up" if isinstance(walk, do.Step) else "Sneak up" if furtive else "Walk up"
            return Intent(f"{how} and {here.name.lower()}", (walk, command), (first, then))
        here = Intent(here.name, here.commands, (then,))
    return here


def _goal(fight: Fight, command: Command) -> Square | None:
    """The square that the actor must be beside for `command`, if it is done by hand."""
    if isinstance(command, do.Use):
        by_touch = fight.scene.powers[command.power].range <= 5
        return command.centre(fight, fight.actor) if by_touch else None
    target = getattr(command, "target", None)
    if target is None or command.from_afar:
        return None
    person = fight.person(target)
    return person.at if awareness.known_to(fight, fight.actor.side, person) else None


def _walks_up(fight: Fight, command: Command, goal: Square, *, furtive: bool) -> list[Command]:
    """The actor's ways to get beside `goal`: the safest first, then flanking, then shortest."""
    actor, beside = fight.actor, fight.layout.within(goal, 5)
    target = getattr(command, "target", None)

    def no_flank(square: Square) -> bool:
        return target is None or not flanks(fight, actor, square, fight.person(target))

    steps = [] if furtive else [at for at in beside if not refusal(fight, do.Step(at))]
    walks: list[Command] = [do.Step(square) for square in sorted(steps, key=no_flank)]
    if command.cost is Cost.FULL_ROUND:
        return walks
    for threats in known_threats(fight), []:
        within = movement_range.Reach(fight, walk_left(fight, furtive=furtive, keep=1), threats)
        efforts = [(effort, at) for at in beside if (effort := within.effort(at))]
        efforts.sort(key=lambda pair: (pair[0][0], no_flank(pair[1]), pair[0][1]))
        if efforts:
            return walks + [do.Move(within.path(at), furtive) for _, at in efforts]
    return walks


def _supposing(fight: Fight, walk: Command, square: Square) -> Fight:
    """A copy of `fight` as if `walk` took the actor to `square`. It rolls and reveals nothing."""
    there = fight.clone()
    there.place(there.actor, square)
    if isinstance(walk, do.Move):
        there.turn.actions, there.turn.fresh = 1, False
    if not (isinstance(walk, do.Move) and walk.furtive):
        awareness.show(there, there.actor)
    return there

"""What one click would do: a command, and the walk that it needs first."""

from dataclasses import dataclass

from game.fight import actions as do
from game.fight import awareness, reach
from game.fight.aim import flanks
from game.fight.command import Command, Cost
from game.fight.engine import refusal
from game.fight.preview import Preview, preview
from game.fight.state import Fight
from game.street.street import Square


@dataclass(frozen=True)
class Intent:
    name: str
    commands: tuple[Command, ...]
    previews: tuple[Preview, ...]  # one for each command

    @property
    def refusal(self) -> str | None:
        return self.previews[-1].refusal

    @property
    def path(self) -> reach.Path:
        return self.previews[0].path

    @property
    def provokes(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(foe for seen in self.previews for foe in seen.provokes))

    @property
    def target(self) -> int | None:
        return getattr(self.commands[-1], "target", None)


def direct(fight: Fight, command: Command) -> Intent:
    return Intent(command.label(fight), (command,), (preview(fight, command),))


def with_approach(fight: Fight, command: Command, *, furtive: bool = False) -> Intent:
    """The command where he stands if it can be done there, or else after walking up."""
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
    """What he must be beside, for a command that is done by hand."""
    if isinstance(command, do.Use):
        by_touch = fight.scene.powers[command.power].range <= 5
        return command.centre(fight, fight.actor) if by_touch else None
    target = getattr(command, "target", None)
    if target is None or command.from_afar:
        return None
    person = fight.person(target)
    return person.at if awareness.known_to(fight, fight.actor.side, person) else None


def _walks_up(fight: Fight, command: Command, goal: Square, *, furtive: bool) -> list[Command]:
    """The safest first, then those that flank, then the shortest."""
    actor, beside = fight.actor, fight.layout.within(goal, 5)
    target = getattr(command, "target", None)

    def no_flank(square: Square) -> bool:
        return target is None or not flanks(fight, actor, square, fight.person(target))

    steps = [] if furtive else [at for at in beside if not refusal(fight, do.Step(at))]
    walks: list[Command] = [do.Step(square) for square in sorted(steps, key=no_flank)]
    if command.cost is Cost.FULL_ROUND:
        return walks
    for careful in True, False:
        within = reach.Reach(fight, reach.budget(fight, furtive=furtive, keep=1), careful=careful)
        efforts = [(effort, at) for at in beside if (effort := within.effort(at))]
        efforts.sort(key=lambda pair: (pair[0][0], no_flank(pair[1]), pair[0][1]))
        if efforts:
            return walks + [do.Move(within.path(at), furtive) for _, at in efforts]
    return walks


def _supposing(fight: Fight, walk: Command, square: Square) -> Fight:
    """The fight as it would be if he got there unharmed. No die is rolled, and nobody is found."""
    there = fight.clone()
    there.place(there.actor, square)
    if isinstance(walk, do.Move):
        there.turn.actions, there.turn.fresh = 1, False
    if not (isinstance(walk, do.Move) and walk.furtive):
        awareness.show(there, there.actor)
    return there

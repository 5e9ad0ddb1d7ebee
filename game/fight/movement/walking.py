"""A fighter's walk, square by square: attacks provoked, zones, and people met."""

from collections.abc import Iterable, Sequence
from operator import itemgetter

from game.crowd.people import NOWHERE
from game.fight.combat import zone_forecasts
from game.fight.combat.opportunity import can_walk_on, openings_along
from game.fight.mob import deeds, queues, zones
from game.fight.movement.leading import bring_along
from game.fight.movement.movement_range import unseen_by
from game.fight.movement.tumbling import TUMBLE, with_checks
from game.fight.perception import alarm, awareness, stealth
from game.fight.state import events
from game.fight.state.bodies import (
    others_under,
    span_at,
    take_span,
)
from game.fight.state.fight import Fight, PendingStep
from game.fight.state.fighter import Fighter
from game.fight.state.parts import NOT_HIDING
from game.fight.state.placing import has_room, nearest_room
from game.street.geometry import Path
from game.street.street import Square


class Arrive(PendingStep, frozen=True):
    """The rest of the actor's walk, once everyone has had his chance at him."""

    trail: Path  # from the square that he began on
    manner: str

    def run(self, fight: Fight) -> None:
        _finish(fight, fight.actor, self.trail, self.manner)


class Crossing(PendingStep, frozen=True):
    """The actor's walk as far as a square on which he enters or leaves a zone."""

    trail: Path
    manner: str

    def run(self, fight: Fight) -> None:
        if can_walk_on(fight.actor):
            advance(fight, fight.actor, self.trail, self.manner)
            zones.meet_on_the_way(fight, fight.actor)


def walk(fight: Fight, mover: Fighter, path: Path, manner: str, safe: int = 0) -> None:
    """Walk a `path` that is paid for. Its first `safe` steps provoke nobody."""
    unseen = unseen_by(fight, mover)
    clear = _up_to_the_unseen(fight, mover, path, unseen) if unseen else path
    trail, chances = (mover.at, *clear), openings_along(fight, mover, clear, manner, safe)
    steps: Sequence[PendingStep] = chances
    if manner == TUMBLE:
        steps = list(with_checks(fight, chances))
    if fight.zones:
        blows = zip((len(chance.trail) for chance in chances), steps, strict=True)
        steps = _with_crossings(fight, mover, trail, manner, blows)
    if steps:
        fight.push(*steps, Arrive(trail, manner))
    else:
        _finish(fight, mover, trail, manner)


def _with_crossings(
    fight: Fight, mover: Fighter, trail: Path, manner: str, blows: Iterable[tuple[int, PendingStep]]
) -> list[PendingStep]:
    """The `blows`, each given with how far along `trail` it comes, and the zones' borders met.

    He meets what is on a square before he provokes by leaving it.
    """
    borders = zone_forecasts.borders(fight, mover, trail[1:])
    crossings = [(step + 1, Crossing(trail[: step + 1], manner)) for step in borders]
    return [step for _, step in sorted([*crossings, *blows], key=itemgetter(0))]


def advance(fight: Fight, mover: Fighter, trail: Path, manner: str) -> None:
    """Bring `mover` on to the end of `trail`. He occupies no square until he is placed again.

    That is because he may be passing through somebody else's.
    """
    squares = trail[fight.turn.strides :]
    if len(squares) > 1:
        fight.events.append(events.Move(fight.round, mover.id, squares, manner))
        fight.crowd.facings[mover.id] = fight.layout.bearing(squares[-2], squares[-1])
        fight.lift(mover)
        fight.crowd.squares[mover.id] = NOWHERE
        mover.at, fight.turn.strides = squares[-1], len(trail) - 1
        if mover.profile.span > 1:
            take_span(fight, mover, span_at(fight, mover, mover.at))


def _finish(fight: Fight, mover: Fighter, trail: Path, manner: str) -> None:
    if can_walk_on(mover):
        advance(fight, mover, trail, manner)
    elif mover.active:
        _make_room(fight, mover)
    trail, fight.turn.strides = trail[: fight.turn.strides + 1], 0
    fight.place(mover, mover.at)
    if mover.holds.leading is not None and len(trail) > 1:
        bring_along(fight, mover, trail)
    if mover.active:
        _look_and_be_seen(fight, mover, trail, manner == "sneak")
    else:
        awareness.show(fight, mover, trail)


def _make_room(fight: Fight, mover: Fighter) -> None:
    """If `mover` has been stopped as he passed through somebody's square, put him beside it."""
    if fight.turn.strides and not has_room(fight, mover, mover.at):
        square = nearest_room(fight, mover, mover.at)
        assert square is not None  # for he has left one free
        fight.events.append(events.Move(fight.round, mover.id, (mover.at, square), "rise"))
        mover.at = square


def _up_to_the_unseen(fight: Fight, mover: Fighter, path: Path, unseen: Sequence[int]) -> Path:
    """Cut `path` short of any of the `unseen`, whom `mover` did not know of. He knows now."""
    for step, square in enumerate(path):
        met = (fight.on(square),) if mover.profile.span == 1 else others_under(fight, mover, square)
        for other in met:
            if other is not None and other in unseen:
                fight.events.append(events.Act(fight.round, mover.id, "bump", other))
                awareness.sight(fight.intel[mover.side], fight.fighters[other])
                while step and not has_room(fight, mover, path[step - 1]):
                    step -= 1
                return path[:step]
    return path


def _look_and_be_seen(fight: Fight, mover: Fighter, trail: Path, furtive: bool) -> None:
    if furtive:
        skulk(fight, mover, trail[0], attacking=fight.turn.attacked)
    else:
        mover.hiding = NOT_HIDING
        awareness.show(fight, mover, trail)
        if not mover.calls and mover.ledger is not None:
            queues.muster_if_in_sight(fight, mover)
    awareness.look_around(fight, mover)
    if fight.bodies:
        alarm.find_bodies(fight, mover)


def skulk(fight: Fight, hider: Fighter, last_at: Square, *, attacking: bool = False) -> None:
    """Let `hider` do something furtive that is no deed. It matters only once a fight has arisen."""
    sighting = stealth.furtively(fight, hider, attacking=attacking, last_at=last_at)
    if sighting.by_mob:
        deeds.seen(fight, hider, (), sighting, furtive=True)

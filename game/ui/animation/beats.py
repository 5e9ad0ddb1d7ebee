"""How each event looks. One that takes time gives a beat, which the animator plays in turn."""

import cmath
from collections.abc import Callable

from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.scene import PARTY
from game.ui.animation import blows, magic
from game.ui.animation.instant_events import show_instant
from game.ui.animation.paths import bend
from game.ui.animation.stage import Stage
from game.ui.kit.theme import VIOLET, Point
from rules.value import Value

OPENING = 3.2
"""Seconds for the crowd's walk before round 1, when there is nothing else to look at."""

CROWD_ROUND = 1.2
TOWNSMANS_PACE = 0.2
"""Seconds to a square, for an enemy who passes for one of the crowd."""

_PACES = {
    "sneak": 0.13,
    "charge": 0.055,
    "run": 0.045,
    "tumble": 0.13,
    "shoved": 0.16,
    "step": 0.16,
    "led": 0.04,
    "dragged": 0.04,
}
_CARRIED = "shoved", "jostled", "shouldered", "grown", "dragged", "placed"


class Beat(Value, frozen=True):
    seconds: float
    pose: Callable[[float], None] | None = None  # given how far through it is, from 0 to 1
    look: Point | None = None  # what the camera should keep in view


def lead_in(stage: Stage, event: Event) -> Beat | None:
    """What is seen before the event's result is known."""
    match event:
        case events.Move(manner="teleport"):
            return _jump(stage, event)
        case events.Move():
            return _walk(stage, event)
        case events.Crowd():
            return _stroll(stage, event)
        case events.Attack() if stage.shows(event.fighter) and stage.shows(event.target):
            return Beat(blows.strike(stage, event), look=stage.where(event.target))
        case events.Act(target=int(target)) | events.Talk(target=target) if stage.shows(target):
            if stage.shows(event.fighter):
                stage.turn(event.fighter, stage.where(target))
        case events.Use() if stage.shows(event.fighter):
            seconds, mark = magic.cast(stage, event)
            return Beat(seconds, look=mark)
    return None


def follow_through(stage: Stage, event: Event) -> Beat | None:
    if isinstance(event, events.Attack):
        seen = stage.where(event.target) if stage.shows(event.target) else None
        return Beat(blows.land(stage, event), look=seen) if seen else None
    if pause := show_instant(stage, event):
        if isinstance(event, events.Use):  # the camera stays where it has struck
            return Beat(pause)
        person = getattr(event, "member", getattr(event, "fighter", None))
        return Beat(
            pause, look=stage.where(person) if person is not None and stage.shows(person) else None
        )
    return None


def _walk(stage: Stage, move: events.Move) -> Beat | None:
    placement, mover, path = stage.placement, move.fighter, move.path
    steps = len(path) - 1
    if steps < 1:
        return None
    placement.shown[mover] = True
    stage.drop(mover, "stroke", "aim", "pour")
    if move.manner in ("walk", "sneak", "charge", "withdraw", "step", "run", "tumble"):
        placement.felled[mover] = False
    on_foot, way = move.manner not in _CARRIED, (path[0], *path, path[-1])

    def pose(share: float) -> None:
        along = share * len(path)
        step = min(int(along), steps)
        last, here, following = (
            complex(*placement.middle(mover, at)) for at in way[step : step + 3]
        )
        place, heading = bend(last, here, following, along - step)
        placement.moved[mover] = place.real, place.imag
        if on_foot:
            placement.turned[mover] = cmath.phase(heading)
            (placement.walkers.add if share < 1 else placement.walkers.discard)(mover)

    seconds, who = min(1.0, steps * _PACES.get(move.manner, 0.085)), stage.fight.person(mover)
    if who.side == PARTY and who.named:
        return Beat(seconds, pose, stage.place(path[-1]))
    if mover in stage.masked and on_foot:
        return Beat(min(CROWD_ROUND, len(path) * TOWNSMANS_PACE), pose)
    # other people's footwork is quicker, and does not draw the camera away
    return Beat(min(0.45, seconds * 0.65), pose)


def _jump(stage: Stage, move: events.Move) -> Beat:
    start, end = (stage.placement.middle(move.fighter, move.path[at]) for at in (0, -1))
    for place in start, end:
        stage.add("portal", place, 0.9, VIOLET, look="teleport", size=stage.span(move.fighter))
    stage.placement.moved[move.fighter] = end
    return Beat(0.4, look=end)


def _stroll(stage: Stage, crowd: events.Crowd) -> Beat:
    placement = stage.placement

    def pose(share: float) -> None:
        placement.strolled = share

    seconds = CROWD_ROUND if crowd.round else OPENING
    return Beat(seconds if placement.set_walking(crowd) else 0, pose)

"""How each event looks. One that takes time yields beats, which the director plays in turn."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.scene import PARTY
from game.ui.animation.instant_events import show_instant
from game.ui.animation.stage import Stage
from game.ui.kit.theme import GOLD, HARM, HELP, INK, VIOLET, WHITE, Point

OPENING = 3.2
"""Seconds for the crowd's walk before round 1, when there is nothing else to look at."""

CROWD_ROUND = 0.9
_PACES = {"sneak": 0.13, "charge": 0.055, "shoved": 0.16, "step": 0.16, "led": 0.04}


class Beat(NamedTuple):
    seconds: float
    pose: Callable[[float], None] | None = None  # given how far through it is, from 0 to 1
    look: Point | None = None  # what the camera should keep in view


def lead_in(stage: Stage, event: Event) -> Iterator[Beat]:
    """What is seen before the event's result is known."""
    match event:
        case events.Move():
            yield from _walk(stage, event)
        case events.Crowd():
            yield _stroll(stage, event)
        case events.Attack() if stage.shows(event.fighter) and stage.shows(event.target):
            yield _swing(stage, event)
        case events.Act(target=int(target)) | events.Talk(target=target) if stage.shows(target):
            if stage.shows(event.fighter):
                stage.turn(event.fighter, stage.where(target))
        case events.Use() if stage.shows(event.fighter):
            start, end = stage.where(event.fighter), stage.place(event.at)
            stage.turn(event.fighter, end)
            stage.say(event.fighter, event.power.capitalize(), VIOLET)
            if not event.area:
                stage.add("spark", start, 0.3, VIOLET, to=end)
            yield Beat(0.3, look=end)


def follow_through(stage: Stage, event: Event) -> Iterator[Beat]:
    if isinstance(event, events.Attack):
        yield _land(stage, event)
    elif pause := show_instant(stage, event):
        person = getattr(event, "member", getattr(event, "fighter", None))
        yield Beat(
            pause, look=stage.where(person) if person is not None and stage.shows(person) else None
        )


def _walk(stage: Stage, move: events.Move) -> Iterator[Beat]:
    points, mover = stage.places(np.array(move.path)), move.fighter
    steps = len(points) - 1
    if steps < 1:
        return
    stage.visible[mover] = True
    if move.manner in ("walk", "sneak", "charge", "withdraw", "step"):
        stage.fallen[mover] = False

    def pose(share: float) -> None:
        step = min(int(share * steps), steps - 1)
        stride = points[step + 1] - points[step]
        stage.xy[mover] = points[step] + stride * (share * steps - step)
        if move.manner not in ("shoved", "jostled", "placed"):
            sway = 0.3 * math.sin(share * steps * math.pi)
            stage.facing[mover] = math.atan2(stride[1], stride[0]) + sway

    seconds, fight = min(1.0, steps * _PACES.get(move.manner, 0.085)), stage.fight
    if fight.person(mover).side == PARTY and fight.person(mover).named:
        yield Beat(seconds, pose, stage.place(move.path[-1]))
    else:  # other people's footwork is quicker, and does not draw the camera away
        yield Beat(min(0.45, seconds * 0.65), pose)


def _stroll(stage: Stage, crowd: events.Crowd) -> Beat:
    """The beat in which `crowd` walks. Only walkers are moved, so no hidden fighter is shown."""
    walkers = np.flatnonzero((crowd.trails != crowd.trails[0]).any(axis=0) & stage.visible)
    trails = crowd.trails[:, walkers]
    there = trails >= 0
    for tick in range(1, len(trails)):
        trails[tick] = np.where(there[tick], trails[tick], trails[tick - 1])
    points, ticks = stage.places(trails), len(trails) - 1
    strides = np.diff(points, axis=0)
    moving, bearings = strides.any(axis=2), np.arctan2(strides[..., 1], strides[..., 0])

    def pose(share: float) -> None:
        tick = min(int(share * ticks), ticks - 1)
        stage.xy[walkers] = points[tick] + strides[tick] * (share * ticks - tick)
        stage.facing[walkers[moving[tick]]] = bearings[tick][moving[tick]]
        stage.visible[walkers] = there[tick]

    seconds = CROWD_ROUND if crowd.round else OPENING
    return Beat(seconds if len(walkers) else 0, pose)


def _swing(stage: Stage, attack: events.Attack) -> Beat:
    start, end = stage.where(attack.fighter), stage.where(attack.target)
    stage.turn(attack.fighter, end)
    if attack.manner == "shot":
        seconds = min(0.5, 0.15 + math.dist(start, end) * 0.015)
        stage.add("bolt", start, seconds, INK, to=end)
        return Beat(seconds, look=end)
    if attack.manner == "opportunity":
        stage.say(attack.fighter, "Opportunity", GOLD, 0.8)
    home = np.array(start)
    thrust = (np.array(end) - home) * 0.42

    def pose(share: float) -> None:
        stage.xy[attack.fighter] = home + thrust * math.sin(share**2 * math.pi)

    return Beat(0.24, pose, end)


def _land(stage: Stage, attack: events.Attack) -> Beat:
    blow, target = attack.blow, attack.target
    if not stage.shows(target):
        return Beat(0)
    if not blow.damage:
        stage.say(target, "Held" if blow.hit else "Miss", HELP if blow.hit else INK, 0.85)
        return Beat(0.2)
    colour = GOLD if attack.aim.nonlethal else HARM
    stage.add("slash", stage.where(target), 0.3, WHITE)
    stage.add("ring", stage.where(target), 0.35, colour, size=0.9)
    text = f"Critical −{blow.damage}" if blow.critical else f"−{blow.damage}"
    stage.say(target, text, colour, 1.35)
    return Beat(0.32, look=stage.where(target))

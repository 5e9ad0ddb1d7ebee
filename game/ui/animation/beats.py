"""How each event looks. One that takes time gives a beat, which the animator plays in turn."""

import cmath
import math
from collections.abc import Callable

from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.scene import PARTY
from game.ui.animation import magic
from game.ui.animation.instant_events import show_instant
from game.ui.animation.paths import bend
from game.ui.animation.stage import Stage
from game.ui.kit.theme import GOLD, HARM, HELP, INK, SOFT, VIOLET, WHITE, Colour, Point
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
_OUT_OF_TURN = "opportunity", "readied"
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
            return _swing(stage, event)
        case events.Act(target=int(target)) | events.Talk(target=target) if stage.shows(target):
            if stage.shows(event.fighter):
                stage.turn(event.fighter, stage.where(target))
        case events.Use() if stage.shows(event.fighter):
            return Beat(0.3, look=magic.cast(stage, event))
    return None


def follow_through(stage: Stage, event: Event) -> Beat | None:
    if isinstance(event, events.Attack):
        return _land(stage, event)
    if pause := show_instant(stage, event):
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
            placement.walker = mover if share < 1 else None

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
        stage.add("burst", place, 0.6, VIOLET, size=1.2)
    stage.placement.moved[move.fighter] = end
    return Beat(0.4, look=end)


def _stroll(stage: Stage, crowd: events.Crowd) -> Beat:
    placement = stage.placement

    def pose(share: float) -> None:
        placement.strolled = share

    seconds = CROWD_ROUND if crowd.round else OPENING
    return Beat(seconds if placement.set_walking(crowd) else 0, pose)


def _swing(stage: Stage, attack: events.Attack) -> Beat:
    placement, weapon = stage.placement, attack.aim.weapon
    start, end = stage.where(attack.fighter), stage.where(attack.target)
    stage.turn(attack.fighter, end)
    if attack.manner in _OUT_OF_TURN:
        stage.say(attack.fighter, attack.manner.capitalize(), GOLD, 0.8)
    if (
        "spell" in attack.aim.circumstances
        and math.dist(start, end) > stage.span(attack.target) + 1
    ):
        stage.add("ray", start, 0.35, magic.colour_of(weapon.damage_type), to=end)
        return Beat(0.2, look=end)
    if weapon.thrown:
        seconds = min(0.7, 0.32 + math.dist(start, end) * 0.035)
        stage.add("lob", start, seconds, INK, to=end, text=weapon.name)
        return Beat(seconds, look=end)
    if weapon.range:
        seconds = min(0.5, 0.15 + math.dist(start, end) * 0.015)
        stage.add("bolt", start, seconds, INK, to=end)
        return Beat(seconds, look=end)
    x, y = placement.where(attack.fighter)
    lunge = min(0.42, 0.8 / max(1, math.dist(start, end)))  # less of the way, at a long reach

    def pose(share: float) -> None:
        thrust = lunge * math.sin(share**2 * math.pi)
        placement.moved[attack.fighter] = x + (end[0] - x) * thrust, y + (end[1] - y) * thrust

    return Beat(0.24, pose, end)


def _land(stage: Stage, attack: events.Attack) -> Beat:
    blow, target = attack.blow, attack.target
    if not stage.shows(target):
        return Beat(0)
    if not blow.damage:
        stage.say(target, *_harmless(attack), 0.85)
        return Beat(0.2)
    bruises = attack.aim.nonlethal or blow.regenerated == blow.damage
    colour, at = GOLD if bruises else HARM, stage.where(target)
    if not attack.aim.weapon.thrown:
        stage.add("slash", at, 0.3, WHITE)
    stage.add("ring", at, 0.35, colour, size=0.4 + stage.span(target) / 2)
    text = f"Critical −{blow.damage}" if blow.critical else f"−{blow.damage}"
    if blow.resisted > 0:
        stage.say(target, f"{blow.resisted} stopped", SOFT, 0.8)
    stage.say(target, text, colour, 1.35)
    return Beat(0.32, look=at)


def _harmless(attack: events.Attack) -> tuple[str, Colour]:
    """The word for an attack that deals no damage, and its colour."""
    blow = attack.blow
    if blow.foiled or blow.concealed:
        return blow.foiled.capitalize() or "Concealed", VIOLET
    if not blow.hit:
        return "Miss", INK
    if blow.resisted:
        return "No harm", SOFT
    return "Touched" if "spell" in attack.aim.circumstances else "Held", HELP

"""The director, who knows the whole fight: chooses the shots of a film, and times them."""

from operator import attrgetter

from msgspec.structs import replace

from game.fight.state import events
from game.ui.film.ending import verdict
from game.ui.film.highlights import highlights
from game.ui.film.reel import Reel
from game.ui.film.shots import Kind, Shot, Words
from game.ui.kit.wording import capital

OPENING_SECONDS, RESULT_SECONDS = 2.6, 3.4

WORTH_SHOWING = 35
"""The weight below which a shot is only there to fill the time."""

HURRY, LINGER = 0.85, 1.25
"""How far shots are hurried to fit in one more, and drawn out before any filling is added."""


def direct(reel: Reel, seconds: float | None, longest: float) -> list[Shot]:
    """The shots of a film of exactly `seconds`, or with None of what it needs up to `longest`."""
    ends = OPENING_SECONDS + RESULT_SECONDS
    least, most = (seconds or 0) / LINGER - ends, (seconds or longest) / HURRY - ends
    chosen = sorted(_choose(highlights(reel), least, most), key=attrgetter("start", "stop"))
    shots = _widened([_opening(reel), *chosen, _result(reel)])
    natural = sum(shot.seconds for shot in shots)
    stretch = (seconds or min(natural, longest)) / natural
    return [replace(shot, seconds=shot.seconds * stretch) for shot in shots]


def _choose(shots: list[Shot], least: float, most: float) -> list[Shot]:
    """The weightiest of `shots` that take from `least` to `most` seconds, and one at any rate."""
    chosen, taken = list[Shot](), 0.0
    for shot in sorted(shots, key=lambda shot: -shot.weight):
        if any(shot.start < other.stop and other.start < shot.stop for other in chosen):
            continue
        # A lesser shot that would fit is not tried, as it might make no sense without this one.
        if chosen and (
            taken + shot.seconds > most or (shot.weight < WORTH_SHOWING and taken > least)
        ):
            break
        chosen.append(shot)
        taken += shot.seconds
    return chosen


def _opening(reel: Reel) -> Shot:
    """The street, with the first of the party and the first of those whom it faces."""
    party, foes = reel.sides
    stop = next((at + 1 for at, _ in reel.each(events.Crowd)), 0)
    words, people = Words(_title(reel.scene.name), reel.scene.aim), (*party[:1], *foes[:1])
    return Shot(Kind.OPENING, 0, 0, people, words, OPENING_SECONDS, latest=stop)


def _title(name: str) -> str:
    """A scene's `name`, which for a bare map is that of its file, such as "old_town"."""
    return name if " " in name else capital(name.replace("_", " ").replace("-", " "))


def _result(reel: Reel) -> Shot:
    target = reel.scene.target
    lies_there = target is not None and reel.last.person(target).present
    people = (target,) if target is not None and lies_there else ()
    return Shot(Kind.RESULT, len(reel), len(reel), people, verdict(reel), RESULT_SECONDS)


def _widened(shots: list[Shot]) -> list[Shot]:
    """`shots`, each with as much as it can have of what lies before and after it."""
    widened: list[Shot] = []
    for shot, following in zip(shots, [*shots[1:], shots[-1]], strict=True):
        floor = widened[-1].stop if widened else 0
        start = shot.start if shot.earliest is None else max(shot.earliest, floor)
        stop = shot.stop if shot.latest is None else min(shot.latest, following.start)
        widened.append(replace(shot, start=min(start, shot.start), stop=max(stop, shot.stop)))
    return widened

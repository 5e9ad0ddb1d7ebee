"""Whether a fight read from a file hangs together. The engine and its kernels trust their ids."""

from collections.abc import Iterator

from game.crowd.haunts import haunts
from game.crowd.people import Kind, Mood
from game.fight.state import Fight
from game.street.street import Square


def check_soundness(fight: Fight) -> None:
    size = len(fight.scene.street.terrain)
    if not _crowd_is_sound(fight, size) or not all(0 <= at < size for at in _squares(fight)):
        raise ValueError("something is off the map")
    if not fight.fighters.keys() >= {*_fighters_referred_to(fight)} - {None}:
        raise ValueError("it refers to somebody who is not there")
    if not fight.intel.keys() >= fight.scene.sides.keys():
        raise ValueError("a side is missing")


def _crowd_is_sound(fight: Fight, size: int) -> bool:
    people, places = fight.crowd.people, len(haunts(fight.scene.street).places)
    squares, moods = people["at"][people["mood"] != Mood.AWAY], people["mood"]
    return bool(
        ((squares >= 0) & (squares < size)).all()
        and (moods <= Mood.AWAY).all()
        and (people["kind"] <= Kind.NAMED).all()
        and (people["facing"] < 8).all()
        and (people["goal"][moods == Mood.BUSY] < max(1, places)).all()
    )


def _squares(fight: Fight) -> Iterator[Square]:
    yield from fight.smoke
    yield from (show.at for show in fight.spectacles)
    if fight.alarm:
        yield fight.alarm[1]
    for fighter in fight.fighters.values():
        yield from (fighter.at, *fighter.tether)
    for intel in fight.intel.values():
        yield from intel.leads.values()
        if intel.trouble is not None:
            yield intel.trouble


def _fighters_referred_to(fight: Fight) -> Iterator[int | None]:
    yield from (fight.scene.target, *range(len(fight.scene.roles)), *fight.bodies)
    for secret in fight.secrets:
        yield from (secret.doer, secret.victim)
    for one in fight.fighters.values():
        yield from (one.role.ward, one.felled_by, one.pinned_by, one.leading)
        yield from (*one.grappling, *one.grudges)
        yield one.cause.fighter if one.cause else None
        yield one.favour.to if one.favour else None

"""What a side remembers of each named character: how he was when it last saw him."""

from collections.abc import Mapping
from typing import NamedTuple

from game.fight.history import History
from game.fight.state.fight import Fight, Notes
from game.fight.state.fighter import Fighter


class Sighting(NamedTuple):
    fighter: Fighter
    notes: Notes
    seen: bool  # or else he is as the scene set him


Sightings = Mapping[int, Sighting]


def _sighting(fight: Fight, person: int, *, seen: bool) -> Sighting:
    return Sighting(fight.fighters[person].clone(), fight.notes.get(person, {}), seen)


def noted(fight: Fight, side: str, before: Sightings) -> Sightings:
    """The sightings from `before`, with those whom `side` can see now in `fight`."""
    named, seen = fight.scene.named, fight.intel[side].seen
    known = {**before}
    for person in named & seen | named - before.keys():
        known[person] = _sighting(fight, person, seen=person in seen)
    return known


def recalled(history: History, side: str) -> Sightings:
    """What `side` has seen of everybody in `history`, up to its present."""
    fight, opening, known = history.fight, history.moments[0].fight, {}
    for person in fight.scene.named - fight.intel[side].seen:
        then = last_seen(history, person, side)
        source = next(one for one in (then, opening, fight) if one and person in one.fighters)
        known[person] = _sighting(source, person, seen=then is not None)
    return noted(fight, side, known)


def last_seen(history: History, person: int, side: str) -> Fight | None:
    """The fight at the last moment when `side` knew where `person` was, if it ever has."""
    moments, now = history.moments, history.now
    for at in range(now, -1, -1):
        intel = moments[at].changes.intel.get(side)  # as it stayed from then until `now`
        if intel and person in intel.seen:
            return moments[now].fight
        now = at - 1 if intel else now
    return None

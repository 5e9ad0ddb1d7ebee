"""A fight as it stood, kept as parts that later snapshots share while they are unchanged."""

from collections.abc import Iterable
from itertools import compress
from operator import attrgetter, itemgetter, ne
from typing import Any

import numpy as np
from msgspec import field
from msgspec.structs import fields, replace

from game.crowd.crowd import Crowd
from game.crowd.people import PERSON
from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight, Intel
from game.fight.state.fighter import Fighter
from game.fight.state.scene import Scene
from rules.value import Value

PAGE_BYTES = 32 * PERSON.itemsize
"""The crowd's rows are compared and kept in pages, since a turn changes few of them."""

_COPIED = "crowd", "fighters", "intel", "actor", "turn", "order", "standing", "events"
PLAIN_FIELDS = tuple(each.name for each in fields(Fight) if each.name not in (*_COPIED, "own_dice"))
"""The fields of a fight whose values are never changed in place, and outlast a command."""

_VALUES = *PLAIN_FIELDS, "actor", "turn", "order", "crowd_key", "crowd_hop"
_plain_values, _stored_plain_values = attrgetter(*PLAIN_FIELDS), itemgetter(*PLAIN_FIELDS)
_stored_values, _id, _active = itemgetter(*_VALUES), attrgetter("id"), attrgetter("active")


class Snapshot(Value, frozen=True):
    """All of a fight, or only what has changed in it. Nothing that it holds may be played on."""

    # `PLAIN_FIELDS`, and actor, turn, order, crowd_key and crowd_hop
    values: dict[str, Any] = field(default_factory=dict)
    fighters: dict[int, Fighter] = field(default_factory=dict)
    intel: dict[str, Intel] = field(default_factory=dict)
    people: dict[int, bytes] = field(
        default_factory=dict
    )  # pages, by the byte at which each begins

    @property
    def has_crowd(self) -> bool:
        """Whether this holds anything of the crowd."""
        return bool(self.people) or "crowd_key" in self.values or "crowd_hop" in self.values

    def update(self, later: "Snapshot") -> None:
        self.values.update(later.values)
        self.fighters.update(later.fighters)
        self.intel.update(later.intel)
        self.people.update(later.people)


def merged(snapshots: Iterable[Snapshot]) -> Snapshot:
    """A new snapshot, with each part as the last of `snapshots` has it."""
    result = Snapshot()
    for each in snapshots:
        result.update(each)
    return result


def snapshot(fight: Fight, since: Snapshot | None = None) -> Snapshot:
    """All of `fight`, or what has changed `since` a whole snapshot. Equal fights give equals."""
    old, crowd, order = since or Snapshot(), fight.crowd, tuple(map(_id, fight.order))
    values = *_plain_values(fight), fight.actor.id, replace(fight.turn), order, crowd.key, crowd.hop
    named = zip(_VALUES, values, strict=True)
    return Snapshot(
        dict(compress(named, map(ne, values, _stored_values(old.values))) if old.values else named),
        _changed_records(fight.fighters, old.fighters),
        _changed_records(fight.intel, old.intel) if fight.intel != old.intel else {},
        _changed_pages(crowd.people.tobytes(), old.people),
    )


def _changed_records(new: dict[Any, Any], old: dict[Any, Any]) -> dict[Any, Any]:
    """Copies of those of the `new` that differ from the `old`."""
    return {
        key: replace(new[key]) for key in compress(new, map(ne, new.values(), map(old.get, new)))
    }


def _changed_pages(rows: bytes, old: dict[int, bytes]) -> dict[int, bytes]:
    if rows == b"".join(old.values()):
        return {}
    starts = range(0, len(rows), PAGE_BYTES)
    return {at: page for at in starts if (page := rows[at : at + PAGE_BYTES]) != old.get(at)}


def restore(whole: Snapshot, crowd: Crowd | None = None) -> Fight:
    """The fight that a `whole` snapshot was taken of. It is to be read, or else cloned.

    It can share the `crowd` of another that was restored, if that has not changed between them.
    """
    values, fighters = whole.values, whole.fighters.copy()
    order = list(map(fighters.__getitem__, values["order"]))
    # The rows do not say how many squares each takes, so with big creatures they are not enough.
    fight = Fight(
        crowd if crowd and not values["reach_varies"] else _restored_crowd(whole),
        fighters,
        whole.intel.copy(),
        fighters[values["actor"]],
        values["turn"],
        order,
        list(filter(_active, order)),
        [],
        *_stored_plain_values(values),
    )
    for fighter in order if fight.reach_varies else ():
        if fighter.present and fight.on(fighter.at) == fighter.id:
            fight.crowd.occupant[list(squares_of(fight, fighter))] = fighter.id
    return fight


def _restored_crowd(whole: Snapshot) -> Crowd:
    values, people = whole.values, np.frombuffer(bytearray().join(whole.people.values()), PERSON)
    scene: Scene = values["scene"]
    key, hop = values["crowd_key"], values["crowd_hop"]
    return Crowd(scene.rules, people, len(scene.street.terrain), key, scene.sight, hop)

"""A fight as it stood, kept as parts that later snapshots share while they are unchanged."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

import numpy as np
from msgspec import field
from msgspec.structs import fields, replace

from game.crowd.crowd import Crowd
from game.crowd.people import PERSON
from game.fight.state.fight import Fight, Intel
from game.fight.state.fighter import Fighter
from game.fight.state.scene import Scene
from rules.value import Value

PAGE_BYTES = 32 * PERSON.itemsize
"""The crowd's rows are compared and kept in pages, since a turn changes few of them."""

_COPIED = "crowd", "fighters", "intel", "actor", "turn", "order", "standing", "events"
PLAIN_FIELDS = tuple(each.name for each in fields(Fight) if each.name not in _COPIED)
"""The fields of a fight whose values are never changed in place."""

_plain_values = attrgetter(*PLAIN_FIELDS)
_MISSING = object()


class Snapshot(Value, frozen=True):
    """All of a fight, or only what has changed in it. Nothing that it holds may be played on."""

    # `PLAIN_FIELDS`, and actor, turn, order, crowd_key and crowd_hop
    values: dict[str, Any] = field(default_factory=dict)
    fighters: dict[int, Fighter] = field(default_factory=dict)
    intel: dict[str, Intel] = field(default_factory=dict)
    people: dict[int, bytes] = field(
        default_factory=dict
    )  # pages, by the byte at which each begins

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
    old, crowd = since or Snapshot(), fight.crowd
    values = dict(zip(PLAIN_FIELDS, _plain_values(fight), strict=True))
    values.update(
        actor=fight.actor.id,
        turn=replace(fight.turn),
        order=tuple([fighter.id for fighter in fight.order]),
        crowd_key=crowd.key,
        crowd_hop=crowd.hop,
    )
    rows = crowd.people.tobytes()
    pages = {at: rows[at : at + PAGE_BYTES] for at in range(0, len(rows), PAGE_BYTES)}
    return Snapshot(
        _changed(values, old.values),
        {key: replace(one) for key, one in _changed(fight.fighters, old.fighters).items()},
        {key: replace(one) for key, one in _changed(fight.intel, old.intel).items()},
        _changed(pages, old.people),
    )


def _changed(new: dict[Any, Any], old: dict[Any, Any]) -> dict[Any, Any]:
    was = old.get
    return {key: part for key, part in new.items() if part != was(key, _MISSING)}


def restore(whole: Snapshot) -> Fight:
    """The fight that a `whole` snapshot was taken of. It is to be read, or else cloned."""
    values, fighters = whole.values, whole.fighters
    scene: Scene = values["scene"]
    people = np.frombuffer(bytearray().join(whole.people.values()), PERSON)
    squares, order = len(scene.street.terrain), [fighters[person] for person in values["order"]]
    return Fight(
        Crowd(scene.rules, people, squares, values["crowd_key"], scene.sight, values["crowd_hop"]),
        fighters,
        whole.intel,
        fighters[values["actor"]],
        values["turn"],
        order,
        [fighter for fighter in order if fighter.active],
        [],
        **{name: values[name] for name in PLAIN_FIELDS},
    )

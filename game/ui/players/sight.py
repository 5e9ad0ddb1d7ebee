"""What the party can see of the ground now, and what it remembers of the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.fight.history import Moment
from game.fight.perception.senses import sight_in_darkness
from game.fight.state import events
from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY
from game.street.compass import SQUARE_FEET
from game.street.kernel import Array
from game.street.layout import UNLIMITED, Layout
from game.street.street import Square
from game.ui.animation.secrecy import knowledge

HORIZON = 300
"""Feet to which the lie of the land is plain, though people are made out only within the sight."""

_CHANGING_THE_VIEW = frozenset({events.Move, events.Door, events.Enter})


@dataclass(frozen=True)
class Chart:
    """What the party remembers: the ground as it last saw it, and its own people."""

    explored: Array  # by square: whether any of the party has had a line of sight to it
    open_doors: frozenset[int] = frozenset()
    comrades: frozenset[int] = frozenset()  # who have been of the party, and so are known by name
    strangers: tuple[int, ...] = ()  # the other named fighters whom it has met, in that order

    @classmethod
    def of(cls, moments: Sequence[Moment]) -> "Chart":
        """The chart after `moments`, which run from the start of a fight."""
        first = moments[0].fight
        chart = cls(np.zeros(len(first.layout.ground), bool)).after(first)
        for moment in moments[1:-1]:
            if moment.by_hand or not _CHANGING_THE_VIEW.isdisjoint(map(type, moment.events)):
                chart = chart.after(moment.fight)
        return chart.after(moments[-1].fight)

    def after(self, fight: Fight) -> "Chart":
        """This chart, with what the party has in line of sight in `fight`."""
        lines, doors = lines_of_sight(fight), fight.scene.street.doors
        seen = {at for at, door in enumerate(doors) if lines[np.ravel(door.edges)].any()}
        party = {one.id for one in fight.fighters.values() if one.named and one.side == PARTY}
        open_doors = (self.open_doors - seen) | (fight.layout.open_doors & seen)
        known = knowledge(fight, PARTY)
        unknown = party | known.hidden | known.masked
        met = sorted(fight.scene.named.intersection(fight.fighters) - unknown)
        strangers = tuple(dict.fromkeys((*self.strangers, *met)))
        return Chart(self.explored | lines, open_doors, self.comrades | party, strangers)


def lookers(fight: Fight) -> list[Fighter]:
    """Whose eyes the party has. When all of it is down or gone, it keeps its last view."""
    party = [one for one in fight.order if one.side == PARTY]
    return [one for one in party if one.active] or [one for one in party if one.named]


def lines_of_sight(fight: Fight) -> Array:
    """By square, whether it is in range of the party with no wall between, whatever the light."""
    seen = np.zeros(len(fight.layout.ground), bool)
    for looker in lookers(fight):
        feet = _range(looker, max(HORIZON, fight.scene.sight))
        for eye in squares_of(fight, looker):
            seen[_in_view(fight.layout.bare, eye, feet, UNLIMITED)] = True
    return seen


def in_sight(fight: Fight) -> Array:
    """By square, whether the party could make out somebody on it, in this light and smoke."""
    seen = np.zeros(len(fight.layout.ground), bool)
    for looker in lookers(fight):
        feet, in_dark = _range(looker, fight.scene.sight), sight_in_darkness(fight, looker)
        for eye in squares_of(fight, looker):
            seen[_in_view(fight.layout, eye, feet, in_dark)] = True
    return seen


def _range(looker: Fighter, feet: int) -> int:
    return SQUARE_FEET if "blind" in looker.profile.traits else feet


@lru_cache(maxsize=512)
def _in_view(layout: Layout, eye: Square, feet: int, in_dark: int) -> Array:
    """The squares that are seen from `eye` within `feet`, or `in_dark` feet if they are unlit."""
    (column, row), street, reach = layout.street.xy(eye), layout.street, feet // SQUARE_FEET
    columns = np.arange(max(0, column - reach), min(street.width, column + reach + 1))
    rows = np.arange(max(0, row - reach), min(street.height, row + reach + 1))
    near = (rows[:, None] * street.width + columns).ravel()
    return near[layout.sees_each(eye, near, feet, in_dark)].astype(np.int32)

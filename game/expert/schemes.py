"""A scheme is one choice from each of several lists, and makes a plan for a whole side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple
from zlib import crc32

from game.fight.actions.command import Command
from game.tactics.plans import Order, Plan, Script

Orders = tuple[Order, ...]


@dataclass(frozen=True)
class Choice:
    """Orders for some of a side, and what the search may assume of them before it tries them."""

    title: str
    orders: Mapping[int, Orders] = field(default_factory=dict)
    family: str = ""  # choices of one family tend to do well or badly together...
    traits: tuple[str, ...] = ()  # ...and so do those that have a trait in common
    promise: float = 0  # how much better than most it is expected to score
    lead: int | None = None  # whom it hangs on, so that he can be given no other job
    commands: tuple[Command, ...] = ()  # for the present turn, before any order


class Place(Enum):
    """Where the orders of a slot go, among those of the main choice."""

    INSTEAD = "instead"
    BEFORE = "before"
    AFTER = "after"


class Slot(NamedTuple):
    """Touches that can be added to any main choice, one at a time."""

    place: Place
    choices: Sequence[Choice]


class Scheme(NamedTuple):
    """A main choice by its number, and for each slot a choice's number or None."""

    main: int
    touches: tuple[int | None, ...]


@dataclass(frozen=True)
class Repertoire:
    """All that a side might try. The first main choice is to carry on with the `standing` plan."""

    mains: Sequence[Choice]
    slots: Sequence[Slot]
    standing: Plan
    round: int

    @property
    def is_bare(self) -> bool:
        return len(self.mains) == 1 and not self.slots

    def plain(self, main: int = 0) -> Scheme:
        return Scheme(main, (None,) * len(self.slots))

    def plan(self, scheme: Scheme) -> Plan:
        """The plan that `scheme` makes. Whoever it gives no new orders keeps his script."""
        if scheme == self.plain():
            return self.standing
        scripts = {**self.standing.scripts}
        for person, orders in self._orders(scheme).items():
            if not orders and orders != self.mains[0].orders.get(person, ()):
                del scripts[person]
            elif orders != self.mains[0].orders.get(person, ()):
                stamp = 1 + crc32(repr((self.round, orders)).encode())
                scripts[person] = Script(orders, stamp=stamp)
        return Plan(self.title(scheme), "", scripts)

    def title(self, scheme: Scheme) -> str:
        """The name of `scheme`: its main choice's, or if that is only to carry on, a touch's."""
        main, touches = self.mains[scheme.main], self._touches(scheme)
        idle = not (main.commands or any(main.orders.values()))
        return touches[0][1].title if idle and touches else main.title

    def _touches(self, scheme: Scheme) -> list[tuple[Place, Choice]]:
        picks = zip(self.slots, scheme.touches, strict=True)
        return [(slot.place, slot.choices[pick]) for slot, pick in picks if pick is not None]

    def _orders(self, scheme: Scheme) -> dict[int, Orders]:
        main, touches = self.mains[scheme.main], self._touches(scheme)
        orders = {**main.orders}
        for place in Place:
            for touch in reversed([touch for where, touch in touches if where is place]):
                for person, more in touch.orders.items():
                    if place is not Place.INSTEAD or person != main.lead:
                        orders[person] = _joined(orders.get(person, ()), more, place)
        return orders


def _joined(orders: Orders, more: Orders, place: Place) -> Orders:
    if place is Place.AFTER:
        return orders + more if orders and orders[-1].do != "leave" else orders
    return more + orders if place is Place.BEFORE else more

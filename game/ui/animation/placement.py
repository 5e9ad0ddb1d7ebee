"""Where everyone is in the midst of an animation: a fight, and the few things that differ from it.

Only drawing asks about everyone, so an event that is skipped costs the same in any crowd.
"""

from typing import NamedTuple

import numpy as np

from game.crowd.people import FALLEN
from game.fight.perception.senses import is_invisible
from game.fight.state import events
from game.fight.state.bodies import span_at, span_of
from game.fight.state.fight import Fight
from game.street.kernel import Array
from game.street.street import Square
from game.ui.animation.paths import Stroll, middles
from game.ui.kit.theme import Point

EIGHTH = np.float32(np.pi / 4)
FAINT = 0.4
"""The opacity of somebody invisible, to a side that knows where he is."""


class Everyone(NamedTuple):
    """Arrays by id."""

    places: Array  # each `x + y * 1j`
    facing: Array  # radians, clockwise from the east
    walking: Array
    fallen: Array
    opacity: Array  # 0 for one who is not shown


class Placement:
    """All but the `hidden` on their squares in `fight`, and what events have changed since."""

    def __init__(self, fight: Fight, hidden: frozenset[int]) -> None:
        self.fight, self._hidden = fight, hidden
        self.squares = fight.crowd.at
        self.moved: dict[int, Point] = {}
        self.turned: dict[int, float] = {}
        self.felled: dict[int, bool] = {}
        self.shown: dict[int, bool] = {}
        self.cast: set[str] = set()
        """The powers that have been seen to go off. Until then, what they leave is not drawn."""
        self.begun: set[tuple[int, str]] = set()
        """Likewise, the conditions that have been seen to begin, each with its owner."""
        self.walkers: set[int] = set()
        """The fighters who are in mid-stride."""
        self.strolled = 1.0
        """The share of the crowd's latest walk that has been shown."""
        self._walk: tuple[events.Crowd, Array] | None = None  # with the squares before it
        self._stroll: Stroll | None = None

    def where(self, person: int) -> Point:
        """Where `person` is, or will be when the crowd has done walking."""
        if person in self.moved:
            return self.moved[person]
        return self.middle(person, self.squares.item(person))

    def span(self, person: int) -> int:
        """The squares a side that `person` is drawn over."""
        fighter = self.fight.fighters.get(person)
        return span_of(fighter) if fighter else 1

    def middle(self, person: int, square: Square) -> Point:
        """The middle of `person`, if he stood with his top left on `square`."""
        fighter, half = self.fight.fighters.get(person), 0.5
        if fighter and fighter.profile.span > 1 and square >= 0:
            here = square == fighter.at
            half *= span_of(fighter) if here else span_at(self.fight, fighter, square)
        column, row = self.fight.scene.street.xy(square)
        return column + half, row + half

    def shows(self, person: int) -> bool:
        if person in self.shown:
            return self.shown[person]
        return person not in self._hidden and self.squares.item(person) >= 0

    def is_down(self, person: int) -> bool:
        if person in self.felled:
            return self.felled[person]
        if fighter := self.fight.fighters.get(person):
            return fighter.fallen or fighter.prone
        return bool(self.fight.crowd.moods[person] == FALLEN)

    def set_walking(self, crowd: events.Crowd) -> bool:
        """Begin the `crowd`'s walk, and return whether there is anything to see of it."""
        before, (first, last) = self.squares, (crowd.trails[0], crowd.trails[-1])
        self._walk, self._stroll, self.strolled, self.squares = (crowd, before), None, 0, last
        for person in {*self.moved, *self.turned}:
            if first[person] != last[person]:
                for changes in self.moved, self.turned, self.shown:
                    changes.pop(person, None)
        return bool((crowd.trails != first).any() or self._newcomers(first, before).any())

    def _newcomers(self, now: Array, before: Array) -> Array:
        """Which townsfolk are in the street `now`, and were not `before`."""
        come = (now >= 0) & (before < 0)
        come[: len(self.fight.scene.roles)] = False
        return come

    def everyone(self) -> Everyone:
        fight, crowd = self.fight, self.fight.crowd
        all_ = Everyone(
            middles(fight.layout, self.squares),
            crowd.facing * EIGHTH,
            np.zeros(len(self.squares), bool),
            crowd.mood == FALLEN,
            (self.squares >= 0).astype(np.float32),
        )
        self._show_stroll(all_)
        for person in fight.fighters if fight.reach_varies else ():
            all_.places[person] += (self.span(person) - 1) * (0.5 + 0.5j)
        all_.opacity[list(self._hidden)] = 0
        all_.opacity[list(self.shown)] = list(self.shown.values())
        all_.opacity[[one.id for one in fight.fighters.values() if is_invisible(one)]] *= FAINT
        all_.places[list(self.moved)] = [complex(*place) for place in self.moved.values()]
        all_.facing[list(self.turned)] = list(self.turned.values())
        drawn_in = [*fight.fighters, *self.felled]
        all_.fallen[drawn_in] = [self.is_down(person) for person in drawn_in]
        all_.walking[list(self.walkers)] = True
        return all_

    def _show_stroll(self, all_: Everyone) -> None:
        if self._walk is None:
            return
        if self._stroll is None:
            (crowd, before), fight = self._walk, self.fight
            newcomers = self._newcomers(crowd.trails[0], before)
            self._stroll = Stroll(crowd, fight.layout, newcomers, fight.crowd.people["leader"])
        walkers, now = self._stroll.walkers, self._stroll.at(self.strolled)
        all_.places[walkers], all_.opacity[walkers] = now.places, now.opacity
        all_.walking[walkers] = now.walking
        all_.facing[walkers] = np.where(now.headings, np.angle(now.headings), all_.facing[walkers])

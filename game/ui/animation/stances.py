"""How people choose to stand in their squares: off-centre, shifting, glancing and in company.

It all follows from ids and the clock, so a recording comes out the same each time, and an
unsuspected enemy stands as any townsperson does. A place here is `x + y * 1j`.
"""

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from game.crowd.people import BUSY, FIGHTING, NAMED, STARING
from game.fight.state.fight import Fight
from game.street.compass import DX, DY, EAST, NORTH, SOUTH, WEST
from game.street.kernel import Array
from game.street.layout import Layout
from game.ui.animation.paths import as_pairs, chances, squares_under
from game.ui.animation.placement import Everyone

# In squares.
OFF_CENTRE, STAGGER, SHIFT, LEAN = 0.26, 0.24, 0.08, 0.2
FURTHEST, BY_A_WALL = 0.38, 0.12
COMPANY, ELBOW_ROOM = 2.3, 0.85

NOBODY = -9 * ELBOW_ROOM
"""The place of the one on an empty square, which is too far off the map to be in anyone's way."""

GLANCE, RAPT_GLANCE = 0.75, 0.25
"""The most radians that somebody turns aside, when idle and when he has something to look at."""

_IS_OPEN = np.arange(256)[:, None] >> np.array([WEST, NORTH, EAST, SOUTH]) & 1
_ROOM = np.where(_IS_OPEN, FURTHEST, BY_A_WALL).astype(np.float32)
"""By a square's `moves`, how far one may stand off its middle: left, up, right and down."""

STANCES = 512
STANCE_SECONDS = 2.2, 5.5


def spread(purpose: int, count: int, least: float, most: float) -> Array:
    """`count` numbers between `least` and `most`, always the same for a `purpose`."""
    return least + (most - least) * chances(0, purpose, count)


def _scattered(purpose: int, count: int, reach: float) -> Array:
    across, down = (spread(purpose + n, count, -reach, reach) for n in range(2))
    return (across + 1j * down).astype(np.complex64)


class Stances:
    """The habits of `count` people. Each goes through one list of stances at his own pace."""

    def __init__(self, count: int) -> None:
        self._homes = _scattered(10, count, OFF_CENTRE)
        self._firsts = spread(12, count, 0, STANCES)
        self._restlessness = 1 / spread(13, count, *STANCE_SECONDS)
        self._shifts = _scattered(14, STANCES, SHIFT)
        self._glances = spread(16, STANCES, -1, 1)

    def at(
        self,
        clock: float,
        fight: Fight,
        now: Everyone,
        fighters: list[int],
        masked: Collection[int],
    ) -> tuple[Array, Array]:
        """Each one's offset from his place `now`, and the radians that he turns from his facing."""
        upright = (now.opacity > 0) & ~now.fallen
        free = upright.copy()
        free[fighters] = False
        idle, rapt, gaze = _attention(fight.crowd.people, now, free, masked)
        stances = (self._firsts + self._restlessness * upright * clock).astype(np.intp) % STANCES
        offsets, glances = self._homes + self._shifts[stances], self._glances[stances]

        friends, toward = _company(fight.crowd.people["leader"], now.places, free)
        offsets[friends] = offsets[friends] * 0.6 + toward * LEAN
        talking = idle[friends] | (rapt[friends] & (glances[friends] > 0.7))
        gaze[friends[talking]], idle[friends] = np.angle(toward[talking]), False

        offsets += _stagger(now.places) * (upright & ~now.walking)
        offsets[fighters] = 0
        offsets += _elbowing(fight.layout, now.places, offsets, upright) * free
        _keep_off_walls(fight.layout, now.places, offsets)
        aside = gaze - now.facing + glances * np.where(idle, GLANCE, RAPT_GLANCE)
        return offsets, aside.astype(np.float32)


def _attention(
    people: Array, now: Everyone, free: Array, masked: Collection[int]
) -> tuple[Array, Array, Array]:
    """Who among the `free` stands idle, who is gazing at something, and which way each looks.

    Each of the `masked` does as the nearest townsperson does.
    """
    idle, rapt = people["mood"] == BUSY, people["absorbed"] | (people["mood"] == STARING)
    standing, gaze = free & ~now.walking, now.facing.copy()
    folk = np.flatnonzero(free & (people["kind"] != NAMED) & (people["mood"] < FIGHTING))
    for person in masked:
        model = folk[abs(now.places[folk] - now.places[person]).argmin()] if len(folk) else person
        idle[person], rapt[person] = True, rapt[model]
        if rapt[person] and standing[person]:
            gaze[person] = gaze[model]
    return idle & ~rapt & standing, rapt & standing, gaze


def _company(leaders: Array, places: Array, free: Array) -> tuple[Array, Array]:
    """The `free` who have a companion near, and for each a unit step toward the group."""
    followers = np.flatnonzero((leaders != np.arange(len(leaders))) & free)
    heads = leaders[followers]
    apart = places[followers] - places[heads]
    near = free[heads] & (abs(apart) < COMPANY)
    followers, heads, apart = followers[near], heads[near], apart[near]
    sizes, middles = np.bincount(heads, minlength=len(places)), np.zeros_like(places)
    np.add.at(middles, heads, apart / (sizes[heads] + 1).astype(np.float32))
    led = np.flatnonzero(sizes > 0)
    toward = np.concatenate([middles[heads] - apart, middles[led]])
    return np.concatenate([followers, led]), toward / np.maximum(abs(toward), 0.05)


def _stagger(places: Array) -> Array:
    """Offsets that put each of `places` out of line with the next, and so break up the rows."""
    x, y = places.real, places.imag
    return STAGGER * (0.5 * np.sin(1.3 * y - 0.5 * x) + 1j * np.sin(2.4 * x + 0.4 * y))


def _elbowing(layout: Layout, places: Array, offsets: Array, upright: Array) -> Array:
    """How far each gives way to those `upright` in the squares around, who would overlap him."""
    squares, drawn = squares_under(layout, places), places + offsets
    grid = _empty_grid(len(layout.ground))
    grid.put(squares[upright], drawn[upright], mode="clip")
    around = layout.squares_at(np.array(DX), np.array(DY))[:, None] + squares
    apart = drawn - grid.take(around, mode="wrap")
    grid.put(squares[upright], NOBODY, mode="clip")
    distance = np.maximum(abs(apart), 0.05)
    return (apart * (np.maximum(ELBOW_ROOM / distance - 1, 0) / 2)).sum(axis=0)


@lru_cache(maxsize=1)
def _empty_grid(squares: int) -> Array:
    """Who is drawn where, by square. It is left empty after use, as a map may be vast."""
    return np.full(squares, NOBODY, np.complex64)


def _keep_off_walls(layout: Layout, places: Array, offsets: Array) -> None:
    """Limit the `offsets` from `places` to the room that each has in his square."""
    moves = layout.ground["moves"][squares_under(layout, places).clip(0, len(layout.ground) - 1)]
    pairs = as_pairs(offsets)
    np.maximum(pairs, -_ROOM[:, :2].take(moves, 0), out=pairs)
    np.minimum(pairs, _ROOM[:, 2:].take(moves, 0), out=pairs)

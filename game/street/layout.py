"""A street as it stands at one moment: these doors open, this over it, day or night."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from game.street import paths, sight
from game.street.compass import step_cost, stride
from game.street.geometry import BySquare, Grid
from game.street.ground import bar_entry, copied, survey
from game.street.kernel import SQUARES, Array, with_arrays
from game.street.lamps import lit_squares
from game.street.street import Square, Street

NEAR = 240
"""Half-squares. Most walks are shorter, so on a big map most fields can stop here."""

FIELD_MEMORY = 48_000_000
UNLIMITED = 1_000_000

SHUNNED_TOLL = 10
"""How much longer a way seems, to those who steer by a field, for being over shunned ground."""


class Overlay(NamedTuple):
    """The squares that something lies over for a time."""

    smoke: frozenset[Square] = frozenset()
    darkness: frozenset[Square] = frozenset()  # by magic, which no eyes get the better of
    difficult: frozenset[Square] = frozenset()
    shunned: tuple[frozenset[Square], ...] = ()  # no step leads into any of these from outside it


BARE = Overlay()


class Layout(Grid):
    """Never changed once made, and so free to remember what it works out. See `lay_out`."""

    __slots__ = (
        "_bare", "_dim", "_fields", "_regions", "_steering", "_way_out", "_without_overlay",
        "beside", "concealing", "dark", "edges", "ground", "in_view", "moves", "night",
        "open_doors", "overlay", "queues", "shut_doors", "steps", "street", "terrain",
    )  # fmt: skip

    def __init__(
        self, street: Street, open_doors: frozenset[int], overlay: Overlay, night: bool
    ) -> None:
        super().__init__(street.width, street.height)
        self.street, self.open_doors, self.overlay, self.night = street, open_doors, overlay, night
        self.ground = ground = copied(survey(street, open_doors))
        self.in_view = with_arrays(sight.sees, ground)
        if night:
            ground["dark"] = True
            ground["dark"][list(lit_squares(street, open_doors))] = False
        self._bare = self._steering = ground if overlay == BARE else copied(ground)
        ground["smoke"][list(overlay.smoke)] = True
        ground["toll"][list(overlay.difficult)] = 2
        if overlay.shunned:
            self._steering = copied(ground)
            for squares in overlay.shunned:
                self._steering["toll"][list(squares)] = SHUNNED_TOLL
                bar_entry(street, ground, squares)
        concealing = ground["dark"] | ground["smoke"]
        concealing[list(overlay.darkness)] = True

        # Python indexes bytes several times quicker than an array.
        self.moves: bytes = ground["moves"].tobytes()
        self.terrain: bytes = street.terrain.tobytes()
        self.dark: bytes = ground["dark"].tobytes()
        self.concealing: bytes = concealing.tobytes()

        shut = [(at, door) for at, door in enumerate(street.doors) if at not in open_doors]
        self.shut_doors = {edge: at for at, door in shut for edge in door.edges}
        self.edges: bytes = (ground["walls"] | ground["fences"]).tobytes()
        self.beside = _neighbourhood(street.width)
        """Maps the difference between adjacent squares to its bit in `moves`."""
        self.steps = BySquare(self._steps_from)
        """For a square, those one step away and what each costs to enter."""
        self.queues = _queues(street)
        self._fields = {} if overlay.shunned else _fields(street)
        self._dim: frozenset[Square] | None = None
        self._without_overlay: Layout | None = None
        self._regions: Array = None
        self._way_out: Array = None

    def __reduce__(self) -> tuple[Any, ...]:
        return _layout, (self.street, self.open_doors, self.overlay, self.night)

    def with_doors(self, open_doors: frozenset[int]) -> "Layout":
        return _layout(self.street, open_doors, self.overlay, self.night)

    def under(self, overlay: Overlay) -> "Layout":
        """This layout with another `overlay`."""
        if overlay == self.overlay:
            return self
        return _layout(self.street, self.open_doors, overlay, self.night)

    @property
    def clear(self) -> "Layout":
        """This layout without its smoke, which stops sight and nothing else."""
        return self.under(BARE) if self.overlay.smoke else self

    @property
    def bare(self) -> "Layout":
        """This layout with nothing lying over it. What is worked out for that outlasts any zone."""
        if self._without_overlay is None:
            self._without_overlay = self.under(BARE)
        return self._without_overlay

    @property
    def dimly_lit(self) -> frozenset[Square]:
        """The squares that lights reach for those with low-light vision, which is twice as far."""
        if self._dim is None:
            self._dim = lit_squares(self.street, self.open_doors, 2)
        return self._dim

    def _steps_from(self, square: Square) -> Mapping[Square, int]:
        ways = (way for way in range(8) if self.moves[square] >> way & 1)
        beside = ((square + stride(way, self.width), way) for way in ways)
        return {there: step_cost(way, self.ground["toll"].item(there)) for there, way in beside}

    def sees(
        self, eye: Square, seen: Square, limit: int = UNLIMITED, dark: int = UNLIMITED
    ) -> bool:
        """Line of sight, up to `limit` feet, or `dark` feet to an unlit square."""
        return self.in_view(self.width, eye, seen, limit, dark)

    def sees_each(self, eye: Square, squares: Array, limit: int, dark: int = UNLIMITED) -> Array:
        """As `sees`, for each of an array of `squares`."""
        seen = np.empty(len(squares), bool)
        sight.sees_each(self.ground, self.width, eye, squares.astype(SQUARES), limit, dark, seen)
        return seen

    def doors_across(self, a: Square, b: Square) -> list[int]:
        """The shut doors that bar one step. A diagonal is barred by any at its corner."""
        dx, dy = self.offset(a, b)
        corners = [a, *self.shifted(a, [(dx, 0), (dx, dy), (0, dy)]), a] if dx and dy else [a, b]
        edges = [(min(pair), max(pair)) for pair in pairwise(corners)]
        return sorted({self.shut_doors[edge] for edge in edges if edge in self.shut_doors})

    def field(
        self, goals: Iterable[Square], limit: int = paths.FAR - 1, *, open_doors: bool = True
    ) -> Array:
        """The cost in half-squares of walking from each square to the nearest goal.

        It takes no account of the overlay, so it is the same for every layout of a street.
        """
        return self.spread(self._bare, list(goals), limit, open_doors)

    def spread(
        self,
        ground: Array,
        goals: Sequence[Square] | Array,
        limit: int = paths.FAR - 1,
        open_doors: bool = True,
        until: Square = paths.THROUGHOUT,
    ) -> Array:
        """As `field`, over some other `ground` of this size. See `paths.spread` for `until`."""
        squares = np.array(goals, SQUARES)
        field = np.empty(len(ground), np.uint16)
        paths.spread(ground, self.width, squares, limit, open_doors, field, self.queues, until)
        return field

    def toward(self, goals: tuple[Square, ...], start: Square | None = None) -> Array:
        """A remembered field, through doors, that covers all squares nearby and `start`."""
        if (field := self._fields.get((goals, NEAR))) is None:
            field = self._remembered(goals, NEAR)
        if start is not None and field.item(start) == paths.FAR and self.connected(start, goals[0]):
            return self.whole_field(goals)
        return field

    def whole_field(self, goals: tuple[Square, ...]) -> Array:
        """As `toward`, for every square however far off."""
        return self._remembered(goals, paths.FAR - 1)

    def _remembered(self, goals: tuple[Square, ...], limit: int) -> Array:
        fields = self._fields
        if (field := fields.get((goals, limit))) is None:
            if len(fields) * len(self.ground) * 2 > FIELD_MEMORY:
                del fields[next(iter(fields))]
            field = fields[goals, limit] = self.spread(self._steering, goals, limit)
        return field

    @property
    def way_out(self) -> Array:
        """The field to the nearest exit, for someone who opens no doors."""
        if self._way_out is None:
            self._way_out = self.spread(self._steering, self.street.exits, open_doors=False)
        return self._way_out

    @property
    def regions(self) -> Array:
        if self._regions is None:
            regions = np.empty(len(self.ground), np.int32)
            paths.number_regions(self._bare, self.width, regions, np.empty_like(regions))
            self._regions = regions
        return self._regions

    def connected(self, a: Square, b: Square) -> bool:
        regions = self.regions
        return bool(regions.item(a) == regions.item(b))


def _neighbourhood(width: int) -> dict[int, int]:
    strides = [stride(way, width) for way in range(8)]
    # On a map two squares wide, two directions can be the same difference.
    return {to: sum(1 << way for way in range(8) if strides[way] == to) for to in sorted(strides)}


@lru_cache(maxsize=4)
def _fields(street: Street) -> dict[tuple[tuple[Square, ...], int], Array]:
    """The store of `street`'s distance fields. Layouts that shun nothing share it."""
    return {}


@lru_cache(maxsize=4)
def _queues(street: Street) -> Array:
    """Room for a search to work in. A kernel holds the interpreter's lock, so one will do."""
    return np.empty((len(paths.QUEUES), len(street.terrain) + 1), np.uint32)


@lru_cache(maxsize=16)
def _layout(street: Street, open_doors: frozenset[int], overlay: Overlay, night: bool) -> Layout:
    return Layout(street, open_doors, overlay, night)


def lay_out(
    street: Street,
    open_doors: frozenset[int] | None = None,
    smoke: frozenset[Square] = frozenset(),
    *,
    night: bool = False,
) -> Layout:
    """Doors are as the map left them, unless `open_doors` says otherwise."""
    if open_doors is None:
        open_doors = frozenset(at for at, door in enumerate(street.doors) if door.starts_open)
    return _layout(street, open_doors, Overlay(smoke), night)

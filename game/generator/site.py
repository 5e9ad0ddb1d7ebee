"""A street while it is being laid out: its blueprint, and what each square is used for."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.generator.blueprint import Blueprint, Building, Marker, Style, Surface
from game.generator.boxes import Box, Side, Spot
from game.generator.luck import Luck
from game.generator.stock import Character, Nook, Stock
from game.street.street import MarkKind, Terrain


class MisfitError(Exception):
    """This try at a layout has no room for something that every street must have."""


class Use(Enum):
    VACANT = auto()  # houses will fill whatever is left so
    STREET = auto()
    INSIDE = auto()  # a room or a pen
    WATER = auto()
    BUILT = auto()


@dataclass(frozen=True)
class Space:
    """A named stretch of open ground: a square, a court or a lane."""

    name: str
    boxes: tuple[Box, ...]
    crowd: float  # the weight of its crowd zones


class Site:
    def __init__(self, blueprint: Blueprint, character: Character, stock: Stock, luck: Luck):
        self.blueprint, self.character, self.stock, self.luck = blueprint, character, stock, luck
        self.bounds = Box(0, 0, blueprint.width, blueprint.height)
        self.use = dict.fromkeys(self.bounds.spots(), Use.VACANT)
        self.squares: list[Space] = []  # the chief one first
        self.lanes: list[Space] = []
        self.landmarks: list[str] = []  # their names, the chief one first
        self.trades: list[str] = []  # of each stall so far
        self.rooms: list[tuple[str, Nook]] = []  # a name and a sort for each of the blueprint's
        self.kept: set[Spot] = set()  # to stay clear
        self.taken: set[Spot] = set()  # under a piece
        self.obstacles: dict[Spot, Terrain] = {}
        self.parted: dict[tuple[Spot, Spot], bool] = {}  # true for a wall, false for a fence
        self._names: set[str] = set()

    def spots(self, box: Box, use: Use) -> list[Spot]:
        return [spot for spot in box.spots() if self.use.get(spot) is use]

    def is_all(self, box: Box, *uses: Use | None) -> bool:
        return all(self.use.get(spot) in uses for spot in box.spots())

    def is_wet(self, spot: Spot) -> bool:
        """Whether there is water at `spot`, if only under a bridge."""
        return self.blueprint.ground[spot[1]][spot[0]] is Surface.WATER

    def pave(self, spots: Iterable[Spot], surface: Surface) -> None:
        for column, row in spots:
            if self.use.get((column, row)) not in (None, Use.WATER):
                self.blueprint.ground[row][column] = surface

    def assign(self, box: Box, use: Use) -> None:
        self.use.update(dict.fromkeys(box.within(self.bounds).spots(), use))

    def clear(self, box: Box, surface: Surface | None = None) -> None:
        """Make street of what is vacant in `box`."""
        self.use.update(dict.fromkeys(self.spots(box, Use.VACANT), Use.STREET))
        if surface:
            self.pave(box.spots(), surface)

    def keep(self, box: Box) -> None:
        self.kept.update(box.spots())

    def build(self, box: Box, style: Style, front: Side = Side.SOUTH) -> None:
        box = box.within(self.bounds)
        if not box.area or not self.is_all(box, Use.VACANT, Use.STREET):
            raise MisfitError(f"a {style}")
        self.assign(box, Use.BUILT)
        self.blueprint.buildings.append(Building(box, style, front, climbable=False))

    def part(self, rim: Box, side: Side, *, wall: bool, gaps: Iterable[Spot] = ()) -> None:
        """Note a thin wall or a fence on that `side` of the squares of `rim`."""
        for spot in rim.spots():
            if spot not in gaps and side.of(spot) in self.use:
                self.parted[spot, side.of(spot)] = self.parted[side.of(spot), spot] = wall

    def can_walk(self, spot: Spot) -> bool:
        on_foot = self.use.get(spot) in (Use.STREET, Use.INSIDE)
        return on_foot and self.obstacles.get(spot, Terrain.OPEN) < Terrain.ROOF

    def is_free(self, spot: Spot) -> bool:
        """Whether something may be put on `spot`."""
        return self.can_walk(spot) and spot not in self.kept and spot not in self.taken

    def reach(self, start: Spot, allowed: Callable[[Spot], bool]) -> set[Spot]:
        """The `allowed` squares that can be walked to from `start`, with no diagonal step."""
        found, edge = {start}, [start]
        while edge:
            column, row = spot = edge.pop()
            for to in (column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1):
                if to not in found and allowed(to) and (spot, to) not in self.parted:
                    found.add(to)
                    edge.append(to)
        return found

    def frontage(self, box: Box) -> Iterator[tuple[Spot, Side]]:
        """Each square of street in `box` that has a building or a room beside it, and where."""
        for spot in self.spots(box, Use.STREET):
            for side in Side:
                beside = side.of(spot)
                if self.use.get(beside) is Use.BUILT or self.parted.get((spot, beside)):
                    yield spot, side

    def name(self, *choices: str) -> str:
        """One of `choices` that is not yet used, with a number if they all are."""
        unused = [name for name in choices if name.casefold() not in self._names]
        name = stem = self.luck.pick(unused or choices)
        number = 1
        while name.casefold() in self._names:
            number += 1
            name = f"{stem} {number}"
        self._names.add(name.casefold())
        return name

    def name_for(self, sort: str) -> str:
        """A new name from the list for that `sort` of place. A star in it is a trade or a sign."""
        names = self.stock.names
        forms = [self.luck.pick(names[sort])] if "*" in names[sort][0] else names[sort]
        return self.name(*(form.replace("*", word) for form in forms for word in names["*"]))

    def mark(
        self,
        kind: MarkKind,
        box: Box,
        name: str = "",
        wall: Side | None = None,
        **more: float | str,
    ) -> None:
        marker = Marker(kind, box.within(self.bounds), name, tuple(more.items()), wall)
        self.blueprint.markers.append(marker)

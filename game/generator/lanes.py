"""Squares, and the crooked lanes that join them."""

from collections import deque
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.generator.blueprint import Surface
from game.generator.boxes import Box, Side, Spot
from game.generator.site import Site, Space, Use

HOUSE_DEPTH = 3
LONGEST_LANE = 26
DISTRICT = 38
"""Squares between the little markets of a large map."""

BUSY, QUIET, EMPTY = 0.5, 0.2, 0.08
"""Weights of crowd zones, where the chief square's is 1."""


class End(Enum):
    STREET = auto()
    EDGE = auto()
    BLIND = auto()


class Trail(NamedTuple):
    """Where a lane might go."""

    boxes: list[Box]
    end: End
    length: int


class Outlet(NamedTuple):
    """A side of a square from which a street should lead."""

    square: Box
    side: Side
    width: int
    crowd: float = BUSY


def open_square(
    site: Site,
    box: Box,
    name: str,
    crowd: float = 1.0,
    bays: int = 0,
    sides: Sequence[Side] = tuple(Side),
) -> Space:
    """Clear a square, with some `bays` let into the houses on these `sides` of it."""
    luck, boxes = site.luck, [box.within(site.bounds)]
    for _ in range(bays):
        side = luck.pick(sides)
        spot = luck.pick(box.beside(side).spots())
        bay = Box(*spot).grown(luck.between(2, 5)).within(box.beside(side, luck.between(2, 4)))
        behind = bay.grown(HOUSE_DEPTH).within(box.grown(8).rim(side, 8))
        if site.is_all(behind, Use.VACANT):
            boxes.append(bay)
    for part in boxes:
        site.clear(part)
    site.squares.append(Space(name, tuple(boxes), crowd))
    return site.squares[-1]


def open_lane(
    site: Site, boxes: Sequence[Box], name: str, crowd: float, surface: Surface | None = None
) -> Space:
    for box in boxes:
        # The ground under the houses shows wherever one is set back.
        site.pave(site.spots(box.grown(1), Use.VACANT), surface or site.character.paving)
    for box in boxes:
        site.clear(box)
    inside = (box.within(site.bounds) for box in boxes)
    site.lanes.append(Space(name, tuple(box for box in inside if box.area), crowd))
    return site.lanes[-1]


def joining(*boxes: Box) -> list[Box]:
    """The legs of a lane that passes through `boxes`, each of which is in line with the last."""
    return [one.joined(other) for one, other in pairwise(boxes)]


def trail(site: Site, start: Box, way: Side, longest: int = 1000) -> Trail:
    """A lane as wide as `start`, which goes that `way` by jogs until it meets something.

    Rather than run beside a street with no room for houses between, it turns and joins that.
    """
    luck, turns, head = site.luck, [start], start
    straight, end, length = luck.between(3, 6), End.BLIND, 0
    clear_of_start = start.width + (HOUSE_DEPTH + 2 if site.spots(start, Use.STREET) else -1)
    for length in range(longest):
        ahead = [site.use.get(spot) for spot in head.beside(way).spots()]
        if any(use not in (Use.VACANT, Use.STREET) for use in ahead):
            end = End.EDGE if None in ahead else End.BLIND
            break
        under_way = length >= clear_of_start or site.is_all(head.rim(way), Use.VACANT)
        if under_way and ahead.count(Use.STREET) >= 2:
            end = End.STREET
            break
        head, straight = head.moved(way), straight - 1
        if length >= clear_of_start and (link := _link_aside(site, head, way)):
            return Trail([*joining(*turns, head), link], End.STREET, length)
        if straight <= 0:
            shifted = head.moved(luck.pick(way.flanks), luck.between(1, 2))
            if site.is_all(shifted.joined(head).grown(HOUSE_DEPTH), Use.VACANT):
                turns += [head, head := shifted]
                straight = luck.between(4, 8)
    return Trail(joining(*turns, head), end, length)


def _link_aside(site: Site, head: Box, way: Side) -> Box | None:
    """The ground between the `head` of a lane and a street that lies close beside it."""
    for gap in range(1, HOUSE_DEPTH + 1):
        for side in way.flanks:
            link = head.beside(side, gap)
            if site.is_all(link.rim(side), Use.STREET) and site.is_all(
                link, Use.STREET, Use.VACANT
            ):
                return link
    return None


def lead_out(site: Site, outlet: Outlet) -> None:
    """Open a street from somewhere along an `outlet`, if one can go anywhere."""
    square, side, width, crowd = outlet
    for spot in site.luck.shuffled(square.rim(side).spots()):
        mouth = Box(*spot, width, width).within(square.rim(side))
        first = mouth.beside(side, HOUSE_DEPTH)
        banks = [first.beside(flank, HOUSE_DEPTH) for flank in side.flanks]
        if mouth.area < width or any(site.spots(bank, Use.STREET) for bank in banks):
            continue
        if site.is_all(mouth.beside(side), Use.VACANT):
            found = trail(site, mouth.rim(side, width), side)
            if found.end is not End.BLIND:
                sort, surface = ("street", None) if width > 3 else ("lane", _lane_surface(site))
                open_lane(site, found.boxes, site.name_for(sort), crowd, surface)
                return


def _lane_surface(site: Site) -> Surface:
    return site.luck.pick(site.character.lanes)


def add_districts(site: Site) -> None:
    """Give each far part of a large map a square of its own, with streets from it."""
    luck, (_, _, width, height) = site.luck, site.bounds
    across, down = max(1, round(width / DISTRICT)), max(1, round(height / DISTRICT))
    squares = []
    for column, row in Box(0, 0, across, down).spots():
        for _ in range(6):
            wide, deep = luck.between(11, 18), luck.between(10, 15)
            left = luck.between(width * column // across, width * (column + 1) // across - wide)
            top = luck.between(height * row // down, height * (row + 1) // down - deep)
            if site.is_all((box := Box(left, top, wide, deep)).grown(4), Use.VACANT):
                squares.append(open_square(site, box, site.name_for("square"), QUIET, bays=3))
                break
    for square in squares:
        for side in luck.shuffled(Side)[:3]:
            lead_out(site, Outlet(square.boxes[0], side, luck.between(3, 4), EMPTY))


def add_lanes(site: Site) -> None:
    """Drive lanes through every block that is too deep for its houses to have a door."""
    block, depths = site.character.block, dict[Spot, int]()
    deep = _sound(site, depths, site.spots(site.bounds, Use.STREET))
    while deep:
        spot = deep.pop(site.luck.between(0, len(deep) - 1))
        if depths[spot] == block and (boxes := _lane_through(site, spot)):
            deep += _sound(site, depths, (spot for box in boxes for spot in box.spots()))


def _sound(site: Site, depths: dict[Spot, int], street: Iterable[Spot]) -> list[Spot]:
    """Bring `depths` up to date with some new `street`. Return the squares now a block deep."""
    edge, deep = deque(street), list[Spot]()
    depths.update(dict.fromkeys(edge, 0))
    while edge:
        spot = edge.popleft()
        depth = depths[spot] + 1
        for side in Side:
            to = side.of(spot)
            if site.use.get(to) is Use.VACANT and depths.get(to, depth + 1) > depth:
                depths[to] = depth
                (deep if depth == site.character.block else edge).append(to)
    return deep


def _lane_through(site: Site, spot: Spot) -> list[Box]:
    """Open a lane through `spot`, from one street to another, or off the map, or to a court."""
    luck, width = site.luck, site.luck.pick(site.character.lane_widths)
    start = Box(spot[0] - width // 2, spot[1] - width // 2, width, width)
    if not site.is_all(start.grown(site.character.house_sides[0]), Use.VACANT):
        return []
    trails = {side: trail(site, start, side, LONGEST_LANE) for side in Side}
    way = min(Side, key=lambda side: (trails[side].end.value, trails[side].length))
    # The longest way on leaves the largest blocks. A short one would only cut off a corner.
    first = trails.pop(way)
    second = max(trails.values(), key=lambda one: (-one.end.value, one.length))
    if first.end is not End.STREET:
        return []
    court = Box(spot[0] - 3, spot[1] - 3, luck.between(6, 8), luck.between(5, 7))
    has_court = site.is_all(court.grown(HOUSE_DEPTH), Use.VACANT) and luck.chance(0.45)
    through = second.end is not End.BLIND or not has_court
    boxes = first.boxes + second.boxes * through
    open_lane(site, boxes, site.name_for("lane"), EMPTY, surface := _lane_surface(site))
    if has_court:
        site.pave(court.grown(1).spots(), surface)
        boxes += open_square(site, court, site.name_for("court"), QUIET).boxes
    return boxes

"""A square that is entered through a neck between two buildings, or by an alley round them."""

from game.generator import lanes
from game.generator.blueprint import Span, Style
from game.generator.boxes import Box, Side
from game.generator.frames import Frame
from game.generator.problem import Problem
from game.generator.site import Site


def place_square(site: Site, frame: Frame, width: int, height: int, behind: int = 3) -> Box:
    """Where a square of this size lies in `frame`, with room `behind` it and for its approach."""
    spare, luck = frame.height - height, site.luck
    top = max(behind, min(spare - 9, luck.between(spare * 3 // 10, spare * 4 // 10)))
    spare = frame.width - width
    return Box(luck.between(spare * 3 // 10, spare * 7 // 10), top, width, height)


def open_behind_neck(site: Site, frame: Frame, square: Box, name: str, bays: int) -> None:
    """Clear `square`, with no bay on the south, where one would eat into the neck's houses."""
    sides = [frame.side(side) for side in (Side.NORTH, Side.EAST, Side.WEST)]
    lanes.open_square(site, frame.box(square), name, bays=bays, sides=sides)


def add_approach(site: Site, frame: Frame, square: Box, neck: Box, flanks: Style) -> Problem:
    """Open `neck`, on the south of `square` in `frame`, with a forecourt and a street beyond."""
    luck, north, south = site.luck, frame.side(Side.NORTH), frame.side(Side.SOUTH)
    wide = neck.height if flanks is Style.TOWER else luck.between(4, 5)
    for side in Side.WEST, Side.EAST:
        site.build(frame.box(neck.beside(side, wide)), flanks, luck.pick((north, south)))
    if flanks is Style.TOWER:
        site.blueprint.gates.append(Span(frame.box(neck), south))
    site.clear(frame.box(neck))
    site.keep(frame.box(Box(neck.left, neck.top - 4, neck.width, neck.height + 8)))
    deep = luck.part(frame.height - neck.bottom, (0.4, 0.55), (4, 7))
    left, right = neck.left - luck.between(1, 4), neck.right + luck.between(1, 4)
    court = Box.between(left, neck.bottom, right, neck.bottom + deep)
    lanes.open_square(site, frame.box(court), site.name_for("court"), lanes.BUSY)
    alley = _add_alley(site, frame, square, court, neck.grown(wide))
    _add_street(site, frame, Box(neck.left, court.bottom - 1, neck.width + 1, 1))
    return Problem(
        party=frame.spot(neck.middle[0], neck.bottom + 2),
        rivals=frame.spot(neck.middle[0], neck.top - 4),
        choke=frame.box(neck),
        through=north,
        choke_name=site.name_for("arch" if flanks is Style.TOWER else "neck"),
        back_way=alley,
        back_way_name=site.lanes[-2].name,
    )


def _add_alley(site: Site, frame: Frame, square: Box, court: Box, flanks: Box) -> Box:
    """Open an alley from `court` round the `flanks` of the neck. Return a stretch of it."""
    luck, width = site.luck, site.luck.pick((2, 2, 3))
    column = _alley_column(site, frame, square, flanks, width)
    row = luck.between(court.top, court.bottom - width)
    entry = square.bottom - width - luck.between(0, 2)
    turns = (court.middle[0], row), (column, row), (column, entry), (square.middle[0], entry)
    legs = lanes.joining(*(frame.box(Box(*turn, width, width)) for turn in turns))
    surface = luck.pick(site.character.lanes)
    lanes.open_lane(site, legs, site.name_for("alley"), lanes.QUIET, surface)
    stretch = frame.box(Box.between(column, square.bottom, column + width, court.top))
    site.keep(stretch.grown(1))
    return stretch


def _alley_column(site: Site, frame: Frame, square: Box, flanks: Box, width: int) -> int:
    """Where the alley runs: on the roomier side, with houses between it and the `flanks`."""
    house, is_east = lanes.HOUSE_DEPTH, frame.width - flanks.right > flanks.left
    room = (frame.width - flanks.right if is_east else flanks.left) - width
    inside = (square.right - flanks.right if is_east else flanks.left - square.left) - width
    # One that only just missed the square would leave no room for a house between the two.
    gaps = [
        gap
        for gap in range(house, min(room - 2, 11))
        if gap <= inside or gap >= inside + width + house
    ]
    gap = site.luck.pick(gaps[:4] or [house * (room > house)])
    return flanks.right + gap if is_east else flanks.left - width - gap


def _add_street(site: Site, frame: Frame, mouth: Box) -> None:
    south = frame.side(Side.SOUTH)
    found = lanes.trail(site, frame.box(mouth.rim(Side.SOUTH, mouth.width)), south)
    lanes.open_lane(site, found.boxes, site.name_for("street"), lanes.QUIET)

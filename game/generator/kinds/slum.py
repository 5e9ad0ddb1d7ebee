"""A slum: small courts in a tangle of alleys, often with a ditch along one side."""

from collections.abc import Callable

from game.generator import lanes, props, waterside
from game.generator.blueprint import Style, Surface
from game.generator.boxes import Box, Side
from game.generator.frames import Frame, any_frame
from game.generator.kinds.approach import add_approach, place_square
from game.generator.problem import Problem
from game.generator.site import Site, Use

SQUARES_A_PATCH = 110


def lay_out(site: Site) -> tuple[Problem, Callable[[], None]]:
    luck, frame = site.luck, any_frame(site.bounds, site.luck)
    width = luck.part(frame.width, (0.26, 0.34), (12, 17))
    court = place_square(site, frame, width, luck.part(frame.height, (0.2, 0.27), (9, 13)))
    lanes.open_square(site, frame.box(court), site.name_for("rents"), bays=3)
    neck = Box(luck.between(court.left + 2, court.right - 4), court.bottom, 2, luck.between(4, 5))
    if court.top > 9 and luck.chance(0.6):
        _add_ditch(site, frame)
    problem = add_approach(site, frame, court, neck, Style.HOVEL)
    for side in Side.NORTH, Side.EAST, Side.WEST:
        lanes.lead_out(site, frame.box(court), frame.side(side), luck.between(2, 3))
    return problem, lambda: _wear_out(site)


def _add_ditch(site: Site, frame: Frame) -> None:
    """Run a ditch along the north edge, with a plank bridge over it and a path beside it."""
    luck, north = site.luck, frame.side(Side.NORTH)
    waterside.flood(site, frame.box(Box(0, 2, frame.width, 3)))
    column = luck.between(6, frame.width - 9)
    deck = Box(column, 1, 2, 5)
    bank, path = Box(0, 0, frame.width, 2), Box(column - 5, 5, luck.between(11, 16), 3)
    lanes.open_lane(site, [frame.box(bank)], site.name("the towpath"), lanes.EMPTY, Surface.GRASS)
    waterside.add_bridge(site, frame.box(deck), north, stone=False)
    site.keep(frame.box(deck.grown(1)))
    lanes.open_square(site, frame.box(path), site.name("the ditch side"), lanes.QUIET)
    lanes.lead_out(site, frame.box(path), north.opposite, 2, lanes.QUIET)


def _wear_out(site: Site) -> None:
    """Leave patches of the old cobbles in the dirt, and boats in the ditch."""
    luck, street = site.luck, site.spots(site.bounds, Use.STREET)
    for _ in range(site.bounds.area // SQUARES_A_PATCH):
        patch = Box(*luck.pick(street), luck.between(1, 4), luck.between(1, 4))
        props.spread(site, patch.grown(2), Surface.COBBLES)
    waterside.moor(site, site.bounds, ["skiff", "red boat"])

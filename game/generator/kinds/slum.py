"""A slum: small courts in a tangle of alleys, often with a ditch along one side."""

from game.generator import lanes, props, waterside
from game.generator.blueprint import Style, Surface
from game.generator.boxes import Box, Side
from game.generator.frames import Frame, any_frame
from game.generator.kinds.approach import add_approach, open_behind_neck, place_square
from game.generator.kinds.heart import Heart
from game.generator.lanes import Outlet
from game.generator.site import Site, Use

SQUARES_A_PATCH = 70


def lay_out(site: Site) -> Heart:
    luck, frame = site.luck, any_frame(site.bounds, site.luck)
    width = luck.part(frame.width, (0.26, 0.34), (12, 17))
    court = place_square(site, frame, width, luck.part(frame.height, (0.2, 0.27), (9, 13)))
    open_behind_neck(site, frame, court, site.name_for("rents"), bays=1)
    neck = Box(luck.between(court.left + 2, court.right - 4), court.bottom, 2, luck.between(4, 5))
    sides = Side.NORTH, Side.EAST, Side.WEST
    outlets = [Outlet(frame.box(court), frame.side(side), luck.between(2, 3)) for side in sides]
    if court.top > 11 and luck.chance(0.6):
        outlets.insert(0, _add_ditch(site, frame))
    problem = add_approach(site, frame, court, neck, Style.HOVEL)
    return Heart(problem, outlets, lambda: _wear_out(site))


def _add_ditch(site: Site, frame: Frame) -> Outlet:
    """Run a ditch along the north edge, with a plank bridge over it and a path beside it."""
    luck, north = site.luck, frame.side(Side.NORTH)
    waterside.flood(site, frame.box(Box(0, 2, frame.width, 3)))
    column = luck.between(6, frame.width - 9)
    deck = Box(column, 1, 2, 5)
    bank, path = Box(0, 0, frame.width, 2), Box(column - 5, 5, luck.between(11, 16), 3)
    lanes.open_lane(site, [frame.box(bank)], site.name("the towpath"), lanes.EMPTY)
    waterside.add_bridge(site, frame.box(deck), north, stone=False)
    site.keep(frame.box(deck.grown(1)))
    lanes.open_square(site, frame.box(path), site.name("the ditch side"), lanes.QUIET)
    return Outlet(frame.box(path), north.opposite, 2, lanes.QUIET)


def _wear_out(site: Site) -> None:
    """Leave patches of the old cobbles in the dirt, and boats in the ditch."""
    luck, street = site.luck, site.spots(site.bounds, Use.STREET)
    for _ in range(site.bounds.area // SQUARES_A_PATCH):
        patch = Box(*luck.pick(street), luck.between(1, 4), luck.between(1, 4))
        props.spread(site, patch.grown(2), Surface.COBBLES)
    waterside.moor(site, ["skiff", "red boat"])

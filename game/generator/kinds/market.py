"""A market square, whose chief way in is a narrow one."""

from game.generator.blueprint import Style
from game.generator.boxes import Box, Side
from game.generator.frames import Frame, any_frame
from game.generator.kinds.approach import add_approach, open_behind_neck, place_square
from game.generator.kinds.heart import Heart
from game.generator.lanes import Outlet
from game.generator.site import Site


def lay_out(site: Site) -> Heart:
    luck, frame = site.luck, any_frame(site.bounds, site.luck)
    width = luck.part(frame.width, (0.55, 0.72), (14, 38))
    square = place_square(site, frame, width, luck.part(frame.height, (0.42, 0.52), (11, 30)))
    _narrow_a_corner(site, frame, square)
    open_behind_neck(site, frame, square, site.name_for("market"), bays=5)
    left = luck.between(square.left + 4, square.left + width // 3)
    neck = Box(left, square.bottom, 3, luck.part(frame.height, (0.11, 0.14), (3, 7)))
    upper = frame.box(square.rim(Side.NORTH, square.height - 4))
    sides = [Side.NORTH, *(side for side in (Side.EAST, Side.WEST) if luck.chance(0.8))]
    outlets = [Outlet(upper, frame.side(side), luck.between(3, 4)) for side in sides]
    return Heart(add_approach(site, frame, square, neck, Style.HOUSE), outlets)


def _narrow_a_corner(site: Site, frame: Frame, square: Box) -> None:
    """Let a house or two stand out into a large square, so that it is no plain oblong."""
    for side in Side.WEST, Side.EAST:
        if square.area > 400 and site.luck.chance(0.65):
            corner = square.rim(side, site.luck.between(4, 7))
            corner = corner.rim(Side.NORTH, site.luck.between(4, 6))
            site.build(frame.box(corner), Style.HOUSE, frame.side(Side.SOUTH))

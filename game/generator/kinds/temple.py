"""A temple's square, entered by an arch, with a paved way up to its steps."""

from game.generator import lanes, nooks, props, squares
from game.generator.blueprint import Steps, Style, Surface
from game.generator.boxes import Box, Side
from game.generator.frames import Frame, any_frame
from game.generator.kinds.approach import add_approach, open_behind_neck, place_square
from game.generator.kinds.heart import Heart
from game.generator.lanes import Outlet
from game.generator.site import Site
from game.street.street import MarkKind


def lay_out(site: Site) -> Heart:
    luck, frame = site.luck, any_frame(site.bounds, site.luck)
    deep = luck.part(frame.height, (0.18, 0.24), (4, 13))
    width = luck.part(frame.width, (0.52, 0.64), (16, 38))
    height = luck.part(frame.height, (0.44, 0.52), (12, 30))
    square = place_square(site, frame, width, height, behind=max(4, deep - 2))
    axis = square.middle[0] + luck.between(-width // 8, width // 8)
    half = luck.part(width, (0.22, 0.28), (4, 9))
    temple = Box(axis - half, square.top - deep + 2 * (height > 16), 2 * half, deep)
    if temple.top < lanes.HOUSE_DEPTH:
        temple = Box.between(temple.left, 0, temple.right, temple.bottom)
    site.build(frame.box(temple), Style.TEMPLE, frame.side(Side.SOUTH))
    open_behind_neck(site, frame, square, site.name_for("close"), bays=4)
    neck = Box(axis - 2, square.bottom, 4, 3 if frame.height < 40 else 4)
    porch = temple.beside(Side.SOUTH, 2 if height > 16 else 1)
    steps = porch.beside(Side.SOUTH, 2 if height > 16 else 1)
    _pave(site, frame, porch, steps, neck)
    outlets = [Outlet(frame.box(square), frame.side(side), 3) for side in Side.NORTH.flanks]
    problem = add_approach(site, frame, square, neck, Style.TOWER)
    return Heart(problem, outlets, lambda: _adorn(site, frame, square, steps))


def _pave(site: Site, frame: Frame, porch: Box, steps: Box, neck: Box) -> None:
    """Lay the porch with its columns, the steps, and the way to them from the arch."""
    way = Box.between(neck.left, steps.bottom, neck.right, neck.bottom)
    site.pave(frame.box(way).spots() + frame.box(porch.joined(steps)).spots(), Surface.FLAGSTONES)
    site.blueprint.steps.append(Steps(frame.box(steps), frame.side(Side.NORTH)))
    for offset in range(0, porch.width // 2 - 1, 2):
        for column in porch.left + offset, porch.right - 1 - offset:
            props.put(site, "column", frame.spot(column, porch.bottom - 1))
    site.keep(frame.box(porch.joined(steps)))
    site.mark(MarkKind.PLACE, frame.box(steps), name := site.name_for("temple"))
    site.mark(MarkKind.SPECTACLE, frame.box(steps), site.name("the temple steps"))
    site.landmarks.append(name)


def _adorn(site: Site, frame: Frame, square: Box, steps: Box) -> None:
    """Set statues by the steps, a monument before them, and trees or lamps along the way."""
    luck, axis = site.luck, steps.middle[0]
    plinths = [frame.box(steps.beside(side, 2).rim(Side.SOUTH, 2)) for side in Side.NORTH.flanks]
    if all(props.fits(site, "statue", (plinth.left, plinth.top)) for plinth in plinths):
        for plinth in plinths:
            props.put(site, "statue", (plinth.left, plinth.top))
    for side in Side.WEST, Side.EAST:
        props.put(site, "brazier", frame.box(steps.beside(Side.SOUTH).rim(side)).middle)
    court = Box.between(axis - 6, steps.bottom + 2, axis + 6, square.bottom - 4)
    if court.height >= 9:
        middle = Box(axis - 5, court.middle[1] - 5, 10, 10).within(square)
        site.pave(frame.box(middle).spots(), luck.pick((Surface.BRICKS, Surface.FLAGSTONES)))
        squares.add_landmark(site, frame.box(middle.grown(5)), frame.box(middle).middle)
        site.keep(frame.box(middle))
    site.keep(frame.box(Box.between(axis - 2, steps.bottom, axis + 2, square.bottom)))
    tree = luck.pick(("tree", "may tree", "golden tree"))
    for row in range(steps.bottom + 3, square.bottom - 2, 5):
        for column in axis - 9, axis + 8:
            if box := props.put_centred(site, tree, frame.spot(column, row), margin=1):
                props.spread(site, box.grown(1), Surface.GRASS)
    nooks.add_nook(site, frame.box(square.grown(3)), "garden")

"""A gate in the town wall: a square within, fields without, and a postern further along."""

from game.generator import lanes, nooks, props, stalls, waterside
from game.generator.blueprint import Span, Style, Surface
from game.generator.boxes import Box, Side
from game.generator.frames import Frame, any_frame
from game.generator.kinds.heart import Heart
from game.generator.lanes import Outlet
from game.generator.problem import Problem
from game.generator.site import Site, Use

WALL = 2
TOWERS_APART = 15
SQUARES_A_PLOT = 95


def lay_out(site: Site) -> Heart:
    luck, frame = site.luck, any_frame(site.bounds, site.luck)
    north, tower = frame.side(Side.NORTH), 3 if min(frame.width, frame.height) < 36 else 5
    wall = Box(0, frame.height - luck.part(frame.height, (0.33, 0.42), (9, 70)), frame.width, WALL)
    column = luck.between(frame.width * 3 // 10, frame.width * 9 // 20)
    gate = Box(column, wall.top - tower // 2, luck.between(3, 4), max(4, tower))
    further = luck.part(frame.width, (0.1, 0.2), (3, 12))
    postern = Box(min(gate.right + tower + further, frame.width - 4), wall.top, 2, WALL)
    _raise_wall(site, frame, wall, gate, postern, tower)
    square = _open_square(site, frame, wall, gate, postern)
    fields = _open_fields(site, frame, wall, gate, postern)
    outlets = [Outlet(frame.box(square), side, 3) for side in north.flanks]
    problem = Problem(
        party=frame.spot(gate.middle[0], gate.top - 3),
        rivals=frame.spot(gate.middle[0], gate.bottom + 3),
        choke=frame.box(gate),
        through=north,
        choke_name=site.name_for("gate"),
        back_way=frame.box(postern),
        back_way_name=site.name("the postern"),
    )
    return Heart(problem, outlets, lambda: _fill_fields(site, frame, fields, gate))


def _raise_wall(site: Site, frame: Frame, wall: Box, gate: Box, postern: Box, tower: int) -> None:
    """Build the gate's towers, and the wall from them to each edge of the map."""
    north = frame.side(Side.NORTH)
    towers = [gate.beside(Side.WEST, tower), gate.beside(Side.EAST, tower)]
    for start, step in (towers[0].left - 4, -1), (postern.right, 1):
        column = start + step * site.luck.between(5, TOWERS_APART)
        while 0 <= column <= frame.width - 4:
            towers.append(Box(column, wall.top - 1, 4, 4))
            column += step * site.luck.between(TOWERS_APART, TOWERS_APART + 6)
    for box in towers:
        site.build(frame.box(box), Style.TOWER, north)
    left = 0
    for box in sorted([*towers, gate, postern, wall.beside(Side.EAST)]):
        if box.left > left:
            stretch = Box.between(left, wall.top, box.left, wall.bottom)
            site.build(frame.box(stretch), Style.BATTLEMENTS, north)
        left = box.right
    for passage in gate, postern:
        site.blueprint.gates.append(Span(frame.box(passage), north.opposite))
        site.clear(frame.box(passage), Surface.FLAGSTONES)
        site.keep(frame.box(passage.beside(Side.NORTH, 2).joined(passage.beside(Side.SOUTH, 2))))


def _open_square(site: Site, frame: Frame, wall: Box, gate: Box, postern: Box) -> Box:
    """Clear the square inside the gate, the high street, and a lane to the postern."""
    luck, deep = site.luck, site.luck.part(wall.top, (0.5, 0.62), (9, 22))
    left = max(2, gate.left - luck.part(frame.width, (0.18, 0.28), (5, 16)))
    right = gate.right + luck.part(frame.width, (0.16, 0.26), (5, 16))
    square = Box.between(left, wall.top - deep, right, wall.top)
    lanes.open_square(site, frame.box(square), site.name_for("square"), bays=4)
    road = Box.between(gate.left, square.top, gate.right, gate.top)
    site.pave(frame.box(road).spots(), Surface.FLAGSTONES)
    site.keep(frame.box(road))
    onward = lanes.trail(site, frame.box(road.rim(Side.NORTH, road.width)), frame.side(Side.NORTH))
    lanes.open_lane(site, onward.boxes, site.name_for("street"), lanes.BUSY)
    site.pave((at for box in onward.boxes for at in box.spots()), Surface.FLAGSTONES)
    under = Box.between(gate.right, wall.top - 3, postern.right + 1, wall.top)
    lanes.open_lane(site, [frame.box(under)], site.name("Wall Lane"), lanes.QUIET, Surface.DIRT)
    return square


def _open_fields(site: Site, frame: Frame, wall: Box, gate: Box, postern: Box) -> Box:
    """Clear the ground outside the wall, with its road, and sometimes dig a moat."""
    luck, south, outside = site.luck, frame.side(Side.SOUTH), frame.height - wall.bottom
    fields = wall.beside(Side.SOUTH, outside if outside < 26 else 16)
    road = Box.between(gate.left, gate.bottom, gate.right, fields.bottom)
    site.pave(site.spots(frame.box(fields), Use.VACANT), Surface.GRASS)
    site.clear(frame.box(fields))
    row = min(gate.bottom + luck.between(6, 8), fields.bottom - 2)
    path = lanes.joining(postern, Box(postern.left, row, 2, 2), Box(gate.left, row, 2, 2))
    for box in road.grown(1).within(fields), *path:
        site.pave(frame.box(box.within(fields)).spots(), Surface.DIRT)
    for box in road, *path:
        site.keep(frame.box(box))
    site.pave(frame.box(road).spots(), Surface.COBBLES)
    onward = lanes.trail(site, frame.box(road.rim(Side.SOUTH, road.width)), south).boxes
    lanes.open_lane(site, [frame.box(road), *onward], site.name_for("road"), lanes.BUSY)
    if fields.height >= 15 and luck.chance(0.5):
        moat = Box(0, gate.bottom + 2, frame.width, 3)
        waterside.flood(site, frame.box(moat))
        for passage in gate, postern:
            deck = Box(passage.left, moat.top - 1, passage.width, moat.height + 2)
            waterside.add_bridge(site, frame.box(deck), south, stone=False)
        fields = Box.between(0, moat.bottom, frame.width, fields.bottom)
    _build_cottages(site, frame, fields)
    return fields


def _build_cottages(site: Site, frame: Frame, fields: Box) -> None:
    luck = site.luck
    for _ in range(fields.area // 60):
        size = luck.between(4, 6), luck.between(3, 5)
        plot = Box(luck.between(0, fields.right - size[0]), fields.bottom - size[1], *size)
        plot = frame.box(plot.moved(Side.NORTH, luck.pick((0, 0, 2, 3))))
        around = plot.grown(2).within(site.bounds)
        if fields.height > 8 and all(map(site.is_free, around.spots())):
            site.build(plot, Style.HOVEL, frame.side(Side.NORTH))
            props.spread(site, around, Surface.DIRT)


def _fill_fields(site: Site, frame: Frame, fields: Box, gate: Box) -> None:
    """Line the road with those who wait to go in, and put the fields to use."""
    luck, verge = site.luck, Box(gate.left - 5, fields.top, gate.width + 10, fields.height)
    for side in Side.WEST, Side.EAST:
        pitch = Box(gate.left, luck.between(fields.top + 3, fields.bottom - 4), gate.width, 3)
        stalls.put_stall(site, frame.box(pitch.beside(side, 3))[:2], frame.side(side.opposite))
    for piece in luck.pick(("hay cart", "keg cart")), luck.pick(("wagon", "sack cart")):
        if box := props.put_within(site, piece, frame.box(verge), margin=1):
            props.spread(site, box.grown(1), Surface.DIRT)
    sorts = luck.shuffled(site.stock.names["fields"])
    for n in range(fields.area // SQUARES_A_PLOT):
        nooks.add_nook(site, frame.box(fields), sorts[n % len(sorts)], in_the_open=True)
    for _ in range(fields.area // 45):
        props.put_within(site, luck.pick(site.stock.names["scrub"]), frame.box(fields), margin=1)

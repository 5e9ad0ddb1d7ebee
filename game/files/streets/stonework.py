"""Paints the great works: town walls, towers and gates, temples, and bridges."""

from game.files.streets.layers import Layer, edges_of
from game.files.streets.lot import Lot, borders
from game.files.streets.pitches import Pitch
from game.generator.blueprint import Building, Span, Style
from game.generator.boxes import Box, Side

PIER = 2  # squares wide
WIDEST_ARCH = 6


def paint_defences(lot: Lot) -> None:
    """A wall's parapet stops at each tower, and wherever a ladder comes up."""
    layers, buildings = lot.layers, lot.blueprint.buildings
    towers = [building.box for building in buildings if building.style is Style.TOWER]
    walls = lot.mask(building.box for building in buildings if building.style is Style.BATTLEMENTS)
    walk = walls | lot.mask(towers)
    ladders = lot.mask(Box(*prop.at) for prop in lot.blueprint.props if "ladder" in prop.piece)
    layers.flood(Layer.ROOFS, "wall walk", walk)
    layers.line(Layer.ROOF_DETAILS, "battlements", borders(walls, ~walk & ~ladders))
    banner = lot.luck.choice(("red banner", "blue banner"))
    for tower in towers:
        ways_in = set(borders(lot.mask([tower]), walls | ladders))
        layers.line(
            Layer.ROOF_DETAILS,
            "battlements",
            [edge for edge in edges_of(tower) if edge not in ways_in],
        )
        for side, corner in zip(Side, _corners(tower, 1), strict=True):
            layers.stamp(Layer.ROOF_DETAILS, f"turret {side}", corner[:2])
        if inside := tower.grown(-1).spots():
            layers.stamp(Layer.ROOF_DETAILS, "trapdoor", lot.luck.choice(inside))
            layers.stamp(Layer.LANTERNS, banner, tower[:2])


def _corners(box: Box, size: int) -> list[Box]:
    """The corners of `box`, clockwise from the north-west."""
    sides = list(Side)
    return [box.rim(side, size).rim(sides[n - 1], size) for n, side in enumerate(sides)]


def paint_gate(lot: Lot, gate: Span) -> None:
    """Paving, the open leaves against the towers, and an arch over each end."""
    layers, box = lot.layers, gate.box
    layers.repeat(Layer.PAVING, "setts", box)
    for side in gate.towards.flanks:
        inner = box.rim(gate.towards, 3).rim(gate.towards.opposite, 2).rim(side)
        layers.stamp(Layer.WALLS, f"gate leaf {side}", inner[:2])
    arch = "gate arch" if gate.towards.is_level else "gate arch upright"
    layers.repeat(Layer.OVERHEAD, arch, box.rim(gate.towards))


def paint_temple(lot: Lot, temple: Building) -> None:
    """A copper roof inside a marble cornice, with a porch, a dome, and cupolas if there is room."""
    layers, box, front = lot.layers, temple.box, temple.front
    width, depth = (box.width, box.height) if front.is_level else (box.height, box.width)
    pitch = Pitch(box, "copper", upright=box.height > box.width)
    Pitch(box, "copper", pitch.upright, pitch.can_be_hipped).lay(layers)
    layers.line(Layer.ROOF_DETAILS, "cornice", edges_of(box))
    nave = box
    if width >= 7 and depth >= 6:
        porch, nave = 6 - width % 2, box.rim(front.opposite, depth - 1 - (depth > 7))
        size = (porch, 3) if front.is_level else (3, porch)
        layers.stamp(
            Layer.ROOF_DETAILS, f"pediment {porch} {front}", _centred(box.rim(front, 3), *size)
        )
    for corner in _corners(box, 2) if width >= 11 and depth >= 7 else ():
        layers.stamp(Layer.ROOF_DETAILS, "dome 2", corner[:2])
    dome = min(6, width - 2, depth - 3)
    if (dome := dome - (dome + width) % 2) >= 2:
        layers.stamp(Layer.ROOF_DETAILS, f"dome {dome}", _centred(nave, dome, dome))


def _centred(box: Box, width: int, height: int) -> tuple[int, int]:
    return box.left + (box.width - width) // 2, box.top + (box.height - height) // 2


def paint_bridge(lot: Lot, bridge: Span) -> None:
    layers, box, level = lot.layers, bridge.box, bridge.towards.is_level
    deck = "setts" if bridge.stone else "planks" if level else "planks upright"
    layers.repeat(Layer.FLOORS, deck, box)
    if bridge.stone:
        layers.line(Layer.EDGES, "kerb", edges_of(box, (bridge.towards, bridge.towards.opposite)))
    else:
        layers.line(Layer.EDGES, "jetty edge", edges_of(box, bridge.towards.flanks))
    for side in bridge.towards.flanks:
        wet = [
            spot for spot in box.beside(side).within(layers.box).spots() if lot.water[spot[::-1]]
        ]
        if not wet:
            continue
        fenced = [side.opposite.of(spot) for spot in wet]  # on land it would seem to bar the way
        layers.line(
            Layer.WALLS, "parapet" if bridge.stone else "rail", [(at, side) for at in fenced]
        )
        if bridge.stone:
            _paint_arches(lot, Box.between(*wet[0], wet[-1][0] + 1, wet[-1][1] + 1), side)
            for end in fenced[0], fenced[-1]:
                layers.stamp(Layer.WALLS, f"newel {side}", end)
        else:
            for spot in wet[1:-1:2]:
                layers.stamp(Layer.WALLS, f"trestle {side}", spot)


def _paint_arches(lot: Lot, water: Box, side: Side) -> None:
    """Fill `water`, the strip beside a bridge, with arches that are widest in midstream."""
    length = water.area
    count = 1 if length <= WIDEST_ARCH else max(2, (length + PIER + 3) // (4 + PIER))
    least, spare = divmod(length - PIER * (count - 1), count)
    wider = sorted(range(count), key=lambda n: abs(2 * n - count + 1))[:spare]
    strip, reached = water.spots(), 0
    for number in range(count):
        span = least + (number in wider)
        lot.layers.stamp(Layer.WALLS, f"arch {span} {side}", strip[reached])
        if side in (Side.SOUTH, Side.EAST):
            lot.layers.stamp(Layer.TINTS, f"shade {span} {side}", strip[reached])
        reached += span + PIER
        if reached < length:
            pier = strip[reached - PIER]
            corner = side.of(pier) if side in (Side.NORTH, Side.WEST) else pier
            lot.layers.stamp(Layer.WALLS, f"pier {side}", corner)
            if side in (Side.SOUTH, Side.EAST):
                lot.layers.stamp(Layer.TINTS, f"shade {PIER} {side}", pier)

"""A blueprint with one of everything."""

from game.generator.blueprint import (
    Blueprint,
    Building,
    Doorway,
    Marker,
    Pen,
    Prop,
    Room,
    Span,
    Steps,
    Style,
    Surface,
)
from game.generator.boxes import Box, Side
from game.street.street import MarkKind

SURFACES = (
    (Surface.DIRT, Box(0, 10, 14, 12)),
    (Surface.GRASS, Box(0, 17, 10, 7)),
    (Surface.GRASS, Box(0, 30, 10, 6)),
    (Surface.FLAGSTONES, Box(22, 21, 18, 2)),
    (Surface.BRICKS, Box(26, 10, 14, 6)),
    (Surface.WATER, Box(0, 23, 40, 10)),
    (Surface.WATER, Box(0, 22, 4, 1)),
    (Surface.PLANKS, Box(30, 23, 2, 6)),
    (Surface.PLANKS, Box(32, 27, 4, 2)),
)
BUILDINGS = [
    Building(Box(0, 0, 12, 2), Style.BATTLEMENTS),
    Building(Box(12, 0, 4, 4), Style.TOWER),
    Building(Box(20, 0, 4, 4), Style.TOWER),
    Building(Box(0, 2, 7, 7), Style.HOUSE),
    Building(Box(7, 2, 5, 8), Style.HOUSE, climbable=False),
    Building(Box(27, 0, 13, 10), Style.TEMPLE, climbable=False),
    Building(Box(24, 0, 3, 6), Style.HOVEL),
    Building(Box(0, 36, 9, 4), Style.HOVEL, Side.NORTH),
    Building(Box(9, 35, 6, 5), Style.FLAT, Side.NORTH),
    Building(Box(22, 34, 10, 6), Style.HOUSE, Side.NORTH),
    Building(Box(32, 33, 8, 7), Style.WAREHOUSE, Side.NORTH),
]
PROPS = [
    Prop("fruit stall south", (14, 14)),
    Prop("market cross", (19, 17)),
    Prop("tree", (1, 18)),
    Prop("ladder north", (3, 9)),
    Prop("barge", (22, 26)),
    Prop("bar", (17, 10)),
    Prop("mire", (10, 18)),
    Prop("washing upright", (25, 6)),
]


def sampler(seed: int = 1) -> Blueprint:
    ground = [[Surface.COBBLES] * 40 for _ in range(40)]
    for surface, box in SURFACES:
        for column, row in box.spots():
            ground[row][column] = surface
    return Blueprint(
        40,
        40,
        seed,
        ground,
        buildings=list(BUILDINGS),
        rooms=[
            Room(
                Box(16, 8, 7, 4),
                "floorboards",
                (Doorway(Box(21, 11, 2, 1), Side.SOUTH, "inn door", is_open=False),),
            )
        ],
        pens=[Pen(Box(2, 11, 5, 4), (Doorway(Box(6, 12), Side.EAST),))],
        bridges=[Span(Box(15, 22, 5, 12), Side.SOUTH), Span(Box(6, 22, 2, 12), Side.SOUTH, False)],
        gates=[Span(Box(16, 0, 4, 4), Side.NORTH)],
        steps=[Steps(Box(30, 10, 7, 2), Side.NORTH)],
        props=list(PROPS),
        markers=[
            Marker(MarkKind.EXIT, Box(16, 0, 4, 1), "gate"),
            Marker(MarkKind.EXIT, Box(15, 39, 7, 1), "south road"),
            Marker(MarkKind.CROWD_ZONE, Box(14, 12, 12, 9), "", (("weight", 1.5),)),
            Marker(MarkKind.POST, Box(15, 15), "beggar", (("keeper", "beggar"),)),
            Marker(MarkKind.LIGHT, Box(9, 10), "", (("radius", 15),), Side.NORTH),
            Marker(MarkKind.HOUSE, Box(25, 33), wall=Side.SOUTH),
        ],
        lanterns=[((15, 24), (19, 27), (15, 30))],
    )

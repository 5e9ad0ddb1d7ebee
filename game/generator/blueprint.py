"""What stands where in a generated street: all that is needed to build its map."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.generator.boxes import Box, Side, Spot
from game.street.street import MarkKind


class Surface(StrEnum):
    COBBLES = "cobbles"
    FLAGSTONES = "flagstones"
    BRICKS = "bricks"
    DIRT = "dirt"
    GRASS = "grass"
    WATER = "water"
    PLANKS = "planks"  # a jetty, over water


class Style(StrEnum):
    HOUSE = "house"
    HOVEL = "hovel"
    WAREHOUSE = "warehouse"
    FLAT = "flat"
    TEMPLE = "temple"
    BATTLEMENTS = "battlements"
    TOWER = "tower"


@dataclass(frozen=True)
class Building:
    """A block with a roof and no inside. Buildings never overlap."""

    box: Box
    style: Style
    front: Side = Side.SOUTH
    climbable: bool = True  # whether its squares are roof; otherwise they are wall


@dataclass(frozen=True)
class Doorway:
    """A gap in the wall or the fence round a box."""

    box: Box  # the squares just inside it
    side: Side
    name: str = ""
    is_open: bool = True


@dataclass(frozen=True)
class Room:
    """An interior, with thin walls along the edges of its box and a door in each doorway."""

    box: Box
    floor: str  # "floorboards" or "stone floor"
    doorways: tuple[Doorway, ...]


@dataclass(frozen=True)
class Pen:
    """A fence along the edges of its box, but for its gaps."""

    box: Box
    gaps: tuple[Doorway, ...]


@dataclass(frozen=True)
class Span:
    """A bridge, or the passage through a gate. Every square of it is open ground."""

    box: Box  # a bridge's takes in one square of each bank
    towards: Side  # the way across; for a gate, the way out of town
    stone: bool = True  # otherwise timber


@dataclass(frozen=True)
class Steps:
    box: Box
    up: Side


@dataclass(frozen=True)
class Prop:
    """A piece from the tilesets, such as a stall, a tree or a ladder."""

    piece: str
    at: Spot  # its top left


@dataclass(frozen=True)
class Marker:
    """An object on the map, which is read as a `Mark`."""

    kind: MarkKind
    box: Box
    name: str = ""
    properties: tuple[tuple[str, int | float | str], ...] = ()
    wall: Side | None = None  # what a house door is set in, or a light hangs from


@dataclass
class Blueprint:
    width: int
    height: int
    seed: int
    ground: list[list[Surface]]  # by row, then column; it runs on under buildings and bridges
    buildings: list[Building] = field(default_factory=list)
    rooms: list[Room] = field(default_factory=list)
    pens: list[Pen] = field(default_factory=list)
    bridges: list[Span] = field(default_factory=list)
    gates: list[Span] = field(default_factory=list)
    steps: list[Steps] = field(default_factory=list)
    props: list[Prop] = field(default_factory=list)  # later ones lie over earlier ones
    markers: list[Marker] = field(default_factory=list)
    lanterns: list[tuple[Spot, ...]] = field(default_factory=list)  # each string's points

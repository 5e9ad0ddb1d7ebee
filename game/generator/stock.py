"""What streets are made from: the tables of `assets/streets.toml`, and the tilesets' pieces."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.generator.blueprint import Style, Surface
from game.generator.boxes import Box, Side, Spot
from game.street.street import Terrain

Words = tuple[str, ...]


@dataclass(frozen=True)
class Nook:
    """A patch with its own use, such as a green, a sheep pen or a taproom."""

    names: Words
    size: tuple[int, int]  # along its front, and from front to back
    surface: Surface | None = None
    floor: str = ""  # of a room
    fenced: bool = False
    centre: str = ""  # a piece
    middle: Words = ()  # pieces that stand free
    edge: Words = ()  # pieces that stand round its edge
    keeper: str = ""  # the name of a post in it
    counter: str = ""  # the piece that the keeper stands behind
    outside: str = ""  # of a room: the nook before its door


@dataclass(frozen=True)
class Character:
    """What sets one kind of street apart, other than its layout."""

    titles: Words
    paving: Surface
    lanes: tuple[Surface, ...]
    lane_widths: tuple[int, ...]
    block: int  # how many squares from any street a house may be
    houses: tuple[Style, ...]
    house_sides: tuple[int, int]
    squares_a_stall: int
    trades: Words
    landmarks: Words
    rooms: Words
    nooks: Words
    clutter: Words  # against walls
    strays: Words  # in the open
    washing: float  # the share of lanes that it hangs over


@dataclass(frozen=True)
class Stock:
    kinds: Mapping[str, Character]
    nooks: Mapping[str, Nook]
    names: Mapping[str, Words]
    pieces: Mapping[str, tuple[tuple[Terrain, ...], ...]]  # each one's terrain, by row

    def footprint(self, piece: str, at: Spot = (0, 0)) -> Box:
        rows = self.pieces[piece]
        return Box(*at, len(rows[0]), len(rows))

    def centred(self, piece: str, middle: Spot) -> Box:
        size = self.footprint(piece)
        return self.footprint(piece, (middle[0] - size.width // 2, middle[1] - size.height // 2))

    def turned(self, piece: str, side: Side) -> str:
        """The form of `piece` that is drawn for this `side`, or that lies along it."""
        upright = () if side.is_level else (f"{piece} upright",)
        return next(name for name in (f"{piece} {side}", *upright, piece) if name in self.pieces)

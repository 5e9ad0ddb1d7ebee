"""A map as it was drawn in Tiled, before any of it is given a meaning. Distances are in pixels."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from game.files.tiled.cells import Block, Gids
from game.files.tiled.values import WHITE, Colour

Point = tuple[float, float]
Properties = Mapping[str, str]

FLIPPED_ACROSS = 1 << 31
FLIPPED_DOWN = 1 << 30
TRANSPOSED = 1 << 29


@dataclass(frozen=True)
class Picture:
    source: Path | bytes
    key: Colour | None  # the colour that stands for nothing
    size: tuple[int, int]


@dataclass(frozen=True)
class Shape:
    """One of Tiled's objects."""

    id: int
    name: str
    kind: str  # its class
    properties: Properties
    outline: str  # rectangle, ellipse, capsule, point, text, polygon or polyline
    position: Point
    size: Point
    rotation: float  # degrees clockwise about the position
    points: tuple[Point, ...]  # of a polygon or polyline, from the position
    gid: int  # of a tile object
    visible: bool
    opacity: float

    @property
    def label(self) -> str:
        return f"object {self.id} '{self.name}'" if self.name else f"object {self.id}"


@dataclass(frozen=True, eq=False)
class Tile:
    tileset: str
    index: int
    kind: str  # its class
    properties: Properties
    picture: Picture | None
    problem: str  # why it has no picture, if a file is at fault
    box: Block  # its part of the picture
    offset: Point
    anchor: Point  # the point that a tile object is placed by, as a share of its size
    fills_square: bool  # drawn at the map's tile size and not its own
    keeps_aspect: bool
    shapes: tuple[Shape, ...]  # from the collision editor
    frames: tuple[tuple[int, int], ...]  # each a gid and its milliseconds


@dataclass(frozen=True)
class Style:
    """What a layer has in common with a group, with its groups' share worked in."""

    names: tuple[str, ...] = ()  # its groups' and then its own
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    visible: bool = True
    opacity: float = 1.0
    tint: Colour = WHITE
    offset: Point = (0.0, 0.0)
    blend: str = "normal"

    @property
    def name(self) -> str:
        return self.names[-1]


@dataclass(frozen=True, eq=False)
class TileLayer:
    style: Style
    block: Block
    gids: Gids

    @cached_property
    def used(self) -> list[int]:
        """The different gids in it."""
        return [gid for gid in np.unique(self.gids).tolist() if gid]

    def cut(self, block: Block) -> Gids:
        """The cells of any block, empty where the layer does not reach."""
        gids = np.zeros((block.height, block.width), np.uint32)
        if shared := block.overlap(self.block):
            gids[shared.within(block)] = self.gids[shared.within(self.block)]
        return gids


@dataclass(frozen=True, eq=False)
class ObjectLayer:
    style: Style
    shapes: tuple[Shape, ...]
    top_down: bool  # drawn in order of y and not as listed

    @cached_property
    def used(self) -> list[int]:
        return sorted({shape.gid for shape in self.drawn})

    @cached_property
    def drawn(self) -> list[Shape]:
        """Its tile objects, from the bottom up."""
        tiles = [shape for shape in self.shapes if shape.gid]
        return sorted(tiles, key=lambda shape: shape.position[1]) if self.top_down else tiles


@dataclass(frozen=True, eq=False)
class ImageLayer:
    style: Style
    picture: Picture | None
    repeats: tuple[bool, bool]


Layer = TileLayer | ObjectLayer | ImageLayer


@dataclass(frozen=True, eq=False)
class Drawing:
    path: Path
    tile_size: tuple[int, int]
    block: Block  # the cells that are played on
    infinite: bool
    render_order: str
    background: Colour | None
    layers: tuple[Layer, ...]  # from the bottom up
    tiles: Mapping[int, Tile]  # by gid, flips and all: each one that a layer or a frame uses
    files: tuple[Path, ...] = ()  # the map, and its tilesets, templates and images

    def cells(self, layer: TileLayer, block: Block | None = None) -> Gids:
        """The layer's gid on each square of `block`, or of the whole map.

        An offset layer counts for the squares nearest to it.
        """
        (x, y), (width, height) = layer.style.offset, self.tile_size
        return layer.cut((block or self.block).moved(-round(x / width), -round(y / height)))

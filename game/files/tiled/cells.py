"""Decode a tile layer's cells, in any encoding, never unpacking more than the layer can hold."""

import base64
import binascii
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.files.tiled import limits
from game.files.tiled.values import whole

Gids = NDArray[np.uint32]
"""Tiled's global tile ids, by row and column, with their flips in the top bits."""

GID_BITS = 0x0FFFFFFF

_RESAVE = "Save the map again in Tiled."


class Block(NamedTuple):
    """A rectangle of cells or pixels. The right and bottom are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def within(self, outer: "Block") -> tuple[slice, slice]:
        """This block's rows and columns in an array that covers `outer`."""
        return (
            slice(self.top - outer.top, self.bottom - outer.top),
            slice(self.left - outer.left, self.right - outer.left),
        )

    def overlap(self, other: "Block") -> "Block | None":
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Block(left, top, right, bottom) if left < right and top < bottom else None

    def moved(self, across: int, down: int) -> "Block":
        return Block(self.left + across, self.top + down, self.right + across, self.bottom + down)


def around(blocks: list[Block]) -> Block:
    lefts, tops, rights, bottoms = zip(*blocks, strict=True)
    return Block(min(lefts), min(tops), max(rights), max(bottoms))


def check_size(block: Block) -> None:
    limits.SIDE.check(max(block.width, block.height))
    limits.SQUARES.check(block.width * block.height)


def extent(layer: Element) -> Block:
    """The cells that a layer says it has, found without decoding any."""
    block = around([block for block, _ in _pieces(layer)])
    check_size(block)
    return block


def decode(layer: Element) -> Gids:
    """The cells of the layer's `extent`."""
    outer = extent(layer)
    gids = np.zeros((outer.height, outer.width), np.uint32)
    data = layer.find("data")
    unpacked = limits.Allowance(limits.SQUARES)  # chunks could lie on top of each other
    for block, node in _pieces(layer):
        unpacked.spend(block.width * block.height)
        if data is not None and (node.find("tile") is not None or (node.text or "").strip()):
            cells = _cells(node, data, block.width * block.height)
            gids[block.within(outer)] = cells.reshape(block.height, block.width)
    gids[gids & GID_BITS == 0] = 0  # Tiled sometimes leaves flips on an empty cell
    return gids


def _pieces(layer: Element) -> list[tuple[Block, Element]]:
    if chunks := layer.findall("data/chunk"):
        return [(_block(chunk), chunk) for chunk in chunks]
    return [(_block(layer), next(layer.iterfind("data"), layer))]


def _block(node: Element) -> Block:
    left, top = (whole(node, key, low=-limits.DISTANCE, high=limits.DISTANCE) for key in "xy")
    return Block(left, top, left + whole(node, "width"), top + whole(node, "height"))


def _cells(node: Element, data: Element, count: int) -> Gids:
    encoding, text = data.get("encoding"), (node.text or "").strip()
    if encoding == "base64":
        packed = _unpack(text, data.get("compression", ""), most=4 * count + 4)
        cells = np.frombuffer(packed, "<u4", len(packed) // 4)
    elif encoding == "csv":
        cells = _numbers(text.rstrip(",").split(",", count))
    elif not encoding:
        cells = _numbers([tile.get("gid", "0") for tile in node.iterfind("tile")])
    else:
        raise ValueError(f"the encoding '{encoding}' is unknown. Use CSV or Base64.")
    if len(cells) != count:
        found = "more" if len(cells) > count else f"{len(cells):,}"
        raise ValueError(f"its size calls for {count:,} cells, but it holds {found}. {_RESAVE}")
    return cells


def _numbers(texts: list[str]) -> Gids:
    try:
        # What follows a surplus cell does not matter: the count will be refused.
        texts[-1:] = [last.partition(",")[0] for last in texts[-1:]]
        return np.array(list(map(int, texts)), np.uint32)
    except (ValueError, OverflowError) as error:
        raise ValueError(f"a cell is not a tile number ({error}). {_RESAVE}") from error


def _unpack(text: str, compression: str, most: int) -> bytes:
    if compression not in {"", "zlib", "gzip", "zstd"}:
        raise ValueError(f"the compression '{compression}' is unknown. Use zlib, gzip or zstd.")
    try:
        packed = base64.b64decode(text.encode())
        if compression == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
        if compression:
            either_header = zlib.MAX_WBITS | 32
            return zlib.decompressobj(either_header).decompress(packed, most)
    except (binascii.Error, zlib.error, zstandard.ZstdError) as error:
        raise ValueError(f"its cells are damaged ({error}). {_RESAVE}") from error
    return packed

"""Look tiles up by gid. Only the tilesets and images that a map uses are ever opened."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

from game.files.tiled import images, library
from game.files.tiled.cells import GID_BITS, Block
from game.files.tiled.elements import USER
from game.files.tiled.model import Picture, Point, Properties, Shape, Tile


def user_properties(properties: Mapping[str, Any]) -> Properties:
    return {
        key.removeprefix(USER): value or ""
        for key, value in properties.items()
        if key.startswith(USER)
    }


def shape_of(item: Any) -> Shape:
    """The shape of `item`, which is a PyTMX `TiledObject`."""
    return Shape(
        id=item.id,
        name=item.name,
        kind=item.type,
        properties=user_properties(item.properties),
        outline=item.outline,
        position=(item.x, item.y),
        size=(item.width, item.height),
        rotation=item.rotation,
        points=tuple((x - item.x, y - item.y) for x, y in getattr(item, "points", ())),
        gid=int(item.cell),
        visible=item.visible,
        opacity=item.opacity,
    )


class Tilesets:
    def __init__(self, nodes: Iterable[Element], tile_size: tuple[int, int]) -> None:
        self.tiles: dict[int, Tile] = {}
        self._nodes = {int(node.attrib["firstgid"]): node for node in nodes}
        self._firsts = sorted(self._nodes)
        self._tile_size = tile_size
        self._load = cache(library.load_tileset)
        self._measure = cache(_measure)

    def use(self, gids: Iterable[int]) -> None:
        """Add these tiles, and their frames, to `tiles`."""
        for gid in gids:
            for frame, _ in self._add(gid).frames:
                self._add(frame)

    def _add(self, gid: int) -> Tile:
        if gid not in self.tiles:
            self.tiles[gid] = self._tile(gid & GID_BITS)
        return self.tiles[gid]

    def _tile(self, gid: int) -> Tile:
        place = bisect_right(self._firsts, gid)
        if not place:
            raise ValueError(f"tile {gid} is in no tileset. Add its tileset to the map in Tiled.")
        tileset, known = self._load(self._nodes[self._firsts[place - 1]])
        if tileset.problem:
            raise ValueError(f"tileset '{tileset.name}': {tileset.problem}")
        details = known.get(gid, {})
        picture, problem, box = self._art(tileset, gid - tileset.firstgid, details)
        return Tile(
            tileset=tileset.name,
            index=gid - tileset.firstgid,
            kind=details.get("type", ""),
            properties=user_properties(details),
            picture=picture,
            problem=problem,
            box=box or Block(0, 0, *self._tile_size),
            offset=(float(tileset.offset[0]), float(tileset.offset[1])),
            anchor=_anchor(tileset.objectalignment),
            fills_square=tileset.tilerendersize == "grid",
            keeps_aspect=tileset.fillmode == "preserve-aspect-fit",
            shapes=tuple(map(shape_of, details.get("colliders", ()))),
            frames=tuple(details.get("frames", ())),
        )

    def _art(
        self, tileset: Any, index: int, details: dict[str, Any]
    ) -> tuple[Picture | None, str, Block | None]:
        own = details.get("source")
        if not own and not tileset.source:
            return None, "", None
        found = self._measure(own or tileset.source, details["trans"] if own else tileset.trans)
        if isinstance(found, str):
            return None, f"tileset '{tileset.name}': {found}", None
        box = _own_box(found, details["crop"]) if own else _sheet_box(found, tileset, index)
        return (found if box else None), "", box


def _measure(source: str, key: str | None) -> Picture | str:
    """The picture, or what is wrong with it: that matters only if it is to be seen."""
    try:
        return images.measure(source, key)
    except ValueError as error:
        return str(error)


def _own_box(picture: Picture, crop: str) -> Block | None:
    x, y, width, height = map(int, crop.split())
    whole = Block(0, 0, *picture.size)
    return whole.overlap(Block(x, y, x + (width or whole.width), y + (height or whole.height)))


def _sheet_box(picture: Picture, tileset: Any, index: int) -> Block | None:
    """Where tile `index` lies in `picture`. As in Tiled, the image's real size decides."""
    across, down = tileset.tilewidth + tileset.spacing, tileset.tileheight + tileset.spacing
    columns = max(0, (picture.size[0] - tileset.margin + tileset.spacing) // across)
    rows = max(0, (picture.size[1] - tileset.margin + tileset.spacing) // down)
    if index >= columns * rows:
        return None
    row, column = divmod(index, columns)
    first = Block(0, 0, tileset.tilewidth, tileset.tileheight)
    return first.moved(tileset.margin + column * across, tileset.margin + row * down)


def _anchor(alignment: str) -> Point:
    if alignment in {"", "unspecified"}:
        return 0, 1
    return (
        0 if "left" in alignment else 1 if "right" in alignment else 0.5,
        0 if "top" in alignment else 1 if "bottom" in alignment else 0.5,
    )

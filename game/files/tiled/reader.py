"""Read a Tiled map."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game.files.errors import FileError
from game.files.tiled import conventions
from game.files.tiled.model import Drawing, ImageLayer
from game.files.tiled.painter import Painter
from game.files.tiled.parse import read_drawing
from game.files.tiled.survey import survey
from game.files.tiled.values import Colour
from game.street.street import Street


@dataclass(frozen=True, eq=False)
class TiledStreet:
    path: Path
    street: Street
    wall_sources: tuple[str, ...]  # where walls were found, in words; empty if none were
    doubts: tuple[str, ...]  # guesses that were not made, each with how to settle it
    tile_size: tuple[int, int]  # of a square, in pixels
    background: Colour | None  # RGBA, if the map sets one
    origin: tuple[int, int]  # Tiled's column and row for square 0: not 0, 0 on some infinite maps
    drawing: Drawing = field(repr=False)

    @cached_property
    def painter(self) -> Painter:
        """This map's painter, which keeps decoded images from one picture to the next."""
        return Painter(self.drawing)


def read_map(path: Path, wall_layers: Sequence[str] = ()) -> TiledStreet:
    """Read a TMX or JSON map, decoding none of its images.

    `wall_layers` names the layers or groups that are the walls, in place of all conventions.
    Whatever is wrong with the map or the files that it names is a `FileError`.
    """
    drawing = read_drawing(path)
    _check_images(drawing)
    street, sources, doubts = survey(drawing, wall_layers)
    origin = drawing.block.left, drawing.block.top
    return TiledStreet(
        path, street, sources, doubts, drawing.tile_size, drawing.background, origin, drawing
    )


def _check_images(drawing: Drawing) -> None:
    """Refuse `drawing` if an image that is seen in play is missing or unreadable."""
    for layer in drawing.layers:
        if isinstance(layer, ImageLayer) or not conventions.is_seen(layer, drawing.tiles):
            continue
        frames = [frame for gid in layer.used for frame, _ in drawing.tiles[gid].frames]
        for gid in layer.used + frames:
            if problem := drawing.tiles[gid].problem:
                raise FileError(drawing.path, problem)

"""Reads a Universal VTT battle map, as Dungeondraft and its kin export them."""

import base64
import json
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import dist
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from game.files.errors import FileError, blame
from game.files.forms.form import read_text
from game.files.forms.problems import explain
from game.files.tiled import images, limits
from game.files.tiled.cells import Block, check_size
from game.files.tiled.elements import EMBEDDED
from game.files.tiled.model import Point
from game.files.uvtt_street import KEY, StreetRecord, door_leaves, sight_lines
from game.street.compass import SQUARE_FEET
from game.street.street import Street

MOST_BYTES = 200_000_000
NARROWEST_OPEN_DOOR = 0.8  # squares

Distance = Annotated[float, Field(ge=-100_000, le=100_000)]


class _Point(BaseModel):
    x: Distance
    y: Distance


class _Resolution(BaseModel):
    map_origin: _Point = _Point(x=0, y=0)
    map_size: _Point


class _Portal(BaseModel):
    bounds: Annotated[list[_Point], Field(min_length=2)]
    closed: bool = True  # to Dungeondraft this means "blocks light"

    @property
    def is_window(self) -> bool:
        """Whether this portal is a window. Only its width tells it from an open door."""
        first, last = self.bounds[0], self.bounds[-1]
        width = round(dist((first.x, first.y), (last.x, last.y)), 4)
        return not self.closed and width < NARROWEST_OPEN_DOOR


class _Light(BaseModel):
    position: _Point
    range: Annotated[float, Field(ge=0, le=2000)] = 4


class _File(BaseModel):
    """Programs add keys of their own, so unknown ones are passed over."""

    resolution: _Resolution
    image: str
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    lights: list[_Light] | None = None
    record: Annotated[StreetRecord | None, Field(alias=KEY)] = None


@dataclass(frozen=True)
class BattleMap:
    """A picture with a grid. Points are in squares from its top left."""

    columns: int
    rows: int
    image: bytes
    walls: tuple[list[Point], ...] = ()
    props: tuple[list[Point], ...] = ()  # the outlines of things that block sight as walls do
    windows: tuple[list[Point], ...] = ()
    doors: tuple[tuple[list[Point], bool], ...] = ()  # each with whether it is open
    lights: tuple[tuple[Point, int], ...] = ()  # each with its radius in feet
    street: Street | None = None  # all that the lines stand for, if we exported them

    def touches(self, *points: Point) -> bool:
        xs, ys = zip(*points, strict=True)
        before = min(xs) <= self.columns and min(ys) <= self.rows
        return bool(before and min(max(xs), max(ys)) >= 0)


def read_uvtt(path: Path) -> BattleMap:
    """The battle map at `path`, less any walls that lie far outside its picture."""
    file = _parse(path)
    origin, size = file.resolution.map_origin, file.resolution.map_size
    picture = file.image.rpartition("base64,")[2]
    with blame(path, "resolution, map_size"):
        check_grid(round(size.x), round(size.y))
    with blame(path, "image"):
        images.measure(EMBEDDED + picture, None)
    bare = BattleMap(round(size.x), round(size.y), base64.b64decode(picture))

    def moved(*points: _Point) -> list[Point]:
        return [(point.x - origin.x, point.y - origin.y) for point in points]

    def clipped(lines: list[list[_Point]] | None) -> tuple[list[Point], ...]:
        return tuple(piece for line in lines or [] for piece in _clipped(moved(*line), bare))

    spans = [(moved(p.bounds[0], p.bounds[-1]), p) for p in file.portals or []]
    portals = [(_widened(*ends), portal) for ends, portal in spans if bare.touches(*ends)]
    lights = [(moved(light.position)[0], light.range) for light in file.lights or []]
    return BattleMap(
        bare.columns,
        bare.rows,
        bare.image,
        walls=clipped(file.line_of_sight),
        props=clipped(file.objects_line_of_sight),
        windows=tuple(ends for ends, portal in portals if portal.is_window),
        doors=tuple((ends, not portal.closed) for ends, portal in portals if not portal.is_window),
        lights=tuple((at, round(reach * SQUARE_FEET)) for at, reach in lights if bare.touches(at)),
        street=_exported_street(file),
    )


def _exported_street(file: _File) -> Street | None:
    """The street that `file` was made of, unless another program has changed its lines since."""
    if file.record is None:
        return None
    street, (origin, size) = (
        file.record.street(),
        (file.resolution.map_origin, file.resolution.map_size),
    )
    lines = [[(at.x, at.y) for at in line] for line in file.line_of_sight or []]
    leaves = [(*((at.x, at.y) for at in one.bounds), one.closed) for one in file.portals or []]
    same_grid = (origin.x, origin.y, size.x, size.y) == (0, 0, street.width, street.height)
    same_lines = (lines, leaves) == (sight_lines(street), door_leaves(street))
    return street if same_grid and same_lines and not file.objects_line_of_sight else None


def check_grid(columns: int, rows: int) -> None:
    if min(columns, rows) < 1:
        raise ValueError("a map is at least one square each way.")
    check_size(Block(0, 0, columns, rows))


def _parse(path: Path) -> _File:
    text = read_text(path, MOST_BYTES)
    with blame(path):
        limits.POINTS.check(text.count("{") + text.count("["))
    try:
        tables = json.loads(text)
    except (ValueError, RecursionError):
        raise FileError(
            path, "it is cut short, or is not Universal VTT. Export it again."
        ) from None
    try:
        return _File.model_validate(tables)
    except ValidationError as error:
        raise FileError(path, f"{explain(tables, error.errors()[0])} Export it again.") from None


def _clipped(line: list[Point], battle: BattleMap) -> list[list[Point]]:
    """The stretches of a wall that come near the picture."""
    runs = groupby(pairwise(line), key=lambda ends: battle.touches(*ends))
    stretches = [list(run) for near, run in runs if near]
    return [[run[0][0], *(end for _, end in run)] for run in stretches]


def _widened(start: Point, end: Point) -> list[Point]:
    """The portal from `start` to `end`, widened so that it cannot fall between two squares."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    span = max(abs(dx), abs(dy))
    more = (1 / span - 1) / 2 if 0.01 < span < 1 else 0
    return [(start[0] - dx * more, start[1] - dy * more), (end[0] + dx * more, end[1] + dy * more)]

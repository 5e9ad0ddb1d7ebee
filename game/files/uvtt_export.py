"""Writes a street as a Universal VTT file, for Foundry and its like."""

import base64
import json
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

from game.files.errors import FileError
from game.files.tiled import TiledStreet, whole_picture
from game.files.uvtt_street import KEY, StreetRecord, door_leaves, sight_lines
from game.files.writing import check_writable, output_file, write_whole
from game.street.compass import SQUARE_FEET
from game.street.lamps import lamps
from game.street.street import Street
from game.street.tracing import Corner

LEAST_SQUARE, LARGEST_SIDE = 50, 8192
"""Pixels: the smallest square that Foundry takes, and the largest picture that any screen does."""

LANTERNS_TO_A_LIGHT = 3
"""A light for each square of a string would slow another program to a crawl."""

SOFTWARE = "Hue and Cry"
LAMPLIGHT = "ffffd9a0"


def export_uvtt(
    tiled: TiledStreet,
    path: Path,
    *,
    replace: bool = True,
    progress: Callable[[float], object] = lambda done: None,
) -> None:
    check_writable(path, replace=replace)
    if path.exists() and not _is_our_export(path):
        raise FileError(
            path, "another program made it, so it is not replaced. Choose another name."
        )
    street, side = tiled.street, _square_side(tiled)
    whole_picture(tiled, side, progress).save(picture := BytesIO(), "PNG", compress_level=3)
    tables = {
        "format": 0.3,
        "software": SOFTWARE,
        "resolution": {
            "map_origin": _point((0, 0)),
            "map_size": _point((street.width, street.height)),
            "pixels_per_grid": side,
        },
        "line_of_sight": [list(map(_point, line)) for line in sight_lines(street)],
        "objects_line_of_sight": [],
        "portals": [_portal(*leaf) for leaf in door_leaves(street)],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "lights": _lights(street),
        KEY: StreetRecord.of(street).model_dump(mode="json"),
        "image": base64.b64encode(picture.getvalue()).decode(),
    }
    with output_file(path, replace=replace) as spare:
        write_whole(spare, json.dumps(tables).encode())


def _is_our_export(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return SOFTWARE.encode() in file.read(100)
    return False


def _point(at: Sequence[float]) -> dict[str, float]:
    return {"x": at[0], "y": at[1]}


def _portal(start: Corner, end: Corner, shut: bool) -> dict[str, Any]:
    return {
        "position": _point(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)),
        "bounds": [_point(start), _point(end)],
        "rotation": round(math.atan2(end[1] - start[1], end[0] - start[0]), 6),
        "closed": shut,
        "freestanding": False,
    }


def _lights(street: Street) -> list[dict[str, Any]]:
    fixed = [lamp for lamp in lamps(street) if not lamp.strung]
    strung = [lamp for lamp in lamps(street) if lamp.strung][::LANTERNS_TO_A_LIGHT]
    return [
        {
            "position": _point([along + 0.5 for along in street.xy(lamp.at)]),
            "range": lamp.radius / SQUARE_FEET,
            "intensity": 1,
            "color": LAMPLIGHT,
            "shadows": True,
        }
        for lamp in fixed + strung
    ]


def _square_side(tiled: TiledStreet) -> int:
    """Pixels to a square. Small tiles are enlarged a whole number of times, to stay sharp."""
    own = max(tiled.tile_size)
    most = max(1, LARGEST_SIDE // max(tiled.street.width, tiled.street.height))
    return min(own * math.ceil(LEAST_SQUARE / own), most)

"""The look of a save's map: the map itself if it is still there, or else a picture of it."""

import base64
import hashlib
import io
import tempfile
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypedDict

from game.files.bundled import bundled
from game.files.errors import FileError
from game.files.tiled import TiledStreet, read_map, whole_picture
from game.street.street import Street

LONGEST_SIDE = 2048
MOST_PIXELS_A_SQUARE = 32

_STAND_IN = """<map orientation="orthogonal" width="{width}" height="{height}"
tilewidth="{pixels}" tileheight="{pixels}"><imagelayer name="picture">
<image source="picture.jpg"/></imagelayer></map>"""


class Backdrop(TypedDict):
    path: str  # only a name, for a bundled map
    sha256: str
    pixels: int  # to a square
    picture: str  # a JPEG, in base 64


_stand_ins: dict[Path, tuple[tempfile.TemporaryDirectory[str], Backdrop]] = {}
"""Each keeps its folder alive, and what to store if it is saved again."""


def _digest(path: Path) -> str:
    with suppress(OSError, ValueError):
        if path.is_file():
            return hashlib.sha256(path.read_bytes()).hexdigest()
    return ""


def is_stand_in(tiled: TiledStreet) -> bool:
    return tiled.path in _stand_ins


@lru_cache(maxsize=2)
def dump_backdrop(tiled: TiledStreet) -> Backdrop:
    if is_stand_in(tiled):
        return _stand_ins[tiled.path][1]
    street = tiled.street
    pixels = max(1, min(MOST_PIXELS_A_SQUARE, LONGEST_SIDE // max(street.width, street.height)))
    jpeg = io.BytesIO()
    whole_picture(tiled, pixels).save(jpeg, "JPEG", quality=80)
    ours = tiled.path.resolve().parent == bundled("maps").resolve()
    return {
        "path": tiled.path.name if ours else str(tiled.path.resolve()),
        "sha256": _digest(tiled.path),
        "pixels": pixels,
        "picture": base64.b64encode(jpeg.getvalue()).decode(),
    }


def parse_backdrop(data: Backdrop, street: Street, beside: Path) -> TiledStreet:
    stored = Path(data["path"])
    for path in (bundled("maps") / stored, beside / stored.name):
        if data["sha256"] and _digest(path) == data["sha256"]:
            with suppress(FileError):  # its tilesets may have moved without it
                return read_map(path)
    folder = tempfile.TemporaryDirectory(prefix="huecry-")
    path = Path(folder.name) / "stand-in.tmx"
    path.write_text(
        _STAND_IN.format(width=street.width, height=street.height, pixels=data["pixels"])
    )
    path.with_name("picture.jpg").write_bytes(base64.b64decode(data["picture"]))
    try:
        tiled = read_map(path)
    except FileError:
        folder.cleanup()
        raise ValueError("its picture of the map cannot be read") from None
    _stand_ins[path] = folder, data
    return tiled

"""What somebody looks like from the front: his figure's dress, and features that are his own."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

import numpy as np
from PIL import Image, ImageColor

from game.files.bundled import bundled
from game.street.kernel import Array
from game.ui.kit.theme import Colour
from game.ui.portraits.painter import INK, Painter, toned
from game.ui.portraits.parts import LAYERS, marks_of

T = TypeVar("T")


class Sitter(NamedTuple):
    figure: int
    name: str
    sex: str  # `male`, `female`, or empty if it is not known
    number: int  # among those who have the same figure, so that they can be made to differ
    child: bool = False


class Likeness(NamedTuple):
    parts: tuple[str, ...]
    colours: dict[str, Colour]
    breadth: float  # of the head, against the usual
    jaw: float  # how much broader still it is at the chin
    shoulders: float


@cache
def _table(file: str) -> dict[str, Any]:
    path = bundled("assets") / "portraits" / f"{file}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _by_name(sitter: Sitter, what: str, choices: Sequence[T]) -> T:
    # A checksum is linear, so that of names that are alike would keep step. Squaring it does not.
    luck = crc32(f"{what} {sitter.name}".encode(errors="replace")) ** 2 >> 24
    return choices[luck % len(choices)]


def _in_turn(sitter: Sitter, choices: Sequence[T], starts: int = 1) -> T:
    """The next of `choices` for each who shares a figure, from one of the first `starts`."""
    return choices[(sitter.number + sitter.figure % starts) % len(choices)]


def likeness(sitter: Sitter) -> Likeness:
    dress = _table("sitters")["sitters"][sitter.figure]
    human, build = dress["kind"] == "human", dress.get("build", 1)
    features = _table("features")[_manner(sitter, dress)]
    cuts = (_cuts(dress[key], features) for key in ("over", "head") if key in dress)
    worn = [_in_turn(sitter, some, len(some)) for some in cuts]
    own = [_by_name(sitter, str(n), some) for n, some in enumerate(features["by_name"])]
    own += _in_turn(sitter, features["in_turn"], features["starts"])
    return Likeness(
        (dress["kind"], *filter(None, own), *worn),
        _colours(sitter, dress),
        _by_name(sitter, "breadth", features["breadths"]),
        _by_name(sitter, "jaw", features["jaws"]) + (build - 1) * human * (not sitter.child),
        build * features["shoulders"],
    )


def _manner(sitter: Sitter, dress: dict[str, Any]) -> str:
    """The table of `features.toml` that `sitter` takes his features from."""
    if dress["kind"] != "human":
        return "monster" if "build" in dress else "beast"
    return "child" if sitter.child else sitter.sex or "either"


def _cuts(part: str, features: dict[str, Any]) -> Sequence[str]:
    """The ways of wearing `part`, which all look the same from above."""
    cuts: list[str] = features.get("cuts", {}).get(part, [part])
    return cuts


def _colours(sitter: Sitter, dress: dict[str, Any]) -> dict[str, Colour]:
    palette = _table("features")["palette"]
    codes = {name: _by_name(sitter, name, some) for name, some in palette.items()} | dress
    colours: dict[str, Colour] = {
        name: ImageColor.getrgb(code) for name, code in codes.items() if str(code).startswith("#")
    }
    depth = _in_turn(sitter, _table("features")["complexions"])
    # Red fades least, or a darker skin would turn grey.
    shaded = (part * depth**fade for part, fade in zip(colours["skin"], (1, 1.2, 1.3), strict=True))
    skin = tuple(min(255, round(part)) for part in shaded)
    return {"ink": INK, "coat": skin} | colours | {"skin": skin}


def painted(sitter: Sitter, pixels: int, units: float) -> Image.Image:
    """The head and shoulders of `sitter` on a clear ground, `pixels` and `units` across.

    Its edges are not smoothed, so paint it large and shrink it.
    """
    his, painter = likeness(sitter), Painter(pixels, units, -4j)
    for layer in LAYERS:
        for mark in marks_of(his.parts, layer):
            curves = [_fitted(curve, layer, his) for curve in mark.curves]
            painter.paint(mark.brush, _colour(mark.colour, his), mark.amount, curves)
    return painter.image()


def _fitted(curve: Array, layer: str, his: Likeness) -> Array:
    """`curve` stretched to `his` build."""
    if layer == "body":
        stretch = his.shoulders
    else:
        stretch = his.breadth + his.jaw * np.interp(curve.imag, (-8, 16, 34), (0, 1, 0.3))
    return curve.real * stretch + curve.imag * 1j


def _colour(written: str, his: Likeness) -> Colour:
    name, *tenths = re.split(r"(?=[+-])", written)
    colour = his.colours.get(name) or ImageColor.getrgb(name)
    return toned(colour, float(tenths[0])) if tenths else colour

"""The parts that portraits are made of, read from `assets/portraits/`. docs/art.md has the form."""

import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from game.files.bundled import bundled
from game.street.kernel import Array
from game.ui.kit.easing import smoothstep

FILES = "faces", "heads", "clothes", "monsters", "beasts"

LAYERS = "back", "body", "neck", "face", "top"
"""From the furthest to the nearest. A part may have marks on any of them."""

STEPS = 8
"""Straight pieces in each stretch of a curve."""


class Mark(NamedTuple):
    """Some shapes that are painted alike."""

    brush: str  # see `painter.Painter.paint`
    colour: str  # a name or a code, perhaps with tenths to lighten or darken it: `skin-2`
    amount: float  # a line's width, or else an opacity
    curves: tuple[Array, ...]  # each of points, as `x + y * 1j`


@cache
def _parts() -> dict[str, dict[str, Any]]:
    paths = (bundled("assets") / "portraits" / f"{file}.toml" for file in FILES)
    tables = (tomllib.loads(path.read_text(encoding="utf-8")) for path in paths)
    return {name: part for table in tables for name, part in table.items()}


def marks_of(parts: Iterable[str], layer: str) -> Iterator[Mark]:
    """What `parts` put on `layer`, each after the parts that it is made `with`."""
    for name in parts:
        yield from marks_of(_parts()[name].get("with", ()), layer)
        yield from _marks(name, layer)


@cache
def _marks(part: str, layer: str) -> tuple[Mark, ...]:
    return tuple(map(_mark, _parts()[part].get(layer, "").strip().splitlines()))


def _mark(line: str) -> Mark:
    manner, shapes = line.split(":")
    brush, form, colour, *amount = manner.split()
    curves = [_curve(shape.split(), form, closed=brush != "line") for shape in shapes.split(";")]
    if form == "pair":
        curves += [-curve.conj() for curve in curves]
    return Mark(brush, colour, float(amount[0]) if amount else 1, tuple(curves))


def _curve(words: list[str], form: str, *, closed: bool) -> Array:
    if words[0] == "o":
        centre, radii = map(_point, words[1:])
        turns = np.linspace(0, 2 * np.pi, 4 * STEPS + 1)
        return centre + radii.real * np.cos(turns) + 1j * radii.imag * np.sin(turns)
    knots = [(_point(word), word.endswith("!")) for word in words]
    if form == "whole":
        mirrored = [(-at.conjugate(), sharp) for at, sharp in reversed(knots) if at.real]
        knots = mirrored + knots
    points, sharp = map(np.array, zip(*knots, strict=True))
    return _through(points, sharp, closed=closed)


def _point(word: str) -> complex:
    return complex(*map(float, word.rstrip("!").split(",")))


def _through(points: Array, sharp: Array, *, closed: bool) -> Array:
    """A Catmull-Rom curve through `points`, with a corner at each that is `sharp`."""
    after, before = np.roll(points, -1), np.roll(points, 1)
    if not closed:
        after[-1], before[0] = points[-1], points[0]
    slopes, t = (after - before) / 2 * ~sharp, np.linspace(0, 1, STEPS + 1)[None, 1:]
    stretches = points[:, None] + (after - points)[:, None] * smoothstep(t)
    stretches += t * (1 - t) * (slopes[:, None] * (1 - t) - np.roll(slopes, -1)[:, None] * t)
    return np.append(points[0], stretches if closed else stretches[:-1])

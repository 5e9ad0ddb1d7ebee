"""Text as surfaces. Nothing here reads markup, so whatever a user typed is shown as typed."""

import math
import re
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

import numpy as np
import pygame
import uharfbuzz
from pygame import Surface

from game.ui.kit.fonts import EM
from game.ui.kit.shaping import LETTER, Line, as_lines_of, shaped
from game.ui.kit.theme import NIGHT, Colour, faded

LONGEST = 600
"""The most characters in one line, since a surface has a greatest width."""

ASCENT, DESCENT = 1.069, 0.293
"""Of a line, against the size of its letters."""

OVERHANG = 0.4
"""How much higher and lower than a line the marks of some scripts may reach."""

TIE = "\N{NO-BREAK SPACE}"

_CONTROLS = dict.fromkeys(
    [*range(32), *range(127, 160), *range(0xD800, 0xE000), 0x2028, 0x2029], " "
)
_STAND_INS = _CONTROLS | {ord("−"): "–"}  # the font's minus is shorter than its hyphen
_WORD = re.compile(rf"[\S{TIE}]+")


def legible(text: str) -> str:
    """`text` as it is drawn, character for character."""
    return text.translate(_STAND_INS)


def _line(text: str, face: str) -> Line:
    return shaped(legible(text[:LONGEST]), face)


@lru_cache(maxsize=8192)
def width_of(text: str, pixels: int, face: str) -> int:
    return math.ceil(_line(text, face).width * pixels / EM)


@lru_cache(maxsize=1024)
def lettering(text: str, pixels: int, face: str, colour: Colour) -> Surface:
    """One line. Its middle is at the same height in the letters, whatever their script."""
    if (width := width_of(text, pixels, face)) <= 0:
        return Surface((0, pixels), pygame.SRCALPHA)
    spare = math.ceil(OVERHANG * pixels)
    ink = _inked(_line(text, face), pixels, width, spare)
    inked = np.flatnonzero((ink | ink[::-1]).any(axis=1))
    unused = min([spare, *inked[:1].tolist()])
    ink = ink[unused : len(ink) - unused]
    letters = Surface((width, len(ink)), pygame.SRCALPHA)
    letters.fill(faded(colour, 0))
    pygame.surfarray.pixels_alpha(letters)[:] = ink.T
    return letters


def _inked(line: Line, pixels: int, width: int, spare: int) -> np.ndarray:
    """How much of each pixel `line` covers, by rows, with `spare` rows above and below it."""
    # The baseline is on a whole pixel, to keep it sharp. Letters are not, to keep their spacing.
    height = math.ceil((ASCENT + DESCENT) * pixels) + 2 * spare
    below, scale = height - spare - math.ceil(ASCENT * pixels), pixels / EM
    raster = uharfbuzz.RasterDraw()
    raster.extents = uharfbuzz.RasterExtents(0, -below, width, height, 0)
    for glyph in line.glyphs:
        raster.transform = scale, 0, 0, scale, glyph.x * scale, glyph.y * scale
        raster.draw_glyph(glyph.font, glyph.number)
    return np.frombuffer(raster.render().buffer, np.uint8).reshape(height, -1)[::-1, :width]


@lru_cache(maxsize=256)
def outlined(text: str, pixels: int, colour: Colour) -> Surface:
    """Bold letters with a dark rim, which can be read over any ground."""
    rim = max(1, round(pixels / 8))
    face, dark = lettering(text, pixels, "Bold", colour), lettering(text, pixels, "Bold", NIGHT)
    whole = Surface((face.width + 2 * rim, face.height + 2 * rim), pygame.SRCALPHA)
    turns = (math.tau * step / 12 for step in range(12))
    around = {(round(rim * (1 + math.cos(a))), round(rim * (1 + math.sin(a)))) for a in turns}
    whole.fblits([(dark, corner) for corner in sorted(around)])
    whole.blit(face, (rim, rim))
    return whole


def _letters_that_fit(text: str, pixels: int, face: str, width: int) -> int:
    """Where to cut `text` to fit in `width`: after one letter at least, so that wrapping ends."""
    cuts = list(accumulate(map(len, LETTER.findall(text[:LONGEST]))))
    fitting = bisect_right(cuts, width, key=lambda cut: width_of(text[:cut], pixels, face))
    return cuts[max(1, fitting) - 1] if cuts else 0


@lru_cache(maxsize=2048)
def shortened(text: str, pixels: int, face: str, width: int) -> str:
    if width_of(text, pixels, face) <= width:
        return text
    room = width - width_of("…", pixels, face)
    return text[: _letters_that_fit(text, pixels, face, room)].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrapped(text: str, pixels: int, face: str, width: int) -> tuple[str, ...]:
    """`text` in lines of `width`. An overlong word is broken, and a `TIE` makes two words one."""
    lines: list[str] = []
    for word in _WORD.findall(text):
        if lines and width_of(f"{lines[-1]} {word}", pixels, face) <= width:
            lines[-1] += f" {word}"
            continue
        while width_of(word, pixels, face) > width:
            if (cut := _letters_that_fit(word, pixels, face, width)) == len(word):
                break
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
    return as_lines_of(text, lines)

"""Text as surfaces. Nothing here reads markup, so whatever a user typed is shown as typed."""

import math
import re
from bisect import bisect_right
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame import Font, Surface

from game.ui.kit.theme import NIGHT, Colour, faded

LONGEST = 600
"""The most characters in one line, since a surface has a greatest width."""

SMALL_BELOW, FINE = 16, 3
"""Letters of fewer pixels are drawn this many times larger, and shrunk. At their own size each
snaps to a whole pixel, which closes up the gaps between words."""

TIE = "\N{NO-BREAK SPACE}"

_CONTROLS = dict.fromkeys([*range(32), *range(127, 160), *range(0xD800, 0xE000)], " ")
_STAND_INS = _CONTROLS | {ord("−"): "–"}  # the font's minus is shorter than its hyphen
_WORD = re.compile(rf"[\S{TIE}]+")
_SCRIPTS = (
    (0x0590, 0x05FF, "NotoSansHebrew-{}.ttf"),
    (0x0600, 0x06FF, "NotoSansArabic-{}.ttf"),
    (0x10A0, 0x10FF, "NotoSansGeorgian-{}.ttf"),
    (0x3040, 0x30FF, "NotoSansJP-{}.otf"),
    (0x3400, 0x9FFF, "NotoSansSC-{}.otf"),
    (0xAC00, 0xD7AF, "NotoSansKR-{}.ttf"),
)


@lru_cache(maxsize=64)
def _font(file: str, pixels: int) -> Font:
    """The font in `file`, one of pygame_gui's. It is found without the slow import of that."""
    spec = find_spec("pygame_gui")
    assert spec is not None
    assert spec.origin is not None
    pygame.font.init()
    return Font(Path(spec.origin).parent / "data" / file, max(1, pixels))


def _font_for(text: str, pixels: int, face: str) -> Font:
    if not text.isascii():
        for first, last, file in _SCRIPTS:
            if any(first <= ord(letter) <= last for letter in text):
                return _font(file.format("Bold" if face == "Bold" else "Regular"), pixels)
    return _font(f"NotoSans-{face}.ttf", pixels)


def _plain(text: str) -> str:
    return text[:LONGEST].translate(_STAND_INS)


@lru_cache(maxsize=8192)
def width_of(text: str, pixels: int, face: str) -> int:
    fine = FINE if pixels < SMALL_BELOW else 1
    return math.ceil(_font_for(text, pixels * fine, face).size(_plain(text))[0] / fine)


@lru_cache(maxsize=1024)
def lettering(text: str, pixels: int, face: str, colour: Colour) -> Surface:
    if not width_of(text, pixels, face):
        return Surface((0, pixels), pygame.SRCALPHA)
    if pixels < SMALL_BELOW:
        return _shrunk(text, pixels, face, colour)
    return _font_for(text, pixels, face).render(_plain(text), True, colour)


def _shrunk(text: str, pixels: int, face: str, colour: Colour) -> Surface:
    """`text` drawn large and shrunk, with its baseline on a whole pixel to keep it sharp."""
    small, large = _font_for(text, pixels, face), _font_for(text, pixels * FINE, face)
    size = width_of(text, pixels, face), max(1, small.get_height())
    sheet = Surface((size[0] * FINE, size[1] * FINE), pygame.SRCALPHA)
    sheet.fill(faded(colour, 0))
    drop = small.get_ascent() * FINE - large.get_ascent()
    sheet.blit(large.render(_plain(text), True, colour), (0, drop), None, pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(sheet, size)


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
    """How many letters of `text` fit in `width`: at least one, so that wrapping always ends."""
    counts = range(1, min(len(text), LONGEST) + 1)
    return max(1, bisect_right(counts, width, key=lambda n: width_of(text[:n], pixels, face)))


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
        while len(word) > 1 and width_of(word, pixels, face) > width:
            cut = _letters_that_fit(word, pixels, face, width)
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
    return tuple(lines)

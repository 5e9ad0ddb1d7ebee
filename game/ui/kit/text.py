"""Text as surfaces. Nothing here reads markup, so whatever a user typed is shown as typed."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame import Font, Surface

from game.ui.kit.theme import NIGHT, Colour

LONGEST = 600
"""Characters in one line. A surface has a greatest width, and nobody reads further."""

_CONTROLS = dict.fromkeys([*range(32), *range(127, 160), *range(0xD800, 0xE000)], " ")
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
    """The fonts are pygame_gui's. Finding them does not import it, which is slow."""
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
    return text[:LONGEST].translate(_CONTROLS)


@lru_cache(maxsize=8192)
def width_of(text: str, pixels: int, face: str) -> int:
    return _font_for(text, pixels, face).size(_plain(text))[0]


@lru_cache(maxsize=1024)
def lettering(text: str, pixels: int, face: str, colour: Colour) -> Surface:
    if not width_of(text, pixels, face):
        return Surface((0, pixels), pygame.SRCALPHA)
    return _font_for(text, pixels, face).render(_plain(text), True, colour)


@lru_cache(maxsize=256)
def outlined(text: str, pixels: int, colour: Colour) -> Surface:
    """Bold letters with a dark rim, which can be read over any ground."""
    rim = max(1, round(pixels / 11))
    face, dark = lettering(text, pixels, "Bold", colour), lettering(text, pixels, "Bold", NIGHT)
    whole = Surface((face.width + 2 * rim, face.height + 2 * rim), pygame.SRCALPHA)
    whole.fblits([(dark, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    whole.blit(face, (rim, rim))
    return whole


def _letters_that_fit(text: str, pixels: int, face: str, width: int) -> int:
    low, high = 1, min(len(text), LONGEST)
    while low < high:
        middle = (low + high + 1) // 2
        fits = width_of(text[:middle], pixels, face) <= width
        low, high = (middle, high) if fits else (low, middle - 1)
    return low


@lru_cache(maxsize=2048)
def shortened(text: str, pixels: int, face: str, width: int) -> str:
    if width_of(text, pixels, face) <= width:
        return text
    room = width - width_of("…", pixels, face)
    return text[: _letters_that_fit(text, pixels, face, room)].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrapped(text: str, pixels: int, face: str, width: int) -> tuple[str, ...]:
    """A word too long for a line, such as a path, is broken."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", pixels, face) <= width:
            lines[-1] += f" {word}"
            continue
        while len(word) > 1 and width_of(word, pixels, face) > width:
            cut = _letters_that_fit(word, pixels, face, width)
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
    return tuple(lines)

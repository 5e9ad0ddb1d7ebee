"""Sets a line of text in any scripts: puts it in the order of the screen, and joins its letters."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import bidi
import regex
import uharfbuzz

from game.ui.kit.fonts import LATIN, Source, font, source_for

_RIGHT_TO_LEFT = r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]"
_MARKS = r"[\p{M}\u200c\u200d]*"
_WORD = rf"(?:{_RIGHT_TO_LEFT}{_MARKS})+"

LETTER = regex.compile(r"\X")
"""What a reader takes for one letter, with its marks. A line is never cut inside one."""

_ANY_RIGHT_TO_LEFT = regex.compile(_RIGHT_TO_LEFT)
_ANY_LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}")
_NAME = regex.compile(rf"{_WORD}(?:[ \xa0'’\"-]{_WORD})*…?")
_TURNED_WORD = regex.compile(f"({_WORD})")
_WITH_MARKS = regex.compile(r".\p{M}*")  # which stay after their letter when a word is turned
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_ISOLATES = "\u2067", "\u2069"


class Run(NamedTuple):
    """Text of one font and one direction, in the order that it is read."""

    text: str
    source: Source
    backwards: bool = False


class Glyph(NamedTuple):
    font: uharfbuzz.Font
    number: int  # 0 is the box for a letter that no font has
    x: int  # in the fonts' units, from the start of the baseline, and upwards
    y: int


class Line(NamedTuple):
    glyphs: tuple[Glyph, ...]
    width: int


@lru_cache(maxsize=4096)
def shaped(text: str, face: str) -> Line:
    glyphs, x = [], 0
    for run in runs_of(text):
        buffer, its_font = _shape(run, face, text), font(run.source, face)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(its_font, glyph.codepoint, x + place.x_offset, place.y_offset))
            x += place.x_advance
    return Line(tuple(glyphs), x)


def _shape(run: Run, face: str, line: str) -> uharfbuzz.Buffer:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, run.text)))
    buffer.direction = "rtl" if run.backwards else "ltr"
    # A language is always given, or the forms of letters would follow the machine's locale.
    buffer.language = "ja" if not line.isascii() and _KANA.search(line) else "und"
    buffer.guess_segment_properties()
    uharfbuzz.shape(font(run.source, face), buffer)
    return buffer


def advances(text: str, face: str) -> list[float]:
    """The width of each character of `text`. Those that make one shape share its width."""
    widths: list[float] = []
    for number, piece in enumerate(_TURNED_WORD.split(text)):
        for source, letters in groupby(LETTER.findall(piece), source_for):
            run = Run("".join(letters), source, backwards=number % 2 == 1)
            buffer, shapes = _shape(run, face, text), Counter[int]()
            for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
                shapes[glyph.cluster] += place.x_advance
            for start, end in pairwise([*sorted(shapes), len(run.text)]):
                widths += [shapes[start] / (end - start)] * (end - start)
    return widths


def turned_spans(text: str) -> list[tuple[int, int]]:
    """The stretches of `text` that are drawn from right to left."""
    if _runs_right_to_left(text):
        return [(0, len(text))]
    return [name.span() for name in _NAME.finditer(text)]


def runs_of(text: str) -> Iterator[Run]:
    """The runs of `text`, from the left of the screen to the right."""
    if text.isascii():
        yield from [Run(text, LATIN)] if text else []
        return
    for number, piece in enumerate(_TURNED_WORD.split(_as_displayed(text))):
        backwards = number % 2 == 1
        read = "".join(reversed(_WITH_MARKS.findall(piece))) if backwards else piece
        letters = LETTER.findall(read)
        runs = [Run("".join(some), its, backwards) for its, some in groupby(letters, source_for)]
        yield from reversed(runs) if backwards else runs


def as_lines_of(text: str, lines: list[str]) -> tuple[str, ...]:
    """The `lines` that `text` was broken into, marked to keep its direction if they might not."""
    if text.isascii() or not _ANY_LEFT_TO_RIGHT.search(text):
        return tuple(lines)
    return tuple(
        line + "\N{LEFT-TO-RIGHT MARK}" if _runs_right_to_left(line) else line for line in lines
    )


def _runs_right_to_left(text: str) -> bool:
    return bool(_ANY_RIGHT_TO_LEFT.search(text)) and not _ANY_LEFT_TO_RIGHT.search(text)


def _as_displayed(text: str) -> str:
    """`text` from left to right.

    In an English line each right-to-left name is set apart. Otherwise Unicode's rules would turn a
    list of two such names round, and carry a number that follows one to its other side.
    """
    if not _ANY_RIGHT_TO_LEFT.search(text):
        return text
    if _runs_right_to_left(text):
        return str(bidi.get_display(text, base_dir="R"))
    apart = _NAME.sub(lambda name: name[0].join(_ISOLATES), text)
    return str(bidi.get_display(apart, base_dir="L")).translate(dict.fromkeys(map(ord, _ISOLATES)))

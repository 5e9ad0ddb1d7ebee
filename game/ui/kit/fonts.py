"""The Noto fonts, and which of them has a letter."""

from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

import regex
import uharfbuzz

EM = 1000
"""Every font is scaled to so many units."""

WEIGHTS = {"Regular": 400, "Italic": 400, "Bold": 700}

_SCRIPTS = (
    "Arabic", "Hebrew", "Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya", "Tamil", "Telugu",
    "Kannada", "Malayalam", "Sinhala", "Thai", "Lao", "Khmer", "Myanmar", "Ethiopic", "Armenian",
    "Georgian", "Symbols",
)  # fmt: skip


class Source(NamedTuple):
    package: str
    file: str
    number: int = 0  # in a file of several fonts

    @property
    def path(self) -> Traversable:
        return files(self.package) / self.file


LATIN = Source("manimgx_fonts", "NotoSans[wght].ttf")
ITALIC = Source("manimgx_fonts", "NotoSans-Italic[wght].ttf")
EMOJI = Source("manimgx_fonts", "NotoEmoji[wght].ttf")
CJK = Source("manimgx_fonts_cjk", "NotoSansCJK-VF.otf.ttc", 2)  # with the simplified forms first
_OTHERS = [Source("manimgx_fonts", f"NotoSans{script}[wght].ttf") for script in _SCRIPTS]

_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_PICTURED = regex.compile(r"\p{Emoji_Presentation}|\ufe0f")


@cache
def _face(source: Source) -> uharfbuzz.Face:
    return uharfbuzz.Face(source.path.read_bytes(), source.number)


@cache
def font(source: Source, face: str) -> uharfbuzz.Font:
    """The font in `source` at the weight of `face`. Only the Latin one has italics."""
    made = uharfbuzz.Font(_face(ITALIC if (source, face) == (LATIN, "Italic") else source))
    made.scale = EM, EM
    made.set_variations({"wght": WEIGHTS[face]})
    return made


@lru_cache(maxsize=4096)
def source_for(letter: str) -> Source:
    """The first font that has all of `letter`, with its marks. Failing that, the letter alone."""
    first = [EMOJI] if _PICTURED.search(letter) else []
    for needed in _UNSEEN.sub("", letter), letter[0]:
        for source in (*first, LATIN, *_OTHERS, EMOJI, CJK):
            if all(font(source, "Regular").get_nominal_glyph(ord(sign)) for sign in needed):
                return source
    return LATIN

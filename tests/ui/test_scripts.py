"""Names in any script are joined, ordered and cut as their readers expect."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.kit import text
from game.ui.kit.shaping import LETTER, runs_of, shaped
from game.ui.kit.theme import INK

NAMES = (
    "Иван", "Αλέξης ⚔ 🐺", "李明 Łukasz", "張學友", "山田たろう", "김민준", "Nguyễn", "สมชาย",
    "ສົມສັກ", "ស្រីពៅ", "မောင်ကျော်", "مُحَمَّد", "ٹیپو", "שָׂרָה", "अर्जुन", "কৃষ্ণ", "ਗੁਰਪ੍ਰੀਤ",
    "કૃષ્ણ", "ଶ୍ରୀ", "முருகன்", "శ్రీనివాస్", "ಕೃಷ್ಣ", "കൃഷ്ണൻ", "සුනිල්", "ኃይሌ", "Արամ", "გიორგი", "👍🏽",
)  # fmt: skip
MUHAMMAD, DAVID, COHEN = "محمد", "דוד", "כהן"


def glyphs(words, face="Regular"):
    return [glyph.number for glyph in shaped(words, face).glyphs]


def from_the_left(line):
    return [words for run in runs_of(line) if (words := run.text.strip(" \u200e"))]


@pytest.mark.parametrize("face", ["Regular", "Bold", "Italic"])
def test_no_name_has_a_box_in_it(face):
    assert [name for name in NAMES if 0 in glyphs(f"Wat hits {name}.", face)] == []
    assert 0 in glyphs("\U00013000", face)  # a hieroglyph


def test_letters_are_joined():
    assert not set(glyphs(MUHAMMAD)) & {alone for it in MUHAMMAD for alone in glyphs(it)}
    assert len(glyphs("क्ष")) == 1
    assert glyphs("कि")[-1] == glyphs("क")[0]  # the vowel is written first


@pytest.mark.parametrize("word", ["مُحَمَّد", "שָׂרָה", "\u200c".join(["علی", "رضا"])])
def test_a_right_to_left_word_keeps_each_mark_with_its_letter(word):
    for line in word, f"{word} falls":
        assert from_the_left(line)[0] == word


def test_a_right_to_left_name_keeps_its_place_in_an_english_line():
    assert from_the_left(f"{MUHAMMAD} hits {DAVID} {COHEN} (5).") == [
        *(MUHAMMAD, "hits", COHEN, DAVID, "(5).")
    ]
    assert from_the_left(f"{MUHAMMAD}, {DAVID} 2 flee") == [MUHAMMAD, ",", DAVID, "2 flee"]
    width = text.width_of("Wat Birch hits", 13, "Regular")
    _, last = text.wrapped(f"Wat Birch hits {DAVID}.", 13, "Regular", width)
    assert from_the_left(last) == [DAVID, "."]


def test_a_line_that_is_all_right_to_left_runs_that_way():
    assert from_the_left(f"{DAVID} ({COHEN}) 12!") == ["!12 (", COHEN, ")", DAVID]


@pytest.mark.parametrize("name", ["မောင်ကျော်", "ស្រីពៅ", "น้ำผึ้ง", "ಕೃಷ್ಣ"])
def test_no_tall_letter_is_clipped(name):
    ink = pygame.surfarray.array_alpha(text.lettering(f"{name} ", 40, "Bold", INK))
    upper, lower = zip(*map(reach_of, shaped(name, "Bold").glyphs), strict=True)
    assert ink.any(axis=0).sum() >= (max(upper) - min(lower)) * 0.04 - 4


def reach_of(glyph):
    extents = glyph.font.get_glyph_extents(glyph.number)
    return glyph.y + extents.y_bearing, glyph.y + extents.y_bearing + extents.height


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(NAMES) | st.text(max_size=6), max_size=5), st.integers(1, 120))
def test_any_text_is_drawn_and_wrapped_without_loss(words, width):
    whole = " ".join(words)
    assert text.lettering(whole, 13, "Bold", INK).width == max(0, text.width_of(whole, 13, "Bold"))
    lines = [line.removesuffix("\u200e") for line in text.wrapped(whole, 13, "Bold", width)]
    assert "".join("".join(lines).split()) == "".join(whole.split())
    for line in lines:
        assert text.width_of(line, 13, "Bold") <= width or len(LETTER.findall(line)) == 1


def test_a_name_is_never_cut_inside_a_letter():
    cuts = {text.shortened("क्षत्रियवीर", 20, "Bold", width) for width in range(1, 70)}
    assert {"क्ष…", "क्षत्रि…"} <= cuts <= {"क्ष…", "क्षत्रि…", "क्षत्रिय…", "क्षत्रियवीर"}

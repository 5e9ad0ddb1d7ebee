import pytest

from game.street.cover import Cover, Shot, melee_cover
from game.street.layout import lay_out
from tests.sketch import street


def cover(picture, beneath, *, ranged):
    cells, layout = "".join(picture.split()), lay_out(street(picture, beneath))
    a, b = cells.index("A"), cells.index("B")
    if ranged:
        return Shot(layout, a, b, lambda square: cells[square] == "o", 30).cover()
    return melee_cover(layout, a, b)


@pytest.mark.parametrize(
    ("picture", "beneath", "expected"),
    [
        ("A....B", {}, Cover.NONE),
        ("A.o..B", {}, Cover.SOFT),
        ("A.#..B", {}, Cover.TOTAL),
        ("A...=B", {}, Cover.HARD),
        ("A...:B", {}, Cover.HARD),
        ("A=...B", {}, Cover.NONE),
        ("A:...B", {}, Cover.NONE),
        ("A........=.....B", {}, Cover.HARD),
        ("A........=......B", {}, Cover.NONE),
        ("A.~~.B", {}, Cover.NONE),
        ("###### A....B ######", {}, Cover.NONE),
        ("A.... ..... ...#B", {}, Cover.TOTAL),
        ("A... .... ...# ...B", {}, Cover.HARD),
        ("A.o=B", {"A": "^"}, Cover.NONE),
        ("A...B", {"B": "^"}, Cover.HARD),
    ],
)
def test_ranged_cover(picture, beneath, expected):
    assert cover(picture, beneath, ranged=True) is expected


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("Ao .B", Cover.NONE),
        ("A.... ..... ..Bo. ..oo.", Cover.NONE),
        ("....o A...B ....o", Cover.NONE),
        ("A.. .o. ..B", Cover.SOFT),
    ],
)
def test_only_those_whom_a_line_really_crosses_give_cover(picture, expected):
    assert cover(picture, {}, ranged=True) is expected


@pytest.mark.parametrize(
    ("picture", "beneath", "expected"),
    [
        ("AB", {}, Cover.NONE),
        ("A.B", {}, Cover.TOTAL),
        ("AB", {"A": ":"}, Cover.HARD),
        ("AB", {"A": "|"}, Cover.TOTAL),
        ("A# .B", {}, Cover.HARD),
        ("A= .B", {}, Cover.HARD),
        ("A# #B", {}, Cover.TOTAL),
        ("A~ ~B", {}, Cover.NONE),
        ("Ao oB", {}, Cover.NONE),
        ("AB", {"B": "^"}, Cover.TOTAL),
        ("AB", {"A": "/", "B": "^"}, Cover.NONE),
    ],
)
def test_melee_cover(picture, beneath, expected):
    assert cover(picture, beneath, ranged=False) is expected

"""Which squares lights and strings of lanterns reach."""

from dataclasses import replace

import pytest

from game.street.layout import lay_out
from game.street.street import Mark, MarkKind
from tests.sketch import street


@pytest.mark.parametrize(
    ("picture", "ends", "radius", "lit"),
    [
        (".........", (2, 6), 0, [3, 4, 5]),
        (".........", (6, 2), 5, [2, 3, 4, 5, 6]),
        ("......#..", (2, 6), 10, [1, 2, 3, 4, 5, 6]),
        (".........", (2, 3), 10, []),
        ("... ... ...", (0, 8), 0, [4]),
    ],
)
def test_a_string_shines_from_the_squares_between_its_ends(picture, ends, radius, lit):
    strung = replace(street(picture), marks=(Mark(MarkKind.LANTERNS, "", ends, radius=radius),))
    assert (~lay_out(strung, night=True).ground["dark"]).nonzero()[0].tolist() == lit

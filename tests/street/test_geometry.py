import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.street.geometry import Grid

GRID, CENTRE = Grid(15, 15), 7 * 15 + 7
SQUARES = st.integers(0, 15 * 15 - 1)
LENGTHS = st.sampled_from([5, 10, 15, 30, 35])


def drawn(picture):
    """The grid, the origin `@`, the square aimed at `X`, and the area: `X` and each `x`."""
    rows = picture.split()
    cells = "".join(rows)
    area = [square for square, cell in enumerate(cells) if cell in "xX"]
    return Grid(len(rows[0]), len(rows)), cells.index("@"), cells.index("X"), area


@pytest.mark.parametrize(
    ("length", "picture"),
    [
        (15, "@.... .Xxx. .xx.. .x... ....."),
        (15, "..... ...x. ..xx. .xxX. ....@"),
        (15, "..... ..x.. @Xxx. .xxx. ..x.. ....."),
        (15, "..@... ..Xx.. .xxxx. ..xx.. ......"),
    ],
)
def test_a_cone_is_a_quarter_circle_from_a_corner(length, picture):
    grid, origin, toward, area = drawn(picture)
    assert sorted(grid.cone(origin, toward, length)) == area


@pytest.mark.parametrize(
    ("length", "picture"),
    [
        (20, "@Xxxx.."),
        (30, "..@xXx"),
        (15, "@... .X.. ..x. ...."),
        (20, "@.... .X... ..x.. ...x. ....."),
        (35, "@x...... ..xXx... .....xx."),
    ],
)
def test_a_line_runs_on_past_its_mark_for_its_length(length, picture):
    grid, origin, toward, area = drawn(picture)
    assert grid.ray(origin, toward, length) == area


@given(SQUARES.filter(lambda square: square != CENTRE), LENGTHS)
def test_a_cone_keeps_its_shape_when_it_is_turned_about(toward, length):
    def offsets(dx, dy):
        (mark,) = GRID.shifted(CENTRE, [(dx, dy)])
        return {GRID.offset(CENTRE, square) for square in GRID.cone(CENTRE, mark, length)}

    dx, dy = GRID.offset(CENTRE, toward)
    assert offsets(dy, dx) == {(y, x) for x, y in offsets(dx, dy)}
    if dx and dy:
        assert offsets(-dx, -dy) == {(-x, -y) for x, y in offsets(dx, dy)}


@given(SQUARES, SQUARES, LENGTHS)
def test_an_area_lies_ahead_within_its_length_and_never_wraps_round_the_map(origin, toward, length):
    toward = toward if toward != origin else (origin + 1) % (15 * 15)
    dx, dy = GRID.offset(origin, toward)
    for area in GRID.cone(origin, toward, length), GRID.ray(origin, toward, length):
        assert len(area) == len(set(area))
        for square in area:
            x, y = GRID.offset(origin, square)
            assert GRID.has(square)
            assert GRID.distance(origin, square) <= length
            assert x * dx + y * dy > 0


@pytest.mark.parametrize(
    ("offset", "feet"), [((1, 1), 5), ((2, 2), 15), ((3, 3), 20), ((4, 2), 25)]
)
def test_every_second_diagonal_counts_double(offset, feet):
    assert GRID.distance(CENTRE, *GRID.shifted(CENTRE, [offset])) == feet


def test_opposite_squares_stop_at_the_edge():
    grid = Grid(3, 3)
    assert grid.across[4] == {square: 8 - square for square in range(9) if square != 4}
    assert (grid.across[3], grid.across[0]) == ({0: 6, 6: 0}, {})


@pytest.mark.parametrize(("width", "height"), [(1, 5), (2, 3), (7, 4)])
def test_distance_never_wraps_round_the_edge_of_a_map(width, height):
    grid, squares = Grid(width, height), range(width * height)
    for a in squares:
        sides = [sorted(map(abs, grid.offset(a, b))) for b in squares]
        expected = [short + 2 * long for short, long in sides]
        assert grid.half_squares_from(a, squares) == expected
        assert [grid.half_squares(a, b) for b in squares] == expected

import numpy as np
import pytest
from hypothesis import given

from game.files.scenario.reading import open_scenario
from game.street.compass import feet
from game.street.layout import lay_out
from game.street.paths import FAR
from tests.sketch import street
from tests.street.streets import pictures


def walk(picture, beneath=None, **how):
    cells = "".join(picture.split())
    cost = lay_out(street(picture, beneath)).field([cells.index("B")], **how)[cells.index("A")]
    return None if cost == FAR else feet(cost)


@pytest.mark.parametrize(
    ("picture", "distance"),
    [
        ("A. .B", 5),
        ("A.. ... ..B", 15),
        ("A... .... .... ...B", 20),
        ("A,B", 15),
        ("A# .B", 10),
        ("A= .B", 10),
        ("A~ .B", 5),
        ("A# #B", None),
        ("A~ ~B", None),
        ("A:B", None),
        ("A|B", None),
        ("A^B", None),
        ("A/^/B", 30),
    ],
)
def test_walking_distances(picture, distance):
    assert walk(picture) == distance


def test_a_diagonal_into_difficult_ground_is_three_squares():
    assert walk("A, ,B", {"B": ","}) == 15


def test_a_shut_door_stops_only_those_who_will_not_open_it():
    assert walk("A+B") == 10
    assert walk("A+B", open_doors=False) is None


@given(pictures(".....,#~^/|_:="))
def test_steps_go_both_ways_and_a_field_holds_the_cheapest_cost(picture):
    layout = lay_out(street(picture))
    field = layout.field([0]).tolist()
    for square in range(1, len(field)):
        costs = [FAR]
        for there in layout.steps[square]:
            assert square in layout.steps[there]
            step = 3 if all(layout.offset(square, there)) else 2
            costs.append(
                field[there] + step * (2 if picture.replace(" ", "")[there] in ",/" else 1)
            )
        assert field[square] == min(costs)
        assert layout.connected(0, square) == (field[square] < FAR)


def test_a_field_that_stops_at_a_square_is_exact_as_far_as_that():
    layout = lay_out(open_scenario("market-brawl").scene.street)
    squares = np.flatnonzero(layout.street.open_ground)
    whole = layout.field(squares[:1])
    for until in squares[::97].tolist():
        part, nearer = layout.spread(layout.ground, squares[:1], until=until), whole <= whole[until]
        assert (part[nearer] == whole[nearer]).all()
        assert (part >= whole).all()
    assert (layout.spread(layout.ground, squares[:1], until=int(squares[1])) > whole).any()

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.errors import FileError
from game.files.tiled import limits
from game.files.tiled.cells import Block
from game.files.tiled.grid import Grid
from game.files.tiled.outlines import Outline
from game.street.street import Door, Mark, MarkKind
from tests.files.tiled.sketch import GIDS, layer, line, plan, properties, read, thing, things


def test_each_class_of_tile_gives_its_terrain(tmp_path):
    tiled = read(tmp_path, layer(".#c~|,RHx"), size=(4, 2))
    assert plan(tiled) == ".#c~|,RH."
    assert tiled.wall_sources == ("tiles of class 'wall'",)


def test_the_topmost_classed_tile_wins_even_overhead(tmp_path):
    assert plan(read(tmp_path, layer("~~~|###"), layer(".x |R x", "Overhead"))) == ".~~|R##"


def test_shapes_lie_over_tiles_whatever_the_order_of_layers(tmp_path):
    bridge = things(thing("GROUND", 10, 0, 10, 20))
    assert plan(read(tmp_path, bridge, layer("~~~|~~~"))) == "~.~|~.~"


def test_a_tile_object_takes_its_tiles_class_and_turns_about_its_foot(tmp_path):
    cart = f'gid="{GIDS["c"]}"'
    assert plan(read(tmp_path, things(thing("", 0, 10, 20, 10, cart)))) == "cc.|..."
    turned = thing("", 10, 0, 20, 10, cart + ' rotation="90"')
    assert plan(read(tmp_path, things(turned))) == ".c.|.c."


def test_ellipses_and_polygons_cover_the_centres_inside_them(tmp_path):
    pond = thing("water", 0, 0, 40, 40, inner="<ellipse/>")
    assert plan(read(tmp_path, things(pond), size=(4, 4))) == ".~~.|~~~~|~~~~|.~~."
    wedge = line("roof", "0,0 32,0 0,32", tag="polygon")
    assert plan(read(tmp_path, things(wedge), size=(3, 3))) == "RRR|RR.|R.."


def test_lines_lie_between_squares_and_a_door_replaces_the_wall(tmp_path):
    gate = line("door", "10,10 10,20", 'name="Gate"', properties(open="true"))
    lines = things(line("wall", "12,0 8,20"), line("fence", "20,10 30,10"), gate)
    street = read(tmp_path, lines).street
    assert (street.walls, street.fences) == ({(0, 1)}, {(2, 5)})
    assert street.doors == (Door("Gate", ((3, 4),), starts_open=True),)
    assert not street.terrain.any()


def test_a_wall_thinner_than_a_square_lies_between_squares(tmp_path):
    tiled = read(tmp_path, things(thing("wall", 9, 0, 2, 20)))
    assert (plan(tiled), tiled.street.walls) == ("...|...", {(0, 1), (3, 4)})


@pytest.mark.parametrize(
    "wall", [line("wall", "10,0 10,2"), thing("wall", 0, 0, 30, 1), thing("wall", 8, 8, 4, 4)]
)
def test_a_wall_that_covers_and_parts_no_centres_fills_no_square(tmp_path, wall):
    tiled = read(tmp_path, things(wall))
    assert (plan(tiled), tiled.street.walls) == ("...|...", set())


def test_a_point_of_wall_fills_its_square(tmp_path):
    assert plan(read(tmp_path, things(thing("wall", 12, 3, inner="<point/>")))) == ".#.|..."


def test_a_window_takes_the_place_of_a_thin_wall(tmp_path):
    lines = things(line("window", "10,0 10,10"), line("wall", "10,0 10,20"))
    street = read(tmp_path, lines).street
    assert (street.walls, street.fences) == ({(3, 4)}, {(0, 1)})


@pytest.mark.parametrize(
    "parts", [[layer("++#|...")], [layer("###|..."), things(thing("door", 0, 0, 20, 10))]]
)
def test_a_door_that_fills_squares_opens_them_and_shuts_every_side(tmp_path, parts):
    tiled = read(tmp_path, *parts)
    assert plan(tiled) == "..#|..."
    assert tiled.street.doors == (Door("", ((0, 3), (1, 2), (1, 4))),)


def test_marks(tmp_path):
    marks = things(
        thing("CrowdZone", 10, -50, 900, 900, inner=properties(Weight=2.5)),
        thing("post", 12, 13, inner=properties(keeper="Beggar") + "<point/>"),
        thing("light", 21, 1, 2, 2, inner=properties(radius=30)),
        thing("spawn-point", 0, 10, more='name="Heroes"'),
        thing("warp", 0, 0, 10, 10, 'name="Café"'),
        line("exit", "1,15 29,15"),
        thing("", 0, 0, 10, 10),
        thing("wall", 0, 0, 10, 10, 'name="Pillar"'),
    )
    assert read(tmp_path, marks).street.marks == (
        Mark(MarkKind.CROWD_ZONE, "", (1, 2, 4, 5), weight=2.5),
        Mark(MarkKind.POST, "", (4,), keeper="beggar"),
        Mark(MarkKind.LIGHT, "", (2,), radius=30),
        Mark(MarkKind.SPAWN_POINT, "Heroes", (3,)),
        Mark(MarkKind.AREA, "Café", (0,)),
        Mark(MarkKind.EXIT, "", (3, 4, 5)),
    )


def test_each_stretch_of_a_line_of_lanterns_is_a_string_and_ends_on_the_map(tmp_path):
    strings = line("lanterns", "5,5 6,6 25,5 25,900", inner=properties(radius=5))
    assert read(
        tmp_path, things(strings, thing("lanterns", 5, 5, inner="<point/>"))
    ).street.marks == (
        Mark(MarkKind.LANTERNS, "", (0, 2), radius=5),
        Mark(MarkKind.LANTERNS, "", (2, 5), radius=5),
    )


@pytest.mark.parametrize(
    ("kind", "given", "message"),
    [
        ("post", {"keeper": "begar"}, "object 7 'Well': 'begar' is not a keeper. .*'beggar'"),
        ("crowd zone", {"weight": "lots"}, "object 7 'Well': 'weight' is 'lots'. Make it a number"),
        ("light", {"radius": -5}, "'radius' is -5. Make it from 0"),
        ("lanterns", {"radius": 35}, "'radius' is 35. Make it from 0 to 30"),
    ],
)
def test_a_bad_property_names_its_object(tmp_path, kind, given, message):
    mark = thing(kind, 0, 0, more='id="7" name="Well"', inner=properties(**given))
    with pytest.raises(FileError, match=message):
        read(tmp_path, things(mark))


@given(st.lists(st.tuples(*[st.integers(-4, 16).map(lambda n: n * 5)] * 2), min_size=3, max_size=7))
def test_a_closed_line_never_leaks_even_through_centres(points):
    grid = Grid(Block(0, 0, 6, 6), (10, 10), limits.Allowance(limits.COVERAGE))
    outline = Outline(points, closed=True)
    assert grid.border(set(grid.covered(outline).tolist())) <= grid.cut(outline)

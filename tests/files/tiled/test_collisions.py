import pytest

from game.files.errors import FileError
from tests.files.tiled.sketch import (
    GIDS,
    layer,
    line,
    plan,
    properties,
    read,
    thing,
    things,
    tileset,
)

X = GIDS["x"]


@pytest.mark.parametrize("name", ["Collision", "collisions", "Obstacles", "trees_blocking"])
def test_a_tile_layer_is_walls_by_its_name(tmp_path, name):
    tiled = read(tmp_path, layer("x  | x ", name, 'visible="0"'))
    assert (plan(tiled), tiled.wall_sources) == ("#..|.#.", (f"the layer '{name}'",))


@pytest.mark.parametrize(
    "name", ["trees_nonblocking", "No collision", "Non-blocking", "Wall decor"]
)
def test_other_layers_are_not_and_the_map_says_it_has_no_walls(tmp_path, name):
    tiled = read(tmp_path, layer("x  | x ", name))
    assert (plan(tiled), tiled.wall_sources) == ("...|...", ())


def test_a_group_passes_on_its_property_and_offset(tmp_path):
    group = f'<group offsetx="10">{properties(solid="true")}{layer("x  | x ")}</group>'
    assert plan(read(tmp_path, group)) == ".#.|..#"


def test_a_tile_layer_called_walls_counts_only_when_nothing_else_does(tmp_path):
    walls = layer("xxx|   ", "Walls")
    assert plan(read(tmp_path, walls)) == "###|..."
    assert plan(read(tmp_path, walls, layer("   |  x", "Collision"))) == "...|..#"


def test_the_blank_tile_of_a_collision_layer_is_open_ground(tmp_path):
    sheet = '<tileset firstgid="1" name="collision" tilewidth="10" tileheight="10"/>'
    assert plan(read(tmp_path, layer([[0, 1, 2]] * 2, "Collision"), tiles=sheet)) == "..#|..#"
    assert plan(read(tmp_path, layer([[0, 1, 1]] * 2, "Collision"), tiles=sheet)) == ".##|.##"
    assert plan(read(tmp_path, layer("xxy|yxx", "Collision"))) == "..#|#.."


@pytest.mark.parametrize("name", ["collides", "ge_collide"])
def test_a_tile_is_a_wall_by_its_property(tmp_path, name):
    tiles = tileset(x=properties(**{name: "true"}), y=properties(**{name: "false"}))
    tiled = read(tmp_path, layer("xy |  x"), tiles=tiles)
    assert (plan(tiled), tiled.wall_sources) == ("#..|..#", (f"tiles with the property '{name}'",))


def test_enter_from_closes_the_sides_that_it_leaves_out(tmp_path):
    tiles = tileset(x=properties(enter_from=""), y=properties(enter_from="left", exit_from="up"))
    tiled = read(tmp_path, layer(" y |x  "), tiles=tiles)
    assert (plan(tiled), tiled.street.walls) == ("...|#..", {(1, 2), (1, 4)})


@pytest.mark.parametrize(
    "objects",
    [
        things(thing("collision", 10, 0, 20, 10)),
        things(thing("", 10, 0, 20, 10, 'name="wall"')),
        things(thing("", 10, 0, 20, 10, 'name="tree"'), name="Obstacles"),
        things(thing("", 0, 0, 20, 10), name="walls", more='offsetx="10"'),
    ],
)
def test_objects_are_walls_by_class_name_or_layer(tmp_path, objects):
    tiled = read(tmp_path, objects)
    assert (plan(tiled), tiled.street.walls, tiled.street.marks) == (".##|...", set(), ())


def test_a_collision_line_lies_between_squares(tmp_path):
    street = read(tmp_path, things(line("collision-line", "0,10 20,10"))).street
    assert street.walls == {(0, 3), (1, 4)}


@pytest.mark.parametrize(
    ("flips", "edge"), [(0, (3, 4)), (0b100, (4, 5)), (0b001, (1, 4)), (0b011, (4, 7))]
)
def test_a_collision_shape_is_flipped_with_its_tile(tmp_path, flips, edge):
    tiles = tileset(x=things(thing("", 0, 0, 2, 10)))
    cells = [[0, 0, 0], [0, X | flips << 29, 0], [0, 0, 0]]
    assert read(tmp_path, layer(cells), tiles=tiles, size=(3, 3)).street.walls == {edge}


def test_a_collision_shape_is_stretched_with_its_tile_object(tmp_path):
    tiles = tileset(x=things(thing("", 0, 5, 10, 5)))
    tree = things(thing("", 0, 20, 20, 20, f'gid="{X}"'))
    assert plan(read(tmp_path, tree, tiles=tiles)) == "...|##."


def test_named_layers_replace_the_conventions(tmp_path):
    parts = layer("#~ |   "), layer("  x|   ", "Collision"), layer("   |xx ", "Walkable")
    tiled = read(tmp_path, *parts, wall_layers=["walkable"])
    assert (plan(tiled), tiled.wall_sources) == (".~.|##.", ("the layer 'Walkable'",))
    with pytest.raises(FileError, match=r"layer 'Walkabel'\. Did you mean 'Walkable'"):
        read(tmp_path, *parts, wall_layers=["Walkabel"])


def test_our_own_walls_are_reported_once_and_kept_in_a_named_layer(tmp_path):
    objects = things(line("wall", "10,0 10,10"), line("fence", "20,0 20,10"), name="Walls")
    assert read(tmp_path, objects).wall_sources == ("objects of class 'wall'",)
    street = read(tmp_path, objects, wall_layers=["Walls"]).street
    assert (street.walls, street.fences) == ({(0, 1)}, {(1, 2)})


def test_a_forest_that_is_only_fenced_off_is_closed_but_a_yard_is_not(tmp_path):
    fences = thing("collision", 20, 0, 10, 10), thing("collision", 50, 0, 10, 10)
    objects = things(*fences, thing("", 30, 0, more='name="Start"'))
    tiled = read(tmp_path, layer("xxxxxxxx"), layer("yyy     "), objects, size=(8, 1))
    assert plan(tiled) == "###..#.."


def test_flips_left_on_an_empty_cell_make_no_wall(tmp_path):
    flipped = 1 << 31
    cells = [[flipped, X, 0], [0, flipped | X, 0]]
    assert plan(read(tmp_path, layer(cells, "Obstacles"))) == ".#.|.#."


def test_flips_left_on_an_empty_cell_do_not_widen_an_infinite_map(tmp_path):
    data = f'<data encoding="csv"><chunk width="3" height="1">1,1,{1 << 31}</chunk></data>'
    assert plan(read(tmp_path, layer("...", data=data), more='infinite="1"')) == ".."


def test_an_object_with_flips_and_no_tile_is_a_plain_rectangle(tmp_path):
    wall = thing("wall", 10, 10, 10, 10, more=f'gid="{1 << 31}"')
    assert plan(read(tmp_path, things(wall))) == "...|.#."

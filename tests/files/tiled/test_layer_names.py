"""Layers named for water, and names that say two things at once."""

import pytest
from typer.testing import CliRunner

from game.cli import app
from game.files.checking import check_file
from game.files.starting import start_folder
from tests.files.authoring import fighter
from tests.files.tiled.sketch import layer, plan, properties, read, thing, things, write

GRASS = layer("xxx|xxx", "grass")
RIVER = things(thing("", 10, 0, 10, 20), name="Water")


@pytest.mark.parametrize(
    "river",
    [
        RIVER,
        layer(" y | y ", "water"),
        layer(" y | y ", "DeepRiver_2"),
        f'<group name="Lakes">{layer(" y | y ")}</group>',
        layer(" y | y ", "Eau", inner=properties(water="true")),
    ],
)
def test_a_layer_named_for_water_is_water(tmp_path, river):
    assert plan(read(tmp_path, GRASS, river)) == ".~.|.~."


@pytest.mark.parametrize(
    "name", ["Water details", "Ground and water", "Above water", "River bank", "Watermill"]
)
def test_a_layer_that_only_mentions_water_is_not(tmp_path, name):
    assert plan(read(tmp_path, GRASS, layer(" y | y ", name))) == "...|..."


def test_the_property_water_overrules_the_name(tmp_path):
    dry = layer(" y | y ", "Water", inner=properties(water="false"))
    assert plan(read(tmp_path, GRASS, dry)) == "...|..."


def test_land_painted_over_water_is_dry_but_shadows_and_treetops_are_not_land(tmp_path):
    over = layer("xx |   ", "Island"), layer("  x|   ", "Shadows"), layer("   |x  ", "Overhead")
    assert plan(read(tmp_path, layer("yyy|yyy", "Sea"), *over)) == "..~|~~~"


@pytest.mark.parametrize(
    "bridge",
    [
        layer("xxx|   ", "Bridge"),
        layer("...|   "),
        things(thing("", 0, 0, 30, 10), name="Bridges"),
        things(thing("ground", 0, 0, 30, 10)),
    ],
)
def test_a_bridge_crosses_a_river_of_objects(tmp_path, bridge):
    assert plan(read(tmp_path, GRASS, RIVER, bridge)) == "...|.~."


def test_classes_walls_and_points_in_a_water_layer_keep_their_meaning(tmp_path):
    spot = things(thing("", 25, 15, more='name="Fishing"'), name="Water")
    parts = layer("y,y|y  ", "Water"), spot, layer("  x|   ", "Collision")
    assert plan(read(tmp_path, *parts)) == "~,#|~.."


def test_a_backdrop_of_water_does_not_drown_the_whole_map(tmp_path):
    assert plan(read(tmp_path, layer("yyy|yyy", "Water"))) == "...|..."


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("floor wall road", layer("xxx|   ", "floor wall road")),
        ("Walls and Ground", things(thing("", 0, 0, 30, 10), name="Walls and Ground")),
        ("Floor", f'<group name="Walls">{layer("xxx|   ", "Floor")}</group>'),
    ],
)
def test_a_name_that_says_floor_and_wall_is_no_evidence(tmp_path, name, part):
    tiled = read(tmp_path, part)
    assert plan(tiled) == "...|..."
    [doubt] = tiled.doubts
    assert f'walls = ["{name}"]' in doubt
    named = read(tmp_path, part, wall_layers=[name])
    assert (plan(named), named.doubts) == ("###|...", ())


def test_walls_in_a_group_for_a_storey_are_walls(tmp_path):
    storey = f'<group name="Ground floor">{layer("xxx|   ", "Walls")}</group>'
    tiled = read(tmp_path, storey)
    assert (plan(tiled), tiled.doubts) == ("###|...", ())


def test_check_and_new_say_that_a_name_is_in_doubt(tmp_path):
    path = write(tmp_path, layer("xxx|   ", "floor wall road"))
    for said in check_file(str(path)).warnings, start_folder(tmp_path / "new", str(path)).notes:
        assert "'floor wall road' is named for both floor and wall" in said[0]


def test_run_says_that_a_name_is_in_doubt(tmp_path):
    write(tmp_path, layer("xxx|   ", "floor wall road"))
    path = tmp_path / "duel.toml"
    path.write_text('map = "street.tmx"\n' + fighter() + fighter("foes"))
    result = CliRunner().invoke(app, ["run", str(path), "--seed", "1"], catch_exceptions=False)
    assert "'floor wall road' is named for both floor and wall" in result.stderr

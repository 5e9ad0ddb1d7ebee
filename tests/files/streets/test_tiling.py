"""A blueprint's map is read by the rules as it was planned, whatever is painted on it."""

import os
import random
import shutil
import subprocess
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from assets.art.sheet import CLASSES
from assets.art.tiles.sheets import SHEETS
from game.files.streets.layers import Layer, Layers
from game.files.streets.painting import paint
from game.files.streets.pieces import lookalikes, pieces
from game.files.streets.pitches import Pitch
from game.files.streets.tiling import write_blueprint
from game.files.tiled.reader import read_map
from game.generator.blueprint import Blueprint, Building, Span, Style, Surface
from game.generator.boxes import Box, Side
from game.street.street import MarkKind, Terrain
from tests.files.streets.sampler import sampler


def street_of(blueprint, folder):
    write_blueprint(blueprint, folder / "street.tmx", copy_tiles=False)
    return read_map(folder / "street.tmx").street


def plain(width, height, surface=Surface.COBBLES, seed=1):
    return Blueprint(width, height, seed, [[surface] * width for _ in range(height)])


def terrains(street, box):
    return {Terrain(street.terrain[street.square(*spot)]) for spot in box.spots()}


@pytest.fixture(scope="module")
def street(tmp_path_factory):
    return street_of(sampler(), tmp_path_factory.mktemp("sampler"))


def test_every_stamp_is_a_piece_with_its_own_name_and_terrain():
    stamps = [stamp for sheet in SHEETS for stamp in sheet.stamps]
    assert len(stamps) == len(pieces())
    for stamp in stamps:
        piece = pieces()[stamp.name]
        rows = stamp.plan.split()
        assert piece.terrain == tuple(tuple(CLASSES.get(at, "") for at in row) for row in rows)
        assert (len(piece.gids[0]), len(piece.gids)) == stamp.size


def test_every_lookalike_can_be_picked_and_has_its_originals_terrain():
    others = {other: name for name in pieces() for other in lookalikes(name)[1:]}
    assert set(others) == {name for name in pieces() if name.endswith(")")}
    assert all(pieces()[other].terrain == pieces()[name].terrain for other, name in others.items())


@pytest.mark.parametrize(
    ("box", "terrain"),
    [
        (Box(15, 22, 5, 12), Terrain.OPEN),  # the stone bridge
        (Box(6, 22, 2, 12), Terrain.OPEN),  # the timber one
        (Box(20, 23, 10, 10), Terrain.WATER),  # with piers and a barge
        (Box(30, 23, 2, 6), Terrain.OPEN),  # the jetty
        (Box(16, 0, 4, 4), Terrain.OPEN),  # the gateway
        (Box(0, 0, 16, 2), Terrain.ROOF),  # the wall walk, and on into its tower
        (Box(7, 2, 5, 8), Terrain.WALL),  # a house that cannot be climbed
        (Box(14, 14, 3, 1), Terrain.LOW_COVER),  # the back of a stall
        (Box(2, 19), Terrain.WALL),  # a tree's trunk
        (Box(1, 18, 3, 1), Terrain.OPEN),  # under its crown
        (Box(3, 9), Terrain.LADDER),
        (Box(10, 18, 2, 2), Terrain.DIFFICULT),
    ],
)
def test_terrain_is_as_planned(street, box, terrain):
    assert terrains(street, box) == {terrain}


def test_rooms_and_pens_are_closed_but_for_their_gaps(street):
    [door] = street.doors
    assert (door.name, door.starts_open) == ("inn door", False)
    assert door.edges == tuple((street.square(x, 11), street.square(x, 12)) for x in (21, 22))
    assert len(street.walls) == 2 * (7 + 4) - 2
    parapets = sum(2 * bridge.box.depth(bridge.towards) for bridge in sampler().bridges)
    assert len(street.fences) == 2 * (5 + 4) - 1 + parapets
    assert (street.square(6, 12), street.square(7, 12)) not in street.fences


def test_markers_become_marks(street):
    assert street.named["gate"].squares == (16, 17, 18, 19)
    assert street.named["beggar"].keeper == "beggar"
    assert [mark.weight for mark in street.marked(MarkKind.CROWD_ZONE)] == [1.5]
    assert [mark.radius for mark in street.marked(MarkKind.LIGHT)] == [15]
    assert [mark.squares for mark in street.marked(MarkKind.HOUSE)] == [(street.square(25, 33),)]
    assert len(street.marked(MarkKind.LANTERNS)) == 2


def test_the_seed_changes_the_looks_but_no_terrain_except_chimneys(street, tmp_path):
    for seed in range(2, 5):
        other = street_of(sampler(seed), tmp_path)
        changed = other.terrain != street.terrain
        assert {*other.terrain[changed], *street.terrain[changed]} == {Terrain.ROOF, Terrain.WALL}


def test_the_same_blueprint_gives_the_same_file(tmp_path):
    for name in "ab":
        write_blueprint(sampler(), tmp_path / name, copy_tiles=False)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


@pytest.mark.parametrize("style", Style)
def test_a_roof_of_any_size_can_be_walked_all_round(style, tmp_path):
    luck, blueprint = random.Random(style), plain(60, 60)
    boxes = [
        Box(left, top, luck.randint(1, 11), luck.randint(1, 11))
        for left, top in product(range(0, 60, 12), repeat=2)
    ]
    buildings = [Building(box, style, luck.choice(list(Side))) for box in boxes]
    street = street_of(replace(blueprint, buildings=buildings), tmp_path)
    assert np.count_nonzero(street.terrain) == sum(box.area for box in boxes)
    for box, side in product(boxes, Side):
        assert terrains(street, box.rim(side)) == {Terrain.ROOF}


def test_a_roof_the_size_of_its_block_ends_as_the_block_does():
    for depth, hipped in product((4, 5), (False, True)):
        layers = Layers(6, depth)
        Pitch(layers.box, "slate", upright=False, hipped=hipped).lay(layers)
        block = np.array(pieces()[f"slate {'hip' if hipped else 'gable'} {depth}"].gids)
        [laid] = layers.sheets[Layer.ROOFS]
        assert (laid[1:-1, [0, -1]] == block[1:-1, [0, -1]]).all()


@pytest.mark.parametrize("length", range(1, 40, 3))
def test_arches_and_piers_fill_both_sides_of_a_bridge_of_any_length(length):
    blueprint = plain(length, 9, Surface.WATER)
    blueprint.bridges.append(Span(Box(0, 3, length, 3), Side.EAST))
    walls = paint(blueprint).sheets[Layer.WALLS]
    assert walls[0][[2, 6]].all()
    assert not walls[1][[2, 6]].any()


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_tiled_saves_it_again_as_the_same_street(street, tmp_path):
    write_blueprint(sampler(), tmp_path / "street.tmx")
    home = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
    command = ["tiled", "--export-map", "tmx", tmp_path / "street.tmx", tmp_path / "again.tmx"]
    subprocess.run(command, env=os.environ | home, check=True)
    again = read_map(tmp_path / "again.tmx").street
    assert (again.terrain == street.terrain).all()
    assert (again.walls, again.doors, again.marks) == (street.walls, street.doors, street.marks)

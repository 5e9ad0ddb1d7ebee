import numpy as np
import pytest
from PIL import Image

from game.files.tiled import export_picture, read_map
from game.street.street import Terrain

# Each map, and how many of its squares are walls.
WALLS = {
    "009-1.tmx": 7377,
    "backslash.tmx": 0,
    "cave.tmx": 8035,
    "example-city.tmx": 862,
    "example-city-infinite-base64-compressed.tmx": 851,
    "example-city-json.json": 851,
    "example-city-zstd.tmx": 851,
    "groups.tmx": 0,
    "house4.tmx": 170,
    "level1.tmx": 200,
    "map.tmx": 0,
    "orthogonal-infinite.tmx": 5837,
    "orthogonal-outside.tmx": 0,
    "perspective_walls.tmx": 78,
    "shapes.tmx": 4,
    "taba_town.tmx": 2323,
    "tuxemon-town.json": 689,
    "xml-properties.tmx": 1,
}
CROPS = {"009-1.tmx": (1216, 704, 2240, 1472), "cave.tmx": (1024, 1024, 2048, 1792)}


@pytest.mark.parametrize("name", WALLS)
def test_the_picture_is_tileds_own_and_the_walls_are_found(outside_maps, name):
    path = next(outside_maps.rglob(name))
    tiled = read_map(path)
    assert (tiled.street.terrain == Terrain.WALL).sum() == WALLS[name]
    assert bool(tiled.wall_sources) == bool(WALLS[name])
    ours = export_picture(tiled).crop(CROPS.get(name))
    with Image.open(path.with_suffix(".ref.png")) as theirs:
        assert ours.size == theirs.size
        gap = np.asarray(ours, np.int16) - np.asarray(theirs.convert("RGBA"))
    assert np.abs(gap).max() <= 4


def test_most_of_the_open_ground_in_taba_town_is_the_town(outside_maps):
    street = read_map(next(outside_maps.rglob("taba_town.tmx"))).street
    town = [street.square(37, 6)]
    for square in town:
        x, y = street.xy(square)
        for step in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            other = street.square(*step)
            joined = street.contains(*step) and tuple(sorted((square, other))) not in street.walls
            if joined and street.open_ground[other] and other not in town:
                town.append(other)
    assert len(town) > street.open_ground.sum() / 2
    assert street.square(38, 48) in town  # the southern yard
    assert street.terrain[street.square(5, 40)] == Terrain.WALL  # the forest
    assert street.terrain[street.square(50, 58)] == Terrain.WATER  # the sea

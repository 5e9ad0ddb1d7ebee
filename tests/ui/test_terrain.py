"""The map as it is painted in pieces, over as many frames as that takes."""

import math

import pygame
import pytest
from PIL import Image
from pygame import Rect, Surface

from game.files.scenario.reading import open_map
from game.ui.board.camera import Camera
from game.ui.board.terrain import Terrain

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
SIDE, FLICKERING = 20, (17, 9)


@pytest.fixture
def tiled(tmp_path):
    """Red ground, with one square that is green and blue by turns."""
    tiles = Image.new("RGB", (48, 16))
    for number, colour in enumerate((RED, GREEN, BLUE)):
        tiles.paste(colour, (16 * number, 0, 16 * number + 16, 16))
    tiles.save(tmp_path / "tiles.png")
    gids = ["2" if (x, y) == FLICKERING else "1" for y in range(SIDE) for x in range(SIDE)]
    frames = '<frame tileid="1" duration="400"/><frame tileid="2" duration="400"/>'
    size, tile = f'width="{SIDE}" height="{SIDE}"', 'tilewidth="16" tileheight="16"'
    (tmp_path / "map.tmx").write_text(
        f'<map orientation="orthogonal" {size} {tile}><tileset firstgid="1" name="t" {tile}>'
        f'<image source="tiles.png"/><tile id="1"><animation>{frames}</animation></tile></tileset>'
        f'<layer name="ground" {size}><data encoding="csv">{",".join(gids)}</data></layer></map>'
    )
    return open_map(tmp_path / "map.tmx")


def drawn(terrain, zoom, patience=math.inf, time_ms=0):
    surface = Surface((SIDE * zoom, SIDE * zoom), 0, 32)
    terrain.begin(patience, time_ms, None)
    terrain.draw(surface, Camera(terrain.tiled.street, surface.get_rect(), zoom), overhead=False)
    return surface


@pytest.mark.parametrize("zoom", [4, 56])
def test_an_animated_tile_changes_alone_whether_a_piece_is_many_chunks_or_part_of_one(tiled, zoom):
    terrain = Terrain(tiled)
    middle = Rect(FLICKERING[0] * zoom, FLICKERING[1] * zoom, zoom, zoom).center
    for time_ms, colour in (0, GREEN), (400, BLUE), (500, BLUE), (800, GREEN):
        surface = drawn(terrain, zoom, time_ms=time_ms)
        assert (surface.get_at(middle)[:3], surface.get_at((1, 1))[:3]) == (colour, RED)
        assert terrain.animated


@pytest.mark.parametrize("centre", [-500, 500])
def test_no_square_is_in_view_when_the_map_is_out_of_the_window(tiled, centre):
    camera = Camera(tiled.street, Rect(0, 0, 40, 40))
    camera.centre = centre, centre
    assert all(0 <= along.start == along.stop <= SIDE for along in camera.in_view())


def test_a_hurried_painting_ends_as_a_patient_one(tiled):
    hurried = Terrain(tiled)
    frames = [(drawn(hurried, 6, patience=0), hurried.unfinished) for _ in range(10)]
    assert [unfinished for _, unfinished in frames] == [True] * 9 + [False]  # a chunk a frame
    last, patient = frames[-1][0], drawn(Terrain(tiled), 6)
    assert pygame.image.tobytes(last, "RGB") == pygame.image.tobytes(patient, "RGB")

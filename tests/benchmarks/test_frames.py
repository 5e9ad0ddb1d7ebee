"""A whole frame with 10,000 people in view, against pyscroll drawing as many sprites."""

import statistics
import time

import numpy as np
import pygame
import pyscroll
import pytest
from pyscroll.data import PyscrollDataAdapter

from game.files.bundled import bundled
from game.ui.board.figures import sheet
from tests.ui.driver import Driver
from tests.ui.driver import figure as fighter

PEOPLE = 10_000
SIZE = 1280, 720
COLUMNS, ROWS, ZOOM = 160, 90, 8


class Paving(PyscrollDataAdapter):
    tile_size, map_size, visible_tile_layers = (ZOOM, ZOOM), (COLUMNS, ROWS), (0,)

    def __init__(self):
        super().__init__()
        self.tile = pygame.Surface(self.tile_size)

    def reload_data(self):
        pass

    def get_animations(self):
        return ()

    def _get_tile_image(self, x, y, layer):
        return self.tile


@pytest.fixture
def window(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    ground = (bundled("maps") / "tiles" / "ground.tsx").as_posix()
    (tmp_path / "field.tmx").write_text(
        f'<map orientation="orthogonal" width="{COLUMNS}" height="{ROWS}" tilewidth="64" '
        f'tileheight="64"><tileset firstgid="1" source="{ground}"/><layer name="ground" '
        f'width="{COLUMNS}" height="{ROWS}"><data encoding="csv">{",".join("1" * COLUMNS * ROWS)}'
        "</data></layer></map>"
    )
    figures = [fighter(f"Guard {n}", "guard", "party", (70, 40 + n)) for n in range(4)]
    figures += [fighter(f"Thug {n}", "thug", "thugs", (80, 40 + n)) for n in range(8)]
    scene = tmp_path / "field.toml"
    scene.write_text(f'map = "field.tmx"\n[crowd]\nsize = {PEOPLE}\n' + "".join(figures))
    window = Driver.at(scene, size=SIZE, auto=True)
    pygame.display.set_mode(SIZE)
    camera = window.table.board.camera
    camera.zoom = ZOOM
    camera.centre = camera.clear.centerx / ZOOM, camera.clear.centery / ZOOM
    window.table.board.patience = float("inf")
    window.desk.draw()
    return window


def milliseconds(frame):
    began = time.perf_counter()
    frame()
    return 1000 * (time.perf_counter() - began)


def pyscroll_frame(window):
    """Sprites of the same size and places, standing still above every tile, with no panels."""
    group = pyscroll.PyscrollGroup(pyscroll.BufferedRenderer(Paving(), SIZE), default_layer=1)
    side = round(ZOOM * sheet().squares)
    image = pygame.transform.smoothscale(sheet().cell(0), (side, side)).convert_alpha()
    stage = window.session.stage
    for x, y in (stage.xy[stage.visible] * ZOOM).tolist():
        sprite = pygame.sprite.Sprite()
        sprite.image, sprite.rect = image, image.get_rect(center=(x, y))
        group.add(sprite)
    group.center((SIZE[0] // 2, SIZE[1] // 2))
    return lambda: group.draw(window.gui.surface)


def test_a_frame_of_ten_thousand_walking_people(window, figure):
    def ours():
        window.desk.update(1 / 60)
        window.desk.draw()

    stage, theirs = window.session.stage, pyscroll_frame(window)
    assert window.table.board.camera.in_view() == (range(COLUMNS), range(ROWS))
    assert np.count_nonzero(stage.visible) >= PEOPLE
    times = [(milliseconds(ours), milliseconds(theirs)) for _ in range(120)]
    own, other = (statistics.median(column) for column in zip(*times, strict=True))
    figure("frame, 10,000 people in view", f"{own:.1f} ms")
    figure("pyscroll, as many sprites", f"{other:.1f} ms ({other / own:.1f} times as long)")
    assert window.session.director.busy, "the crowd was walking all the while"

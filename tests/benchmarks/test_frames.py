"""Whole frames: with 10,000 people in view, in the riot, under fireworks, and the first of all."""

import os
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
import pygame
import pyscroll
import pytest
from pyscroll.data import PyscrollDataAdapter

from game.fight.state import events
from game.files.bundled import bundled
from game.ui.animation.paths import as_pairs
from game.ui.board.figures import sheet
from game.ui.board.overlays import OVERLAYS
from game.ui.cinema.screen import FilmScreen
from game.ui.players.screen import PlayersScreen
from game.ui.screens.fight import PATIENCE
from game.ui.screens.loading import warmed
from tests.ui.driver import Driver, market_with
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
    camera = window.selection.board.camera
    camera.zoom = ZOOM
    camera.centre = camera.clear.centerx / ZOOM, camera.clear.centery / ZOOM
    window.selection.board.patience = float("inf")
    window.host.draw()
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
    for x, y in as_pairs(stage.poses.places[stage.poses.visible] * ZOOM).tolist():
        sprite = pygame.sprite.Sprite()
        sprite.image, sprite.rect = image, image.get_rect(center=(x, y))
        group.add(sprite)
    group.center((SIZE[0] // 2, SIZE[1] // 2))
    return lambda: group.draw(window.gui.surface)


def test_a_frame_of_ten_thousand_walking_people(window, figure):
    stage, ours, theirs = window.session.stage, partial(a_frame, window), pyscroll_frame(window)
    assert window.selection.board.camera.in_view() == (range(COLUMNS), range(ROWS))
    assert np.count_nonzero(stage.poses.visible) >= PEOPLE
    times = [(milliseconds(ours), milliseconds(theirs)) for _ in range(120)]
    own, other = (statistics.median(column) for column in zip(*times, strict=True))
    figure("frame, 10,000 people in view", f"{own:.1f} ms")
    figure("pyscroll, as many sprites", f"{other:.1f} ms ({other / own:.1f} times as long)")
    assert window.session.animator.busy, "the crowd was walking all the while"


@pytest.fixture
def riot(tmp_path, monkeypatch):
    """A few rounds in, so that there are threats, volunteers and a past."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    window = Driver.at("riot")
    warmed(window.session)  # as the loading screen does
    while window.fight.round < 4:
        window.key("t")
        window.settle()
    assert window.session.awaiting
    window.host.screen.saver.close()  # an autosave would be timed with the frames
    window.selection.board.patience = float("inf")
    window.host.draw()
    return window


def work(frame):
    """Milliseconds of the processor's time, which a busy machine does not stretch."""
    began = time.thread_time()
    frame()
    return 1000 * (time.thread_time() - began)


def a_frame(window, seconds=1 / 60):
    window.host.update(seconds)
    window.host.draw()


def summary(times):
    return f"{statistics.median(times):.1f} ms, at worst {max(times):.1f}"


def hovering(window):
    """Each frame has the mouse on a new square, so that nothing is remembered from the last."""
    camera, layout = window.selection.board.camera, window.fight.layout
    squares = layout.within(window.fight.actor.at, 20)
    return [work(partial(window.hover, camera.rect(at).center)) for at in squares]


def test_a_hover_preview_in_the_riot(riot, figure):
    figure("riot, a frame with a new preview", summary(hovering(riot)))


@pytest.mark.parametrize("overlay", OVERLAYS, ids=lambda overlay: overlay.name)
def test_an_overlay_in_the_riot(riot, figure, overlay):
    riot.selection.overlays.clear()
    first = work(partial(riot.key, overlay.key))
    assert riot.selection.overlays == {overlay.name}
    figure(f"riot, the same with {overlay.name.lower()}", summary([first, *hovering(riot)]))


def test_undo_in_the_riot(riot, figure):
    times = [work(partial(riot.key, "ctrl+z")) for _ in range(8)]
    assert riot.session.in_past
    figure("riot, undo and its frame", summary(times))


@pytest.fixture
def fireworks(tmp_path, monkeypatch):
    """The festival at 1920x1080, with the sky full and the square in view."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    window = Driver.at("festival-assassination", size=(1920, 1080))
    while window.fight.round < 11:
        window.key("space")
        window.settle()
    window.host.screen.saver.close()
    window.selection.board.patience = float("inf")
    return window


@pytest.mark.parametrize("zoom", [36, 112])
def test_a_frame_of_the_festival_under_fireworks(fireworks, figure, zoom):
    camera = fireworks.selection.board.camera
    camera.zoom = zoom
    camera.move_to((34, 17))
    times = [work(partial(a_frame, fireworks)) for _ in range(360)][60:]
    assert len(fireworks.session.stage.shells()) > 4
    figure(f"the festival under fireworks, {zoom} px to a square", summary(times))


@pytest.mark.parametrize("name", ["market-brawl", "riot"])
def test_a_frame_of_both_windows(name, figure, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    window, television = Driver.at(name, auto=True), pygame.Surface((1920, 1080), 0, 32)
    players = PlayersScreen(window.host, television)
    warmed(window.session)

    def frame():
        players.update(1 / 30)
        players.draw(television)
        a_frame(window, 1 / 30)

    times = [work(frame) for _ in range(400)][40:]
    figure(f"{name}, with the players' screen at 1920x1080", summary(times))


def sixty_a_side(folder):
    figures = []
    for template, side, at in ("guard", "party", (18, 24)), ("thug", "thugs", (26, 24)):
        figures.append(fighter(template, template, side, at))
        table = f'[[fighter]]\ntemplate = "{template}"\nside = "{side}"\n'
        figures += [f'{table}name = "{template} {n}"\n' for n in range(2, 61)]
    return market_with(folder, *figures, crowd=200)


SCENES = {
    "rookery-raid, by night": lambda folder: "rookery-raid",
    "spellcasters": lambda folder: Path(__file__).with_name("spellcasters.toml"),
    "sixty a side": sixty_a_side,
}


@pytest.mark.parametrize("name", SCENES)
def test_a_frame_of_play_at_1920_by_1080(name, figure, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    window = Driver.at(SCENES[name](tmp_path), size=(1920, 1080), auto=True)
    warmed(window.session)
    times = [work(partial(a_frame, window, 1 / 10)) for _ in range(100)]
    assert len(window.did(events.Turn)) > 3
    figure(f"{name}, at 1920x1080", summary(times))


def test_a_dialog_over_the_riot(riot, figure):
    riot.key("escape")
    assert riot.host.popup
    figure("riot, under a dialog", summary([work(riot.host.draw) for _ in range(30)]))


def test_a_film_in_the_window(figure, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    window = Driver.at("festival-assassination", 5, auto=True)
    session = warmed(window.session)
    while not session.fight.outcome:
        session.update(100)
    screen = FilmScreen(window.host, session.history.moments, session.tiled, print, print)
    window.host.show(screen)
    times = [work(partial(a_frame, window, 1 / 15)) for _ in range(int(15 * screen.film.seconds))]
    assert len(screen.film.shots) > 3
    figure("a film of the festival, after its first frame", summary(times[1:]))


def test_zooming_out_in_the_riot(riot, figure):
    board, times = riot.selection.board, []
    board.patience = PATIENCE
    for _ in range(8):
        board.camera.zoom_by(-1, board.camera.clear.center)
        times.append(work(riot.host.draw))
    figure("riot, the first frame of each step in zooming out", summary(times))


UNTIL_DRAWN = """
import os, sys, pygame
from game.cli import main
from game.ui import display, screen_host

def draw(self, surface, draw=screen_host.ScreenHost.draw, wanted=sys.argv.pop()):
    draw(self, surface)
    if type(self.screen).__name__ == wanted:
        print("drawn", flush=True)
        if wanted == "Loading":
            os._exit(0)  # rather than wait for the compiler
        self.quit()

screen_host.ScreenHost.draw = draw
display.has_display = lambda: not pygame.display.init()
main()
"""


def seconds_until(screen, **environment):
    command = [sys.executable, "-c", UNTIL_DRAWN, "play", "market-brawl", screen]
    environment = {**os.environ, **environment}
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as game:
        assert "drawn\n" in game.stdout
        return time.perf_counter() - began


def test_the_first_frame(tmp_path, monkeypatch, figure):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path / "bytecode"))
    cold = seconds_until("Loading", XDG_CACHE_HOME=str(tmp_path / "cache"))
    figure("play market-brawl, to the loading screen on the first run", f"{cold:.1f} s")
    seconds_until("FightScreen")  # fills the caches
    warm = min(seconds_until("FightScreen") for _ in range(3))
    figure("play market-brawl, to the first frame of the fight", f"{warm:.1f} s")
    compiling = seconds_until("FightScreen", XDG_CACHE_HOME=str(tmp_path / "another cache"))
    figure("the same with the kernels to compile", f"{compiling:.1f} s")

"""The gallery's pictures, painted on another thread."""

import tomllib
from threading import Thread

import pygame
from pygame import Surface

from game.fight.setup import start
from game.files.catalogue import find_scene
from game.files.scenario import open_scenario
from game.files.tiled import play_picture, read_map
from game.ui.board.board import Board
from game.ui.kit.shapes import surface_of
from game.ui.play.steering import of_interest
from game.ui.show.stage import Stage

PICTURE, ZOOM = (960, 432), 48

COMPILING_AFTER = 1.5
"""Seconds. If no picture is ready by then, the crowd's code is being compiled."""

_finished: dict[str, Surface] = {}
"""Kept from one visit to the next."""


def _opening(name: str) -> Surface:
    scenario = open_scenario(name)
    scene, picture = scenario.scene, Surface(PICTURE, 0, 32)
    stage, board = Stage(start(scene, 1), None), Board(scenario.tiled, PICTURE, ZOOM)
    shows = [stage.place(show.at) for show in scene.spectacles[:1]]
    quarry = [stage.where(scene.target)] if scene.target and stage.shows(scene.target) else []
    board.camera.frame(shows or quarry or of_interest(stage), ZOOM, ZOOM)
    board.draw(picture, stage, 1.5)
    return picture


def _empty_street(name: str) -> Surface:
    """The middle of the map, which needs no compiled code."""
    path = find_scene(name)
    tiled = read_map(path.parent / tomllib.loads(path.read_text(encoding="utf-8"))["map"])
    columns, rows = (
        range((squares - pixels // ZOOM) // 2, (squares + pixels // ZOOM) // 2)
        for squares, pixels in zip((tiled.street.width, tiled.street.height), PICTURE, strict=True)
    )
    picture = play_picture(tiled, columns, rows, overhead=False)
    picture.alpha_composite(play_picture(tiled, columns, rows, overhead=True))
    return surface_of(picture)


class Thumbnails:
    def __init__(self, names: list[str]) -> None:
        self.wanted = True
        self._names = names
        self._empty: dict[str, Surface] = {}
        self._scaled: dict[str, tuple[Surface, Surface]] = {}  # each with what it was made from
        self._painter = Thread(target=self._paint, daemon=True)
        self._painter.start()
        Thread(target=self._stand_in, daemon=True).start()

    @property
    def busy(self) -> bool:
        return self._painter.is_alive()

    def _paint(self) -> None:
        for name in self._names:
            if self.wanted and name not in _finished:
                _finished[name] = _opening(name)

    def _stand_in(self) -> None:
        self._painter.join(COMPILING_AFTER)
        for name in self._names:
            if self.wanted and not _finished:
                self._empty[name] = _empty_street(name)

    def picture(self, name: str, size: tuple[int, int]) -> Surface | None:
        if (best := _finished.get(name) or self._empty.get(name)) is None:
            return None
        source, scaled = self._scaled.get(name, (None, best))
        if source is not best or scaled.size != size:
            scaled = pygame.transform.smoothscale(best, size)
            self._scaled[name] = best, scaled
        return scaled

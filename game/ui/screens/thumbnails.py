"""The gallery's pictures. They are shipped, since painting one needs the crowd's compiled code."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.fight.setup import start
from game.files.bundled import bundled
from game.files.scenario import open_scenario
from game.ui.board.board import Board
from game.ui.play.steering import of_interest
from game.ui.show.stage import Stage

PICTURE, ZOOM = (960, 432), 48


def path_of(name: str) -> Path:
    return bundled("assets") / "gallery" / f"{name}.jpg"


def paint(name: str) -> Surface:
    """A scenario's opening. `docs/media/make.py` stores these."""
    scenario = open_scenario(name)
    scene, picture = scenario.scene, Surface(PICTURE, 0, 32)
    stage, board = Stage(start(scene, 1), None), Board(scenario.tiled, PICTURE, ZOOM)
    shows = [stage.place(show.at) for show in scene.spectacles[:1]]
    quarry = [stage.where(scene.target)] if scene.target and stage.shows(scene.target) else []
    board.camera.frame(shows or quarry or of_interest(stage), ZOOM, ZOOM)
    board.draw(picture, stage, 1.5)
    return picture


@lru_cache(maxsize=12)
def thumbnail(name: str, size: tuple[int, int]) -> Surface | None:
    path = path_of(name)
    return pygame.transform.smoothscale(pygame.image.load(path), size) if path.is_file() else None

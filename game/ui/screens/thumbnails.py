"""The gallery's pictures. They are shipped, since painting one needs the crowd's compiled code."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame
from pygame import Surface

from game.fight.scene import PARTY
from game.fight.setup import start
from game.fight.state import Fight
from game.fight.terms import Wanted
from game.files.bundled import bundled
from game.files.scenario import open_scenario
from game.street.street import Square
from game.tactics.choice import play_out
from game.ui.board.board import Board
from game.ui.show.stage import Stage

PICTURE, ZOOM = (960, 432), 64
PROCESSION = 4
"""Rounds."""


def path_of(name: str) -> Path:
    return bundled("assets") / "gallery" / f"{name}.jpg"


def paint(name: str) -> Surface:
    """`docs/media/make.py` stores these."""
    scenario, picture = open_scenario(name), Surface(PICTURE, 0, 32)
    fight = start(scenario.scene, 1)
    squares = _set_piece(fight) or _procession(fight) or _play_to_blows(fight)
    stage, board = Stage(fight, None), Board(scenario.tiled, PICTURE, ZOOM)
    x, y = np.mean([stage.place(square) for square in squares], 0)
    board.camera.move_to((x, y))
    board.draw(picture, stage, 2)
    return picture


def _set_piece(fight: Fight) -> list[Square]:
    """What is worth showing before anything has happened: a den, or a party hemmed in."""
    scene = fight.scene
    if scene.area and scene.target is not None:
        return [fight.fighters[scene.target].at]
    return _party(fight) if scene.terms.flight else []


def _procession(fight: Fight) -> list[Square]:
    """The man to be killed, and the crowd that he has stopped beside."""
    scene = fight.scene
    if scene.terms.wanted is not Wanted.DEAD or scene.target is None:
        return []
    for _ in play_out(fight):
        if fight.round > PROCESSION:
            break
    at = fight.fighters[scene.target].at
    return [at, at - 4 * scene.street.width]


def _play_to_blows(fight: Fight) -> list[Square]:
    """To the end of the round in which the first is struck."""
    for _ in play_out(fight):
        if fight.alarm and fight.round > fight.alarm[0]:
            break
    return _party(fight)


def _party(fight: Fight) -> list[Square]:
    return [one.at for one in fight.fighters.values() if one.named and one.side == PARTY]


@lru_cache(maxsize=12)
def thumbnail(name: str, size: tuple[int, int]) -> Surface | None:
    """As much of its middle as has that shape."""
    if not path_of(name).is_file():
        return None
    picture = pygame.image.load(path_of(name))
    middle = pygame.Rect(0, 0, max(1, size[0]), max(1, size[1])).fit(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(middle.clip(picture.get_rect())), size)

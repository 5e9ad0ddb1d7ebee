"""Draws the board at any zoom, though it is painted only at a few."""

import math

import pygame
from pygame import Rect, Surface

from game.files.tiled import TiledStreet
from game.ui.animation.stage import Stage
from game.ui.board.board import Board
from game.ui.board.camera import ZOOMS
from game.ui.film.framing import Framing

ZOOMS_IN_PASSING = ZOOMS[::3]
"""While the zoom changes, the board is drawn at the nearest of these, and rescaled."""


class Lens:
    def __init__(self, tiled: TiledStreet, size: tuple[int, int]) -> None:
        self.board = Board(tiled, size)

    def draw(self, surface: Surface, stage: Stage, framing: Framing, scale: float) -> None:
        """Fill `surface` with `stage` as `framing` shows it, with lettering at `scale`."""
        camera, zoom = self.board.camera, framing.zoom
        if zoom not in ZOOMS:
            zoom = min(ZOOMS_IN_PASSING, key=lambda each: abs(math.log(each / framing.zoom)))
        ratio = zoom / framing.zoom
        size = round(surface.width * ratio), round(surface.height * ratio)
        canvas = surface if size == surface.size else Surface(size, 0, surface)
        camera.window = camera.clear = Rect((0, 0), size)
        camera.zoom, camera.centre = int(zoom), (framing.centre.real, framing.centre.imag)
        self.board.time_ms = int(stage.seconds * 1000)
        self.board.draw(canvas, stage, scale * ratio)
        if canvas is not surface:
            pygame.transform.smoothscale(canvas, surface.size, surface)

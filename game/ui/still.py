"""A picture of a scene, made without a display."""

from collections.abc import Callable
from itertools import product

from PIL import Image
from pygame import Rect, Surface

from game.fight.setup import start
from game.files.scenario.reading import Scenario
from game.files.tiled import TiledStreet, whole_picture
from game.ui.animation.stage import Stage
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.lighting import Lighting, lighting_of
from game.ui.board.terrain import Terrain
from game.ui.kit.shapes import image_of, surface_of

LONGEST_SIDE = 4096
SMALLEST_SQUARE, LARGEST_SQUARE = 32, 64

BLOCK = 64
"""Squares along a side of what is lit at once."""


class _DistantTerrain(Terrain):
    """A large map as one flat picture, with nothing overhead, which can say how far it has got."""

    def __init__(
        self, tiled: TiledStreet, lighting: Lighting | None, progress: Callable[[float], object]
    ) -> None:
        super().__init__(tiled)
        self._light, self._progress = lighting, progress

    def draw(self, surface: Surface, camera: Camera, *, overhead: bool) -> None:
        if overhead:
            return
        zoom, street = camera.zoom, self.tiled.street
        surface.blit(surface_of(whole_picture(self.tiled, zoom, self._progress).convert("RGBA")))
        if self._light is None:
            return
        for corner in product(range(0, street.width, BLOCK), range(0, street.height, BLOCK)):
            block = Rect(corner, (BLOCK, BLOCK)).clip(0, 0, street.width, street.height)
            part = surface.subsurface([zoom * at for at in block])
            part.blit(self._light.shaded(part, block))


def picture(
    scenario: Scenario, seed: int, progress: Callable[[float], object] = lambda done: None
) -> Image.Image:
    """The whole map at the start of the fight, with everyone on it, hidden or not."""
    street = scenario.scene.street
    wanted = min(max(scenario.tiled.tile_size[0], SMALLEST_SQUARE), LARGEST_SQUARE)
    zoom = max(1, min(wanted, LONGEST_SIDE // max(street.width, street.height)))
    surface = Surface((street.width * zoom, street.height * zoom), 0, 32)
    stage = Stage(start(scenario.scene, seed), None)
    board = Board(scenario.tiled, surface.size, zoom)
    if zoom < SMALLEST_SQUARE:
        board.terrain = _DistantTerrain(scenario.tiled, lighting_of(stage), progress)
    board.draw(surface, stage, max(0.5, zoom / 40))
    return image_of(surface)

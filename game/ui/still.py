"""A picture of a scene, made without a display."""

from PIL import Image
from pygame import Surface

from game.fight.setup import start
from game.files.scenario.reading import Scenario
from game.ui.animation.stage import Stage
from game.ui.board.board import Board
from game.ui.kit.shapes import image_of

LONGEST_SIDE = 4096
SMALLEST_SQUARE, LARGEST_SQUARE = 32, 64


def picture(scenario: Scenario, seed: int) -> Image.Image:
    """The whole map at the start of the fight, with everyone on it, hidden or not."""
    street = scenario.scene.street
    wanted = min(max(scenario.tiled.tile_size[0], SMALLEST_SQUARE), LARGEST_SQUARE)
    zoom = max(1, min(wanted, LONGEST_SIDE // max(street.width, street.height)))
    surface = Surface((street.width * zoom, street.height * zoom), 0, 32)
    stage = Stage(start(scenario.scene, seed), None)
    Board(scenario.tiled, surface.size, zoom).draw(surface, stage, max(0.5, zoom / 40))
    return image_of(surface)

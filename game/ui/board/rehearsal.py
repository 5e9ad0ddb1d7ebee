"""Does ahead of time what would stall the first frame to need it."""

import numpy as np
from pygame import Surface

from game.fight.state.scene import Scene, SpectacleLook
from game.ui.animation.weapon_looks import looks
from game.ui.board import flash
from game.ui.board.effects.clouds import billows
from game.ui.board.effects.props import props
from game.ui.board.sprites import Sprites, packed, turned
from game.ui.kit.theme import WHITE


def rehearse_drawing(scene: Scene) -> None:
    """Compile the kernels that draw `scene`, and load the pictures of figures and effects."""
    surface, one = Surface((8, 8), 0, 32), np.ones(1, np.float32)
    Sprites().draw(surface, 8, np.zeros(1, np.intp), one, one, packed((WHITE,)), one)
    turned(0, 0, 8)
    if any(show.look is SpectacleLook.FIREWORKS for show in scene.spectacles):
        flash.brighten(surface, np.zeros((2, 2, 3)))
    looks()
    props()
    billows()

"""Draws the spectacles that are on, each by its look."""

import cmath
import math

import numpy as np

from game.fight.state.scene import SpectacleLook
from game.ui.animation.stage import Stage
from game.ui.board import glows, sparks
from game.ui.board.figures import sheet
from game.ui.board.pen import Pen
from game.ui.board.sprites import turned
from game.ui.kit import shapes
from game.ui.kit.theme import GOLD, Point
from game.ui.kit.wording import capital

COSTUMES = "bard", "noble", "duellist"
FIRE = 255, 140, 40

RING, CHAIN = 2.1 + 0.55j, 0.72
"""Squares that the players' dance reaches across and down, and from a player to his fire."""

DANCE, SPIN = 0.7, 5.0
"""Radians a second that they go round the ring, and that each whirls."""


def draw(pen: Pen, stage: Stage) -> None:
    """Draw what there is to see on the ground. Fireworks are in the sky: see `fireworks`."""
    for show in stage.fight.spectacles:
        if show.look is SpectacleLook.PLAYERS:
            _players(pen, stage.place(show.at), stage.seconds)
        elif show.look is SpectacleLook.PLAIN:
            pen.stamp(shapes.glow(pen.size(3.5), (255, 220, 130, 70)), stage.place(show.at))


def in_motion(stage: Stage) -> bool:
    players = (show.look is SpectacleLook.PLAYERS for show in stage.fight.spectacles)
    return bool(stage.displays) or any(players)


def draw_names(pen: Pen, stage: Stage) -> None:
    if stage.filmed or stage.public:
        return
    # A song begun afresh before the last has ended is one spectacle to the eye.
    for show in {one.name: one for one in stage.fight.spectacles}.values():
        x, y = stage.place(show.at)
        y -= 0.9 if show.look is SpectacleLook.PLAIN else 1.7
        pen.badge("star", (x, y), GOLD, 0.7)
        pen.write(capital(show.name), (x, y - 0.7), GOLD, 12)


def _players(pen: Pen, middle: Point, seconds: float) -> None:
    """Draw dancers who circle `middle`, each whirling two balls of fire."""
    ago = np.linspace(0, 0.5, 44)
    for number, costume in enumerate(COSTUMES):
        around = DANCE * (seconds - ago) + math.tau * number / len(COSTUMES)
        places = complex(*middle) + RING.real * np.cos(around) + 1j * RING.imag * np.sin(around)
        spin = SPIN * (seconds - ago) + 2 * number
        glows.shine(pen, glows.halo(pen.size(2.6), FIRE, 0.25), places[:1])
        cell = int(sheet().standing[sheet().figure(costume, "", number)])
        figure = turned(cell, float(spin[0]), pen.size(sheet().squares))
        pen.stamp(figure, (places[0].real, places[0].imag))
        for hand in cmath.rect(CHAIN, 1.3), cmath.rect(CHAIN, 1.3 + math.pi):
            trail = places + hand * np.exp(1j * spin)
            sparks.draw(pen, FIRE, trail, np.where(ago, 0.6 * (1 - 2 * ago), 1))
            glows.shine(pen, glows.halo(pen.size(0.8), FIRE, 0.9), trail[:1])

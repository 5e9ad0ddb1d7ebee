"""Who is looking up at the fireworks, and the light on each upturned face."""

import numpy as np

from game.crowd.people import NAMED
from game.fight.perception.awareness import is_absorbed
from game.fight.state.scene import PARTY, SpectacleLook
from game.street.compass import SQUARE_FEET
from game.street.kernel import Array
from game.ui.animation.fireworks import COLOURS, Shell, flashes
from game.ui.animation.stage import Stage
from game.ui.kit.theme import mixed

UNLIT, PALE = (214, 174, 144), (250, 226, 204)
STEPS, FULL_FLASH = 3, 0.45

TINTS = tuple(
    mixed(UNLIT, mixed(colour, PALE, 0.66), step / (STEPS - 1))
    for colour in COLOURS
    for step in range(STEPS)
)
"""The colours that a face is multiplied by."""


def gazers(stage: Stage) -> Array:
    """By id, whether each is looking up. The masked do as the nearest townsperson does."""
    fight, poses = stage.fight, stage.poses
    people = fight.crowd.people
    gazing = people["absorbed"] & (people["kind"] != NAMED)
    for one in stage.fighters():
        gazing[one.id] = one.side != PARTY and one.active and is_absorbed(fight, one)
    if len(folk := np.flatnonzero(poses.visible & (people["kind"] != NAMED))):
        for person in stage.masked:
            gazing[person] = gazing[folk[abs(poses.places[folk] - poses.places[person]).argmin()]]
    beneath = np.zeros(len(people), bool)
    for show in fight.spectacles:
        if show.look is SpectacleLook.FIREWORKS:
            away = abs(poses.places - complex(*stage.place(show.at)))
            beneath |= away <= show.radius / SQUARE_FEET + 1
    return gazing & beneath & ~poses.fallen


def tint_numbers(shells: list[Shell], places: Array) -> Array:
    """Which of `TINTS` suits a face at each of `places`: that of the strongest flash there."""
    light = flashes(shells, places)
    steps = np.rint((light.max(axis=-1) / FULL_FLASH).clip(0, 1) * (STEPS - 1)).astype(np.intp)
    return light.argmax(axis=-1) * STEPS + steps

"""What the scene adds to the painted map: doors, exits, and where a foe was last seen."""

from functools import lru_cache
from itertools import product

import numpy as np
from pygame import Vector2

from game.street.kernel import Array
from game.street.street import Door, MarkKind, Square, Street
from game.ui.animation.doorways import doorways
from game.ui.animation.effect import point
from game.ui.animation.stage import Stage
from game.ui.board import glows
from game.ui.board.lighting import light_at, tinted
from game.ui.board.pen import Pen
from game.ui.kit import shapes
from game.ui.kit.theme import GOLD, HELP, NIGHT, SOFT, Colour, faded

OAK, IRON, STONE = (140, 94, 54), (84, 80, 80), (176, 168, 150)

SLABS = (STONE, 0.33, 0.3, 0.8), (OAK, 0.5, 0.16, 0.68)
"""A doorstep and its door: the colour, squares from the step's middle, the depth and the width."""


def under_foot(pen: Pen, stage: Stage) -> None:
    fight = stage.fight
    scene = fight.scene
    if scene.area and not stage.filmed:
        pen.region(scene.area, GOLD, 0, line=2)
    if scene.terms.mission and not stage.filmed:
        pen.region(scene.exits, HELP, 56)
        for square in _signposts(scene.street):
            pen.badge("exit", stage.place(square), HELP, 0.6)
    numbers, hinges = _hinges(scene.street)
    for number in np.unique(numbers[glows.corners(pen, hinges, 4 * pen.zoom)[0]]).tolist():
        door = scene.street.doors[number]
        _door(pen, scene.street, door, is_open=number in fight.layout.open_doors)
    for inward, steps in _doorsteps(scene.street).items():
        _house_doors(pen, stage, steps[glows.corners(pen, steps, 3 * pen.zoom)[0]], inward)


@lru_cache(maxsize=2)
def _signposts(street: Street) -> list[Square]:
    exits = (mark.squares for mark in street.marked(MarkKind.EXIT))
    return [squares[len(squares) // 2] for squares in exits if squares]


@lru_cache(maxsize=2)
def _hinges(street: Street) -> tuple[Array, Array]:
    """For each edge that has a door, the door's number and the place of one end."""
    edges = [(number, end) for number, door in enumerate(street.doors) for _, end in door.edges]
    places = [complex(*street.xy(end)) for _, end in edges]
    return np.array([number for number, _ in edges], int), np.array(places, complex)


def _door(pen: Pen, street: Street, door: Door, *, is_open: bool) -> None:
    """Draw `door` as a leaf on each edge, shut or swung back. A pair part in the middle."""
    for first, second in door.edges:
        hinge = Vector2(street.xy(second))
        along = Vector2(0, 1) if street.xy(first)[1] == hinge.y else Vector2(1, 0)
        outward = Vector2(along.y, along.x)
        if (*(street.xy(first) - along), *(hinge - along)) in _edges(street):
            hinge, along = hinge + along, -along
        leaf = 0.12 * along + 0.8 * outward if is_open else along
        pen.line([(at.x, at.y) for at in (hinge, hinge + leaf)], OAK, 0.15)
        pen.line([(hinge.x, hinge.y)], IRON, 0.2)


@lru_cache(maxsize=2)
def _doorsteps(street: Street) -> dict[complex, Array]:
    """The middles of the doorsteps, by the way into their houses."""
    steps: dict[complex, list[complex]] = {}
    for step, inward in doorways(street).items():
        steps.setdefault(inward, []).append(complex(*street.xy(step)) + 0.5 + 0.5j)
    return {inward: np.array(places) for inward, places in steps.items()}


def _house_doors(pen: Pen, stage: Stage, steps: Array, inward: complex) -> None:
    """Draw a stone on each of the doorsteps `steps`, and a door on its `inward` side."""
    by_light: dict[Colour, list[complex]] = {}
    for step in steps.tolist():
        by_light.setdefault(light_at(stage, point(step)), []).append(step)
    for (light, some), (colour, out, depth, width) in product(by_light.items(), SLABS):
        across, down = (depth, width) if inward.real else (width, depth)
        size, ink = (pen.size(across), pen.size(down)), faded(tinted(colour, light), 255)
        slab = shapes.plate(size, ink, faded(NIGHT, 170), pen.size(0.04), 1)
        for step in some:
            pen.stamp(slab, point(step + inward * out))


@lru_cache(maxsize=2)
def _edges(street: Street) -> set[tuple[float, ...]]:
    """For each edge that has a door, the column and row of one square and then of the other."""
    return {(*street.xy(a), *street.xy(b)) for door in street.doors for a, b in door.edges}


def over_head(pen: Pen, stage: Stage) -> None:
    fight = stage.fight
    if stage.side in fight.intel and not stage.filmed:
        for foe, square in fight.intel[stage.side].leads.items():
            if foe in stage.hidden:
                pen.stamp(
                    shapes.emblem("diamond", pen.size(0.9), SOFT, 0.03, 30), stage.place(square)
                )
                pen.write("?", stage.place(square), SOFT, 13)

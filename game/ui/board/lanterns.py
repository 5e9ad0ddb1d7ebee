"""What shines after dark: lamps, lit windows, and strings of paper lanterns."""

from functools import lru_cache
from itertools import accumulate, pairwise, product
from typing import NamedTuple
from zlib import crc32

import numpy as np
import pygame
from pygame import Surface

from game.fight.state.fighter import Fighter
from game.street.kernel import Array
from game.street.lamps import lamps
from game.street.street import MarkKind, Street, Terrain
from game.ui.animation.doorways import doorways
from game.ui.animation.stage import Stage
from game.ui.board import glows
from game.ui.board.lighting import Lighting, lighting_of
from game.ui.board.pen import Pen
from game.ui.kit import shapes
from game.ui.kit.theme import Colour

PAPERS = (232, 44, 30), (255, 160, 40), (236, 64, 56), (255, 196, 90), (246, 104, 28)
FLAME, CANDLE, CORD, BRASS = (255, 176, 84), (255, 246, 200), (44, 28, 22), (110, 66, 28)

DIMMING = 20, 12, 24, 160

LANTERN, SPACING, SAG, SWAY = 0.52, 0.95, 0.045, 0.035
"""In squares, but for `SAG`, which is a share of a string's length."""

THICK_CORDS = 96
"""Pixels to a square from which a cord is two pixels thick."""

FRONTAGE = 3
"""Squares from a door within which a wall has windows. A town wall, with no doors, has none."""

LIT_WINDOWS = 55
"""The percentage of house fronts that show a light, among those on a lit square."""


class Strings(NamedTuple):
    """A place here is `x + y * 1j`."""

    cords: Array  # the places along each, one after another
    starts: list[int]  # where each begins in `cords`, and where the last ends
    poles: Array
    lanterns: Array
    papers: Array  # for each lantern, an index into `PAPERS`


def draw_windows(pen: Pen, stage: Stage) -> None:
    if lighting := lighting_of(stage):
        for quarter, places in enumerate(_windows(stage.fight.scene.street, lighting)):
            glows.shine(pen, _window(pen.zoom, quarter), places)


def draw_overhead(pen: Pen, stage: Stage) -> None:
    street, burning = stage.fight.scene.street, lighting_of(stage) is not None
    strings = _strings(street)
    _draw_cords(pen, strings)
    pole = shapes.emblem("circle", pen.size(0.24, 2), BRASS, 0, 255)
    glows.stamp(pen, pole, strings.poles)
    places = strings.lanterns
    places = places + SWAY * np.sin(1.7 * stage.seconds + 0.8 * places.real + 0.5 * places.imag)
    for number, paper in enumerate(PAPERS):
        some = places[strings.papers == number]
        if burning:
            glows.shine(pen, glows.halo(pen.size(1.6), paper, 0.42), some)
        glows.stamp(pen, _lantern(pen.size(LANTERN, 2), paper, burning=burning), some)
    if burning:
        _draw_flames(pen, stage, _flames(street))


def dim_around(pen: Pen, stage: Stage, fighters: list[Fighter]) -> None:
    """Quieten the lights round each of the `fighters` who is on his feet, so that none is lost."""
    for one in fighters if stage.fight.scene.night and not stage.filmed else ():
        if not stage.poses.fallen[one.id]:
            side = pen.size(1.5 + stage.span(one.id))
            pen.stamp(shapes.glow(side, DIMMING), stage.where(one.id))


def _draw_cords(pen: Pen, strings: Strings) -> None:
    pixels = pen.pixels(strings.cords)
    points = np.column_stack([pixels.real, pixels.imag]).tolist()
    for start, end in pairwise(strings.starts):
        if pen.zoom < THICK_CORDS:
            pygame.draw.aalines(pen.surface, CORD, False, points[start:end])
        else:
            pygame.draw.lines(pen.surface, CORD, False, points[start:end], 2)


def _draw_flames(pen: Pen, stage: Stage, places: Array) -> None:
    phases = 3.1 * places.real + 1.7 * places.imag
    flicker = np.sin(7 * stage.seconds + phases) + np.sin(11.3 * stage.seconds + 2 * phases)
    steps = np.rint(flicker).astype(int)
    for step in np.unique(steps).tolist():
        halo = glows.halo(pen.size(1.7), FLAME, 0.42 + 0.03 * step)
        glows.shine(pen, halo, places[steps == step])


@lru_cache(maxsize=2)
def _flames(street: Street) -> Array:
    return np.array(
        [_middle(street, lamp.at) for lamp in lamps(street) if not lamp.strung], complex
    )


def _middle(street: Street, square: int) -> complex:
    return complex(*street.xy(square)) + 0.5 + 0.5j


@lru_cache(maxsize=2)
def _strings(street: Street) -> Strings:
    cords = []
    for string in street.marked(MarkKind.LANTERNS):
        start, end = (_middle(street, square) for square in string.squares)
        share = np.linspace(0, 1, max(2, round(abs(end - start) / SPACING)) + 1)
        # Seen from above a string is straight, but only a curve reads as something hanging.
        sag = (end - start) * 1j * (1 if end.real >= start.real else -1) * SAG
        cords.append(start + (end - start) * share + 4 * share * (1 - share) * sag)
    lanterns = np.concatenate([np.zeros(0, complex), *(cord[1:-1] for cord in cords)])
    poles = np.unique([cord[end] for cord in cords for end in (0, -1)])
    starts, papers = [0, *accumulate(map(len, cords))], np.arange(len(lanterns)) % len(PAPERS)
    return Strings(np.concatenate([lanterns[:0], *cords]), starts, poles, lanterns, papers)


@lru_cache(maxsize=64)
def _lantern(pixels: int, paper: Colour, *, burning: bool) -> Surface:
    """A ribbed paper globe with a cap and a tassel. It is seen a little from the side."""
    x, y = glows.grid(pixels)
    out, sharp = np.hypot(x / 0.8, y / 0.68)[..., None], pixels / 3
    longitude = np.arcsin((x / 0.8 / np.sqrt((1 - (y / 0.72) ** 2).clip(0.01))).clip(-1, 1))
    ribs = 1 - 0.14 * np.abs(np.sin(3.5 * longitude))[..., None] ** 10 * min(1, pixels / 30)
    if burning:
        colour = paper + (np.array(CANDLE) - paper) * (1.1 - 1.25 * out).clip(0, 1)
    else:
        colour = np.array(paper) * (0.95 - 0.2 * out**2 - 0.12 * (x + y)[..., None])
    globe = ((1 - out) * sharp).clip(0, 1)
    cap, tassel = np.maximum(abs(x) - 0.3, abs(y) - 0.78), np.maximum(abs(x) - 0.07, -y)
    fittings = (-np.minimum(cap, tassel)[..., None] * sharp + 0.5).clip(0, 1)
    colour = colour * ribs * (1 - 0.2 * out.clip(0, 1) ** 6) * globe + BRASS * (1 - globe)
    return glows.surface(colour, np.maximum(globe, fittings))


@lru_cache(maxsize=2)
def _windows(street: Street, lighting: Lighting) -> list[Array]:
    """The middles of the squares with a lit window to the north, west, south and east."""
    windows: dict[complex, list[complex]] = {way: [] for way in (-1j, -1, 1j, 1)}
    for square, inward in _house_fronts(street):
        # By the square, so that a door's opening elsewhere changes no window here.
        if lighting.glow.flat[square] and crc32(b"%d" % square) % 100 < LIT_WINDOWS:
            windows[inward].append(_middle(street, square))
    return [np.array(places, complex) for places in windows.values()]


@lru_cache(maxsize=2)
def _house_fronts(street: Street) -> set[tuple[int, complex]]:
    """The squares along the walls on either side of doorsteps, each with the way into its house."""

    def has(place: complex, terrain: Terrain) -> bool:
        at = int(place.real), int(place.imag)
        return street.contains(*at) and street.terrain[street.square(*at)] == terrain

    fronts, steps = set(), doorways(street)
    for (step, inward), side in product(steps.items(), (1j, -1j)):
        for along in range(1, FRONTAGE + 1):
            place = complex(*street.xy(step)) + along * side * inward
            if not (has(place, Terrain.OPEN) and has(place + inward, Terrain.ROOF)):
                break
            fronts.add((street.square(int(place.real), int(place.imag)), inward))
    return {(square, inward) for square, inward in fronts if square not in steps}


@lru_cache(maxsize=16)
def _window(zoom: int, quarter: int) -> Surface:
    """A bright sill on a square's north side, and its light on the ground; turned leftward."""
    x, y = glows.grid(zoom)
    out = (y + 1) / 2
    across = np.abs(x) / (0.42 + 0.3 * out)
    panes = ((1 - across) * 7).clip(0, 1) * ((across - 0.04) * 9).clip(0.25, 1)
    panes *= (np.abs(out - 0.46) * 24).clip(0.3, 1) * (1 - out) ** 0.8
    sill = ((0.11 - out) * 40).clip(0, 1) * ((1 - across) * 12).clip(0, 1)
    light = panes[..., None] * (130, 92, 34) + sill[..., None] * (210, 160, 70)
    return pygame.transform.rotate(glows.surface(light), 90 * quarter)

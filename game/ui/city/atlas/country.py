"""What lies outside the walls: fields, woods, water and boats."""

import cmath
from random import Random

import numpy as np

from game.ui.city.atlas.geometry import Shape, cut, edges, parcels, steps, unit
from game.ui.city.atlas.paper import PAPER, SEPIA, WASH, Ground, Sheet, blurred, mottle, stencil
from game.ui.city.atlas.survey import Survey
from game.ui.kit.theme import faded, mixed

_CROPS = (168, 178, 112), (204, 190, 116), (150, 168, 110), (206, 176, 122), (186, 192, 132)
_LEAVES = (104, 132, 78), (124, 146, 82), (90, 120, 82)
SHADOW = 52, 34, 30, 80
TIMBER = 150, 108, 68
SEA, DEEP = (150, 186, 182), (58, 104, 120)


def tree(sheet: Sheet, at: complex, size: float, luck: Random) -> None:
    leaf = luck.choice(_LEAVES)
    sheet.disc(at + size * (0.4 + 0.4j), size, SHADOW)
    lobes = [at + cmath.rect(size * 0.45, n * 1.26 + luck.random()) for n in range(5)]
    for colour, radius in (mixed(leaf, SEPIA, 0.7), 0.62 * size + 0.07), (leaf, 0.62 * size):
        for lobe in lobes:
            sheet.disc(lobe, radius, colour)
    sheet.disc(at - size * (0.25 + 0.25j), size * 0.45, mixed(leaf, PAPER, 0.3))


def paint_fields(sheet: Sheet, survey: Survey) -> None:
    luck, land = survey.luck, [-6 - 9j, 112 - 3j, 106 + 109j, -12 + 103j]
    for field in parcels(land, 62, 0.5, luck):
        sheet.shape(field, faded(luck.choice(_CROPS), luck.randint(80, 150)))
        sheet.line([*field, field[0]], 0.09, (92, 96, 56, 110))
        if luck.random() < 0.55:
            _plough(sheet, field)
    # The common: nobody ploughs right up to a wall.
    near = blurred(stencil(survey.wards.values(), WASH), 2.2)
    sheet.flood((200, 200, 146), near * 3.2)


def _plough(sheet: Sheet, field: Shape) -> None:
    a, b = max(edges(field), key=lambda edge: abs(edge[1] - edge[0]))
    along = unit(b - a)
    for furrow in range(1, 18):
        through = a + along * 0.7j * furrow
        ends = [
            at for at in cut(field, through, along) if abs(((at - through) / along).imag) < 1e-6
        ]
        if len(ends) == 2:
            sheet.line(ends, 0.07, (110, 92, 52, 70))


def plant_woods(sheet: Sheet, survey: Survey) -> None:
    luck, ground = survey.luck, Ground([[-2 - 2j, 102 - 2j, 102 + 102j, -2 + 102j]])
    for shape in *survey.wards.values(), *survey.water:
        ground.take(shape)
        ground.take_line([*shape, *shape[:2]], 4.5)
    for road in survey.highways:
        ground.take_line(road, 3)
    for _ in range(90):
        copse = complex(luck.uniform(0, 100), luck.uniform(0, 100))
        count = luck.choice((1, 2, 4, 9, 22))
        trees = [
            copse + cmath.rect(luck.random() * count**0.5, luck.uniform(0, 7)) for _ in range(count)
        ]
        for at in sorted(trees, key=lambda at: at.imag):
            if ground.is_free([at]):
                tree(sheet, at, luck.uniform(0.65, 1.0), luck)


def paint_water(sheet: Sheet, survey: Survey) -> None:
    if not survey.water:
        return
    for shape in survey.water:
        sheet.line([*shape, shape[0]], 2.2, (228, 208, 160))
        sheet.shape(shape, SEA)
    mask = stencil(survey.water, WASH * 2)
    wet, depth = np.asarray(mask) > 0, blurred(mask, 2.6)
    # An engraver's ripples follow the shore, further apart as they go out.
    ripples = sum(
        np.clip(1 - np.abs(depth - level) / width, 0, 1)
        for level, width in ((0.6, 0.018), (0.72, 0.015), (0.85, 0.01), (0.95, 0.004))
    )
    sheet.flood(
        DEEP, wet * (0.13 + 0.7 * (1 - depth) + 0.07 * mottle(WASH * 2, 22, 5) + 0.3 * ripples)
    )
    for shape in survey.water:
        sheet.shape(shape, None, 0.16)
    _paint_open_water(sheet, survey)


def _paint_open_water(sheet: Sheet, survey: Survey) -> None:
    luck, taken = survey.luck, list[complex]()
    for _ in range(500):
        at = complex(luck.uniform(4, 96), luck.uniform(4, 98))
        if all(abs(at - other) > 5.5 for other in taken) and all(
            survey.is_wet(at + off) for off in (0, 4, -4, -5j, 2j)
        ):
            (_ship if len(taken) % 5 == 0 else _wave)(sheet, at)
            taken.append(at)


def _wave(sheet: Sheet, at: complex) -> None:
    crest = [at + complex(n / 6 - 1.2, -0.3 * abs(cmath.cos(n * 0.63))) for n in range(16)]
    sheet.line(crest, 0.09, faded(DEEP, 200))


def _ship(sheet: Sheet, at: complex) -> None:
    def place(*points: complex) -> Shape:
        return [at + point for point in points]

    sheet.line(place(-2.4 + 0.75j, 2.4 + 0.75j), 0.1, DEEP)
    sheet.line(place(0, -3.9j), 0.13)
    sheet.shape(place(-3.9j, 1.1 - 3.7j, -3.4j), (168, 58, 44))
    sail = place(-1.1 - 3.1j, 1.1 - 3.2j, 1.55 - 2j, 1.3 - 0.8j, -1.1 - 0.8j, -0.8 - 2j)
    sheet.shape(sail, (248, 240, 216), 0.09)
    hull = place(
        -2.1 - 0.8j, -1.2 - 0.7j, -1.1 - 0.3j, 1.4 - 0.3j, 2.3 - 0.7j, 1.4 + 0.6j, -1.6 + 0.6j
    )
    sheet.shape(hull, TIMBER, 0.1)


def paint_quays(sheet: Sheet, survey: Survey) -> None:
    for a, b in survey.quays:
        out = unit(b - a) * -1j
        sheet.line([a, b], 0.75)
        sheet.line([a, b], 0.5, (196, 184, 160))
        for foot in steps(a, b, 3.3)[1:-1]:
            end = foot + out * survey.luck.uniform(4, 5.5)
            if survey.is_wet(end):
                sheet.line([foot, end], 0.8)
                sheet.line([foot, end - out * 0.1], 0.58, TIMBER)
                boat = 1.2, 0.4 + 0.42j, -0.9 + 0.34j, -0.9 - 0.34j, 0.4 - 0.42j
                sheet.shape([end + out * (at - 0.7 + 1.05j) for at in boat], (196, 156, 104), 0.09)

"""What lies inside the walls: lanes, roofs and gardens, and the walls themselves."""

import cmath
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.city.city import Ward
from game.city.orders import ALWAYS
from game.ui.city.atlas.country import SHADOW, tree
from game.ui.city.atlas.geometry import Shape, area, edges, oblong, parcels, unit
from game.ui.city.atlas.paper import PAPER, SEPIA, Ground, Sheet
from game.ui.city.atlas.survey import Survey
from game.ui.kit.theme import Colour, faded, mixed
from rules.city.wards import Trouble

PAVING = 240, 226, 192
STONE = 188, 178, 160
STREET = 1.7
SQUARE = 3.4
_ROOFS = (
    (204, 112, 70), (200, 88, 78), (112, 134, 160), (112, 148, 136),
    (158, 118, 104), (206, 160, 84), (150, 118, 146),
)  # fmt: skip
_THATCH, _CHARRED = (204, 170, 96), (86, 76, 70)
_SUN = unit(-1 - 1j)


class Manner(NamedTuple):
    """How a ward is built. The rich have large houses and gardens, and the poor are packed."""

    roof: Colour
    size: float
    built: float  # the share of its plots
    ruined: bool


def manner_of(ward: Ward, number: int) -> Manner:
    ruined = (Trouble.RUIN, ALWAYS) in ward.troubles
    size = min(1.4, max(0.85, 0.62 + ward.card.prices / 270))
    if ward.miles:
        return Manner(_THATCH, 1.05, 0.3, ruined)
    return Manner(_ROOFS[number % len(_ROOFS)], size, 0.72 if ruined else 1, ruined)


def paint_wards(sheet: Sheet, survey: Survey) -> list[complex]:
    """Paint the wards. Return where the lived-in houses stand, to light their windows at night."""
    manners = {name: manner_of(ward, n) for n, (name, ward) in enumerate(survey.city.wards.items())}
    blocks = {name: _lay_blocks(sheet, survey, name, manner) for name, manner in manners.items()}
    for road in survey.streets:
        sheet.line(road, STREET, PAVING)
    homes = []
    for name, manner in manners.items():
        ground, heart = _building_land(survey, name), survey.hearts[name]
        sheet.disc(heart, SQUARE, PAVING)
        fronts = [*_street_fronts(survey), *(edge for b in blocks[name] for edge in edges(b))]
        built = [at for edge in fronts for at in _terrace(sheet, ground, edge, manner, survey.luck)]
        homes += [] if manner.ruined else built
        for block in blocks[name]:
            _plant_garden(sheet, ground, block, manner, survey.luck)
    return homes


def _lay_blocks(sheet: Sheet, survey: Survey, name: str, manner: Manner) -> list[Shape]:
    shape = survey.wards[name]
    sheet.shape(shape, mixed(PAVING, _CHARRED, 0.18 * manner.ruined))
    blocks = list(parcels(shape, 44 * manner.size**2, 0.85, survey.luck))
    yard = mixed(mixed(manner.roof, (160, 170, 108), 0.7), PAPER, 0.3)
    for block in blocks:
        sheet.shape(block, mixed(yard, _CHARRED, 0.3) if manner.ruined else yard)
    sheet.line([*shape, *shape[:2]], 1.5, PAVING)
    return blocks


def _building_land(survey: Survey, name: str) -> Ground:
    shape, heart = survey.wards[name], survey.hearts[name]
    ground = Ground([shape])
    ground.take_line([*shape, *shape[:2]], 1.3)
    ground.take([heart + cmath.rect(SQUARE, n * cmath.tau / 12) for n in range(12)])
    for road in *survey.streets, *survey.highways:
        ground.take_line(road, STREET)
    for water in survey.water:
        ground.take(water)
    return ground


def _street_fronts(survey: Survey) -> list[tuple[complex, complex]]:
    sides = [
        pair for road in survey.streets for way in (road, road[::-1]) for pair in pairwise(way[::3])
    ]
    return [(a + unit(b - a) * 1j, b + unit(b - a) * 1j) for a, b in sides]


def _terrace(
    sheet: Sheet, ground: Ground, edge: tuple[complex, complex], manner: Manner, luck: Random
) -> list[complex]:
    """Houses shoulder to shoulder along one side of a lane, wherever there is room."""
    (a, b), gone, built = edge, 0.0, []
    along = unit(b - a)
    while gone < abs(b - a) - 0.8:
        width = min(abs(b - a) - gone, luck.uniform(1.0, 2.1) * manner.size)
        depth = luck.uniform(1.25, 1.8) * manner.size
        for back in 0, 0.7:  # the ward's own edge has a lane along it
            centre = a + along * complex(gone + width / 2, depth / 2 + back)
            if ground.is_free([centre, *oblong(centre, along, width * 0.8, depth * 0.8)]):
                ground.take(oblong(centre, along, width, depth))
                if luck.random() < manner.built:
                    _house(sheet, centre, along, complex(width, depth), manner, luck)
                    built.append(centre)
                gone += width
                break
        else:
            gone += 0.35
    return built


def _house(
    sheet: Sheet, centre: complex, along: complex, size: complex, manner: Manner, luck: Random
) -> None:
    length, depth = max(size.real, size.imag), min(size.real, size.imag)
    ridge = along * (1 if size.real > size.imag else 1j) * cmath.rect(1, luck.uniform(-0.05, 0.05))
    walls = oblong(centre, ridge, length, depth)
    if manner.ruined and luck.random() < 0.85:
        sheet.shape(walls, faded(_CHARRED, luck.randint(40, 170)))
        sheet.line((walls * 2)[luck.randrange(4) :][: luck.randint(3, 5)], 0.17)
        return
    roof = mixed(
        manner.roof, luck.choice((*_ROOFS[:2], _THATCH, PAPER, STONE)), luck.random() * 0.4
    )
    sheet.shape([corner + 0.3 + 0.3j for corner in walls], SHADOW)
    sheet.shape(walls, mixed(roof, PAPER, 0.2))
    lee = ridge * (1j if (ridge * 1j / _SUN).real < 0 else -1j)
    sheet.shape(
        oblong(centre + lee * depth / 4, ridge, length, depth / 2), mixed(roof, SEPIA, 0.22)
    )
    sheet.line([centre - ridge * length / 2, centre + ridge * length / 2], 0.05, faded(SEPIA, 170))
    sheet.shape(walls, None, 0.09)


def _plant_garden(sheet: Sheet, ground: Ground, block: Shape, manner: Manner, luck: Random) -> None:
    middle = sum(block) / len(block)
    for _ in range(round(area(block) / (30 if manner.ruined else 7))):
        at = middle + (luck.choice(block) - middle) * luck.random() * 0.7
        if ground.is_free(room := oblong(at, 1, 0.8, 0.8)):
            ground.take(room)
            tree(sheet, at, luck.uniform(0.45, 0.7) * manner.size, luck)


def paint_walls(sheet: Sheet, survey: Survey) -> None:
    for a, b in survey.walls:
        sheet.line([a + 0.5 + 0.5j, b + 0.5 + 0.5j], 1.1, SHADOW)
    for a, b in survey.walls:
        sheet.line([a, b], 1.15)
        sheet.line([a, b], 0.85, STONE)
        along = unit(b - a)
        for merlon in range(int(abs(b - a) / 0.7)):
            sheet.shape(oblong(a + along * (merlon * 0.7 - 0.3j), along, 0.32, 0.3), SEPIA)
    for tower in dict.fromkeys(end for wall in survey.walls for end in wall):
        sheet.disc(tower + 0.4 + 0.4j, 1.1, SHADOW)
        sheet.disc(tower, 1.1, STONE, 0.16)
        sheet.disc(tower, 0.62, mixed(STONE, SEPIA, 0.3), 0.08)
    for a, b in survey.gates:
        gate, along = (a + b) / 2, unit(b - a)
        sheet.shape(oblong(gate, along, 1.6, 1.4), PAVING)
        for side in gate - along * 1.35, gate + along * 1.35:
            sheet.shape(oblong(side + 0.4 + 0.4j, along, 1.4, 2.5), SHADOW)
            sheet.shape(oblong(side, along, 1.4, 2.5), STONE, 0.15)
            sheet.shape(oblong(side, along, 0.7, 1.7), (168, 70, 54), 0.07)

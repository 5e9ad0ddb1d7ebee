"""The finished plan, and how it looks at a given hour to a party that has explored so much."""

import cmath
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from game.city.city import City
from game.ui.city.atlas import country, town
from game.ui.city.atlas.geometry import edges, oblong, steps
from game.ui.city.atlas.paper import PAPER, SEPIA, SPAN, Sheet, pixels, stencil
from game.ui.city.atlas.survey import Survey
from game.ui.kit.theme import Colour, faded

_LIGHT = (
    (122, 146, 206), (148, 166, 220), (246, 238, 250), (255, 253, 246),
    (255, 255, 255), (255, 248, 234), (244, 214, 208), (138, 158, 216),
)  # fmt: skip
"""The colour of the light for each three hours, from midnight."""

_LAMP = 255, 196, 96
_RED = 158, 52, 40


class Plan(NamedTuple):
    image: Image.Image
    survey: Survey
    homes: list[complex]


@lru_cache(maxsize=2)
def draw_plan(city: City, side: int) -> Plan:
    """Draw the plan of `city`, the same every time. It is not smoothed, so make `side` large."""
    sheet, survey = Sheet(side), Survey(city)
    country.paint_fields(sheet, survey)
    for width, colour in (1.35, faded(SEPIA, 170)), (1.1, town.PAVING):
        for road in survey.highways:
            sheet.line(road, width, colour)
    homes = town.paint_wards(sheet, survey)
    country.paint_water(sheet, survey)
    country.paint_quays(sheet, survey)
    country.plant_woods(sheet, survey)
    _dot_the_bounds(sheet, survey)
    town.paint_walls(sheet, survey)
    _compass(sheet, survey)
    _frame(sheet)
    sheet.age()
    return Plan(sheet.image, survey, homes)


def _dot_the_bounds(sheet: Sheet, survey: Survey) -> None:
    """Dot the wards' boundaries, once for each edge that two wards share."""
    bounds = {frozenset(edge): edge for shape in survey.wards.values() for edge in edges(shape)}
    for a, b in bounds.values():
        for at in steps(a, b, 0.9):
            sheet.disc(at, 0.2, _RED)


def _compass(sheet: Sheet, survey: Survey) -> None:
    corners = 8 + 9j, 92 + 9j, 8 + 91j, 92 + 91j
    empty = [c for c in corners if not any(map(survey.ward_at, oblong(c, 1, 11, 11)))]
    for at in empty[:1]:
        sheet.disc(at, 4.6, faded(PAPER, 225), 0.14)
        sheet.disc(at, 4.0, None, 0.07)
        for point in 1, 3, 5, 7, 0, 2, 4, 6:
            way, reach = cmath.rect(1, point * cmath.tau / 8), 3.8 if point % 2 else 6.2
            for side, fill in (1j, _RED if point == 6 else SEPIA), (-1j, PAPER):
                sheet.shape([at, at + way * reach, at + way * (1 + side) * 0.85], fill, 0.08)


def _frame(sheet: Sheet) -> None:
    for a, b in edges(oblong(50 + 50j, 1, SPAN, SPAN)):
        sheet.line([a, b], 3.4, PAPER)
    for a, b in edges(oblong(50 + 50j, 1, 101.2, 101.2)):
        marks = steps(a, b, 4.05)
        for start, end in zip(marks[::2], marks[1::2], strict=False):
            sheet.line([start, end], 0.55, faded(SEPIA, 200))
    for side in 100.6, 101.8:
        sheet.shape(oblong(50 + 50j, 1, side, side), None, 0.12)


def light_at(hour: int) -> Colour:
    return _LIGHT[hour // 3]


def as_seen(plan: Plan, image: Image.Image, explored: Collection[str], hour: int) -> Image.Image:
    """`image`, a resized `plan`, in the light of `hour` and pale where it is not `explored`."""
    unknown = [shape for name, shape in plan.survey.wards.items() if name not in explored]
    pencil = ImageOps.colorize(image.convert("L"), (104, 78, 56), (240, 226, 192), None, 30, 190)
    mask = stencil(unknown, image.width).filter(ImageFilter.BoxBlur(image.width / 300))
    seen = Image.composite(Image.blend(image, pencil, 0.55), image, mask)
    seen = ImageChops.multiply(seen, Image.new("RGB", seen.size, light_at(hour)))
    if hour >= 18 or hour < 6:
        _light_lamps(seen, plan.homes[:: 5 if hour >= 18 else 16])
    return seen


def _light_lamps(image: Image.Image, homes: list[complex]) -> None:
    reach = max(2, round(image.width / 90))
    across = np.linspace(-1, 1, 2 * reach + 1) ** 2
    far = np.add.outer(across, across)
    glow = np.clip(1 - far, 0, 1) ** 2 * 80 + np.clip(1 - far * 12, 0, 1) * 175
    lamp = Image.fromarray(glow.astype(np.uint8))
    for x, y in pixels(homes, image.width):
        image.paste(_LAMP, (round(x) - reach, round(y) - reach), lamp)

"""Seamless blocks of ground. They are kept low in contrast so that people stand out."""

from functools import partial
from itertools import product

import numpy as np

from .. import palette as p
from ..canvas import SQUARE, Canvas
from ..noise import Field, Luck, clouds, ramp, scatter, swell
from ..palette import Colour, lit, mix
from ..sheet import Stamp, block


def cobbles(c: Canvas) -> None:
    x, y = c.grid()
    gap, chance = _cells(x, y, c.width, 15)
    silt = ramp(clouds(x, y, 150, 3, c.width), -0.3, 0.8)
    stone = mix(p.rgb(0x958C7E), p.rgb(0xA18E74), chance * 17 % 1)
    stone = lit(stone, 0.13 * (chance - 0.5) + 0.06 * _sunward(ramp(gap, 0, 4.5)))
    joint = mix(p.rgb(0x796B59), p.rgb(0x8E7D65), silt)
    colour = mix(joint, stone, ramp(gap - silt * 0.9, 0.1, 1.2))
    c.flood(lit(colour, 0.035 * clouds(x, y, 110, 8, c.width)))


def flagstones(c: Canvas, colour: Colour = p.FLAG) -> None:
    x, y = c.grid()
    u, v = x + 0.8 * swell(x, y, 13, 1, c.width), y + 0.8 * swell(x, y, 13, 2, c.width)
    gap, chance = _slabs(u, v, c.width, c.luck)
    stone = mix(colour, p.STONE, 0.55 * (chance * 23 % 1))
    light = 0.08 * (chance - 0.5) + 0.045 * clouds(x, y, 26, 5, c.width)
    stone = lit(stone, light + 0.05 * _sunward(ramp(gap, 0, 3)))
    crack = ramp(abs(clouds(x, y, 60, 9, c.width)), 0.022, 0) * (chance * 7 % 1 < 0.14)
    joint = lit(colour, -0.25 + 0.1 * swell(x, y, 50, 4, c.width))
    c.flood(mix(joint, stone, ramp(gap, 0.3, 1.4) * (1 - 0.6 * crack)))


def planks(c: Canvas, colour: Colour, upright: bool = False) -> None:
    x, y = c.grid()[::-1] if upright else c.grid()
    row = y // 16
    along = (x + 32 * np.floor(4 * scatter(row, row, 1)) + 16) % c.width
    chance = scatter(along // 128, row, 2)
    gap = np.minimum(8 - abs(y % 16 - 8), 64 - abs(along % 128 - 64))
    grain = swell(x, y * 16 + row * 40, 26, 3, c.width)
    board = lit(colour, 0.17 * (chance - 0.5) + 0.05 * grain)
    nail = ramp(np.hypot(59 - abs(along % 128 - 64), abs(y % 16 - 8) - 3.5), 1.4, 0.6)
    c.flood(mix(board, p.INK, 0.45 * ramp(gap, 1.2, 0.2) + 0.3 * nail))


def bricks(c: Canvas) -> None:
    """Laid herringbone."""
    x, y = c.grid()
    unit = SQUARE / 5
    column, row = x // unit, y // unit
    phase = (column - row) % 4
    flat = phase < 2
    left, top = column - (phase == 1), row - (phase == 2)
    width, height = np.where(flat, unit, unit / 2), np.where(flat, unit / 2, unit)
    gap = np.minimum(width - abs(x - left * unit - width), height - abs(y - top * unit - height))
    count = round(c.width / unit)
    chance = scatter(left % count, top % count, 3)
    brick = lit(mix(p.rgb(0xA27F66), p.rgb(0x9E8B73), chance * 19 % 1), 0.1 * (chance - 0.5))
    c.flood(mix(p.rgb(0x7F6C59), brick, ramp(gap, 0.1, 1.4)))


def water(c: Canvas) -> None:
    x, y = c.grid()
    u, v = x + 9 * swell(x, y, 42, 1, c.width), y + 7 * swell(x, y, 32, 2, c.width)
    wave = swell(u, v * 3, 52, 3, c.width) + 0.4 * swell(u, v * 2, 17, 4, c.width)
    colour = lit(p.WATER, 0.045 * clouds(x, y, 170, 5, c.width) + 0.075 * wave)
    glint = ramp(abs(wave - 0.45), 0.13, 0) * ramp(swell(x, y, 44, 6, c.width), -0.2, 0.8)
    c.flood(mix(colour, p.FOAM, 0.24 * glint))


def _sunward(height: Field) -> Field:
    slope = np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1))
    return np.clip(slope * 2, -1, 1)


def _cells(x: Field, y: Field, period: int, size: float) -> tuple[Field, Field]:
    """How far each sample is inside its rounded stone, and that stone's own chance."""
    count = round(period / size / 2) * 2
    u = (x + 7 * swell(x, y, 90, 6, period)) * count / period
    v = (y + 7 * swell(x, y, 90, 7, period)) * count / period
    reaches, chances = [], []
    for i, j in product((-1, 0, 1), repeat=2):
        row = np.floor(v) + j
        stagger = row % 2 / 2
        column = np.floor(u - stagger) + i
        dx, dy, chance = (scatter(column % count, row % count, seed) for seed in (11, 12, 13))
        reaches.append(np.hypot(column + stagger + 0.15 + 0.7 * dx - u, row + 0.25 + dy / 2 - v))
        chances.append(chance)
    reach = np.array(reaches)
    # A soft minimum over the neighbours rounds each stone's corners.
    crowding = np.exp((reach.min(0) - reach) * 9).sum(0) - 1
    gap = -np.log(crowding + 1e-6) / 18 * size
    return gap, np.take_along_axis(np.array(chances), reach.argmin(0)[None], 0)[0]


def _slabs(x: Field, y: Field, period: int, luck: Luck) -> tuple[Field, Field]:
    """The same for oblong slabs of mixed sizes."""
    unit = SQUARE / 3
    count = round(period / unit)
    slabs = np.zeros((count, count, 5), np.float32)  # middle x and y, half width and height, chance
    for row, column in product(range(count), repeat=2):
        wanted = luck.pick([(2, 2), (3, 2), (2, 3), (2, 1), (1, 2), (2, 2)])
        for w, h in (wanted, (2, 1), (1, 2), (1, 1)):
            cells = np.ix_(np.arange(row, row + h) % count, np.arange(column, column + w) % count)
            if not slabs[cells].any():
                slabs[cells] = column + w / 2, row + h / 2, w / 2, h / 2, luck.between(0, 1)
                break
    slab = slabs[(y // unit).astype(int) % count, (x // unit).astype(int) % count]
    u, v = (
        abs((at / unit - slab[..., n] + count / 2) % count - count / 2) - slab[..., n + 2]
        for n, at in enumerate((x, y))
    )
    return 4 - np.hypot(np.maximum(u * unit + 4, 0), np.maximum(v * unit + 4, 0)), slab[..., 4]


STAMPS = [
    Stamp("cobbles", block(16, 16), cobbles),
    Stamp("flagstones", block(12, 12), flagstones),
    Stamp("planks", block(4, 4, "_"), partial(planks, colour=p.DRIFTWOOD)),
    Stamp("planks upright", block(4, 4, "_"), partial(planks, colour=p.DRIFTWOOD, upright=True)),
    Stamp("floorboards", block(4, 4, "_"), partial(planks, colour=p.rgb(0x9A734A))),
    Stamp("water", block(8, 8, "~"), water),
    Stamp("stone floor", block(4, 4, "_"), partial(flagstones, colour=p.rgb(0x8A7B68))),
    Stamp("bricks", block(4, 4), bricks),
]

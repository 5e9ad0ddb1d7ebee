"""The one warm palette that everything is painted from."""

import numpy as np

from .noise import Field, Luck

Colour = Field


def rgb(code: int) -> Colour:
    return np.array([code >> 16, code >> 8 & 255, code & 255], np.float32) / 255


def mix(a: Colour, b: Colour, share: Field | float) -> Colour:
    return a + (b - a) * np.asarray(share, np.float32)[..., None]


def lit(colour: Colour, light: Field | float) -> Colour:
    """Brightens towards yellow or darkens towards violet, as a painter would."""
    return colour * (1 + np.asarray(light, np.float32)[..., None] * _SUNLIGHT)


def varied(colour: Colour, luck: Luck, reach: float = 0.08) -> Colour:
    return lit(colour, luck.within(reach))


_SUNLIGHT = np.array([1.04, 1.0, 0.84], np.float32)

INK = rgb(0x241812)
SHADE = rgb(0x1F1826)

COBBLE = rgb(0x988B78)
FLAG = rgb(0xB0A085)
STONE = rgb(0xA39B8C)
MARBLE = rgb(0xDDD3BD)
EARTH = rgb(0x9A8060)
MUD = rgb(0x66503A)
STRAW = rgb(0xCFAE62)
GRASS = rgb(0x737C45)
LEAF = rgb(0x5E7139)
WATER = rgb(0x436869)
FOAM = rgb(0xBFDDD2)

OAK = rgb(0x8A6240)
PINE = rgb(0xB68C58)
WALNUT = rgb(0x573B28)
DRIFTWOOD = rgb(0x937A5C)
WICKER = rgb(0xBC9455)
CLAY = rgb(0xB2603E)
SLATE = rgb(0x667180)
IRON = rgb(0x4A4A50)
STEEL = rgb(0xBCC4CB)
GOLD = rgb(0xE3B341)
BRONZE = rgb(0x5A7F6E)
FLAME = rgb(0xFFD878)

LINEN = rgb(0xE9DCBE)
SACKING = rgb(0xBFA77C)
LEATHER = rgb(0x77492B)
RED = rgb(0xB63A2E)
WINE = rgb(0x7F2B3D)
ORANGE = rgb(0xDD8230)
OCHRE = rgb(0xD3A23C)
GREEN = rgb(0x4B7D46)
LIME = rgb(0x9DB552)
TEAL = rgb(0x2F8080)
BLUE = rgb(0x3D6293)
PLUM = rgb(0x6D4572)
ROSE = rgb(0xCE7F7C)
SOOT = rgb(0x35313A)

DYES = (RED, OCHRE, BLUE, LINEN, GREEN, PLUM, TEAL)

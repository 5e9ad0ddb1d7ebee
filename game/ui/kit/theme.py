"""The colours and type of the window. Sizes are in units, which are pixels at 1280×720."""

from typing import NamedTuple

Colour = tuple[int, ...]
Point = tuple[float, float]

BASE_SIZE = 1280, 720
GAP = 8

NIGHT = 22, 17, 15
PANEL = 35, 27, 23, 255
SOLID = 38, 29, 25, 255
WELL = 20, 15, 13, 200
RAISED = 62, 48, 39, 255
HOVER = 90, 70, 53, 255
EDGE = 112, 88, 58, 255
RULE = 72, 57, 44, 255

INK = 244, 233, 212
SOFT = 198, 182, 156
FAINT = 162, 146, 124
GOLD = 240, 194, 98
WHITE = 255, 255, 255

HELP = 104, 214, 182
HINDER = 255, 156, 74
HARM = 255, 122, 106
SKY = 112, 184, 255
VIOLET = 200, 156, 255


class Style(NamedTuple):
    size: float
    face: str = "Regular"

    @property
    def leading(self) -> float:
        return self.size * 1.36


BANNER = Style(40, "Bold")
TITLE = Style(24, "Bold")
HEADING = Style(15, "Bold")
PROSE = Style(15)
STRONG = Style(13, "Bold")
BODY = Style(13)
SMALL = Style(12)
"""Nothing is written smaller."""
LABEL = Style(12, "Bold")


def faded(colour: Colour, alpha: int) -> Colour:
    return *colour[:3], alpha


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(one[:3], other[:3], strict=True))

"""The sheet of props, and its pictures turned, scaled and tinted."""

import tomllib
from functools import cache, lru_cache

import numpy as np
import pygame
from PIL import Image
from pygame import Surface

from game.files.bundled import bundled
from game.ui.kit.shapes import surface_of
from game.ui.kit.theme import Colour, faded


@cache
def props() -> dict[str, Image.Image]:
    index = tomllib.loads((bundled("assets") / "props.toml").read_text(encoding="utf-8"))
    side, cells = index["cell"], {}
    with Image.open(bundled("assets") / "props.png") as sheet:
        for number, name in enumerate(index["names"]):
            top, left = (side * at for at in divmod(number, sheet.width // side))
            cells[name] = sheet.crop((left, top, left + side, top + side))
    return cells


@cache
def _reduced(name: str, times: int) -> tuple[Surface, float]:
    """A prop `times` smaller, trimmed evenly about its middle, and the side of its whole cell."""
    cell = props()[name].reduce(times)
    picture = surface_of(cell)
    used, (x, y) = picture.get_bounding_rect(), picture.get_rect().center
    across, down = max(x - used.left, used.right - x), max(y - used.top, used.bottom - y)
    room = pygame.Rect(x - across, y - down, 2 * across, 2 * down).inflate(2, 2)
    return picture.subsurface(room.clip(picture.get_rect())).copy(), cell.width


@lru_cache(maxsize=256)
def prop(name: str, pixels: int, degrees: int, tint: Colour) -> Surface:
    """The prop `name` in a cell `pixels` across, facing `degrees` clockwise from the east."""
    times = next((n for n in (16, 8, 4, 2) if props()[name].width >= n * pixels), 1)
    picture, side = _reduced(name, times)  # since turning smooths only a slight reduction
    picture = pygame.transform.rotozoom(picture, -90 - degrees, pixels / side)
    return tinted(picture, tint)


def tinted(picture: Surface, tint: Colour) -> Surface:
    """`picture`, multiplied in place by `tint`: it blits far faster than after `set_alpha`."""
    if min(tint) < 255:
        picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cache
def _falloff() -> Surface:
    across = np.linspace(-1, 1, 96)
    strength = np.clip(1 - np.hypot(*np.meshgrid(across, across)), 0, 1) ** 2
    return surface_of(Image.fromarray((strength * 255).astype(np.uint8)).convert("RGBA"))


@lru_cache(maxsize=16)
def glare(pixels: int, colour: Colour) -> Surface:
    """A spot of light on black, to be added to a picture."""
    spot = tinted(_falloff().copy(), faded(colour, 255))
    smooth = pygame.transform.smoothscale(spot, (min(pixels, 320),) * 2)
    return pygame.transform.scale(smooth, (pixels, pixels))

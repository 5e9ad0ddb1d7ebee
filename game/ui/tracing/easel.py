"""A picture beside a panel of tools, which can be panned and zoomed."""

import math

import pygame
from PIL import Image
from pygame import FRect, Rect, Surface, Vector2

from game.ui.kit import theme
from game.ui.kit.gui import Gui
from game.ui.kit.shapes import surface_of
from game.ui.kit.theme import GAP, Colour, Point

PANEL = 290
LONGEST_SIDE = 4096
"""Pixels of the copy that is shown."""

ZOOM_STEP, CLOSEST = 1.25, 40
"""How much a notch zooms in, and the most times closer than the whole picture."""

FEWEST_SHOWN = 6
"""Of the picture's measures along the room, at the closest. Each is scaled up whole to be drawn."""


class Easel:
    """Shows `picture`, on which places are measured from 0 to `extent` across and down."""

    def __init__(self, picture: Image.Image, extent: Point) -> None:
        shown = picture.convert("RGBA")
        shown.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        self._picture, self.extent = surface_of(shown), Vector2(extent)
        self._centre, self._closeness = self.extent / 2, 1.0
        self.room = Rect(0, 0, 1, 1)
        self._view: tuple[object, Surface | None] = None, None

    @property
    def scale(self) -> float:
        """Pixels of the window to one of the picture's measures."""
        whole = min(self.room.w / self.extent.x, self.room.h / self.extent.y)
        return 0.96 * whole * self._closeness

    def pixel(self, place: Point | Vector2) -> Vector2:
        return (Vector2(place) - self._centre) * self.scale + self.room.center

    def place(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self.room.center) / self.scale + self._centre

    def pan(self, across: float, down: float) -> None:
        x, y = self._centre + Vector2(across, down) / self.scale
        self._centre = Vector2(min(max(x, 0), self.extent.x), min(max(y, 0), self.extent.y))

    def zoom(self, gui: Gui, notches: int) -> None:
        """Zoom about the mouse, or if that is elsewhere about the middle."""
        about = gui.pointer if self.room.collidepoint(gui.pointer) else self.room.center
        fixed = self.place(about)
        closest = min(CLOSEST, max(self.extent) / FEWEST_SHOWN)
        self._closeness = max(min(self._closeness * ZOOM_STEP**notches, closest), 1)
        self.pan(*(self.pixel(fixed) - about))

    def draw(self, gui: Gui) -> FRect:
        """Draw the picture, and return the room for the panel. Call it before drawing on top."""
        gui.surface.fill(theme.NIGHT)
        self.room = gui.pixels(FRect(PANEL + GAP, 0, gui.area.w - PANEL - GAP, gui.area.h))
        key = tuple(self._centre), self.scale, tuple(self.room)
        if self._view[0] != key:
            self._view = key, self._in_view()
        assert self._view[1] is not None
        gui.surface.blit(self._view[1], self.room)
        gui.keys |= {"=": lambda: self.zoom(gui, 1), "-": lambda: self.zoom(gui, -1)}
        return FRect(GAP, GAP, PANEL - GAP, gui.area.h - 2 * GAP)

    def _in_view(self) -> Surface:
        view, fine = (
            Surface(self.room.size, 0, 32),
            Vector2(self._picture.size).elementwise() / self.extent,
        )
        view.fill(theme.NIGHT)
        corner, far = (
            self.place(at).elementwise() * fine for at in (self.room.topleft, self.room.bottomright)
        )
        part = Rect(corner, far - corner).inflate(4, 4).clip(self._picture.get_rect())
        start, end = (
            self.pixel(Vector2(at).elementwise() / fine) for at in (part.topleft, part.bottomright)
        )
        scaled = pygame.transform.smoothscale(self._picture.subsurface(part), round(end - start))
        view.blit(scaled, round(start - self.room.topleft))
        return view

    def rule(
        self, gui: Gui, corner: Point, side: float, counts: tuple[int, int], colour: Colour
    ) -> None:
        """Draw a grid of `counts` squares of `side` from `corner`, unless too fine to be of use."""
        start, step = self.pixel(corner), side * self.scale
        whole = Rect(start, Vector2(counts) * step).clip(self.room)
        if step < 4 or not whole:
            return
        upright, level = (
            Surface((1, whole.h), pygame.SRCALPHA),
            Surface((whole.w, 1), pygame.SRCALPHA),
        )
        for axis, line in enumerate((upright, level)):
            line.fill(colour)
            first = math.ceil((whole.topleft[axis] - start[axis] - 1) / step)
            for number in range(first, int((whole.bottomright[axis] - start[axis] + 1) / step) + 1):
                at = list(whole.topleft)
                at[axis] = round(start[axis] + number * step)
                gui.surface.blit(line, at)

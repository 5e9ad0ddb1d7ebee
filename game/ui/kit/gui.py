"""An immediate-mode interface: a screen draws itself each frame, and says what can be pressed."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import pygame
from pygame import FRect, Rect, Surface

from game.ui.kit import shapes, text, theme
from game.ui.kit.rows import Card
from game.ui.kit.theme import BODY, INK, Colour, Point, Style

Action = Callable[[], object]


class Field(Protocol):
    """Something to type in. While it has the focus, it is offered each key before the screen."""

    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def type(self, letters: str) -> None: ...

    def press(self, gui: "Gui", key: str, *, shift: bool) -> bool: ...


@dataclass(slots=True)
class Zone:
    """A part of the window that takes the mouse from whatever was drawn before it."""

    rect: FRect
    name: str = ""
    click: Action | None = None
    tip: Card | None = None
    wheel: Callable[[int], object] | None = None
    drag: Callable[[Point], object] | None = None  # given where the mouse is
    pan: Callable[[float, float], object] | None = None  # given how many pixels it has moved
    context: Action | None = None  # the right button
    press: Callable[[int], object] | None = (
        None  # as a button goes down, given 2 for a double click
    )
    field: Field | None = None  # a press on any other zone takes the focus from it
    release: Action | None = None  # its `drag` has ended, wherever the mouse now is


class Gui:
    """Positions are in units: the window is at least 1280×720 of them, whatever its pixels."""

    def __init__(self, surface: Surface) -> None:
        self.pointer: Point = (-1, -1)  # in pixels
        self.zones: list[Zone] = []
        self.keys: dict[str, Action] = {}
        self.fields: list[Field] = []
        self.focus: Field | None = None
        self.begin(surface)

    def begin(self, surface: Surface) -> None:
        self.surface = surface
        self.scale = scale_for(surface.size)
        sides = zip(surface.size, theme.BASE_SIZE, strict=True)
        self.area = FRect((0, 0), [max(pixels / self.scale, least) for pixels, least in sides])
        self.hot = self.zone_at(self.mouse)
        self.zones, self.keys, self.fields = [], {}, []
        self.take_file: Callable[[Path], object] | None = None  # given one that is dropped
        self.take_text: Callable[[str], object] | None = None
        self.caret: FRect | None = None  # beside which the system offers letters to compose
        self.restless = False  # something drawn is waiting for work, and wants another frame

    @property
    def typing(self) -> Field | None:
        """The field that has the focus, if it is in reach."""
        return self.focus if self.focus in self.fields else None

    def add_field(self, field: Field) -> bool:
        """Let `field` be typed in, and return whether it has the focus."""
        self.fields.append(field)
        return self.focus is field

    def focus_on(self, field: Field | None) -> None:
        if field is not self.focus:
            left, self.focus = self.focus, field
            if left:
                left.leave()
            if field:
                field.enter()

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        """Draw nothing outside `rect`."""
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @property
    def mouse(self) -> Point:
        return self.pointer[0] / self.scale, self.pointer[1] / self.scale

    def zone_at(self, point: Point) -> Zone | None:
        return next((zone for zone in reversed(self.zones) if zone.rect.collidepoint(point)), None)

    def add(self, zone: Zone) -> bool:
        """Let `zone` take the mouse, and return whether the mouse is on it."""
        self.zones.append(zone)
        return self.hot is not None and self.hot.rect == zone.rect

    def cover(self, dim: int, click: Action | None = None) -> None:
        """Put everything drawn so far out of reach of the mouse and the keys."""
        self.zones, self.keys = [Zone(self.area, click=click, context=click)], {}
        self.fields, self.take_file, self.take_text = [], None, None
        if dim:
            shade = theme.mixed(theme.WHITE, theme.NIGHT, dim / 255)
            self.surface.fill(shade, special_flags=pygame.BLEND_RGB_MULT)

    def px(self, units: float) -> int:
        """`units` in whole pixels. Halves all round one way, to space a list's rows evenly."""
        return math.floor(units * self.scale + 0.5)

    def pixels(self, rect: FRect) -> Rect:
        return Rect(self.px(rect.x), self.px(rect.y), self.px(rect.w), self.px(rect.h))

    def units(self, rect: Rect) -> FRect:
        return FRect([pixels / self.scale for pixels in rect])

    def box(self, rect: FRect, fill: Colour, edge: Colour | None = None, radius: float = 5) -> None:
        at = self.pixels(rect)
        if at.w > 0 and at.h > 0:
            line = max(1, self.px(1))
            self.surface.blit(shapes.plate(at.size, fill, edge, self.px(radius), line), at)

    def bar(self, rect: FRect, colour: Colour) -> None:
        """A plain rectangle, never thinner than a pixel."""
        at = self.pixels(rect)
        pygame.draw.rect(self.surface, colour, (at.x, at.y, max(1, at.w), max(1, at.h)))

    def panel(self, rect: FRect, fill: Colour = theme.PANEL, edge: Colour = theme.EDGE) -> None:
        at, blur = self.pixels(rect), self.px(4)
        picture = shapes.panel(at.size, fill, edge, self.px(8), max(1, self.px(1)), blur)
        self.surface.blit(picture, (at.x - 2 * blur, at.y - 2 * blur))
        self.zones.append(Zone(rect))

    def picture(self, picture: Surface, centre: Point) -> None:
        x, y = self.px(centre[0]), self.px(centre[1])
        self.surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))

    def icon(self, name: str, centre: Point, size: float, colour: Colour = INK) -> None:
        self.picture(shapes.icon(name, self.px(size), colour), centre)

    def width(self, words: str, style: Style = BODY) -> float:
        return text.width_of(words, self.px(style.size), style.face) / self.scale

    def text(
        self,
        words: str,
        at: Point,
        style: Style = BODY,
        colour: Colour = INK,
        *,
        align: float = 0,
        within: float | None = None,
    ) -> float:
        """One line, with its middle at the height given. `align` is 0 for left and 1 for right."""
        size = self.px(style.size)
        if within is not None:
            words = text.shortened(words, size, style.face, self.px(within))
        line = text.lettering(words, size, style.face, colour)
        x, y = self.px(at[0]) - round(line.width * align), self.px(at[1]) - line.height // 2
        self.surface.blit(line, (x, y))
        return line.width / self.scale

    def lines(self, words: str, width: float, style: Style = BODY) -> tuple[str, ...]:
        return text.wrapped(words, self.px(style.size), style.face, self.px(width))

    def paragraph(
        self, words: str, box: FRect, style: Style = BODY, colour: Colour = INK, align: float = 0
    ) -> float:
        """Write as many lines of `words` as `box` holds. Return the height that they took."""
        lines, most = self.lines(words, box.w, style), max(1, int(box.h / style.leading + 0.01))
        if len(lines) > most:
            lines = (*lines[: most - 1], " ".join(lines[most - 1 : most + 1]))
        for row, line in enumerate(lines):
            at = box.x + box.w * align, box.y + (row + 0.5) * style.leading
            self.text(line, at, style, colour, align=align, within=box.w)
        return len(lines) * style.leading


def scale_for(size: tuple[int, int]) -> float:
    return max(0.1, min(size[0] / theme.BASE_SIZE[0], size[1] / theme.BASE_SIZE[1]))

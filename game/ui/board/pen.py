"""Drawing on the map, in squares rather than pixels."""

from collections.abc import Collection, Sequence
from itertools import pairwise, repeat

import pygame
from pygame import Surface, Vector2

from game.street.kernel import Array
from game.street.street import Square
from game.ui.board.camera import Camera
from game.ui.kit import shapes, text
from game.ui.kit.theme import NIGHT, WHITE, Colour, Point, faded


class Pen:
    def __init__(self, surface: Surface, camera: Camera, scale: float) -> None:
        self.surface, self.camera, self.zoom = surface, camera, camera.zoom
        self.scale = scale
        """Pixels to a unit of the interface: lettering keeps its size as the map is zoomed."""

    def size(self, squares: float, least: float = 1) -> int:
        return max(1, round(least * self.scale), round(squares * self.zoom))

    def pixels(self, places: Array) -> Array:
        """Where `places` are in the window. Both are `x + y * 1j`."""
        return places * self.zoom + complex(*self.camera.origin)

    def stamp(self, picture: Surface, at: Point, alpha: int = 255) -> None:
        if alpha < 255:
            picture = picture.copy()
            picture.fill(faded(WHITE, max(0, alpha)), special_flags=pygame.BLEND_RGBA_MULT)
        x, y = self.camera.pixel(at)
        self.surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))

    def stamp_many(self, picture: Surface, places: Array) -> None:
        corners = (places * self.zoom).round() + self.camera.origin - picture.get_rect().center
        self.surface.fblits(zip(repeat(picture), zip(*corners.T.tolist(), strict=True)))

    def write(self, words: str, at: Point, colour: Colour, size: float) -> None:
        self.stamp(text.outlined(words[:40], round(size * self.scale), colour), at)

    def badge(
        self, icon: str, at: Point, colour: Colour, squares: float = 0.5, ground: Colour = NIGHT
    ) -> None:
        side = self.size(squares, 14)
        self.stamp(shapes.emblem("circle", round(side * 1.2), ground, 0, 255), at)
        self.stamp(shapes.icon(icon, round(side * 0.74), colour), at)

    def line(self, places: Sequence[Point], colour: Colour, squares: float = 0.08) -> None:
        """Draw a line through `places`, with round joints and a dark rim."""
        points, width = [self.camera.pixel(place) for place in places], self.size(squares, 2)
        for ink, thickness in (NIGHT, width + 2 * self.size(0)), (colour, width):
            for start, end in pairwise(points):
                along = Vector2(end) - start
                side = along.rotate(90).normalize() * (thickness - 1) / 2 if along else along
                self._polygon([start + side, end + side, end - side, start - side], ink)
            for point in points:
                pygame.draw.aacircle(self.surface, ink, point, (thickness - 1) / 2)

    def arrow(self, start: Point, end: Point, colour: Colour, spans: tuple[int, int]) -> None:
        """Draw an arrow between the rims of figures at `start` and `end`, of those `spans`."""
        tip, rim = Vector2(end).move_towards(start, spans[1] / 2 - 0.24), 0.55 * spans[0]
        if (neck := tip.move_towards(start, 0.36)).distance_to(start) > rim:
            tail = Vector2(start).move_towards(end, rim)
            self.line([(tail.x, tail.y), (neck.x, neck.y)], colour, 0.06)
        point, base = (Vector2(self.camera.pixel((at.x, at.y))) for at in (tip, neck))
        along = point - base
        barbs = (base - 0.4 * along + along.rotate(turn) * 0.62 for turn in (90, -90))
        head = [point, next(barbs), base, next(barbs)]
        for shift in (1, 0), (-1, 0), (0, 1), (0, -1):
            self._polygon([corner + Vector2(shift) * self.size(0, 1.5) for corner in head], NIGHT)
        self._polygon(head, colour)

    def _polygon(self, corners: list[Vector2], colour: Colour) -> None:
        """Fill a polygon, and go over its edge, since filling is not smoothed."""
        pygame.draw.polygon(self.surface, colour, [round(corner) for corner in corners])
        pygame.draw.aalines(self.surface, colour, True, corners)

    def ring(self, at: Point, squares: float, colour: Colour, width: int) -> None:
        pygame.draw.aacircle(
            self.surface, colour, self.camera.pixel(at), squares * self.zoom, width
        )

    def halo(self, at: Point, colour: Colour, span: int = 1) -> None:
        """A ring with a dark rim, round a figure of `span` squares a side."""
        self.ring(at, 0.11 + 0.55 * span, NIGHT, self.size(0.13, 4))
        self.ring(at, 0.08 + 0.55 * span, colour, self.size(0.07, 2))

    def region(
        self, squares: Collection[Square], colour: Colour, alpha: int, line: float = 1.5
    ) -> None:
        """Tint some squares, and outline them as one shape."""
        zoom, (left, top) = self.zoom, self.camera.origin
        (columns, rows), line = self.camera.in_view(), round(line * self.scale)
        tile = shapes.plate((zoom, zoom), faded(colour, alpha), None, 0, 0)
        cells = set(map(self.camera.street.xy, squares))
        for column, row in cells:
            if column not in columns or row not in rows:
                continue
            x, y = left + column * zoom, top + row * zoom
            if alpha:
                self.surface.blit(tile, (x, y))
            sides = (
                ((column, row - 1), (x, y, zoom, line)),
                ((column, row + 1), (x, y + zoom - line, zoom, line)),
                ((column - 1, row), (x, y, line, zoom)),
                ((column + 1, row), (x + zoom - line, y, line, zoom)),
            )
            for neighbour, side in sides:
                if line and neighbour not in cells:
                    pygame.draw.rect(self.surface, colour, side)

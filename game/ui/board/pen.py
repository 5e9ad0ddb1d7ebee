"""Drawing on the map, in squares rather than pixels."""

from collections.abc import Collection, Sequence
from itertools import pairwise

import pygame
from pygame import Surface

from game.street.kernel import Array
from game.street.street import Square
from game.ui.board.camera import Camera
from game.ui.kit import shapes, text
from game.ui.kit.theme import NIGHT, Colour, Point, faded


class Pen:
    def __init__(self, surface: Surface, camera: Camera, scale: float) -> None:
        self.surface, self.camera, self.zoom = surface, camera, camera.zoom
        self.scale = scale
        """Pixels to a unit of the interface: lettering keeps its size as the map is zoomed."""

    def size(self, squares: float, least: float = 1) -> int:
        return max(1, round(least * self.scale), round(squares * self.zoom))

    def stamp(self, picture: Surface, at: Point, alpha: int = 255) -> None:
        if alpha < 255:
            picture = picture.copy()
            picture.set_alpha(max(0, alpha))
        x, y = self.camera.pixel(at)
        self.surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))

    def stamp_many(self, picture: Surface, places: Array) -> None:
        corners = (places * self.zoom).round() + self.camera.origin - picture.get_rect().center
        self.surface.fblits([(picture, corner) for corner in corners.tolist()])

    def write(
        self, words: str, at: Point, colour: Colour, size: float = 11, alpha: int = 255
    ) -> None:
        self.stamp(text.outlined(words[:40], round(size * self.scale), colour), at, alpha)

    def badge(self, icon: str, at: Point, colour: Colour, squares: float = 0.5) -> None:
        side = self.size(squares, 14)
        self.stamp(shapes.emblem("circle", round(side * 1.2), NIGHT, 0, 255), at)
        self.stamp(shapes.icon(icon, round(side * 0.74), colour), at)

    def line(self, places: Sequence[Point], colour: Colour, squares: float = 0.08) -> None:
        """With round joints and a dark rim."""
        points, width = [self.camera.pixel(place) for place in places], self.size(squares, 2)
        for ink, thickness in (NIGHT, width + 2 * self.size(0)), (colour, width):
            for start, end in pairwise(points):
                pygame.draw.aaline(self.surface, ink, start, end, thickness)
            for point in points:
                pygame.draw.aacircle(self.surface, ink, point, thickness / 2)

    def ring(self, at: Point, squares: float, colour: Colour, width: int) -> None:
        pygame.draw.aacircle(
            self.surface, colour, self.camera.pixel(at), squares * self.zoom, width
        )

    def region(
        self, squares: Collection[Square], colour: Colour, alpha: int, line: float = 1.5
    ) -> None:
        """Tint some squares, and outline them as one shape."""
        zoom, width, (left, top) = self.zoom, self.camera.street.width, self.camera.origin
        (columns, rows), line = self.camera.in_view(), round(line * self.scale)
        tile = shapes.plate((zoom, zoom), faded(colour, alpha), None, 0, 0)
        for square in squares:
            row, column = divmod(square, width)
            if column not in columns or row not in rows:
                continue
            x, y = left + column * zoom, top + row * zoom
            if alpha:
                self.surface.blit(tile, (x, y))
            sides = (
                (square - width, (x, y, zoom, line)),
                (square + width, (x, y + zoom - line, zoom, line)),
                (square - 1 if column else -1, (x, y, line, zoom)),
                (square + 1 if column < width - 1 else -1, (x + zoom - line, y, line, zoom)),
            )
            for neighbour, side in sides:
                if line and neighbour not in squares:
                    pygame.draw.rect(self.surface, colour, side)

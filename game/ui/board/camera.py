"""Which part of the map is in the window, and how large."""

import math
from collections.abc import Sequence

from pygame import Rect

from game.street.street import Square, Street
from game.ui.kit.theme import Point

ZOOMS = (
    4, 5, 6, 7, 8, 10, 12, 14, 17, 20, 24, 28, 32, 36, 42, 48, 56, 64, 72, 84, 96, 112, 128, 160,
    192,
)  # fmt: skip
"""Pixels to a square. They are whole numbers, so that chunks of terrain meet without a seam."""

GLIDE = 5.0


class Camera:
    def __init__(self, street: Street, window: Rect, zoom: int = 32) -> None:
        self.street = street
        self.window = window
        self.clear = window
        """The part of the window that no panel covers."""
        self.margin = 0
        """Pixels of backdrop that may show beside the map, so that no panel crowds a fighter."""
        self.zoom = zoom
        self.centre: Point = street.width / 2, street.height / 2
        self.goal: Point | None = None

    @property
    def origin(self) -> tuple[int, int]:
        """Where the map's top left corner is, in the window."""
        (x, y), (across, down) = self.centre, self.clear.center
        return round(across - x * self.zoom), round(down - y * self.zoom)

    def pixel(self, place: Point) -> tuple[int, int]:
        left, top = self.origin
        return round(left + place[0] * self.zoom), round(top + place[1] * self.zoom)

    def place(self, pixel: Point) -> Point:
        left, top = self.origin
        return (pixel[0] - left) / self.zoom, (pixel[1] - top) / self.zoom

    def square_at(self, pixel: Point) -> Square | None:
        column, row = map(math.floor, self.place(pixel))
        return self.street.square(column, row) if self.street.contains(column, row) else None

    def rect(self, square: Square) -> Rect:
        return Rect(self.pixel(self.street.xy(square)), (self.zoom, self.zoom))

    def cell(self, place: Point, span: int = 1) -> Rect:
        """A rectangle of `span` squares a side, centred on `place`."""
        return Rect(0, 0, span * self.zoom, span * self.zoom).move_to(center=self.pixel(place))

    def in_view(self) -> tuple[range, range]:
        """The columns and rows of which any part is in the window."""
        (left, top), (right, bottom) = self.place((0, 0)), self.place(self.window.size)

        def between(first: float, last: float, squares: int) -> range:
            return range(*(min(max(at, 0), squares) for at in (math.floor(first), math.ceil(last))))

        return between(left, right, self.street.width), between(top, bottom, self.street.height)

    def move_to(self, centre: Point) -> None:
        self.centre, self.goal = self._bounded(centre), None

    def pan(self, across: float, down: float) -> None:
        self.move_to((self.centre[0] + across / self.zoom, self.centre[1] + down / self.zoom))

    def _bounded(self, centre: Point) -> Point:
        """`centre`, limited so that the map's edge can only just be brought clear of the panels."""

        def along(wanted: float, squares: int, pixels: int) -> float:
            half = min(pixels / self.zoom, squares) / 2
            return min(max(wanted, half), squares - half)

        return (
            along(centre[0], self.street.width, self.clear.w - 2 * self.margin),
            along(centre[1], self.street.height, self.clear.h),
        )

    def zoom_by(self, steps: int, about: Point) -> None:
        """Zoom by `steps`, keeping in place whatever is under the pixel `about`."""
        fixed = self.place(about)
        nearest = min(range(len(ZOOMS)), key=lambda at: abs(ZOOMS[at] - self.zoom))
        whole = min(self.clear.w / self.street.width, self.clear.h / self.street.height)
        least = max((zoom for zoom in ZOOMS if zoom <= whole), default=ZOOMS[0])
        wanted = ZOOMS[max(0, min(nearest + steps, len(ZOOMS) - 1))]
        self.zoom = max(wanted, min(least, self.zoom))
        moved = self.pixel(fixed)
        self.pan(moved[0] - about[0], moved[1] - about[1])

    def frame(self, places: Sequence[Point], least: float, most: float) -> None:
        """Show `places` with room around them, at a zoom between `least` and `most`."""
        xs, ys = zip(*places, strict=True)
        fit = min(self.clear.w / (max(xs) - min(xs) + 6), self.clear.h / (max(ys) - min(ys) + 6))
        fill = max(self.window.w / self.street.width, self.window.h / self.street.height)
        wanted = min(max(fit, least, fill), most)
        self.zoom = min((zoom for zoom in ZOOMS if zoom >= wanted), default=ZOOMS[-1])
        self.move_to(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))

    def keep_in_view(self, place: Point) -> None:
        """Glide to a place, unless it is comfortably in view already."""
        x, y = self.goal or self.centre
        across, down = abs(place[0] - x) * self.zoom, abs(place[1] - y) * self.zoom
        if across > self.clear.w * 0.42 or down > self.clear.h * 0.34:
            self.glide_to((self._sparing(place[0]), place[1]))

    def _sparing(self, column: float) -> float:
        """A centre near `column` that shows only enough backdrop to keep it off the panels."""
        left = self.clear.centerx / self.zoom
        right = self.street.width - (self.window.w - self.clear.centerx) / self.zoom
        play = max(0, self.clear.w / 2 - self.margin) / self.zoom
        return min(max(min(max(column, left), right), column - play), column + play)

    def glide_to(self, centre: Point) -> None:
        self.goal = self._bounded(centre)

    def glide(self, seconds: float) -> None:
        if self.goal is None:
            return
        (x, y), (to_x, to_y), share = self.centre, self.goal, 1 - math.exp(-GLIDE * seconds)
        self.centre = x + (to_x - x) * share, y + (to_y - y) * share
        if math.dist(self.centre, self.goal) * self.zoom < 1:
            self.move_to(self.goal)

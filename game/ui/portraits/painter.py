"""Paints the marks of a portrait, lit from the top left like the map."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.street.kernel import Array
from game.ui.kit.theme import Colour, mixed

INK, SHADOW, SUNLIGHT = (34, 20, 16), (52, 22, 40), (255, 246, 214)
OUTLINE = 0.85
"""Its width, in the units of the parts, of which a portrait is about 100 across."""

MARGIN = 5
"""Units that a shadow or a soft edge may reach beyond its shape."""

Box = tuple[int, int, int, int]


def toned(colour: Colour, tenths: float) -> Colour:
    """`colour` lightened towards the sun, or darkened towards a warm shadow if `tenths` < 0."""
    return mixed(colour, SUNLIGHT if tenths > 0 else SHADOW, abs(tenths) / 10)


class Painter:
    """A square of `pixels`, which shows so many `units` around the point `middle`."""

    def __init__(self, pixels: int, units: float, middle: complex) -> None:
        self._colours, self._cover = Image.new("RGB", (pixels,) * 2), Image.new("L", (pixels,) * 2)
        self._unit = pixels / units
        self._origin = pixels * (0.5 + 0.5j) - middle * self._unit
        self._last: tuple[Box, Image.Image] = (0, 0, 1, 1), Image.new("L", (1, 1))

    def image(self) -> Image.Image:
        return Image.merge("RGBA", (*self._colours.split(), self._cover))

    def paint(self, brush: str, colour: Colour, amount: float, curves: Sequence[Array]) -> None:
        """Paint `curves` with one of the brushes.

        `solid` is rounded and outlined, and casts a shadow; `flat` is only outlined. `tint` and the
        softer `wash` stay inside the last of those. `dab` is plain colour, and `line` a stroke
        that tapers to its ends.
        """
        if brush == "line":
            curves, amount = [_stroke(curve, amount) for curve in curves], 1
        box, shapes = self._placed(curves)
        mask = Image.new("L", (box[2] - box[0], box[3] - box[1]))
        for shape in shapes:
            ImageDraw.Draw(mask).polygon(shape, round(255 * amount))
        if brush in ("solid", "flat"):
            self._thing(box, mask, shapes, colour, rounded=brush == "solid")
        elif brush in ("wash", "tint"):
            self._stain(box, self._softened(mask, 1.5) if brush == "wash" else mask, colour)
        else:
            self._lay(box, mask, colour)

    def _placed(self, curves: Sequence[Array]) -> tuple[Box, list[list[float]]]:
        """The box of pixels around `curves`, and the curves as they lie in it."""
        curves = [curve * self._unit + self._origin for curve in curves]
        every, margin = np.concatenate(curves), MARGIN * self._unit
        left, top = int(every.real.min() - margin), int(every.imag.min() - margin)
        box = left, top, int(every.real.max() + margin), int(every.imag.max() + margin)
        return box, [(curve - complex(left, top)).view(float).tolist() for curve in curves]

    def _thing(
        self, box: Box, mask: Image.Image, shapes: list[list[float]], colour: Colour, rounded: bool
    ) -> None:
        if rounded:
            fallen = self._softened(self._shifted(mask, 0.9, 1.9), 0.8)
            self._colours.paste(SHADOW, box, _weakened(fallen, 0.38))
        edged, width = mask.copy(), max(1, round(OUTLINE * self._unit))
        for shape in shapes:
            ImageDraw.Draw(edged).line(shape, 255, width * 2 if rounded else width)
        self._lay(box, edged, mixed(colour, INK, 0.8))
        self._colours.paste(colour, box, mask)
        self._last = box, mask
        if rounded:
            self._round(box, mask, colour)

    def _round(self, box: Box, mask: Image.Image, colour: Colour) -> None:
        """Shade the side of a shape that is away from the light, and brighten the other."""
        depth = min(4.6, max(0.8, 0.13 * (min(mask.size) / self._unit - 2 * MARGIN)))
        soft = self._softened(mask, 0.22 * depth)
        shaded = ImageChops.subtract(mask, self._shifted(soft, -depth, -0.45 * depth))
        lit = ImageChops.subtract(mask, self._shifted(soft, 0.5 * depth, 0.5 * depth))
        self._colours.paste(toned(colour, 2.2), box, lit)
        self._colours.paste(toned(colour, -2.8), box, shaded)

    def _stain(self, box: Box, mask: Image.Image, colour: Colour) -> None:
        (left, top, *_), under = self._last
        within = under.crop((box[0] - left, box[1] - top, box[2] - left, box[3] - top))
        self._colours.paste(colour, box, ImageChops.multiply(mask, within))

    def _lay(self, box: Box, mask: Image.Image, colour: Colour) -> None:
        self._colours.paste(colour, box, mask)
        self._cover.paste(255, box, mask)

    def _softened(self, mask: Image.Image, units: float) -> Image.Image:
        return mask.filter(ImageFilter.BoxBlur(1.5 * units * self._unit))

    def _shifted(self, mask: Image.Image, across: float, down: float) -> Image.Image:
        return ImageChops.offset(mask, round(across * self._unit), round(down * self._unit))


def _weakened(mask: Image.Image, share: float) -> Image.Image:
    return ImageChops.multiply(mask, ImageChops.constant(mask, round(255 * share)))


def _stroke(curve: Array, width: float) -> Array:
    """The outline of a brush stroke along `curve`, which is `width` across at its middle."""
    ways = np.gradient(curve)
    swell = 0.3 + 0.7 * np.sin(np.linspace(0.05, np.pi - 0.05, len(curve))) ** 0.7
    aside = 1j * ways / np.maximum(abs(ways), 1e-9) * swell * width / 2
    return np.concatenate([curve + aside, (curve - aside)[::-1]])

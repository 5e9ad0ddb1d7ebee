"""Kernels that turn small pictures and draw them by the thousand.

A pixel is one `uint32`, as `0xAARRGGBB`, whose colour is already multiplied by its alpha. A weight
is from 0 to 256. Each product is cast back to 32 bits, or only half as many are done at once.
"""

import math

import numpy as np

from game.street.kernel import Array, helper, kernel, shared, unsigned

BOX = np.dtype([(field, np.int32) for field in ("start", "width", "height", "left", "top")])
"""Where a picture is in an atlas, and its top left from its middle. Unmade, it has no width."""

FAINTEST = 12
"""The least alpha for which a picture's box is widened."""

STRIDE = 8
"""A picture's rows are padded to a multiple of this, as the processor blends so many at once."""

_EVEN, _ODD = np.uint32(0x00FF00FF), np.uint32(0xFF00FF00)
_BYTE, _TOP_BYTE, _WHOLE = np.uint32(8), np.uint32(24), np.uint32(256)


@shared
def room(side: int) -> int:
    """The most pixels of an atlas that a picture from a canvas of that `side` can take."""
    return side * (side + STRIDE)


def widened(picture: Array) -> Array:
    """`picture` with two bytes to a channel, so that `turn` can multiply all four at once."""
    return picture.view(np.uint8).astype(np.uint16).view(np.int64)


@helper
def _narrowed(wide: int) -> Array:
    """The pixel made of the upper bytes of the channels of `wide`."""
    wide = wide >> 8 & 0x00FF00FF00FF00FF
    wide |= wide >> 8
    return np.uint32(wide & 0xFFFF | wide >> 16 & 0xFFFF0000)


@helper
def _over(top: Array, under: Array) -> Array:
    weight = np.uint32(_WHOLE - np.uint32(top >> _TOP_BYTE))
    even = np.uint32(np.uint32(under & _EVEN) * weight)
    odd = np.uint32(np.uint32(under >> _BYTE & _EVEN) * weight)
    return np.uint32(top + np.uint32(np.uint32(even >> _BYTE & _EVEN) | np.uint32(odd & _ODD)))


@helper
def _channel(pixel: Array, shift: int, weight: int) -> Array:
    """The channel of `pixel` that is `shift` bits up, in its place, multiplied by `weight`."""
    product = np.uint32(np.uint32(np.uint8(pixel >> np.uint32(shift))) * np.uint32(weight))
    return np.uint32(np.uint32(product >> _BYTE) << np.uint32(shift))


@helper
def _sample(picture: Array, x: int, y: int) -> Array:
    """The smoothed pixel of a `widened` picture, at a place in 65536ths. Off it, all is clear."""
    row, column, dx, dy = unsigned(y >> 16), unsigned(x >> 16), x >> 12 & 15, y >> 12 & 15
    if row >= unsigned(len(picture) - 1) or column >= unsigned(picture.shape[1] - 1):
        return np.uint32(0)
    upper, lower, beside = picture[row], picture[row + unsigned(1)], column + unsigned(1)
    mixed = (upper[column] * (16 - dx) + upper[beside] * dx) * (16 - dy)
    return _narrowed(mixed + (lower[column] * (16 - dx) + lower[beside] * dx) * dy)


@kernel
def turn(
    canvas: Array, ground: Array, picture: Array, pivot: complex, scale: float, facing: float
) -> tuple[int, int, int, int]:
    """Fill the square `canvas` with `ground`, under a `widened` picture that faced north.

    Its `pivot` comes at the middle. Return the left, top, right and bottom of what shows.
    """
    side, step = len(canvas), complex(-math.sin(facing), -math.cos(facing)) * (65536 / scale)
    first = (pivot - (0.5 + 0.5j)) * 65536 + (0.5 - side / 2) * (1 + 1j) * step
    across, down = int(step.real), int(step.imag)
    left, top, right, bottom = side, side, 0, 0
    for row in range(side):
        x, y = int(first.real) - row * down, int(first.imag) + row * across
        for column in range(side):
            body = _sample(picture, x + column * across, y + column * down)
            pixel = _over(body, ground[row, column]) if body else ground[row, column]
            canvas[row, column] = pixel
            if pixel >> _TOP_BYTE >= FAINTEST:
                left, right = min(left, column), max(right, column + 1)
                top, bottom = min(top, row), row + 1
    return left, top, right, bottom


@kernel
def make(
    atlas: Array,
    used: int,
    boxes: Array,
    views: Array,
    turns: int,
    canvas: Array,
    ground: Array,
    picture: Array,
    pivot: complex,
    scale: float,
) -> int:
    """Put the first of `views` in the `atlas`, and the others of its cell while they surely fit.

    Each cell has so many `turns`. The atlas is clear from `used` on; return the new such index.
    """
    first, side = views[0] - views[0] % turns, len(canvas)
    for view in views:
        box = boxes[view]
        if first <= view < first + turns and not box.width and used + room(side) <= len(atlas):
            facing = math.tau * (view - first) / turns
            left, top, right, bottom = turn(canvas, ground, picture, pivot, scale, facing)
            box.start, box.left, box.top = used, left - side // 2, top - side // 2
            box.width = (max(0, right - left - 1) // STRIDE + 1) * STRIDE
            box.height = max(0, bottom - top)
            for row in range(top, bottom):
                for column in range(left, right):
                    atlas[used + column - left] = canvas[row, column]
                used += box.width
    return used


@kernel
def stamp(
    window: Array,
    pitch: int,
    clip: tuple[int, ...],
    atlas: Array,
    boxes: Array,
    views: Array,
    middles: Array,
    tints: Array,
    opacity: Array,
    first: int,
) -> int:
    """Draw the `views` from the `first`, and return the index of one that is unmade, or the count.

    A view is an index into `boxes`. Each has its middle in pixels, a tint as `0xRRGGBB`, and an
    opacity from 0 to 1. `window` has rows of `pitch` pixels, and is touched only inside `clip`.
    """
    for at in range(first, len(views)):
        box = boxes[views[at]]
        if not box.width:
            return at
        x, y = round(middles[at].real) + box.left, round(middles[at].imag) + box.top
        left, right = max(x, clip[0]), min(x + box.width, clip[0] + clip[2])
        tint, alpha = tints[at], int(256 * min(opacity[at], 1))
        red, green = ((tint >> 16) + 1) * alpha >> 8, ((tint >> 8 & 255) + 1) * alpha >> 8
        blue, plain = ((tint & 255) + 1) * alpha >> 8, alpha == 256 and tint == 0xFFFFFF
        for row in range(max(y, clip[1]), min(y + box.height, clip[1] + clip[3])):
            source = unsigned(box.start + (row - y) * box.width + left - x)
            target = unsigned(row * pitch + left)
            for along in range(unsigned(max(0, right - left))):
                pixel = atlas[source + along]
                if not plain:
                    upper = np.uint32(_channel(pixel, 24, alpha) | _channel(pixel, 16, red))
                    pixel = np.uint32(upper | _channel(pixel, 8, green) | _channel(pixel, 0, blue))
                window[target + along] = _over(pixel, window[target + along])
    return len(views)

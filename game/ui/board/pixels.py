"""Kernels that turn small pictures and draw them by the thousand.

A pixel is one `uint32`, as `0xAARRGGBB`, whose colour is already multiplied by its alpha. A weight
is from 0 to 256. Each product is cast back to 32 bits, or only half as many are done at once.
"""

import numpy as np

from game.street.kernel import Array, helper, kernel, unsigned

BOX = np.dtype([(field, np.int32) for field in ("start", "width", "height", "left", "top")])
"""Where a picture is in an atlas, and its top left from its middle. Unmade, it has no width."""

FAINTEST = 12
"""The least alpha that is drawn when a picture is turned."""

_EVEN, _ODD = np.uint32(0x00FF00FF), np.uint32(0xFF00FF00)
_BYTE, _TOP_BYTE, _WHOLE = np.uint32(8), np.uint32(24), np.uint32(256)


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


@kernel
def turn(canvas: Array, picture: Array, first: complex, step: complex) -> tuple[int, int, int, int]:
    """Lay a `widened` picture over `canvas`. Return the left, top, right and bottom of what shows.

    The canvas's top left pixel is at `first` in the picture, and each to the right is a `step` on.
    """
    height, width = canvas.shape
    left, top, right, bottom = width, height, 0, 0
    across, down = int(step.real * 65536), int(step.imag * 65536)
    for row in range(height):
        x, y = int(first.real * 65536) - row * down, int(first.imag * 65536) + row * across
        for column in range(width):
            i, j, dx, dy = unsigned(y >> 16), unsigned(x >> 16), x >> 12 & 15, y >> 12 & 15
            x, y = x + across, y + down
            if i >= unsigned(len(picture) - 1) or j >= unsigned(picture.shape[1] - 1):
                continue
            upper, lower, beside = picture[i], picture[i + unsigned(1)], j + unsigned(1)
            mixed = (upper[j] * (16 - dx) + upper[beside] * dx) * (16 - dy)
            mixed += (lower[j] * (16 - dx) + lower[beside] * dx) * dy
            if mixed >> 56 & 255 >= FAINTEST:
                canvas[row, column] = _over(_narrowed(mixed), canvas[row, column])
                left, right = min(left, column), max(right, column + 1)
                top, bottom = min(top, row), row + 1
    return left, top, right, bottom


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

"""Arrays as they are stored: little-endian, and compressed."""

import zlib
from math import prod
from typing import Any

import numpy as np
from msgspec import Struct

from game.files.saves.forms import Form
from game.street.kernel import Array

MOST_ITEMS = 4096 * 4096


class Packed(Struct):
    shape: tuple[int, ...]
    data: bytes


def pack(array: Array) -> Packed:
    raw = np.ascontiguousarray(array, array.dtype.newbyteorder("<")).tobytes()
    return Packed(array.shape, zlib.compress(raw, 1))


def unpack(packed: Packed, dtype: Any) -> Array:
    kind, count = np.dtype(dtype).newbyteorder("<"), prod(packed.shape)
    if count > MOST_ITEMS or min(packed.shape) < 0:
        raise ValueError("an array's size is impossible")
    raw = bytearray(zlib.decompressobj().decompress(packed.data, count * kind.itemsize + 1))
    return np.frombuffer(raw, kind).reshape(packed.shape).astype(dtype, copy=False)


def array_of(dtype: Any) -> Form:
    """The form of an array whose items are of `dtype`."""
    return Form(Packed, lambda array: pack(np.asarray(array, dtype)), lambda it: unpack(it, dtype))

"""Pictures kept for use again, up to so many pixels."""

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface

OVERHEAD = 256
"""Pixels that an entry counts for besides its picture's, so that empty ones cannot pile up."""


class PictureCache:
    """Those longest unused are dropped when all come to more than the `most` pixels."""

    def __init__(self, most: int) -> None:
        self._room = most
        self._pictures = OrderedDict[Hashable, Surface | None]()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pictures

    def __getitem__(self, key: Hashable) -> Surface | None:
        self._pictures.move_to_end(key)
        return self._pictures[key]

    def get(self, key: Hashable) -> Surface | None:
        return self[key] if key in self._pictures else None

    def __setitem__(self, key: Hashable, picture: Surface | None) -> None:
        if key in self._pictures:
            self._room += _pixels(self._pictures.pop(key))
        self._room -= _pixels(picture)
        while self._room < 0 and self._pictures:
            self._room += _pixels(self._pictures.popitem(last=False)[1])
        self._pictures[key] = picture


def _pixels(picture: Surface | None) -> int:
    return OVERHEAD + (picture.width * picture.height if picture else 0)

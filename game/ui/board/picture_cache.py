"""Pictures kept for use again, up to so many pixels."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from pygame import Surface

OVERHEAD = 256
"""Pixels that an entry counts for besides its picture's, so that empty ones cannot pile up."""

Picture = TypeVar("Picture", bound=Surface)


class PictureCache(Generic[Picture]):
    """Those longest unused are dropped when all come to more than the `most` pixels."""

    def __init__(self, most: int) -> None:
        self.most, self._held = most, 0
        self._pictures = OrderedDict[Hashable, Picture]()

    def get(self, key: Hashable) -> Picture | None:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        return picture

    def __setitem__(self, key: Hashable, picture: Picture) -> None:
        """Keep `picture` under `key`, which has none."""
        self._held += _pixels(picture)
        while self._held > self.most and self._pictures:
            self._held -= _pixels(self._pictures.popitem(last=False)[1])
        self._pictures[key] = picture


def _pixels(picture: Surface) -> int:
    return OVERHEAD + picture.width * picture.height

"""Checked values from XML attributes."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from game.files.tiled.limits import DISTANCE

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)
Attributes = Element | Mapping[str, str]


def number(
    node: Attributes, key: str, default: float = 0, low: float = -DISTANCE, high: float = DISTANCE
) -> float:
    text = node.get(key) or str(default)
    try:
        value = float(text)
    except ValueError:
        raise ValueError(f"'{key}' is '{text[:40]}'. Make it a number.") from None
    if not low <= value <= high:
        raise ValueError(f"'{key}' is {text[:40]}. Make it from {low:,} to {high:,}.")
    return value


def whole(node: Attributes, key: str, default: int = 0, low: int = 0, high: int = 2**32 - 1) -> int:
    return int(number(node, key, default, low, high))


def truth(text: str | None) -> bool:
    return (text or "").strip().casefold() in {"1", "true", "yes"}


def colour(text: str | None) -> Colour | None:
    """The colour `text`, which Tiled writes with the alpha first, if at all.

    >>> colour("#80ff0000"), colour("00ff00")
    ((255, 0, 0, 128), (0, 255, 0, 255))
    """
    if not text:
        return None
    if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
        raise ValueError(f"'{text[:40]}' is not a colour. Write #RRGGBB or #AARRGGBB.")
    alpha, red, green, blue = bytes.fromhex(text.lstrip("#").rjust(8, "f"))
    return red, green, blue, alpha


def words(name: str) -> list[str]:
    """The words of a name, however they were joined.

    >>> words("CaveOver_2"), words("low-cover")
    (['cave', 'over', '2'], ['low', 'cover'])
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return re.findall(r"[^\W\d_]+|\d+", spaced.casefold())


def plain(name: str) -> str:
    """A name without its case or separators, for comparing."""
    return re.sub(r"[\s_-]", "", name).casefold()

"""Panning a view by the keys that are held down."""

from collections.abc import Callable, Mapping

from game.ui.kit.theme import Point
from game.ui.screen_host import ScreenHost

PAN_SPEED = 900
"""Units a second that the keys pan the map by."""

_WAYS = (-1, 0), (1, 0), (0, -1), (0, 1)
LETTER_KEYS = dict(zip("adws", _WAYS, strict=True))
ARROW_KEYS = dict(zip(("left", "right", "up", "down"), _WAYS, strict=True))
ALL_KEYS = LETTER_KEYS | ARROW_KEYS
"""The way that each key pans."""


def pan_by_keys(
    host: ScreenHost,
    seconds: float,
    pan: Callable[[float, float], object],
    keys: Mapping[str, Point] = ARROW_KEYS,
) -> bool:
    """Call `pan` with the pixels that the held `keys` move in `seconds`. Return whether any is."""
    ways = {way for key, way in keys.items() if key in host.held and host.popup is None}
    step = PAN_SPEED * host.gui.scale * seconds
    for across, down in ways:
        pan(across * step, down * step)
    return bool(ways)

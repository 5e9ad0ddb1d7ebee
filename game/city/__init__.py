"""A campaign of wards and watches, which sets fights and takes their results back.

docs/python.md describes the names here.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Campaign", "Character", "Do", "Order", "Prospect"]

if TYPE_CHECKING:
    from game.api.campaigns import Campaign, Character, Do, Order, Prospect
else:
    # These load on first use, because they read files and the readers import this package.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'game.city' has no attribute '{name}'")
        return getattr(import_module("game.api.campaigns"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

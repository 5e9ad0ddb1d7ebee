"""A whole number, with a button each side to step it and a field to type it in."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.kit import widgets
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Gui
from game.ui.kit.widgets import Button


class Stepper:
    """`change` is given the new number, or what was typed, for the caller to judge."""

    def __init__(
        self, name: str, change: Callable[[int | str], object], step: int = 1, least: int = 0
    ) -> None:
        self._name, self._change, self._step, self._least = name, change, step, least
        self._field = TextField(name, on_done=self._typed)

    def _typed(self, typed: str) -> None:
        self._change(int(typed) if typed.strip().isdecimal() and len(typed) < 12 else typed)

    def draw(self, gui: Gui, rect: FRect, value: int) -> None:
        side, step = rect.h - 4, self._step
        less = partial(self._change, max(self._least, (value - 1) // step * step))
        lowest = "It can be no lower." if value <= self._least else None
        more = partial(self._change, (value // step + 1) * step)
        left = FRect(rect.topleft, (side, rect.h))
        widgets.icon_button(gui, left, Button(f"{self._name}: less", less, "minus", refusal=lowest))
        self._field.show(gui, rect.inflate(-2 * side - 4, 0), str(value))
        right = left.move_to(right=rect.right)
        widgets.icon_button(gui, right, Button(f"{self._name}: more", more, "plus"))

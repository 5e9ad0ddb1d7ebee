"""A dialog of text fields and switches, and the reading of what is typed in it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Action, Gui
from game.ui.kit.theme import BODY, GOLD, HARM, SOFT
from game.ui.kit.widgets import Button
from game.ui.kit.wording import capital

LARGEST = 999
LONGEST_NAME = 60

Answers = Mapping[str, str]


def plain_switch(gui: Gui, rect: FRect, name: str, buttons: list[Button]) -> None:
    """A switch without tips, which would only hide the next of its `buttons`."""
    widgets.switch(gui, rect, name, buttons)
    for zone in gui.zones[-len(buttons) :]:
        zone.tip = None


@dataclass
class Choice:
    name: str
    options: Sequence[str]
    text: str  # the option that is chosen

    def draw(self, gui: Gui, rect: FRect) -> None:
        buttons = [
            Button(capital(option), partial(setattr, self, "text", option), lit=option == self.text)
            for option in self.options
        ]
        plain_switch(gui, rect, self.name, buttons)


@dataclass
class Questions:
    """`submit` takes the answers by their names, and raises a `ValueError` at any fault in them."""

    title: str
    about: str
    parts: Sequence[TextField | Choice]
    submit: Callable[[Answers], object]
    others: Sequence[Button] = ()
    problem: str = ""

    def draw(self, gui: Gui, close: Action) -> None:
        gui.cover(150)
        rect = widgets.centred(gui, (640, 166 + 42 * len(self.parts)))
        gui.panel(rect, theme.SOLID)
        box = rect.inflate(-44, -36)
        gui.text(self.title, (box.x, box.y + 12), theme.TITLE, GOLD, within=box.w)
        gui.paragraph(self.about, FRect(box.x, box.y + 32, box.w, 36), BODY, SOFT)
        if gui.focus not in self.parts:
            gui.focus_on(next(part for part in self.parts if isinstance(part, TextField)))
        for place, part in enumerate(self.parts):
            row = FRect(box.x + 150, box.y + 72 + 42 * place, box.w - 150, 34)
            gui.text(part.name, (box.x, row.centery), theme.PROSE)
            part.draw(gui, row)
        done = Button("OK", partial(self._finish, close), key="return", lit=True)
        widgets.button_row(gui, box, [*self.others, Button("Cancel", close), done])
        room = FRect(box.x, box.bottom - 42, box.w - 104 * (2 + len(self.others)), 54)
        gui.paragraph(self.problem, room, BODY, HARM)

    def _finish(self, close: Action) -> None:
        try:
            self.submit({part.name: part.text.strip() for part in self.parts})
        except ValueError as error:
            self.problem = str(error)
        else:
            close()


def number(answers: Answers, name: str, least: int = -LARGEST) -> int:
    typed = answers[name].replace("−", "-")
    if not re.fullmatch(r"[+-]?\d{1,6}", typed) or not least <= int(typed) <= LARGEST:
        raise ValueError(f"{name} must be a whole number from {least} to {LARGEST}.")
    return int(typed)


def wording(answers: Answers, name: str) -> str:
    typed = " ".join(answers[name].split())
    if not (0 < len(typed) <= LONGEST_NAME and typed.isprintable() and re.search(r"[^\W_]", typed)):
        raise ValueError(f"{name} needs a letter or a digit, and at most {LONGEST_NAME} of them.")
    return typed

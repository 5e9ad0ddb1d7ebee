"""The dialog that asks for a roll at the table, by name."""

from functools import partial

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Action, Gui
from game.ui.kit.theme import BODY, GOLD, HARM, SMALL, SOFT
from game.ui.kit.widgets import Button
from rules.table_dice import Rolling

SIZE = 480, 196
FROM_THE_FOOT = 124
"""It lies low, to leave the middle of the screen in view."""


class DicePrompt:
    """Asks for each roll that `rolling` wants, and closes once its step is played or cancelled."""

    def __init__(self, rolling: Rolling, cancel: Action = lambda: None) -> None:
        self.rolling, self._cancel = rolling, cancel
        self._field, self.problem = TextField("What the dice show"), ""

    def draw(self, gui: Gui, close: Action) -> None:
        wanted = self.rolling.wanted
        assert wanted
        gui.cover(0)
        rect = widgets.centred(gui, SIZE)
        rect.bottom = gui.area.bottom - FROM_THE_FOOT
        gui.panel(rect, theme.SOLID, GOLD)
        box = rect.inflate(-44, -32)
        gui.text(str(wanted), (box.x, box.y + 10), theme.HEADING, GOLD, within=box.w)
        gui.paragraph(wanted.about, FRect(box.x, box.y + 26, box.w, 36), BODY, SOFT)
        gui.focus_on(self._field)
        self._field.hint = f"{wanted.totals[0]} to {wanted.totals[-1]}"
        self._field.draw(gui, FRect(box.x, box.y + 72, 110, 32))
        aside = FRect(box.x + 124, box.y + 72, box.w - 124, 34)
        gui.paragraph(self.problem or self._so_far(), aside, SMALL, HARM if self.problem else SOFT)
        widgets.button_row(gui, box, self._buttons(close))

    def _so_far(self) -> str:
        shown = [f"{asked.name}: {total}." for asked, total in self.rolling.answers if total]
        return " ".join(shown[-2:]) or "The dice alone. The game adds the bonuses."

    def _buttons(self, close: Action) -> list[Button]:
        first = None if self.rolling.answers else "This is the first roll."
        return [
            Button("Cancel", partial(self._give_up, close), key="escape"),
            Button("Back", self._back, key="up", about="Type the last roll again.", refusal=first),
            Button(
                "Roll for me",
                partial(self._answer, close, None),
                key="down",
                about="Leave it to the game.",
            ),
            Button("OK", partial(self._read, close), key="return", lit=True),
        ]

    def _give_up(self, close: Action) -> None:
        close()
        self._cancel()

    def _back(self) -> None:
        self.rolling.take_back()
        self._clear()

    def _read(self, close: Action) -> None:
        """Take a total, or the faces of several dice with spaces or plus signs between."""
        wanted = self.rolling.wanted
        assert wanted
        words = self._field.text.replace("+", " ").replace(",", " ").split()
        numbers = [int(word) if word.isdecimal() else 0 for word in words]
        count, sides = wanted.dice.count, wanted.dice.sides
        if numbers == [0] and words == ["00"] and sides == 100:
            numbers = [100]
        faces = len(numbers) == count and all(1 <= face <= sides for face in numbers)
        if faces or (len(numbers) == 1 and numbers[0] in wanted.totals):
            self._answer(close, sum(numbers))
        else:
            self.problem = f"Type what the dice show, from {self._field.hint}, with no bonus."
            self._field.enter()

    def _answer(self, close: Action, total: int | None) -> None:
        self.rolling.answer(total)
        self._clear()
        if not self.rolling.wanted:
            close()

    def _clear(self) -> None:
        self._field.reset("")
        self.problem = ""

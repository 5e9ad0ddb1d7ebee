"""A text field of many lines."""

from functools import partial

from pygame import FRect

from game.ui.kit import lists
from game.ui.kit.fields import PADDING, TextField
from game.ui.kit.gui import Action, Gui
from game.ui.kit.text_layout import Layout
from game.ui.kit.theme import BODY

LONGEST_TEXT = 1_000_000


class TextArea(TextField):
    """Many lines of text, which wrap and scroll."""

    multiline, limit = True, LONGEST_TEXT

    def enter(self) -> None:
        """The caret stays where it was, so that a stray key cannot replace everything."""

    def reveal(self, place: int) -> None:
        """Put the caret at `place`, and scroll its row to the top."""
        self.editor.move(place)
        self._first = place

    def _changes(self) -> dict[str, Action]:
        return super()._changes() | {"return": partial(self._insert, "\n")}

    def _place_for(self, key: str, *, shift: bool) -> int | None:
        layout, caret = self._lay_out(self._layout.pixels, self._layout.width), self.editor.caret
        steps = {"up": -1, "down": 1, "page up": -self._height, "page down": self._height}
        if key in steps:
            x = layout.x_of(layout.row(caret), caret)
            return layout.place_at(layout.row(caret, steps[key]), x)
        if key in ("home", "end"):
            return layout.row(caret).start if key == "home" else layout.row(caret).last
        return super()._place_for(key, shift=shift)

    def draw(self, gui: Gui, rect: FRect) -> None:
        super().draw(gui, rect)
        rows, whole = self._rows(), max(1, len(self.text))
        track = FRect(rect.right - lists.BAR - 2, rect.y + 4, lists.BAR, rect.h - 8)
        end = rows[-1].end / whole if self.text else 1
        lists.scroll_bar(gui, track, rows[0].start / whole, end, self._scroll_to)

    def _inside(self, rect: FRect) -> FRect:
        box = rect.inflate(-2 * PADDING, -2 * PADDING)
        return FRect(box.topleft, (box.w - lists.BAR, box.h))

    def _lay_out(self, pixels: int, width: int) -> Layout:
        return Layout(self.text, pixels, BODY.face, width)

    def _scroll(self, layout: Layout) -> None:
        caret, above = self.editor.caret, 1 - self._height
        if self._follow:
            self._first = max(min(self._first, caret), layout.row(caret, above).start)
        self._first = layout.row(self._first).start
        if len(self._rows()) < self._height:
            self._first = layout.row(len(self.text), above).start

    def _wheel(self, notches: int) -> None:
        self._first = self._layout.row(self._first, -3 * notches).start

    def _scroll_to(self, share: float) -> None:
        self._first = round(share * len(self.text))

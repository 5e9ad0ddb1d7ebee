"""Text fields. Keep one from frame to frame, and draw it in each."""

from collections.abc import Callable
from functools import partial
from itertools import islice

import pygame
from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.editing import Editor, clipboard_text
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.text_layout import Layout, LineLayout, Span
from game.ui.kit.theme import BODY, FAINT, GOLD, HARM, INK, SMALL, Point

LONGEST_LINE = 1024
"""Enough for any path, which must not be cut short."""

PADDING = 8
SELECTED = 112, 84, 44


class TextField:
    """One line of text.

    `name` is that of its zone, and `hint` is shown while it is empty. `on_change` is told of every
    edit. `on_done` is told once, when an edited field is left by Enter, Tab, Escape or a click
    elsewhere. Without `on_done`, Enter goes to the screen, as does any key that types nothing.
    """

    multiline, limit = False, LONGEST_LINE

    def __init__(
        self,
        name: str,
        text: str = "",
        *,
        hint: str = "",
        on_change: Callable[[str], object] | None = None,
        on_done: Callable[[str], object] | None = None,
    ) -> None:
        self.name, self.hint = name, hint
        self.stressed = range(0)  # if any characters are, the other rows are fainter
        self._dragging = False
        self._on_change, self._on_done = on_change, on_done
        self.reset(text)
        self._layout: Layout = LineLayout("", 1, BODY.face, 1)

    @property
    def text(self) -> str:
        return self.editor.text

    def reset(self, text: str) -> None:
        """Start again with `text`. Nobody is told, and it cannot be undone."""
        self.editor = Editor(text, self.limit, multiline=self.multiline)
        self._settled = self.text
        self._first = 0  # the first character in view
        self._follow = self._overfull = False

    def show(self, gui: Gui, rect: FRect, value: str) -> None:
        """Draw the field with `value`, which is kept elsewhere, unless it is being typed in."""
        if gui.focus is not self and value != self.text:
            self.reset(value)
        self.draw(gui, rect)

    def enter(self) -> None:
        self.editor.select(0, len(self.text))
        self._follow = True

    def leave(self) -> None:
        edited, self._settled = self.text != self._settled, self.text
        if edited and self._on_done:
            self._on_done(self.text)

    def type(self, letters: str) -> None:
        self._edit(partial(self._insert, letters))

    def _insert(self, letters: str) -> None:
        self._overfull = not self.editor.insert(letters)

    def _edit(self, change: Action) -> None:
        before, self._overfull, self._follow = self.text, False, True
        change()
        if self._on_change and self.text != before:
            self._on_change(self.text)

    def press(self, gui: Gui, key: str, *, shift: bool) -> bool:
        """Act on `key`, and return whether it was the field's."""
        key = key.replace("shift+", "")
        if (place := self._place_for(key, shift=shift)) is not None:
            self._edit(partial(self.editor.move, place, selecting=shift))
        elif change := self._changes().get(key):
            self._edit(change)
        elif key == "tab":
            gui.focus_on(gui.fields[(gui.fields.index(self) + 1 - 2 * shift) % len(gui.fields)])
        elif key == "return" and self._on_done:
            gui.focus_on(None)
        else:
            return len(key) == 1 or key == "space" or key.startswith("[")  # it will be typed
        return True

    def _changes(self) -> dict[str, Action]:
        editor = self.editor
        return {
            "backspace": partial(editor.erase, -1),
            "delete": partial(editor.erase, 1),
            "ctrl+backspace": partial(editor.erase, -1, word=True),
            "ctrl+delete": partial(editor.erase, 1, word=True),
            "ctrl+a": partial(editor.select, 0, len(self.text)),
            "ctrl+c": editor.copy,
            "ctrl+x": editor.cut,
            "ctrl+v": lambda: self._insert(clipboard_text()),
            "ctrl+z": editor.undo,
            "ctrl+y": editor.redo,
        }

    def _place_for(self, key: str, *, shift: bool) -> int | None:
        """Where `key` takes the caret, if it is one that moves it."""
        bare, (start, end) = key.removeprefix("ctrl+"), self.editor.selection
        if key in ("left", "right") and start < end and not shift:
            return start if key == "left" else end
        if bare in ("left", "right"):
            return self.editor.beside(-1 if bare == "left" else 1, word=key != bare)
        return {"home": 0, "end": len(self.text)}.get(bare)

    def draw(self, gui: Gui, rect: FRect) -> None:
        focused = gui.add_field(self)
        self._box = box = self._inside(rect)
        self._layout = self._lay_out(gui.px(BODY.size), gui.px(box.w))
        self._scroll(self._layout)
        self._follow = False
        point = partial(self._point, gui)
        zone = Zone(rect, self.name, wheel=self._wheel, drag=point, field=self)
        zone.click, zone.press = (lambda: None), partial(self._click, gui)
        hot = gui.add(zone)
        gui.box(rect, theme.WELL, GOLD if focused else theme.EDGE if hot else theme.RULE)
        with gui.clipped(box.inflate(4, 6)):
            if not self.text:
                gui.paragraph(self.hint, box.move(2, 0), BODY, FAINT)
            for number, row in enumerate(self._rows()):
                line = FRect(box.x, box.y + number * BODY.leading, box.w, BODY.leading)
                self._draw_row(gui, row, line, focused=focused)
        if self._overfull:
            words = f"That is too long: this holds {self.limit:,} characters."
            gui.box(FRect(rect.x, rect.bottom - 22, rect.w, 22), theme.SOLID, HARM)
            gui.text(words, (box.x, rect.bottom - 11), SMALL, HARM, within=box.w)

    def _inside(self, rect: FRect) -> FRect:
        return rect.inflate(-2 * PADDING, BODY.leading - rect.h)

    def _lay_out(self, pixels: int, width: int) -> Layout:
        return LineLayout(self.text, pixels, BODY.face, width)

    def _scroll(self, layout: Layout) -> None:
        assert isinstance(layout, LineLayout)
        caret = self.editor.caret
        first = min(self._first, caret, layout.start_to_show(len(self.text)))
        self._first = max(first, layout.start_to_show(caret)) if self._follow else first

    def _wheel(self, notches: int) -> None:
        """One line has nowhere to scroll to."""

    @property
    def _height(self) -> int:
        """In rows."""
        return max(1, int(self._box.h / BODY.leading + 0.01))

    def _rows(self) -> list[Span]:
        return list(islice(self._layout.rows_from(self._first), self._height))

    def _draw_row(self, gui: Gui, row: Span, line: FRect, *, focused: bool) -> None:
        start, end = (place - row.start for place in self.editor.selection)
        at, caret = gui.pixels(line), self.editor.caret
        for letter in self._layout.letters(row) if focused else ():
            if start <= letter.start < end:
                left, right = sorted((round(letter.enters), round(letter.leaves)))
                pygame.draw.rect(gui.surface, SELECTED, (at.x + left, at.y, right - left, at.h + 1))
        ink = FAINT if self.stressed and row.start not in self.stressed else INK
        gui.text(self.text[row.start : row.end], line.midleft, BODY, ink)
        if focused and row.start <= caret <= row.last:
            x = line.x + min(line.w, self._layout.x_of(row, caret) / gui.scale)
            gui.bar(FRect(x, line.y, 1, line.h), GOLD)
            gui.caret = FRect(x, line.y, 1, line.h)

    def _place_under(self, gui: Gui, mouse: Point) -> int:
        layout, box = self._layout, self._box
        below = int((mouse[1] - box.y) // BODY.leading) if self.multiline else 0
        if not self.multiline and mouse[0] < box.x:
            return max(0, self._first - 1)
        return layout.place_at(layout.row(self._first, below), (mouse[0] - box.x) * gui.scale)

    def _click(self, gui: Gui, clicks: int) -> None:
        """A first click in a field of one line selects it all, as most are typed afresh."""
        self._dragging = clicks == 1 and (self.multiline or gui.focus is self)
        if gui.focus is not self:
            gui.focus_on(self)
        if self._dragging or clicks > 1:
            shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            self.editor.move(self._place_under(gui, gui.mouse), selecting=shift)
        if clicks > 1:
            self.editor.select_word()

    def _point(self, gui: Gui, mouse: Point) -> None:
        if self._dragging:
            self._edit(partial(self.editor.move, self._place_under(gui, mouse), selecting=True))

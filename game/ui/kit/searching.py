"""Dialogs with more rows than a menu or a form holds, which typing narrows down."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from pygame import FRect

from game.ui.kit import lists, theme, widgets
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Action, Gui
from game.ui.kit.popups import Item
from game.ui.kit.theme import BODY, FAINT, GOLD, HARM, INK, SMALL, SOFT
from game.ui.kit.widgets import Button

WIDTH, ROW, MOST_ROWS = 520, 30, 13


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_Named)


def matching(wanted: str, entries: Sequence[Named]) -> list[Named]:
    """The `entries` whose names hold `wanted`: those that begin with it first, then whole words."""
    wanted = wanted.strip().casefold()

    def rank(entry: Named) -> tuple[bool, ...]:
        name = f" {entry.name.casefold()} "
        first = name.startswith(f" {wanted}")
        return (
            name.strip() != wanted,
            not first,
            f" {wanted} " not in name,
            f" {wanted}" not in name,
        )

    return sorted((entry for entry in entries if wanted in entry.name.casefold()), key=rank)


class _SearchDialog:
    """A title, a search field, a list, two lines of remarks and some buttons."""

    def __init__(self, title: str, count: int) -> None:
        self.title, self._rows = title, max(1, min(count, MOST_ROWS))
        self._list = lists.ScrollList(ROW)
        self._search = TextField("Search", hint="Type to search", on_change=self._searched)

    def _searched(self, _wanted: str) -> None:
        self._list.first = 0

    def _draw_frame(self, gui: Gui, buttons: list[Button], *, empty: bool) -> tuple[FRect, FRect]:
        """Return the places for the list and for the remarks."""
        gui.cover(120)
        rect = widgets.centred(gui, (WIDTH, 200 + ROW * self._rows))
        gui.panel(rect, theme.SOLID)
        box = rect.inflate(-44, -36)
        gui.text(self.title, (box.x, box.y + 10), theme.HEADING, GOLD, within=box.w)
        self._search.draw(gui, FRect(box.x, box.y + 32, box.w, 30))
        widgets.button_row(gui, box, buttons)
        rows = FRect(box.x, box.y + 70, box.w, ROW * self._rows)
        if empty:
            gui.text("Nothing has that name.", (rows.x + 8, rows.y + ROW / 2), BODY, FAINT)
        gui.bar(FRect(box.x, rows.bottom + 5, box.w, 1), theme.RULE)
        return rows, FRect(box.x, rows.bottom + 12, box.w, 2 * BODY.leading + 1)


class Picker(_SearchDialog):
    """Chooses one of `items`, by a click, or by the arrows and Enter. A `detail` goes below."""

    def __init__(self, title: str, items: Sequence[Item]) -> None:
        super().__init__(title, len(items))
        self._items, self._marked = items, 0
        self.found = list(items)
        self._mouse: theme.Point | None = None

    def _searched(self, wanted: str) -> None:
        super()._searched(wanted)
        self.found, self._marked = matching(wanted, self._items), 0

    def _mark(self, step: int) -> None:
        self._marked = (self._marked + step) % len(self.found)
        self._list.reveal(self._marked)

    def draw(self, gui: Gui, close: Action) -> None:
        rows, remarks = self._draw_frame(gui, [Button("Cancel", close)], empty=not self.found)
        if gui.focus is not self._search:
            gui.focus_on(self._search)
        if not self.found:
            return
        moved, self._mouse = self._mouse not in (None, gui.mouse), gui.mouse
        marked = self.found[self._marked]
        for item, row in self._list.rows(gui, rows, self.found):
            lists.row_plate(gui, row, item.name, partial(_pick, item, close), chosen=item is marked)
            if moved and row.collidepoint(gui.mouse):  # one at rest must not undo the typing
                self._marked, gui.restless = self.found.index(item), True
            room = (
                row.w - 24 - gui.text(item.note, (row.right - 8, row.centery), SMALL, SOFT, align=1)
            )
            gui.text(
                item.name,
                (row.x + 8, row.centery),
                BODY,
                FAINT if item.refusal else INK,
                within=room,
            )
        words = marked.refusal or marked.detail
        gui.paragraph(words, remarks, BODY, HARM if marked.refusal else SOFT)
        gui.keys["return"] = partial(_pick, marked, close)
        gui.keys["up"], gui.keys["down"] = partial(self._mark, -1), partial(self._mark, 1)


def _pick(item: Item, close: Action) -> None:
    if not item.refusal:
        close()
        item.action()


class LongForm(_SearchDialog):
    """Many short `answers`. `submit` takes the changed ones by place, and returns any fault."""

    def __init__(
        self,
        title: str,
        about: str,
        answers: Sequence[tuple[str, str]],
        submit: Callable[[dict[int, str]], str | None],
    ) -> None:
        super().__init__(title, len(answers))
        self._about, self._submit, self.problem = about, submit, ""
        self._was = {TextField(label, answer): answer for label, answer in answers}
        self.found = list(self._was)
        self._entered: TextField | None = None

    def _searched(self, wanted: str) -> None:
        super()._searched(wanted)
        self.found = matching(wanted, list(self._was))

    def draw(self, gui: Gui, close: Action) -> None:
        done = Button("OK", partial(self._finish, close), key="return", lit=True)
        rows, remarks = self._draw_frame(gui, [Button("Cancel", close), done], empty=not self.found)
        for field, row in self._list.rows(gui, rows, self.found):
            self._draw_row(gui, field, row)
        if gui.focus not in gui.fields:
            gui.focus_on(self._search)
        gui.paragraph(self.problem or self._about, remarks, BODY, HARM if self.problem else SOFT)

    def _draw_row(self, gui: Gui, field: TextField, row: FRect) -> None:
        place, was = FRect(row.right - 110, row.y + 2, 108, row.h - 4), self._was[field]
        changed = field.text != was
        old = gui.text(f"was {was}" * changed, (place.x - 10, row.centery), SMALL, SOFT, align=1)
        ink, room = GOLD if changed else INK, row.w - place.w - old - 28
        gui.text(field.name, (row.x + 8, row.centery), BODY, ink, within=room)
        gui.bar(FRect(row.x, row.y, row.w - place.w - 10, 1), theme.RAISED)
        field.draw(gui, place)
        if gui.focus is field and field is not self._entered:  # so that Tab has a row to go on to
            self._entered = field
            self._list.reveal(min(self.found.index(field) + 1, len(self.found) - 1))

    def _finish(self, close: Action) -> None:
        answers = enumerate(self._was.items())
        changed = {place: field.text for place, (field, was) in answers if field.text != was}
        self.problem = (self._submit(changed) or "") if changed else ""
        if not self.problem:
            close()

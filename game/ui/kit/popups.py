"""Menus and forms, which lie over a screen until they are answered."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.rows import Card, Row
from game.ui.kit.theme import BODY, FAINT, GAP, GOLD, HARM, INK, SMALL, SOFT, Point
from game.ui.kit.widgets import Button
from game.ui.kit.wording import capital

ROW = 23
ROOMY_ROW = 480, 31
"""The size of a row, in a menu that has the middle of the window to itself."""

MOST_ROWS = 20
MOST_SHOWN = 2 * MOST_ROWS


class Popup(Protocol):
    def draw(self, gui: Gui, close: Action) -> None: ...


@dataclass(frozen=True)
class Item:
    name: str
    action: Action
    refusal: str | None = None
    note: str = ""  # a key or a chance, set to the right
    card: Card = ()
    opens: bool = False  # another menu
    subject: object = None  # what the screen should preview while the mouse is on it
    detail: str = ""  # in small letters after the name
    ruled: bool = False  # it begins a new group
    heads: bool = False  # it only names the group that follows


def heading(name: str) -> Item:
    return Item(name, lambda: None, heads=True)


def _first_column(items: Sequence[Item]) -> int:
    """How many of `items` go in the first column. It ends before a heading, if it can."""
    count = len(items)
    if count <= MOST_ROWS:
        return count
    breaks = [at for at in range(count - MOST_ROWS, MOST_ROWS + 1) if items[at].heads]
    return min(breaks, key=lambda at: abs(2 * at - count), default=math.ceil(count / 2))


@dataclass
class Menu:
    title: str
    items: Sequence[Item]
    at: Point | None  # None for the middle of the window
    above: bool = False
    dims: bool = False  # what is behind it, as one in the middle always does
    hovered: Item | None = None
    first: int = 0
    marked: int | None = None  # the item that the arrows have come to, until the mouse moves
    _mouse: Point | None = None

    def draw(self, gui: Gui, close: Action) -> None:
        """Draw the menu: in two columns if one is too short, and scrolling if two are."""
        gui.cover(120 * (self.dims or not self.at), close)
        shown = self.items[self.first : self.first + MOST_SHOWN]
        first = _first_column(shown)
        columns, rows = 1 + (first < len(shown)), max(first, len(shown) - first)
        width, height = (self._width(gui), ROW) if self.at else ROOMY_ROW
        size = columns * width + 10, 36 + height * rows
        rect = FRect(self.at, size) if self.at else widgets.centred(gui, size)
        rect = rect.move(0, -rect.h * self.above).clamp(gui.area.inflate(-GAP, -GAP))
        gui.panel(rect, theme.SOLID)
        more = " (scroll)" * (len(self.items) > MOST_SHOWN)
        widgets.heading(gui, self.title + more, rect.x + 12, rect.y + 17, rect.right - 12)
        if self._mouse != gui.mouse:
            self._mouse, self.marked = gui.mouse, None
        self.hovered = marked_row = None
        for place, item in enumerate(shown):
            column, row = (0, place) if place < first else (1, place - first)
            at = rect.x + 5 + column * width, rect.y + 30 + row * height
            self._draw_item(gui, FRect(at, (width, height)), item, close)
            if self.first + place == self.marked:
                marked_row = FRect(at, (width, height))
        if marked_row and self.hovered and (card := _card_of(self.hovered)):
            widgets.card_beside(gui, card, marked_row.inflate(16, 0))
        gui.keys |= {"up": partial(self._mark, -1), "down": partial(self._mark, 1)}
        gui.keys["return"] = partial(self._confirm, close)

    def _mark(self, step: int) -> None:
        """Go a `step` up or down the items, from the one that is lit or else from the end."""
        if places := [place for place, item in enumerate(self.items) if not item.heads]:
            lit = (at for at, place in enumerate(places) if self.items[place] is self.hovered)
            self.marked = places[(next(lit, min(0, -step)) + step) % len(places)]
            self.first = min(self.marked, max(self.first, self.marked - MOST_SHOWN + 1))

    def _confirm(self, close: Action) -> None:
        """Choose the item that is lit. If none is, only light one: the Enter may be a spare."""
        if self.hovered is None:
            self._mark(1)
        elif not self.hovered.refusal:
            _choose(self.hovered, close)

    def _width(self, gui: Gui) -> float:
        widths = [
            gui.width(f"{item.name}  {item.detail}  {item.note}") + 13 * item.opens
            for item in self.items
        ]
        widths += [gui.width(item.name.upper(), theme.LABEL) for item in self.items if item.heads]
        return min(
            420,
            max(180, gui.width(self.title.upper(), theme.LABEL) + 18, 38 + max(widths, default=0)),
        )

    def _draw_item(self, gui: Gui, rect: FRect, item: Item, close: Action) -> None:
        if item.heads:
            widgets.heading(gui, item.name, rect.x + 7, rect.centery + 2, rect.right - 7, FAINT)
            return
        click = None if item.refusal else partial(_choose, item, close)
        if item.ruled:
            gui.bar(FRect(rect.x + 7, rect.y, rect.w - 14, 1), theme.RULE)
        name = f"{item.name} ({item.detail})" if item.detail else item.name
        marked = None if self.marked is None else self.items[self.marked]
        hot = gui.add(Zone(rect, name, click, None if marked else _card_of(item), self._scroll))
        if item is marked or (hot and not marked):
            self.hovered = item
            gui.box(rect, theme.RAISED if item.refusal else theme.HOVER)
        style = BODY if self.at else theme.PROSE
        colour, y = FAINT if item.refusal else INK, rect.centery
        right, ink = rect.right - 7 - 13 * item.opens, FAINT if item.refusal else GOLD
        room = right - rect.x - 15 - gui.text(item.note, (right, y), theme.LABEL, ink, align=1)
        room -= gui.width(item.detail, SMALL)
        used = gui.text(item.name, (rect.x + 7, y), style, colour, within=room)
        gui.text(item.detail, (rect.x + used + 14, y + 1), SMALL, SOFT)
        if item.opens:
            gui.icon("chevron", (rect.right - 10, y), 12, colour)

    def _scroll(self, notches: int) -> None:
        self.marked = None
        self.first = max(0, min(self.first - 3 * notches, len(self.items) - MOST_SHOWN))


def _card_of(item: Item) -> Card:
    return item.card or ((Row(item.refusal, colour=HARM),) if item.refusal else ())


def _choose(item: Item, close: Action) -> None:
    close()
    item.action()


@dataclass
class Choice:
    """A row of a form that is a switch between `options`."""

    name: str
    options: Sequence[str]
    text: str  # the option that is chosen

    def draw(self, gui: Gui, rect: FRect) -> None:
        buttons = [
            Button(capital(option), partial(setattr, self, "text", option), lit=option == self.text)
            for option in self.options
        ]
        widgets.switch(gui, rect, self.name, buttons, tips=False)


@dataclass
class Form:
    """A dialog of fields and switches. `submit` takes the answers, and returns any fault."""

    title: str
    about: str
    parts: Sequence[TextField | Choice]
    submit: Callable[[list[str]], str | None]
    others: Sequence[Button] = ()  # to the left of Cancel and OK
    width: float = 460
    problem: str = ""

    def draw(self, gui: Gui, close: Action) -> None:
        gui.cover(120)
        rect = widgets.centred(gui, (self.width, 184 + 40 * len(self.parts)))
        gui.panel(rect, theme.SOLID)
        box = rect.inflate(-44, -36)
        gui.text(self.title, (box.x, box.y + 10), theme.HEADING, GOLD, within=box.w)
        gui.paragraph(self.about, FRect(box.x, box.y + 26, box.w, 36), BODY, SOFT)
        if gui.focus not in self.parts:
            gui.focus_on(next(part for part in self.parts if isinstance(part, TextField)))
        for place, part in enumerate(self.parts):
            row = FRect(box.x + 150, box.y + 70 + 40 * place, box.w - 150, 32)
            gui.text(part.name, (box.x, row.centery))
            part.draw(gui, row)
        gui.paragraph(self.problem, FRect(box.x, box.bottom - 76, box.w, 36), BODY, HARM)
        done = Button("OK", partial(self._finish, close), key="return", lit=True)
        widgets.button_row(gui, box, [*self.others, Button("Cancel", close), done])

    def _finish(self, close: Action) -> None:
        self.problem = self.submit([part.text for part in self.parts]) or ""
        if not self.problem:
            close()


@dataclass
class Notice:
    """Something to read, such as what is wrong with a file."""

    title: str
    card: Card
    width: float = 520

    def draw(self, gui: Gui, close: Action) -> None:
        gui.cover(120, close)
        height = sum(widgets.row_height(gui, row, self.width - 44) for row in self.card)
        rect = widgets.centred(gui, (self.width, min(gui.area.h - 16, height + 122)))
        gui.panel(rect, theme.SOLID)
        box = rect.inflate(-44, -36)
        gui.text(self.title, (box.x, box.y + 10), theme.HEADING, GOLD, within=box.w)
        widgets.draw_rows(gui, self.card, FRect(box.x, box.y + 32, box.w, box.h - 80))
        widgets.button_row(gui, box, [Button("Close", close, key="return", lit=True)])

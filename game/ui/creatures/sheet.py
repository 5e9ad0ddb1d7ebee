"""One creature as it was read, with fields to correct it."""

import math
import re
from functools import partial
from pathlib import Path

from pygame import FRect

from game.files.catalogue import IMAGES
from game.files.collection.kept import Kept
from game.files.collection.rewriting import store_token
from game.files.collection.store import Standing
from game.files.content.tokens import read_token
from game.files.errors import blame
from game.ui.creatures.entries import Entry
from game.ui.creatures.intake import Intake
from game.ui.creatures.pictures import LookPicker, draw_portrait
from game.ui.creatures.reading_text import FIGURES, Reading, reading_of
from game.ui.kit import columns, lists, theme, widgets
from game.ui.kit.fields import TextField
from game.ui.kit.file_dialog import FileDialog
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import BODY, GOLD, HINDER, LABEL, SOFT
from game.ui.kit.widgets import Button
from game.ui.screen_host import ScreenHost

PORTRAIT, GUTTER = 98, 22
_NUMBER = re.compile(r"[-+]?\d{1,9}")


class CreatureSheet:
    def __init__(self, host: ScreenHost, intake: Intake) -> None:
        self._host, self._intake = host, intake
        labels = {"called": "Name"} | {one.key: one.label for row in FIGURES for one in row}
        self._fields = {
            key: TextField(label, hint="none", on_done=partial(self._typed, key))
            for key, label in labels.items()
        }
        self._entry: Entry | None = None
        self._scrolled = 0.0
        self._checking: set[str] = set()  # the keys of corrections that are on their way

    def draw(self, gui: Gui, box: FRect, entry: Entry, kept: Kept) -> None:
        if not self._entry or self._entry.key != entry.key:
            self._scrolled, self._checking = 0, set()
        if not self._intake.busy:
            self._checking.clear()
        self._entry, reading = entry, reading_of(kept)
        self._draw_head(gui, box, entry, kept, reading.kind)
        y = box.y + PORTRAIT + 10
        if entry.standing is Standing.CLASHES:
            self._draw_clash(gui, FRect(box.x, y, box.w, 30), entry)
            y += 38
        own = self._corrections(entry)
        for row in FIGURES:
            x, unit = box.x, (box.w + 5) / sum(figure.width for figure in row)
            for key, label, _, width in row:
                ink, mark = (GOLD, " •") if key in own else (SOFT, "")
                gui.text(label + mark, (x + 4, y + 8), LABEL, ink)
                self._show(gui, key, FRect(x, y + 18, width * unit - 5, 28), reading.figures[key])
                x += width * unit
            y += 52
        self._draw_sections(gui, FRect(box.x, y + 6, box.w, box.bottom - y - 6), reading)

    def _show(self, gui: Gui, key: str, rect: FRect, value: str) -> None:
        """While a correction is being checked, its field keeps what was typed."""
        field = self._fields[key]
        field.show(gui, rect, field.text if key in self._checking else value)

    def _corrections(self, entry: Entry) -> set[str]:
        if entry.file or not entry.kept:
            return set()
        return set(self._intake.paste.corrections.get(entry.kept.template, ()))

    def _draw_head(self, gui: Gui, box: FRect, entry: Entry, kept: Kept, kind: str) -> None:
        middle = box.x + PORTRAIT / 2, box.y + PORTRAIT / 2
        draw_portrait(gui, kept.creature, kept.name, middle, PORTRAIT)
        left, width = box.x + PORTRAIT + 14, box.w - PORTRAIT - 14
        self._show(gui, "called", FRect(left, box.y, width, 32), kept.name)
        gui.text(kind, (left + 2, box.y + 49), BODY, SOFT, within=width)
        for button in self._buttons(entry, kept):
            rect = FRect(left, box.y + PORTRAIT - 30, gui.width(button.name, theme.STRONG) + 26, 30)
            widgets.text_button(gui, rect, button)
            left = rect.right + 6

    def _buttons(self, entry: Entry, kept: Kept) -> list[Button]:
        intake, correct = self._intake, partial(self._intake.correct, entry)

        def choose_look() -> None:
            self._host.open(LookPicker(kept.creature, kept.name, partial(correct, "look")))

        def choose_token() -> None:
            use = partial(self.use_token, entry)
            self._host.open(FileDialog("A picture for its token", use, suffixes=sorted(IMAGES)))

        buttons = [
            Button("Look…", choose_look, about=f"Now: {kept.creature.look}."),
            Button("No picture", partial(correct, "token", None), about="Go back to its look.")
            if kept.creature.token
            else Button("Picture…", choose_token, about="Your own token, in place of its look."),
        ]
        if entry.file:
            about = "“Deleted…” can bring it back."
            buttons.append(Button("Delete", partial(intake.delete, entry), about=about))
        elif self._corrections(entry):
            undo = partial(intake.set_paste, intake.paste.uncorrected(kept.template))
            buttons.append(Button("Undo corrections", undo, about="Go back to what the text says."))
        return buttons

    def use_token(self, entry: Entry, picture: Path) -> None:
        def store() -> str:
            with blame(picture):
                return store_token(read_token(picture), self._intake.collection.folder)

        self._intake.jobs.add(store, partial(self._intake.correct, entry, "token"), vital=True)

    def _draw_clash(self, gui: Gui, row: FRect, entry: Entry) -> None:
        replacing = self._intake.replacing
        gui.icon("warn", (row.x + 9, row.centery), 16, HINDER)
        words = "Your library has another of this name."
        gui.text(words, (row.x + 24, row.centery), BODY, HINDER, within=row.w - 230)
        both = "This one is given a number."
        ways = [
            Button(
                "Keep both",
                partial(replacing.discard, entry.key),
                about=both,
                lit=entry.key not in replacing,
            ),
            Button(
                "Replace",
                partial(replacing.add, entry.key),
                about="The other goes to “Deleted…”.",
                lit=entry.key in replacing,
            ),
        ]
        widgets.switch(gui, FRect(row.right - 196, row.y, 196, row.h), "Same name", ways)

    def _typed(self, key: str, text: str) -> None:
        """An empty field takes its key away, so that the game works the value out."""
        text = text.strip() if key == "called" else text.replace("−", "-").strip()
        number = int(text) if _NUMBER.fullmatch(text) and key not in ("called", "damage") else None
        if self._entry:
            self._checking.add(key)
            self._intake.correct(self._entry, key, (text or None) if number is None else number)

    def _draw_sections(self, gui: Gui, room: FRect, reading: Reading) -> None:
        width = room.w - lists.BAR - 4
        half = (width - GUTTER) / 2
        above = columns.height(gui, reading.caveats, width)
        flowed, _ = columns.balanced(gui, reading.sections, half, 2, math.inf)
        whole = above + max(columns.height(gui, column, half) for column in flowed)
        self._scrolled = max(0, min(self._scrolled, whole - room.h))
        top = room.y - self._scrolled
        gui.add(Zone(room, wheel=lambda notches: self._scroll_to(self._scrolled - 48 * notches)))
        with gui.clipped(room):
            columns.draw(gui, reading.caveats, FRect(room.x, top, width, whole))
            for place, column in enumerate(flowed):
                at = room.x + place * (half + GUTTER), top + above
                columns.draw(gui, column, FRect(at, (half, whole)))
        track = FRect(room.right - lists.BAR, room.y, lists.BAR, room.h)
        start, end = self._scrolled / whole, (self._scrolled + room.h) / whole
        lists.scroll_bar(gui, track, start, end, lambda share: self._scroll_to(share * whole))

    def _scroll_to(self, units: float) -> None:
        self._scrolled = units

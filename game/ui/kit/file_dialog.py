"""A dialog for choosing a file or a folder, to open or to save."""

import os
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Literal

from pygame import FRect

from game.files.browsing import Entry, list_folder, nearest_folder, usual_places
from game.files.errors import FileError
from game.ui.background import in_background
from game.ui.kit import lists, theme, widgets
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Action, Gui
from game.ui.kit.theme import BODY, FAINT, GOLD, HARM, INK, SOFT
from game.ui.kit.widgets import Button

SIZE = 760, 540
SIDEBAR = 150

Purpose = Literal["open", "folder", "save", "choose"]
_VERBS = {"open": "Open", "folder": "Choose", "save": "Save", "choose": "Choose"}


class FileDialog:
    """A popup that calls `use` with a path. If that raises `FileError`, it stays, and says why.

    To `open` is to choose a file that exists, and `folder` a folder that does. To `save` is to name
    a file or a folder, at first `name`; whether one may be replaced is for `use` to say. To
    `choose` is to name a file that may not exist yet. Only files that end in one of `suffixes` are
    listed, if any are given, but any path can be typed.
    """

    def __init__(
        self,
        title: str,
        use: Callable[[Path], object],
        purpose: Purpose = "open",
        *,
        suffixes: Collection[str] = (),
        start: Path | None = None,
        name: str = "",
        about: str = "",
    ) -> None:
        self._title, self._about, self._use = title, about, use
        self._purpose, self._suffixes = purpose, tuple(suffixes)
        self._field = TextField("Name", name, hint="Type a name, or paste a whole path")
        self._list, self._places = lists.ScrollList(), usual_places()
        self._go(nearest_folder(start or Path()))

    def _go(self, folder: Path) -> None:
        self.folder, self.problem, self._list.first = folder, "", 0
        self._listing = in_background(partial(list_folder, folder, self._suffixes))
        if self._purpose != "save":
            self._field.reset("")

    def draw(self, gui: Gui, close: Action) -> None:
        gui.cover(120)
        rect = widgets.centred(gui, SIZE)
        gui.panel(rect, theme.SOLID)
        box = rect.inflate(-44, -36)
        used = gui.text(self._title, (box.x, box.y + 10), theme.HEADING, GOLD, within=box.w) + 14
        gui.text(self._about, (box.x + used, box.y + 11), BODY, SOFT, within=box.w - used)
        self._draw_places(gui, FRect(box.x, box.y + 34, SIDEBAR - 12, 28))
        right = FRect(box.x + SIDEBAR, box.y + 34, box.w - SIDEBAR, 28)
        self._draw_path(gui, right)
        self._draw_entries(gui, FRect(right.x, right.y + 36, right.w, 346), close)
        row = FRect(right.x, box.bottom - 80, right.w, 32)
        gui.text("Name", (row.x - 12, row.centery), align=1)
        gui.focus_on(self._field)
        self._field.draw(gui, row)
        gui.paragraph(self.problem, FRect(box.x, box.bottom - 42, box.w - 216, 54), BODY, HARM)
        done = Button(_VERBS[self._purpose], partial(self._finish, close), key="return", lit=True)
        widgets.button_row(gui, box, [Button("Cancel", close), done])

    def _draw_places(self, gui: Gui, row: FRect) -> None:
        for name, folder in list(self._places.items())[:13]:
            lists.row_plate(gui, row, name, partial(self._go, folder), chosen=folder == self.folder)
            gui.text(name, (row.x + 10, row.centery), within=row.w - 16)
            row = row.move(0, row.h + 1)

    def _draw_path(self, gui: Gui, row: FRect) -> None:
        """The folders that lead here, each a way back. The earliest give way if need be."""
        top = "This is the top." if self.folder.parent == self.folder else None
        up = Button("Up a folder", partial(self._go, self.folder.parent), "up", refusal=top)
        widgets.icon_button(gui, FRect(row.topleft, (row.h, row.h)), up)
        steps: list[tuple[Path, str, float]] = []
        for folder in (self.folder, *self.folder.parents):
            name = folder.name or str(folder)
            width = min(220, gui.width(name) + 16)
            if sum(step[2] + 12 for step in steps) + width > row.w - 36:
                break
            steps.append((folder, name, width))
        x = row.x + 36
        for folder, name, width in reversed(steps):
            lists.row_plate(gui, FRect(x, row.y, width, row.h), name, partial(self._go, folder))
            here = folder == self.folder
            gui.text(name, (x + 8, row.centery), BODY, INK if here else SOFT, within=width - 14)
            if not here:
                gui.icon("chevron", (x + width + 6, row.centery), 10, FAINT)
            x += width + 12

    def _entries(self, gui: Gui) -> tuple[list[Entry], str]:
        """What is in the folder, and what to say if that is nothing."""
        if not self._listing.done():
            gui.restless = True
            return [], "Reading…"
        try:
            kinds = f" Looking for {', '.join(self._suffixes)}." if self._suffixes else ""
            return self._listing.result(), f"Nothing here.{kinds}"
        except FileError as error:
            return [], str(error)

    def _draw_entries(self, gui: Gui, well: FRect, close: Action) -> None:
        gui.box(well, theme.WELL, theme.RULE)
        entries, remark = self._entries(gui)
        if not entries:
            gui.paragraph(remark, well.inflate(-60, -280), BODY, FAINT, 0.5)
        for entry, row in self._list.rows(gui, well.inflate(-8, -8), entries):
            pick = partial(self._pick, entry, close)
            lists.row_plate(gui, row, entry.name, pick, chosen=entry.name == self._field.text)
            icon, ink = ("folder", GOLD) if entry.is_folder else ("page", SOFT)
            gui.icon(icon, (row.x + 16, row.centery), 16, ink)
            gui.text(entry.name, (row.x + 32, row.centery), within=row.w - 40)
        gui.keys |= {
            "up": partial(self._step, entries, -1),
            "down": partial(self._step, entries, 1),
        }

    def _step(self, entries: list[Entry], step: int) -> None:
        if names := [entry.name for entry in entries]:
            now = names.index(self._field.text) if self._field.text in names else min(0, -step)
            self._list.reveal(index := (now + step) % len(names))
            self._name(names[index])

    def _name(self, name: str) -> None:
        self._field.reset(name)
        self._field.enter()

    def _pick(self, entry: Entry, close: Action) -> None:
        """A click goes into a folder, or names a file. A second click opens that file."""
        if entry.is_folder:
            self._go(self.folder / entry.name)
        elif entry.name == self._field.text and self._purpose in ("open", "choose"):
            self._finish(close)
        else:
            self._name(entry.name)

    def _finish(self, close: Action) -> None:
        typed = self._field.text.strip().strip('"')  # Windows copies a path with quotes round it
        try:
            path = Path(os.path.normpath(self.folder / Path(typed).expanduser()))
            if path.is_dir() and self._leads_into(typed):
                self._go(path)
                self._field.reset("")
            elif refusal := self._refusal(typed, path):
                self.problem = refusal
            else:
                self._hand_over(path, close)
        except (FileError, OSError, RuntimeError) as error:  # the last for `~` and an unknown user
            self.problem = getattr(error, "strerror", None) or str(error)

    def _leads_into(self, typed: str) -> bool:
        """Whether to look inside the folder that was `typed`, and not to choose it."""
        wants_a_file = self._purpose in ("open", "choose")
        return bool(typed) and (wants_a_file or typed.endswith(("/", os.sep, "..")))

    def _refusal(self, typed: str, path: Path) -> str | None:
        if self._purpose == "folder":
            return None if path.is_dir() else f"There is no folder called {path.name}."
        if not typed:
            return "Type a name." if self._purpose == "save" else "Choose a file."
        if self._purpose == "open" and not path.is_file():
            return f"There is no file called {path.name} in {path.parent}."
        return None

    def _hand_over(self, path: Path, close: Action) -> None:
        self._use(path)
        close()

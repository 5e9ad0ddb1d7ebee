"""The screen on which stat blocks are pasted and corrected, and the library is kept."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from game.files.catalogue import IMAGES, is_toml
from game.files.collection.kept import Kept
from game.files.collection.pastes import Paste, new_paste_path, unfinished_pastes
from game.files.errors import FileError
from game.files.forms.form import read_text
from game.files.statblocks.text import read_pasted
from game.ui.creatures import advice, earlier
from game.ui.creatures.entries import Entry
from game.ui.creatures.intake import Intake
from game.ui.creatures.listing import Listing
from game.ui.creatures.sheet import CreatureSheet
from game.ui.kit import theme, widgets
from game.ui.kit.editing import clipboard_text
from game.ui.kit.fields import TextArea
from game.ui.kit.file_dialog import FileDialog
from game.ui.kit.gui import Gui
from game.ui.kit.theme import GOLD, SOFT
from game.ui.kit.widgets import Button
from game.ui.screen_host import Screen, ScreenHost

MARGIN, LIST, SHEET = 20, 262, 560
HINT = "Paste stat blocks here with Ctrl+V, or type them."

Done = Callable[[list[Kept], str], object]
"""Takes the creatures that are to go onto the map, and their side: `party` or `foes`."""


class CreatureScreen(Screen):
    """Push this, with any `text` that was pasted or `file` that was dropped. It pops itself.

    Without `on_done`, there is no map to put anybody on.
    """

    def __init__(
        self, host: ScreenHost, on_done: Done | None, text: str = "", file: Path | None = None
    ) -> None:
        self._host, self._on_done = host, on_done
        self.intake = intake = Intake(host.say)
        self._listing = Listing(intake, self._choose, ticks=on_done is not None)
        self._sheet = CreatureSheet(host, intake)
        self._pasted = TextArea("Stat blocks", hint=HINT, on_change=self._edit_paste)
        self._file = TextArea("Creature file", on_change=self._edit_file)
        self._file_shown: Entry | None = None
        self._keeping = False
        if file:
            self.take_file(file)
        elif text.strip():
            self.take_text(text)
        elif left := unfinished_pastes(intake.collection.folder):
            intake.set_paste(left[0].paste, left[0].path)

    def take_text(self, text: str) -> None:
        """Add `text` to what is pasted. The first is taken up where it was left, if it was."""
        intake, text = self.intake, self._pasted.editor.cleaned(text)
        whole = f"{intake.paste.text.rstrip()}\n\n{text}" if intake.paste.text.strip() else text
        if not text.strip():
            self._host.say("There is no text to paste. Copy a stat block first.")
        elif len(whole) > TextArea.limit:
            self._host.say(
                f"That is more than the limit of {TextArea.limit:,} characters. Split it."
            )
        elif intake.paste.text.strip():
            intake.chosen_key = None, len(intake.pasted)
            intake.set_paste(replace(intake.paste, text=whole))
        else:
            folder = intake.collection.folder
            same = [left for left in unfinished_pastes(folder) if left.paste.text == text]
            intake.set_paste(
                *(same[0].paste, same[0].path) if same else (Paste(text), new_paste_path(folder))
            )

    def take_file(self, path: Path) -> None:
        """Take in stat blocks, a creature file, or a picture for the creature in view."""
        chosen = self.intake.chosen
        if is_toml(path):
            self.intake.adopt(path)
        elif path.suffix.casefold() in IMAGES and chosen and chosen.kept:
            self._sheet.use_token(chosen, path)
        else:
            self.intake.jobs.add(partial(read_pasted, path), self.take_text)

    def _edit_paste(self, text: str) -> None:
        self.intake.set_paste(replace(self.intake.paste, text=text))

    def _edit_file(self, text: str) -> None:
        if self._file_shown and self._file_shown.file:
            self.intake.set_file_text(self._file_shown.file, text)

    def _choose(self, entry: Entry | None) -> None:
        self.intake.chosen_key = entry.key if entry else (None, 0)
        if entry is None:
            self._host.gui.focus_on(self._pasted)
        elif not entry.file and (found := _heading_of(entry, self._pasted.text)):
            self._pasted.reveal(found.start())

    def update(self, seconds: float) -> bool:
        self.intake.update(seconds)
        self._keeping &= self.intake.busy
        return self.intake.busy

    def close(self) -> None:
        self._on_done = None  # the window may be closing while they are being kept
        self._host.gui.focus_on(None)
        self.intake.close()

    def draw(self, gui: Gui) -> None:
        gui.surface.fill(theme.NIGHT)
        page = gui.area.inflate(-2 * MARGIN, -2 * MARGIN)
        self._draw_head(gui, page)
        body = FRect(page.x, page.y + 48, page.w, page.h - 48 - 50)
        left = FRect(body.topleft, (LIST, body.h))
        right = FRect(body.right - SHEET, body.y, SHEET, body.h)
        gui.panel(left)
        gui.panel(right)
        self._listing.draw(gui, left.inflate(-16, -20))
        self._draw_text(gui, FRect(left.right + 12, body.y, right.x - left.right - 24, body.h))
        box, entry = right.inflate(-32, -28), self.intake.chosen
        if entry and entry.kept:
            self._sheet.draw(gui, box, entry, entry.kept)
        else:
            advice.draw(gui, box, entry, self.intake)
        self._draw_foot(gui, page)
        if self._keeping:
            gui.cover(90)
            widgets.message(gui, "Keeping them…", gui.area.center, 300)

    def _draw_head(self, gui: Gui, page: FRect) -> None:
        back = Button("Back", self._host.pop, "back", "escape", "Nothing is lost.")
        widgets.icon_button(gui, FRect(page.topleft, (36, 36)), back)
        x = page.x + 50 + gui.text("Your creatures", (page.x + 50, page.y + 17), theme.TITLE, GOLD)
        about = "Reading…" if self.intake.jobs.busy else "From 3.0, 3.5 and Pathfinder stat blocks."
        gui.text(about, (x + 16, page.y + 21), theme.BODY, SOFT)
        buttons = [
            Button("Earlier pastes…", partial(earlier.offer_pastes, self._host, self.intake)),
            Button("Deleted…", partial(earlier.offer_deleted, self._host, self.intake)),
            Button("Open a file…", self._open_dialog, "folder", "ctrl+o"),
            Button("Paste", lambda: self.take_text(clipboard_text()), "page", "ctrl+v"),
        ]
        widgets.button_row(gui, FRect(page.topleft, (page.w, 36)), buttons)

    def _open_dialog(self) -> None:
        kinds = ".txt", ".md", ".html", ".htm", ".toml"
        self._host.open(
            FileDialog("Stat blocks or a creature file", self.take_file, suffixes=kinds)
        )

    def _draw_text(self, gui: Gui, box: FRect) -> None:
        entry, room = self.intake.chosen, FRect(box.x, box.y + 26, box.w, box.h - 26)
        if entry and entry.file:
            title = f"{entry.file.name}, saved as you type"
            self._load_file(gui, entry, entry.file)
            self._file.draw(gui, room)
        else:
            title = "The text, read again as you type"
            if self._pasted.text != self.intake.paste.text:
                self._pasted.reset(self.intake.paste.text)
            self._pasted.draw(gui, room)
        gui.text(title, (box.x + 2, box.y + 11), theme.LABEL, SOFT, within=box.w)

    def _load_file(self, gui: Gui, entry: Entry, path: Path) -> None:
        """Show the file of `entry`, unless what is being typed in it is newer."""
        shown = self._file_shown
        same_file = shown is not None and shown.file == path
        if entry is shown or (same_file and (gui.focus is self._file or self.intake.busy)):
            return
        self._file_shown = entry
        try:
            text = entry.kept.text if entry.kept else read_text(path)
        except FileError:
            text = ""
        if not same_file or text != self._file.text:
            self._file.reset(text)

    def _draw_foot(self, gui: Gui, page: FRect) -> None:
        intake, going = self.intake, len(self.intake.going)
        good = sum(entry.kept is not None for entry in intake.pasted)
        nothing = None if good or intake.busy else "No stat block has been read."
        keep = partial(self._keep, None)
        buttons = [
            Button(
                "Keep in the library", keep, key="ctrl+s", refusal=nothing, lit=not self._on_done
            )
        ]
        if self._on_done:
            nobody = None if going or intake.busy else "Paste stat blocks, or tick some creatures."
            about = "Whatever is pasted is kept in the library too."
            foes, party = partial(self._keep, "foes"), partial(self._keep, "party")
            buttons += [
                Button("Add as foes", foes, about=about, refusal=nobody),
                Button(
                    "Add to the party", party, key="return", about=about, refusal=nobody, lit=True
                ),
            ]
        widgets.button_row(gui, page, buttons)
        names = ", ".join(entry.name for entry in intake.going)
        words = f"For the map: {names}" if self._on_done and going else ""
        gui.text(words, (page.x + 2, page.bottom - 18), theme.BODY, SOFT, within=page.w - 480)

    def _keep(self, side: str | None) -> None:
        def kept(creatures: list[Kept]) -> None:
            if side and creatures and (on_done := self._on_done):
                self._host.pop()
                on_done(creatures, side)

        self._host.gui.focus_on(None)
        self._keeping = True
        self.intake.keep(kept)


def _heading_of(entry: Entry, text: str) -> re.Match[str] | None:
    """Where `text` first has the name of `entry`, at the start of a line if it can."""
    name = re.escape(entry.kept.template if entry.kept else entry.name)
    return re.search(rf"^\W{{0,9}}{name}", text, re.I | re.M) or re.search(name, text, re.I)

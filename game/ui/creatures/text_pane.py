"""The text beside the sheet: what was pasted, or the file of a creature in the library."""

from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from game.files.errors import FileError
from game.files.forms.form import read_text
from game.ui.creatures.entries import Entry, Key
from game.ui.creatures.intake import Intake
from game.ui.kit import widgets
from game.ui.kit.gui import Gui
from game.ui.kit.text_area import TextArea
from game.ui.kit.widgets import Button

HINT = "Paste stat blocks here with Ctrl+V, or type them."


class TextPane:
    def __init__(self, intake: Intake) -> None:
        self._intake = intake
        self.pasted = TextArea("Stat blocks", hint=HINT, on_change=self._edit_paste)
        self._file = TextArea("Creature file", on_change=self._edit_file)
        self._file_shown: Entry | None = None
        self._revealed: Key | None = None

    def _edit_paste(self, text: str) -> None:
        self._intake.set_paste(replace(self._intake.paste, text=text))

    def _edit_file(self, text: str) -> None:
        if self._file_shown and self._file_shown.file:
            self._intake.set_file_text(self._file_shown.file, text)

    def draw(self, gui: Gui, rect: FRect) -> None:
        gui.panel(rect)
        box, entry = rect.inflate(-16, -18), self._intake.chosen
        room, right = FRect(box.x, box.y + 23, box.w, box.h - 22), box.right - 4
        if entry and entry.file:
            title = "Its file, saved as you type"
            self._load_file(entry, entry.file)
            self._file.draw(gui, room)
        else:
            title = "The text, read as you type"
            self._follow_paste(gui, entry)
            self.pasted.draw(gui, room)
            if self.pasted.text:
                clear = Button(
                    "Clear the text", lambda: self._clear(gui), "cross", about="Ctrl+Z undoes it."
                )
                widgets.icon_button(gui, FRect(box.right - 22, box.y - 2, 22, 22), clear)
                right -= 26
        widgets.heading(gui, title, box.x + 4, box.y + 9, right)

    def _clear(self, gui: Gui) -> None:
        gui.focus_on(self.pasted)
        self.pasted.editor.select(0, len(self.pasted.text))
        self.pasted.type("")

    def _follow_paste(self, gui: Gui, entry: Entry | None) -> None:
        """Choosing a creature scrolls to its block, and the caret in a block chooses that one."""
        intake, area = self._intake, self.pasted
        if area.text != intake.paste.text:
            area.reset(intake.paste.text)
        if intake.busy:  # the blocks may have moved
            return
        if gui.focus is area:
            entry = next((it for it in intake.pasted if area.editor.caret in it.span), entry)
            intake.chosen_key = entry.key if entry else intake.chosen_key
        elif entry and entry.span and entry.key != self._revealed:
            area.reveal(entry.span.start)
        self._revealed = entry.key if entry else None
        area.stressed = entry.span if entry else range(0)

    def _load_file(self, entry: Entry, path: Path) -> None:
        """Show the file of `entry`, unless what is being typed in it is newer."""
        shown = self._file_shown
        same_file = shown is not None and shown.file == path
        if entry is shown or (same_file and self._intake.busy):
            return
        self._file_shown = entry
        try:
            text = entry.kept.text if entry.kept else read_text(path)
        except FileError:
            text = ""
        if not same_file or text != self._file.text:
            self._file.reset(text)

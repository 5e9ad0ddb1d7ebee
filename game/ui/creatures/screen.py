"""The screen on which stat blocks are pasted and corrected, and the library is kept."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from game.files.catalogue import IMAGES, is_toml
from game.files.collection.kept import Kept
from game.files.collection.pastes import Paste, new_paste_path, saved_pastes
from game.files.statblocks.text import read_pasted
from game.ui.creatures import advice, earlier
from game.ui.creatures.entries import Entry
from game.ui.creatures.intake import Intake
from game.ui.creatures.listing import Listing
from game.ui.creatures.sheet import CreatureSheet
from game.ui.creatures.text_pane import TextPane
from game.ui.kit import theme, widgets
from game.ui.kit.editing import clipboard_text
from game.ui.kit.file_dialog import FileDialog
from game.ui.kit.gui import Gui
from game.ui.kit.text_area import TextArea
from game.ui.kit.theme import GOLD, SOFT
from game.ui.kit.widgets import Button
from game.ui.screen_host import Screen, ScreenHost

MARGIN, LIST, SHEET = 20, 262, 560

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
        self._text = TextPane(intake)
        saved = saved_pastes(intake.collection.folder)
        self._unfinished = [one for one in saved if not one.paste.kept]
        self._keeping = False
        if file:
            self.take_file(file)
        elif text.strip():
            self.take_text(text)

    def take_text(self, text: str) -> None:
        """Add `text` to the blocks that are pasted, or begin a paste with it if there are none."""
        intake = self.intake
        adding = intake.busy or any(entry.kept for entry in intake.pasted)
        before = intake.paste.text.rstrip() * adding
        if len(before) + len(text) > TextArea.limit:
            self._host.say(f"That is over the limit of {TextArea.limit:,} characters. Split it.")
        elif not (text := self._text.pasted.editor.cleaned(text)).strip():
            self._host.say("There is no text to paste. Copy a stat block first.")
        elif before:
            intake.chosen_key = None, len(intake.pasted)
            intake.set_paste(replace(intake.paste, text=f"{before}\n\n{text}"))
        elif same := [left for left in self._unfinished if left.paste.text == text]:
            intake.set_paste(same[0].paste, same[0].path)  # with its corrections
        else:
            intake.set_paste(Paste(text), new_paste_path(intake.collection.folder))

    def take_file(self, path: Path) -> None:
        """Take in stat blocks, a creature file, or a picture for the creature in view."""
        chosen = self.intake.chosen
        if is_toml(path):
            self.intake.adopt(path)
        elif path.suffix.casefold() in IMAGES and chosen and chosen.kept:
            self._sheet.use_token(chosen, path)
        else:
            self.intake.jobs.add(partial(read_pasted, path), self.take_text)

    def _choose(self, entry: Entry | None) -> None:
        self.intake.chosen_key = entry.key if entry else (None, 0)
        if entry is None:
            self._host.gui.focus_on(self._text.pasted)

    def update(self, seconds: float) -> bool:
        self.intake.update(seconds)
        self._unfinished = [it for it in self._unfinished if it.path != self.intake.paste_path]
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
        self._text.draw(gui, FRect(left.right + 10, body.y, right.x - left.right - 20, body.h))
        box, entry = right.inflate(-32, -28), self.intake.chosen
        if entry and entry.kept:
            self._sheet.draw(gui, box, entry, entry.kept)
        else:
            advice.draw(gui, box, self.intake, self._unfinished)
        self._draw_foot(gui, page)
        gui.take_file, gui.take_text = self.take_file, self.take_text
        if self._keeping:
            gui.cover(90)
            widgets.message(gui, "Keeping them…", gui.area.center, 300)

    def _draw_head(self, gui: Gui, page: FRect) -> None:
        back = Button("Back", self._host.pop, "left", "escape", "Nothing is lost.")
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

"""The list of pasted and kept creatures."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.files.collection.store import Standing
from game.files.forms.spelling import plain
from game.ui.creatures.entries import Entry
from game.ui.creatures.intake import Intake
from game.ui.creatures.pictures import draw_portrait
from game.ui.kit import lists, rows, theme, widgets
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import FAINT, GOLD, HARM, HELP, HINDER, SMALL, SOFT, STRONG, Colour

ROW = 44
MOST_PASTED = 6
"""Rows, so that the library has room beneath."""

_STANDINGS = {
    Standing.SAME: ("In your library", HELP),
    Standing.CLASHES: ("Its name is taken", HINDER),
}


class Listing:
    def __init__(self, intake: Intake, choose: Callable[[Entry | None], None], *, ticks: bool):
        self._intake, self._choose, self._ticks = intake, choose, ticks
        self._pasted, self._library = lists.ScrollList(ROW), lists.ScrollList(ROW)
        self._search = TextField("Search", hint="Search by name")
        self._shown: Entry | None = None

    def draw(self, gui: Gui, box: FRect) -> None:
        intake = self._intake
        widgets.heading(gui, _counted("Pasted", intake.pasted), box.x + 4, box.y + 8, box.right - 4)
        height = ROW * max(1, min(MOST_PASTED, len(intake.pasted)))
        room = FRect(box.x, box.y + 22, box.w, height)
        if intake.pasted:
            self._draw_entries(gui, room, self._pasted, intake.pasted)
        else:
            chosen = intake.chosen is None
            lists.row_plate(
                gui, room, "New stat blocks", partial(self._choose, None), chosen=chosen
            )
            gui.icon("page", (room.x + 22, room.centery), 20, GOLD)
            gui.text("New stat blocks", (room.x + 48, room.centery), STRONG)
        y = room.bottom + 20
        widgets.heading(gui, _counted("Your library", intake.library), box.x + 4, y, box.right - 4)
        self._draw_library(gui, FRect(box.x, y + 14, box.w, box.bottom - y - 14))
        self._shown = intake.chosen

    def _draw_library(self, gui: Gui, box: FRect) -> None:
        entries, wanted = self._intake.library, plain(self._search.text)
        if wanted or len(entries) * ROW > box.h:
            self._search.draw(gui, FRect(box.x, box.y, box.w, 28))
            box = FRect(box.x, box.y + 34, box.w, box.h - 34)
        found = [entry for entry in entries if wanted in plain(entry.name)] if wanted else entries
        self._draw_entries(gui, box, self._library, found)
        if not found and not self._intake.jobs.busy:
            words = "Creatures that you keep will be here, for every fight."
            gui.paragraph(
                "None has that name." if entries else words, box.inflate(-8, -4), colour=FAINT
            )

    def _draw_entries(
        self, gui: Gui, box: FRect, rows: lists.ScrollList, entries: list[Entry]
    ) -> None:
        chosen = self._intake.chosen
        if chosen in entries and not (chosen and self._shown and chosen.key == self._shown.key):
            rows.reveal(entries.index(chosen))
        for entry, row in rows.rows(gui, box, entries):
            self._draw_entry(gui, row, entry, chosen=entry is chosen)

    def _draw_entry(self, gui: Gui, row: FRect, entry: Entry, *, chosen: bool) -> None:
        lists.row_plate(gui, row, entry.name, partial(self._choose, entry), chosen=chosen)
        if entry.kept:
            draw_portrait(gui, entry.kept.creature, entry.name, (row.x + 22, row.centery), 36)
        else:
            gui.icon("warn", (row.x + 22, row.centery), 22, HARM)
        room, (remark, ink) = row.w - 54 - 28 * self._ticks, _remark(entry)
        gui.text(entry.name, (row.x + 48, row.y + 14), STRONG, within=room)
        gui.text(remark, (row.x + 48, row.y + 31), SMALL, ink, within=room)
        if self._ticks and entry.kept:
            self._draw_tick(gui, FRect(row.right - 34, row.y, 34, row.h), entry)

    def _draw_tick(self, gui: Gui, rect: FRect, entry: Entry) -> None:
        flip = partial(self._intake.flipped.symmetric_difference_update, {entry.key})
        tip = rows.tip("For this fight", "Those that are ticked go onto the map.")
        hot = gui.add(Zone(rect, f"Tick {entry.name}", flip, tip))
        square, ticked = rect.inflate(18 - rect.w, 18 - rect.h), self._intake.is_ticked(entry)
        fill = theme.faded(GOLD, 255) if ticked else theme.WELL
        gui.box(square, fill, GOLD if hot else theme.EDGE, 4)
        if ticked:
            gui.icon("tick", square.center, 14, theme.NIGHT)


def _counted(title: str, entries: list[Entry]) -> str:
    """A fault is counted in the heading too, since its row may be out of view."""
    good = sum(entry.kept is not None for entry in entries)
    if good < len(entries):
        return f"{title} · {good} read, {len(entries) - good} not"
    return f"{title} · {good}" if good else title


def _remark(entry: Entry) -> tuple[str, Colour]:
    if not entry.kept:
        return "Cannot be read", HARM
    if entry.standing in _STANDINGS:
        return _STANDINGS[entry.standing]
    creature = entry.kept.creature
    lacks = f" · {len(creature.left_out)} left out" * bool(creature.left_out)
    return f"{creature.hp} hp · AC {creature.ac}{lacks}", SOFT

"""The ledger's dialog: wards, what each remembers of whom, and the passing of time."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.files.errors import FileError
from game.files.forms.spelling import joined
from game.files.ledger.model import Memory, WardLedger
from game.files.ledger.store import LedgerFile
from game.files.ledger.wording import MOST_HOURS, fate_of, span_of, typed_hours
from game.ui.kit import lists, rows, theme, widgets
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.theme import BODY, FAINT, GAP, GOLD, HARM, HELP, HINDER, INK, LABEL, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.kit.wording import numeral

SIZE = 940, 540
WARDS = 170
POSITIVE, NEGATIVE, FATE = 196, 318, 440
"""Where the columns are, from the left of a row."""

LOOK_EVERY = 0.7
"""Seconds between looks at the file, which may be changed by hand."""

SPANS = {"1 hour": 1, "1 day": 24, "30 days": 720}
EMPTY = "No ward remembers anybody yet. A fight's debrief writes here what the mob saw."


class LedgerDialog:
    """A popup over `file`, at `ward`. Any more `buttons` lead away from it."""

    def __init__(self, file: LedgerFile, ward: str = "", buttons: Sequence[Button] = ()) -> None:
        self._file, self._ward, self._buttons = file, ward, buttons
        self._wards, self._memories = lists.ScrollList(30), lists.ScrollList(36)
        self._hours = TextField("Time to pass", hint="5 hours, 3 days")
        self._problem, self._unreadable, self._looked = "", "", -LOOK_EVERY
        self._writer = ThreadPoolExecutor(1, "ledger")  # a full ledger takes many frames to write
        self._writing: list[Future[str]] = []

    def draw(self, gui: Gui, close: Action) -> None:
        self._look()
        gui.restless |= bool(self._writing)
        leave = partial(self._after, close)
        gui.cover(150, leave)
        gui.panel(rect := widgets.centred(gui, SIZE), theme.SOLID)
        box, ledger = rect.inflate(-48, -40), self._file.ledger
        used = gui.text("The ledger", (box.x, box.y + 14), theme.TITLE, GOLD) + 16
        self._draw_path(gui, FRect(box.x + used, box.y + 6, box.w - used, 24))
        table = FRect(box.x, box.y + 48, box.w, box.h - 172)
        if wards := ledger.wards:
            ward = next((one for one in wards if joined(one) == joined(self._ward)), wards[0])
            self._draw_wards(gui, table.move_to(w=WARDS), ward)
            self._draw_memories(
                gui, table.move_to(x=box.x + WARDS + 16, w=box.w - WARDS - 16), ward
            )
        else:
            gui.box(table, theme.WELL, theme.RULE)
            gui.text(EMPTY, table.center, theme.PROSE, FAINT, align=0.5)
        self._draw_time(gui, FRect(box.x, table.bottom + 14, box.w, 32))
        problem = self._unreadable or self._problem
        gui.paragraph(problem, FRect(box.x, box.bottom - 66, box.w - 380, 72), BODY, HARM)
        nothing = None if self._file.can_undo or self._writing else "There is nothing to undo."
        undo = Button("Undo", partial(self._try, self._undo), "undo", "ctrl+z", "", nothing)
        done = Button("Close", leave, key="escape", lit=True)
        others = [replace(one, action=partial(self._after, one.action)) for one in self._buttons]
        widgets.button_row(gui, box, [*others, undo, done])
        gui.keys["return"] = self._pass_typed if gui.typing is self._hours else leave

    def _draw_path(self, gui: Gui, row: FRect) -> None:
        path = self._file.path.absolute()
        gui.add(Zone(row, tip=rows.tip(str(path), "Each change is saved at once.")))
        fits = gui.width(str(path)) <= row.w
        gui.text(str(path) if fits else path.name, row.midright, BODY, FAINT, align=1, within=row.w)

    def _draw_wards(self, gui: Gui, box: FRect, chosen: str) -> None:
        gui.text("WARD", (box.x + 14, box.y + 8), LABEL, GOLD)
        gui.box(well := box.move_to(y=box.y + 20, h=box.h - 20), theme.WELL, theme.RULE)
        for ward, row in self._wards.rows(gui, well.inflate(-8, -8), self._file.ledger.wards):
            lists.row_plate(gui, row, ward, partial(self._show, ward), chosen=ward == chosen)
            gui.text(ward, (row.x + 10, row.centery), STRONG, within=row.w - 20)

    def _draw_memories(self, gui: Gui, box: FRect, ward: str) -> None:
        columns = {"CHARACTER": 10, "POSITIVE": POSITIVE, "NEGATIVE": NEGATIVE, "REMEMBERED": FATE}
        for name, x in columns.items():
            gui.text(name, (box.x + 4 + x, box.y + 8), LABEL, GOLD)
        gui.box(well := box.move_to(y=box.y + 20, h=box.h - 20), theme.WELL, theme.RULE)
        memories = self._file.ledger.in_ward(ward)
        for one, row in self._memories.rows(gui, well.inflate(-8, -8), memories):
            self._draw_memory(gui, row, one)

    def _draw_memory(self, gui: Gui, row: FRect, one: Memory) -> None:
        hours, y = self._file.ledger.hours_left(one), row.centery
        room = POSITIVE - 20
        cut_short = gui.width(one.character, STRONG) > room
        if gui.add(Zone(row, one.character, tip=(rows.Row(one.character),) if cut_short else None)):
            gui.box(row, theme.SOLID)
        gui.text(one.character, (row.x + 10, y), STRONG, within=room)
        _draw_score(gui, (row.x + POSITIVE, y), one.scores.positive, one.standing.positive, HELP)
        _draw_score(gui, (row.x + NEGATIVE, y), one.scores.negative, one.standing.negative, HINDER)
        ink = INK if hours is None else SOFT if hours else FAINT
        gui.text(fate_of(hours), (row.x + FATE, y), BODY, ink, within=row.w - FATE - 76)
        forget = Button(
            f"Forget {one.character}",
            partial(self._change, lambda now: now.forgetting(one.ward, one.character)),
            "cross",
        )
        widgets.icon_button(gui, FRect(row.right - 32, row.y + 4, 28, 28), forget)
        if hours or one.for_good:
            keep = partial(self._change, lambda now: now.keeping(one.key, for_good=bool(hours)))
            name = f"Keep {one.character} for good" if hours else f"Let {one.character} fade"
            pin = Button(name, keep, "anchor", lit=one.for_good)
            widgets.icon_button(gui, FRect(row.right - 64, row.y + 4, 28, 28), pin)

    def _draw_time(self, gui: Gui, row: FRect) -> None:
        gui.icon("hourglass", (row.x + 12, row.centery), 18, GOLD)
        gui.text("Let time pass", (row.x + 30, row.centery), STRONG)
        place = FRect(row.x + WARDS + 16, row.y, 76, row.h)
        for name, hours in SPANS.items():
            widgets.text_button(gui, place, Button(name, partial(self._pass, hours)))
            place = place.move(place.w + GAP, 0)
        self._hours.draw(gui, place.move_to(x=place.x + GAP, w=124))
        untyped = None if self._hours.text.strip() else "Type some hours or days first."
        typed = Button("Pass", self._pass_typed, refusal=untyped)
        widgets.text_button(gui, place.move_to(x=place.x + 136, w=56), typed)
        if passed := self._file.ledger.hours_passed:
            gui.text(f"{span_of(passed)} so far", row.midright, BODY, SOFT, align=1, within=196)

    def _show(self, ward: str) -> None:
        self._ward, self._memories.first = ward, 0

    def _pass_typed(self) -> None:
        if hours := typed_hours(self._hours.text):
            self._hours.reset("")
            self._pass(hours)
        else:
            self._problem = f"Type a time such as 5 hours or 3 days, up to {span_of(MOST_HOURS)}."

    def _pass(self, hours: int) -> None:
        self._change(lambda now: now.after_hours(hours))

    def _change(self, how: Callable[[WardLedger], WardLedger]) -> None:
        self._try(partial(self._file.change, how))

    def _undo(self) -> None:
        if self._file.can_undo:  # it was asked for before the changes ahead of it were made
            self._file.undo()

    def _try(self, action: Action) -> None:
        """Do `action` on the file, on another thread, after any that are still waiting."""
        self._writing.append(self._writer.submit(problem_in, action))

    def _look(self) -> None:
        while self._writing and self._writing[0].done():
            self._problem, self._looked = self._writing.pop(0).result(), -LOOK_EVERY
        if not self._writing and time.monotonic() - self._looked >= LOOK_EVERY:
            self._unreadable, self._looked = problem_in(self._file.refresh), time.monotonic()
            if self._unreadable:
                self._problem = ""  # or it would still be said once the file is mended

    def _after(self, leaving: Action) -> None:
        """Wait for the changes, and then call `leaving`. If one fails, stay and say why."""
        problems, self._writing = [one.result() for one in self._writing], []
        self._problem = next(filter(None, problems), "")
        if not self._problem:
            leaving()


def _draw_score(gui: Gui, at: theme.Point, score: int, standing: int, ink: theme.Colour) -> None:
    used = gui.text(numeral(score), at, theme.HEADING, FAINT if score == standing else ink)
    if standing:
        part = f"({numeral(standing)} standing)"
        gui.text(part, (at[0] + used + 6, at[1] + 1), theme.SMALL, FAINT)


def problem_in(action: Action) -> str:
    """Do `action`, and return what was wrong with its file, if anything."""
    try:
        action()
    except FileError as error:
        return f"{Path(error.path).name}: {error.problem}"
    return ""

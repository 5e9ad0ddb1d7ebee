"""The fighters with their scores, and below them those whom the ward remembers."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.files.ledger.model import Memory
from game.mob_alone.state import Fate, Fighter
from game.ui.board.sides import livery_among
from game.ui.kit import rows, shapes, theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.lists import ScrollList, row_plate
from game.ui.kit.theme import FAINT, HELP, HINDER, INK, LABEL, SOFT
from game.ui.kit.widgets import Button
from game.ui.kit.wording import capital, numeral
from game.ui.mob_alone.orders import Orders
from game.ui.mob_alone.styles import NAME, SCORE, SIDES
from rules.attitude import Scores

_COLUMNS = (56, HELP, "Pos"), (8, HINDER, "Neg")
"""How far each score is from the right of a row, its colour and its heading."""


def draw_emblem(gui: Gui, fighter: Fighter, centre: theme.Point, size: float) -> None:
    shape, colour = livery_among(SIDES, fighter.side)
    alpha = 255 if fighter.fate is Fate.UP else 0
    gui.picture(shapes.emblem(shape, gui.px(size), colour, 0.08, alpha), centre)


def state_of(fighter: Fighter) -> str:
    if fighter.fate is not Fate.UP:
        return capital(fighter.fate)
    notes = ["unseen"] * fighter.hidden + ["disguised"] * (not fighter.recognised)
    return capital(", ".join([*notes, fighter.regard]))


class FighterList:
    def __init__(self, orders: Orders) -> None:
        self._orders, self.list = orders, ScrollList(55)

    def draw(self, gui: Gui, rect: FRect) -> None:
        orders, box = self._orders, rect.inflate(-16, -16)
        gui.panel(rect)
        entries: list[Fighter | Memory] = [*orders.tally.fighters, *orders.session.absent()]
        room, right = FRect(box.x, box.y + 24, box.w, box.h - 68), box.right
        for entry, row in self.list.rows(gui, room, entries):
            draw: Callable[..., None] = self._fighter if isinstance(entry, Fighter) else self._known
            draw(gui, row.inflate(0, -3), entry)
            right = row.right
        widgets.heading(gui, "Fighters", box.x + 6, box.y + 10, right - 86)
        for inset, colour, name in _COLUMNS:
            gui.text(name, (right - inset, box.y + 10), LABEL, colour, align=1)
        add = Button("Add a fighter", orders.add, "plus", "a", lit=not orders.tally.fighters)
        widgets.text_button(gui, FRect(box.x, box.bottom - 38, box.w, 38), add)

    def _fighter(self, gui: Gui, row: FRect, fighter: Fighter) -> None:
        orders = self._orders
        chosen = fighter is orders.doer
        row_plate(gui, row, fighter.name, partial(orders.choose, fighter.id), chosen=chosen)
        draw_emblem(gui, fighter, (row.x + 18, row.centery), 24)
        ink = INK if fighter.fate is Fate.UP else FAINT
        scores = fighter.ledger(orders.session.rules).scores
        _draw_words(gui, row, fighter.name, state_of(fighter), scores, ink)

    def _known(self, gui: Gui, row: FRect, memory: Memory) -> None:
        name = f"Add {memory.character}"
        tip = rows.tip(name, "This ward remembers him. He joins the list with these scores.")
        gui.box(row, theme.WELL)
        row_plate(gui, row, name, partial(self._orders.add_known, memory), tip=tip)
        gui.icon("plus", (row.x + 18, row.centery), 18, theme.GOLD)
        _draw_words(gui, row, memory.character, "Known in this ward", memory.scores, SOFT)


def _draw_words(
    gui: Gui, row: FRect, name: str, state: str, scores: Scores, ink: theme.Colour
) -> None:
    gui.text(name, (row.x + 38, row.y + 17), NAME, ink, within=row.w - 124)
    gui.text(state, (row.x + 38, row.y + 37), theme.BODY, SOFT, within=row.w - 120)
    for score, (inset, colour, _) in zip(scores, _COLUMNS, strict=True):
        at = row.right - inset, row.centery
        gui.text(numeral(score), at, SCORE, colour if score else FAINT, align=1)

"""A creature's portrait, and the choice of another."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.files.content.library import bundled_looks
from game.ui.kit import lists, theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.theme import GOLD, SMALL, Point
from game.ui.kit.widgets import Button
from game.ui.portraits.frames import portrait_of_creature
from rules.d20.creature import Creature

ACROSS, CELL, FACE = 11, (92, 96), 64


def draw_portrait(gui: Gui, creature: Creature, name: str, centre: Point, size: float) -> None:
    gui.picture(portrait_of_creature(creature, name, 0, theme.EDGE[:3], gui.px(size)), centre)


class LookPicker:
    """A popup of every look, as the creature called `name` would have it."""

    def __init__(self, creature: Creature, name: str, choose: Callable[[str], object]) -> None:
        self._name, self._choose, self._look = name, choose, creature.look
        looks = [replace(creature, look=look, token=b"") for look in sorted(bundled_looks())]
        self._rows = [looks[at : at + ACROSS] for at in range(0, len(looks), ACROSS)]
        self._list = lists.ScrollList(CELL[1])
        self._list.reveal(sorted(bundled_looks()).index(creature.look) // ACROSS)
        self._painted: set[str] = set()

    def draw(self, gui: Gui, close: Action) -> None:
        gui.cover(150, close)
        rect = widgets.centred(gui, (ACROSS * CELL[0] + 58, 6 * CELL[1] + 118))
        gui.panel(rect, theme.SOLID)
        box = rect.inflate(-44, -36)
        gui.text(f"A look for {self._name}", (box.x, box.y + 10), theme.HEADING, GOLD, within=box.w)
        room, cells = FRect(box.x, box.y + 32, box.w, 6 * CELL[1]), []
        for creatures, row in self._list.rows(gui, room, self._rows):
            for place, creature in enumerate(creatures):
                cell = FRect(row.x + place * CELL[0], row.y, CELL[0] - 2, CELL[1] - 2)
                self._draw_cell(gui, cell, creature.look, close)
                cells.append((creature, (cell.centerx, cell.y + 6 + FACE / 2)))
        # Painting is slow, so each frame adds only one.
        if waiting := [one.look for one, _ in cells if one.look not in self._painted]:
            self._painted.add(waiting[0])
            gui.restless = True
        for creature, centre in cells:
            if creature.look in self._painted:
                draw_portrait(gui, creature, self._name, centre, FACE)
        widgets.button_row(gui, box, [Button("Cancel", close)])

    def _draw_cell(self, gui: Gui, cell: FRect, look: str, close: Action) -> None:
        pick = partial(self._pick, look, close)
        lists.row_plate(gui, cell, look.capitalize(), pick, chosen=look == self._look)
        gui.box(FRect(cell.centerx - FACE / 2, cell.y + 6, FACE, FACE), theme.WELL, radius=9)
        at = cell.centerx, cell.bottom - 12
        gui.text(look.capitalize(), at, SMALL, align=0.5, within=cell.w - 4)

    def _pick(self, look: str, close: Action) -> None:
        close()
        self._choose(look)

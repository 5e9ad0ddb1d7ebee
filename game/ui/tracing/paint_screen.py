"""Painting walls, water, doors and exits on a picture. Each stroke is in the map's file at once."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import FRect

from game.files.errors import FileError
from game.files.starting.repainting import repaint
from game.files.tiled import read_map, whole_picture
from game.street.street import Street
from game.ui.background import in_background
from game.ui.kit import rows, theme, widgets
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.popups import Notice
from game.ui.kit.rows import Row
from game.ui.kit.theme import BODY, FAINT, GOLD, HEADING, INK, SOFT, STRONG, Point
from game.ui.kit.widgets import Button
from game.ui.panning import pan_by_keys
from game.ui.screen_host import Screen, ScreenHost
from game.ui.tracing import paintwork
from game.ui.tracing.brushes import BRUSHES, Brush, stroke
from game.ui.tracing.easel import LONGEST_SIDE, Easel

ROW = 35
HELP = "Drag to paint. Scroll to zoom, and pan with the right button or the arrow keys."


def _opened(path: Path) -> tuple[Street, Easel]:
    tiled = read_map(path)
    size = tiled.street.width, tiled.street.height
    side = max(1, min(max(tiled.tile_size), LONGEST_SIDE // max(size)))
    return tiled.street, Easel(whole_picture(tiled, side), size)


class PaintScreen(Screen):
    """It changes the map at `path`, and at the end leaves and calls `done`.

    `check` raises a `FileError` for a street that will not do, whose stroke is then refused.
    """

    def __init__(
        self,
        host: ScreenHost,
        path: Path,
        done: Action,
        check: Callable[[Street], object] = lambda street: None,
    ) -> None:
        self._host, self._path, self._done, self._check = host, path, done, check
        self._opening: Future[tuple[Street, Easel]] = in_background(partial(_opened, path))
        self.easel: Easel | None = None
        self._past: list[Street] = []  # of which the last is the present
        self._future: list[Street] = []
        self._stroke: tuple[Point, Point] | None = None
        self._brush = BRUSHES[0]

    @property
    def street(self) -> Street:
        return self._past[-1]

    def update(self, seconds: float) -> bool:
        if self.easel is None and self._opening.done():
            try:
                street, self.easel = self._opening.result()
                self._past = [street]
            except FileError as error:
                self._host.pop()
                self._complain(error)
        return self.easel is None or pan_by_keys(self._host, seconds, self.easel.pan)

    def draw(self, gui: Gui) -> None:
        if (easel := self.easel) is None:
            super().draw(gui)
            gui.text("Reading the map…", gui.area.center, HEADING, SOFT, align=0.5)
            return
        panel, street = easel.draw(gui), self.street
        zone = Zone(gui.units(easel.room), "Picture", wheel=partial(easel.zoom, gui), pan=easel.pan)
        zone.drag, zone.release = partial(self._drag, easel, gui), self._finish_stroke
        x, y = easel.place(gui.pointer)
        # What is shown is what letting go, or a click, would leave.
        hovered = ((x, y), (x, y)) if gui.add(zone) else None
        if ends := self._stroke or hovered:
            street = stroke(street, self._brush, *ends)
        with gui.clipped(zone.rect):
            paintwork.draw(gui, easel, street)
        self._draw_panel(gui, panel)

    def _drag(self, easel: Easel, gui: Gui, mouse: Point) -> None:
        x, y = easel.place(gui.pointer)
        self._stroke = self._stroke[0] if self._stroke else (x, y), (x, y)

    def _finish_stroke(self) -> None:
        if self._stroke:
            ends, self._stroke = self._stroke, None
            painted = stroke(self.street, self._brush, *ends)
            if self._write(painted):
                self._past.append(painted)
                self._future.clear()

    def _undo(self) -> None:
        if self._write(self._past[-2]):
            self._future.append(self._past.pop())

    def _redo(self) -> None:
        if self._write(self._future[-1]):
            self._past.append(self._future.pop())

    def _write(self, street: Street) -> bool:
        try:
            self._check(street)
            repaint(self._path, self.street, street)
        except FileError as error:
            self._complain(error)
            return False
        return True

    def _complain(self, error: FileError) -> None:
        self._host.open(Notice("The map cannot be painted", (Row(str(error)),)))

    def _draw_panel(self, gui: Gui, panel: FRect) -> None:
        gui.panel(panel, theme.SOLID)
        box = panel.inflate(-28, -28)
        gui.text("Paint the map", (box.x, box.y + 12), theme.TITLE, GOLD)
        top = box.y + 48 + gui.paragraph(HELP, FRect(box.x, box.y + 38, box.w, 60), BODY, SOFT)
        for place, brush in enumerate(BRUSHES):
            self._draw_brush(
                gui, FRect(box.x, top + place * ROW, box.w, ROW - 3), brush, str((place + 1) % 10)
            )
        about = FRect(box.x, top + len(BRUSHES) * ROW + 8, box.w, 70)
        gui.paragraph(self._brush.about, about, BODY, INK)
        nothing = "There is nothing to {}.".format
        undo = Button(
            "Undo",
            self._undo,
            "undo",
            "ctrl+z",
            refusal=None if self._past[1:] else nothing("undo"),
        )
        redo = Button(
            "Redo", self._redo, "redo", "ctrl+y", refusal=None if self._future else nothing("redo")
        )
        for place, button in enumerate((undo, redo)):
            widgets.icon_button(gui, FRect(box.x + 40 * place, box.bottom - 36, 36, 36), button)
        widgets.button_row(gui, box, [Button("Done", self._leave, key="return", lit=True)])
        gui.keys["escape"] = self._leave

    def _draw_brush(self, gui: Gui, row: FRect, brush: Brush, key: str) -> None:
        gui.keys[key] = take = partial(setattr, self, "_brush", brush)
        hot = gui.add(Zone(row, brush.name, take, rows.tip(brush.name, brush.about, key)))
        chosen = brush is self._brush
        gui.box(
            row,
            theme.HOVER if hot else theme.RAISED if chosen else theme.WELL,
            GOLD if chosen else None,
        )
        swatch = FRect(row.x + 10, row.y + 7, 18, 18)
        gui.box(
            swatch.inflate(0, -13) if brush.on_lines else swatch,
            theme.faded(brush.colour, 255),
            None,
            2,
        )
        gui.text(brush.name, (row.x + 40, row.centery), STRONG, GOLD if chosen else INK)
        gui.text(key, (row.right - 10, row.centery), theme.LABEL, FAINT, align=1)

    def _leave(self) -> None:
        self._host.pop()
        self._done()

"""Lining up a grid of 5-ft squares on a picture, by eye."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PIL import Image
from pygame import FRect, Vector2

from game.files.errors import FileError, blame
from game.files.starting import battle_maps
from game.files.starting.lattice import USUAL_COLUMNS, Lattice, cut_to, drawn_lattice
from game.street.compass import SQUARE_FEET
from game.ui.background import in_background
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.popups import Notice
from game.ui.kit.rows import Row
from game.ui.kit.stepper import Stepper
from game.ui.kit.theme import BODY, GOLD, HEADING, SKY, SOFT, STRONG, Point
from game.ui.kit.widgets import Button
from game.ui.panning import pan_by_keys
from game.ui.screen_host import Screen, ScreenHost
from game.ui.tracing.easel import Easel

APART = 5
"""Squares from the handle that moves the grid to the one that stretches it."""

HANDLE, LINES = 26, (0, 240, 255, 190)
FOUND = "A grid was found on the picture. Check that the lines lie on it."
NOT_FOUND = "No grid was found on the picture. A door is about one square wide."
HELP = (
    "Drag the blue handle onto a corner of a square, and the gold one until the lines fit. "
    "Scroll to zoom, and drag the picture to look about."
)


def _opened(path: Path) -> tuple[Image.Image, Easel, Lattice | None]:
    picture = battle_maps.read_picture(path)
    return picture, Easel(picture, picture.size), drawn_lattice(picture)


def _written(picture: Image.Image, lattice: Lattice, source: Path, folder: Path) -> Path:
    with blame(source):
        battle_maps.write_battle_map(cut_to(picture, lattice), folder)
    return folder / battle_maps.MAP


class GridScreen(Screen):
    """It makes a map of `picture` in `folder`, leaves, and gives `done` the map's path."""

    def __init__(
        self, host: ScreenHost, picture: Path, folder: Path, done: Callable[[Path], object]
    ) -> None:
        self._host, self._source, self._folder, self._done = host, picture, folder, done
        self._opening = in_background(partial(_opened, picture))
        self._writing: Future[Path] | None = None
        self.easel: Easel | None = None
        self.lattice = Lattice(0, 0, 1)
        self._steppers = {
            name: Stepper(name, partial(self._divide, axis), least=1)
            for axis, name in enumerate(("Squares across", "Squares down"))
        }

    def update(self, seconds: float) -> bool:
        try:
            if self.easel is None and self._opening.done():
                self._begin(*self._opening.result())
            if self._writing and self._writing.done():
                written, self._writing = self._writing, None
                path = written.result()
                self._host.pop()
                self._done(path)
        except FileError as error:
            if self.easel is None:
                self._host.pop()
            self._host.open(Notice("That picture cannot be used", (Row(str(error)),)))
        if self.easel is None or self._writing:
            return True
        return pan_by_keys(self._host, seconds, self.easel.pan)

    def _begin(self, picture: Image.Image, easel: Easel, drawn: Lattice | None) -> None:
        self._picture, self.easel, self._found = picture, easel, drawn is not None
        self._set(drawn or Lattice(0, 0, picture.width / USUAL_COLUMNS))

    def _set(self, lattice: Lattice) -> None:
        """Use `lattice`, with its handles brought to the middle of the picture."""
        lattice = lattice.with_side(lattice.side, self._picture.size)
        left, top, columns, rows = lattice.box(self._picture.size)
        x, y = (
            at + max(0, count - APART) // 2 * lattice.side
            for at, count in ((left, columns), (top, rows))
        )
        self.lattice = Lattice(x, y, lattice.side)

    def draw(self, gui: Gui) -> None:
        if (easel := self.easel) is None or self._writing:
            super().draw(gui)
            gui.text(
                "Reading the picture…" if easel is None else "Making the map…",
                gui.area.center,
                HEADING,
                SOFT,
                align=0.5,
            )
            return
        panel = easel.draw(gui)
        left, top, columns, rows = self.lattice.box(self._picture.size)
        easel.rule(gui, (left, top), self.lattice.side, (columns, rows), LINES)
        zoom = partial(easel.zoom, gui)
        gui.add(Zone(gui.units(easel.room), "Picture", wheel=zoom, pan=easel.pan))
        anchor = Vector2(self.lattice.x, self.lattice.y)
        handles = (
            ("Move the grid", 0, SKY, self._move),
            ("Stretch the grid", APART, GOLD, self._stretch),
        )
        for name, squares, colour, drag in handles:
            x, y = easel.pixel(anchor + Vector2(squares * self.lattice.side)) / gui.scale
            gui.picture(shapes.emblem("circle", gui.px(HANDLE), colour, 0.12, 0), (x, y))
            grip = FRect(0, 0, HANDLE + 8, HANDLE + 8).move_to(center=(x, y))
            gui.add(Zone(grip, name, wheel=zoom, drag=partial(drag, easel, gui.scale)))
        self._draw_panel(gui, panel)

    def _move(self, easel: Easel, scale: float, mouse: Point) -> None:
        x, y = easel.place((mouse[0] * scale, mouse[1] * scale))
        width, height = self._picture.size
        self.lattice = self.lattice._replace(x=min(max(x, 0), width), y=min(max(y, 0), height))

    def _stretch(self, easel: Easel, scale: float, mouse: Point) -> None:
        across, down = easel.place((mouse[0] * scale, mouse[1] * scale)) - self.lattice[:2]
        self.lattice = self.lattice.with_side((across + down) / 2 / APART, self._picture.size)

    def _draw_panel(self, gui: Gui, panel: FRect) -> None:
        gui.panel(panel, theme.SOLID)
        box, (_, _, columns, rows) = panel.inflate(-28, -28), self.lattice.box(self._picture.size)
        gui.text("Line up the grid", (box.x, box.y + 12), theme.TITLE, GOLD)
        y = box.y + 40
        for words in FOUND if self._found else NOT_FOUND, HELP:
            y += gui.paragraph(words, FRect(box.x, y, box.w, 200), BODY, SOFT) + 10
        for (name, stepper), count in zip(self._steppers.items(), (columns, rows), strict=True):
            gui.text(name, (box.x, y + 25))
            stepper.draw(gui, FRect(box.right - 124, y + 10, 124, 30), count)
            y += 40
        size = f"{columns} by {rows} squares: {columns * SQUARE_FEET} by {rows * SQUARE_FEET} ft"
        gui.text(size, (box.x, y + 28), STRONG, within=box.w)
        onward = Button("Use this grid", self._write, key="return", lit=True)
        widgets.button_row(gui, box, [Button("Cancel", self._host.pop, key="escape"), onward])

    def _divide(self, axis: int, count: int | str) -> None:
        """Divide the picture along an `axis` into `count`, for one that is cut to its grid."""
        if isinstance(count, int) and count:
            self._set(Lattice(0, 0, self._picture.size[axis] / count))
        else:
            self._host.say("That must be a whole number of squares, such as 30.")

    def _write(self) -> None:
        work = partial(_written, self._picture, self.lattice, self._source, self._folder)
        self._writing = in_background(work)

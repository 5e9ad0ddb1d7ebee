"""The draft's map: drawn as it will be played, with all that is on it to be clicked and dragged."""

import math
from functools import partial

from pygame import FRect, Rect, Surface

from game.files.drafts import fighters, settings
from game.files.drafts.recruits import Recruit
from game.street.street import Square
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.kit import rows, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import HARM, WHITE, Point
from game.ui.kit.widgets import Button
from game.ui.panning import pan_by_keys
from game.ui.screens.fight import PATIENCE
from game.ui.setup import marks
from game.ui.setup.landing import carried_span, landing
from game.ui.setup.workbench import AFighter, ASpectacle, AStop, Thing, Tool, Workbench

SLACK = 5
"""Units that the mouse must move before a press becomes a drag."""

FEW, CLOSE = 8, 22
"""More fighters than so few have name tags only when a square is so many units across."""

LARGEST = 48
"""The most units to a square at which a small map is first shown."""


class MapView:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self.board = Board(bench.reading.scenario.tiled, bench.host.gui.surface.size)
        self._fitted: object = None
        self._picture = Surface((1, 1))
        self._painted: object = None
        self._grabbed_at: Point | None = None
        self._over = False  # the mouse is on the map, and not on a panel

    @property
    def camera(self) -> Camera:
        return self.board.camera

    def update(self, seconds: float) -> bool:
        panning = pan_by_keys(self._bench.host, seconds, self.camera.pan)
        return panning or self.board.terrain.unfinished

    def show_all(self) -> None:
        camera, street = self.camera, self.camera.street
        fitting = camera.clear.w // street.width, camera.clear.h // street.height
        camera.zoom = max(2, min(*fitting, self._bench.host.gui.px(LARGEST)))
        camera.move_to((street.width / 2, street.height / 2))

    def zoom(self, steps: int) -> None:
        self.camera.zoom_by(steps, self._bench.host.gui.pointer)

    def _fit(self, gui: Gui, clear: FRect) -> None:
        """Keep up with the draft's map and the window's size."""
        if (tiled := self._bench.reading.scenario.tiled) is not self.board.terrain.tiled:
            self.board = Board(tiled, gui.surface.size)
        self.camera.clear = gui.pixels(clear)
        self.camera.window = Rect((0, 0), self.camera.clear.bottomright)
        if self._fitted != (self.board, gui.surface.size):
            self._fitted = self.board, gui.surface.size
            self.show_all()

    def draw(self, gui: Gui, clear: FRect) -> None:
        bench = self._bench
        self._fit(gui, clear)
        self._over = clear.collidepoint(gui.mouse)
        self._paint(gui)
        with gui.clipped(clear):
            gui.surface.blit(self._picture)
            pen = Pen(gui.surface, self.camera, gui.scale)
            gui.add(Zone(clear, "Map", self._click, None, self.zoom, None, self.camera.pan))
            gui.zones[-1].context = partial(bench.select, None)
            handles = marks.draw_handles(pen, bench)
            tags = [(AFighter(one), tag) for one, tag in self.board.tagged.items()]
            for thing, rect in [*tags, *handles.items()]:
                if in_view := gui.units(rect).clip(clear):
                    self._offer(gui, thing, in_view)
            if bench.carried or (gui.hot and gui.hot.rect == clear):
                self._draw_aim(pen)
        self._draw_zoom_buttons(gui, FRect(clear.right - 36, clear.bottom - 100, 28, 28))

    def _paint(self, gui: Gui) -> None:
        """Paint the street and its people, which stand still, if they or the view have changed."""
        bench, board, camera = self._bench, self.board, self.camera
        view = bench.stage, bench.selected, bench.tool, camera.origin, camera.zoom, camera.window
        if view == self._painted and not board.terrain.unfinished:
            return
        if self._picture.size != camera.window.size:
            self._picture = Surface(camera.window.size, 0, 32)
        self._painted, board.patience = view, PATIENCE
        board.names = len(bench.reading.roles) <= FEW or camera.zoom >= CLOSE * gui.scale
        board.previewed = marks.under_stops(bench, camera.zoom / gui.scale)
        board.draw(self._picture, bench.stage, gui.scale, partial(marks.draw_underfoot, bench))

    def _draw_zoom_buttons(self, gui: Gui, first: FRect) -> None:
        buttons = (
            Button("Zoom in", partial(self._zoom_on_selected, 2), "plus", "="),
            Button("Zoom out", partial(self._zoom_on_selected, -2), "minus", "-"),
            Button("The whole street", self.show_all, "grid", "0"),
        )
        for place, button in enumerate(buttons):
            widgets.icon_button(gui, first.move(0, 32 * place), button)

    def _zoom_on_selected(self, steps: int) -> None:
        self.camera.zoom_by(steps, self.camera.clear.center)
        if (person := self._bench.person) is not None:
            self.camera.move_to(self._bench.stage.where(person))

    def _offer(self, gui: Gui, thing: Thing, rect: FRect) -> None:
        bench, name = self._bench, marks.name_of(self._bench, thing)
        if bench.tool is Tool.TARGET and isinstance(thing, AFighter):
            gui.add(Zone(rect, name, partial(self.choose_target, thing.person), wheel=self.zoom))
        elif bench.tool is Tool.SELECT or (bench.tool is Tool.ROUTE and isinstance(thing, AStop)):
            zone = Zone(rect, name, wheel=self.zoom, context=partial(bench.remove, thing))
            if isinstance(thing, AFighter) and not (self.board.names or bench.carried):
                zone.tip = (rows.title(bench.reading.roles[thing.person].name),)
            gui.add(self.handle(zone, thing))

    def choose_target(self, person: int) -> None:
        if self._bench.change(fighters.make_target, person):
            self._bench.select(AFighter(person))

    def handle(self, zone: Zone, thing: Thing | Recruit) -> Zone:
        """Let `thing` be dragged from `zone` to the map. A recruit who is only clicked is added."""
        zone.press = partial(self._grab, thing)
        zone.drag, zone.release = partial(self._drag, thing), partial(self._let_go, thing)
        return zone

    def _grab(self, thing: Thing | Recruit, _clicks: int) -> None:
        self._grabbed_at = self._bench.host.gui.mouse
        if not isinstance(thing, Recruit):
            self._bench.selected = thing

    def _drag(self, thing: Thing | Recruit, mouse: Point) -> None:
        there = isinstance(thing, Recruit) or self._bench.exists(thing)  # it may have been undone
        if there and self._grabbed_at and math.dist(mouse, self._grabbed_at) > SLACK:
            self._bench.carried = thing

    def _let_go(self, thing: Thing | Recruit) -> None:
        bench, square = self._bench, landing(self._bench, self.camera)
        dragged, bench.carried, self._grabbed_at = bench.carried, None, None
        if isinstance(thing, Recruit) and (square is not None or not dragged):
            if bench.change(fighters.add, [thing], bench.side, square if dragged else None):
                bench.select(AFighter(len(bench.reading.roles) - 1))
        elif dragged and square is not None and not isinstance(thing, Recruit):
            self._put(thing, square)
        elif dragged and self._over:
            bench.host.say("There is no room to stand there.")

    def _put(self, thing: Thing, square: Square) -> None:
        bench = self._bench
        match thing:
            case AFighter(person):
                bench.change(fighters.move, person, square)
            case AStop(person, number):
                bench.change(settings.move_stop, person, number, square)
            case ASpectacle(number):
                at = settings.place(bench.draft, square)
                bench.change(settings.change_spectacle, number, at=at)

    def _click(self) -> None:
        bench, square = self._bench, landing(self._bench, self.camera)
        if bench.tool not in (Tool.ROUTE, Tool.SPECTACLE):
            bench.select(None)
        elif square is None:
            bench.host.say("There is no room to stand there.")
        elif bench.tool is Tool.SPECTACLE:
            if bench.change(settings.add_spectacle, square):
                bench.select(ASpectacle(len(bench.reading.scene.spectacles) - 1))
        elif (person := bench.person) is not None:
            before = bench.reading.roles[person].routine
            if bench.change(settings.add_stop, person, square):
                added = AStop(person, len(before) - bool(before and before[-1].leave))
                done = square in bench.reading.scene.exits
                bench.select(added, Tool.SELECT if done else Tool.ROUTE)

    def _draw_aim(self, pen: Pen) -> None:
        bench = self._bench
        if not (self._over and (bench.carried or bench.tool in (Tool.ROUTE, Tool.SPECTACLE))):
            return
        if (square := landing(self._bench, self.camera)) is None:
            pen.badge("cross", self.camera.place(bench.host.gui.pointer), HARM, 0.9)
        else:
            span, (x, y) = carried_span(bench), self.camera.street.xy(square)
            pen.halo((x + span / 2, y + span / 2), WHITE, span)

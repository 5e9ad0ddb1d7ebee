"""The fight: the map, with the panels over it."""

import time
from functools import partial
from pathlib import Path

from pygame import FRect

from game.files.saves.origin import Origin
from game.ui.board.board import Board
from game.ui.board.overlays import NAMES, STEALTH, Overlays
from game.ui.board.pen import Pen
from game.ui.board.terrain import FRAME_MS
from game.ui.desk import Desk, Screen
from game.ui.hud import layout
from game.ui.hud.actions import draw_actions, draw_turn
from game.ui.hud.bearings import draw_bearings
from game.ui.hud.captions import draw_captions
from game.ui.hud.heading import draw_heading, draw_tools
from game.ui.hud.hints import Hints
from game.ui.hud.initiative import draw_initiative
from game.ui.hud.legend import draw_legend
from game.ui.hud.log import LogPanel
from game.ui.hud.mob import MobPanel
from game.ui.hud.odds import TALLEST_LIST, draw_odds
from game.ui.hud.timeline import Timeline
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.popups import Item, Menu
from game.ui.kit.theme import GAP, GOLD
from game.ui.play.counsel import Counsel
from game.ui.play.haste import Haste
from game.ui.play.keeper import Keeper
from game.ui.play.pointing import Pointer
from game.ui.play.ranges import Ranges
from game.ui.play.session import Session
from game.ui.play.steering import Steering
from game.ui.play.table import Placing, Table
from game.ui.screens.debrief import Debriefing
from game.ui.screens.pause import main_menu
from game.ui.screens.reloading import Reloader
from game.ui.screens.routes import Routes
from game.ui.show.stage import Caption

PATIENCE = 0.03
"""Seconds of a frame that may go on painting terrain."""


class FightScreen(Screen):
    def __init__(
        self, desk: Desk, session: Session, routes: Routes, origin: Origin | None = None
    ) -> None:
        self.desk, self.session, self.routes = desk, session, routes
        self.board = Board(session.tiled, desk.gui.surface.size)
        self.table = Table(desk, session, self.board)
        self.keeper = Keeper(session, desk.say, origin)
        self.timeline = Timeline(session)
        self._pointer, self._steering = Pointer(self.table), Steering(self.table)
        self._mob, self._log = MobPanel(self.table), LogPanel(session.director)
        self._overlays, self.hints = Overlays(), Hints(self.table)
        self._reloader = Reloader(desk, session, routes)
        self.counsel = desk.oracle and Counsel(session, desk.oracle)
        self._haste, self._ranges = Haste(session), Ranges(self.table)
        self._advising = False
        self.column = True
        self.debriefed = bool(session.fight.outcome)

    def update(self, seconds: float) -> bool:
        """Time stands still under a popup, so that a menu's items stay true."""
        session, desk = self.session, self.desk
        if desk.popup is None:
            session.update(seconds)
        if session.complaint:
            desk.say(session.complaint)
            session.complaint = ""
        self._haste.update(seconds)
        if not session.awaiting and not isinstance(self.table.armed, Placing):
            self.table.armed = None
        over = bool(session.fight.outcome) and not (session.director.busy or session.stage.lively)
        opens = over and not self.debriefed and desk.popup is None
        if opens:
            self.debrief()
        self.debriefed = (self.debriefed or opens) and bool(session.fight.outcome)
        self.keeper.update()
        moving = self._steering.update(seconds) | self._reloader.update()
        moving |= self._haste.skipping and session.awaiting
        moving |= bool(self.counsel and self.counsel.update())
        drawing = self._tiles_move() or self.board.terrain.unfinished or self._overlays.unfinished
        return opens or moving or drawing or self.keeper.busy or (session.lively and not desk.popup)

    def _tiles_move(self) -> bool:
        """Animated tiles wake the window only when their next frame is due."""
        was, self.board.time_ms = self.board.time_ms, int(time.monotonic() * 1000)
        return self.board.terrain.animated and was // FRAME_MS != self.board.time_ms // FRAME_MS

    def draw(self, gui: Gui) -> None:
        places, pointer = layout.lay_out(gui.area, column=self.column), self._pointer
        self._steering.fit(gui, places.clear)
        pointer.aim(gui)
        self.board.names = NAMES.name in self.table.overlays
        self.board.previewed = pointer.way
        pen = self.board.draw(gui.surface, self.session.stage, gui.scale, self._underfoot)
        self.board.patience = PATIENCE
        pointer.draw_preview(pen)
        pan, zoom = self.board.camera.pan, self._steering.zoom
        gui.add(Zone(gui.area, "Map", pointer.click, None, zoom, None, pan, pointer.open_menu))
        if pointer.square is None:
            self.table.pointed = None
        self._draw_panels(gui, places)
        room = places.clear.inflate(0, -2 * GAP)
        self._draw_notes(gui, room, places.odds.right - room.x if self._shows_odds else 0)
        pointer.draw_card(gui, FRect(room.x + GAP, GAP, room.w - GAP, room.bottom - GAP))
        self._offer_keys(gui)

    def _draw_notes(self, gui: Gui, room: FRect, indent: float) -> None:
        """Whatever floats over the map. Captions begin `indent` from the left."""
        draw_legend(gui, room, self.table.overlays, self._overlays, self._pointer.square)
        if self.desk.popup is None:
            self.hints.draw(gui, room)
        self._reloader.draw(gui, room)
        if self.session.by_hand:
            draw_bearings(gui, room.inflate(-2 * GAP, 0), self.session.stage, self.board.camera)
        top = FRect(room.x + indent, room.y, room.w - indent, room.h)
        draw_captions(gui, top, self._captions())

    @property
    def _shows_odds(self) -> bool:
        session = self.session
        watching = session.auto and session.running
        return bool(self.counsel) and not (watching or session.stage.fight.outcome)

    def _underfoot(self, pen: Pen) -> None:
        table = self.table
        if STEALTH.name not in table.overlays:  # two sets of outlines could not be told apart
            self._ranges.draw(pen)
        actor = table.stage.actor if self.session.by_hand else None
        self._overlays.draw(
            pen, table.stage, table.overlays, actor or table.focus(), self._pointer.square
        )

    def _draw_panels(self, gui: Gui, places: layout.Layout) -> None:
        session = self.session
        draw_heading(gui, places.heading, self.table, self._open_menu)
        draw_tools(gui, places.tools, self.table)
        if self.counsel and self._shows_odds:
            self._draw_counsel(gui, places.odds, self.counsel)
        draw_initiative(gui, places.initiative, self.table)
        if self.column:
            column = places.column
            top = self._mob.draw(gui, column).bottom + GAP
            self._log.draw(gui, FRect(column.x, top, column.w, column.bottom - top))
        if session.controlled and not (session.auto or session.stage.fight.outcome):
            draw_actions(gui, places.actions, self.table)
        elif not session.stage.fight.outcome:
            draw_turn(gui, places.actions, self.table)
        self.timeline.draw(gui, places.timeline)

    def _draw_counsel(self, gui: Gui, rect: FRect, counsel: Counsel) -> None:
        if (meant := draw_odds(gui, rect, counsel)) is not None:
            self.table.pointed = meant
        if counsel.advising and not self._advising:
            self._steering.uncover(FRect(rect.topleft, (rect.w, rect.h + TALLEST_LIST)))
        self._advising = counsel.advising

    def _captions(self) -> list[Caption]:
        captions, armed = (
            [caption for caption, _ in self.session.director.captions],
            self.table.armed,
        )
        if armed:
            what = armed.prompt if isinstance(armed, Placing) else f"{armed.name}: click a target"
            return [Caption(f"{what}. Esc cancels.", GOLD, "target")]
        return captions

    def _offer_keys(self, gui: Gui) -> None:
        session, keys = self.session, gui.keys
        if session.auto:
            keys["space"] = self.timeline.toggle_pause
        elif self._haste.skipping or not session.awaiting:
            keys["space"] = self._haste.skip
        keys |= {"tab": self._toggle_column, "c": self._steering.centre, "ctrl+s": self.keeper.save}
        keys |= {"=": partial(self._steering.zoom, 1), "-": partial(self._steering.zoom, -1)}
        keys |= {"ctrl+o": self.routes.saves, "f1": self.routes.keys}
        if self.table.armed:
            keys["escape"] = partial(self.table.arm, None)

    def _toggle_column(self) -> None:
        self.column = not self.column

    def menu_items(self) -> list[Item]:
        return main_menu(self.table, self.keeper, self.routes, self.hints, self.debrief)

    def _open_menu(self) -> None:
        self.desk.open(
            Menu("Hue and Cry", self.menu_items(), (GAP, layout.TOP + 2 * GAP), dims=True)
        )

    def debrief(self) -> None:
        self.desk.open(Debriefing(self.session, self.keeper, self.routes))

    def rescue(self) -> Path:
        return self.keeper.rescue()

    def close(self) -> None:
        self.keeper.close()
        if self.counsel:
            self.counsel.close()

"""The fight: the map, with the panels over it."""

import time
from pathlib import Path

from pygame import FRect

from game.files.saves.origin import Origin
from game.ui.board import spectacles
from game.ui.board.board import Board
from game.ui.board.chunks import FRAME_MS
from game.ui.board.overlays import GUARDS, NAMES, STEALTH, Overlays
from game.ui.board.pen import Pen
from game.ui.cinema.cinema import Cinema
from game.ui.hud import layout
from game.ui.hud.actions import draw_actions, draw_turn
from game.ui.hud.advice_layer import AdviceLayer
from game.ui.hud.captions import draw_captions
from game.ui.hud.heading import draw_heading, draw_tools
from game.ui.hud.hints import Hints
from game.ui.hud.initiative import draw_initiative
from game.ui.hud.legend import draw_legend
from game.ui.hud.log import LogPanel
from game.ui.hud.mob import MobPanel
from game.ui.hud.order_banner import draw_order_banner
from game.ui.hud.signposts import draw_signposts
from game.ui.hud.thinking import draw_thinking
from game.ui.hud.timeline import Timeline
from game.ui.kit.dice_prompt import DicePrompt
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.popups import Item, Menu
from game.ui.kit.theme import GAP
from game.ui.kit.widgets import Button
from game.ui.planning import layer as planning
from game.ui.play.camera_control import CameraControl
from game.ui.play.live_odds import LiveOdds
from game.ui.play.map_pointer import Pointer
from game.ui.play.ranges import Ranges
from game.ui.play.selection import Placing, Selection
from game.ui.play.session import Session
from game.ui.play.skip_guard import SkipGuard
from game.ui.review.screen import ReviewScreen
from game.ui.review.work import ReviewWork
from game.ui.saving.fight import FightSaver
from game.ui.screen_host import Screen, ScreenHost
from game.ui.screens.debrief import Debriefing
from game.ui.screens.fight_keys import captions_or_prompt, map_keys
from game.ui.screens.pause import main_menu
from game.ui.screens.reloading import Reloader
from game.ui.screens.routes import Routes

PATIENCE = 0.005
"""Seconds of a frame that may go on painting terrain."""

FRAMES_WHILE_THINKING = 20
"""Fewer than usual, since every frame takes time from the expert."""


class FightScreen(Screen):
    def __init__(
        self, host: ScreenHost, session: Session, routes: Routes, origin: Origin | None = None
    ) -> None:
        self.host, self.session, self.routes = host, session, routes
        self.board = Board(session.tiled, host.gui.surface.size)
        self.selection = Selection(host, session, self.board)
        self.saver = FightSaver(session, host.say, origin)
        self.timeline, self.cinema = Timeline(session), Cinema(host, session)
        self._pointer, self._camera_control = Pointer(self.selection), CameraControl(self.selection)
        self._mob, self._log = MobPanel(self.selection), LogPanel(session.animator)
        self._overlays, self.hints = Overlays(), Hints(self.selection)
        self._reloader = Reloader(host, session, routes)
        self.live_odds = host.oracle and LiveOdds(session, host.oracle)
        self._skip_guard, self._ranges = SkipGuard(session), Ranges(self.selection)
        self._advice = self.live_odds and AdviceLayer(
            self.selection, self.live_odds, self._camera_control
        )
        self._review: ReviewWork | None = None
        self.is_a_try = False
        """It was begun from a review, which waits beneath it."""
        self.column = True
        self.debriefed = bool(session.fight.outcome)

    def update(self, seconds: float) -> bool:
        """Move the fight on by `seconds`, unless a popup is open, whose items must stay true."""
        session, host = self.session, self.host
        if host.popup is None:
            session.update(seconds)
        if host.popup is None and session.rolling and session.wants_a_roll:
            host.open(DicePrompt(session.rolling, session.cancel_roll))
        if session.complaint:
            host.say(session.complaint)
            session.complaint = ""
        self._skip_guard.update(seconds)
        if not session.awaiting and not isinstance(self.selection.armed, Placing):
            self.selection.arm(None)
        over = bool(session.fight.outcome) and not (session.animator.busy or session.stage.lively)
        opens = over and not self.debriefed and host.popup is None
        if opens:
            self.debrief()
        self.debriefed = (self.debriefed or opens) and bool(session.fight.outcome)
        self.saver.update()
        moving = self._camera_control.update(seconds) | self._reloader.update()
        moving |= self._skip_guard.skipping and session.awaiting
        moving |= bool(self.live_odds and self.live_odds.update())
        drawing = self._tiles_move() or self.board.terrain.unfinished or self._overlays.unfinished
        return opens or moving or drawing or self.saver.busy or (session.lively and not host.popup)

    @property
    def frames_a_second(self) -> int:
        session = self.session
        waiting = session.autoplay.thought and not (session.animator.busy or self.host.held)
        return FRAMES_WHILE_THINKING if waiting else super().frames_a_second

    @property
    def fidgets(self) -> bool:
        return self.host.popup is None and self.session.stage.fight.crowd.has_townsfolk

    @property
    def sparkles(self) -> bool:
        return self.host.popup is None and spectacles.in_motion(self.session.stage)

    def _tiles_move(self) -> bool:
        """Whether the next frame of an animated tile is due."""
        was, self.board.time_ms = self.board.time_ms, int(time.monotonic() * 1000)
        return self.board.terrain.animated and was // FRAME_MS != self.board.time_ms // FRAME_MS

    def draw(self, gui: Gui) -> None:
        places, pointer = layout.lay_out(gui.area, column=self.column), self._pointer
        advice = self._advice if self._shows_odds else None
        self._camera_control.fit(gui, advice.clear_of(places) if advice else places.clear)
        pointer.aim(gui)
        self.board.names = NAMES.name in self.selection.overlays
        self.board.previewed = pointer.way + (advice.way if advice else [])
        pen = self.board.draw(gui.surface, self.session.stage, gui.scale, self._underfoot)
        self.board.patience = PATIENCE
        if advice:
            advice.draw_on_map(pen)
        pan, zoom = self.board.camera.pan, self._camera_control.zoom
        gui.add(Zone(gui.area, "Map", pointer.click, None, zoom, None, pan, pointer.open_menu))
        planning.draw_lettering(gui, pen, self.selection)
        pointer.draw_preview(pen)
        if pointer.square is None:
            self.selection.pointed = None
        self._draw_panels(gui, places)
        room = places.clear.inflate(0, -2 * GAP)
        self._draw_notes(gui, room, places.odds.right - room.x if self._shows_odds else 0)
        for_cards = FRect(room.x + GAP, GAP, room.w - GAP, room.bottom - GAP)
        pointer.draw_card(gui, for_cards, self._overlays)
        self._offer_keys(gui)

    def _draw_notes(self, gui: Gui, room: FRect, indent: float) -> None:
        """Draw the legend, hints, signposts and captions. Captions begin `indent` from the left."""
        draw_legend(gui, room, self.selection.overlays, self._overlays, self._pointer.square)
        if self.host.popup is None and not (self.live_odds and self.live_odds.advising):
            self.hints.draw(gui, room)
        if thought := self.session.autoplay.thought:
            draw_thinking(gui, room, thought)
        self._reloader.draw(gui, room)
        if self.session.by_hand:
            draw_signposts(gui, room.inflate(-2 * GAP, 0), self.selection)
        top = FRect(room.x + indent, room.y, room.w - indent, room.h)
        offered = {**gui.keys}
        top.y += draw_order_banner(gui, top, self.selection)
        if self.live_odds and self.live_odds.advising and "return" in offered:
            gui.keys["return"] = offered["return"]  # it plays the line that is drawn
        draw_captions(gui, top, captions_or_prompt(self.selection))

    @property
    def _shows_odds(self) -> bool:
        session = self.session
        watching = session.auto and session.running
        return bool(self.live_odds) and not (watching or session.stage.fight.outcome)

    def _underfoot(self, pen: Pen) -> None:
        selection = self.selection
        advised = self.live_odds and self.live_odds.shown and self._pointer.square is None
        if not (advised or STEALTH.name in selection.overlays):  # too many lines to tell apart
            self._ranges.draw(pen)
        actor = selection.stage.actor if self.session.by_hand else None
        self._overlays.draw(
            pen,
            selection.stage,
            selection.overlays,
            actor or selection.focus(),
            self._pointer.square,
        )
        everyone = GUARDS.name in selection.overlays
        self._overlays.draw_sight(
            pen, selection.stage, planning.scouted(selection), everyone=everyone
        )
        planning.draw_routes(pen, selection)

    def _draw_panels(self, gui: Gui, places: layout.Layout) -> None:
        session = self.session
        draw_heading(gui, places.heading, self.selection, self._open_menu)
        draw_tools(gui, places.tools, self.selection)
        if self._advice and self._shows_odds:
            self._advice.draw_panel(gui, places)
        draw_initiative(gui, places.initiative, self.selection)
        if self.column:
            column = places.column
            top = self._mob.draw(gui, column).bottom + GAP
            self._log.draw(gui, FRect(column.x, top, column.w, column.bottom - top))
        if session.controlled and not (session.auto or session.stage.fight.outcome):
            draw_actions(gui, places.actions, self.selection)
        elif not session.stage.fight.outcome:
            draw_turn(gui, places.actions, self.selection)
        self.timeline.draw(gui, places.timeline, self.selection, self._review_buttons())

    def looks_back(self) -> list[Button]:
        about = "The odds turn by turn, the turning points, and trying again from any of them."
        return [self.cinema.button, Button("Review", self.review, "graph", "y", about)]

    def _review_buttons(self) -> list[Button]:
        buttons = self.looks_back() * self.session.played_out
        if self.is_a_try:
            about = "Leave this try, for the review that it began from."
            buttons.append(Button("End the try", self.host.pop, "undo", "backspace", about))
        return buttons

    def _offer_keys(self, gui: Gui) -> None:
        session, keys = self.session, gui.keys
        if session.auto:
            keys["space"] = self.timeline.toggle_pause
        elif self._skip_guard.skipping or not session.awaiting:
            keys["space"] = self._skip_guard.skip
        keys |= {"tab": self._toggle_column, "ctrl+s": self.saver.save}
        keys |= {"ctrl+o": self.routes.saves, "f1": self.routes.keys}
        keys |= map_keys(self.selection, self._camera_control)

    def _toggle_column(self) -> None:
        self.column = not self.column

    def menu_items(self) -> list[Item]:
        return main_menu(
            self.selection, self.saver, self.routes, self.hints, self.afterwards_items()
        )

    def afterwards_items(self) -> list[Item]:
        """The menu's ways to look back. A review hides nothing, so a side must first finish."""
        session = self.session
        items = [Item("Debrief", self.debrief)] if session.fight.outcome else []
        if session.played_out or (session.stage.side is None and len(session.history.moments) > 1):
            items.append(Item("Review", self.review, note="Y" * session.played_out))
        return items + self.cinema.items() + [Item("End the try", self.host.pop)] * self.is_a_try

    def _open_menu(self) -> None:
        self.host.open(
            Menu("Hue and Cry", self.menu_items(), (GAP, layout.TOP + 2 * GAP), dims=True)
        )

    def debrief(self) -> None:
        self.host.open(Debriefing(self.session, self.saver, self.routes, self.looks_back()))

    def review(self) -> None:
        """Open the review, which is worked out again only if the fight has changed."""
        moments, work = self.session.history.moments, self._review
        if work is None or work.failed or work.moments[-1] is not moments[-1]:
            if work:
                work.close()
            work = self._review = ReviewWork(moments, self.session.plan)
        self._rest()
        self.host.push(ReviewScreen(self.host, self.selection, work, self._try_from, self.rescue))

    def _try_from(self, moment: int, fresh_dice: bool) -> None:
        session = self.session.branch(moment, fresh_dice=fresh_dice)
        screen = FightScreen(self.host, session, self.routes)
        screen.is_a_try = True
        screen.board.share_pictures(self.board)
        self.host.push(screen)

    def _rest(self) -> None:
        """Stop all work on this fight's present. It is taken up again when next wanted."""
        self.session.autoplay.close()
        if self.live_odds:
            self.live_odds.close()

    def rescue(self) -> Path:
        return self.saver.rescue()

    def close(self) -> None:
        self.saver.close()
        self._rest()
        if self._review:
            self._review.close()

"""The review: the map at one turn, the graph beneath it, and the turning points beside it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.fight.history import History
from game.lab.review.telling import yardstick
from game.ui.board.board import Board
from game.ui.hud.captions import draw_captions
from game.ui.hud.initiative import draw_initiative
from game.ui.hud.layout import TOP
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import BODY, FAINT, GAP, GOLD, SMALL, SOFT
from game.ui.kit.widgets import Button
from game.ui.panning import LETTER_KEYS
from game.ui.play.camera_control import CameraControl
from game.ui.play.level_choice import who_played
from game.ui.play.line_marks import draw_better, draw_marks, places_of
from game.ui.play.selection import Selection
from game.ui.play.session import Session
from game.ui.review.causes import draw_key
from game.ui.review.cursor import Cursor
from game.ui.review.graph import Graph
from game.ui.review.point_list import PointList
from game.ui.review.turn_card import draw_turn_card
from game.ui.review.work import ReviewWork
from game.ui.screen_host import Screen, ScreenHost
from game.ui.screens.debrief import VERDICTS

COLUMN, CHART, CARD, BUTTONS = 340, 232, 73, 104
"""The width of the column, and the heights of the graph's panel, the turn's card and the foot."""

TryFrom = Callable[[int, bool], object]
"""Plays on from a moment, with fresh dice or the same."""


class ReviewScreen(Screen):
    def __init__(
        self,
        host: ScreenHost,
        played: Selection,
        work: ReviewWork,
        try_from: TryFrom,
        rescue: Callable[[], Path],
    ) -> None:
        """Review the fight of `played`, on a copy, so that it stays as it was left."""
        self.host, self._try_from, self._rescue = host, try_from, rescue
        self._levels = who_played(played.session)
        self.session = Session(History(list(work.moments), 0), played.session.tiled, auto=True)
        self.session.running = False
        self.board = Board(played.session.tiled, host.gui.surface.size)
        self.board.share_pictures(played.board)
        self.selection = Selection(host, self.session, self.board)
        self.cursor = Cursor(self.session, work)
        self._camera_control = CameraControl(self.selection, LETTER_KEYS)
        self._graph, self._list = Graph(self.cursor), PointList(self.cursor)
        self._framed: int | None = None  # the moment that the camera was last brought to

    def update(self, seconds: float) -> bool:
        moving = self.cursor.update(seconds) | self._camera_control.update(seconds)
        return moving or self.board.terrain.unfinished

    def draw(self, gui: Gui) -> None:
        area = gui.area
        column = FRect(area.w - COLUMN - GAP, GAP, COLUMN, area.h - 2 * GAP)
        chart = FRect(GAP, area.h - GAP - CHART, column.x - 2 * GAP, CHART)
        heading = FRect(GAP, GAP, 250, TOP)
        clear = FRect(0, heading.bottom, column.x, chart.y - heading.bottom)
        self._draw_map(gui, clear)
        self._draw_heading(gui, heading)
        strip = FRect(heading.right + GAP, GAP, chart.right - heading.right - GAP, TOP)
        draw_initiative(gui, strip, self.selection)
        captions = [caption for caption, _ in self.session.animator.captions]
        draw_captions(gui, clear.inflate(0, -2 * GAP), captions)
        self._draw_chart(gui, chart)
        self._draw_column(gui, column)
        self._offer_keys(gui)

    def _draw_map(self, gui: Gui, clear: FRect) -> None:
        cursor, stage, camera = self.cursor, self.session.stage, self.board.camera
        self._camera_control.fit(gui, clear)
        marks = cursor.marks() if cursor.at_rest else []
        better = cursor.turn.better_mark if cursor.turn and cursor.at_rest else None
        self.board.previewed = places_of(stage, [*marks, better] if better else marks)
        if cursor.turn and cursor.at_rest and self._framed != cursor.moment:
            self._framed, actor = cursor.moment, stage.where(cursor.turn.fighter_id)
            self._camera_control.zoom_back()
            self._camera_control.take_in([actor, *self.board.previewed])
        pen = self.board.draw(gui.surface, stage, gui.scale)
        draw_marks(pen, stage, marks, ())
        if better:
            draw_better(pen, stage, better)
        gui.add(Zone(gui.area, "Map", wheel=self._camera_control.zoom, pan=camera.pan))

    def _draw_heading(self, gui: Gui, rect: FRect) -> None:
        gui.panel(rect)
        back = Button("Back", self.host.pop, "undo", "escape", "To the fight, as you left it.")
        widgets.icon_button(gui, FRect(rect.x + 8, rect.centery - 16, 32, 32), back)
        gui.text("Review", (rect.x + 48, rect.y + 19), theme.HEADING, GOLD)
        name = self.session.fight.scene.name
        gui.text(name, (rect.x + 48, rect.y + 39), SMALL, SOFT, within=rect.w - 58)

    def _draw_chart(self, gui: Gui, rect: FRect) -> None:
        gui.panel(rect)
        card = FRect(rect.x + 10, rect.y + 8, rect.w - 20, CARD)
        if turn := self.cursor.turn:
            draw_turn_card(gui, card, self.cursor, turn)
        else:
            gui.text("The party's odds, turn by turn", (card.x + 4, card.centery), BODY, SOFT)
        self._graph.draw(gui, FRect(rect.x + 6, card.bottom + 2, rect.w - 10, rect.h - CARD - 12))

    def _draw_column(self, gui: Gui, rect: FRect) -> None:
        gui.panel(rect)
        box, last = rect.inflate(-28, -20), self.cursor.work.moments[-1].fight
        review = self.cursor.review
        verdict, colour = VERDICTS[last.outcome] if last.outcome else ("Unfinished", SOFT)
        used = gui.text(verdict, (box.x, box.y + 16), theme.TITLE, colour)
        gui.text(f"in round {last.round}", (box.x + used + 8, box.y + 20), BODY, SOFT)
        top = box.y + 35
        top += gui.paragraph(self._levels, FRect(box.x, top, box.w, 34), SMALL, FAINT) + 6
        top += gui.paragraph(review.summary, FRect(box.x, top, box.w, 6 * BODY.leading))
        if review.done:
            about = FRect(box.x, top + 4, box.w, 3 * SMALL.leading)
            top += 4 + gui.paragraph(f"The graph is {yardstick(review)}.", about, SMALL, FAINT)
        foot = FRect(box.x, box.bottom - BUTTONS, box.w, BUTTONS)
        self._list.draw(gui, FRect(box.x - 7, top + 10, box.w + 14, foot.y - top - 34))
        draw_key(gui, FRect(box.x, foot.y - 22, box.w, 18))
        self._draw_buttons(gui, foot)

    def _draw_buttons(self, gui: Gui, box: FRect) -> None:
        cursor, half = self.cursor, (box.w - GAP) / 2
        wait = None if cursor.turn else "No turn is chosen yet."
        kept = "Play on from just before this turn, with {}. The reviewed fight is kept."
        watch = Button("Watch the turn", cursor.watch, "play", "space", "Play it back.", wait)
        same = partial(self._try_from, cursor.moment, False)
        again = Button("Try, same dice", same, "die", "t", kept.format("the same luck"), wait)
        fresh = partial(self._try_from, cursor.moment, True)
        about = kept.format("fresh dice")
        anew = Button("Try it from here", fresh, "fork", "return", about, wait, lit=True)
        widgets.text_button(gui, FRect(box.x, box.y + 4, half, 32), watch)
        widgets.text_button(gui, FRect(box.right - half, box.y + 4, half, 32), again)
        widgets.text_button(gui, FRect(box.x, box.y + 44, box.w, 38), anew)
        keys = "Left, right: a turn. Up, down: a turning point."
        gui.text(keys, (box.centerx, box.bottom - 6), SMALL, FAINT, align=0.5)

    def _offer_keys(self, gui: Gui) -> None:
        cursor, zoom = self.cursor, self._camera_control.zoom
        gui.keys |= dict.fromkeys(("left", ","), partial(cursor.step, -1))
        gui.keys |= dict.fromkeys(("right", "."), partial(cursor.step, 1))
        gui.keys |= {"up": partial(cursor.to_point, -1), "down": partial(cursor.to_point, 1)}
        gui.keys["home"] = partial(cursor.choose, 0)
        gui.keys["end"] = partial(cursor.choose, len(cursor.review.turns))
        gui.keys |= {"=": partial(zoom, 1), "-": partial(zoom, -1), "n": self._toggle_names}
        gui.keys |= {"c": self._camera_control.centre, "y": self.host.pop}

    def _toggle_names(self) -> None:
        self.board.names = not self.board.names

    def rescue(self) -> Path:
        return self._rescue()

"""Shows the live odds and advice: the panel, and on the map the line that is pointed at."""

from pygame import FRect

from game.street.street import Square
from game.ui.board.pen import Pen
from game.ui.hud.layout import Layout
from game.ui.hud.odds import draw_odds
from game.ui.kit.gui import Gui
from game.ui.kit.theme import GAP, Point
from game.ui.play.camera_control import CameraControl
from game.ui.play.line_marks import area_of, draw_marks, places_of
from game.ui.play.live_odds import LiveOdds
from game.ui.play.selection import Selection


class AdviceLayer:
    def __init__(self, selection: Selection, live_odds: LiveOdds, camera: CameraControl) -> None:
        self._session, self._live_odds, self._camera = selection.session, live_odds, camera
        self._area: tuple[object, tuple[Square, ...]] = None, ()  # with what it is the area of
        self._framed: object = None  # the marks that were last brought into view, since opening

    def clear_of(self, places: Layout) -> FRect:
        """The part of the map that the camera should use, which the list of lines narrows."""
        clear = places.clear
        left = places.odds.right if self._live_odds.advising else clear.x
        return FRect(left, clear.y, clear.right - left, clear.h)

    @property
    def way(self) -> list[Point]:
        """The places that the line on the map is drawn through, if there is one."""
        line = self._live_odds.shown
        return places_of(self._session.stage, line.marks) if line else []

    def draw_on_map(self, pen: Pen) -> None:
        session = self._session
        if line := self._live_odds.shown:
            if self._area[0] != (about := (session.version, line.commands)):
                self._area = about, area_of(session.fight, line.commands)
            draw_marks(pen, session.stage, line.marks, self._area[1])

    def draw_panel(self, gui: Gui, places: Layout) -> None:
        draw_odds(gui, places.odds, places.clear.bottom - GAP, self._live_odds, self._session)
        self._follow()

    def _follow(self) -> None:
        """Bring into view the first line to come, and any that is pointed at.

        A new best line moves nothing, since the player may be about to click on the map.
        """
        live_odds, stage, line = self._live_odds, self._session.stage, self._live_odds.shown
        if not live_odds.advising:
            self._framed = None
            self._camera.zoom_back()
        elif line and (self._framed is None or (live_odds.picked and self._framed != line.marks)):
            self._framed = line.marks
            self._camera.take_in([stage.where(stage.fight.actor.id), *self.way])

"""Shows the live odds and advice: the panel, and on the map the line that is pointed at."""

from pygame import FRect

from game.street.street import Square
from game.ui.board.pen import Pen
from game.ui.hud.odds import draw_odds
from game.ui.kit.gui import Gui
from game.ui.play.camera_control import CameraControl
from game.ui.play.line_marks import area_of, draw_marks
from game.ui.play.live_odds import LiveOdds
from game.ui.play.selection import Selection


class AdviceLayer:
    def __init__(self, selection: Selection, live_odds: LiveOdds, camera: CameraControl) -> None:
        self._session, self._live_odds, self._camera = selection.session, live_odds, camera
        self._area: tuple[object, tuple[Square, ...]] = None, ()  # with what it is the area of
        self._uncovered: int | None = None  # the turn at which the map last made way

    def draw_on_map(self, pen: Pen) -> None:
        session = self._session
        if line := self._live_odds.shown:
            if self._area[0] != (about := (session.version, line.commands)):
                self._area = about, area_of(session.fight, line.commands)
            draw_marks(pen, session.stage, line.marks, self._area[1])

    def draw_panel(self, gui: Gui, rect: FRect, floor: float) -> None:
        """Draw the odds in `rect`, and any advice beneath them as far down as `floor`."""
        live_odds, turn = self._live_odds, self._session.fight.turns
        draw_odds(gui, rect, floor, live_odds, self._session)
        listing = live_odds.advising and live_odds.can_advise
        if listing and self._uncovered != turn:
            self._camera.uncover(FRect(rect.topleft, (rect.w, floor - rect.y)))
        self._uncovered = turn if listing else None

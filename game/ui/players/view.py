"""One fight on the players' screen: its map, its own camera, and whose turn it is."""

from pygame import FRect, Vector2

from game.street.kernel import Array
from game.ui.board import spectacles
from game.ui.board.board import Board
from game.ui.kit.gui import Gui
from game.ui.kit.theme import GOLD, INK, SOFT, Point, Style
from game.ui.play.camera_control import of_interest
from game.ui.play.session import Session
from game.ui.players import fog
from game.ui.players.animator import PlayersAnimator

ZOOM = 28, 40
"""The least and the most units to a square, when the fight is framed."""

COMFORT = 0.75
"""The share of the window within which the camera leaves the action be."""

LETTERING = 1.2
"""How much larger words and marks are than in the main window, to be read across a room."""

ROUND, TURN = Style(17), Style(21, "Bold")


class PlayersView:
    """Follows `session` until it is closed. All that it draws comes from its own animator."""

    def __init__(self, session: Session) -> None:
        self.session, self.animator = session, PlayersAnimator(session.history)
        self.board = Board(session.tiled, (0, 0))
        self.board.names = True
        self._followed: int | None = None
        self._sight: Array = None  # that `_fog` was worked out from
        self._fog: Array = None
        if session.animator.busy and not session.history.now:
            self.animator.open_with(session.history)
        session.animator.follower = self.animator

    def close(self) -> None:
        self.session.animator.follower = None

    def update(self, seconds: float) -> bool:
        """Return whether anything is moving. It does not stop for the game master's menus."""
        animator, stage, camera = self.animator, self.animator.stage, self.board.camera
        ordered = not self._awaits_initiative()
        playing, stage.ordered = animator.busy or ordered != stage.ordered, ordered
        animator.advance(seconds, self.session.animator.speed)
        if not animator.busy and (actor := stage.actor) and actor.id != self._followed:
            self._followed, animator.look = actor.id, stage.where(actor.id)
        if animator.look and camera.window:
            self._keep_in_view(animator.look)
        animator.look, gliding = None, camera.goal is not None
        camera.glide(seconds)
        moving = playing or gliding or stage.lively or spectacles.in_motion(stage)
        return moving or self.board.terrain.unfinished

    def _awaits_initiative(self) -> bool:
        """Whether the fight is about to begin again, in an order that the table is rolling."""
        session = self.session
        wanted = session.rolling.wanted if session.rolling else None
        return bool(wanted and len(session.history.moments) == 1 and "initiative" in wanted.key)

    def _keep_in_view(self, place: Point) -> None:
        """Glide to `place` if it is near the edge, with the actor in view too if he can be."""
        stage, camera = self.animator.stage, self.board.camera
        if not camera.window.scale_by(COMFORT).collidepoint(camera.pixel(place)):
            actor = Vector2(stage.where(stage.actor.id) if stage.actor else place)
            slack = 0.45 * COMFORT * min(camera.window.size) / camera.zoom
            centre = Vector2(place).move_towards((actor + place) / 2, slack)
            camera.glide_to((centre.x, centre.y))

    def _frame(self, gui: Gui) -> None:
        """Frame the party in a window of a new size. A small map fills it."""
        camera, self._followed = self.board.camera, None
        camera.window = camera.clear = window = gui.surface.get_rect()
        whole = 0.8 * min(window.w / camera.street.width, window.h / camera.street.height)
        least, most = (max(whole, units * gui.scale) for units in ZOOM)
        camera.frame(of_interest(self.animator.stage), least, most)

    def draw(self, gui: Gui) -> None:
        stage, camera = self.animator.stage, self.board.camera
        if camera.window.size != gui.surface.size:
            self._frame(gui)
        if self._sight is not stage.in_sight:
            self._sight, explored = stage.in_sight, self.animator.chart.explored
            self._fog = fog.levels(camera.street, explored, self._sight)
        self.board.draw(
            gui.surface, stage, gui.scale * LETTERING, fog=lambda pen: fog.draw(pen, self._fog)
        )
        self._draw_turn(gui)

    def _draw_turn(self, gui: Gui) -> None:
        stage = self.animator.stage
        actor, number = stage.actor, max(1, stage.placement.fight.round)
        when = f"Round {number}" if stage.ordered else "Roll initiative"
        who = actor.name if actor and stage.shows(actor.id) else ""
        width = gui.width(when, ROUND) + (min(gui.width(who, TURN), 400) + 16) * bool(who) + 36
        plate = FRect(16, 16, width, 44)
        gui.panel(plate)
        taken = gui.text(when, (plate.x + 18, plate.centery + 1), ROUND, SOFT if who else INK)
        gui.text(who, (plate.x + 34 + taken, plate.centery), TURN, GOLD, within=402)

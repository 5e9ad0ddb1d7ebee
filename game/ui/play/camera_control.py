"""Moves the camera: by the keys, and to follow the action."""

from collections.abc import Mapping, Sequence
from math import dist

from pygame import FRect

from game.fight.state.scene import PARTY
from game.ui.animation.stage import Stage
from game.ui.board.camera import ZOOMS
from game.ui.kit.gui import Gui
from game.ui.kit.theme import Point
from game.ui.panning import ALL_KEYS, pan_by_keys
from game.ui.planning.route_marks import places_along
from game.ui.play.selection import Selection

FIRST_ZOOM = 28, 36
"""The least and the most units to a square, when a fight opens."""

LEAST_ZOOM = 14
"""Units to a square, below which a long path is not worth showing whole."""

MARGIN = 120
"""Units between the side panels and a fighter at the map's edge."""

NEARBY = 14
"""Squares from the party within which other fighters are framed with it."""

AT_HAND = 10
"""Squares from a fighter within which the target is worth closing in on."""


def of_interest(stage: Stage) -> list[Point]:
    """Where the first of the party is, and whoever is near him."""
    shown = sorted(
        (f for f in stage.fighters() if stage.shows(f.id)), key=lambda f: (f.side != PARTY, f.id)
    )
    places, street = [stage.where(fighter.id) for fighter in shown], stage.fight.scene.street
    if not places:
        return [(street.width / 2, street.height / 2)]
    x, y = places[0]
    return [at for at in places if abs(at[0] - x) < NEARBY * 1.6 and abs(at[1] - y) < NEARBY]


class CameraControl:
    def __init__(self, selection: Selection, keys: Mapping[str, Point] = ALL_KEYS) -> None:
        self._selection, self._camera, self._keys = selection, selection.board.camera, keys
        self._scale: float | None = None
        self._followed: object = None
        self._own_zoom: int | None = None  # from before `take_in` zoomed out
        self._surveying = False  # it opened on the whole plan, and the player has not zoomed since

    def fit(self, gui: Gui, clear: FRect) -> None:
        """Keep up with the window's size. The map grows with the lettering."""
        camera, was = self._camera, self._camera.clear
        camera.window, camera.clear = gui.surface.get_rect(), gui.pixels(clear)
        camera.margin = gui.px(MARGIN)
        if self._scale is None:
            self._open(gui.scale)
        elif gui.scale != self._scale:
            camera.zoom = max(2, min(256, round(camera.zoom * gui.scale / self._scale)))
            camera.move_to(camera.centre)
            self._own_zoom = None
        elif camera.clear.x != was.x:  # a panel has opened or closed, and the map must not jump
            x, y = camera.centre
            camera.centre = x + (camera.clear.centerx - was.centerx) / camera.zoom, y
            camera.glide_to(camera.centre)
        self._scale = gui.scale

    def _open(self, scale: float) -> None:
        """Frame the party, with only enough backdrop to keep the fighters clear of the panels."""
        camera, places = self._camera, of_interest(self._selection.stage)
        camera.frame(places, FIRST_ZOOM[0] * scale, FIRST_ZOOM[1] * scale)
        spare = camera.pixel(min(places))[0] - camera.clear.x - camera.margin
        camera.pan(min(max(0, camera.origin[0]), spare), 0)
        selection = self._selection
        if selection.timetable.legs and not selection.session.auto:
            self._survey(places + places_along(selection.stage, selection.timetable.legs), scale)

    def _survey(self, places: Sequence[Point], scale: float) -> None:
        """Pull back to show a whole plan, which is at `places`, unless it would be too small."""
        camera, (xs, ys) = self._camera, zip(*places, strict=True)
        if LEAST_ZOOM * scale <= (zoom := self._fitting(places)) < camera.zoom:
            self._surveying, camera.zoom = True, zoom
            camera.move_to(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))

    def _fitting(self, places: Sequence[Point]) -> int:
        """The greatest zoom at which all of `places` are in view."""
        clear, (xs, ys) = self._camera.clear, zip(*places, strict=True)
        return int(min(clear.w / (max(xs) - min(xs) + 3), clear.h / (max(ys) - min(ys) + 3)))

    def _close_in(self) -> None:
        """End the survey when the time for planning is over: the target is at hand, or off."""
        stage, session = self._selection.stage, self._selection.session
        if not (session.awaiting and (actor := stage.actor)):
            return
        places, target = [stage.where(actor.id)], stage.fight.scene.target
        if target is not None and stage.shows(target):
            places += [at for at in [stage.where(target)] if dist(at, places[0]) <= AT_HAND]
        if (session.orders.report and places[1:]) or not self._selection.timetable.visits:
            self._surveying, scale = False, self._scale or 1
            self._camera.frame(places, FIRST_ZOOM[0] * scale, FIRST_ZOOM[1] * scale)

    def update(self, seconds: float) -> bool:
        host, session, camera = self._selection.host, self._selection.session, self._camera
        panning = pan_by_keys(host, seconds, camera.pan, self._keys)
        if self._surveying:
            self._close_in()
        if look := session.animator.look:
            if not session.orders.hurrying:  # or it would dart about
                self._follow(look)
            session.animator.look = None
        if session.orders.hurrying and session.stage.shows(last := [*session.orders.given][-1]):
            self._follow(session.stage.where(last))
        if not session.animator.busy and self._followed != session.fight.turns:
            self._followed = session.fight.turns
            if (session.awaiting or not session.running) and (actor := session.stage.actor):
                self._follow(session.stage.where(actor.id))
        gliding = camera.goal is not None
        camera.glide(seconds)
        return gliding or panning

    def _follow(self, place: Point) -> None:
        """Keep `place` in view. A whole plan stays still for as long as `place` is on it."""
        camera = self._camera
        if not (self._surveying and camera.clear.contains(camera.cell(place))):
            camera.keep_in_view(place)

    def take_in(self, places: Sequence[Point]) -> None:
        """Bring `places` into view, zooming out if need be. The first is always shown."""
        camera, (xs, ys) = self._camera, zip(*places, strict=True)
        self._followed = self._selection.session.fight.turns
        inside = camera.clear.scale_by(0.7)
        if not camera.goal and all(inside.collidepoint(camera.pixel(at)) for at in places):
            return
        wanted = max(self._fitting(places), LEAST_ZOOM * (self._scale or 1))
        if (zoom := max((one for one in ZOOMS if one <= wanted), default=ZOOMS[0])) < camera.zoom:
            self._own_zoom, camera.zoom = self._own_zoom or camera.zoom, zoom

        def along(values: Sequence[float], pixels: int) -> float:
            reach = max(0, pixels / camera.zoom / 2 - 1.5)
            return min(max((min(values) + max(values)) / 2, values[0] - reach), values[0] + reach)

        camera.glide_to((along(xs, camera.clear.w), along(ys, camera.clear.h)))

    def zoom_back(self) -> None:
        """Undo any zooming out by `take_in`, unless the player has zoomed since."""
        if self._own_zoom:
            self._camera.zoom, self._own_zoom = self._own_zoom, None
            self._camera.move_to(self._camera.centre)
            self.centre()

    def zoom(self, steps: int) -> None:
        pointer, self._own_zoom = self._selection.host.gui.pointer, None
        self._surveying = False
        self._camera.zoom_by(steps, self._camera.clear.center if pointer[0] < 0 else pointer)

    def centre(self) -> None:
        if actor := self._selection.stage.actor:
            self._camera.move_to(self._selection.stage.where(actor.id))

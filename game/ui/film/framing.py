"""Where the camera looks during a shot, and how closely."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.fight.state import events
from game.street.compass import SQUARE_FEET
from game.street.kernel import Array
from game.street.street import Square
from game.ui.animation.paths import middles
from game.ui.board.camera import ZOOMS
from game.ui.film.legs import legs_of
from game.ui.film.reel import Reel
from game.ui.film.shots import Kind, Shot
from game.ui.kit.easing import smoothstep

CLOSE, NEAR, MIDDLING, WIDE, WIDEST = 7, 9, 14, 24, 64
"""Squares across the picture's shorter side."""

Band = tuple[float, float]
"""The part of the picture that no words cover, from and to these shares of its height."""

OVER_A_CAPTION, UNDER_A_TITLE, OVER_THE_RESULT = (0.08, 0.82), (0.22, 0.74), (0.04, 0.5)
ACROSS = 0.01, 0.99

MARGIN = 0.9
"""Squares that are shown round a subject, even beyond the edge of the map."""

FOLLOWING = 12
"""Places along a walk at which the camera is set."""


class Framing(NamedTuple):
    centre: complex  # `x + y * 1j`, in squares
    zoom: float  # pixels to a square

    def toward(self, other: "Framing", share: float) -> "Framing":
        """A `share` of the way to `other`. Whatever is in both stays in view on the way."""
        span = (1 - share) / self.zoom + share / other.zoom
        zoom = self.zoom if self.zoom == other.zoom else other.zoom if share == 1 else 1 / span
        return Framing(self.centre + (other.centre - self.centre) * share, zoom)


class Key(NamedTuple):
    share: float  # of the shot
    framing: Framing


def framing_at(keys: Sequence[Key], share: float) -> Framing:
    """The camera moves evenly through a run of `keys`, and eases between just two."""
    along = float(np.interp(share, [key.share for key in keys], range(len(keys))))
    first = min(int(along), len(keys) - 1)
    rest = along - first if len(keys) > 2 else float(smoothstep(along - first))
    return keys[first].framing.toward(keys[min(first + 1, len(keys) - 1)].framing, rest)


class Framer:
    """Frames the shots of `reel` in a picture of `size`. A `steady` camera never moves."""

    def __init__(self, reel: Reel, size: tuple[int, int], *, steady: bool) -> None:
        self._reel, self._size, self._steady = reel, size, steady
        street = reel.scene.street
        self._fills = max(size[0] / street.width, size[1] / street.height)
        """The least zoom at which the map fills the picture."""

    def keys(self, shot: Shot, lands: float) -> list[Key]:
        """The camera's moves in `shot`, whose blow `lands` that share of the way through it."""
        match shot.kind:
            case Kind.OPENING:
                keys = self._opening(shot)
            case Kind.WALK | Kind.JOINING:
                keys = self._following(shot)
            case Kind.CRY:
                keys = self._cry(shot)
            case Kind.RESULT:
                keys = [Key(0, self._result(shot))]
            case _:
                keys = self._close(shot, lands)
        return keys

    def _opening(self, shot: Shot) -> list[Key]:
        """The players and the thick of the crowd, and then a little closer to the players."""
        players, squares = self._places(shot.people, shot.start), self._reel.first.crowd.at
        everyone = middles(self._reel.first.layout, squares[squares >= 0])
        throng = complex(np.median(everyone.real), np.median(everyone.imag))
        wide, near = (
            self._filled([*players, *others], span)
            for others, span in (([throng], WIDE + 6), ([], WIDE - 2))
        )
        return [Key(0, wide), Key(1, wide if self._steady else near)]

    def _filled(self, places: list[complex], span: float) -> Framing:
        """As many of the first of `places` as can be under a title while the map fills the view."""
        framing = self._around(places, span, UNDER_A_TITLE)
        fits = framing.zoom >= self._fills or len(places) < 2
        return framing if fits else self._filled(places[:-1], span)

    def _close(self, shot: Shot, lands: float) -> list[Key]:
        """Both ends of a blow. If they are far apart, the camera goes from one to the other."""
        reel, at = self._reel, shot.impact or shot.start
        places = self._places(shot.people, at)
        for _, use in reel.each(events.Use, shot.start, shot.stop):
            reach = use.radius / SQUARE_FEET * (1 + 1j) * (not use.area)
            corners = [self._place(use.at) + way * reach for way in (-1, 1)]
            places += corners * bool(reach) + [self._place(square) for square in use.area]
        span = CLOSE if shot.prelude else NEAR
        whole, struck = self._around(places, span), self._around(places[1:] or places, span)
        if whole.zoom > 0.55 * struck.zoom:
            return [Key(0, whole)]
        leaves, arrives = (
            (0.8 * lands, 0.8 * lands + 1e-6) if self._steady else (0.5 * lands, lands)
        )
        return [Key(leaves, self._around(places[:1], NEAR)), Key(arrives, struck)]

    def _following(self, shot: Shot) -> list[Key]:
        ways = np.array([self._way(shot, person) for person in shot.people])
        ways = ways[abs(ways[:, -1] - ways[0, -1]) < NEAR]  # who end up near the first
        whole = self._around(ways.ravel().tolist(), MIDDLING - 2)
        if self._steady or min(self._size) / whole.zoom < MIDDLING + 3:
            return [Key(0, whole)]
        lead = np.convolve(np.pad(ways[0], 2, "edge"), np.ones(5) / 5, "valid")
        lead += (ways[:, -1].mean() - ways[0, -1]) * np.linspace(0, 1, FOLLOWING)
        shares = np.linspace(0, 1, FOLLOWING).tolist()
        return [
            Key(share, self._around([at], MIDDLING))
            for share, at in zip(shares, lead.tolist(), strict=True)
        ]

    def _way(self, shot: Shot, person: int) -> list[complex]:
        """Where `person` is, at even times through the time lapse `shot`."""
        times, places, now = list[float](), list[complex](), 0.0
        for leg in legs_of(self._reel, shot):
            ends = [self._reel.square(person, at) for at in (leg.start, leg.stop)]
            path = leg.moves[person].path if person in leg.moves else ends
            path = [square for square in path if square >= 0]
            times += np.linspace(now, now + leg.seconds, len(path)).tolist()
            places += map(self._place, path)
            now += leg.seconds
        way: list[complex] = np.interp(np.linspace(0, now, FOLLOWING), times, places).tolist()
        return way

    def _cry(self, shot: Shot) -> list[Key]:
        """The trouble, and then back to take in the thick of those who hear of it."""
        reel = self._reel
        heart = self._place(next(reel.each(events.Alarm))[1].at)
        cries = [cry for _, cry in reel.each(events.Cry, shot.start, shot.stop)]
        told = [person for cry in cries for person in (*cry.spotted, *cry.heard)]
        squares = reel.before(shot.start).crowd.at[told]
        places = sorted(
            map(self._place, squares[squares >= 0].tolist()), key=lambda at: abs(at - heart)
        )
        toward = complex(np.mean(places[: len(places) // 2 + 1])) - heart if places else 0j
        toward *= min(1, WIDE / 2 / max(abs(toward), 1))
        wide = self._around([heart, heart + toward], WIDE - 2)
        return [Key(0, wide if self._steady else self._around([heart], NEAR)), Key(0.55, wide)]

    def _result(self, shot: Shot) -> Framing:
        """The target if he is still there, or else the party, or else where the fight was."""
        reel = self._reel
        party = [one for one in reel.party if reel.last.person(one).present]
        struck = [attack.target for _, attack in reel.each(events.Attack)]
        people = shot.people or party or struck[-1:] or [reel.scene.target or 0]
        return self._around(self._places(people, shot.start), NEAR + 1, OVER_THE_RESULT)

    def _place(self, square: Square) -> complex:
        return complex(*self._reel.scene.street.xy(square)) + 0.5 + 0.5j

    def _places(self, people: Iterable[int], at: int) -> list[complex]:
        squares = (self._reel.square(person, at) for person in people)
        return [self._place(square) for square in squares if square >= 0]

    def _around(self, places: list[complex], span: float, band: Band = OVER_A_CAPTION) -> Framing:
        """`places` in a `band` of the picture, with about `span` squares in view or else more."""
        street, (width, height) = self._reel.scene.street, self._size
        points = np.array(places or [complex(street.width, street.height) / 2])
        axes = (
            (points.real, width, street.width, ACROSS),
            (points.imag, height, street.height, band),
        )
        fits = min(pixels * (b - a) / (np.ptp(at) + 2 * MARGIN) for at, pixels, _, (a, b) in axes)
        # Only at one of the board's own zooms is a picture drawn with no rescaling.
        allowed = [zoom for zoom in ZOOMS if zoom <= max(fits, min(self._size) / WIDEST)]
        allowed = [zoom for zoom in allowed if zoom >= self._fills] or allowed[-1:] or [ZOOMS[0]]
        zoom = min(allowed, key=lambda zoom: abs(math.log(zoom * span / min(self._size))))
        x, y = (_centre(at, pixels / zoom, squares, clear) for at, pixels, squares, clear in axes)
        return Framing(complex(x, y), zoom)


def _centre(subjects: Array, view: float, squares: int, band: Band) -> float:
    """Along one axis, the middle of a `view` that keeps to the map unless `subjects` need more."""
    wanted = (subjects.min() + subjects.max()) / 2 + view * (0.5 - sum(band) / 2)
    half = min(view, squares) / 2
    on_the_map = min(max(wanted, half), squares - half)
    low = subjects.max() + MARGIN + view * (0.5 - band[1])
    high = subjects.min() - MARGIN + view * (0.5 - band[0])
    return float(min(max(on_the_map, low), high) if low <= high else wanted)

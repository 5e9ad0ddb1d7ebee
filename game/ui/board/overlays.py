"""What can be laid over the ground: sight, the odds of stealth, threats, routes, a grid."""

from collections.abc import Set
from typing import NamedTuple

import numpy as np
import pygame

from game.fight.combat.flanking import threatened_squares
from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY
from game.street.paths import FAR
from game.street.street import Square
from game.ui.animation.captions import COLOURS
from game.ui.animation.paths import as_pairs, middles
from game.ui.animation.stage import Stage
from game.ui.board.guard_sight import GuardSight, guards
from game.ui.board.pen import Pen
from game.ui.board.stealth_map import StealthMap
from game.ui.kit import shapes
from game.ui.kit.theme import GOLD, INK, VIOLET


class Overlay(NamedTuple):
    name: str
    icon: str
    key: str
    about: str


OVERLAYS = PLAN, GUARDS, WATCHERS, STEALTH, THREATS, ROUTES, GRID, NAMES = (
    Overlay(
        "Plan",
        "compass",
        "m",
        "The names of places while all is quiet, and the target's route with its rounds.",
    ),
    Overlay(
        "Guards' sight",
        "lens",
        "e",
        "The ground that the other sides' fighters can see. Point at one for his alone.",
    ),
    Overlay(
        "Watchers",
        "eye",
        "v",
        "Who can see the square under the mouse. Violet rings are absorbed in a spectacle.",
    ),
    Overlay(
        "Stealth",
        "furtive",
        "h",
        "The chance to strike unnoticed by the mob, from each square. Green is best.",
    ),
    Overlay("Threats", "threat", "x", "The squares that armed foes threaten."),
    Overlay("Routes", "route", "r", "The way that each volunteer is coming."),
    Overlay("Grid", "grid", "l", "Lines between the 5-ft squares."),
    Overlay(
        "Names",
        "tag",
        "n",
        "A tag for every named fighter who is still in the fight, and every place.",
    ),
)

THREAT = 236, 40, 30

LINES_TO = 12
"""Only the nearest watchers are joined to the square by a line."""


class Overlays:
    """Draws the overlays, and caches what they need until the fight changes."""

    def __init__(self) -> None:
        self.unfinished = False
        self._for: tuple[Fight, int] | None = None
        self.heat: StealthMap | None = None
        self._watchers: tuple[Square, list[int]] = -1, []
        self._threats: set[Square] | None = None
        self._sight_of_all, self.sight_of_one = GuardSight(), GuardSight()
        self.lookers: list[Fighter] = []
        """The guards whose sight is drawn."""

    @property
    def watching(self) -> int:
        return len(self._watchers[1])

    def draw(
        self, pen: Pen, stage: Stage, on: Set[str], subject: Fighter | None, square: Square | None
    ) -> None:
        self.unfinished, key = False, (stage.fight, subject.id if subject else -1)
        if key != self._for:
            self._for, self.heat, self._watchers, self._threats = key, None, (-1, []), None
        if STEALTH.name in on and subject:
            self.heat = self.heat or StealthMap(stage, subject)
            self.heat.draw(pen)
            self.unfinished = self.heat.unfinished
        if GRID.name in on:
            _grid(pen)
        if THREATS.name in on:
            self._threats = self._threats or threatened(stage, subject.side if subject else PARTY)
            pen.region(self._threats, THREAT, 80, line=2)
        if ROUTES.name in on:
            _routes(pen, stage)
        watched = subject.at if square is None and subject else square
        if WATCHERS.name in on and watched is not None:
            self._watching(pen, stage, watched)

    def draw_sight(self, pen: Pen, stage: Stage, pointed: int | None, *, everyone: bool) -> None:
        """Draw what the guard who is `pointed` at sees, or else if wanted what `everyone` does."""
        known = guards(stage)
        one = [guard for guard in known if guard.id == pointed]
        self.lookers = one or (known if everyone else [])
        if self.lookers:
            sight = self.sight_of_one if one else self._sight_of_all
            sight.draw(pen, stage.fight, self.lookers)
            self.unfinished |= sight.unfinished

    def _watching(self, pen: Pen, stage: Stage, square: Square) -> None:
        if self._watchers[0] != square:
            self._watchers = square, watchers(stage, square)
        people = np.array(self._watchers[1], np.intp)
        absorbed = stage.fight.crowd.people["absorbed"]
        for colour, rapt in (GOLD, False), (VIOLET, True):
            ring = shapes.emblem("circle", pen.size(1.24), colour, 0.09, 130)
            pen.stamp_many(ring, as_pairs(stage.poses.places[people[absorbed[people] == rapt]]))
        for person in people[:LINES_TO].tolist():
            ends = stage.where(person), stage.place(square)
            pen.line(ends, VIOLET if absorbed[person] else GOLD, 0.05)
        pen.region({square}, INK, 90)


def watchers(stage: Stage, square: Square) -> list[int]:
    """The townsfolk who can see a square, and those who pass for them, the nearest first."""
    fight = stage.fight
    masked = np.array(sorted(stage.masked - stage.hidden), np.intp)
    people = np.concatenate([fight.crowd.townsfolk(), masked])
    distance = abs(middles(fight.layout, fight.crowd.at[people]) - complex(*stage.place(square)))
    near = people[np.argsort(distance)][: np.count_nonzero(distance * 5 <= fight.scene.sight + 10)]
    squares = fight.crowd.at
    return [
        p for p in near.tolist() if squares[p] != square and fight.sees(squares.item(p), square)
    ]


def threatened(stage: Stage, side: str) -> set[Square]:
    fight = stage.fight
    foes = fight.intel[side].foes if side in fight.intel else set()
    return {
        square
        for foe in stage.fighters()
        if foe.id in foes and (around := threatened_squares(fight, foe))
        for square in (*around, *squares_of(fight, foe))
    }


def _routes(pen: Pen, stage: Stage) -> None:
    layout = stage.fight.layout
    for fighter in stage.fighters():
        for call in fighter.calls:
            for person in call.volunteers:
                field, way = layout.toward((fighter.at,)), [stage.fight.crowd.at.item(person)]
                while 0 < field[way[-1]] < FAR:
                    step = min(layout.steps[way[-1]], key=field.item, default=way[-1])
                    if field[step] >= field[way[-1]]:
                        break  # at a shut door
                    way.append(step)
                pen.line([stage.place(square) for square in way], COLOURS[call.stance], 0.07)


def _grid(pen: Pen) -> None:
    (columns, rows), camera, line = pen.camera.in_view(), pen.camera, pen.size(0)
    area = pygame.Rect(
        camera.pixel((columns.start, rows.start)), (len(columns) * pen.zoom, len(rows) * pen.zoom)
    )
    lines = [(x, area.y, line, area.h) for x in range(area.left, area.right, pen.zoom)]
    lines += [(area.x, y, area.w, line) for y in range(area.top, area.bottom, pen.zoom)]
    for rect in lines:
        pen.surface.fill((190, 190, 190), rect, pygame.BLEND_RGB_MULT)

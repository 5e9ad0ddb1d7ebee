"""How far the actor can walk, and by what path. It knows only what he does."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.crowd import pathfinding
from game.crowd.pathfinding import CAME, COST, FREE, PROVOKING, ROWS, SQUARE
from game.crowd.people import NOBODY
from game.fight.combat.opportunity import is_known_threat, poised_foes
from game.fight.perception.awareness import known_to
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.geometry import Path
from game.street.kernel import SQUARES, Array
from game.street.street import Square

_CELL = np.dtype(np.int32)


def unseen_by(fight: Fight, mover: Fighter) -> Sequence[int]:
    """Those whom `mover`'s paths must ignore, so as not to give them away."""
    if fight.intel[mover.side].seen >= fight.scene.named:
        return ()
    return [other.id for other in fight.order if not known_to(fight, mover.side, other)]


def price(fight: Fight, path: Path) -> int | None:
    """What `path` costs the actor in half-squares, or None if he cannot take it."""
    mover, steps, crowd = fight.actor, fight.layout.steps, fight.crowd
    at, spent = mover.at, 0
    for there in path:
        cost = steps[at].get(there)
        if cost and crowd.on[there] != NOBODY and not looks_empty(fight, there):
            cost *= pathfinding.crowding(crowd.sides[crowd.on[there]], crowd.sides[mover.id])
        if not cost:
            return None
        at, spent = there, spent + cost
    return spent


def looks_empty(fight: Fight, square: Square) -> bool:
    other = fight.crowd.on[square]
    if other == NOBODY or other == fight.actor.id:
        return True
    return other in fight.fighters and not known_to(fight, fight.actor.side, fight.fighters[other])


def known_threats(fight: Fight) -> list[Square]:
    """The squares of the foes whom the actor knows to be ready to strike if he walks past."""
    return [foe.at for foe in poised_foes(fight) if is_known_threat(fight, foe, fight.actor)]


def _survey(
    fight: Fight,
    half_squares: int,
    threats: list[Square],
    quarry: list[Square],
    flanks: list[Square],
) -> tuple[Array, int, int]:
    """Search the ground. Return its table, the table's width, and the best cell by `quarry`."""
    mover, layout, crowd = fight.actor, fight.layout, fight.crowd
    ignored = unseen_by(fight, mover)
    lists = [len(ignored), *ignored, len(threats), *threats, len(quarry), *quarry, *flanks]
    # No walk is longer than the map, and a cost must stay below the price of provoking.
    half_squares = min(half_squares, PROVOKING - 1)
    span = half_squares // 2 * 2 + 1
    found = np.empty((len(ROWS), span * span + 1), _CELL)
    best = pathfinding.survey(
        layout.ground, layout.width, crowd.people, crowd.occupant, mover.id,
        np.array(lists, SQUARES), half_squares, found, span,
    )  # fmt: skip
    return found, span, best


def _path(found: Array, span: int, cell: int) -> Path:
    item, centre, backward = found.item, span * span // 2, []
    while cell != centre:
        backward.append(item(SQUARE, cell))
        cell = item(CAME, cell)
    return tuple(backward[::-1])


def approach(
    fight: Fight,
    quarry: list[Square],
    flanks: list[Square],
    half_squares: int,
    threats: list[Square],
) -> Path | None:
    """The best way to a square beside one of `quarry`, weighing `threats` against `flanks`."""
    found, span, best = _survey(fight, half_squares, threats, quarry, flanks)
    return None if best < 0 else _path(found, span, best)


class Reach:
    """The squares that the actor can walk to and stop on.

    It goes the long way round the foes on the squares `threats`, so with none it may get further.
    """

    __slots__ = ("_found", "_layout", "_span", "_start")

    def __init__(self, fight: Fight, half_squares: int, threats: list[Square]) -> None:
        self._found, self._span, _ = _survey(fight, half_squares, threats, [], [])
        self._start, self._layout = fight.actor.at, fight.layout

    def _cell(self, square: Square) -> int | None:
        dx, dy = self._layout.offset(self._start, square)
        x, y = dx + self._span // 2, dy + self._span // 2
        cell, inside = y * self._span + x, 0 <= x < self._span and 0 <= y < self._span
        return cell if inside and self._found.item(FREE, cell) else None

    def __contains__(self, square: Square) -> bool:
        return self._cell(square) is not None

    def __iter__(self) -> Iterator[Square]:
        return iter(sorted([*self.others(), *filter(self.__contains__, [self._start])]))

    def others(self) -> list[Square]:
        """All of the squares but the one that the actor is on."""
        squares = self._found[SQUARE, np.flatnonzero(self._found[FREE, :-1])]
        others: list[Square] = squares[squares != self._start].tolist()
        return others

    def effort(self, square: Square) -> tuple[int, int] | None:
        """The threats risked and half-squares spent in getting to `square`, if it is in reach."""
        cell = self._cell(square)
        return None if cell is None else divmod(self._found.item(COST, cell), PROVOKING)

    def path(self, square: Square) -> Path:
        cell = self._cell(square)
        if cell is None:
            raise KeyError(square)
        return _path(self._found, self._span, cell)

    def best_along(self, field: Array, *, away: bool = False, wariness: int = 6) -> Square:
        """The square nearest a field's goal, or furthest. A threat counts as `wariness` further."""
        return pathfinding.best_along(self._found, self._span, field, -1 if away else 1, wariness)

    def nearest(self, field: Array) -> Square:
        """As `best_along`. Standing still may be safest but gets nowhere, so he takes the risk."""
        square = self.best_along(field)
        return square if square != self._start else self.best_along(field, wariness=0)

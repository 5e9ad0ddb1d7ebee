"""How far the fighter whose turn it is can walk, and by what path. It knows only what he does."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.crowd import wading
from game.crowd.people import NOBODY
from game.crowd.wading import CAME, COST, FREE, PROVOKING, ROWS, SQUARE
from game.fight.awareness import known_to
from game.fight.blows import lies_in_wait
from game.fight.fighter import Fighter
from game.fight.state import Fight
from game.street.compass import SQUARE_FEET
from game.street.kernel import SQUARES, Array
from game.street.street import Square
from rules.injury import DISABLED

Path = tuple[Square, ...]
"""The squares entered, one after another."""

_CELL = np.dtype(np.int32)


def speed(fighter: Fighter, furtive: bool = False) -> int:
    """Squares for one move action."""
    squares = fighter.creature.speed // SQUARE_FEET
    halvings = furtive + (fighter.leading is not None) + (fighter.health is DISABLED)
    return squares >> halvings or min(1, squares)


def budget(fight: Fight, keep: int = 0, furtive: bool = False) -> int:
    """The half-squares that he can still walk this turn, keeping some actions in hand."""
    turn = fight.turn
    pace = speed(fight.actor, furtive or turn.furtive)
    squares = (turn.actions - keep) * pace if turn.actions > keep else 0
    if turn.leg < turn.leg_actions * pace:
        squares += turn.leg_actions * pace - turn.leg
    return 0 if turn.stepped or not squares else 2 * squares + 1 - turn.walked % 2


def unseen_by(fight: Fight, mover: Fighter) -> Sequence[int]:
    """Those whom his paths must ignore, so as not to give them away."""
    if fight.intel[mover.side].seen >= fight.scene.named:
        return ()
    return [other.id for other in fight.order if not known_to(fight, mover.side, other)]


def price(fight: Fight, path: Path) -> int | None:
    """What a path costs him in half-squares, or None if he cannot take it."""
    mover, steps, crowd = fight.actor, fight.layout.steps, fight.crowd
    at, spent = mover.at, 0
    for there in path:
        cost = steps[at].get(there)
        if cost and crowd.on[there] != NOBODY and not looks_empty(fight, there):
            cost *= wading.crowding(crowd.sides[crowd.on[there]], crowd.sides[mover.id])
        if not cost:
            return None
        at, spent = there, spent + cost
    return spent


def looks_empty(fight: Fight, square: Square) -> bool:
    other = fight.crowd.on[square]
    if other == NOBODY or other == fight.actor.id:
        return True
    return other in fight.fighters and not known_to(fight, fight.actor.side, fight.fighters[other])


def _threats(fight: Fight, mover: Fighter) -> list[Square]:
    threats = []
    for foe in fight.standing:
        wary = foe.side != mover.side and foe.opportunities and lies_in_wait(fight, foe, mover)
        if wary and foe.id not in fight.turn.provoked:
            threats.append(foe.at)
    return threats


def _survey(
    fight: Fight, half_squares: int, careful: bool, quarry: list[Square], flanks: list[Square]
) -> tuple[Array, int, int]:
    """What was found, the width of its window, and the best cell beside the quarry."""
    mover, layout, crowd = fight.actor, fight.layout, fight.crowd
    ignored, threats = unseen_by(fight, mover), _threats(fight, mover) if careful else []
    lists = [len(ignored), *ignored, len(threats), *threats, len(quarry), *quarry, *flanks]
    # No walk is longer than the map, and a cost must stay below the price of provoking.
    half_squares = min(half_squares, PROVOKING - 1)
    span = half_squares // 2 * 2 + 1
    found = np.empty((len(ROWS), span * span + 1), _CELL)
    best = wading.survey(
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
    fight: Fight, quarry: list[Square], flanks: list[Square], half_squares: int
) -> Path | None:
    """The best way to a square beside one of some others, weighing threats against `flanks`."""
    found, span, best = _survey(fight, half_squares, True, quarry, flanks)
    return None if best < 0 else _path(found, span, best)


class Reach:
    """The squares that he can walk to and stop on.

    A `careful` search goes the long way round to avoid attacks of opportunity, so it may not
    get quite as far as a careless one.
    """

    __slots__ = ("_found", "_radius", "_span", "_start", "_width")

    def __init__(self, fight: Fight, half_squares: int, *, careful: bool = True) -> None:
        self._found, self._span, _ = _survey(fight, half_squares, careful, [], [])
        self._start, self._width, self._radius = fight.actor.at, fight.layout.width, self._span // 2

    def _cell(self, square: Square) -> int | None:
        width, radius = self._width, self._radius
        x = square % width - self._start % width + radius
        y = square // width - self._start // width + radius
        cell, inside = y * self._span + x, 0 <= x < self._span and 0 <= y < self._span
        return cell if inside and self._found.item(FREE, cell) else None

    def __contains__(self, square: Square) -> bool:
        return self._cell(square) is not None

    def __iter__(self) -> Iterator[Square]:
        yield from self._found[SQUARE, np.flatnonzero(self._found[FREE, :-1])].tolist()

    def effort(self, square: Square) -> tuple[int, int] | None:
        """The threats risked and half-squares spent in getting there, if he can."""
        cell = self._cell(square)
        return None if cell is None else divmod(self._found.item(COST, cell), PROVOKING)

    def path(self, square: Square) -> Path:
        cell = self._cell(square)
        if cell is None:
            raise KeyError(square)
        return _path(self._found, self._span, cell)

    def best_along(self, field: Array, *, away: bool = False, wariness: int = 6) -> Square:
        """The square nearest a field's goal, or furthest. A threat counts as `wariness` further."""
        return wading.best_along(self._found, self._span, field, -1 if away else 1, wariness)

    def nearest(self, field: Array) -> Square:
        """As `best_along`. Standing still may be safest but gets nowhere, so he takes the risk."""
        square = self.best_along(field)
        return square if square != self._start else self.best_along(field, wariness=0)


def route(fight: Fight, square: Square, half_squares: int) -> Path | None:
    """The path that a player would want: the safest there is within the budget."""
    for careful in True, False:
        reach = Reach(fight, half_squares, careful=careful)
        if square in reach:
            return reach.path(square)
    return None

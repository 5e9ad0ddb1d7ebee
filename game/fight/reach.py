"""How far the fighter whose turn it is can walk, and by what path. It knows only what he does."""

from collections.abc import Iterator

import numpy as np

from game.crowd import wading
from game.crowd.wading import CAME, COST, FREE, PROVOKING, ROWS, SQUARE
from game.fight.awareness import known_to
from game.fight.blows import lying_in_wait
from game.fight.fighter import Fighter
from game.fight.state import Fight
from game.street.compass import SQUARE_FEET
from game.street.kernel import Array
from game.street.street import Square
from rules.injury import DISABLED

Path = tuple[Square, ...]
"""The squares entered, one after another."""

_NONE = np.empty(0, np.int64)


def speed(fighter: Fighter, *, furtive: bool = False) -> int:
    """Squares for one move action."""
    squares = fighter.creature.speed // SQUARE_FEET
    if fighter.hp > 0 and fighter.leading is None and not furtive:
        return squares
    for halved in furtive, fighter.leading is not None, fighter.health is DISABLED:
        if halved and squares > 1:
            squares //= 2
    return squares


def budget(fight: Fight, *, furtive: bool = False, keep: int = 0) -> int:
    """The half-squares that he can still walk this turn, keeping some actions in hand."""
    turn = fight.turn
    pace = speed(fight.actor, furtive=furtive or turn.furtive)
    squares = max(0, turn.actions - keep) * pace + max(0, turn.leg_actions * pace - turn.leg)
    return 0 if turn.stepped or not squares else 2 * squares + 1 - turn.walked % 2


def unseen_by(fight: Fight, mover: Fighter) -> Array:
    """Those whom his paths must ignore, so as not to give them away."""
    seen = fight.intel[mover.side].seen
    if seen >= fight.scene.named:
        return _NONE
    unseen = [other.id for other in fight.order if other.id not in seen]
    return np.array(unseen, np.int64) if unseen else _NONE


def price(fight: Fight, path: Path) -> int | None:
    """What a path costs him in half-squares, or None if he cannot take it."""
    mover, layout, crowd = fight.actor, fight.layout, fight.crowd
    ignored, squares = unseen_by(fight, mover), np.array(path, np.int64)
    cost = wading.price(
        layout.ground, layout.width, crowd.people, crowd.occupant, mover.id, ignored, squares
    )
    return None if cost < 0 else cost


def looks_empty(fight: Fight, square: Square) -> bool:
    other = fight.on(square)
    if other is None or other == fight.actor.id:
        return True
    return other in fight.fighters and not known_to(fight, fight.actor.side, fight.fighters[other])


class Reach:
    """The squares that he can walk to and stop on.

    A `careful` search goes the long way round to avoid attacks of opportunity, so it may not
    get quite as far as a careless one.
    """

    __slots__ = ("_cells", "_found", "_radius", "_span", "_start", "_width")

    def __init__(self, fight: Fight, half_squares: int, *, careful: bool = True) -> None:
        mover, layout, crowd = fight.actor, fight.layout, fight.crowd
        threats = _NONE
        if careful and (foes := lying_in_wait(fight, mover)):
            spent = fight.turn.provoked
            threats = np.array([foe.at for foe in foes if foe.id not in spent], np.int64)
        # No walk is longer than the map, and a cost must stay below the price of provoking.
        half_squares = min(half_squares, PROVOKING - 1)
        self._start, self._width, self._radius = mover.at, layout.width, half_squares // 2
        self._span = 2 * self._radius + 1
        self._found = np.empty((len(ROWS), self._span**2 + 1), np.int32)
        self._cells = self._found.data
        wading.survey(
            layout.ground, layout.width, crowd.people, crowd.occupant,
            mover.id, unseen_by(fight, mover), threats, half_squares, self._found,
        )  # fmt: skip

    def _cell(self, square: Square) -> int | None:
        width, radius = self._width, self._radius
        x = square % width - self._start % width + radius
        y = square // width - self._start // width + radius
        if 0 <= x < self._span and 0 <= y < self._span and self._cells[FREE, y * self._span + x]:
            return y * self._span + x
        return None

    def __contains__(self, square: Square) -> bool:
        return self._cell(square) is not None

    def __iter__(self) -> Iterator[Square]:
        yield from self._found[SQUARE, np.flatnonzero(self._found[FREE, :-1])].tolist()

    def effort(self, square: Square) -> tuple[int, int] | None:
        """The threats risked and half-squares spent in getting there, if he can."""
        cell = self._cell(square)
        return None if cell is None else divmod(self._cells[COST, cell], PROVOKING)

    def cheapest(self, squares: list[Square], bonuses: list[int], risk: int) -> Square | None:
        """The best of some other squares to go to, with a threat costing `risk` half-squares."""
        choices = np.array((squares, bonuses), np.int64)
        best = wading.cheapest(self._found, self._span, self._width, choices, risk)
        return None if best < 0 else best

    def path(self, square: Square) -> Path:
        cell = self._cell(square)
        if cell is None:
            raise KeyError(square)
        backward = []
        while square != self._start:
            backward.append(square)
            cell = self._cells[CAME, cell]
            square = self._cells[SQUARE, cell]
        return tuple(reversed(backward))

    def best_along(self, field: Array, *, away: bool = False, wariness: int = 6) -> Square:
        """The square nearest a field's goal, or furthest. A threat counts as `wariness` further."""
        return wading.best_along(self._found, self._span, field, -1 if away else 1, wariness)


def route(fight: Fight, square: Square, half_squares: int) -> Path | None:
    """The path that a player would want: the safest there is within the budget."""
    for careful in True, False:
        reach = Reach(fight, half_squares, careful=careful)
        if square in reach:
            return reach.path(square)
    return None

"""How far the actor can walk, and by what path. It knows only what he does."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.crowd import pathfinding
from game.crowd.pathfinding import CAME, COST, FREE, PROVOKING, ROWS, SQUARE
from game.crowd.people import FIGHTING, NOBODY
from game.fight.combat.flanking import flanking_squares, flanks_among
from game.fight.combat.opportunity import is_known_threat, poised_foes, squares_at_risk
from game.fight.combat.reach import limits_of, squares_reaching
from game.fight.perception.awareness import known_to, unknown_to
from game.fight.state.bodies import block_at, footing, others_under, span_at, whole_span
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.compass import step_cost
from game.street.footing import Footing
from game.street.geometry import Path, along_line
from game.street.kernel import SQUARES, Array
from game.street.street import Square
from rules.d20.weapon import Weapon

_CELL = np.dtype(np.int32)


def unseen_by(fight: Fight, mover: Fighter) -> Sequence[int]:
    """Those whom `mover`'s paths must ignore, so as not to give them away."""
    everyone_is_seen = fight.intel[mover.side].seen >= fight.scene.named
    return () if everyone_is_seen else unknown_to(fight, mover.side)


def going(fight: Fight, steps: int) -> tuple[Array, Array]:
    """The ground, and who is in the way on each square, as the kernels take them for the actor.

    What they say of a square more than so many `steps` from him means nothing.
    """
    mover, crowd, layout = fight.actor, fight.crowd, fight.layout
    if mover.profile.span == 1 or not isinstance(own := footing(fight, mover), Footing):
        return layout.ground, crowd.occupant
    ground, in_the_way = np.empty_like(own.ground), np.empty_like(crowd.occupant)
    pathfinding.press_on_body(
        own.ground, layout.width, crowd.people, crowd.occupant, mover.id,
        np.array(unseen_by(fight, mover), SQUARES), np.frombuffer(own.spans, np.uint8),
        layout.corners(mover.at, steps), ground, in_the_way,
    )  # fmt: skip
    return ground, in_the_way


def price(fight: Fight, path: Path) -> int | None:
    """What `path` costs the actor in half-squares, or None if he cannot take it."""
    mover, steps, on, sides = fight.actor, fight.layout.steps, fight.crowd.on, fight.crowd.sides
    if mover.profile.span > 1 and whole_span(mover) > 1:
        return _price_for_the_big(fight, path)
    at, spent = mover.at, 0
    for there in path:
        cost = steps[at].get(there)
        if cost and on[there] != NOBODY and not looks_empty(fight, there):
            cost *= pathfinding.crowding(sides[on[there]], sides[mover.id])
        if not cost:
            return None
        at, spent = there, spent + cost
    return spent


def _price_for_the_big(fight: Fight, path: Path) -> int | None:
    mover, sides, (ground, in_the_way) = fight.actor, fight.crowd.sides, going(fight, len(path))
    steps, at, spent = footing(fight, mover).steps, mover.at, 0
    for there in path:
        if there not in steps[at]:
            return None
        cost = step_cost(fight.layout.bearing(at, there), ground["toll"].item(there))
        if (other := in_the_way.item(there)) != NOBODY:
            cost *= pathfinding.crowding(sides[other], sides[mover.id])
        if not cost:
            return None
        at, spent = there, spent + cost
    return spent


def as_known(fight: Fight, mover: Fighter) -> Fight:
    """A copy of `fight` in which those whom `mover` does not know of take up no room."""
    known = fight.clone()
    for person in unseen_by(fight, mover):
        known.lift(known.fighters[person])
    return known


def seen_under(fight: Fight, fighter: Fighter, square: Square) -> list[int]:
    """Those whom the actor knows to stand where `fighter` would, if he went to `square`."""
    unseen = unseen_by(fight, fight.actor)
    return [other for other in others_under(fight, fighter, square) if other not in unseen]


def looks_clear(fight: Fight, square: Square) -> bool:
    """Whether the actor would, so far as he knows, have his squares to himself at `square`."""
    if fight.actor.profile.span == 1:
        return looks_empty(fight, square)
    return not seen_under(fight, fight.actor, square)


def can_stop(fight: Fight, square: Square) -> bool:
    """Whether the actor may end a walk at `square`. One who is big shoulders townsfolk aside."""
    if fight.actor.profile.span == 1 or whole_span(fight.actor) == 1:
        return looks_empty(fight, square)
    return all(fight.crowd.moods[one] < FIGHTING for one in seen_under(fight, fight.actor, square))


def square_behind(fight: Fight, pusher: Fighter, target: Fighter) -> Square | None:
    """Where `pusher` would drive `target`, if the ground allows it, whoever stands there."""
    dx, dy = fight.layout.gap(*block_at(fight, pusher), *block_at(fight, target))
    behind = fight.layout.shifted(target.at, [along_line(dx, dy, 1)]) if dx or dy else []
    return next((at for at in behind if at in footing(fight, target).steps[target.at]), None)


def striking_squares(
    fight: Fight, fighter: Fighter, foe: Fighter, weapon: Weapon | None
) -> tuple[Square, ...]:
    """Where `fighter` could stand to reach `foe` with `weapon`, or by hand, whoever is there."""
    span, limits = whole_span(fighter), limits_of(fighter, weapon)
    return squares_reaching(fight.layout, block_at(fight, foe), span, limits)


def squares_to_flank(fight: Fight, fighter: Fighter, foe: Fighter) -> list[Square]:
    """Where `fighter` could stand to strike `foe` with a flank."""
    if not fight.reach_varies:
        return flanking_squares(fight, fighter, foe, foe.at)
    squares = striking_squares(fight, fighter, foe, fighter.profile.melee)
    return flanks_among(fight, fighter, squares, foe)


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
    # No walk is longer than the map, and a cost must stay below the price of provoking.
    half_squares = min(half_squares, PROVOKING - 1)
    ignored, (ground, occupant) = unseen_by(fight, mover), going(fight, half_squares // 2)
    if fight.reach_varies:
        threats = _threatened_from(fight, threats)
    lists = [len(ignored), *ignored, len(threats), *threats, len(quarry), *quarry, *flanks]
    span = half_squares // 2 * 2 + 1
    found = np.empty((len(ROWS), span * span + 1), _CELL)
    best = pathfinding.survey(
        ground, layout.width, crowd.people, occupant, mover.id,
        np.array(lists, SQUARES), half_squares, found, span, fight.reach_varies,
    )  # fmt: skip
    return found, span, best


def _threatened_from(fight: Fight, threats: list[Square]) -> list[Square]:
    """The squares on which the actor would be in reach of each foe who stands on `threats`."""
    foes = (fight.fighters[fight.crowd.on[square]] for square in threats)
    return [square for foe in foes for square in squares_at_risk(fight, foe, fight.actor)]


def _path(found: Array, span: int, cell: int) -> Path:
    item, centre, backward = found.item, span * span // 2, []
    while cell != centre:
        backward.append(item(SQUARE, cell))
        cell = item(CAME, cell)
    return tuple(backward[::-1])


def approach(
    fight: Fight,
    foes: list[Fighter],
    flanks: list[Square],
    half_squares: int,
    threats: list[Square],
    weapon: Weapon | None = None,
) -> Path | None:
    """The best way to where `weapon`, or his hand, would reach one of `foes`.

    It weighs `threats` against `flanks`. He ends up squeezing only if there is no other way.
    """
    if fight.reach_varies:
        return _approach_at_reach(fight, foes, flanks, half_squares, threats, weapon)
    return _best_way(fight, half_squares, threats, [foe.at for foe in foes], flanks)


def _approach_at_reach(
    fight: Fight,
    foes: list[Fighter],
    flanks: list[Square],
    half_squares: int,
    threats: list[Square],
    weapon: Weapon | None,
) -> Path | None:
    actor = fight.actor
    quarry = [at for foe in foes for at in striking_squares(fight, actor, foe, weapon)]
    roomy = [at for at in quarry if span_at(fight, actor, at) == whole_span(actor)]
    if roomy and len(roomy) < len(quarry):
        best = [at for at in flanks if at in roomy]
        if path := _best_way(fight, half_squares, threats, roomy, best):
            return path
    return _best_way(fight, half_squares, threats, quarry, flanks)


def _best_way(
    fight: Fight,
    half_squares: int,
    threats: list[Square],
    quarry: list[Square],
    flanks: list[Square],
) -> Path | None:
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
        (dx, dy), span = self._layout.offset(self._start, square), self._span
        cell, half = span * span // 2 + dy * span + dx, span // 2
        inside = -half <= dx <= half and -half <= dy <= half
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

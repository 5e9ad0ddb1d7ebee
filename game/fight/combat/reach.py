"""How far apart two fighters are, and what lies between them."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product

from game.crowd.people import NOBODY
from game.fight.perception.awareness import known_to
from game.fight.state.bodies import Block, block_at
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.compass import SQUARE_FEET, feet, halves, reach_feet
from game.street.cover import NO_COVER, TOTAL_COVER, Cover, Shot, melee_cover
from game.street.footing import footing_on, narrowest
from game.street.ground import ROOF
from game.street.layout import UNLIMITED, Layout
from game.street.street import Square
from rules.d20.profile import Limits
from rules.d20.weapon import Weapon

DIAGONAL = halves(1, 1)

_reach_feet = lru_cache(maxsize=4096)(reach_feet)


def half_squares_between(fight: Fight, one: Fighter, other: Fighter) -> int:
    """The distance between the nearest squares of two fighters."""
    if not fight.reach_varies:
        return fight.layout.half_squares(one.at, other.at)
    return halves(*fight.layout.gap(*block_at(fight, one), *block_at(fight, other)))


def feet_between(fight: Fight, one: Fighter, other: Fighter) -> int:
    return feet(half_squares_between(fight, one, other))


def facing_squares(fight: Fight, one: Fighter, other: Fighter) -> tuple[Square, Square]:
    """The nearest square of each that has a clear line to the other, or else just the nearest."""
    if one.profile.span == other.profile.span == 1:
        return one.at, other.at
    pairs = _pairs(fight.layout, block_at(fight, one), block_at(fight, other), UNLIMITED)
    return next((pair for pair in pairs if fight.layout.sees(*pair)), pairs[0])


def _pairs(layout: Layout, one: Block, other: Block, within: int) -> list[tuple[Square, Square]]:
    """Each square of `one` with each of the `other` that is `within` reach, the nearest first."""
    shape = _pairing(*layout.offset(one.at, other.at), one.span, other.span, within, layout.width)
    return [(one.at + here, other.at + there) for here, there in shape]


@lru_cache(maxsize=4096)
def _pairing(
    dx: int, dy: int, span: int, other_span: int, within: int, width: int
) -> list[tuple[int, int]]:
    """As `_pairs`, with each square as what it adds to the top left of its block."""
    pairs = [
        (halves(*apart), y * width + x, to_y * width + to_x)
        for y, x, to_y, to_x in product(*[range(span)] * 2, *[range(other_span)] * 2)
        for apart in [(dx + to_x - x, dy + to_y - y)]
        if reach_feet(*apart) <= within
    ]
    return [(here, there) for _, here, there in sorted(pairs)]


def limits_of(fighter: Fighter, weapon: Weapon | None) -> Limits:
    """How far `fighter` strikes with `weapon`, or by hand. One with no reach darts in and out."""
    profile = fighter.profile
    if weapon is profile.melee:
        return profile.limits
    nearest, furthest = profile.reach_with(weapon) if weapon else (0, profile.reach)
    return nearest, max(SQUARE_FEET, furthest)


def in_striking_distance(fight: Fight, target: Fighter, steps: int = 0) -> list[Fighter]:
    """Those standing who are near enough that they might reach `target`, after his `steps`."""
    if not (fight.reach_varies or steps):
        around = fight.layout.around[target.at]
        return [one for one in fight.standing if one.at in around]
    fighters, slack = fight.standing, steps + target.profile.span - 2
    gaps = fight.layout.half_squares_from(target.at, [one.at for one in fighters])
    return [
        one
        for one, gap in zip(fighters, gaps, strict=True)
        if gap <= DIAGONAL * (one.profile.limits[1] // SQUARE_FEET + one.profile.span + slack)
    ]


def must_dart_in(attacker: Fighter) -> bool:
    """Whether `attacker` has no reach and has just come up, so that his blow provokes."""
    return not attacker.profile.reach and attacker.at != attacker.began_at


def is_within(layout: Layout, striker: Block, target: Block, limits: Limits) -> bool:
    """Whether one block is the right distance from another, whatever lies between."""
    dx, dy = layout.gap(striker.at, striker.span, target.at, target.span)
    return limits[0] <= _reach_feet(dx, dy) <= limits[1]


@lru_cache(maxsize=8192)
def reaches(layout: Layout, striker: Block, target: Block, limits: Limits) -> bool:
    """Whether a blow can get from one block to another."""
    return is_within(layout, striker, target, limits) and any(
        _is_open(layout, *pair) for pair in _pairs(layout, striker, target, limits[1])
    )


@lru_cache(maxsize=16384)
def squares_reaching(
    layout: Layout, target: Block, span: int, limits: Limits
) -> tuple[Square, ...]:
    """Where the ground lets somebody `span` wide stand, and strike `target` within `limits`."""
    far, least, spans = limits[1] // SQUARE_FEET, narrowest(span), footing_on(layout, span).spans
    limits = max(SQUARE_FEET, limits[0]), limits[1]
    return tuple(
        square
        for square in layout.margin(*target, far + span - 1, far)
        if spans[square] >= least and reaches(layout, Block(square, spans[square]), target, limits)
    )


def _is_open(layout: Layout, here: Square, there: Square) -> bool:
    if here == there or there in layout.around[here]:
        return here == there or melee_cover(layout, here, there) is not TOTAL_COVER
    level = (layout.terrain[here] == ROOF) == (layout.terrain[there] == ROOF)
    return level and layout.clear.sees(here, there)


def can_strike(fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon | None) -> bool:
    """Whether `attacker` can reach `target` with a melee `weapon`, or with None his hand."""
    here, there, layout = attacker.at, target.at, fight.layout
    if fight.reach_varies:
        blocks = block_at(fight, attacker), block_at(fight, target)
        grappling = target.id in attacker.holds.grappling
        return grappling or reaches(layout, *blocks, limits_of(attacker, weapon))
    return (
        there in layout.steps[here]
        or here == there
        or melee_cover(layout, here, there) is not TOTAL_COVER
    )


def is_in_melee(fight: Fight, one: Fighter, other: Fighter) -> bool:
    """Whether either of two fighters can strike the other, with his weapon or his hand."""
    if not fight.reach_varies:
        return melee_cover(fight.layout, one.at, other.at) is not TOTAL_COVER
    furthest = max(one.profile.limits[1], other.profile.limits[1])
    blocks = block_at(fight, one), block_at(fight, other)
    return reaches(fight.layout, *blocks, (SQUARE_FEET, furthest))


def is_a_step_from(fight: Fight, one: Fighter, other: Fighter) -> bool:
    """Whether a square of `one` is a square of the `other`, or one step from it."""
    layout = fight.layout
    pairs = _pairs(layout, block_at(fight, one), block_at(fight, other), SQUARE_FEET)
    return any(here == there or there in layout.steps[here] for here, there in pairs)


def cover_from(fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon) -> Cover:
    """The cover that `target` has from `attacker`'s `weapon`."""
    if fight.reach_varies:
        return least_cover(fight, attacker, target, weapon, (attacker.side,))
    if weapon.range:
        shields = _shields(fight, (attacker.id,), (attacker.side,))
        within = fight.rules.combat.low_cover_within
        return Shot(fight.layout, attacker.at, target.at, shields, within).cover()
    if attacker.at == target.at:  # the fallen occupy no square, so may be struck from on top
        return NO_COVER
    return melee_cover(fight.layout, attacker.at, target.at)


def least_cover(
    fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon, sides: tuple[str, ...]
) -> Cover:
    """The cover by the best pair of their squares. Only those known to all `sides` give any."""
    best = TOTAL_COVER
    for cover in _covers(fight, attacker, target, weapon, sides):
        if (best := min(best, cover)) is NO_COVER:
            break
    return NO_COVER if best is TOTAL_COVER and target.id in attacker.holds.grappling else best


def _covers(
    fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon, sides: tuple[str, ...]
) -> Iterator[Cover]:
    """A blow at more than 5 ft is judged as a shot is, but that smoke does not stop it."""
    layout, within = fight.layout, fight.rules.combat.low_cover_within
    furthest = UNLIMITED if weapon.range else limits_of(attacker, weapon)[1]
    shields = _shields(fight, (attacker.id, target.id), sides)
    for here, there in _pairs(layout, block_at(fight, attacker), block_at(fight, target), furthest):
        if weapon.range:
            yield Shot(layout, here, there, shields, within).cover()
        elif here == there or there in layout.around[here]:
            yield NO_COVER if here == there else melee_cover(layout, here, there)
        elif _is_open(layout, here, there):
            yield Shot(layout.clear, here, there, shields, within).cover()


def _shields(
    fight: Fight, parties: tuple[int, ...], sides: tuple[str, ...]
) -> Callable[[Square], bool]:
    """Somebody whom one of the `sides` has not seen is no shield, or the odds would betray him."""

    def occupied(square: Square) -> bool:
        if (person := fight.crowd.on[square]) == NOBODY or person in parties:
            return False
        if other := fight.fighters.get(person):
            for side in sides:
                if not known_to(fight, side, other):
                    return False
        return True

    return occupied

"""Who threatens whom, and who flanks."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from game.crowd.people import NOBODY
from game.fight.combat.reach import in_striking_distance, reaches
from game.fight.perception.awareness import known_to
from game.fight.state.bodies import Block, block_at, span_of, squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.compass import SQUARE_FEET
from game.street.cover import TOTAL_COVER, melee_cover
from game.street.geometry import on_opposite_sides
from game.street.street import Square

Offset = tuple[int, int]


def threatens(fight: Fight, fighter: Fighter, target: Fighter, square: Square) -> bool:
    """Whether `fighter` is able and willing to strike `target`, were he on `square`."""
    if not (is_armed(fighter) and target.id in fight.foes_of(fighter)):
        return False
    if fight.reach_varies:
        return _threatens_block(fight, fighter, block_at(fight, target, square))
    return melee_cover(fight.layout, fighter.at, square) is not TOTAL_COVER


def is_armed(fighter: Fighter) -> bool:
    """Whether `fighter` is in a state to threaten anybody."""
    profile = fighter.profile
    return fighter.active and not (profile.melee.unarmed or "threatening" in profile.forbids)


def _threatens_block(fight: Fight, fighter: Fighter, block: Block) -> bool:
    nearest, furthest = fighter.profile.reach_with(fighter.profile.melee)
    limits = max(SQUARE_FEET, nearest), furthest
    return reaches(fight.layout, block_at(fight, fighter), block, limits)


def threatened_squares(fight: Fight, fighter: Fighter) -> list[Square]:
    """The squares on which `fighter` would threaten a foe."""
    if not is_armed(fighter):
        return []
    far = fighter.profile.limits[1] // SQUARE_FEET
    near = filter(
        fight.scene.street.can_stand, fight.layout.margin(*block_at(fight, fighter), far, far)
    )
    return [square for square in near if _threatens_block(fight, fighter, Block(square, 1))]


def flanks(fight: Fight, attacker: Fighter, start: Square, target: Fighter) -> bool:
    """Whether `attacker`, standing on `start`, would flank `target`."""
    if fight.reach_varies:
        return bool(flanks_among(fight, attacker, [start], target))
    opposite = fight.layout.across[target.at].get(start)
    friend = None if opposite is None else fight.fighters.get(fight.crowd.on[opposite])
    return friend is not None and _gives_flank(fight, friend, attacker, target)


def flanks_among(
    fight: Fight, attacker: Fighter, squares: Sequence[Square], target: Fighter
) -> list[Square]:
    """Those of `squares` on which `attacker` would flank `target`, by any square of either."""
    offset, corner = fight.layout.offset, target.at
    opposites = [
        offset(corner, square)
        for friend in (in_striking_distance(fight, target) if attacker.profile.reach else ())
        if _gives_flank(fight, friend, attacker, target)
        for square in squares_of(fight, friend)
    ]
    flanking, between = [], span_of(target)
    for square in squares if opposites else ():
        own, span = offset(corner, square), block_at(fight, attacker, square).span
        for opposite in opposites:
            if _is_across(own, span, between, opposite):
                flanking.append(square)
                break
    return flanking


@lru_cache(maxsize=8192)
def _is_across(corner: Offset, span: int, between: int, opposite: Offset) -> bool:
    """Whether any square of a block is across another, `between` wide, from `opposite`."""
    own = product(range(corner[0], corner[0] + span), range(corner[1], corner[1] + span))
    return any(on_opposite_sides(square, opposite, between) for square in own)


def _gives_flank(fight: Fight, friend: Fighter, attacker: Fighter, target: Fighter) -> bool:
    return (
        friend.id != attacker.id
        and friend.side != target.side
        and threatens(fight, friend, target, target.at)
        and known_to(fight, attacker.side, friend)
    )


def flanking_squares(
    fight: Fight, attacker: Fighter, target: Fighter, near: Square
) -> list[Square]:
    """The empty squares, a step from `near`, on which `attacker` would flank `target`.

    This is the quick way, for a fight in which reach does not vary.
    """
    fighters, on, steps, squares = fight.fighters, fight.crowd.on, fight.layout.steps[near], []
    for square, opposite in fight.layout.across[target.at].items():
        if square in steps and on[opposite] in fighters:
            friend, other = fighters[on[opposite]], on[square]
            if friend.side == target.side:
                continue
            unseen = other in fighters and not known_to(fight, attacker.side, fighters[other])
            if (other == NOBODY or unseen) and _gives_flank(fight, friend, attacker, target):
                squares.append(square)
    return squares

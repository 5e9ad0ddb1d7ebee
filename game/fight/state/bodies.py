"""The squares that a fighter fills: a block, with `Fighter.at` at its top left."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from game.crowd.people import Kind
from game.fight.state.fighter import Fighter
from game.fight.state.ruleset import profile_in
from game.street.compass import SQUARE_FEET
from game.street.footing import Footing, footing_on, narrowest
from game.street.layout import Layout
from game.street.street import Square
from rules.d20.effects import ActiveEffect

if TYPE_CHECKING:
    from game.fight.state.fight import Fight

SQUEEZING = "squeezing"
"""The effect on one who has not his whole space. Its rank is the squares a side that he lacks."""


class Block(NamedTuple):
    at: Square
    span: int


_block = lru_cache(maxsize=8192)(Block)
"""A look-up is several times quicker than making a named tuple."""


def whole_span(fighter: Fighter) -> int:
    """The squares a side that `fighter` takes, given room. The crowd walks one to a square."""
    span = fighter.profile.span
    return span if span == 1 or fighter.role.kind is Kind.NAMED else 1


def span_of(fighter: Fighter) -> int:
    """The squares a side that `fighter` takes now, which are fewer if he is squeezing."""
    if fighter.profile.span == 1:
        return 1
    return max(1, whole_span(fighter) - fighter.profile.ranks.get(SQUEEZING, 0))


def squares_of(fight: "Fight", fighter: Fighter) -> tuple[Square, ...]:
    """The squares that `fighter` stands or lies on."""
    if fighter.profile.span == 1:
        return (fighter.at,)
    return fight.layout.block(fighter.at, span_of(fighter))


def is_ordinary(fighter: Fighter) -> bool:
    """Whether `fighter` takes one square, and strikes those beside it and no others."""
    profile = fighter.profile
    if profile.routines and any(weapon.reach for blows in profile.routines for weapon in blows):
        return False
    return profile.span == 1 and profile.reach == SQUARE_FEET and not profile.melee.reach


def span_at(fight: "Fight", fighter: Fighter, square: Square) -> int:
    """The squares a side that the ground would let `fighter` take at `square`."""
    if (span := whole_span(fighter)) == 1:
        return 1
    return footing_on(fight.layout.bare, span).spans[square]


def block_at(fight: "Fight", fighter: Fighter, square: Square | None = None) -> Block:
    """The block that `fighter` takes now, or would take if he went to `square`."""
    if square is None or square == fighter.at:
        return _block(fighter.at, 1 if fighter.profile.span == 1 else span_of(fighter))
    return _block(square, 1 if fighter.profile.span == 1 else span_at(fight, fighter, square))


def footing(fight: "Fight", fighter: Fighter) -> Layout | Footing:
    """The ground as it is to `fighter`. One who is wedged in too narrow a place can work free."""
    if fighter.profile.span == 1 or (span := whole_span(fighter)) == 1:
        return fight.layout
    if (here := span_at(fight, fighter, fighter.at)) < narrowest(span):
        return footing_on(fight.layout, span, here)
    return footing_on(fight.layout, span)


def others_under(fight: "Fight", fighter: Fighter, square: Square) -> list[int]:
    """Those who stand where `fighter` would, if he went to `square`."""
    return others_on(fight, fighter, Block(square, span_at(fight, fighter, square)))


def others_on(fight: "Fight", fighter: Fighter, block: Block) -> list[int]:
    """Those who stand on `block`, but for `fighter`."""
    people = dict.fromkeys(map(fight.on, fight.layout.block(*block)))
    return [person for person in people if person is not None and person != fighter.id]


def take_span(fight: "Fight", fighter: Fighter, span: int) -> None:
    """Have `fighter` squeeze into `span` squares a side, or stop squeezing if that is his own."""
    lacks = whole_span(fighter) - span
    if lacks != fighter.profile.ranks.get(SQUEEZING, 0):
        effects = tuple(effect for effect in fighter.effects if effect.name != SQUEEZING)
        fighter.effects = (*effects, ActiveEffect(SQUEEZING, rank=lacks)) if lacks else effects
        fighter.profile = profile_in(fight.scene.ruleset, fighter.creature, fighter.effects)


def as_if_at(fight: "Fight", fighter: Fighter, square: Square) -> Fighter:
    """A likeness of `fighter` as he would be after going to `square`."""
    likeness = replace(fighter, at=square)
    if fighter.profile.span > 1 and square != fighter.at:
        take_span(fight, likeness, span_at(fight, fighter, square))
    return likeness

"""Who may make an attack of opportunity. Whether he does is his own decision."""

from functools import lru_cache

from game.fight.combat.flanking import is_armed, threatens
from game.fight.combat.reach import in_striking_distance, is_within, least_cover
from game.fight.perception.senses import is_veiled
from game.fight.state.bodies import Block, as_if_at, block_at, whole_span
from game.fight.state.fight import Fight, PendingStep
from game.fight.state.fighter import Fighter
from game.street.compass import SQUARE_FEET
from game.street.cover import NO_COVER, melee_cover
from game.street.footing import footing_on
from game.street.geometry import Path
from game.street.layout import Layout
from game.street.street import Square
from rules.d20.profile import Limits


class Opportunity(PendingStep, frozen=True):
    """The chance for `fighter` to strike at the actor, which waits for his answer."""

    fighter: int
    trail: Path = ()  # if the actor is moving: his squares, up to the one that he is leaving
    manner: str = "walk"

    def waits_for(self, fight: Fight) -> int | None:
        actor = fight.actor
        still_open = can_walk_on(actor) if self.trail else can_go_on(fight, actor)
        return self.fighter if still_open and fight.fighters[self.fighter].active else None


def can_go_on(fight: Fight, actor: Fighter) -> bool:
    """Whether `actor` is still on his feet, and has not lost heart."""
    return actor.active and actor.id not in fight.routed


def can_walk_on(mover: Fighter) -> bool:
    """Whether the blows that `mover` has taken on his way leave him able to go further."""
    return mover.active and "moving" not in mover.profile.forbids


def is_poised(fight: Fight, fighter: Fighter, actor: Fighter) -> bool:
    """Whether `fighter` could make an attack of opportunity, were `actor` to give him one."""
    profile = fighter.profile
    return (
        fighter.opportunities > 0
        and not (profile.melee.unarmed or "opportunity attacks" in profile.forbids)
        and actor.id in fight.foes_of(fighter)
        and actor.id in fight.intel[fighter.side].seen
        and not ((actor.profile.traits or profile.traits) and is_veiled(fighter, actor))
    )


def is_known_threat(fight: Fight, fighter: Fighter, actor: Fighter) -> bool:
    """Whether `actor`'s side sees `fighter`, and does not take him for harmless."""
    intel = fight.intel[actor.side]
    return fighter.id in intel.seen and (fighter.role.suspected or fighter.id in intel.foes)


def has_opening(fight: Fight, fighter: Fighter, actor: Fighter, square: Square) -> bool:
    """Whether `fighter` may strike at `actor` on `square`. Cover prevents it."""
    if fighter.side == actor.side or not is_poised(fight, fighter, actor):
        return False
    if not fight.reach_varies:
        return is_armed(fighter) and melee_cover(fight.layout, fighter.at, square) is NO_COVER
    weapon, sides = fighter.profile.melee, (fighter.side, actor.side)
    return (
        threatens(fight, fighter, actor, square)
        and least_cover(fight, fighter, as_if_at(fight, actor, square), weapon, sides) is NO_COVER
    )


def openings(fight: Fight, actor: Fighter, only: Fighter | None = None) -> list[Opportunity]:
    """The chances that `actor` gives by dropping his guard, to everyone or to `only` one."""
    others = in_striking_distance(fight, actor) if only is None else (only,)
    return [
        Opportunity(other.id)
        for other in others
        if other.active and has_opening(fight, other, actor, actor.at)
    ]


def openings_along(
    fight: Fight, mover: Fighter, path: Path, manner: str = "walk", safe: int = 0
) -> list[Opportunity]:
    """The chances that `mover` gives by walking `path`, whose first `safe` steps provoke nobody."""
    if len(path) <= safe:
        return []
    trail, around, found = (mover.at, *path[:-1]), fight.layout.around, []
    left, varies = trail[safe:], fight.reach_varies
    for foe in in_striking_distance(fight, mover, len(trail) - 1) if varies else fight.standing:
        if foe.side == mover.side or not foe.opportunities:
            continue
        near = squares_at_risk(fight, foe, mover) if varies else around[foe.at].keys()
        if near.isdisjoint(left) or foe.id in fight.turn.provoked:
            continue
        for step, square in enumerate(left, safe):
            if square in near and has_opening(fight, foe, mover, square):
                found.append(Opportunity(foe.id, trail[: step + 1], manner))
                break
    return sorted(found, key=lambda chance: len(chance.trail)) if found else found


def squares_at_risk(fight: Fight, foe: Fighter, mover: Fighter) -> frozenset[Square]:
    """The squares on which `mover` would be within `foe`'s reach, but for walls and cover."""
    if not foe.profile.reach_with(foe.profile.melee)[1]:
        return frozenset()
    limits = foe.profile.limits
    return _in_reach_of(fight.layout.bare, block_at(fight, foe), limits, whole_span(mover))


@lru_cache(maxsize=8192)
def _in_reach_of(layout: Layout, striker: Block, limits: Limits, span: int) -> frozenset[Square]:
    far, spans = limits[1] // SQUARE_FEET, footing_on(layout, span).spans if span > 1 else None
    return frozenset(
        square
        for square in layout.margin(*striker, far + span - 1, far)
        if is_within(layout, striker, Block(square, spans[square] if spans else 1), limits)
    )


def parting_openings(fight: Fight, mover: Fighter) -> list[Opportunity]:
    """The chances that `mover` gives by leaving his square, wherever for."""
    return openings_along(fight, mover, (mover.at,))


def poised_foes(fight: Fight, walk: int | None = None) -> list[Fighter]:
    """Those who could yet make an attack of opportunity on the actor, if he walked past them.

    Given the half-squares of his `walk`, those who are too far off for it may be left out.
    """
    mover, provoked, poised = fight.actor, fight.turn.provoked, []
    # The last square that he leaves is a step short of the end, and a foe a diagonal from it.
    furthest = None if walk is None or fight.reach_varies else walk + 1
    for foe in fight.standing:
        if foe.side == mover.side or not foe.opportunities or foe.id in provoked:
            continue
        near = furthest is None or fight.layout.half_squares(mover.at, foe.at) <= furthest
        if near and is_poised(fight, foe, mover):
            poised.append(foe)
    return poised

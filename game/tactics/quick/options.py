"""Every way in which the actor might spend his turn, each with its worth."""

from math import inf

from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.tactics.moving import ADJACENT
from game.tactics.quick import blows
from game.tactics.quick.afterwards import would_draw_back
from game.tactics.quick.appraisal import FAR_SHOT, MELEE
from game.tactics.quick.care import aiding
from game.tactics.quick.closing import closing
from game.tactics.quick.powers import using
from game.tactics.quick.shots import offer_shots
from game.tactics.quick.situation import Situation

CONSIDERED = 5
"""How many of the nearest foes are weighed as targets, besides the scene's own target."""

AT_BEST = 1.25
"""How many times better a flank or a safer square is reckoned to make a blow."""


def offer_options(situation: Situation) -> None:
    """Offer the actor the ways in which he might spend his turn, the likeliest to be best first."""
    free = not situation.goal.in_passing
    for option in using(situation) if situation.actor.profile.has_powers else ():
        situation.offer(option)
    if free:
        _offer_on_the_likeliest(situation)
    for option in aiding(situation) if situation.fallen else ():
        situation.offer(option)
    if free and not situation.engaged:
        situation.offer(closing(situation))


def _offer_on_the_likeliest(situation: Situation) -> None:
    """Offer attacks on foes, until one is found that the next could hardly beat with a flank."""
    found = 0.0
    for cost, far, _, foe in _by_reward(situation):
        if -cost * AT_BEST < found and not situation.actor.profile.extra_damage:
            return
        least = situation.least
        offer_attacks(situation, foe, far)
        if situation.least > least and not found:
            found = -cost


def _by_reward(situation: Situation) -> list[tuple[float, int, int, Fighter]]:
    """The foes worth weighing, the most rewarding first: as in `near`, after minus his worth."""
    target, (within, furthest), ranked = situation.scene.target, _ranges(situation), []
    for place, (far, person, foe) in enumerate(situation.near):
        if far > furthest or (place >= CONSIDERED and target is None):
            break
        if place < CONSIDERED or person == target:
            best = situation.blows_at(foe)[MELEE if far <= within else FAR_SHOT]
            ranked.append((-best[0].whole.worth if best else 0, far, person, foe))
    return sorted(ranked)


def _ranges(situation: Situation) -> tuple[int, float]:
    """The half-squares within which a foe is judged by a blow, and beyond which he is safe."""
    fight, reach = situation.fight, situation.reach_in_halves
    charges = fight.turn.fresh and not situation.engaged
    within = reach + (walk_left(fight) if charges else max(ADJACENT, situation.walk))
    if _would_shoot(situation):
        return within, inf
    springs = "spring attack" in situation.actor.profile.traits
    if charges or springs or situation.walk or fight.reach_varies:
        return within, within
    return within, 2 * ADJACENT if situation.can_step else ADJACENT


def _would_shoot(situation: Situation) -> bool:
    if situation.actor.creature.ranged is None:
        return False
    return not situation.engaged or would_draw_back(situation.fight, situation.actor)


def offer_attacks(situation: Situation, foe: Fighter, far: int) -> None:
    """Offer the ways in which the actor might attack `foe`, who is `far` half-squares off."""
    fight, actor, reach = situation.fight, situation.actor, situation.reach_in_halves
    if far <= reach + max(ADJACENT, situation.walk):
        blows.offer_in_melee(situation, foe)
        if (foe.fallen or foe.holds.pinned_by is not None) and actor.manacles_left:
            blows.offer_binding(situation, foe)
        if "spring attack" in actor.profile.traits and fight.turn.fresh:
            situation.offer(blows.springing(situation, foe))
    if not situation.engaged and fight.turn.fresh and reach < far <= walk_left(fight) + reach:
        situation.offer(blows.charging(situation, foe))
    if actor.creature.ranged and _would_shoot(situation):
        offer_shots(situation, foe, far)

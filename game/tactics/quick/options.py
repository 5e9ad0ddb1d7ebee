"""Every way in which the actor might spend his turn, each with its worth."""

from collections.abc import Iterator

from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.tactics.quick import blows
from game.tactics.quick.afterwards import would_draw_back
from game.tactics.quick.care import aiding
from game.tactics.quick.closing import closing
from game.tactics.quick.powers import using
from game.tactics.quick.prospects import Manner
from game.tactics.quick.shots import shooting
from game.tactics.quick.situation import Option, Situation

CONSIDERED = 5
"""How many of the nearest foes are weighed as targets, besides the scene's own target."""

AT_BEST = 1.25
"""How many times better a flank or a safer square is reckoned to make a blow."""


def options(situation: Situation) -> Iterator[Option]:
    """The ways in which the actor might spend his turn. The likeliest to be best come first."""
    free = not situation.goal.in_passing
    if situation.actor.profile.has_powers:
        yield from using(situation)
    for far, foe in _likeliest_targets(situation) if free else ():
        yield from with_weapons(situation, foe, far)
    if situation.fallen:
        yield from aiding(situation)
    if free and not situation.engaged:
        yield from closing(situation)


def _likeliest_targets(situation: Situation) -> Iterator[tuple[int, Fighter]]:
    """The foes within striking distance, each with his half-squares off, the most rewarding first.

    It stops once an attack has been found that the next could hardly beat, even with a flank.
    """
    fight, actor, target = situation.fight, situation.actor, situation.scene.target
    within = situation.reach_in_halves + max(3, situation.walk)
    if fight.turn.fresh and not situation.engaged:
        within = situation.reach_in_halves + walk_left(fight)
    shoots = actor.creature.ranged is not None
    ranked = []
    for place, (far, person, foe) in enumerate(situation.near):
        if (place < CONSIDERED or person == target) and (far <= within or shoots):
            blows = situation.best_blows(foe, Manner.MELEE if far <= within else Manner.FAR_SHOT)
            ranked.append((-blows[0].whole.worth if blows else 0, far, person, foe))
    ranked.sort()
    found = 0.0
    for cost, far, _, foe in ranked:
        if -cost * AT_BEST < found and not actor.profile.extra_damage:
            return
        least = situation.least
        yield far, foe
        if situation.least > least and not found:
            found = -cost


def with_weapons(situation: Situation, foe: Fighter, far: int) -> Iterator[Option]:
    """The ways in which the actor might attack `foe`, who is `far` half-squares off."""
    fight, actor = situation.fight, situation.actor
    reach = situation.reach_in_halves
    if far <= max(situation.walk, 3) + reach:
        yield from blows.in_melee(situation, foe)
        if actor.manacles_left and (foe.fallen or foe.holds.pinned_by is not None):
            yield from blows.binding(situation, foe)
        if "spring attack" in actor.profile.traits and fight.turn.fresh:
            yield from blows.springing(situation, foe)
    if fight.turn.fresh and not situation.engaged and reach < far <= walk_left(fight) + reach:
        yield from blows.charging(situation, foe)
    if actor.creature.ranged and (not situation.engaged or would_draw_back(fight, actor)):
        yield from shooting(situation, foe, far)

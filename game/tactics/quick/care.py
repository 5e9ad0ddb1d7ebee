"""The option of a helping hand: first aid for a friend, or a shake to wake him."""

from collections.abc import Iterator

from game.fight.actions import Aid
from game.fight.actions.aid import needs_aid
from game.fight.combat.reach import limits_of
from game.fight.state.bodies import squares_of
from game.fight.state.fighter import Fighter
from game.tactics.moving import ADJACENT, go_to
from game.tactics.quick.sheets import HORIZON
from game.tactics.quick.situation import Option, Situation
from game.tactics.quick.temper import minds_the_mob, worth_of_deeds
from game.tactics.quick.worth import A_LIFE
from rules.d20.injury import DYING

FIGHTING_WITHIN, IN_THE_THICK = 25, 0.2
"""With a foe within so many half-squares, so much is left of the worth of a bandage."""

FROM_AFAR = 0.3
"""What is left of the worth of aid that must wait for another turn."""


def aiding(situation: Situation) -> Iterator[Option]:
    """Aid for each named friend who is bleeding or asleep. A beast gives none."""
    fight, actor = situation.fight, situation.actor
    if actor.creature.monster or actor.creature.animal:
        return
    for friend in situation.fallen:
        if friend.side != actor.side or not needs_aid(friend):
            continue
        if (worth := _worth_of_aid(situation, friend)) <= max(0, situation.least):
            continue
        for square in (*situation.squares_reaching(friend, limits_of(actor, None)), friend.at):
            if (cost := situation.cost_of(square)) is not None:
                yield Option(worth - cost - situation.pressure_at(square), square, Aid(friend.id))
        far_off = FROM_AFAR * worth > situation.least and not situation.goal.in_passing
        free = far_off and situation.is_allowed(friend.at) and not situation.pressure
        if free and (walk := go_to(fight, squares_of(fight, friend), short=ADJACENT)):
            yield Option(FROM_AFAR * worth, actor.at, walk)


def _worth_of_aid(situation: Situation, friend: Fighter) -> float:
    fight, actor, stake = situation.fight, situation.actor, situation.stake(friend)
    if friend.health is not DYING:
        asleep = "roused" in friend.profile.ends and friend.hp >= friend.nonlethal
        return asleep * stake.weight * stake.felling * (HORIZON - 1) / HORIZON
    aid, worth = Aid(friend.id), A_LIFE * stake.weight
    if minds_the_mob(fight, actor):
        worth += worth_of_deeds(fight, actor, aid.doings(fight, actor))
    if stake.weight == 1 and situation.near and situation.near[0][0] <= FIGHTING_WITHIN:
        worth *= IN_THE_THICK
    return worth * float(aid.chances(fight, actor)[0].chance)

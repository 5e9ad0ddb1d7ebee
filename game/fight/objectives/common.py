"""Questions that several objectives ask."""

from game.fight.objectives.endings import Ending
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.ruleset import profile_in
from game.fight.state.scene import PARTY, PEACEABLE, is_enemy_side
from rules.d20.injury import CONSCIOUS
from rules.mob.muster import Stance

Verdict = Ending | None
"""None while the fight is undecided."""

LONG_OUT = 10
"""The rounds of helplessness that put somebody out of a fight."""


def named(fight: Fight) -> list[Fighter]:
    return [fight.fighters[person] for person in range(len(fight.scene.roles))]


def party(fight: Fight) -> list[Fighter]:
    return [fighter for fighter in named(fight) if fighter.side == PARTY]


def target(fight: Fight) -> Fighter:
    assert fight.scene.target is not None
    return fight.fighters[fight.scene.target]


def carrier(fight: Fight, fighter: Fighter) -> Fighter | None:
    """Whoever led or dragged `fighter` out, if he did not go by himself."""
    return next((one for one in named(fight) if one.gone and one.holds.leading == fighter.id), None)


def taken_by_an_enemy(fight: Fight, fighter: Fighter) -> bool:
    taker = carrier(fight, fighter)
    return taker is not None and is_enemy_side(taker.side)


def _is_on_his_way(fight: Fight, fighter: Fighter) -> bool:
    """Whether `fighter` is a latecomer who has set out, as they do at the alarm."""
    return fight.alarm is not None and not (fighter.present or fighter.gone)


def any_due(fighter: Fighter, stance: Stance) -> bool:
    return any(call.stance is stance and call.queue.pending for call in fighter.calls)


def may_rally(fight: Fight, fighter: Fighter) -> bool:
    """Whether `fighter` is helpless only through effects that are short, or allow more saves."""
    if not fighter.fallen or fighter.health not in CONSCIOUS or fighter.captured or fighter.gone:
        return False
    saved_against = {one.effect for one in fighter.profile.triggers if one.trigger.impact.save}
    lasting = tuple(
        one
        for one in fighter.effects
        if one.name not in saved_against and (one.turns_left or LONG_OUT) >= LONG_OUT
    )
    return "helpless" not in profile_in(fight.scene.ruleset, fighter.creature, lasting).traits


def enemies_remain(fight: Fight) -> bool:
    """Whether any enemy, hinderers included, is in the fight or due to join it."""
    for other in fight.standing:
        if other.side == PARTY:
            continue
        if other.side not in PEACEABLE:
            return True
        grudges = other.cause.grudges if other.cause else ()
        if any(fight.fighters[foe].side == PARTY for foe in grudges):
            return True
    return any(
        any_due(fighter, Stance.HINDER if fighter.side == PARTY else Stance.HELP)
        or (fighter.side != PARTY and (_is_on_his_way(fight, fighter) or may_rally(fight, fighter)))
        for fighter in named(fight)
        if fighter.side not in PEACEABLE
    )


def friends_remain(fight: Fight) -> bool:
    """Whether anyone is fighting on the party's side, or due to."""
    for other in fight.standing:
        if other.side == PARTY:
            return True
    return any(
        any_due(one, Stance.HELP) or _is_on_his_way(fight, one) or may_rally(fight, one)
        for one in party(fight)
    )


def can_act(fight: Fight) -> bool:
    """Whether any of the party itself is still in the fight, only asleep, or on his way."""
    return any(
        member.active
        or (member.present and member.health in CONSCIOUS and not member.captured)
        or _is_on_his_way(fight, member)
        for member in party(fight)
    )

"""The target is gone alive, or no enemy is left."""

from game.fight.objectives import endings
from game.fight.objectives.common import (
    Verdict,
    can_act,
    enemies_remain,
    taken_by_an_enemy,
    target,
)
from game.fight.state.fight import Fight


def judge(fight: Fight) -> Verdict:
    ward = target(fight)
    if ward.dead or ward.captured:
        return (endings.DIED if ward.dead else endings.CAPTURED).of(ward)
    if ward.gone and taken_by_an_enemy(fight, ward):
        return endings.CARRIED_OFF.of(ward)
    if ward.gone:
        return endings.WARD_AWAY.of(ward)
    if not enemies_remain(fight):
        return endings.WARD_SAFE.of(ward)
    return None if ward.active or can_act(fight) else endings.PARTY_IS_OUT

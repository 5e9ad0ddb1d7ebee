"""The target is gone alive, or no enemy is left."""

from game.fight.objectives.common import (
    PARTY_IS_OUT,
    Verdict,
    can_act,
    enemies_remain,
    taken_by_an_enemy,
    target,
)
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight


def judge(fight: Fight) -> Verdict:
    ward = target(fight)
    if ward.dead or ward.captured:
        return Outcome.LOST, f"{ward.name} is {'dead' if ward.dead else 'captured'}."
    if ward.gone and taken_by_an_enemy(fight, ward):
        return Outcome.LOST, f"{ward.name} was carried off."
    if ward.gone:
        return Outcome.WON, f"{ward.name} got away alive."
    if not enemies_remain(fight):
        return Outcome.WON, f"No enemy is left, and {ward.name} is alive."
    return None if ward.active or can_act(fight) else PARTY_IS_OUT

"""The target is alive, and is led out captured or carried out helpless."""

from game.fight.objectives import endings
from game.fight.objectives.common import Verdict, can_act, taken_by_an_enemy, target
from game.fight.state.fight import Fight


def judge(fight: Fight) -> Verdict:
    fugitive = target(fight)
    if fugitive.dead:
        return endings.DIED.of(fugitive)
    if (
        fugitive.gone
        and (fugitive.captured or fugitive.fallen)
        and not taken_by_an_enemy(fight, fugitive)
    ):
        return endings.ARRESTED.of(fugitive)
    if fugitive.gone:
        return endings.GOT_AWAY.of(fugitive)
    return None if can_act(fight) else endings.PARTY_IS_OUT

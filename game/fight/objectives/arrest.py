"""The target is alive, captured and led out."""

from game.fight.objectives.common import PARTY_IS_OUT, Verdict, can_act, taken_by_an_enemy, target
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight


def judge(fight: Fight) -> Verdict:
    fugitive = target(fight)
    if fugitive.dead:
        return Outcome.LOST, f"{fugitive.name} is dead."
    if fugitive.gone and fugitive.captured and not taken_by_an_enemy(fight, fugitive):
        return Outcome.WON, f"{fugitive.name} was led away under arrest."
    if fugitive.gone:
        return Outcome.LOST, f"{fugitive.name} got away."
    return None if can_act(fight) else PARTY_IS_OUT

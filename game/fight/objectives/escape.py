"""All the party are gone."""

from game.fight.objectives.common import Verdict, can_act, party, taken_by_an_enemy
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight


def judge(fight: Fight) -> Verdict:
    members = party(fight)
    for member in members:
        if member.dead or member.captured:
            return Outcome.LOST, f"{member.name} is {'dead' if member.dead else 'captured'}."
        if member.gone and taken_by_an_enemy(fight, member):
            return Outcome.LOST, f"{member.name} was carried off."
    left = [member for member in members if not member.gone]
    if not left:
        return Outcome.WON, "The whole party got away."
    # Anyone still on his feet can carry out one of the fallen.
    return None if can_act(fight) else (Outcome.LOST, f"{left[0].name} was left behind.")

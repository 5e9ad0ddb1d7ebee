"""All the party are gone."""

from game.fight.objectives import endings
from game.fight.objectives.common import Verdict, can_act, party, taken_by_an_enemy
from game.fight.state.fight import Fight


def judge(fight: Fight) -> Verdict:
    members = party(fight)
    for member in members:
        if member.dead or member.captured:
            return (endings.DIED if member.dead else endings.CAPTURED).of(member)
        if member.gone and taken_by_an_enemy(fight, member):
            return endings.CARRIED_OFF.of(member)
    left = [member for member in members if not member.gone]
    if not left:
        return endings.ESCAPED
    # Anyone still on his feet can carry out one of the fallen.
    return None if can_act(fight) else endings.LEFT_BEHIND.of(left[0])

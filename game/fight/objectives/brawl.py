"""Every enemy, hinderers included, is out of the fight, and no more are due."""

from game.fight.objectives.common import PARTY_IS_OUT, Verdict, enemies_remain, friends_remain
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight


def judge(fight: Fight) -> Verdict:
    if not friends_remain(fight):
        return PARTY_IS_OUT
    return None if enemies_remain(fight) else (Outcome.WON, "Every enemy is out of the fight.")

"""Every enemy, hinderers included, is out of the fight, and no more are due."""

from game.fight.mob.monsters import at_large
from game.fight.objectives import endings
from game.fight.objectives.common import (
    Verdict,
    can_act,
    enemies_remain,
    friends_remain,
)
from game.fight.state.fight import Fight
from game.fight.state.scene import is_enemy_side


def judge(fight: Fight) -> Verdict:
    if not friends_remain(fight) or (fight.scene.monsters and _is_left_to_a_monster(fight)):
        return endings.PARTY_IS_OUT
    return None if enemies_remain(fight) else endings.ENEMIES_OUT


def _is_left_to_a_monster(fight: Fight) -> bool:
    """Whether only the party's helpers are left, against a monster that they dare not go near."""
    return not can_act(fight) and any(is_enemy_side(one.side) for one in at_large(fight))

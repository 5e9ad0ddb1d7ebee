"""Every enemy in the marked area is dead, unconscious or captured, and none got away."""

from game.fight.objectives import endings
from game.fight.objectives.common import (
    Verdict,
    can_act,
    may_rally,
    named,
    taken_by_an_enemy,
)
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter


def marked(fight: Fight) -> list[Fighter]:
    """The enemies who began in the area. Running out of it does not strike one from the list."""
    return [fighter for fighter in named(fight) if fight.scene.marks(fighter.role)]


def _is_accounted_for(fight: Fight, gone: Fighter) -> bool:
    return (gone.captured or gone.fallen) and not taken_by_an_enemy(fight, gone)


def judge(fight: Fight) -> Verdict:
    enemies = marked(fight)
    for enemy in enemies:
        if enemy.gone and not enemy.dead and not _is_accounted_for(fight, enemy):
            return endings.GOT_AWAY.of(enemy)
    if not any(enemy.active or may_rally(fight, enemy) for enemy in enemies):
        return endings.CLEARED
    return None if can_act(fight) else endings.PARTY_IS_OUT

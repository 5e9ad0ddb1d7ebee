"""The target is dead and the killer is gone."""

from game.fight.objectives import endings
from game.fight.objectives.common import Verdict, can_act, party, target
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY
from rules.d20.injury import Health


def judge(fight: Fight) -> Verdict:
    victim = target(fight)
    if victim.dead:
        return _judge_the_getaway(fight, victim)
    if victim.gone:
        return endings.GOT_AWAY.of(victim)
    # The killer need not stay to watch a wound or a poisoned cup do its work.
    doomed = victim.health is Health.DYING or victim.tainted_cup is not None
    if can_act(fight) or (doomed and any(member.gone for member in party(fight))):
        return None
    return endings.PARTY_IS_OUT


def _judge_the_getaway(fight: Fight, victim: Fighter) -> Verdict:
    killer = None if victim.harms.felled_by is None else fight.fighters[victim.harms.felled_by]
    # If the blow was another's, any of the party may carry the news away.
    killers = [killer] if killer and killer.named and killer.side == PARTY else party(fight)
    for fighter in killers:
        if fighter.gone and not fighter.dead:
            return endings.ASSASSINATED.of(victim, fighter)
    if can_act(fight) and not all(fighter.dead or fighter.captured for fighter in killers):
        return None
    return endings.NO_GETAWAY.of(victim)

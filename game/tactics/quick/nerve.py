"""When a fighter knows that he is beaten."""

from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY, WATCH
from game.tactics.memory import Scratch
from game.tactics.quick.sheets import measure
from game.tactics.quick.temperaments import TEMPERAMENTS

ROUTED = "routed"
"""Noted of one who has given the fight up."""

A_HEROS_NERVE = 0.2
"""The party and the watch hold on until the odds are so much worse than would rout others."""

UNHURT = 0.4
"""Likewise for one who has more than half his hit points."""


HARMLESS = 12
"""Hit points beyond so many times a foe's menace frighten nobody."""


def strength(fight: Fight, fighters: list[Fighter]) -> float:
    """The harm that some `fighters` do in a round, times the damage that they can take."""
    harm = hardiness = 0.0
    for one in fighters:
        menace = measure(fight.scene.ruleset, one.creature).menace
        harm += menace
        hardiness += min(max(1, one.hp - one.nonlethal), HARMLESS * menace)
    return harm * hardiness


def is_routed(fight: Fight, actor: Fighter, notes: Scratch) -> bool:
    """Whether `actor` has lost heart, now or earlier. Nobody runs before his side has suffered."""
    if ROUTED in notes:
        return True
    if not fight.turn.fresh or not (actor.beaten or _has_lost_half(fight, actor)):
        return False
    if not _can_run(fight, actor):
        return False
    nerve = TEMPERAMENTS[actor.role.tactic].nerve * (1 if actor.beaten else UNHURT)
    nerve *= A_HEROS_NERVE if actor.side in (PARTY, WATCH) else 1
    friends = [one for one in fight.standing if one.side == actor.side]
    if strength(fight, friends) < nerve * strength(fight, fight.visible_foes(actor)):
        notes[ROUTED] = fight.round
    return ROUTED in notes


def _has_lost_half(fight: Fight, actor: Fighter) -> bool:
    """Whether half of the named characters who have fought on `actor`'s side are out of it."""
    if len(fight.standing) == len(fight.order):
        return False
    side = [one.active for one in fight.order if one.side == actor.side and one.ledger]
    return 2 * sum(side) <= len(side)


def _can_run(fight: Fight, actor: Fighter) -> bool:
    """Whether `actor` can feel fear, has a way out, and has nobody whom he must stand by."""
    fearless = not actor.profile.immunities.isdisjoint(("fear", "mind-affecting"))
    ward = None if actor.role.ward is None else fight.fighters[actor.role.ward]
    bound = actor.holds.leading is not None or (ward is not None and ward.active)
    return bool(fight.scene.exits) and not (fearless or bound or actor.creature.regeneration)

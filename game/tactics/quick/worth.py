"""What a prospect is worth to the fighter who would bring it about, in hit points.

This is the one measure behind tactics, advice and the default click.
"""

from math import inf

from game.fight.mob.animals import is_cared_about
from game.fight.mob.monsters import is_monster
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY, WATCH, is_enemy_side
from game.tactics.quick.prospects import Prospect
from game.tactics.quick.sheets import HORIZON, measure
from game.tactics.quick.temper import minds_the_mob, worth_of_scores
from rules.attitude import Deed, Regard, deed_points
from rules.d20.injury import DYING
from rules.mob.muster import HINDER
from rules.value import Value

LOATHED = Regard.LOATHED

PROGRESS = 0.8
"""How much of a felling is credited to the wounds that lead up to it."""

THE_OBJECTIVE = 4
"""How many times more it matters what becomes of the one whom the fight is about."""

DOWN_FOR_NOW = 0.5
"""What is left of the worth of harming somebody who is helpless, but may rise."""

BLEEDS_TO_DEATH = 0.6
"""The chance that one who is left dying will be dead before the fight is over."""

MURDER = 80
"""What anybody gives, beyond the mob's answer, not to be seen to kill a man it would mourn."""

A_LIFE = 6
"""What it is worth that a friend should not bleed to death, though he stays down."""


class Stake(Value, frozen=True):
    """What hangs on one person, to somebody who might harm or help him."""

    left: int  # the damage that would fell him
    hp: int
    most: int
    felling: float  # what it is worth to have him out of the fight
    weight: float  # of everything that happens to him
    killing: float = 0  # what his death would cost: infinite if it is not to be risked


def must_spare(fight: Fight, attacker: Fighter, target: Fighter) -> bool:
    """Whether `attacker` would on no account use deadly force on `target`."""
    if attacker.cause:
        return not (attacker.cause.stance is HINDER and target.reputation.seen_to_kill)
    if target.id == fight.scene.target and fight.scene.terms.wanted is Wanted.TAKEN:
        return True
    merciful, creature = attacker.role.merciful, attacker.creature
    if merciful is None:
        return target.ledger is None and not (
            creature.monster or creature.animal or is_monster(fight, attacker)
        )
    return merciful and not (attacker.side == WATCH and is_monster(fight, target))


def is_wanted_dead(fight: Fight, attacker: Fighter) -> bool:
    """Whether `attacker` has come to kill the scene's target."""
    if fight.scene.terms.wanted is Wanted.SAFE:
        return is_enemy_side(attacker.side)
    return fight.scene.terms.wanted is Wanted.DEAD and attacker.side == PARTY


def stake_in(fight: Fight, actor: Fighter, person: Fighter, murder: float) -> Stake:
    """What hangs on `person`, to `actor`, whom a killing would cost the price of a `murder`."""
    scene, killing = fight.scene, 0.0
    if person.side == actor.side:
        weight: float = THE_OBJECTIVE if person.id in (scene.target, actor.role.ward) else 1
    elif person.id == scene.target and is_wanted_dead(fight, actor):
        weight, killing = THE_OBJECTIVE, -person.profile.hp
    else:
        weight = DOWN_FOR_NOW if person.fallen else 1 + (person.id == scene.target)
        if must_spare(fight, actor, person):
            killing = inf
        elif murder and person.reputation.regard is not LOATHED and is_cared_about(person):
            killing = murder
    felling, left = (
        HORIZON * measure(scene.ruleset, person.creature).menace,
        person.hp - person.nonlethal,
    )
    return Stake(
        left + 1 if left > 0 else 1, person.hp, person.profile.hp, felling, weight, killing
    )


def price_of_murder(fight: Fight, doer: Fighter) -> float:
    """What it would cost `doer` to kill somebody whom the mob would mourn, where he stands."""
    if doer.role.merciful is False or not minds_the_mob(fight, doer):
        return 0
    scruple = 0 if doer.reputation.seen_to_kill or doer.creature.monster else MURDER
    points = deed_points(fight.rules.attitude, Deed.MURDER, Regard.INDIFFERENT)
    return scruple - worth_of_scores(fight, doer, 0, points)


def harm(prospect: Prospect, stake: Stake) -> float:
    """What it is worth to bring `prospect` on a foe."""
    left, at_least, lethal, slays = stake.left, prospect.at_least, prospect.lethal, prospect.slays
    felled, dealt = 0.0, prospect.damage
    if left < len(at_least):
        felled, dealt = at_least[left], prospect.capped[left]
    worth = dealt + stake.felling * (felled + PROGRESS * (dealt / left - felled))
    if slays:
        worth += slays * (left + stake.felling - worth)
    if prospect.disables:
        worth += prospect.disables * (1 - felled) * left * (1 - DOWN_FOR_NOW)
    if prospect.effects:
        worth -= prospect.effects * (1 - felled) * min(1, 0.25 + left / stake.most)
    if prospect.healing:
        worth -= prospect.healing
    if stake.killing and (len(lethal) > 1 or slays):
        if stake.killing == inf:
            return -inf
        bleeding = max(1, stake.hp + 1)
        dies = slays + (BLEEDS_TO_DEATH * lethal[bleeding] if bleeding < len(lethal) else 0)
        worth -= dies * stake.killing / stake.weight
    return worth * stake.weight


def good(prospect: Prospect, stake: Stake, friend: Fighter) -> float:
    """What it is worth to bring `prospect` on a `friend`."""
    worth = 0.0 if friend.fallen and prospect.effects < stake.felling / 2 else prospect.effects
    worth -= prospect.damage + prospect.slays * (stake.left + stake.felling)
    if prospect.healing and friend.beaten:
        has = friend.hp - friend.nonlethal
        healed = min(
            prospect.healing * (2 if friend.nonlethal and friend.hp < stake.most else 1),
            stake.most - has,
        )
        up = max(0.0, has + healed + 1) - max(0, has + 1)
        share = up / (up + stake.left) if has >= 0 else min(1, up / prospect.healing * 2)
        worth += up + stake.felling * PROGRESS * share + A_LIFE * (friend.health is DYING)
    return worth * stake.weight


def frailty(stake: Stake) -> float:
    """What each point of damage costs the one on whom `stake` hangs."""
    return stake.weight * (1 + PROGRESS * stake.felling / stake.left)

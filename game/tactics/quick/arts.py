"""Getting the most from an attack: which weapon, all its blows, and what stance or power first."""

from functools import lru_cache

from msgspec.structs import replace

from game.fight.actions import Adopt, Charge, FullAttack, NextBlow, Shoot, Step, Strike, Use
from game.fight.actions.command import Command
from game.fight.combat.casting import delivery_of
from game.fight.combat.flanking import flanks
from game.fight.combat.reach import can_strike, feet_between
from game.fight.state.bodies import as_if_at, footing
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.ruleset import Ruleset
from game.tactics.monsters import quarry
from game.tactics.moving import if_allowed
from game.tactics.quick.prospects import Manner, Means, blows
from game.tactics.quick.sheets import sheet_of, with_effects
from game.tactics.quick.worth import harm, stake_in
from game.tactics.reacting import pulls_punches
from rules.d20.creature import Creature
from rules.d20.effects import ActiveEffect
from rules.d20.powers import AimedAt, Power

Attack = Strike | Shoot | Charge | FullAttack

WORTH_A_USE = 1.1
"""How many times better an attack must become, for a power to be spent on it."""


class Ways:
    """The forms that `attack` might take: at the same target, as near, and as gently meant."""

    def __init__(self, fight: Fight, actor: Fighter, attack: Attack) -> None:
        self.fight, self.actor, self.attack = fight, actor, attack
        self.target = target = fight.person(attack.target)
        self.stake = replace(stake_in(fight, actor, target, 0), killing=0)
        self.means = Means.GENTLE if getattr(attack, "nonlethal", False) else Means.DEADLY
        if isinstance(attack, Shoot) or attack.weapon_for(fight, actor).range:
            near = feet_between(fight, actor, target) <= fight.rules.combat.sneak_attack_range
            self.manner = Manner.NEAR_SHOT if near else Manner.FAR_SHOT
        elif isinstance(attack, Charge):
            self.manner = Manner.CHARGE
        else:
            self.manner = (
                Manner.FLANKING if flanks(fight, actor, actor.at, target) else Manner.MELEE
            )

    def ranked(self, *effects: ActiveEffect) -> list[tuple[float, Command]]:
        """Each form with its worth, the best first, if the actor had some more `effects`."""
        mine, his = with_effects(sheet_of(self.actor), effects), sheet_of(self.target)
        whole = self.fight.turn.actions > 1
        found = [
            (harm(blow.prospect, self.stake), blow.form)
            for blow in blows(self.fight.scene.ruleset, mine, his, self.manner, self.means)
            if whole or not blow.whole_turn
        ]
        return sorted(found, key=lambda each: -each[0])

    def worth_under(self, *effects: ActiveEffect) -> float:
        return next((worth for worth, _ in self.ranked(*effects)), 0)


def improved(fight: Fight, actor: Fighter, command: Command) -> Command:
    """`command`, or for an open attack, a better one on its target or what should precede it."""
    if not isinstance(command, Attack) or command.furtive or not fight.turn.standard:
        return command
    profile = actor.profile
    if profile.follow_ups or "pounce" in profile.traits:
        command = replace(command, ends_turn=False)  # it may earn him more
    boosts = _boosts(fight, actor) if fight.person(command.target).named else []
    if not (boosts or profile.routines or profile.stances or "extra attacks" in profile.bonuses):
        return command
    ways = Ways(fight, actor, command)
    ranked = ways.ranked()
    worth = ranked[0][0] if ranked else 0
    aimed = (form.on_person(fight, command.target) for _, form in ranked)
    return (
        _boost_first(ways, worth, boosts)
        or _stance_first(ways, worth)
        or next((one for one in aimed if worth > 0 and if_allowed(fight, one)), command)
    )


def _stance_first(ways: Ways, worth: float) -> Command | None:
    best = None
    for stance, most in ways.actor.profile.stances.items():
        for rank in range(1, most + 1) if if_allowed(ways.fight, Adopt(stance)) else ():
            if (better := ways.worth_under(ActiveEffect(stance, rank=rank))) <= worth:
                break
            worth, best = better, Adopt(stance, rank)
    return best


def _boosts(fight: Fight, actor: Fighter) -> list[Power]:
    """The powers, such as rage, that `actor` could put on himself for no action."""
    free, names = _free_powers(fight.scene.ruleset, actor.creature), actor.profile.names
    return [one for one in free if names.isdisjoint(one.impact.effects)] if free else []


@lru_cache(maxsize=256)
def _free_powers(ruleset: Ruleset, creature: Creature) -> tuple[Power, ...]:
    own = (ruleset.powers[name] for name in creature.powers)
    return tuple(one for one in own if one.action == "free" and one.aim is AimedAt.SELF)


def _boost_first(ways: Ways, worth: float, boosts: list[Power]) -> Command | None:
    for power in boosts:
        if use := if_allowed(ways.fight, Use(power.name)):
            level = delivery_of(power, ways.actor).amount(ways.fight, "level").bonus
            effects = (ActiveEffect(name, rank=level) for name in power.impact.effects)
            if ways.worth_under(*effects) > WORTH_A_USE * worth:
                return use
    return None


def next_blow(fight: Fight, actor: Fighter) -> Command | None:
    """Where the next of `actor`'s blows goes, or the 5-foot step that brings a foe within it."""
    weapon, foes = fight.turn.blows[0].weapon, quarry(fight, actor)
    foes = [
        foe for foe in foes if actor.wards.get(foe.id, True) and (foe.named or not weapon.range)
    ]
    last = fight.turn.struck
    foes.sort(key=lambda foe: (foe.id != last, foe.hp - foe.nonlethal))
    for foe in foes:
        gently = fight.turn.gently if foe.id == last else pulls_punches(fight, actor, foe)
        if blow := if_allowed(fight, NextBlow(foe.id, gently and not weapon.range)):
            return blow
    if weapon.range or all(swing.earned_by for swing in fight.turn.blows):
        return None
    for square in footing(fight, actor).steps[actor.at]:
        there = as_if_at(fight, actor, square)
        if any(can_strike(fight, there, foe, weapon) for foe in foes) and if_allowed(
            fight, Step(square)
        ):
            return Step(square)
    return None

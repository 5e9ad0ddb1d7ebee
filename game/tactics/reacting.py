"""Whether a fighter takes an attack of opportunity, and whether he pulls his punches."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.fight.actions import OpportunityAttack, Pass, ReadiedAttack
from game.fight.actions.attacks import MeleeAttack, WeaponAttack
from game.fight.actions.command import Command
from game.fight.actions.targeting import find
from game.fight.combat.opportunity import Opportunity, is_known_threat, openings, poised_foes
from game.fight.combat.readiness import Readied
from game.fight.combat.routines import melee_weapon
from game.fight.mob.monsters import is_monster
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.street import Square
from game.tactics.memory import HOLDING
from game.tactics.quick.appraisal import MELEE, best_blows
from game.tactics.quick.sheets import sheet_of
from game.tactics.quick.worth import must_spare, price_of_murder, stake_in


def pulls_punches(fight: Fight, attacker: Fighter, target: Fighter) -> bool:
    """Whether `attacker` would rather subdue `target` than kill him."""
    if (spared := must_spare(fight, attacker, target)) or attacker.cause:
        return spared
    if melee_weapon(attacker).nonlethal:
        return True
    if not (murder := price_of_murder(fight, attacker)):
        return False
    stake = stake_in(fight, attacker, target, murder)
    best = best_blows(fight.scene.ruleset, sheet_of(attacker), sheet_of(target), stake, False)[
        MELEE
    ]
    return not best or bool(getattr((best[0].single or best[0].whole).form, "nonlethal", False))


def tempered(fight: Fight, command: Command) -> Command:
    """`command`, with the actor's temper deciding whether a blow that does not say is to kill."""
    if not isinstance(command, WeaponAttack) or command.nonlethal is not None:
        return command
    actor = fight.actor
    target = find(fight, actor, command.target)
    melee = isinstance(command, MeleeAttack) or not (
        command.refusal(fight, actor) or command.weapon_for(fight, actor).range
    )
    if target is None or not melee:
        return command
    return replace(command, nonlethal=pulls_punches(fight, actor, target))


def would_react(fight: Fight, fighter: Fighter) -> bool:
    """Whether `fighter` would take an attack of opportunity on the actor.

    One who is hiding, or passing for harmless, does not give himself away for a free blow.
    """
    if fighter.calls and fighter.calls[-1].queue.interval > fight.rules.muster.interval:
        return False  # an open blow would bring the mob at its full rate
    if fighter.hiding.hidden_from_mob or fighter.role.tactic == "hold":
        return False
    if fighter.cause and is_monster(fight, fight.actor):
        return False  # no porter dares
    return HOLDING not in fight.notes.get(fighter.id, ()) and is_known_threat(
        fight, fighter, fight.actor
    )


def react(fight: Fight) -> Command | None:
    """The answer to the opportunity that the fight has paused for, if it has paused."""
    if not fight.pending:
        return None
    fighter = fight.decider
    if isinstance(fight.pending[0], Readied):
        return ReadiedAttack(pulls_punches(fight, fighter, fight.actor))
    if not would_react(fight, fighter):
        return Pass()
    return OpportunityAttack(pulls_punches(fight, fighter, fight.actor))


def is_risky(fight: Fight, chances: Iterable[Opportunity]) -> bool:
    """Whether the actor should expect any of `chances` to be taken."""
    return any(would_react(fight, fight.fighters[chance.fighter]) for chance in chances)


def is_pressed(fight: Fight) -> bool:
    """Whether the actor should expect a blow if he drops his guard where he stands."""
    return is_risky(fight, openings(fight, fight.actor))


def dangers(fight: Fight, walk: int | None = None) -> list[Square]:
    """The squares of those whom the actor expects to strike at him, on a `walk` past them."""
    return [foe.at for foe in poised_foes(fight, walk) if would_react(fight, foe)]

"""The next command of the turn that is worth most."""

from game.fight.actions.command import Command
from game.fight.combat.reach import is_in_melee
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.compass import feet
from game.tactics import spells
from game.tactics.finishing import finish_off
from game.tactics.melee import by_distance, fight_with, showing_fight
from game.tactics.memory import Scratch
from game.tactics.quick.goal import Goal
from game.tactics.shooting import shoot_at


def best_command(fight: Fight, actor: Fighter, notes: Scratch, goal: Goal) -> Command | None:
    """`actor`'s next command toward `goal`, or None if nothing is worth doing about it."""
    foes = goal.foes
    if actor.profile.has_powers and (spell := spells.cast(fight, actor, foes)):
        return spell
    if actor.wards:
        foes = _unwarded(actor, foes)
    if not foes or goal.in_passing:
        return finish_off(fight, actor) or (spells.first_aid(fight, actor) if actor.named else None)
    if (
        actor.creature.ranged
        and _would_rather_shoot(fight, actor, foes)
        and (shot := shoot_at(fight, actor, foes))
    ):
        return shot
    return fight_with(fight, actor, showing_fight(foes))


def _unwarded(actor: Fighter, foes: list[Fighter]) -> list[Fighter]:
    """`foes` without those whose wards `actor` has failed to get past."""
    return [
        foe for foe in foes if actor.wards.get(foe.id, True) or "warded" not in foe.profile.traits
    ]


def _would_rather_shoot(fight: Fight, actor: Fighter, foes: list[Fighter]) -> bool:
    melee, ranged = actor.profile.melee, actor.creature.ranged
    if ranged is None or actor.role.merciful or not fight.turn.standard:
        return False
    nearest = by_distance(fight, actor, [foe for foe in foes if foe.named])[:1]
    if not nearest:
        return False  # an arrow cannot be pulled like a punch
    foe, far = nearest[0][2], feet(nearest[0][0])
    if not fight.layout.connected(actor.at, foe.at):
        return True
    if far > 2 * ranged.range or _is_wasted_on_shooting(fight, actor, foe, far):
        return False
    return ranged.attack > melee.attack or far > actor.creature.speed + 5


def _is_wasted_on_shooting(fight: Fight, actor: Fighter, foe: Fighter, far: int) -> bool:
    """Whether `actor`'s blows are far the heavier, and `foe` is near or fighting a friend."""
    profile, ranged = actor.profile, actor.creature.ranged
    assert ranged is not None
    blow = profile.melee.damage.mean + sum(one.dice.dice.mean for one in profile.extra_damage)
    return blow > 1.5 * ranged.damage.mean and (
        far <= 2 * profile.speed + 5
        or any(one.side == actor.side and is_in_melee(fight, one, foe) for one in fight.standing)
    )

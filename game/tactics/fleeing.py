"""Getting away, and leaving nobody behind."""

from game.fight.actions import Lead, Use
from game.fight.actions.command import Command
from game.fight.actions.powers import powers_left
from game.fight.combat import holds
from game.fight.objectives.common import party
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY
from game.tactics.engaging import GUARDED, hit_back
from game.tactics.hunting import follow_routine
from game.tactics.memory import Scratch
from game.tactics.moving import go_to, if_allowed, make_for_exit, run_from
from game.tactics.quick.goal import Goal
from game.tactics.quick.turn import best_command
from game.tactics.reacting import is_pressed
from rules.d20.zones import Smoke


def flee(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """Keep `actor` to his routine until there is trouble, then run him to an exit."""
    if not fight.intel[actor.side].alerted:
        return follow_routine(fight, actor, notes)
    foes = fight.visible_foes(actor)
    if command := _carry_a_friend(fight, actor) or _throw_smoke(fight, actor, foes):
        return command
    # One whom nobody is after draws least notice by walking off like anyone else.
    hunted = any(actor.id in fight.foes_of(foe) for foe in foes)
    command = make_for_exit(fight, actor, furtive=hunted and actor.hiding.hide_total is not None)
    if command is None and not fight.scene.exits:
        command = run_from(fight, [foe.at for foe in foes])
    return command or hit_back(fight, actor)


def _carry_a_friend(fight: Fight, actor: Fighter) -> Command | None:
    if not fight.scene.terms.flight or actor.side != PARTY or actor.holds.leading is not None:
        return None
    fallen = [friend for friend in party(fight) if friend.fallen and friend.present]
    friend = next((friend for friend in fallen if not holds.leader_of(fight, friend)), None)
    if friend is None:
        return None
    cure = best_command(fight, actor, {}, Goal([]))
    return cure or if_allowed(fight, Lead(friend.id)) or go_to(fight, (friend.at,), short=2)


def _throw_smoke(fight: Fight, actor: Fighter, foes: list[Fighter]) -> Command | None:
    chasing = [foe for foe in foes if actor.id in fight.foes_of(foe)]
    if (
        sum(fight.layout.distance(foe.at, actor.at) <= GUARDED for foe in chasing) < 2
        or fight.smoke
        or is_pressed(fight)
    ):
        return None
    smokes = [power for power in powers_left(fight) if power.lays(Smoke)]
    return if_allowed(fight, Use(smokes[0].name, square=actor.at)) if smokes else None

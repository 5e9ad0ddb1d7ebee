"""Getting away, and leaving nobody behind."""

from game.fight.actions import Lead, Use
from game.fight.actions.command import Command
from game.fight.actions.powers import powers_left
from game.fight.combat import holds
from game.fight.combat.reach import is_a_step_from
from game.fight.objectives.common import party
from game.fight.state.bodies import footing
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY
from game.fight.turns.budget import pace, walk_left
from game.tactics import escorting
from game.tactics.engaging import GUARDED, hit_back, protect
from game.tactics.hunting import follow_routine
from game.tactics.memory import Scratch
from game.tactics.moving import go_to, if_allowed, make_for_exit, run_from
from game.tactics.quick.goal import Goal
from game.tactics.quick.turn import best_command
from game.tactics.reacting import is_pressed
from game.tactics.ways_out import Way, choose_way_out, pursuers
from rules.d20.zones import Smoke

STRAGGLING = 12
"""Half-squares by which one of a fleeing party is behind another, when that one waits for him."""


def flee(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """Keep `actor` to his routine until there is trouble, then get him out by the best exit."""
    if not fight.intel[actor.side].alerted:
        return follow_routine(fight, actor, notes)
    chasing = pursuers(fight, actor)
    way = choose_way_out(fight, actor, notes, [foe.at for foe in chasing])
    if friend := _left_lying(fight, actor):
        return _fetch(fight, actor, notes, friend)
    if smoke := _throw_smoke(fight, actor, chasing):
        return smoke
    if not way:
        away = run_from(fight, [foe.at for foe in fight.visible_foes(actor)])
        return away or hit_back(fight, actor, notes)
    if straggler := _straggler(fight, actor, way):
        return _cover(fight, actor, notes, straggler)
    nearly_out = footing(fight, actor).toward(way, actor.at).item(actor.at) <= walk_left(fight)
    goal = Goal(chasing, in_passing=True)
    if not nearly_out and (halt := best_command(fight, actor, notes, goal)):
        return halt
    if escorting.waits_for_escort(fight, actor, notes, way):
        return escorting.keep_behind(fight, actor, way) or hit_back(fight, actor, notes)
    # One whom nobody is after draws least notice by walking off like anyone else.
    hunted = bool(chasing) or actor.id == fight.scene.target or actor.reputation.caught
    furtive = bool(chasing) and actor.hiding.hide_total is not None
    move = make_for_exit(fight, actor, way, furtive=furtive, running=hunted)
    return move or hit_back(fight, actor, notes)


def _straggler(fight: Fight, actor: Fighter, way: Way) -> Fighter | None:
    """One of a party that must all get out, whom `actor` should not leave any further behind."""
    if not _must_all_get_out(fight, actor):
        return None
    left = footing(fight, actor).toward(way, actor.at).item
    behind = [
        one
        for one in party(fight)
        if one.active
        and one is not actor
        and (one.holds.held or (one.profile.hp < actor.profile.hp and pace(one)))
        and (one.holds.held or left(one.at) > left(actor.at) + STRAGGLING)
    ]
    return max(behind, key=lambda one: left(one.at), default=None)


def _cover(fight: Fight, actor: Fighter, notes: Scratch, straggler: Fighter) -> Command | None:
    """`actor`'s help for a `straggler` who is held. For one who is only slow, he waits."""
    if straggler.holds.held:
        return protect(fight, actor, notes, straggler)
    goal = Goal(pursuers(fight, straggler), actor.at, STRAGGLING // 2)
    return best_command(fight, actor, notes, goal)


def _left_lying(fight: Fight, actor: Fighter) -> Fighter | None:
    """The nearest of a party that must all get out who has fallen, and has nobody to carry him."""
    if not _must_all_get_out(fight, actor):
        return None
    fallen = [one for one in party(fight) if one.fallen and one.present]
    lying = [one for one in fallen if not holds.leader_of(fight, one)]
    return min(lying, key=lambda one: fight.layout.distance(actor.at, one.at), default=None)


def _must_all_get_out(fight: Fight, actor: Fighter) -> bool:
    """Whether `actor` is one of an escaping party, and has his hands free to help the rest."""
    return fight.scene.terms.flight and actor.side == PARTY and actor.holds.leading is None


def _fetch(fight: Fight, actor: Fighter, notes: Scratch, friend: Fighter) -> Command | None:
    if cure := best_command(fight, actor, notes, Goal([], in_passing=True)):
        return cure
    if is_a_step_from(fight, actor, friend) or actor.at == friend.at:
        return if_allowed(fight, Lead(friend.id))
    return go_to(fight, (friend.at,), short=2)


def _throw_smoke(fight: Fight, actor: Fighter, chasing: list[Fighter]) -> Command | None:
    """Smoke costs `actor` half his start, so it is for one who can slip away in it unseen."""
    near = [foe for foe in chasing if fight.layout.distance(foe.at, actor.at) <= GUARDED]
    if len(near) < 2 or fight.smoke or is_pressed(fight):
        return None
    if actor.creature.skill("hide") <= max(foe.creature.skill("spot") for foe in near):
        return None
    smokes = [power for power in powers_left(fight) if power.lays(Smoke)]
    return if_allowed(fight, Use(smokes[0].name, square=actor.at)) if smokes else None

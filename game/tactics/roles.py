"""The built-in tactics. Each gives the next command, or None to end the turn."""

from collections.abc import Callable

from game.fight.actions import Use
from game.fight.actions.command import Command
from game.fight.actions.powers import powers_left
from game.fight.objectives.common import target
from game.fight.perception.awareness import known_to
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY
from game.tactics import arresting, stalking
from game.tactics.engaging import between_foes, engage, hit_back, keep_post, protect, track
from game.tactics.fleeing import flee
from game.tactics.hunting import hunt, stop_due
from game.tactics.melee import by_distance
from game.tactics.memory import HOLDING, Scratch
from game.tactics.monsters import quarry
from game.tactics.moving import go_to, if_allowed
from game.tactics.quick.goal import Goal
from game.tactics.quick.sheets import measure
from game.tactics.quick.turn import best_command
from rules.d20.powers import AimedAt
from rules.d20.zones import Show

Tactic = Callable[[Fight, Fighter, Scratch], Command | None]

ACROSS_THE_STREET = 14
"""Half-squares at which an accomplice keeps from the target."""


def hold(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """Stand still and do nothing, even when a foe gives him an opening."""
    notes[HOLDING] = 1
    return None


def attack(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """Fight known foes, and see the objective through."""
    if fight.scene.terms.mission and actor.side == PARTY and actor.named:
        return _on_a_mission(fight, actor, notes)
    return engage(fight, actor, notes, quarry(fight, actor))


def _on_a_mission(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    terms, foes = fight.scene.terms, fight.visible_foes(actor)
    if terms.area:
        return _clear_out(fight, actor, notes, foes)
    if terms.wanted is Wanted.DEAD:
        return _kill(fight, actor, notes, _cut_down)
    if terms.wanted is not Wanted.TAKEN:
        return engage(fight, actor, notes, foes)
    fugitive = target(fight)
    if known_to(fight, actor.side, fugitive) and not fugitive.active:
        return subdue(fight, actor, notes)
    return engage(fight, actor, notes, foes, eager=True)


def _clear_out(fight: Fight, actor: Fighter, notes: Scratch, foes: list[Fighter]) -> Command | None:
    """The leader comes first, as the likeliest to bolt. Townsfolk matter only if in the way."""
    leader = [foe for foe in foes if foe.id == fight.scene.target]
    if leader and (command := engage(fight, actor, notes, leader, eager=True)):
        return command
    if not leader and _is_first_after_the_leader(fight, actor):
        return hunt(fight, actor, notes, fight.scene.target) or hit_back(fight, actor, notes)
    wanted = [foe for foe in foes if foe.named and fight.scene.marks(foe.role)]
    return engage(fight, actor, notes, wanted, eager=True) or hit_back(fight, actor, notes)


def _is_first_after_the_leader(fight: Fight, actor: Fighter) -> bool:
    """Whether the leader has slipped out of sight, and `actor` is best placed to go after him."""
    leads = fight.intel[actor.side].leads
    if fight.scene.target is None or not fight.alarm or fight.scene.target not in leads:
        return False
    lead = leads[fight.scene.target]
    hands = [one for one in fight.standing if one.side == actor.side and one.named]
    walk = fight.layout.toward((lead,), actor.at).item
    return actor is min(hands, key=lambda one: (one.beaten, walk(one.at)))


def _kill(
    fight: Fight,
    actor: Fighter,
    notes: Scratch,
    how: Callable[[Fight, Fighter, Scratch, Fighter], Command | None],
) -> Command | None:
    """Have `actor` find the target, kill him by `how`, and leave once he knows him to be dead."""
    victim = target(fight)
    if not known_to(fight, actor.side, victim):
        return track(fight, actor, notes, victim)
    if victim.dead or not victim.present:
        return flee(fight, actor, notes)
    return how(fight, actor, notes, victim) or hit_back(fight, actor, notes)


def _cut_down(fight: Fight, actor: Fighter, notes: Scratch, victim: Fighter) -> Command | None:
    blow = victim.active and best_command(fight, actor, notes, Goal([victim], eager=True))
    return blow or stalking.strike(fight, actor, victim, furtive=False)


def assassin(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """Shadow the target or lie in wait, strike or shoot furtively at good odds, and leave."""
    if fight.scene.target is None or target(fight).side == actor.side:
        return attack(fight, actor, notes)
    victim = target(fight)
    if not known_to(fight, actor.side, victim) and (due := stop_due(fight, victim)):
        passed = victim.role.routine.index(due)
        if stalking.lies_in_wait(fight, actor, victim, passed):
            return None
    return _kill(fight, actor, notes, stalking.stalk)


def accomplice(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """Follow the target at a distance, stage a spectacle when a friend is close to him, then go."""
    if fight.scene.target is None or target(fight).side == actor.side:
        return attack(fight, actor, notes)
    victim = target(fight)
    poisoned = victim.tainted_cup and fight.fighters[victim.tainted_cup[1]].side == actor.side
    if fight.alarm or poisoned:
        return flee(fight, actor, notes)
    if not known_to(fight, actor.side, victim):
        return track(fight, actor, notes, victim)
    if victim.fallen or not victim.present:
        return flee(fight, actor, notes)
    closing = any(
        friend.side == actor.side
        and friend is not actor
        and stalking.is_ready(fight, friend, victim)
        for friend in fight.standing
    )
    shows = [power for power in powers_left(fight, AimedAt.SELF) if power.lays(Show)]
    if closing and shows and (show := if_allowed(fight, Use(shows[0].name))):
        return show
    return go_to(fight, (victim.at,), short=ACROSS_THE_STREET)


def subdue(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """Grapple and bind the target, lead him out, and keep his friends off."""
    foes = fight.visible_foes(actor)
    if fight.scene.target is None or target(fight).side == actor.side:
        nearest = by_distance(fight, actor, foes)[:1]
        return (
            arresting.subdue(fight, actor, nearest[0][2])
            if nearest
            else between_foes(fight, actor, notes)
        )
    fugitive = target(fight)
    if fugitive.id not in fight.intel[actor.side].seen:
        return track(fight, actor, notes, fugitive)
    crowded = len(fugitive.holds.grappling) >= 2 and not (
        fugitive.holds.pinned_by is not None and actor.manacles_left
    )
    if not (crowded or _leaves_it_to_others(fight, actor)) and (
        command := _run_down(fight, actor, notes, fugitive)
    ):
        return command
    return hit_back(fight, actor, notes) or (
        None if actor.holds.leading is not None else protect(fight, actor, notes, fugitive)
    )


def _leaves_it_to_others(fight: Fight, actor: Fighter) -> bool:
    """Whether `actor` fights from afar, and has a friend who is fitter to lay hands on a man."""
    if (
        actor.holds.leading is not None
        or not measure(fight.scene.ruleset, actor.creature).keeps_his_distance
    ):
        return False
    friends = (one for one in fight.standing if one.side == actor.side and one.named)
    return any(
        one.role.tactic == "subdue"
        and not measure(fight.scene.ruleset, one.creature).keeps_his_distance
        for one in friends
    )


def _run_down(fight: Fight, actor: Fighter, notes: Scratch, fugitive: Fighter) -> Command | None:
    """`actor`'s part in the arrest. Once the chase is on, a spell may serve better than a hand."""
    loose = fight.alarm and fugitive.active and not fugitive.holds.grappling
    spell = loose and best_command(fight, actor, notes, Goal([fugitive], in_passing=True))
    return spell or arresting.bring_in(fight, actor, fugitive)


def guard(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """Escort his ward, or keep his post. With no ward left, hunt whoever did it."""
    if actor.role.ward is None:
        return keep_post(fight, actor, notes)
    ward = fight.fighters[actor.role.ward]
    if not known_to(fight, actor.side, ward):
        return track(fight, actor, notes, ward)
    if ward.dead or not ward.present:
        return engage(fight, actor, notes, fight.visible_foes(actor))
    return protect(fight, actor, notes, ward)


TACTICS: dict[str, Tactic] = {
    tactic.__name__: tactic for tactic in (attack, hold, guard, flee, subdue, assassin, accomplice)
}

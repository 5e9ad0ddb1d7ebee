"""What any tactic does about foes: fight them, seek them, or keep them off a friend."""

from game.fight.actions import Manacle, Search
from game.fight.actions.command import Command
from game.fight.actions.targeting import in_reach
from game.fight.combat.reach import can_strike
from game.fight.mob.custody import is_wanted
from game.fight.perception.awareness import known_to
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY, WATCH
from game.street.compass import halves_within
from game.tactics.hunting import follow_routine, hunt, next_stop
from game.tactics.melee import fight_with
from game.tactics.memory import Scratch, notes_of
from game.tactics.moving import go_to, if_allowed
from game.tactics.quick.goal import Goal
from game.tactics.quick.turn import best_command

AT_HAND = 4
"""Half-squares at which a guard keeps from his ward."""

GUARDED = 30
"""Feet around a ward within which a guard goes for foes."""


def engage(fight: Fight, actor: Fighter, notes: Scratch, foes: list[Fighter]) -> Command | None:
    """`actor`'s best command against `foes`, or with none in sight, what he does meanwhile."""
    command = best_command(fight, actor, notes, Goal(foes))
    return command or (None if foes else between_foes(fight, actor, notes))


def between_foes(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    if not fight.intel[actor.side].alerted:
        return follow_routine(fight, actor, notes)
    if actor.side == WATCH and actor.manacles_left and (arrest := _take_in_charge(fight, actor)):
        return arrest
    return hunt(fight, actor, notes)


def _take_in_charge(fight: Fight, actor: Fighter) -> Command | None:
    """A watchman's move toward manacling a killer who has been brought down."""
    for man in fight.order:
        if man.fallen and is_wanted(fight, man) and known_to(fight, WATCH, man):
            return if_allowed(fight, Manacle(man.id)) or go_to(fight, (man.at,), short=2)
    return None


def hit_back(fight: Fight, actor: Fighter) -> Command | None:
    """A spare attack by `actor`, on a foe in reach who knows him for an enemy."""
    pressing = [
        foe
        for foe in fight.visible_foes(actor)
        if actor.id in fight.foes_of(foe) and can_strike(fight, actor, foe, actor.profile.melee)
    ]
    return fight_with(fight, actor, pressing) if pressing and fight.turn.actions else None


def protect(fight: Fight, actor: Fighter, notes: Scratch, ward: Fighter) -> Command | None:
    near = _threats_to(fight, actor, ward)
    if near:
        return engage(fight, actor, notes, near)
    if help_ := best_command(fight, actor, notes, Goal([])):
        return help_
    watchful = fight.intel[actor.side].trouble is not None
    return go_to(fight, (ward.at,), short=AT_HAND) or (
        if_allowed(fight, Search()) if watchful else None
    )


def _threats_to(fight: Fight, guard: Fighter, ward: Fighter) -> list[Fighter]:
    """The foes near `ward`, or in `guard`'s reach, who mean harm to either."""
    apart, guarded, pair = fight.layout.half_squares, halves_within(GUARDED), (guard.id, ward.id)
    threats = []
    for foe in fight.visible_foes(guard):
        if foe is ward or (apart(foe.at, ward.at) > guarded and not in_reach(fight, guard, foe)):
            continue
        in_hand = foe.holds.grappling and foe.id == fight.scene.target
        if not in_hand and (foe.side == PARTY or not fight.foes_of(foe).isdisjoint(pair)):
            threats.append(foe)
    return threats


def track(fight: Fight, actor: Fighter, notes: Scratch, quarry: Fighter) -> Command | None:
    """A move to where `quarry` was last seen, or to where his routine should be taking him."""
    stop = None if fight.alarm else next_stop(quarry, notes_of(fight, quarry))
    return (
        go_to(fight, stop.squares, short=AT_HAND) if stop else hunt(fight, actor, notes, quarry.id)
    )

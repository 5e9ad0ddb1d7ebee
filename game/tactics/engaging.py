"""What any tactic does about foes: fight them, seek them, or keep them off a friend."""

from game.fight.actions import Manacle, Move, Ready, Search
from game.fight.actions.command import Command
from game.fight.actions.targeting import in_reach
from game.fight.combat.reach import can_strike
from game.fight.mob.custody import is_wanted
from game.fight.movement.movement_range import Reach
from game.fight.perception.awareness import known_to
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY, WATCH
from game.fight.turns.budget import walk_left
from game.street.compass import halves_within
from game.tactics import escorting, watching
from game.tactics.escorting import AT_HAND, IN_COMPANY
from game.tactics.holding import LULL
from game.tactics.hunting import follow_routine, harmers_of, hunt, stop_due
from game.tactics.memory import Scratch
from game.tactics.moving import go_to, if_allowed, run_from
from game.tactics.quick import doors
from game.tactics.quick.goal import Goal
from game.tactics.quick.turn import best_command
from game.tactics.reacting import dangers
from rules.d20.injury import DISABLED

AWAITED_FOR = 10
"""Rounds, after which those who expected to be attacked go and look."""

WAITS = "waits"
"""Noted as the turns spent waiting for a foe in sight. After a lull he goes to meet him."""

GUARDED = 30
"""Feet around a ward or a post within which a guard goes for foes."""


def engage(
    fight: Fight, actor: Fighter, notes: Scratch, foes: list[Fighter], *, eager: bool = False
) -> Command | None:
    """`actor`'s best command against `foes`, or with none in sight, what he does meanwhile."""
    waits = notes.get(WAITS, 0)
    if command := best_command(fight, actor, notes, Goal(foes, eager=eager or waits >= LULL)):
        if isinstance(command, Ready):
            notes[WAITS] = waits + 1
        elif not isinstance(command, Move):
            notes.pop(WAITS, None)
        return command
    return _shelter(fight, actor, foes) if foes else between_foes(fight, actor, notes)


def _shelter(fight: Fight, actor: Fighter, foes: list[Fighter]) -> Command | None:
    """`actor`'s move out of the sight of `foes` who have drawn blood, and whom he cannot get at."""
    if not fight.turn.fresh or any(fight.layout.connected(actor.at, foe.at) for foe in foes):
        return None
    hurt_by = harmers_of(fight, actor.side)
    eyes = [foe.at for foe in foes if foe.side in hurt_by and fight.sees(foe.at, actor.at)]
    if not eyes:
        return None
    within = Reach(fight, walk_left(fight), dangers(fight))
    for square in sorted(within.others(), key=lambda square: within.effort(square) or ()):
        if not any(fight.sees(eye, square) for eye in eyes):
            return Move(within.path(square))
    return run_from(fight, eyes)


def between_foes(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """What `actor` does with no foe in sight: his routine, or after trouble, the hunt."""
    if not fight.intel[actor.side].alerted:
        return follow_routine(fight, actor, notes)
    if actor.side == WATCH and actor.manacles_left and (arrest := _take_in_charge(fight, actor)):
        return arrest
    if question := watching.challenge(fight, actor):
        return question
    if holding := _await_them(fight, actor):
        return holding
    post = watching.exit_to_watch(fight, actor, notes)
    return hunt(fight, actor, notes) if post is None else watching.watch_exit(fight, post)


def _await_them(fight: Fight, actor: Fighter) -> Command | None:
    """What one of the party does behind a door, while many foes are on their way to it."""
    if actor.side != PARTY or not fight.scene.terms.expected or fight.round > AWAITED_FOR:
        return None
    door = doors.door_to_hold(fight, actor, list(fight.intel[PARTY].leads.values()))
    return None if door is None else doors.hold(fight, actor, door)


def _take_in_charge(fight: Fight, actor: Fighter) -> Command | None:
    """A watchman's move toward manacling a killer who has been brought down."""
    for man in fight.order:
        if man.fallen and is_wanted(fight, man) and known_to(fight, WATCH, man):
            return if_allowed(fight, Manacle(man.id)) or go_to(fight, (man.at,), short=2)
    return None


def hit_back(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """A spare attack by `actor`, on a foe in reach who knows him for an enemy."""
    if actor.id == fight.scene.target and actor.health is DISABLED:
        return None  # the effort would do his enemies' work for them
    pressing = [
        foe
        for foe in fight.visible_foes(actor)
        if actor.id in fight.foes_of(foe) and can_strike(fight, actor, foe, actor.profile.melee)
    ]
    if not (pressing and fight.turn.actions and fight.turn.standard):
        return None
    return best_command(fight, actor, notes, Goal(pressing, actor.at, 0, eager=True))


def keep_post(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """`actor`'s part as a sentry. He leaves his post only for foes who are near or do harm."""
    post, leash, foes = actor.role.at, halves_within(GUARDED), fight.visible_foes(actor)
    near = [foe for foe in foes if fight.layout.half_squares(foe.at, post) <= leash]
    if (near := near or _provoking(fight, actor, foes)) or actor.role.routine:
        return engage(fight, actor, notes, near)
    if foes and fight.alarm:
        return best_command(fight, actor, notes, Goal(foes, post, leash))
    if fight.intel[actor.side].alerted and not foes:
        if command := best_command(fight, actor, notes, Goal([], post, leash)):
            return command
        if question := watching.challenge(fight, actor):
            return question
        if (exit_ := watching.exit_to_watch(fight, actor, notes)) is not None:
            return watching.watch_exit(fight, exit_)
    return go_to(fight, (post,)) or _keep_a_lookout(fight, actor)


def _provoking(fight: Fight, sentry: Fighter, foes: list[Fighter]) -> list[Fighter]:
    """Those of `foes` whose side has harmed `sentry`, or has harmed his friends near his post."""
    apart, hurt_by = fight.layout.half_squares, harmers_of(fight, sentry.side)
    return [
        foe
        for foe in foes
        if foe.side in sentry.harms.by_sides
        or (foe.side in hurt_by and apart(foe.at, sentry.role.at) <= IN_COMPANY)
    ]


def _keep_a_lookout(fight: Fight, actor: Fighter) -> Command | None:
    return None if fight.intel[actor.side].trouble is None else if_allowed(fight, Search())


def protect(fight: Fight, actor: Fighter, notes: Scratch, ward: Fighter) -> Command | None:
    """`actor`'s part in keeping `ward` from harm, clearing his way, and seeing him out."""
    if word := escorting.call_back(fight, actor, ward):
        return word
    if actor.holds.leading == ward.id:
        return escorting.carry_out(fight, actor, ward)
    alerted = fight.intel[actor.side].alerted
    if alerted and (command := _fight_for(fight, actor, notes, ward)):
        return command
    if fight.turn.attacked:
        return None
    return (
        (watching.challenge(fight, actor) if alerted else None)
        or escorting.carry_out(fight, actor, ward)
        or escorting.take_station(fight, actor, ward)
        or _keep_a_lookout(fight, actor)
    )


def _fight_for(fight: Fight, guard: Fighter, notes: Scratch, ward: Fighter) -> Command | None:
    """`guard`'s best command against those who threaten `ward`, or else who bar his way."""
    if near := _threats_to(fight, guard, ward):
        return best_command(fight, guard, notes, Goal(near, ward.at, IN_COMPANY, eager=True))
    way = escorting.bound_for(fight, ward) if ward.side == guard.side else ()
    ahead = escorting.blocking(fight, ward, way)
    if ahead := [one for one in ahead if fight.layout.half_squares(one.at, ward.at) <= IN_COMPANY]:
        return best_command(fight, guard, notes, Goal(ahead, ward.at, halves_within(GUARDED)))
    afar = [foe for foe in fight.visible_foes(guard) if foe.side in ward.harms.by_sides]
    return best_command(fight, guard, notes, Goal(afar, ward.at, AT_HAND, in_passing=bool(way)))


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
    stop = None if fight.alarm else stop_due(fight, quarry)
    return (
        go_to(fight, stop.squares, short=AT_HAND) if stop else hunt(fight, actor, notes, quarry.id)
    )

"""The assassin's craft: shadow the victim or lie in wait, and attack when the odds are good."""

from game.fight.actions import CoupDeGrace, Move, Shoot, Strike, Study
from game.fight.actions.command import Command
from game.fight.combat.attack_modifiers import has_studied
from game.fight.combat.reach import can_strike
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import pace, walk_left
from game.street.paths import FAR
from game.tactics.hunting import next_stop
from game.tactics.melee import close_with
from game.tactics.memory import Scratch, notes_of
from game.tactics.moving import can_sneak, go_to, hurry_to, if_allowed
from game.tactics.openings import (
    Opening,
    best_opening,
    by_blade,
    by_shot,
    creeping_reach,
    harm_of,
)
from rules.d20.effects import STUDY

GOOD_ODDS = 0.5
"""The chance of going unseen that is worth a blow, or of getting away that is worth a shot."""

TELLING = 0.5
"""The harm that a shot must promise, if it is to be the first that the victim knows of him."""

SHADOWING = 5
"""Half-squares from the victim: near enough to reach him in one furtive move."""

LAST_CHANCE = 37
"""Half-squares between a departing victim and his exit. He takes the last two moves at once."""

A_LONG_WAY_ROUND = 24
"""Half-squares by which the walk to a place exceeds the flight of an arrow, from a vantage."""


def stalk(fight: Fight, actor: Fighter, notes: Scratch, victim: Fighter) -> Command | None:
    """`actor`'s next command toward killing `victim`, who is in sight, and getting away with it."""
    if fight.intel[victim.side].alerted or victim.fallen or notes.get("striking") == fight.round:
        return _press_home(fight, actor, victim)
    if fight.turn.fresh and (opening := _worth_taking(fight, actor, victim)):
        notes["striking"] = fight.round
        return _take(fight, actor, opening)
    return None if lies_in_wait(fight, actor, victim) else shadow(fight, actor, victim)


def _worth_taking(fight: Fight, actor: Fighter, victim: Fighter) -> Opening | None:
    """The best attack on an unwary `victim`, if it is good enough or no better will come."""
    late = _is_last_chance(fight, victim)
    blade = by_blade(fight, actor, victim) if late or is_ready(fight, actor, victim) else None
    if blade and not late and blade.unseen < GOOD_ODDS:
        blade = None
    shot = by_shot(fight, actor, victim)
    if shot and not _is_worth_a_shot(fight, actor, shot, late):
        shot = None
    return max(blade, shot, key=lambda one: one.worth) if blade and shot else blade or shot


def _is_worth_a_shot(fight: Fight, actor: Fighter, shot: Opening, late: bool) -> bool:
    """Whether `shot` is worth the blow that `actor` would wait for, or if `late`, hope for."""
    if late:
        return shot.harm >= TELLING or _beats_closing_in(fight, actor, shot, shot.victim)
    if shot.safety < GOOD_ODDS or shot.harm < TELLING:
        return False
    blow = 1.0 if STUDY in actor.profile.grants else _harm_at_hand(fight, actor, shot.victim)
    return shot.worth >= GOOD_ODDS * blow


def _press_home(fight: Fight, actor: Fighter, victim: Fighter) -> Command | None:
    """`actor`'s best attack on `victim` now that there is no waiting, or his move to make one."""
    if not fight.turn.standard:
        return None
    blade, shot = by_blade(fight, actor, victim), by_shot(fight, actor, victim)
    if shot and (
        shot.worth > blade.worth if blade else _beats_closing_in(fight, actor, shot, victim)
    ):
        return _take(fight, actor, shot)
    return strike(fight, actor, victim, furtive=True)


def _beats_closing_in(fight: Fight, actor: Fighter, shot: Opening, victim: Fighter) -> bool:
    """Whether shots like `shot` would do more than a blow, in the time taken to land one."""
    walk = fight.layout.toward((victim.at,), actor.at).item(actor.at)
    in_the_open = actor.side in victim.harms.by_sides or actor.reputation.caught
    if not (in_the_open or shot.harm >= TELLING or is_at_a_vantage(fight, actor, victim)):
        return False  # a scratch is not worth his cover
    turns = 1 + max(0, walk - 2 * pace(actor) - 3) / (2 * pace(actor) or 1)
    return bool(shot.harm * turns >= _harm_at_hand(fight, actor, victim))


def _harm_at_hand(fight: Fight, actor: Fighter, victim: Fighter) -> float:
    beside = next(iter(fight.layout.steps[victim.at]), actor.at)
    return harm_of(fight, actor, beside, Strike(victim.id, False), victim)


def _take(fight: Fight, actor: Fighter, opening: Opening) -> Command | None:
    if opening.square == actor.at:
        return if_allowed(fight, opening.attack)
    hiding = actor.hiding.hide_total is not None
    return Move(creeping_reach(fight).path(opening.square), furtive=hiding)


def is_at_a_vantage(fight: Fight, actor: Fighter, victim: Fighter) -> bool:
    """Whether `actor` can shoot, and from where he stands it is a long way round to `victim`."""
    if actor.creature.ranged is None:
        return False
    walk = fight.layout.toward((victim.at,), actor.at).item(actor.at)
    flight = fight.layout.half_squares(actor.at, victim.at)
    return bool(walk == FAR or walk >= flight + A_LONG_WAY_ROUND)


def lies_in_wait(fight: Fight, actor: Fighter, victim: Fighter, passed: int | None = None) -> bool:
    """Whether `actor` should stay put, overlooking a stop that `victim` has yet to make.

    He reckons from the stop that `victim` is seen to be making for, or else from `passed` stops.
    """
    ranged, layout, routine = actor.creature.ranged, fight.layout, victim.role.routine
    if ranged is None or fight.alarm:
        return False
    passed = notes_of(fight, victim).get("stop", 0) if passed is None else passed
    to_come = routine[passed:] if any(stop.leave for stop in routine) else routine
    return any(
        layout.sees(actor.at, at, ranged.range)
        and layout.toward((at,), actor.at).item(actor.at)
        >= layout.half_squares(actor.at, at) + A_LONG_WAY_ROUND
        for at in (stop.squares[0] for stop in to_come)
    )


def is_ready(fight: Fight, actor: Fighter, victim: Fighter) -> bool:
    near = fight.layout.distance(actor.at, victim.at) <= actor.creature.speed
    return near and (STUDY not in actor.profile.grants or has_studied(fight, actor, victim))


def _is_last_chance(fight: Fight, victim: Fighter) -> bool:
    """Whether `victim` is about to leave, by his known routine, or the time is nearly up."""
    stop = next_stop(victim, notes_of(fight, victim))
    if stop is None or not any(stop.leave for stop in victim.role.routine):
        return fight.round >= fight.scene.max_rounds // 3
    leaving = stop.leave and fight.layout.toward(stop.squares, victim.at)[victim.at] <= LAST_CHANCE
    return bool(leaving) or fight.round >= fight.scene.max_rounds * 2 // 3


def shadow(fight: Fight, actor: Fighter, victim: Fighter) -> Command | None:
    """Have `actor` stroll near `victim` like anyone else, studying him all the while."""
    near = fight.layout.distance(actor.at, victim.at) <= 2 * actor.creature.speed
    keep = 1 if near and STUDY in actor.profile.grants and fight.turn.standard else 0
    return go_to(fight, (victim.at,), keep=keep, short=SHADOWING) or if_allowed(
        fight, Study(victim.id)
    )


def strike(fight: Fight, actor: Fighter, victim: Fighter, *, furtive: bool) -> Command | None:
    """`actor`'s move to the best square beside `victim`, or his blow, `furtive` if it can be."""
    if not fight.turn.standard:
        return None
    opening = best_opening(fight, actor, victim) if furtive and not victim.fallen else None
    if opening and opening[1] != actor.at:
        return Move(creeping_reach(fight).path(opening[1]))
    if not can_strike(fight, actor, victim, actor.profile.melee):
        move = close_with(fight, actor, [victim], walk_left(fight, keep=1))
        approach = hurry_to if actor.reputation.caught else go_to
        return move or approach(fight, (victim.at,), short=2)
    furtive = furtive and can_sneak(fight)
    finish = if_allowed(fight, CoupDeGrace(victim.id, furtive))
    return finish or if_allowed(fight, Strike(victim.id, nonlethal=False, furtive=furtive))


def snipe(fight: Fight, victim: Fighter, *, furtive: bool) -> Command | None:
    return if_allowed(fight, Shoot(victim.id, furtive and can_sneak(fight)))

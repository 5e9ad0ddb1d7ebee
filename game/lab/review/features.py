"""A position boiled down to the figures that the odds mostly depend on."""

from collections.abc import Sequence
from math import log, sqrt

from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import MOB, PARTY, is_enemy_side
from rules.mob.muster import HINDER, Queue

Features = list[float]

MOST_SINGLED_OUT = 16
"""Named characters whose own state is a figure, besides that of their side."""

FAR = 120
"""Half-squares, beyond which it makes no odds how far away something is."""

STRAY = 4
"""The strength that is added to each side, so that one with nobody left has a logarithm."""


class Describer:
    """Gives the same figures, in the same order, for any position in the fight `opening`."""

    def __init__(self, opening: Fight) -> None:
        self._cast = range(min(len(opening.scene.roles), MOST_SINGLED_OUT))

    def __call__(self, fight: Fight) -> Features:
        friends = [one for one in fight.standing if one.side == PARTY]
        foes = [one for one in fight.standing if _is_against_the_party(fight, one)]
        general = [
            *_forces(friends, foes),
            *_mob(fight),
            *_whereabouts(fight, friends, foes),
            fight.round / fight.scene.max_rounds,
            1 / (2 + fight.scene.max_rounds - fight.round),
            float(fight.alarm is not None),
        ]
        cast = [fight.fighters[person] for person in self._cast]
        each = [one.active * sqrt(_vigour(one) / max(1, one.profile.hp)) for one in cast]
        if fight.scene.target is None:
            return general + each
        # Once the target is down a fight is about getting away, and everything counts otherwise.
        target = fight.fighters[fight.scene.target]
        down = float(target.helpless or target.captured)
        general += _about(fight, target, friends, foes)
        return [*general, *(down * figure for figure in general), down, *each]


def _is_against_the_party(fight: Fight, fighter: Fighter) -> bool:
    if fighter.side == MOB and fighter.cause:
        return fight.fighters[fighter.cause.fighter].side == PARTY
    return is_enemy_side(fighter.side) or (
        fighter.side != PARTY and fighter.id in fight.intel[PARTY].foes
    )


def _vigour(fighter: Fighter) -> int:
    return max(1, fighter.hp - fighter.nonlethal)


def _strength(fighters: Sequence[Fighter]) -> float:
    """By Lanchester's square law, a side is as strong as the sum of these roots."""
    return sum(
        sqrt(_vigour(one) * max(1.0, one.profile.melee.damage.mean))
        * (0.6 if one.holds.grappling or one.prone else 1)
        for one in fighters
    )


def _forces(friends: list[Fighter], foes: list[Fighter]) -> Features:
    found = [log(STRAY + _strength(friends)) - log(STRAY + _strength(foes))]
    for side in friends, foes:
        named = [one for one in side if one.named]
        found += [sqrt(_strength(named)), len(named), sqrt(len(side) - len(named))]
        found.append(sum(bool(one.holds.grappling) for one in named))
    return found


def _queues(fight: Fight) -> tuple[list[Queue], list[Queue]]:
    """The mob's queues that will bring people to the party's side, and those against it."""
    found: tuple[list[Queue], list[Queue]] = [], []
    for fighter in fight.order:
        for call in fighter.calls:
            found[(call.stance is HINDER) == (fighter.side == PARTY)].append(call.queue)
    return found


def still_to_come(fight: Fight) -> list[int]:
    """How many of the mob have yet to join, for the party and against it."""
    return [sum(queue.pending for queue in side) for side in _queues(fight)]


def _mob(fight: Fight) -> Features:
    """How many are still to come on either side, and how many of them within four rounds."""
    soon = [
        sum(min(one.pending, 4 / max(1, one.interval)) for one in side) for side in _queues(fight)
    ]
    noticed = any(one.side == PARTY and one.noticed for one in fight.standing)
    return [*map(sqrt, still_to_come(fight)), *soon, float(noticed)]


def _to_an_exit(fight: Fight, fighter: Fighter) -> float:
    exits = fighter.role.exit or fight.scene.street.exits
    if not exits or not fighter.present:
        return 0.0
    return sqrt(min(FAR, fight.layout.toward(exits, fighter.at).item(fighter.at)))


def _nearest(fight: Fight, fighter: Fighter, others: list[Fighter]) -> float:
    gaps = (fight.layout.half_squares(fighter.at, one.at) for one in others if one is not fighter)
    return sqrt(min(FAR, min(gaps, default=FAR)))


def _whereabouts(fight: Fight, friends: list[Fighter], foes: list[Fighter]) -> Features:
    """How near the exits those are whose leaving decides the fight, and how near their foes."""
    terms = fight.scene.terms
    if not terms.mission:
        return []
    runners = [one for one in (foes if terms.rout else friends) if one.named]
    ways = [_to_an_exit(fight, one) for one in runners] or [0.0]
    room = [_nearest(fight, one, friends if terms.rout else foes) for one in runners] or [0.0]
    gone = sum(fight.fighters[person].gone for person in fight.scene.named)
    return [min(ways), max(ways), ways[0], min(room), gone]


def _about(fight: Fight, target: Fighter, friends: list[Fighter], foes: list[Fighter]) -> Features:
    return [
        sqrt(_vigour(target) / max(1, target.profile.hp)),
        float(target.dead),
        float(target.captured),
        float(bool(target.holds.grappling)),
        float(target.tainted_cup is not None),
        _to_an_exit(fight, target),
        _nearest(fight, target, friends),
        _nearest(fight, target, foes),
    ]

"""One preview, put together from the same parts that will carry the command out."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.fight import actions as do
from game.fight import blows, reach
from game.fight.chances import Exposure, exposure
from game.fight.command import Command
from game.fight.engine import refusal
from game.fight.fighter import Fighter
from game.fight.preview.checks import Chance, chances_of
from game.fight.preview.consequences import Consequence, consequence, outcomes_of
from game.fight.state import Fight
from game.fight.walking import openings, parting_blows
from game.street.compass import feet
from rules import odds
from rules.attitude import HARMS
from rules.combat import Aim
from rules.dice import total


class Stealth(NamedTuple):
    exposure: Exposure
    mob: dict[int | None, Fraction]  # unnoticed (None), and each interval between arrivals
    unseen: Fraction  # by the mob and by every named onlooker whom he knows of


@dataclass(frozen=True)
class Preview:
    refusal: str | None = None
    path: reach.Path = ()
    feet: int = 0
    provokes: tuple[int, ...] = ()
    aim: Aim | None = None
    chances: tuple[Chance, ...] = ()  # each supposes that he is still standing to try
    watched: bool = False
    stealth: Stealth | None = None
    consequences: tuple[Consequence, ...] = ()


def preview(fight: Fight, command: Command) -> Preview:
    if reason := refusal(fight, command):
        return Preview(reason)
    actor, path = fight.actor, _path(fight, command)
    square, walked = path[-1] if path else actor.at, fight.turn.walked
    outcomes, taken = outcomes_of(fight, actor, command), _aim(fight, actor, command, square)
    watched = fight.crowd.watchers(fight.layout, square) is not None
    harmful = (
        any(doing.deed in HARMS for way in outcomes for doing in way)
        if outcomes
        else fight.turn.attacked
    )
    return Preview(
        None,
        path,
        feet(walked + (reach.price(fight, path) or 0)) - feet(walked) if path else 0,
        tuple(foe.id for foe in _provoked(fight, actor, command, path)),
        taken,
        tuple(chances_of(fight, actor, command, taken)),
        watched,
        _stealth(fight, exposure(fight, actor, square, attacking=harmful))
        if command.furtive
        else None,
        tuple(
            consequence(fight, actor, way) for way in outcomes if way and watched and actor.named
        ),
    )


def _path(fight: Fight, command: Command) -> reach.Path:
    match command:
        case do.Move(path) | do.Withdraw(path):
            return path
        case do.Step(to) | do.Elbow(to):
            return (to,)
        case do.Charge():
            return command.path(fight, fight.actor) or ()
    return ()


def _provoked(fight: Fight, actor: Fighter, command: Command, path: reach.Path) -> list[Fighter]:
    match command:
        case do.Charge(target) if actor.creature.melee.unarmed:
            return _provoked_by_a_bare_charge(fight, actor, fight.person(target), path)
        case do.Move() | do.Elbow() | do.Charge() | do.Withdraw():
            return [
                foe for _, foe in openings(fight, actor, path, isinstance(command, do.Withdraw))
            ]
        case do.Strike(target) if actor.creature.melee.unarmed:
            return blows.provoked_by(fight, actor, fight.person(target))
        case do.Grapple(target) | do.Shove(target):
            joining = isinstance(command, do.Grapple) and fight.person(target).grappling
            return [] if joining else blows.provoked_by(fight, actor, fight.person(target))
        case do.Use(power) if not fight.scene.powers[power].provokes:
            return []
        case do.Shoot() | do.CoupDeGrace() | do.Aid() | do.Manacle() | do.StandUp() | do.Use():
            return blows.provoked_by(fight, actor)
        case do.Leave():
            return parting_blows(fight, actor)
    return []


def _provoked_by_a_bare_charge(
    fight: Fight, actor: Fighter, target: Fighter, path: reach.Path
) -> list[Fighter]:
    on_the_way = [foe for _, foe in openings(fight, actor, path)]
    ready = target.active and blows.lies_in_wait(fight, target, actor) and target not in on_the_way
    return on_the_way + [target] * (ready and blows.has_opening(fight, target, actor, path[-1]))


def _aim(fight: Fight, actor: Fighter, command: Command, square: int) -> Aim | None:
    match command:
        case do.Strike() | do.Shoot():
            return command.aim(fight, actor)
        case do.Grapple(target) if not fight.person(target).grappling:
            return command.aim(fight, actor)
        case do.Charge(target, nonlethal):
            there = actor.clone()
            there.at, there.hiding = square, None
            return do.Strike(target, nonlethal).aim(fight, there, charging=True)
    return None


def _stealth(fight: Fight, exposed: Exposure) -> Stealth:
    rules = fight.rules.perception
    mob: dict[int | None, Fraction] = {None: Fraction(1)}
    if exposed.mob is not None:
        mob = odds.notice(rules, total(exposed.hide), total(exposed.mob))
    return Stealth(exposed, mob, exposed.unseen(rules))

"""One preview, put together from the same parts that will carry the command out."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.fight import reach
from game.fight.chances import Exposure, exposure
from game.fight.command import Command
from game.fight.engine import refusal
from game.fight.forecast import Chance
from game.fight.preview.consequences import Consequence, consequence
from game.fight.state import Fight
from game.street.compass import feet
from rules import combat, odds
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
    actor, path = fight.actor, command.route(fight, fight.actor)
    square, walked = path[-1] if path else actor.at, fight.turn.walked
    outcomes, taken = command.outcomes(fight, actor), command.attack(fight, actor)
    to_hit = (
        [Chance("to hit", combat.hit_chance(taken), taken.attack, taken.defence)] if taken else []
    )
    watched = fight.crowd.watchers(fight.layout, square) is not None
    harmful = any(doing.deed in HARMS for way in outcomes for doing in way)
    attacking = harmful if outcomes else fight.turn.attacked
    scored = filter(None, outcomes) if watched and actor.named else ()
    return Preview(
        None,
        path,
        feet(walked + (reach.price(fight, path) or 0)) - feet(walked),
        tuple(foe.id for foe in command.provokes(fight, actor)),
        taken,
        (*to_hit, *command.chances(fight, actor)),
        watched,
        _stealth(fight, exposure(fight, actor, square, attacking=attacking))
        if command.furtive
        else None,
        tuple(consequence(fight, actor, way) for way in scored),
    )


def _stealth(fight: Fight, exposed: Exposure) -> Stealth:
    rules = fight.rules.perception
    mob: dict[int | None, Fraction] = {None: Fraction(1)}
    if exposed.mob is not None:
        mob = odds.notice(rules, total(exposed.hide), total(exposed.mob))
    return Stealth(exposed, mob, exposed.unseen(rules))

"""What a command would do to the doer's scores, and how many would then come."""

from fractions import Fraction
from typing import NamedTuple

from game.fight import actions as do
from game.fight import deeds, stealth
from game.fight.actions.powers import deed_toward
from game.fight.command import Command
from game.fight.deeds import Doing
from game.fight.fighter import Fighter
from game.fight.mob import why_none_come
from game.fight.preview.checks import known_to_be_reached
from game.fight.state import Fight
from rules import odds
from rules.attitude import Deed, Scores
from rules.dice import total
from rules.injury import Health
from rules.muster import Stance
from rules.powers import AimedAt


class Consequence(NamedTuple):
    """What one way of its turning out would do to his scores, if the mob sees it."""

    deed: Deed
    change: Scores
    scores: Scores
    helpers: Fraction  # how many would then be expected to be called, in all
    hinderers: Fraction


def outcomes_of(fight: Fight, actor: Fighter, command: Command) -> list[list[Doing]]:
    """The deeds of each way that it might turn out."""
    match command:
        case do.Strike(target) | do.Shoot(target) | do.Charge(target) | do.CoupDeGrace(target):
            spared = isinstance(command, do.Strike) and command.aim(fight, actor).nonlethal
            return [
                [Doing(deed, fight.person(target))]
                for deed in (Deed.VIOLENCE, Deed.MURDER)[: 2 - spared]
            ]
        case do.Grapple(target) | do.Pin(target):
            return [[Doing(Deed.VIOLENCE, fight.person(target))]]
        case do.Shove(target):
            return [[Doing(Deed.HURT, fight.person(target))]]
        case do.Aid(target):
            patient = fight.person(target)
            return [
                [Doing(Deed.SAVE_LIFE if patient.health is Health.DYING else Deed.HELP, patient)]
            ]
        case do.Address() | do.Cow():
            deed = Deed.DIPLOMACY if isinstance(command, do.Address) else Deed.INTIMIDATE
            return [
                [Doing(deed, detail=20 + total(stealth.skill_modifiers(fight, actor, deed.value)))]
            ]
        case do.Use():
            return [_deeds_of(fight, actor, command)]
    return []


def _deeds_of(fight: Fight, actor: Fighter, use: do.Use) -> list[Doing]:
    power = fight.scene.powers[use.power]
    people = known_to_be_reached(fight, actor, use)
    if power.aim is AimedAt.CUP and use.target is not None:
        people = [fight.person(use.target)]
    doings = [Doing(deed, person) for person in people if (deed := deed_toward(power, person))]
    return doings + [Doing(Deed.DISPLAY, detail=power.name)] * power.display


def consequence(fight: Fight, doer: Fighter, doings: list[Doing]) -> Consequence:
    after = doer.clone()
    assert doer.ledger is not None
    assert after.ledger is not None
    for doing in doings:
        if entry := deeds.entry_for(fight, doer, doing):
            after.ledger.add(entry)
    before, scores = doer.ledger.scores, after.ledger.scores
    change = Scores(scores.positive - before.positive, scores.negative - before.negative)
    helpers, hinderers = (
        expected(fight, doer, stance, score) for stance, score in zip(Stance, scores, strict=True)
    )
    return Consequence(doings[0].deed, change, scores, helpers, hinderers)


def expected(fight: Fight, fighter: Fighter, stance: Stance, score: int) -> Fraction:
    """How many would be called on average at a score, with his d20 if he has rolled it."""
    for call in fighter.calls:
        if call.stance is stance:
            now = call.queue.score if why_none_come(fighter, stance) else score
            return odds.mean(odds.recalled(fight.rules.muster, call.queue, now))
    return odds.mean(odds.called(fight.rules.muster, score))

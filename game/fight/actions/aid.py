"""A helping hand."""

from dataclasses import dataclass

from game.fight import blows, deeds, events, forecast, wounds
from game.fight.command import Command, Telling, refuse_reach
from game.fight.deeds import Doing
from game.fight.fighter import Fighter
from game.fight.forecast import Chance
from game.fight.state import Fight
from game.fight.stealth import skill_modifiers
from game.fight.typed_dice import Purpose
from rules.attitude import Deed
from rules.injury import Health
from rules.powers import Condition


def needs_aid(person: Fighter) -> bool:
    asleep = Condition.ASLEEP in person.conditions
    return person.health is Health.DYING or asleep or (person.prone and not person.fallen)


@dataclass(frozen=True, slots=True)
class Aid(Command):
    """First aid for the dying, a shake for a sleeper, or a hand up for one knocked down."""

    target: int

    title = "Give aid"
    acts = (
        Telling(
            "first aid",
            "{0} stops {1}'s bleeding.",
            "{0} cannot stop {1}'s bleeding.",
            captions=("First aid", "Still bleeding"),
            felt=True,
        ),
        Telling("hand up", "{0} helps {1} up.", felt=True),
    )

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if reason := refuse_reach(fight, actor, self.target):
            return reason
        target = fight.person(self.target)
        return None if needs_aid(target) else f"{target.name} needs no first aid and no hand up."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.enlist(self.target)
        blows.provoke(fight, actor)
        if not blows.can_go_on(fight, actor):
            return
        fight.face(actor, target.at)
        deed = (
            _first_aid(fight, actor, target)
            if target.health is Health.DYING
            else _rouse(fight, actor, target)
        )
        deeds.commit(fight, actor, [Doing(deed, target)] if deed else [])

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return blows.provoked_by(fight, actor)

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        dying = fight.person(self.target).health is Health.DYING
        return (
            [forecast.skill(fight, actor, "heal", fight.rules.injury.first_aid_dc)] if dying else []
        )

    def outcomes(self, fight: Fight, actor: Fighter) -> list[list[Doing]]:
        patient = fight.person(self.target)
        return [[Doing(Deed.SAVE_LIFE if patient.health is Health.DYING else Deed.HELP, patient)]]


def _first_aid(fight: Fight, actor: Fighter, patient: Fighter) -> Deed | None:
    check = fight.roller(actor, Purpose.CHECK).check(skill_modifiers(fight, actor, "heal"))
    patient.stable = check.total >= fight.rules.injury.first_aid_dc
    fight.events.append(
        events.Act(fight.round, actor.id, "first aid", patient.id, patient.stable, check)
    )
    wounds.reassess(fight, patient)
    return Deed.SAVE_LIFE if patient.stable else None


def _rouse(fight: Fight, actor: Fighter, other: Fighter) -> Deed:
    fight.events.append(events.Act(fight.round, actor.id, "hand up", other.id))
    wounds.lift(fight, other, Condition.ASLEEP)
    wounds.reassess(fight, other)
    other.prone = other.fallen
    return Deed.HELP

"""Blows and shots."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from game.fight.actions.command import ANYONE, Choice, Command, OnPerson
from game.fight.actions.targeting import Survey
from game.fight.actions.weapons import refuse_attack, targets_for
from game.fight.combat.attack import make_attack
from game.fight.combat.attack_forecast import (
    forecast_attack,
)
from game.fight.combat.attack_modifiers import aim
from game.fight.combat.forecast import Forecast
from game.fight.combat.opportunity import Opportunity, openings
from game.fight.combat.reach import must_dart_in
from game.fight.combat.readiness import Cue
from game.fight.combat.routines import melee_weapon, other_weapons
from game.fight.mob import deeds
from game.fight.mob.deeds import Doing
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.street import Square
from rules.attitude import Deed
from rules.d20.attack import Aim
from rules.d20.bonuses import Circumstances
from rules.d20.creature import Weapon
from rules.d20.effects import STUDY, Activity

SINGLE = ("single attack",)


class WeaponAttack(OnPerson, frozen=True):
    """The base of an action that is one attack roll with one weapon."""

    nonlethal: bool | None = None  # None for whichever the weapon deals

    manner: ClassVar[str] = "strike"

    def weapon_for(self, fight: Fight, actor: Fighter) -> Weapon:
        return melee_weapon(actor)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        weapon = self.weapon_for(fight, actor)
        if weapon.range and self.nonlethal:
            return "A shot cannot be pulled."
        return refuse_attack(fight, actor, self.target, weapon)

    def targets(self, survey: Survey) -> Sequence[int]:
        return targets_for(survey, self.weapon_for(survey.fight, survey.actor))

    def attack(self, fight: Fight, actor: Fighter) -> Aim:
        return self.aimed(fight, actor, SINGLE)

    def aimed(self, fight: Fight, actor: Fighter, manner: Circumstances) -> Aim:
        weapon = self.weapon_for(fight, actor)
        nonlethal = weapon.nonlethal if self.nonlethal is None or weapon.range else self.nonlethal
        return aim(fight, actor, fight.person(self.target), weapon, nonlethal, manner)

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        exposed = actor.profile.melee.unarmed or must_dart_in(actor)
        return openings(fight, actor, fight.person(self.target)) if exposed else ()

    def cues(self, fight: Fight) -> tuple[Cue, ...]:
        return ("attack", "approach") if self.manner == "charge" else ("attack",)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target, taken = fight.enlist(self.target), self.attack(fight, actor)
        make_attack(fight, actor, target, taken, self.manner)
        deeds.attacked(fight, actor, target, self.furtive)

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        return forecast_attack(fight, actor, fight.person(self.target), self.attack(fight, actor))

    def doings(self, fight: Fight, actor: Fighter) -> list[Doing]:
        return [Doing(Deed.VIOLENCE, fight.person(self.target))]

    @classmethod
    def forms(cls, fight: Fight, actor: Fighter) -> Sequence[Self]:
        return [cls(ANYONE, False), cls(ANYONE, True)]

    @classmethod
    def choices(cls, survey: Survey, stealthy: bool) -> Iterable[Choice]:
        by_weapon: dict[Weapon, list[WeaponAttack]] = {}
        for form in cls.forms(survey.fight, survey.actor):
            by_weapon.setdefault(form.weapon_for(survey.fight, survey.actor), []).append(form)
        for forms in by_weapon.values():
            if people := forms[0].targets(survey):
                quiet = [form.quietly() for form in forms] if stealthy else []
                yield Choice(tuple(dict.fromkeys(forms + quiet)), people)

    def taken_apart(self, fight: Fight) -> tuple[Command, int | None, Square | None]:
        return replace(self, target=ANYONE, nonlethal=bool(self.nonlethal)), self.target, None


class MeleeAttack(WeaponAttack, frozen=True):
    """The base of a single blow, which can be meant to kill or to subdue."""

    needs: ClassVar[tuple[Activity, ...]] = ("melee",)


class Strike(MeleeAttack, frozen=True):
    furtive: bool = False
    paralyse: bool = False  # if it is a death attack
    weapon: str = ""  # if it is not the one in his hand

    def weapon_for(self, fight: Fight, actor: Fighter) -> Weapon:
        return (
            other_weapons(actor, ranged=False)[self.weapon] if self.weapon else melee_weapon(actor)
        )

    def attack(self, fight: Fight, actor: Fighter) -> Aim:
        return self.aimed(fight, actor, (*SINGLE, "paralyse") if self.paralyse else SINGLE)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if self.paralyse and STUDY not in actor.profile.grants:
            return f"{actor.name} has no death attack."
        if self.weapon and self.weapon not in other_weapons(actor, ranged=False):
            return f"{actor.name} has no other weapon called {self.weapon}."
        return refuse_attack(fight, actor, self.target, self.weapon_for(fight, actor))

    def label(self, fight: Fight) -> str:
        verb = "Strike to paralyse" if self.paralyse else "Subdue" if self.nonlethal else "Strike"
        return f"{verb} with the {self.weapon}" if self.weapon else verb

    @classmethod
    def forms(cls, fight: Fight, actor: Fighter) -> Sequence[Self]:
        aims = (False, True) if STUDY in actor.profile.grants else (False,)
        return [
            cls(ANYONE, gently, False, paralyse, weapon)
            for weapon in ("", *other_weapons(actor, ranged=False))
            for paralyse in aims
            for gently in (False, True)
        ]

    def in_menus(self) -> bool:
        return not (self.paralyse and self.nonlethal)


class Shoot(OnPerson, frozen=True):
    furtive: bool = False
    weapon: str = ""  # if it is not his usual one

    needs = ("shooting",)
    from_afar = True

    def _weapon(self, actor: Fighter) -> Weapon | None:
        return (
            other_weapons(actor, ranged=True).get(self.weapon)
            if self.weapon
            else actor.creature.ranged
        )

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if (weapon := self._weapon(actor)) is None:
            lacking = f"no other {self.weapon}" if self.weapon else "nothing"
            return f"{actor.name} has {lacking} to shoot with."
        return refuse_attack(fight, actor, self.target, weapon)

    def label(self, fight: Fight) -> str:
        return f"Shoot with the {self.weapon}" if self.weapon else "Shoot"

    @classmethod
    def forms(cls, fight: Fight, actor: Fighter) -> Sequence[Self]:
        return [cls(ANYONE, False, name) for name in ("", *other_weapons(actor, ranged=True))]

    @classmethod
    def choices(cls, survey: Survey, stealthy: bool) -> Iterable[Choice]:
        for form in cls.forms(survey.fight, survey.actor):
            if (weapon := form._weapon(survey.actor)) and (people := targets_for(survey, weapon)):
                yield Choice((form, form.quietly()) if stealthy else (form,), people)

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        return openings(fight, actor)

    def attack(self, fight: Fight, actor: Fighter) -> Aim:
        weapon = self._weapon(actor)
        assert weapon is not None
        return aim(fight, actor, fight.person(self.target), weapon, weapon.nonlethal, SINGLE)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.enlist(self.target)
        make_attack(fight, actor, target, self.attack(fight, actor), "shot")
        deeds.attacked(fight, actor, target, self.furtive)

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        return forecast_attack(fight, actor, fight.person(self.target), self.attack(fight, actor))

    def doings(self, fight: Fight, actor: Fighter) -> list[Doing]:
        return [Doing(Deed.VIOLENCE, fight.person(self.target))]

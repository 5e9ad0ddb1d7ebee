"""Blows and shots."""

from dataclasses import dataclass
from typing import Self

from game.fight import blows, deeds, events, wounds
from game.fight.aim import aim
from game.fight.command import NOBODY_THERE, Command, Cost, Telling, find, refuse_reach
from game.fight.deeds import Doing
from game.fight.fighter import Effort, Fighter
from game.fight.state import Fight
from game.fight.typed_dice import Purpose
from rules import combat
from rules.attitude import Deed
from rules.combat import Aim
from rules.creature import Weapon
from rules.saves import Save


def melee_weapon(actor: Fighter) -> Weapon:
    """In a grapple only a light weapon will do."""
    weapon = actor.creature.melee
    return actor.creature.fists if actor.grappling and not weapon.light else weapon


def wounding(victim: Fighter, *, nonlethal: bool = False) -> list[list[Doing]]:
    """The ways that a blow might turn out."""
    violence, murder = [Doing(Deed.VIOLENCE, victim)], [Doing(Deed.MURDER, victim)]
    return [violence] if nonlethal else [violence, murder]


@dataclass(frozen=True, slots=True)
class Strike(Command):
    target: int
    nonlethal: bool | None = None  # None leaves it to his weapon and his temper
    furtive: bool = False
    paralyse: bool = False  # if it is a death attack

    in_grapple = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if actor.grappling and (actor.pinned_by is not None or self.target not in actor.grappling):
            return f"{actor.name} is {'pinned' if actor.pinned_by is not None else 'grappling'}."
        return refuse_reach(fight, actor, self.target)

    def attack(self, fight: Fight, actor: Fighter, charging: bool = False) -> Aim:
        target, weapon, nonlethal = fight.person(self.target), melee_weapon(actor), self.nonlethal
        if nonlethal is None:
            nonlethal = blows.pulls_punches(fight, actor, target, weapon)
        return aim(fight, actor, target, weapon, nonlethal, charging)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.enlist(self.target)
        if actor.creature.melee.unarmed:
            blows.provoke(fight, actor, only=target)
            if not blows.can_go_on(fight, actor):
                return
        taken = self.attack(fight, actor)
        blows.attack(fight, actor, target, taken, "strike", self.furtive, self.paralyse)

    def label(self, fight: Fight) -> str:
        return "Strike to paralyse" if self.paralyse else "Subdue" if self.nonlethal else "Strike"

    @classmethod
    def on_person(cls, fight: Fight, target: int, furtive: bool) -> list[Self]:
        return [cls(target, nonlethal, furtive) for nonlethal in (False, True)]

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        unarmed = actor.creature.melee.unarmed
        return blows.provoked_by(fight, actor, fight.person(self.target)) if unarmed else []

    def outcomes(self, fight: Fight, actor: Fighter) -> list[list[Doing]]:
        return wounding(fight.person(self.target), nonlethal=self.attack(fight, actor).nonlethal)


@dataclass(frozen=True, slots=True)
class Shoot(Command):
    target: int
    furtive: bool = False

    from_afar = True

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        weapon, target = actor.creature.ranged, find(fight, actor, self.target)
        if weapon is None:
            return f"{actor.name} has nothing to shoot with."
        if target is None:
            return NOBODY_THERE
        if target.dead:
            return f"{target.name} is dead."
        if (
            fight.layout.distance(actor.at, target.at)
            > weapon.range * fight.rules.combat.range_increments
        ):
            return f"{target.name} is out of range."
        return None if fight.layout.sees(actor.at, target.at) else f"{target.name} has total cover."

    def attack(self, fight: Fight, actor: Fighter) -> Aim:
        weapon = actor.creature.ranged
        assert weapon is not None
        return aim(fight, actor, fight.person(self.target), weapon, nonlethal=weapon.nonlethal)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.enlist(self.target)
        blows.provoke(fight, actor)
        if blows.can_go_on(fight, actor):
            blows.attack(
                fight, actor, target, self.attack(fight, actor), "shot", furtive=self.furtive
            )

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return blows.provoked_by(fight, actor)

    def outcomes(self, fight: Fight, actor: Fighter) -> list[list[Doing]]:
        return wounding(fight.person(self.target))


@dataclass(frozen=True, slots=True)
class CoupDeGrace(Command):
    target: int
    furtive: bool = False

    cost = Cost.FULL_ROUND
    title = "Coup de grace"

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if reason := refuse_reach(fight, actor, self.target):
            return reason
        target = fight.person(self.target)
        return None if target.fallen else f"{target.name} is not helpless."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.enlist(self.target)
        blows.provoke(fight, actor)
        if not blows.can_go_on(fight, actor):
            return
        taken = aim(fight, actor, target, actor.creature.melee, nonlethal=False)
        blow = combat.coup_de_grace(fight.roller(actor, Purpose.DAMAGE), taken)
        blows.land(fight, actor, target, taken, blow, "coup de grace")
        dc = fight.rules.injury.coup_de_grace_dc + blow.damage
        if not (
            target.dead or wounds.saves_against(fight, target, Save.ENDURE, "coup de grace", dc)
        ):
            wounds.slay(fight, target, actor)
        deeds.commit(fight, actor, (deeds.harm_done(target),), furtive=self.furtive)

    def provokes(self, fight: Fight, actor: Fighter) -> list[Fighter]:
        return blows.provoked_by(fight, actor)

    def outcomes(self, fight: Fight, actor: Fighter) -> list[list[Doing]]:
        return wounding(fight.person(self.target))


@dataclass(frozen=True, slots=True)
class Study(Command):
    """One of the rounds of watching that a death attack needs."""

    target: int

    from_afar = True
    title = "Study for a death attack"
    acts = (Telling("study", "{0} studies {1}.", captions=("Studies", ""), quiet=True),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        target = find(fight, actor, self.target)
        if not actor.creature.death_attack:
            return f"{actor.name} has no death attack."
        if target is None or target.dead or not fight.sees(actor.at, target.at):
            return "There is nobody in sight there to study."
        intel = fight.intel.get(target.side)
        if intel and actor.id in intel.foes and actor.id in intel.seen:
            return f"{target.name} knows {actor.name} for an enemy, and can see him."
        return None

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        actor.study = Effort.kept_up(actor.study, self.target, fight.round)
        fight.face(actor, fight.person(self.target).at)
        fight.events.append(events.Act(fight.round, actor.id, "study", self.target))

"""Feinting, disarming, and picking a weapon up again."""

from collections.abc import Sequence
from fractions import Fraction

from game.fight.actions.command import Command, OnPerson, Telling
from game.fight.actions.targeting import Survey
from game.fight.actions.weapons import refuse_attack, targets_for
from game.fight.combat import wounds
from game.fight.combat.attack_modifiers import aim
from game.fight.combat.forecast import (
    Chance,
    Forecast,
    Outlook,
    after_ending,
    summarise,
    with_effect,
)
from game.fight.combat.opportunity import Opportunity, openings
from game.fight.mob import deeds
from game.fight.mob.deeds import Doing
from game.fight.state import events
from game.fight.state.effects import attach, detach
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.modifiers import skill_modifiers
from game.fight.turns.budget import Cost, refuse_cost
from rules import odds
from rules.attitude import Deed
from rules.dice import Modifier, Modifiers, total

FEINTED, DISARMED = "feinted", "disarmed"


class InMelee(OnPerson, frozen=True):
    """The base of a trick on a fighter whom the actor could strike with the weapon in his hand."""

    needs = ("melee", "other actions")

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if reason := refuse_attack(fight, actor, self.target, actor.profile.melee):
            return reason
        target = fight.person(self.target)
        if not target.active:
            return f"{target.name} is not in the fight."
        return self.refuse_target(fight, actor, target)

    def targets(self, survey: Survey) -> Sequence[int]:
        fight, actor = survey.fight, survey.actor
        people = targets_for(survey, actor.profile.melee)
        return [one for one in people if not self.on_person(fight, one).refusal(fight, actor)]


class Feint(InMelee, frozen=True):
    """Bluff a foe, so that he is off his guard against the actor's next blow."""

    cost = Cost.VARIES
    acts = (
        Telling(
            "feint",
            "{0} feints, and {1} falls for it.",
            "{0} feints, and {1} is not fooled.",
            captions=("Feint", "Not fooled"),
        ),
    )

    def price(self, fight: Fight) -> Cost:
        return Cost.MOVE if "quick feint" in fight.actor.profile.traits else Cost.STANDARD

    def targets(self, survey: Survey) -> Sequence[int]:
        unaffordable = refuse_cost(survey.fight.turn, self.price(survey.fight))
        return () if unaffordable else super().targets(survey)

    def refuse_target(self, fight: Fight, actor: Fighter, target: Fighter) -> str | None:
        mindless = target.creature.creature_type in ("construct", "ooze", "plant", "vermin")
        return f"{target.name} has no mind to fool." if mindless else None

    def _sides(self, fight: Fight, actor: Fighter) -> tuple[Modifiers, Modifiers]:
        target, rules = fight.fighters[self.target], fight.rules.combat
        bluff, creature = skill_modifiers(actor, "bluff"), target.creature
        if creature.animal or creature.intelligence < 3:
            bluff += (Modifier("animal wits", rules.feint_animal),)
        elif creature.creature_type != "humanoid":
            bluff += (Modifier("not humanoid", rules.feint_monster),)
        return bluff, (
            *skill_modifiers(target, "sense motive"),
            Modifier("base attack", creature.base_attack),
        )

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target, (bluff, sense) = fight.fighters[self.target], self._sides(fight, actor)
        mine, theirs = (
            fight.roller(actor, "check").check(bluff),
            fight.roller(target, "check").check(sense),
        )
        fooled = mine.total > theirs.total
        fight.events.append(
            events.Act(fight.round, actor.id, "feint", target.id, fooled, mine, theirs)
        )
        if fooled:
            detach(fight, target, FEINTED)
            attach(fight, target, FEINTED, actor.id, 2)  # and so through the actor's next turn
        deeds.commit(fight, actor, ())

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        bluff, sense = self._sides(fight, actor)
        return [Chance("to fool him", odds.beats(total(bluff), total(sense)), bluff, sense)]

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        return [Forecast(self.target, gains={FEINTED: float(self.chances(fight, actor)[0].chance)})]


def _can_be_disarmed(fighter: Fighter) -> bool:
    weapon = fighter.profile.melee
    return not (weapon.natural or weapon.unarmed or DISARMED in fighter.profile.names)


def _leverage(fight: Fight, one: Fighter, other: Fighter, *, trying: bool) -> Modifiers:
    """`one`'s side of the opposed attack rolls, as he is `trying` to disarm `other` or resists."""
    weapon, step = one.profile.melee, fight.rules.combat.disarm
    modifiers = aim(fight, one, other, weapon, weapon.nonlethal).attack
    if weapon.light or weapon.grip == "two hands":
        modifiers += (Modifier("light", -step) if weapon.light else Modifier("two hands", step),)
    if (larger := one.profile.size - other.profile.size) > 0:
        modifiers += (Modifier("larger", step * larger),)
    return one.profile.modifiers("disarm", modifiers) if trying else modifiers


def _tries_to_disarm(fight: Fight, one: Fighter, other: Fighter) -> bool:
    roller = fight.roller(one, "attack", "disarm", other.name)
    check = roller.check(_leverage(fight, one, other, trying=True))
    resisting = _leverage(fight, other, one, trying=False)
    mine, theirs, won = roller.oppose(
        check, fight.roller(other, "attack", "roll to keep his weapon", one.name), resisting
    )
    fight.events.append(events.Act(fight.round, one.id, "disarm", other.id, won, mine, theirs))
    if won:
        attach(fight, other, DISARMED, one.id)
        other.dropped_at = other.at
    return won


def _chance_to_disarm(fight: Fight, one: Fighter, other: Fighter) -> Chance:
    mine, theirs = (
        _leverage(fight, one, other, trying=True),
        _leverage(fight, other, one, trying=False),
    )
    return Chance("to disarm him", odds.wins_opposed(total(mine), total(theirs)), mine, theirs)


class Disarm(InMelee, frozen=True):
    """Knock a foe's weapon to the ground. If that fails, the foe tries the same at once."""

    acts = (
        Telling(
            "disarm",
            "{0} disarms {1}.",
            "{0} fails to disarm {1}.",
            captions=("Disarm", "Holds on"),
            felt=True,
        ),
    )

    def refuse_target(self, fight: Fight, actor: Fighter, target: Fighter) -> str | None:
        return None if _can_be_disarmed(target) else f"{target.name} has no weapon to lose."

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        safe = "safe disarm" in actor.profile.traits
        return () if safe else openings(fight, actor, fight.person(self.target))

    def resume(self, fight: Fight, actor: Fighter, damage: int) -> None:
        if damage <= 0:
            super().resume(fight, actor, damage)
        else:
            fight.events.append(events.Act(fight.round, actor.id, "disarm", self.target, False))

    def _risks_his_own(self, actor: Fighter) -> bool:
        return _can_be_disarmed(actor) and "safe disarm" not in actor.profile.traits

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target, fight.turn.attacked = fight.fighters[self.target], True
        fight.face(actor, target.at)
        if not _tries_to_disarm(fight, actor, target) and self._risks_his_own(actor):
            _tries_to_disarm(fight, target, actor)
        wounds.take_offence(fight, target)
        deeds.commit(fight, actor, self.doings(fight, actor))

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        return [_chance_to_disarm(fight, actor, fight.fighters[self.target])]

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        target, wins = fight.fighters[self.target], self.chances(fight, actor)[0].chance
        won, lost = (
            after_ending(fight, target, Outlook(float(p)), "attacked") for p in (wins, 1 - wins)
        )
        forecast = summarise(fight, target, [with_effect(won, DISARMED), lost])
        if not self._risks_his_own(actor):
            return [forecast]
        answered: Fraction = (1 - wins) * _chance_to_disarm(fight, target, actor).chance
        return [forecast, Forecast(actor.id, gains={DISARMED: float(answered)})]

    def doings(self, fight: Fight, actor: Fighter) -> list[Doing]:
        return [Doing(Deed.HURT, fight.person(self.target))]


class PickUp(Command, frozen=True):
    """Take up the weapon that the actor has dropped, from its square or one beside it."""

    cost = Cost.MOVE
    needs = ("minor actions", "handling")
    title = "Pick up the weapon"
    acts = (Telling("pick up", "{0} picks up the fallen weapon.", captions=("Rearms", "")),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if DISARMED not in actor.profile.names:
            return f"{actor.name} has dropped nothing."
        near = actor.dropped_at is None or fight.layout.distance(actor.at, actor.dropped_at) <= 5
        return None if near else f"{actor.name}'s weapon lies too far off."

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        return openings(fight, actor)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        detach(fight, actor, DISARMED)
        actor.dropped_at = None
        fight.events.append(events.Act(fight.round, actor.id, "pick up"))

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        return [Forecast(actor.id, loses={DISARMED: 1})]

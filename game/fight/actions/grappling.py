"""Grapples and pins, and getting out of them."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.fight.actions.command import Command, OnPerson, Telling
from game.fight.actions.targeting import Survey
from game.fight.combat import holds, wounds, wrestling
from game.fight.combat.attack import is_feinted_by, land
from game.fight.combat.attack_forecast import forecast_attackers_endings
from game.fight.combat.attack_modifiers import aim
from game.fight.combat.forecast import (
    Chance,
    Forecast,
    Outlook,
    after_ending,
    also_to,
    summarise,
    with_effect,
)
from game.fight.combat.opportunity import Opportunity, openings
from game.fight.mob import deeds
from game.fight.mob.deeds import Doing
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import Cost
from rules.attitude import Deed
from rules.d20.ability_changes import size_modifier
from rules.d20.attack import Aim, hit_chance, roll_to_hit
from rules.d20.creature import Weapon


def _lays_hands_on(fight: Fight, actor: Fighter, target: Fighter, taken: Aim | None) -> bool:
    """Roll the touch that begins a grapple, if one is needed. Return whether it lands."""
    if taken is None:
        return True
    touch = roll_to_hit(fight.roller(actor, "attack", "touch attack"), taken)
    land(fight, actor, target, taken, touch, "touch")
    return touch.hit


def _chance_to_win(fight: Fight, actor: Fighter, *others: int) -> Chance:
    return wrestling.chance_to_win(fight, actor, *map(fight.person, others))


class Grapple(OnPerson, frozen=True):
    """Seize somebody, or squeeze one already held. Either way a win deals unarmed damage."""

    needs = ("melee",)
    acts = (
        Telling(
            "grapple",
            "{0} grapples {1}.",
            "{0} fails to grapple {1}.",
            captions=("Grapple", "Slips"),
        ),
    )

    def refuse_target(self, fight: Fight, actor: Fighter, target: Fighter) -> str | None:
        if actor.holds.grappling:
            return None if target.id in actor.holds.grappling else f"{actor.name} is grappling."
        return wrestling.refuse_hold(fight, actor, target)

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        safe = "safe grapple" in actor.profile.traits or actor.profile.triggered(("grapple",))
        return () if safe else openings(fight, actor, fight.person(self.target))

    def attack(self, fight: Fight, actor: Fighter) -> Aim | None:
        """The touch that begins a grapple. Joining one needs none."""
        target, creature = fight.person(self.target), actor.creature
        if target.holds.grappling:
            return None
        bonus = creature.base_attack + creature.bonus("strength") + size_modifier(creature.size)
        hands = Weapon(
            "grab", bonus, creature.fists.damage, nonlethal=True, light=True, unarmed=True
        )
        return replace(aim(fight, actor, target, hands, True, ("touch",)), may_be_critical=False)

    def resume(self, fight: Fight, actor: Fighter, damage: int) -> None:
        if (
            damage <= 0
            and self.is_still_possible(fight, actor)
            and fight.person(self.target).active
        ):
            self.carry_out(fight, actor)
            return
        fight.events.append(events.Act(fight.round, actor.id, "grapple", self.target, False))
        deeds.commit(fight, actor, self.doings(fight, actor))

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target, touch = fight.enlist(self.target), self.attack(fight, actor)
        wounds.take_offence(fight, target)
        if _lays_hands_on(fight, actor, target, touch) and wrestling.wrestle(
            fight, actor, "grapple", target
        ):
            if target.id not in actor.holds.grappling:
                holds.seize(fight, actor, target)
            wrestling.squeeze(fight, actor, target)
        deeds.commit(fight, actor, (deeds.harm_done(target),))

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        return [_chance_to_win(fight, actor, self.target)]

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        target, touch = fight.person(self.target), self.attack(fight, actor)
        touches = hit_chance(touch) if touch else 1
        wins = float(touches * _chance_to_win(fight, actor, self.target).chance)
        won, lost = (after_ending(fight, target, Outlook(p), "attacked") for p in (wins, 1 - wins))
        if touch and is_feinted_by(target, actor, touch):
            won, lost = (
                after_ending(fight, target, it, "attacked by source") for it in (won, lost)
            )
        held = wrestling.foresee_squeeze(fight, actor, target, with_effect(won, "grappling"))
        forecast = summarise(fight, target, [*held, lost])
        if actor.holds.grappling:
            return [forecast]
        own = forecast_attackers_endings(fight, actor) if touch else []
        return [forecast, *also_to(own, actor, lambda it: replace(it, gains={"grappling": wins}))]

    def doings(self, fight: Fight, actor: Fighter) -> list[Doing]:
        return [Doing(Deed.VIOLENCE, fight.person(self.target))]


class Pin(OnPerson, frozen=True):
    """Hold the target still and silent until the end of the pinner's next turn."""

    needs = ("melee",)
    from_afar = True
    acts = (Telling("pin", "{0} pins {1}.", "{0} fails to pin {1}.", captions=("Pin", "No pin")),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return None if self.target in actor.holds.grappling else "He must be grappled first."

    def targets(self, survey: Survey) -> Sequence[int]:
        return survey.actor.holds.grappling

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        target = fight.fighters[self.target]
        if wrestling.wrestle(fight, actor, "pin", target):
            holds.pin(fight, actor, target)
        deeds.commit(fight, actor, (deeds.harm_done(target),))

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        return [_chance_to_win(fight, actor, self.target)]

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        wins = _chance_to_win(fight, actor, self.target).chance
        return [Forecast(self.target, gains={"pinned": float(wins)})]

    def doings(self, fight: Fight, actor: Fighter) -> list[Doing]:
        return [Doing(Deed.VIOLENCE, fight.person(self.target))]


class Escape(Command, frozen=True):
    """Break a pin, which leaves the actor grappling, or beat every holder and get free."""

    needs = ()
    title = "Break free"
    acts = (
        Telling(
            "break pin",
            "{0} breaks {1}'s pin.",
            "{0} strains against {1}'s pin.",
            captions=("Breaks the pin", "Struggles"),
        ),
        Telling(
            "escape",
            "{0} breaks {1}'s hold.",
            "{0} cannot break {1}'s hold.",
            captions=("Breaks free", "Struggles"),
        ),
    )

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return None if actor.holds.grappling else f"{actor.name} is not held."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        if actor.holds.pinned_by is not None:
            if wrestling.wrestle(fight, actor, "break pin", fight.fighters[actor.holds.pinned_by]):
                holds.unpin(fight, actor)
        elif wrestling.wrestle(fight, actor, "escape", *map(fight.person, actor.holds.grappling)):
            holds.release(fight, actor)

    def chances(self, fight: Fight, actor: Fighter) -> list[Chance]:
        pinner = actor.holds.pinned_by
        return [
            _chance_to_win(fight, actor, *actor.holds.grappling if pinner is None else [pinner])
        ]


class LetGo(Command, frozen=True):
    """Release somebody whom the actor seized or is leading."""

    cost = Cost.FREE
    needs = ()
    title = "Let go"
    acts = (Telling("let go", "{0} lets go of {1}."),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        own = actor.holds
        if own.held or own.pinned_by is not None:
            return f"{actor.name} is the one held."
        return None if own.grappling or own.leading is not None else "He has hold of nobody."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        other = actor.holds.grappling[0] if actor.holds.grappling else actor.holds.leading
        fight.events.append(events.Act(fight.round, actor.id, "let go", other))
        holds.let_go(fight, actor)

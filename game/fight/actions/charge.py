"""The charge."""

from collections.abc import Sequence
from itertools import compress

from msgspec.structs import replace

from game.crowd.people import NOWHERE
from game.fight.actions.attacks import MeleeAttack
from game.fight.actions.targeting import Survey, find, makes_out
from game.fight.combat import wounds
from game.fight.combat.forecast import Forecast, Outlook, also_to, as_left
from game.fight.combat.opportunity import Opportunity, can_go_on, openings_along
from game.fight.combat.zone_forecasts import as_arrived
from game.fight.movement.movement_range import price
from game.fight.movement.straight_runs import charge_ends, is_free_to_run
from game.fight.movement.walking import walk
from game.fight.state.effects import attach
from game.fight.state.fight import Fight, PendingStep
from game.fight.state.fighter import Fighter
from game.fight.state.parts import NOT_HIDING
from game.fight.turns.budget import Cost, pay_for_rush, walk_left
from game.street.geometry import Path
from game.street.layout import UNLIMITED
from game.street.street import Square
from rules.d20.attack import Aim
from rules.d20.injury import DISABLED


class ChargingBlow(MeleeAttack, frozen=True):
    """The blow that ends a charge. It is given by the engine, and is not among the actions."""

    manner = "charge"

    def attack(self, fight: Fight, actor: Fighter) -> Aim:
        return self.aimed(fight, actor, ("charge",))

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        disabled = actor.health is DISABLED
        super().carry_out(fight, actor)
        if disabled and actor.health is DISABLED:
            wounds.harm(fight, actor, 1, "exertion")


class ChargeHome(PendingStep, frozen=True):
    """The `blow` of a charge, if the actor has got to `end` and can go on."""

    blow: ChargingBlow
    end: Square

    def run(self, fight: Fight) -> None:
        strike_on_arrival(fight, self.blow, self.end)


def strike_on_arrival(fight: Fight, blow: MeleeAttack, end: Square) -> None:
    actor = fight.actor
    if actor.at == end and can_go_on(fight, actor) and blow.is_still_possible(fight, actor):
        blow.begin(fight, actor)


class MovingAttack(MeleeAttack, frozen=True):
    """The base of a blow that finds its own `route` to its target."""

    needs = ("moving", "melee")
    from_afar = True

    def refuse_unseen(self, fight: Fight, actor: Fighter) -> str | None:
        target = find(fight, actor, self.target)
        if target is None or target.dead or not makes_out(fight, actor, target):
            return "There is nobody in sight there."
        return None

    def at_the_end(self, fight: Fight, actor: Fighter) -> Fighter:
        return replace(as_arrived(fight, actor, self.route(fight, actor)), hiding=NOT_HIDING)

    def on_the_way(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        return openings_along(fight, actor, self.route(fight, actor))

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        on_the_way, arrived = self.on_the_way(fight, actor), self.at_the_end(fight, actor)
        side = fight.person(self.target).side
        if (intel := fight.intel.get(side)) and actor.id not in intel.seen:  # the run will show him
            aware = replace(intel, seen=intel.seen | {actor.id})
            fight = replace(fight, intel={**fight.intel, side: aware})
        return [*on_the_way, *super().openings(fight, arrived)]


class Charge(MovingAttack, frozen=True):
    """Run straight to the nearest square from which the target can be struck, and strike."""

    cost = Cost.WHOLE_TURN

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if reason := self.refuse_unseen(fight, actor):
            return reason
        if not is_free_to_run(fight, actor):
            return f"{actor.name} cannot charge now."
        return None if self.route(fight, actor) else "There is no clear run of the right length."

    def targets(self, survey: Survey) -> Sequence[int]:
        fight, actor = survey.fight, survey.actor
        people = survey.in_view() if is_free_to_run(fight, actor) else []
        return list(compress(people, charge_ends(fight, people, walk_left(fight)) != NOWHERE))

    def route(self, fight: Fight, actor: Fighter) -> Path:
        return self._run(fight, actor, walk_left(fight))

    def _run(self, fight: Fight, actor: Fighter, half_squares: int) -> Path:
        end = charge_ends(fight, (self.target,), half_squares).item()
        return () if end == NOWHERE else fight.layout.line(actor.at, end)

    def begin(self, fight: Fight, actor: Fighter) -> None:
        path = self._run(fight, actor, UNLIMITED)  # the turn has been spent on it by now
        pay_for_rush(fight.turn, price(fight, path) or 0)
        fight.enlist(self.target)
        attach(fight, actor, "charged")
        fight.push(ChargeHome(ChargingBlow(self.target, self.nonlethal), path[-1]))
        walk(fight, actor, path, "charge")

    def attack(self, fight: Fight, actor: Fighter) -> Aim:
        charger = as_left(fight, self.at_the_end(fight, actor), Outlook(1, gains=("charged",)))
        return self.aimed(fight, charger, ("charge",))

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        def charged(own: Forecast) -> Forecast:
            return replace(own, gains={**own.gains, "charged": 1})

        return also_to(super().forecasts(fight, actor), actor, charged)

    def label(self, fight: Fight) -> str:
        return "Charge to subdue" if self.nonlethal else "Charge"

"""Spring Attack: a blow in the middle of a move."""

from collections.abc import Sequence

from game.fight.actions.attacks import SINGLE, Strike
from game.fight.actions.charge import MovingAttack, strike_on_arrival
from game.fight.actions.targeting import Survey
from game.fight.combat.forecast import Forecast
from game.fight.combat.opportunity import Opportunity
from game.fight.combat.reach import feet_between
from game.fight.combat.readiness import Arrived
from game.fight.movement.arrival import arrival_forecasts
from game.fight.movement.movement_range import approach, known_threats, price, squares_to_flank
from game.fight.movement.walking import walk
from game.fight.state.fight import Fight, PendingStep
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import Cost, pace, pay_for_walk
from game.street.compass import SQUARE_FEET
from game.street.geometry import Path
from game.street.street import Square
from rules.d20.attack import Aim


def _refuse_springer(fight: Fight, actor: Fighter) -> str | None:
    if "spring attack" not in actor.profile.traits:
        return f"{actor.name} does not have Spring Attack."
    hindered = fight.turn.stepped or fight.turn.furtive or actor.holds.leading is not None
    return f"{actor.name} cannot spring now." if hindered else None


class SpringHome(PendingStep, frozen=True):
    """The `blow` of a Spring Attack, if the actor has got to `end` and can go on."""

    blow: Strike
    end: Square

    def run(self, fight: Fight) -> None:
        strike_on_arrival(fight, self.blow, self.end)


class SpringAttack(MovingAttack, frozen=True):
    """Come up to the target and strike, keeping 5 ft or more of the one move to go on with.

    None of that move gives the target an attack of opportunity.
    """

    cost = Cost.FULL_ROUND

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if reason := _refuse_springer(fight, actor) or self.refuse_unseen(fight, actor):
            return reason
        return None if self.route(fight, actor) else "There is no way there that leaves 5 ft over."

    def targets(self, survey: Survey) -> Sequence[int]:
        fight, actor = survey.fight, survey.actor
        people = () if _refuse_springer(fight, actor) else survey.in_view()
        return [person for person in people if SpringAttack(person).route(fight, actor)]

    def fits_person(self, fight: Fight, person: int) -> bool:
        return "spring attack" in fight.actor.profile.traits

    def route(self, fight: Fight, actor: Fighter) -> Path:
        target, weapon, squares = fight.person(self.target), actor.profile.melee, pace(actor) - 1
        within = (squares + 2) * SQUARE_FEET + actor.profile.limits[1]  # with odd diagonals
        if squares < 1 or feet_between(fight, actor, target) > within:
            return ()
        threats = [square for square in known_threats(fight) if fight.on(square) != target.id]
        flanks = squares_to_flank(fight, actor, target)
        return approach(fight, [target], flanks, 2 * squares + 1, threats, weapon) or ()

    def begin(self, fight: Fight, actor: Fighter) -> None:
        path, turn = self.route(fight, actor), fight.turn
        turn.leg_actions, turn.provoked = 1, (*turn.provoked, fight.enlist(self.target).id)
        pay_for_walk(turn, actor, price(fight, path) or 0)
        fight.push(SpringHome(Strike(self.target, self.nonlethal), path[-1]))
        if fight.readied:
            fight.push(Arrived())
        walk(fight, actor, path, "walk")

    def on_the_way(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        return [one for one in super().on_the_way(fight, actor) if one.fighter != self.target]

    def attack(self, fight: Fight, actor: Fighter) -> Aim:
        return self.aimed(fight, self.at_the_end(fight, actor), SINGLE)

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        of_the_blow = super().forecasts(fight, actor)
        struck = {forecast.person for forecast in of_the_blow}
        others = arrival_forecasts(fight, actor, self.route(fight, actor))
        return of_the_blow + [forecast for forecast in others if forecast.person not in struck]

    def label(self, fight: Fight) -> str:
        return "Spring Attack to subdue" if self.nonlethal else "Spring Attack"

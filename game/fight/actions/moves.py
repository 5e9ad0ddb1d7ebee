"""Getting about."""

from collections.abc import Iterable, Sequence
from typing import Self

from msgspec.structs import replace

from game.crowd.people import FIGHTING
from game.fight.actions.command import ANYONE, Choice, Command, Telling
from game.fight.actions.targeting import Survey
from game.fight.combat.forecast import Forecast
from game.fight.combat.opportunity import Opportunity, openings, openings_along, parting_openings
from game.fight.movement.arrival import arrival_forecasts
from game.fight.movement.movement_range import can_stop, looks_clear, price, seen_under
from game.fight.movement.walking import walk
from game.fight.perception.senses import gropes
from game.fight.state import events
from game.fight.state.bodies import footing, whole_span
from game.fight.state.effects import detach
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import Cost, pace, pay_for_rush, pay_for_walk, walk_left
from game.street.compass import SQUARE_FEET, feet
from game.street.geometry import Path
from game.street.street import Square


class EndTurn(Command, frozen=True):
    cost = Cost.FREE
    needs = ()
    title = "End the turn"

    def begin(self, fight: Fight, actor: Fighter) -> None:
        fight.turn.over = True


class AlongPath(Command, frozen=True):
    """The base of an action that walks a path."""

    path: Path

    needs = ("moving",)

    def budget(self, fight: Fight) -> int:
        """The half-squares that the actor can go in this way."""
        return walk_left(fight, 0, self.furtive)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if fight.turn.stepped:
            return "A 5-foot step is the only movement in its turn."
        cost = price(fight, self.path) if self.path else None
        if cost is None:
            return "There is no way through there."
        if cost > self.budget(fight):
            return "That is too far."
        if self.path[-1] == actor.at:
            return f"{actor.name} is there already."
        return None if can_stop(fight, self.path[-1]) else "Somebody is standing there."

    @classmethod
    def forms(cls, fight: Fight, actor: Fighter) -> Sequence[Self]:
        return [cls(())]

    @classmethod
    def choices(cls, survey: Survey, stealthy: bool) -> Iterable[Choice]:
        plain = cls(())
        for form in dict.fromkeys((plain, plain.quietly())) if stealthy else (plain,):
            if squares := survey.walk(form.budget(survey.fight)).others():
                yield Choice((form,), squares=squares)

    def on_himself(self, fight: Fight) -> Self | None:
        return None

    def fits_square(self, survey: Survey, square: Square) -> bool:
        return square != survey.actor.at and square in survey.walk(self.budget(survey.fight))

    def on_square(self, survey: Survey, square: Square) -> Self:
        return replace(self, path=survey.safest_path(square, self.budget(survey.fight)))

    def taken_apart(self, fight: Fight) -> tuple[Command, int | None, Square | None]:
        cost = price(fight, self.path) if self.path else None
        gets_there = cost is not None and cost <= self.budget(fight)
        return replace(self, path=()), None, self.path[-1] if gets_there else ANYONE

    def route(self, fight: Fight, actor: Fighter) -> Path:
        return self.path

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        return arrival_forecasts(fight, actor, self.path)


class Move(AlongPath, frozen=True):
    """Walk, taking as many move actions as it needs. A move may be split into several of these."""

    furtive: bool = False

    cost = Cost.FREE

    def begin(self, fight: Fight, actor: Fighter) -> None:
        pay_for_walk(fight.turn, actor, price(fight, self.path) or 0)
        walk(fight, actor, self.path, "sneak" if self.furtive else "walk")

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        return openings_along(fight, actor, self.path)

    def label(self, fight: Fight) -> str:
        return "Sneak" if self.furtive else "Move"


class Withdraw(AlongPath, frozen=True):
    """Spend the turn in getting away. Only the first square is safe."""

    cost = Cost.WHOLE_TURN

    def begin(self, fight: Fight, actor: Fighter) -> None:
        pay_for_rush(fight.turn, price(fight, self.path) or 0)
        walk(fight, actor, self.path, "withdraw", safe=1)

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        return openings_along(fight, actor, self.path, safe=1)


class OneSquare(Command, frozen=True):
    """The base of an action that goes to an adjacent square."""

    to: Square

    needs = ("moving",)

    @classmethod
    def forms(cls, fight: Fight, actor: Fighter) -> Sequence[Self]:
        return [cls(ANYONE)]

    @classmethod
    def choices(cls, survey: Survey, stealthy: bool) -> Iterable[Choice]:
        fight, actor = survey.fight, survey.actor
        if cls.refuse_walker(fight, actor):
            return ()
        steps = footing(fight, actor).steps[actor.at]
        squares = [at for at in steps if not cls.refuse_square(fight, at)]
        return [Choice((cls(ANYONE),), squares=squares)] if squares else ()

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if reason := self.refuse_walker(fight, actor):
            return reason
        if self.to not in footing(fight, actor).steps[actor.at]:
            return "That square is not one step away."
        return self.refuse_square(fight, self.to)

    @staticmethod
    def refuse_walker(fight: Fight, actor: Fighter) -> str | None:
        """Why `actor` can do it toward no square."""
        raise NotImplementedError

    @staticmethod
    def refuse_square(fight: Fight, square: Square) -> str | None:
        """Why the actor cannot do it toward `square`, which is one step away."""
        raise NotImplementedError

    def on_himself(self, fight: Fight) -> Self | None:
        return None

    def on_square(self, survey: Survey, square: Square) -> Self:
        return replace(self, to=square)

    def taken_apart(self, fight: Fight) -> tuple[Command, int | None, Square | None]:
        return replace(self, to=ANYONE), None, self.to

    def route(self, fight: Fight, actor: Fighter) -> Path:
        return (self.to,)

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        return arrival_forecasts(fight, actor, (self.to,))


class Step(OneSquare, frozen=True):
    """The 5-foot step, which never provokes."""

    cost = Cost.FREE
    title = "5-foot step"

    @staticmethod
    def refuse_walker(fight: Fight, actor: Fighter) -> str | None:
        if fight.turn.walked or actor.holds.leading is not None or pace(actor) < 2:
            return "A 5-foot step is only for a turn with no other movement."
        return "A 5-foot step is the only movement in its turn." if fight.turn.stepped else None

    @staticmethod
    def refuse_square(fight: Fight, square: Square) -> str | None:
        cost = footing(fight, fight.actor).steps[fight.actor.at][square]
        if feet(cost) > SQUARE_FEET or gropes(fight, fight.actor, square):
            return "The footing or the light there is too poor for a 5-foot step."
        return None if looks_clear(fight, square) else "Somebody is standing there."

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        fight.turn.stepped = True
        walk(fight, actor, (self.to,), "step", safe=1)

    def fits_square(self, survey: Survey, square: Square) -> bool:
        return True


class Elbow(OneSquare, frozen=True):
    """Change places with a townsperson, where the crowd is too thick to push right through."""

    cost = Cost.MOVE
    title = "Elbow past"

    @staticmethod
    def refuse_walker(fight: Fight, actor: Fighter) -> str | None:
        return f"{actor.name} cannot move now." if fight.turn.stepped or not pace(actor) else None

    @staticmethod
    def refuse_square(fight: Fight, square: Square) -> str | None:
        others = seen_under(fight, fight.actor, square)
        in_the_crowd = others and all(fight.crowd.moods[other] < FIGHTING for other in others)
        return None if in_the_crowd else "There is no townsperson one step away there."

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        return parting_openings(fight, actor)

    def resume(self, fight: Fight, actor: Fighter, damage: int) -> None:
        if self.is_still_possible(fight, actor):
            self.carry_out(fight, actor)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        fight.turn.walked += price(fight, (self.to,)) or 0
        if whole_span(actor) == 1 and (person := fight.on(self.to)) is not None:
            fight.events.append(events.Move(fight.round, person, (self.to, actor.at), "jostled"))
            fight.place(fight.enlist(person), actor.at)
        walk(fight, actor, (self.to,), "walk", safe=1)

    def fits_person(self, fight: Fight, person: int) -> bool:
        return not fight.person(person).named

    def on_person(self, fight: Fight, person: int) -> Self:
        actor, there = fight.actor, fight.person(person).at
        steps = footing(fight, actor).steps[actor.at]
        onto = (step for step in steps if person in seen_under(fight, actor, step))
        return replace(self, to=next(onto, there))


class StandUp(Command, frozen=True):
    cost = Cost.MOVE
    needs = ("minor actions",)
    title = "Stand up"
    acts = (Telling("stand", "{0} stands up.", quiet=True),)

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        return None if actor.prone else f"{actor.name} is on his feet already."

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        return openings(fight, actor)

    def resume(self, fight: Fight, actor: Fighter, damage: int) -> None:
        if self.is_still_possible(fight, actor):
            self.carry_out(fight, actor)

    def carry_out(self, fight: Fight, actor: Fighter) -> None:
        detach(fight, actor, "prone")
        fight.events.append(events.Act(fight.round, actor.id, "stand"))

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        return [Forecast(actor.id, loses={"prone": 1})]

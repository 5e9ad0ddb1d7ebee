"""Running flat out."""

from collections.abc import Iterable, Sequence
from typing import Self

from msgspec.structs import replace

from game.fight.actions.command import ANYONE, Choice, Command
from game.fight.actions.moves import AlongPath
from game.fight.actions.targeting import Survey
from game.fight.combat.forecast import Forecast, also_to
from game.fight.combat.opportunity import Opportunity, openings_along
from game.fight.movement.movement_range import price
from game.fight.movement.straight_runs import clear_runs, is_free_to_run
from game.fight.movement.walking import walk
from game.fight.perception.senses import sight_in_darkness
from game.fight.state.effects import attach
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import Cost, pace, pay_for_rush
from game.street.compass import SQUARE_FEET
from game.street.kernel import Array
from game.street.layout import UNLIMITED
from game.street.street import Square

RUNNING = "running"


def _furthest(fight: Fight) -> int:
    """How many squares the actor can run."""
    return pace(fight.actor) * fight.rules.combat.run_times


def run_ends(fight: Fight, among: Sequence[Square] | Array | None = None) -> list[Square]:
    """The squares to which the actor could run, of all or `among` some. He must see his way."""
    actor, layout, squares = fight.actor, fight.layout, _furthest(fight)
    if fight.turn.furtive or not is_free_to_run(fight, actor):
        return []
    among = layout.box(actor.at, squares * SQUARE_FEET) if among is None else among
    ends = clear_runs(fight, among, 2 * squares + 1)
    in_dark = sight_in_darkness(fight, actor)
    seen: list[Square] = ends[layout.sees_each(actor.at, ends, UNLIMITED, in_dark)].tolist()
    return seen


class Run(AlongPath, frozen=True):
    """Spend the round in going four times as far as a move, in a straight line and off guard."""

    cost = Cost.FULL_ROUND

    def _is_straight(self, fight: Fight) -> bool:
        ends_on_map = self.path and fight.layout.has(self.path[-1])
        return bool(ends_on_map) and self.path == fight.layout.line(fight.actor.at, self.path[-1])

    def refusal(self, fight: Fight, actor: Fighter) -> str | None:
        if fight.turn.furtive or not is_free_to_run(fight, actor):
            return f"{actor.name} cannot run now."
        if self._is_straight(fight) and run_ends(fight, self.path[-1:]):
            return None
        far = _furthest(fight) * SQUARE_FEET
        return f"A run needs a straight, clear line that he can see, of up to {far} ft."

    @classmethod
    def choices(cls, survey: Survey, stealthy: bool) -> Iterable[Choice]:
        squares = run_ends(survey.fight)
        return [Choice((cls(()),), squares=squares)] if squares else ()

    def fits_square(self, survey: Survey, square: Square) -> bool:
        return bool(run_ends(survey.fight, (square,)))

    def on_square(self, survey: Survey, square: Square) -> Self:
        return replace(self, path=survey.fight.layout.line(survey.actor.at, square))

    def taken_apart(self, fight: Fight) -> tuple[Command, int | None, Square | None]:
        return replace(self, path=()), None, self.path[-1] if self._is_straight(fight) else ANYONE

    def begin(self, fight: Fight, actor: Fighter) -> None:
        pay_for_rush(fight.turn, price(fight, self.path) or 0)
        fight.turn.hurried = True
        attach(fight, actor, RUNNING)
        walk(fight, actor, self.path, "run")

    def openings(self, fight: Fight, actor: Fighter) -> Sequence[Opportunity]:
        return openings_along(fight, actor, self.path)

    def forecasts(self, fight: Fight, actor: Fighter) -> list[Forecast]:
        def running(own: Forecast) -> Forecast:
            return replace(own, gains={**own.gains, RUNNING: 1})

        return also_to(super().forecasts(fight, actor), actor, running)

"""Orders that take a fighter's turns for him: a long walk, or a wait."""

from collections.abc import Callable
from typing import NamedTuple

from game.fight.actions import EndTurn, Leave
from game.fight.actions.command import Command
from game.fight.preview import preview
from game.fight.state.fight import Fight
from game.tactics.moving import if_allowed
from game.ui.planning.journeys import Journey, is_beside, next_step
from game.ui.planning.places import place_at


class Done(NamedTuple):
    """Why an order is over."""

    reason: str


class Walk(NamedTuple):
    journey: Journey

    def describe(self, fight: Fight) -> str:
        place = place_at(fight.scene, self.journey.goal)
        return ("is sneaking" if self.journey.furtive else "is walking") + (
            f" to {place}" if place else " on"
        )

    def next(self, fight: Fight) -> Command | Done:
        """The actor's next command. He is handed back only when he has an action to use."""
        actor, journey = fight.actor, self.journey
        if command := next_step(fight, journey.goal, journey.furtive):
            return _unless_risky(fight, command)
        there = is_beside(fight, journey.goal)
        if there and journey.leaves and (leave := if_allowed(fight, Leave())):
            return _unless_risky(fight, leave)
        if not (fight.turn.actions and fight.turn.standard):
            return EndTurn()
        if not there:
            return Done(f"{actor.name} can get no nearer.")
        place = place_at(fight.scene, journey.goal)
        return Done(f"{actor.name} has reached {place}." if place else f"{actor.name} has arrived.")


def _unless_risky(fight: Fight, command: Command) -> Command | Done:
    seen, actor = preview(fight, command), fight.actor
    if seen.refusal:
        return Done(seen.refusal)
    if seen.provokes:
        foe = fight.fighters[seen.provokes[0]].name
        return Done(f"Going on would give {foe} a blow at {actor.name}.")
    if any(one.person == actor.id and (one.most_damage or one.gains) for one in seen.forecasts):
        return Done(f"The way ahead may harm {actor.name}.")
    return command


class Wait(NamedTuple):
    until: str
    """The end of a sentence that begins "Wait until"."""
    over: Callable[[Fight], str | None]
    """Asked as each of the waiter's turns begins: what has come about, or None to go on waiting."""
    meanwhile: Command | None = None
    """What he does in each turn that allows it."""

    def describe(self, fight: Fight) -> str:
        return f"waits until {self.until}"

    def next(self, fight: Fight) -> Command | Done:
        reason = self.over(fight) if fight.turn.fresh else None
        return Done(reason) if reason else self.pass_the_time(fight)

    def pass_the_time(self, fight: Fight) -> Command:
        return (self.meanwhile and if_allowed(fight, self.meanwhile)) or EndTurn()


Order = Walk | Wait

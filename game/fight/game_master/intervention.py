"""What an intervention is, and the one way to make it."""

from abc import ABC, abstractmethod
from typing import ClassVar

from game.fight import rounds
from game.fight.actions.command import RefusedError
from game.fight.actions.targeting import NOBODY_THERE
from game.fight.state.events import Event
from game.fight.state.fight import Fight


class Intervention(ABC):
    may_interrupt: ClassVar[bool] = False  # may be made while an action is paused

    @abstractmethod
    def refusal(self, fight: Fight) -> str | None: ...

    @abstractmethod
    def carry_out(self, fight: Fight) -> None: ...


def refusal(fight: Fight, intervention: Intervention) -> str | None:
    if fight.pending and not intervention.may_interrupt:
        return f"{fight.decider.name} must first take his chance or pass."
    return "The fight is over." if fight.outcome else intervention.refusal(fight)


def intervene(fight: Fight, intervention: Intervention) -> list[Event]:
    if reason := refusal(fight, intervention):
        raise RefusedError(reason)
    intervention.carry_out(fight)
    if not fight.pending:
        fight.unsettled = True
        rounds.go_on(fight)
    return fight.take_events()


def refuse_person(fight: Fight, person: int, *, named: bool = False) -> str | None:
    if not 0 <= person < len(fight.crowd.at) or fight.crowd.squares[person] < 0:
        return NOBODY_THERE
    unscored = named and not fight.person(person).has_scores
    return "The mob keeps no scores for its own, or for animals." if unscored else None

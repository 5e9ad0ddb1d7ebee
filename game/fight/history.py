"""A fight with its past: undo, redo, and going back to any turn to play on from there."""

from dataclasses import dataclass, field
from typing import Any

from game.fight import events
from game.fight.command import Command
from game.fight.engine import play
from game.fight.events import Event
from game.fight.hand import Intervention, intervene
from game.fight.setup import stream_key
from game.fight.state import Fight
from rules.dice import Roller


@dataclass(eq=False)
class Moment:
    """A fight as it stood, never to be played on, and the events that led there from the last."""

    fight: Fight
    events: tuple[Event, ...]
    by_hand: bool = False  # a person's decision led here, so undo stops just before it
    stored: Any = field(default=None, repr=False)  # kept by whoever saves it, to save work

    @property
    def opens_a_turn(self) -> bool:
        return any(isinstance(event, events.Turn | events.End) for event in self.events)


class History:
    def __init__(self, moments: list[Moment], now: int) -> None:
        self.moments = moments
        self.now = now
        self.fight = moments[now].fight.clone()
        """The fight to read and to choose commands for. It is another object after `go_to`."""

    @classmethod
    def of(cls, fight: Fight) -> "History":
        opening = tuple(fight.take_events())
        return cls([Moment(fight, opening)], 0)

    def play(self, command: Command, *, by_hand: bool = True) -> list[Event]:
        """Any future that had been undone is forgotten."""
        return self._record(play(self.fight, command), by_hand=by_hand)

    def intervene(self, intervention: Intervention) -> list[Event]:
        return self._record(intervene(self.fight, intervention), by_hand=True)

    def forget_the_future(self) -> None:
        del self.moments[self.now + 1 :]

    def _record(self, happened: list[Event], *, by_hand: bool) -> list[Event]:
        self.forget_the_future()
        last, earlier = self.moments[-1], tuple[Event, ...]()
        if not (by_hand or last.by_hand or last.opens_a_turn) and self.now:
            earlier = self.moments.pop().events  # nobody goes back to the middle of a tactic's turn
        self.moments.append(Moment(self.fight.clone(), (*earlier, *happened), by_hand))
        self.now = len(self.moments) - 1
        return happened

    def go_to(self, moment: int) -> None:
        self.now = max(0, min(moment, len(self.moments) - 1))
        self.fight = self.moments[self.now].fight.clone()

    def undo(self) -> bool:
        """Go back to just before the last decision made by hand, or else by one moment."""
        decisions = [at for at in range(1, self.now + 1) if self.moments[at].by_hand]
        was = self.now
        self.go_to(decisions[-1] - 1 if decisions else was - 1)
        return self.now != was

    def redo(self) -> bool:
        """Go forward through one decision, to just before the next."""
        was = self.now
        decisions = [at for at in range(was + 1, len(self.moments)) if self.moments[at].by_hand]
        if was + 1 in decisions:
            self.go_to(decisions[1] - 1 if len(decisions) > 1 else len(self.moments))
        else:
            self.go_to(was + 1)
        return self.now != was

    def events_so_far(self) -> list[Event]:
        return [event for moment in self.moments[: self.now + 1] for event in moment.events]

    def use_fresh_dice(self, seed: int) -> None:
        """Play on from here with other luck. Otherwise the same commands bring the same dice."""
        reseed(self.fight, seed)
        self._record([], by_hand=True)


def reseed(fight: Fight, seed: int) -> None:
    fight.dice, fight.crowd.key = Roller(stream_key(seed, "dice")), stream_key(seed, "crowd")
    fight.typed = {}

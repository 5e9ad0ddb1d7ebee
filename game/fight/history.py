"""A fight with its past: undo, redo, and going back to any turn to play on from there."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from game.crowd.crowd import Crowd
from game.crowd.names import NAMING_BITS
from game.fight.actions.command import Command
from game.fight.engine import play
from game.fight.game_master import Intervention, intervene
from game.fight.setup import begin, set_scene
from game.fight.state import events
from game.fight.state.dice import stream_key
from game.fight.state.events import Event
from game.fight.state.fight import Fight
from game.fight.state.snapshot import Snapshot, merged, restore, snapshot
from game.fight.state.table_roller import with_answers
from rules.table_dice import Answers, RollWantedError

LONGEST_CHAIN = 64
"""Every so many moments a whole snapshot is kept, so that any moment is quick to restore."""

_TURNING = frozenset({events.Turn, events.End})

Follower = Callable[[Fight], Command | None]
"""Gives the commands that belong to the same moment as the last, and then None."""


@dataclass(eq=False)
class Moment:
    """A fight as it stood, and the events that led there from the last moment."""

    changes: Snapshot  # since the last moment
    chain: tuple[Snapshot, ...]  # a whole snapshot, and the changes from it to this moment
    events: tuple[Event, ...]
    by_hand: bool = False  # a person's decision led here, so undo stops just before it
    stored: Any = field(default=None, repr=False)  # kept by whoever saves it, to save work

    @classmethod
    def after(
        cls, last: "Moment | None", changes: Snapshot, happened: tuple[Event, ...], by_hand: bool
    ) -> "Moment":
        """The moment that follows `last`. For the first, `changes` is a whole snapshot."""
        chain = (*last.chain, changes) if last else (changes,)
        short = chain if len(chain) <= LONGEST_CHAIN else (merged(chain),)
        return cls(changes, short, happened, by_hand)

    @property
    def fight(self) -> Fight:
        """The fight at this moment, which must not be played on."""
        return _restored(self)

    @property
    def opens_a_turn(self) -> bool:
        return not _TURNING.isdisjoint(map(type, self.events))


@lru_cache(maxsize=64)
def _restored(moment: Moment) -> Fight:
    return restore(merged(moment.chain))


class History:
    def __init__(self, moments: list[Moment], now: int) -> None:
        self.moments = moments
        self.decisions = 0
        """How many decisions have been made by hand since this history was opened."""
        self.go_to(now)

    @classmethod
    def of(cls, fight: Fight) -> "History":
        opening = tuple(fight.take_events())
        return cls([Moment.after(None, snapshot(fight), opening, by_hand=False)], 0)

    def go_to(self, moment: int) -> None:
        self.now = max(0, min(moment, len(self.moments) - 1))
        self._present = merged(self.moments[self.now].chain)
        self._crowd: Crowd | None = None  # of the last view, until it changes
        self.fight = self.view().clone()
        """The fight to read and to choose commands for. It is another object after `go_to`."""

    def view(self) -> Fight:
        """The fight as it is now, to be read only. Unlike `fight`, it stays so as play goes on."""
        view = restore(self._present, self._crowd)
        self._crowd = view.crowd
        return view

    def play(
        self, command: Command, *, by_hand: bool = True, follow: Follower | None = None
    ) -> list[Event]:
        """Play `command` and any that `follow` it, or none if one of them fails.

        Any future that had been undone is forgotten.
        """
        happened = play(self.fight, command)
        try:
            while follow and (following := follow(self.fight)):
                happened += play(self.fight, following)
        except Exception:  # a follower may be the user's own code, and its command may be refused
            self.go_to(self.now)
            raise
        return self._record(happened, by_hand=by_hand)

    def intervene(self, intervention: Intervention) -> list[Event]:
        return self._record(intervene(self.fight, intervention), by_hand=True)

    @contextmanager
    def asking(self, own_dice: Iterable[int], answers: Answers) -> Iterator[None]:
        """Play with the table's dice for some fighters. A roll with no answer yet undoes it all."""
        self.fight.own_dice = frozenset(own_dice)
        self.fight.typed = with_answers(self.fight.typed, answers)
        try:
            yield
        except RollWantedError:
            self.go_to(self.now)
            raise
        finally:
            self.fight.own_dice = frozenset()

    def begin_again(self, own_dice: Iterable[int], answers: Answers) -> None:
        """Go back to before the first moment, and roll initiative with the table's dice."""
        first = self.moments[0].fight
        fight = set_scene(first.scene, first.seed)
        fight.own_dice, fight.typed = frozenset(own_dice), with_answers({}, answers)
        self.moments[:] = History.of(begin(fight)).moments
        self.go_to(0)

    def forget_the_future(self) -> None:
        del self.moments[self.now + 1 :]

    def _record(self, happened: list[Event], *, by_hand: bool) -> list[Event]:
        self.forget_the_future()
        self.decisions += by_hand
        moments, told = self.moments, tuple(happened)
        changes, last = snapshot(self.fight, self._present), moments[-1]
        self._present.update(changes)
        if changes.has_crowd:
            self._crowd = None
        if not (by_hand or last.by_hand or last.opens_a_turn) and self.now:
            moments.pop()  # nobody goes back to the middle of a tactic's turn
            changes, told = merged((last.changes, changes)), last.events + told
        moments.append(Moment.after(moments[-1], changes, told, by_hand))
        self.now = len(moments) - 1
        return happened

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
        self.keep_changes()

    def keep_changes(self) -> None:
        """Make a moment of what has been done to `fight` directly, by neither command nor rule."""
        self._record([], by_hand=True)


def reseed(fight: Fight, seed: int) -> None:
    """Give `fight` and its crowd the luck of another `seed`, and drop any typed dice."""
    names = fight.crowd.key & NAMING_BITS
    fight.dice_key = stream_key(seed, "dice")
    fight.crowd.key = stream_key(seed, "crowd") & ~NAMING_BITS | names
    fight.typed = {}

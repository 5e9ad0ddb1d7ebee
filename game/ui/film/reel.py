"""A stretch of a fight as one numbered run of events, any of which can be looked at."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.fight.history import Moment
from game.fight.narration import Narrator
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY, is_enemy_side
from game.street.street import Square

Kind = TypeVar("Kind")


class Reel:
    """What happened after the first of `moments`, up to the last. An `at` is an event's number."""

    def __init__(self, moments: Sequence[Moment]) -> None:
        self.moments = moments
        self.events = [event for moment in moments[1:] for event in moment.events]
        self._moment_of = [n for n, moment in enumerate(moments) if n for _ in moment.events]
        self.first, self.last = moments[0].fight, moments[-1].fight
        self.scene, self.narrator = self.last.scene, Narrator.of(self.last)
        self.party = [one for one, role in enumerate(self.scene.roles) if role.side == PARTY]

    def __len__(self) -> int:
        return len(self.events)

    def each(
        self, kind: type[Kind], start: int = 0, stop: int | None = None
    ) -> Iterator[tuple[int, Kind]]:
        """The events of one `kind` from `start` up to `stop`, each with its number."""
        numbered = enumerate(self.events[start:stop], start)
        return ((at, event) for at, event in numbered if isinstance(event, kind))

    def moment_of(self, at: int) -> int:
        """The index of the moment that holds the event `at`. Past the end, it is one too many."""
        return self._moment_of[at] if at < len(self) else len(self.moments)

    def opening(self, at: int) -> int:
        """The number of the first event of the moment that holds the event `at`."""
        return bisect_left(self._moment_of, self.moment_of(at))

    def before(self, at: int) -> Fight:
        """The fight before the moment that holds the event `at`."""
        return self.moments[self.moment_of(at) - 1].fight

    def after(self, at: int) -> Fight:
        """The fight after the moment that holds the event `at`."""
        return self.moments[self.moment_of(at)].fight if at < len(self) else self.last

    def square(self, person: int, at: int) -> Square:
        """Where `person` is just before the event `at`, or where he left from. Else it is -1."""
        fight = self.before(at)
        fighter = fight.fighters.get(person)
        square = fighter.at if fighter and fighter.gone else fight.crowd.at.item(person)
        for event in self.events[self.opening(at) : at]:
            if isinstance(event, events.Crowd) and event.trails[-1, person] >= 0:
                square = event.trails.item(-1, person)
            elif isinstance(event, events.Move) and event.fighter == person:
                square = event.path[-1]
            elif isinstance(event, events.Enter) and event.fighter == person:
                square = event.at
        return int(square)

    @property
    def sides(self) -> tuple[list[int], list[int]]:
        """The players: the party, with any ward first, and its target or else all its enemies."""
        target = self.scene.target
        if target is not None and target not in self.party:
            return self.party, [target]
        foes = [one for one, role in enumerate(self.scene.roles) if is_enemy_side(role.side)]
        return sorted(self.party, key=lambda one: one != target), foes

    def name(self, person: int | None) -> str:
        return self.narrator.name(person)

    def is_lead(self, person: int | None) -> bool:
        """Whether the story is about `person`: one of the party, or its target."""
        return person is not None and (person in self.party or person == self.scene.target)

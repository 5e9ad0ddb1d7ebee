"""The moments that the timeline offers, read from each moment's changes once."""

from bisect import bisect_left

from game.fight.history import Moment
from game.fight.side_view import is_masked
from game.fight.state.snapshot import Snapshot, merged


def knows_actor(state: Snapshot, side: str | None) -> bool:
    """Whether `side` knows whose turn it is, in the whole snapshot `state`."""
    if side not in state.intel:
        return True
    intel, actor = state.intel[side], state.fighters[state.values["actor"]]
    return actor.id in intel.seen and not is_masked(state.values["scene"], side, intel, actor)


class TimelineStops:
    """The moments that one side can go back to: the last, and each whose actor it knew of."""

    def __init__(self, side: str | None) -> None:
        self.side = side
        self.stops: list[int] = []
        self.rounds: list[tuple[int, int]] = []
        """For each round, the place in `stops` at which it begins, and its number."""
        self._read: list[Moment] = []  # all but the last, which may yet be replaced
        self._state = Snapshot()  # after the last of `_read`

    def update(self, moments: list[Moment]) -> None:
        """Catch up with `moments`, whose end may have been cut off or added to since last time."""
        read, last = self._read, len(moments) - 1
        same = min(len(read), last)
        while same and read[same - 1] is not moments[same - 1]:
            same -= 1
        if same < len(read):
            del read[same:]
            self._state = merged(read[-1].chain if read else ())
        del self.stops[bisect_left(self.stops, same) :]
        del self.rounds[bisect_left(self.rounds, (len(self.stops), 0)) :]
        for at in range(same, last):
            read.append(moments[at])
            self._state.update(moments[at].changes)
            if knows_actor(self._state, self.side):
                self._add(at, self._state.values["round"])
        latest = moments[last].changes.values
        self._add(last, (latest if "round" in latest else self._state.values)["round"])

    def _add(self, stop: int, round_number: int) -> None:
        if not self.rounds or self.rounds[-1][1] != round_number:
            self.rounds.append((len(self.stops), round_number))
        self.stops.append(stop)

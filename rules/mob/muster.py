"""How many of the mob come to help or hinder a fighter, and when."""

from enum import StrEnum
from functools import lru_cache

from msgspec.structs import replace

from rules.dice import Dice, Roller
from rules.rulebook import MusterRules
from rules.value import Value

NOBODY = Dice(0, 1)


class Stance(StrEnum):
    HELP = "help"
    HINDER = "hinder"


HELP, HINDER = Stance


@lru_cache(maxsize=1024)
def band(rules: MusterRules, total: int) -> Dice:
    """The dice for how many come, given 1d20 plus a score.

    >>> from rules.rulebook import standard_rules
    >>> print(band(standard_rules().muster, 41))
    2d6
    """
    reached = [least for least in rules.bands if least <= total]
    return Dice.parse(rules.bands[max(reached)]) if reached else NOBODY


@lru_cache(maxsize=1024)
def band_text(rules: MusterRules, total: int) -> str:
    return str(band(rules, total))


def intervals(rules: MusterRules, interval: int) -> tuple[int, int]:
    """The rounds between helpers, and between hinderers, of one who is noticed at `interval`."""
    return interval if rules.slow_helpers else rules.interval, interval


def draws(stance: Stance, *, departed: bool, helpless: bool) -> bool:
    """Whether more may come. The dead and the gone draw nobody, and the helpless no hinderers."""
    return not (departed or (helpless and stance is HINDER))


class Queue(Value, frozen=True):
    """Those called to help one fighter, or to hinder him. The d20 is kept for the fight."""

    d20: int
    score: int
    interval: int
    called: int
    since: int  # the round of the call or of the last arrival, whichever is later
    due: int  # the round in which the next one should join
    joined: int = 0

    @classmethod
    def roll(
        cls, rules: MusterRules, d20: int, roller: Roller, score: int, interval: int, now: int
    ) -> "Queue":
        """A queue called in round `now`, with `roller` giving how many come for `d20` + `score`."""
        called = max(0, roller.roll(band(rules, d20 + score)))
        return cls(d20, score, interval, called, now, now + interval)

    @property
    def pending(self) -> int:
        """How many are still to come. Those who have joined count, and stay."""
        return self.called - self.joined if self.called > self.joined else 0

    def schedule(self, now: int) -> list[int]:
        """The round in which each of those still to come should join."""
        first = max(self.due, now + 1)
        return [first + place * self.interval for place in range(self.pending)]

    def changes_band(self, rules: MusterRules, score: int) -> bool:
        """Whether a new `score` would move the total into a band with other dice."""
        return band(rules, self.d20 + score) != band(rules, self.d20 + self.score)

    def rerolled(self, rules: MusterRules, roller: Roller, score: int, now: int) -> "Queue":
        """This queue after a `score` that changes its band, whose dice are rolled."""
        rolled = max(0, roller.roll(band(rules, self.d20 + score)))
        called = max(self.called, rolled) if score > self.score else min(self.called, rolled)
        since, due = (self.since, self.due) if self.pending else (now, now + self.interval)
        return replace(self, score=score, called=called, since=since, due=due)

    def hastened(self, interval: int, now: int) -> "Queue":
        """This queue with a shorter `interval`, which applies from next round at the soonest."""
        due = min(self.due, max(self.since + interval, now + 1))
        return replace(self, interval=interval, due=due)

    def after_arrival(self, now: int) -> "Queue":
        return replace(self, joined=self.joined + 1, since=now, due=now + self.interval)

    def closed(self) -> "Queue":
        """This queue with nobody more to come."""
        return replace(self, called=min(self.called, self.joined))

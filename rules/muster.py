"""How many of the mob come to help or hinder a fighter, and when."""

from enum import StrEnum
from functools import lru_cache

from rules.dice import Dice, Roller
from rules.rulebook import MusterRules
from rules.value import Record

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


class Queue(Record):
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
        cls, rules: MusterRules, roller: Roller, score: int, interval: int, now: int
    ) -> "Queue":
        d20 = roller.die(20)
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

    def rescore(self, rules: MusterRules, roller: Roller, score: int, now: int) -> bool:
        """Take a new score. If the total enters another band, roll its dice and return True."""
        rising = score > self.score
        old, new = band(rules, self.d20 + self.score), band(rules, self.d20 + score)
        self.score = score
        if new == old:
            return False
        if not self.pending:
            self._wait_from(now)
        rolled = max(0, roller.roll(new))
        self.called = max(self.called, rolled) if rising else min(self.called, rolled)
        return True

    def hasten(self, interval: int, now: int) -> bool:
        """Take a shorter interval, from the next round at the soonest. Return whether it was."""
        if interval >= self.interval:
            return False
        self.interval = interval
        self.due = min(self.due, max(self.since + interval, now + 1))
        return True

    def arrive(self, now: int) -> None:
        self.joined += 1
        self._wait_from(now)

    def close(self) -> None:
        """Nobody more is coming."""
        self.called = min(self.called, self.joined)

    def _wait_from(self, now: int) -> None:
        self.since, self.due = now, now + self.interval

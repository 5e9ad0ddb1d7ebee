"""Days in the city: the clock, and what can be done in one watch."""

from fractions import Fraction
from typing import NamedTuple

from rules.dice import Dice, Roller
from rules.rulebook import CityRules

DAY = 24

Time = int
"""Hours since the midnight that began day 1."""


def day_of(time: Time) -> int:
    return time // DAY + 1


def time_of(day: int, hour: int = 0) -> Time:
    return (day - 1) * DAY + hour


def between(time: Time, first: int, last: int) -> bool:
    """Whether the clock is at or past one hour and short of another, which may be tomorrow's.

    >>> between(23, 21, 6), between(6, 21, 6)
    (True, False)
    """
    hour = time % DAY
    return first <= hour < last if first < last else hour >= first or hour < last


def is_night(rules: CityRules, time: Time) -> bool:
    return between(time, rules.dusk, rules.dawn)


def is_dusk(rules: CityRules, time: Time) -> bool:
    """Whether the watch that begins at `time` is the last before night."""
    return not is_night(rules, time) and is_night(rules, time + rules.watch_hours)


class InSix(NamedTuple):
    """One six-sided die, which succeeds at the chance or under."""

    chance: int
    roll: int
    success: bool


def in_six(roller: Roller, chance: int) -> InSix:
    roll = roller.die(6)
    return InSix(chance, roll, roll <= chance)


def _on_the_die(chance: int) -> int:
    return min(6, max(0, chance))


def search_chance(rules: CityRules, modifier: int = 0) -> int:
    return _on_the_die(rules.search + modifier)


def ask_chance(rules: CityRules, charisma_bonus: int) -> int:
    return _on_the_die(rules.ask + charisma_bonus)


def draws_suspicion(rules: CityRules, earlier_today: int) -> bool:
    """Whether gathering information at a place once more is once too often."""
    return earlier_today >= rules.asks_a_day


def encounter_chance(rules: CityRules, causes: int) -> int:
    return _on_the_die(min(rules.encounter_most, rules.encounter + causes * rules.attention))


def lull(rules: CityRules, roller: Roller) -> int:
    """Watches of moving about until the next check for an encounter."""
    return max(1, roller.roll(Dice.parse(rules.encounter_every)))


def miles_a_watch(rules: CityRules, speed: int) -> Fraction:
    return Fraction(speed, rules.feet_a_mile)


def is_rested(rules: CityRules, watches_today: int) -> bool:
    return watches_today >= rules.rest_watches

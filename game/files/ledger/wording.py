"""Spans of time, as a ledger says them and as people type them."""

import re

from game.fight.narration.narrator import counted
from rules.city.watches import DAY

MOST_HOURS = 100_000 * DAY
_UNITS = {"hours": 1, "hrs": 1, "days": DAY, "weeks": 7 * DAY}
_PART = re.compile(r"([0-9]{1,9}) *([a-z]*)(?:,? +(?:and +)?|\b)")


def span_of(hours: int) -> str:
    """`hours` in words.

    >>> span_of(40), span_of(720), span_of(49)
    ('40 hours', '30 days', '2 days, 1 hour')
    """
    days, rest = divmod(hours, DAY)
    if rest and days < 2:
        return counted(hours, "hour")
    return counted(days, "day") + f", {counted(rest, 'hour')}" * bool(rest)


def fate_of(hours_left: int | None) -> str:
    if hours_left is None:
        return "For good"
    return f"Fades in {span_of(hours_left)}" if hours_left else "Faded"


def typed_hours(text: str) -> int | None:
    """The hours that `text` means, or None. A bare number is of hours.

    >>> [typed_hours(text) for text in ("5", "3 Days", "1 week, 2h", "1.5 days", "soon", "-2")]
    [5, 72, 170, None, None, None]
    """
    text, hours = text.strip().casefold(), 0
    if _PART.sub("", text):
        return None
    for number, unit in _PART.findall(text):
        meant = next((name for name in _UNITS if name.startswith(unit)), None)
        if meant is None:
            return None
        hours += int(number) * _UNITS[meant]
    return hours if 0 < hours <= MOST_HOURS else None

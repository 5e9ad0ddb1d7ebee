"""How words and numbers are written."""

from datetime import date, datetime


def capital(words: str) -> str:
    """`words` with a capital first letter. Unlike `str.capitalize`, it leaves the rest alone."""
    return words[:1].upper() + words[1:]


def numeral(number: int) -> str:
    """`number` in the room of three digits or so.

    >>> numeral(-12), numeral(2430)
    ('−12', '2.4k')
    """
    return (f"{number / 1000:.1f}k" if abs(number) >= 1000 else str(number)).replace("-", "−")


def day_and_time(then: datetime) -> str:
    days = {0: "Today", 1: "Yesterday"}
    day = days.get((date.today() - then.date()).days, f"{then.day} {then:%b}")
    return f"{day} {then:%H:%M}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")

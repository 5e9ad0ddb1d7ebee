"""A name for each townsperson, worked out from his id, so that none has to be stored."""

import tomllib
from collections.abc import Container
from functools import cache
from importlib.resources import files
from zlib import crc32

NAMING_BITS = 0xFFFFFF
"""The part of a crowd's key that names come from. Fresh dice leave it alone."""


@cache
def _lists() -> dict[str, list[str]]:
    return tomllib.loads(files("game.crowd").joinpath("names.toml").read_text(encoding="utf-8"))


def sex_of(key: int, person: int) -> str:
    """The sex of the `person` with that id, where his trade leaves it open."""
    return ("male", "female")[crc32(b"%d %d" % (key & NAMING_BITS, person)) >> 7 & 1]


def sex_by_name(name: str) -> str:
    """The sex that the first telling word of `name` suggests, or nothing if none does."""
    lists = _lists()
    for word in name.split():
        for sex in "male", "female":
            if word in lists[sex] or word in lists[f"{sex} titles"]:
                return sex
    return ""


def personal_name(key: int, number: int, among: int, kind: str, taken: Container[str]) -> list[str]:
    """The first name and any surnames of one `number`, in the crowd whose luck is `key`.

    No two of the `among` numbers get the same, and none a word that is `taken`, in lower case.
    `kind` is `male`, `female` or `dog`.
    """
    firsts = _lists()[kind]
    # A step that passes every other number, and lands on the next first name.
    step = among - among % len(firsts) + len(firsts) + 1
    for attempt in range(len(firsts)):
        words = _nth_name(key & NAMING_BITS, number + attempt * step, firsts)
        if not any(word.casefold() in taken for word in words):
            return words
    return [f"No. {number + 1}"]


def _nth_name(key: int, number: int, firsts: list[str]) -> list[str]:
    """Once the `firsts` have been gone through, a surname keeps people apart, and then two."""
    surnames, (lap, place) = _lists()["surname"], divmod(number, len(firsts))
    words = [firsts[(key + place) % len(firsts)]]
    while lap:
        words.append(surnames[(key // len(firsts) + lap + place) % len(surnames)])
        lap = (lap - 1) // len(surnames)
    return words

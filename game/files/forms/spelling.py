"""When two spellings are one name, and when one is probably a slip for the other."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

SHORT_WORD = 4
"""Letters. Change or add one in so short a word and it is usually another: hide, hike."""

_JOINS = re.compile(r"[\s\u2010-\u2015\u2212-]+")
_LOOKALIKES = str.maketrans(
    "`\u00b4\u02bc\u2018\u2019", "'''''", "\u00ad\u200b\u200e\u200f\u2060\ufeff"
)
"""Apostrophes, and the unseen marks in pasted text. The joiners stay, as some scripts need them."""


def _as_seen(name: str) -> str:
    """`name` in lower case, with one code for letters and signs that look alike."""
    return unicodedata.normalize("NFKC", name.translate(_LOOKALIKES)).casefold()


def plain(name: Any) -> Any:
    """`name` in lower case, with single spaces: `Stand_aside` is `stand aside`."""
    if not isinstance(name, str):
        return name
    return " ".join(_as_seen(name).replace("_", " ").split())


def snake(name: str) -> str:
    """`name` as a key is spelt: `Max-Rounds` is `max_rounds`."""
    return _JOINS.sub("_", _as_seen(name).strip())


def spaced(name: Any) -> Any:
    """`name` in lower case, with a space for whatever joined its words."""
    return (_JOINS.sub(" ", plain(name)).strip() or name) if isinstance(name, str) else name


@lru_cache(maxsize=8192)
def joined(name: str) -> str:
    """`name` run together, to compare: `Fire-ball`, `fire ball` and `fireball` are alike."""
    return _JOINS.sub("", plain(name))


def respelt(name: str, known: Collection[str]) -> str:
    """The one of `known` that `name` is, but for case, hyphens and spaces; or else `name`."""
    if name in known:
        return name
    wanted = joined(name)
    alike = [other for other in known if joined(other) == wanted]
    if len(alike) > 1:
        alike = [other for other in alike if plain(other) == plain(name)]
    return alike[0] if len(alike) == 1 else name


def near_miss(name: str, known: Iterable[str]) -> str | None:
    """The first of `known` from which `name` differs by a typing slip, a plural or a space."""
    words = name.split()
    for other in sorted(known):
        if other != name and joined(other) == joined(name):
            return other
        if len(theirs := other.split()) == len(words):
            changed = [pair for pair in zip(words, theirs, strict=True) if pair[0] != pair[1]]
            if len(changed) == 1 and _is_slip(*changed[0]):
                return other
    return None


def _shared_start(one: str, other: str) -> int:
    """How many letters `one` and `other` begin with in common."""
    shorter = min(len(one), len(other))
    return next((at for at in range(shorter) if one[at] != other[at]), shorter)


def _is_slip(typed: str, meant: str) -> bool:
    shorter, longer = sorted((typed, meant), key=len)
    if len(shorter) < 3 or re.search(r"\d", typed + meant):  # gang a, gang b; team1, team2
        return False
    if longer in (f"{shorter}s", f"{shorter[:-1]}ves", f"{shorter[:-1]}ies"):
        return True
    start = _shared_start(typed, meant)
    end = _shared_start(typed[start:][::-1], meant[start:][::-1])
    put, lost = typed[start : len(typed) - end], meant[start : len(meant) - end]
    if len(put) == 2 and put == lost[::-1]:
        return True
    if start == 0 or max(len(put), len(lost)) > 1:
        return False
    if not put or (not lost and put == typed[start - 1]):  # a letter dropped, or doubled
        return True
    return len(meant) > SHORT_WORD and not (lost and end == 0)  # teama, teamb

"""Whole numbers as people type them: in quotes, with a unit, or with a mark between thousands."""

import re
import unicodedata
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

Units = Mapping[str, int]
"""The words that may follow a number, and what each multiplies it by."""

NO_UNIT: Units = MappingProxyType({})
FEET: Units = dict.fromkeys(("ft", "feet", "foot", "'", "\u2019", "\u2032"), 1) | dict.fromkeys(
    ("square", "squares", "sq"), 5
)
ROUNDS: Units = dict.fromkeys(("round", "rounds"), 1)
PER_CENT: Units = dict.fromkeys(("%", "percent", "per cent"), 1)
METRES_A_SQUARE = 1.5

_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_QUANTITY = re.compile(r"([-+]?[0-9]{1,18}(?:[.,][0-9]{1,9})?) ?([^0-9]*?)\.?")
_METRES = re.compile(r"m|met(?:re|er)s?")


class _MaybeThousands(float):
    """A number written like 1.000, which is a thousand in much of the world."""


def read_float(text: str) -> float:
    """The float `text`, marked if it is like 1.000, which cannot be told from 1.0 afterwards."""
    return _MaybeThousands(text) if _THOUSANDS.fullmatch(text) else float(text)


def whole_number(value: Any, units: Units = NO_UNIT) -> Any:
    """The integer that `value` means, or `value` itself if it means none.

    It is a `ValueError`, whose message gives the mend, if it could mean two, or is in metres.
    """
    if isinstance(value, _MaybeThousands):
        return _from_text(f"{value:.3f}", units)
    if isinstance(value, float) and value.is_integer() and abs(value) < 10**18:
        return int(value)
    return _from_text(value, units) if isinstance(value, str) else value


def _from_text(text: str, units: Units) -> int | str:
    tidy = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    found = _QUANTITY.fullmatch(re.sub(r"^[\u2010-\u2015\u2212]", "-", tidy))
    if not found:
        return text
    digits, unit = found.groups()
    number = float(digits.replace(",", "."))
    if _THOUSANDS.fullmatch(digits):
        raise ValueError(
            f"{digits} could be {re.sub('[.,]', '', digits)} or {number:g}. Write which"
        )
    if units is FEET and _METRES.fullmatch(unit):
        feet = round(number / METRES_A_SQUARE) * FEET["square"]
        raise ValueError(f"distances are in feet. At {METRES_A_SQUARE} m to a square, write {feet}")
    if number.is_integer() and (not unit or unit in units):
        return int(number) * units.get(unit, 1)
    return text

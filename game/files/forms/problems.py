"""Puts what a parser or a validator found wrong into a game master's words."""

import re
from collections.abc import Iterable
from typing import Any

from game.files.errors import suggestion

_WANTED = {
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "int_from_float": "a whole number",
    "float_type": "a number",
    "float_parsing": "a number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "string_type": "text in quotes",
    "list_type": "a list in [brackets]",
    "dict_type": "a table",
    "model_type": "a table",
    "greater_than_equal": "at least {ge:,}",
    "less_than_equal": "at most {le:,}",
}
_LENGTHS = {
    "too_long": "it has more than the limit of {max_length:,} entries",
    "too_short": "it needs at least {min_length} entries",
    "string_too_long": "it is longer than the limit of {max_length:,} letters",
    "string_too_short": "it must not be empty",
}
_PLACE_KEY = r"\b(?i:at|to|by|around|exit|\w+_at)\s*"
_SLIPS = {
    r"^```": "Delete the lines of backticks that were copied with it.",
    r"[“”]|=\s*[‘’]": "Use straight quotes, not curly ones.",  # noqa: RUF001
    r"[=,\[]\s*[−–]\s*\d": "Use a plain hyphen for minus.",
    r"\u00a0": "It has a no-break space. Type its spaces again.",
    r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\b": "Write true or false, in lower case.",
    r"^\s*\[[^\]\"]*\w \w": 'Put quotes round a name with spaces: [creature."town guard"].',
    r"^\s*\[fighter\]": "Begin each fighter with [[fighter]], in double brackets.",
    r"^[^=]*\w\s*:": "Put = between a key and its value.",
    r'"[^"]*\\[^"\\bfnrt]': "Put text that has a backslash in 'single quotes'.",
    r"=\s*([^\W\d]|\d+\s*[dD]\d)": 'Put text and dice in "quotes".',
    rf"{_PLACE_KEY}=\s*\(?\d+\s*,\s*\d|=\s*\(\d": "Put a square in brackets: [column, row].",
    r"=\s*\d+\s*,\s*\d": "Write one whole number, or put a list in [brackets].",
    r"[=,\[]\s*[-+]?0\d": "Write the number with no leading zero, and no mark between thousands.",
    r"=\s*[-+]?\d+ ?([^\W\d]|[%'])": "Write the number alone: a distance is in feet.",
}
_THOUSANDS = re.compile(rf"{_PLACE_KEY}=|=\s*([-+]?[1-9]\d{{0,2}}(?:[,.' \u00a0\u202f]\d{{3}})+)\b")


def syntax_problem(message: str, text: str) -> str:
    """The parser's complaint, with the line itself and the mend for a common slip."""
    found = re.search(r"at line (\d+)", message)
    line = text.rstrip().split("\n")[: int(found[1]) if found else None][-1].strip(" \t")[:100]
    mend = _mend(line)
    if "overwrite" in message and "fighter" not in line:
        mend = "It is given twice. Keep one."
    return f"it is not valid TOML: {message[:200]}:\n  {line}\n{mend}".rstrip()


def _mend(line: str) -> str:
    if grouped := next(filter(None, _THOUSANDS.findall(line)), None):
        return f"Write thousands with no separator: {re.sub(r'[^-0-9]', '', grouped)}."
    return next((mend for slip, mend in _SLIPS.items() if re.search(slip, line)), "")


def explain(tables: Any, problem: Any) -> str:
    """One of pydantic's errors, and where in `tables` it is."""
    kind, context = problem["type"], problem.get("ctx", {})
    if kind == "missing":
        return f"{place_of(tables, problem['loc'][:-1])}'{problem['loc'][-1]}' is missing."
    place, given = place_of(tables, problem["loc"]), _shown(problem["input"])
    if kind in ("enum", "literal_error"):
        choices = re.findall(r"'([^']+)'", context["expected"])
        if not isinstance(problem["input"], str):
            return f"{place}it must be a word in quotes, not {given}. {suggestion('', choices)}"
        return f"{place}{given} is not known. {suggestion(given[1:-1], choices)}"
    if kind == "value_error":
        said = str(context["error"])[:400]
        return place + said + ("" if said.endswith((".", "?")) else ".")
    if kind in _LENGTHS:
        return f"{place}{_LENGTHS[kind].format(**context)}."
    if kind in _WANTED:
        return f"{place}it must be {_WANTED[kind].format(**context)}, not {given}."
    return f"{place}{given} will not do: {problem['msg']}."


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**18:
        return "so large a number"
    return f"'{value[:60]}'" if isinstance(value, str) else str(value).lower()


def place_of(tables: Any, location: Iterable[str | int]) -> str:
    """Such as `fighter 2 (Aldric), hp: `."""
    words: list[str] = []
    for part in location:
        if isinstance(part, int):
            if tables is not None and not isinstance(tables, list):
                continue  # one value was written where a list may be
            tables = tables[part] if tables and part < len(tables) else None
            name = tables.get("name") if isinstance(tables, dict) else None
            words[-1] += f" {part + 1}" + (
                f" ({name[:80]})" if name and isinstance(name, str) else ""
            )
        elif part != "[key]":
            tables = tables.get(part) if isinstance(tables, dict) else None
            words.append(part[:80])
    return ", ".join(words) + ": " if words else ""

"""Writes TOML as a person would: a header for each table, and small tables on one line."""

import json
import re
from collections.abc import Mapping
from typing import Any


def toml_value(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{toml_key(key)} = {toml_value(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    return json.dumps(value if isinstance(value, int) else str(value), ensure_ascii=False)


def toml_key(key: Any) -> str:
    return str(key) if re.fullmatch(r"[A-Za-z0-9_-]+", str(key)) else toml_value(str(key))


def toml_table(header: str, table: Mapping[str, Any]) -> str:
    """`table` as TOML under `header`. TOML has no null, so a value of None is left out."""
    lines = [f"{toml_key(k)} = {toml_value(v)}" for k, v in table.items() if v is not None]
    return "".join(f"{line}\n" for line in [header, *lines] if line)


def toml_comment(text: str) -> str:
    return f"# {''.join(sign if sign.isprintable() else ' ' for sign in text)}\n"

"""Changes a TOML document so that its comments, order and spelling stay as they were written."""

import re
from collections.abc import MutableMapping
from contextlib import suppress
from itertools import pairwise
from typing import Any

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.container import Container
from tomlkit.exceptions import InvalidStringError, TOMLKitError
from tomlkit.items import AoT, Array, Comment, InlineTable, Item, Key, String, Table, Whitespace

from game.files.forms.form import with_slashed_paths
from game.files.forms.spelling import snake
from game.files.forms.toml_text import toml_value

Section = MutableMapping[str, Any]
"""A document, or a table in one."""

_HEADER = re.compile(r"^(?:[ \t]*#.*\n){0,50}[ \t]*\[(?P<listed>\[)?[ \t\"']*(?P<key>[\w-]+)", re.M)
"""The start of a table, with the comments that are straight above it."""


def parse(text: str) -> TOMLDocument:
    text = with_slashed_paths(text if text.endswith("\n") else f"{text}\n")
    parsed = tomlkit.parse(text)
    if parsed.as_string() != text:
        with suppress(TOMLKitError):  # a line within a long text may only look like a header
            if (gathered := tomlkit.parse(_gathered(text))).unwrap() == parsed.unwrap():
                return gathered
    return parsed


def _gathered(text: str) -> str:
    """`text` with each `[[key]]` table, and the comments above it, moved up to the others.

    tomlkit gathers such tables itself, but leaves their comments behind.
    """
    headers = list(_HEADER.finditer(text))
    starts = [*(header.start() for header in headers), len(text)]
    firsts = {one["key"]: one.start() for one in reversed(headers) if one["listed"]}
    parts = sorted(
        (firsts.get(header["key"], start), start, end)
        for header, (start, end) in zip(headers, pairwise(starts), strict=True)
    )
    return text[: starts[0]] + "".join(text[start:end] for _, start, end in parts)


def spelling(section: Section, key: str) -> str:
    """`key` as `section` spells it, which may be `Max-Rounds` for `max_rounds`."""
    return next((written for written in section if snake(written) == key), key)


def get(section: Section, key: str) -> Any:
    return section.get(spelling(section, key))


def put(section: Section, key: str, value: Any) -> None:
    """Set `key` in `section`, or take it out if `value` is None."""
    key = spelling(section, key)
    if value is None:
        section.pop(key, None)
        return
    if key in section and section[key] == value:
        return
    if key not in section and (container := _container(section)):
        _loosen_last_comments(container)
    section[key] = _item_like(section.get(key), value)


def _item_like(old: object, value: Any) -> Item:
    """`value` as TOML, in single quotes if `old` was and it can be."""
    if isinstance(old, String) and old.as_string().startswith("'") and isinstance(value, str):
        with suppress(InvalidStringError):
            return tomlkit.string(str(value), literal=True)
    return tomlkit.value(toml_value(value))


def _loosen_last_comments(container: Container) -> None:
    """Have a new key go above the comments after the last key, as they head the next table.

    tomlkit puts a new key above white space, so they are made white space that reads the same.
    """
    body = container.body
    tables = (at for at, (key, one) in enumerate(body) if _has_header(key, one))
    for at in reversed(range(next(tables, len(body)))):
        if body[at][0] is not None:
            return
        body[at] = None, Whitespace(body[at][1].as_string())


def _has_header(key: Key | None, item: Item) -> bool:
    return isinstance(item, Table | AoT) and key is not None and not key.is_dotted()


def _container(section: Any) -> Container | None:
    if isinstance(section, Table) and not section.is_super_table():
        return section.value
    return section if isinstance(section, TOMLDocument) else None


def table(section: Section, key: str) -> Section:
    """The table `key` of `section`, which is added if there is none."""
    if get(section, key) is None:
        section[key] = tomlkit.table()
    found: Section = get(section, key)
    return found


def tables(section: Section, key: str) -> list[Section]:
    """The tables under `key`, whether they are written as `[[key]]`, as a list or as just one."""
    found = get(section, key)
    return [] if found is None else list(found) if isinstance(found, list) else [found]


def add_table(
    section: Section,
    key: str,
    values: dict[str, Any],
    index: int | None = None,
    *,
    inline: bool = False,
) -> None:
    """Add a table of `values` under `key`: at `index`, or last. The first can be `inline`."""
    listed = _as_list(section, key, inline=inline)
    index = len(listed) if index is None else index
    if isinstance(listed, Array):
        listed.insert(index, _inline(values))
        return
    new = tomlkit.table()
    for name, value in values.items():
        new[name] = tomlkit.value(toml_value(value))
    tail = _take_tail(listed[index - 1]) if index else ""
    listed.insert(index, new)
    new.trivia.indent = "\n" if index or len(listed) == 1 else ""
    tail = tail if index or len(listed) == 1 else "\n"
    new.value.body.append((None, Whitespace(tail, fixed=True)))


def _as_list(section: Section, key: str, *, inline: bool) -> Any:
    """The list of tables under `key`, which is made if there is no table or just a lone one."""
    key, found = spelling(section, key), get(section, key)
    if not isinstance(found, list):
        section.pop(key, None)
        lone = [] if found is None else [found.unwrap()]
        if inline or isinstance(found, InlineTable):
            put(section, key, lone)
            section[key].multiline(True)
        else:
            section[key] = AoT([found] if lone else [])
    return section[key]


def _inline(values: dict[str, Any]) -> Any:
    return tomlkit.value(toml_value(values))


def remove_table(section: Section, key: str, index: int) -> None:
    """Take out the table at `index` under `key`. Comments after its last key are the next's."""
    key, listed = spelling(section, key), tables(section, key)
    tail = _take_tail(listed[index])
    kept = Whitespace(tail.lstrip("\n") if "#" in tail else "", fixed=True)
    body = _container(section)
    if len(listed) > 1:
        del section[key][index]
        if index and (before := _last_container(listed[index - 1])):
            # A comment that headed the table stays, but apart, or it would seem to head the next.
            above = _take_tail(listed[index - 1])
            gap = "\n" * any("#" in line for line in above.splitlines()[-1:])
            before.body.append((None, Whitespace(above + gap + kept.s, fixed=True)))
        elif isinstance(after := listed[1], Table):
            after.trivia.indent = kept.s + after.trivia.indent
    else:
        places = [n for n, (at, _) in enumerate(body.body if body else []) if at and at.key == key]
        del section[key]
        if body and places:
            body.body[places[0]] = None, kept


def _last_container(section: Any) -> Container | None:
    """Where the last lines of `section` are kept, which may be in a table within it."""
    if not isinstance(section, Table):
        return None
    last = section.value.body[-1][1] if section.value.body else None
    return _last_container(last[-1] if isinstance(last, AoT) else last) or section.value


def _take_tail(section: Section) -> str:
    """Cut off and return the comments and blank lines that follow the last key of `section`."""
    container, tail = _last_container(section), ""
    body = container.body if container is not None else []
    while body and isinstance(body[-1][1], Comment | Whitespace):
        tail = body.pop()[1].as_string() + tail
    return tail

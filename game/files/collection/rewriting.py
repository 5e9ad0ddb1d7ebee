"""Changes to the text of a creature file, which leave its comments and its layout alone."""

import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from itertools import count, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

from game.files.collection.kept import Kept, creature_in, creatures_in
from game.files.content.tokens import file_name
from game.files.errors import FileError
from game.files.forms.form import parse_toml, with_slashed_paths
from game.files.forms.spelling import joined, plain, snake
from game.files.forms.toml_text import toml_key, toml_value
from game.files.writing import write_new

Value = int | str | None
"""What a key is set to. None takes the key away."""

_HEADER = re.compile(r"^(?:[ \t]*#.*\n)*[ \t]*(\[.*\])[ \t]*(?:#.*)?$", re.M)
_ASSUMED = re.compile(r"^[ \t]*# Assumed (.*)$", re.M)
_KEY = r"""("(?:[^"\\]|\\.)*"|'[^']*'|[\w-]+)"""
_CREATURE = re.compile(rf"\[+\s*creature\s*\.\s*{_KEY}", re.I)


class _Part(NamedTuple):
    """A table's text, from the comments above its header."""

    template: str | None  # of the creature whose table it is
    text: str
    key: slice  # where its header has that name


def _parts(text: str) -> Iterator[_Part]:
    headers = [found for found in _HEADER.finditer(text) if _is_toml(found[1])]
    edges = [*(found.start() for found in headers), len(text)]
    yield _Part(None, text[: edges[0]], slice(0))
    for found, (start, end) in zip(headers, pairwise(edges), strict=True):
        if named := _CREATURE.match(text, found.start(1)):
            (name,) = tomllib.loads(f"{named[1]} = 0")
            key = slice(named.start(1) - start, named.end(1) - start)
            yield _Part(plain(name), text[start:end], key)
        else:
            yield _Part(None, text[start:end], slice(0))


def _is_toml(line: str) -> bool:
    """A line of a long array may look like a header."""
    try:
        return bool(tomllib.loads(line))
    except tomllib.TOMLDecodeError:
        return False


def _own_parts(kept: Kept) -> list[_Part]:
    parts = list(_parts(kept.text))
    if not any(part.template == kept.template for part in parts):
        header = f"[creature.{toml_key(kept.template)}]"
        raise FileError(kept.path, f"first give {kept.name} a header of its own: {header}")
    return parts


def assumptions(kept: Kept) -> list[str]:
    """What importing `kept` assumed, as its comments say."""
    own = (part.text for part in _parts(kept.text) if part.template == kept.template)
    return _ASSUMED.findall("".join(own))


def without(kept: Kept) -> str:
    """The text of the file of `kept`, less that creature."""
    return "".join(part.text for part in _own_parts(kept) if part.template != kept.template)


def alone(kept: Kept) -> Kept:
    """`kept`, in a text that has no other creatures but those that are its templates."""
    tables, needed, name = _creature_tables(parse_toml(kept.text, kept.path)), set(), kept.template
    while name in tables and name not in needed:
        needed.add(name)
        name = plain(tables[name].get(_spelt(tables[name], "template")))
    text = "".join(part.text for part in _parts(kept.text) if part.template in {None, *needed})
    return kept if text == kept.text else creature_in(text, kept.path, kept.template)


def free_template(template: str, taken: Collection[str]) -> str:
    """`template`, with a number after it if it would be mistaken for any that is `taken`."""
    alike = set(map(joined, taken))
    names = (f"{template[:70]} {number}" if number > 1 else template for number in count(1))
    return next(name for name in names if joined(name) not in alike)


def rekeyed(kept: Kept, template: str) -> Kept:
    """`kept` as `template`. Its own powers and feats, such as `spider poison`, follow suit."""
    if template == kept.template:
        return kept
    text = "".join(
        part.text[: part.key.start] + toml_key(template) + part.text[part.key.stop :]
        if part.template == kept.template
        else part.text
        for part in _own_parts(kept)
    )
    for name in *kept.own_powers, *kept.own_effects:
        if name.startswith(f"{kept.template} "):
            text = text.replace(toml_value(name), toml_value(template + name[len(kept.template) :]))
    renamed = creature_in(text, kept.path, template)
    return renamed if renamed.name == kept.name else corrected(renamed, {"called": kept.name})


def corrected(kept: Kept, values: Mapping[str, Value]) -> Kept:
    """`kept` with these `values` for its keys. One that will not do is a `FileError`."""
    if not values:
        return kept
    try:
        document = tomlkit.parse(with_slashed_paths(kept.text))
    except TOMLKitError as error:
        raise FileError(kept.path, f"change it in its text: {error}") from None
    table = _creature_tables(document)[kept.template]
    for key, value in values.items():
        if key == "attack" and isinstance(value, int):
            _shift_full_attack(table, kept, value - kept.creature.melee.attack)
        if value is None:
            table.pop(_spelt(table, key), None)
        else:
            table[_spelt(table, key)] = value
    return creature_in(document.as_string(), kept.path, kept.template)


def _shift_full_attack(table: Any, kept: Kept, by: int) -> None:
    """Each blow with the main weapon has a total of its own, which must follow the first."""
    weapon = kept.creature.melee.name.casefold()
    for routine in table.get("full_attack", ()):
        for blow in routine if isinstance(routine, list) else [routine]:
            if not isinstance(blow, dict) or "range" in blow:
                continue
            given = blow.get("attack") if blow.get("weapon", weapon).casefold() == weapon else None
            if isinstance(given, list):
                blow["attack"] = [int(each) + by for each in given]
            elif isinstance(given, int):
                blow["attack"] = given + by


def _spelt(table: Mapping[str, Any], key: str) -> str:
    return next((own for own in table if snake(own) == key), key)


def _creature_tables(document: Mapping[str, Any]) -> dict[str, Any]:
    return {plain(name): it for name, it in document[_spelt(document, "creature")].items()}


def meaning(kept: Kept) -> object:
    """What is alike for two texts that say the same of a creature, whatever their comments."""
    tables = parse_toml(alone(kept).text, kept.path)
    for table in _creature_tables(tables).values():
        table.pop(_spelt(table, "token"), None)
    return tables, kept.creature.token


def store_token(token: bytes, folder: Path) -> str:
    """Put `token` where the creature files in `folder` can name it, and return that name."""
    if not (folder / (name := file_name(token))).exists():
        write_new(folder / name, token)
    return name


def moved(kept: Kept, folder: Path) -> str:
    """The text of `kept` for a file in `folder`, to which any tokens that it names are copied."""
    if kept.path.parent == folder:
        return kept.text
    text, tables = kept.text, _creature_tables(parse_toml(kept.text, kept.path))
    if not any(table.get(_spelt(table, "token")) for table in tables.values()):
        return text
    document = tomlkit.parse(with_slashed_paths(text))
    for one in creatures_in(text, kept.path):
        table = _creature_tables(document)[one.template]
        if table.get(key := _spelt(table, "token")):
            table[key] = store_token(one.creature.token, folder)
    return document.as_string()

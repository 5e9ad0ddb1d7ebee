"""Reads a user's TOML file into a checked form, or says in plain words what is wrong and where."""

import re
import tomllib
import typing
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
)

from game.files.errors import FileError, suggestion
from rules.dice import Dice

MOST_BYTES = 2_000_000

_PATH_SETTING = re.compile(
    r"^[ \t]*(?:map|rules)[ \t]*=.*$|^[ \t]*include[ \t]*=[ \t]*(?:\[[^\]]*|.*$)", re.I | re.M
)


def plain(name: Any) -> Any:
    """`Guard` is `guard`, and `Stand_aside` is `stand aside`."""
    return " ".join(name.replace("_", " ").casefold().split()) if isinstance(name, str) else name


def snake(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().casefold())


def _printable(text: str) -> str:
    if any(ord(character) < 32 or 127 <= ord(character) < 160 for character in text):
        raise ValueError("it must be one line of text, with no control characters")
    return text


def _prose(text: str) -> str:
    return _printable(" ".join(text.split()))


def _dice(text: Any) -> str:
    return str(Dice.parse(str(text)))


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Caseless = BeforeValidator(plain)
OneOrMore = BeforeValidator(_listed)
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=80),
    AfterValidator(_printable),
]
Word = Annotated[Name, Caseless]
Prose = Annotated[str, StringConstraints(max_length=4000), AfterValidator(_prose)]
Roll = Annotated[str, BeforeValidator(_dice)]
Bonus = Annotated[int, Field(ge=-1000, le=1000)]
Count = Annotated[int, Field(ge=0, le=10_000)]
Feet = Annotated[int, Field(ge=0, le=2000)]


class Form(BaseModel):
    """A table in a user's file. An unknown key is an error, but its case does not matter."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)


F = TypeVar("F", bound=Form)
T = TypeVar("T")


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise FileError(path, f"it is larger than the limit of {MOST_BYTES // 10**6} MB.")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise FileError(path, "it is not UTF-8 text. Save it again as UTF-8.") from None
    except (OSError, ValueError) as error:
        raise FileError(path, f"it cannot be read: {getattr(error, 'strerror', error)}.") from None


def read_toml(path: Path) -> dict[str, Any]:
    # In TOML's quotes the \t of "maps\town.tmx" would be a tab, which nobody means.
    text = _PATH_SETTING.sub(lambda line: re.sub(r"\\+", "/", line[0]), read_text(path))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        curly = " Use straight quotes, not curly ones." if re.search("=\\s*[“‘]", text) else ""  # noqa: RUF001
        raise FileError(path, f"it is not valid TOML: {error}.{curly}") from None
    except (RecursionError, ValueError):
        raise FileError(path, "it has a value that is nested too deeply or is too long.") from None


def fill(form: type[F], tables: Mapping[str, Any], path: Path, within: str = "") -> F:
    try:
        return form.model_validate(_with_plain_keys(tables, form, path))
    except ValidationError as error:
        problems = [within + _explain(form, tables, problem) for problem in error.errors()]
        raise FileError(path, "\n".join(list(dict.fromkeys(problems))[:10])) from None


def _forms_in(annotation: Any) -> Iterator[type[Form]]:
    if (
        isinstance(annotation, type)
        and typing.get_origin(annotation) is None
        and issubclass(annotation, Form)
    ):
        yield annotation
    for argument in typing.get_args(annotation):
        yield from _forms_in(argument)


def _keys(form: type[Form]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in form.model_fields.items()}


def _with_plain_keys(value: Any, annotation: Any, path: Path) -> Any:
    """`HP` is `hp`, and `max-rounds` is `max_rounds`."""
    form = next(_forms_in(annotation), None)
    if form and isinstance(value, list):
        return [
            _with_plain_keys(item, form, path) if isinstance(item, dict) else item for item in value
        ]
    if form is None or not isinstance(value, dict):
        return value
    if typing.get_origin(annotation) is dict:
        return {name: _with_plain_keys(item, form, path) for name, item in value.items()}
    keys, tidy = _keys(form), {}
    for key, item in value.items():
        if snake(key) in tidy:
            raise FileError(path, f"'{key}' is given twice, spelt in two ways. Keep one.")
        tidy[snake(key)] = _with_plain_keys(item, keys.get(snake(key)), path)
    return tidy


def _explain(form: type[Form], tables: Mapping[str, Any], problem: Any) -> str:
    *parents, last = problem["loc"] or ("",)
    if problem["type"] == "extra_forbidden":
        for part in parents:
            form = next(_forms_in(_keys(form).get(part)), form)
        return (
            f"{_place(tables, parents)}'{last}' is not a key here. {suggestion(last, _keys(form))}"
        )
    if problem["type"] == "missing":
        return f"{_place(tables, parents)}'{last}' is missing."
    place, given = _place(tables, problem["loc"]), problem["input"]
    if problem["type"] in ("enum", "literal_error"):
        choices = re.findall(r"'([^']+)'", problem["ctx"]["expected"])
        return f"{place}'{given}' is not known. {suggestion(str(given), choices)}"
    if problem["type"] == "value_error":
        return f"{place}{problem['ctx']['error']}."
    wanted = problem["msg"].replace("Input", "it").split(", unable")[0].split(" or instance of")[0]
    wanted = (
        wanted.replace("valid dictionary", "table")
        .replace("valid ", "")
        .replace("a integer", "a whole number")
    )
    return f"{place}{wanted[0].lower()}{wanted[1:]}, not {str(given)[:60]!r}."


def _place(tables: Any, location: Iterable[str | int]) -> str:
    """Such as `fighter 2 (Aldric), hp: `."""
    words: list[str] = []
    for part in location:
        if isinstance(part, int):
            tables = tables[part] if isinstance(tables, list) and part < len(tables) else tables
            name = tables.get("name") if isinstance(tables, dict) else None
            words[-1] += f" {part + 1}" + (f" ({name})" if name else "")
        elif part != "[key]":
            tables = tables.get(part) if isinstance(tables, dict) else None
            words.append(part)
    return ", ".join(words) + ": " if words else ""


def look_up(name: str, choices: Mapping[str, T], what: str, path: Path, place: str) -> T:
    """Find something by a name as the user typed it."""
    by_plain_name = {plain(key): value for key, value in choices.items()}
    if plain(name) not in by_plain_name:
        raise FileError(
            path, f"{place}: there is no {what} '{name}'. {suggestion(name, by_plain_name)}"
        )
    return by_plain_name[plain(name)]

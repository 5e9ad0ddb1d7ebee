"""Reads a user's TOML file into a checked form, or says in plain words what is wrong and where."""

import re
import tomllib
import typing
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
)

from game.files.errors import FileError, suggestion
from game.files.forms.problems import explain, place_of, syntax_problem
from game.files.forms.quantities import (
    FEET,
    NO_UNIT,
    PER_CENT,
    ROUNDS,
    Units,
    read_float,
    whole_number,
)
from game.files.forms.spelling import plain, respelt, snake, spaced
from game.files.inputs import note_inputs
from rules.dice import Dice

MOST_BYTES = 1_000_000
MOST_NESTING = 32
MOST_PROBLEMS = 10

_TEXT = (
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\.|[^"\\\n])*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
)
# Strings and comments are matched too, so that what merely looks like a setting is passed over.
_PATH_OR_TEXT = re.compile(
    r"""(?P<path>(?<![\w-])["']?"""
    r"(?:map|rules|include|scenario|plan|token|ledger|standing[-_ ]orders)"
    r"""["']?[ \t]*+=[ \t]*+(?:"(?!"")[^"\n]*+"|\[(?:"[^"\n]*+"|'[^'\n]*+'|#[^\n]*+|[\s,])*+))"""
    rf"|{_TEXT}",
    re.I | re.S,
)
# tomllib takes time and memory by the square of a dotted key's length.
_LONG_KEY = re.compile(
    rf"(?:\.[ \t]*+(?:[\w-]++|\"[^\"\n]*+\"|'[^'\n]*+')[ \t]*+){{{MOST_NESTING}}}"
)


def _printable(text: str) -> str:
    if any(ord(character) < 32 or 127 <= ord(character) < 160 for character in text):
        raise ValueError("it must be one line of text, with no control characters")
    return text


def _prose(text: str) -> str:
    return _printable(" ".join(text.split()))


def _dice(text: Any) -> str:
    return str(Dice.parse(str(text)))


def _no_flag(wanted: str) -> BeforeValidator:
    """A validator that refuses true and false, which pydantic would take for 1 and 0."""

    def check(value: Any) -> Any:
        if isinstance(value, bool):
            raise ValueError(f"it must be {wanted}, not {str(value).lower()}")
        return value

    return BeforeValidator(check)


def _whole(units: Units) -> BeforeValidator:
    return BeforeValidator(lambda value: whole_number(value, units))


def spelt_as(known: Collection[str]) -> AfterValidator:
    """Gives a name the spelling that it has in `known`. One that is not there is left alone."""
    return AfterValidator(lambda name: respelt(name, known))


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _each_name_once(typed: Any, read: ValidatorFunctionWrapHandler) -> Any:
    """Refuse a second spelling in a table of names, where it would silently replace the first."""
    table = read(typed)
    if isinstance(typed, dict) and isinstance(table, dict) and len(table) < len(typed):
        first: dict[str, str] = {}
        for name, value in typed.items():
            (meant,) = read({name: value})
            if (other := first.setdefault(meant, name)) != name:
                raise ValueError(f"'{other}' and '{name}' are the same name. Keep one")
    return table


def with_synonyms(synonyms: Mapping[str, str]) -> BeforeValidator:
    """Like `Caseless`, and also reads each key of `synonyms` as its value."""
    return BeforeValidator(
        lambda word: synonyms.get(spaced(word), spaced(word)) if isinstance(word, str) else word
    )


Caseless = BeforeValidator(spaced)
EachNameOnce = WrapValidator(_each_name_once)
OneOrMore = BeforeValidator(_listed)
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=80),
    AfterValidator(_printable),
    AfterValidator(_prose),
]
Word = Annotated[Name, BeforeValidator(plain)]
Prose = Annotated[str, StringConstraints(max_length=4000), AfterValidator(_prose)]
Roll = Annotated[str, BeforeValidator(_dice)]
Number = Annotated[float, _no_flag("a number")]
_Integer = Annotated[int, _no_flag("a whole number")]
Whole = Annotated[_Integer, _whole(NO_UNIT)]
InFeet = Annotated[_Integer, _whole(FEET)]
InRounds = Annotated[_Integer, _whole(ROUNDS)]
InPerCent = Annotated[_Integer, _whole(PER_CENT)]
Bonus = Annotated[Whole, Field(ge=-1000, le=1000)]
Count = Annotated[Whole, Field(ge=0, le=10_000)]
Feet = Annotated[InFeet, Field(ge=0, le=2000)]
Rounds = Annotated[InRounds, Field(ge=0, le=10_000)]


class Form(BaseModel):
    """A table in a user's file. An unknown key is an error, but its case does not matter."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    hints: ClassVar[Mapping[str, str]] = {}
    """What to say of a key that people look for here, but that belongs elsewhere."""

    @field_validator("*", mode="wrap")
    @classmethod
    def _check_names(cls, typed: Any, read: ValidatorFunctionWrapHandler) -> Any:
        return _each_name_once(typed, read)

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)


F = TypeVar("F", bound=Form)
T = TypeVar("T")


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    note_inputs(path)
    try:
        if path.stat().st_size > most:
            raise FileError(path, f"it is larger than the limit of {most // 10**6} MB.")
        if not path.is_file():
            raise FileError(path, "it is not a file. Name a file.")
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise FileError(path, f"it cannot be read: {getattr(error, 'strerror', error)}.") from None


def read_text(path: Path, most: int = MOST_BYTES) -> str:
    try:
        return TextIOWrapper(BytesIO(read_bytes(path, most)), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise FileError(path, "it is not UTF-8 text. Save it again as UTF-8.") from None


def _with_slashes(found: re.Match[str]) -> str:
    """The match `found`, with slashes for backslashes if it is a path, lest TOML unescape them."""
    if not found["path"]:
        return found[0]
    with_server = re.sub(r'(?<=")\\{2,}', "//", found[0])
    return re.sub(r"\\{2,}|\\(?!u[0-9a-fA-F]{4})", "/", with_server)


def with_slashed_paths(text: str) -> str:
    return _PATH_OR_TEXT.sub(_with_slashes, text)


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    """The tables in `text`. Any fault is blamed on `path`."""
    text = with_slashed_paths(text)
    if _LONG_KEY.search(text):
        raise FileError(path, f"it has a key of more than the limit of {MOST_NESTING} parts.")
    try:
        return tomllib.loads(text, parse_float=read_float)
    except tomllib.TOMLDecodeError as error:
        raise FileError(path, syntax_problem(str(error), text)) from None
    except (RecursionError, ValueError):
        raise FileError(path, "it has a value that is nested too deeply or is too long.") from None


def read_written(path: Path) -> dict[str, Any]:
    """As `read_toml`, for a file in which no key is required, so that an empty one would pass."""
    if tables := read_toml(path):
        return tables
    raise FileError(path, "it says nothing. Was it saved?")


def fill(form: type[F], tables: Mapping[str, Any], path: Path, within: str = "") -> F:
    _build(form)
    try:
        return form.model_validate(_with_plain_keys(tables, form, path))
    except ValidationError as error:
        # A mistyped key is told first, as it is often why another is missing.
        found = sorted(error.errors(), key=lambda problem: problem["type"] == "missing")
        problems = [within + _explain(form, tables, problem) for problem in found[:MOST_PROBLEMS]]
        raise FileError(path, "\n".join(dict.fromkeys(problems))) from None


def _build(form: type[Form]) -> None:
    """Make `form`'s validator from those of the forms in it, or pydantic makes them all afresh."""
    if form.__pydantic_complete__:
        return
    for annotation in _keys(form).values():
        for inner in _forms_in(annotation):
            if inner is not form:
                _build(inner)
    form.model_rebuild()


def _forms_in(annotation: Any) -> Iterator[type[Form]]:
    if (
        isinstance(annotation, type)
        and typing.get_origin(annotation) is None
        and issubclass(annotation, Form)
    ):
        yield annotation
    for argument in typing.get_args(annotation):
        yield from _forms_in(argument)


@cache
def _keys(form: type[Form]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in form.model_fields.items()}


def _with_plain_keys(value: Any, annotation: Any, path: Path) -> Any:
    """`value` with its forms' keys respelt: `HP` as `hp`, and `max-rounds` as `max_rounds`."""
    form = next(_forms_in(annotation), None) if isinstance(value, list | dict) else None
    if form is None:
        return value
    if isinstance(value, list):
        return [
            _with_plain_keys(item, form, path) if isinstance(item, dict) else item for item in value
        ]
    if typing.get_origin(annotation) is dict:
        return {name: _with_plain_keys(item, form, path) for name, item in value.items()}
    keys, tidy = _keys(form), {}
    for key, item in value.items():
        if snake(key) in tidy:
            raise FileError(path, f"'{key}' is given twice, spelt in two ways. Keep one.")
        tidy[snake(key)] = _with_plain_keys(item, keys.get(snake(key)), path)
    return tidy


def _explain(form: type[Form], tables: Mapping[str, Any], problem: Any) -> str:
    if problem["type"] != "extra_forbidden":
        return explain(tables, problem)
    *parents, last = problem["loc"]
    outer = _keys(form)
    for part in parents:
        form = next(_forms_in(_keys(form).get(part)), form)
    hint = form.hints.get(last) or suggestion(last, _keys(form))
    if parents and last in outer:  # in TOML a key belongs to the last [header] above it
        hint = "Move it to the top of the file, above the first [table]."
    return f"{place_of(tables, parents)}'{last[:80]}' is not a key here. {hint}"


def look_up(name: str, choices: Mapping[str, T], what: str, path: Path, place: str) -> T:
    """The one of `choices` that the user means by `name`. An error calls it a `what`."""
    if (key := plain(name)) in choices:  # as is usual, and there may be thousands
        return choices[key]
    by_plain_name = {plain(key): value for key, value in choices.items()}
    return by_plain_name[known_name(name, by_plain_name, what, path, place)]


def known_name(name: str, known: Collection[str], what: str, path: Path, place: str) -> str:
    """A name as the user typed it, in the spelling that it has in `known`."""
    if (found := respelt(name, known)) not in known:
        raise FileError(path, f"{place}: there is no {what} '{name}'. {suggestion(name, known)}")
    return found

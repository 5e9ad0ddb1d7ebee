"""The stored form of a class, for those that msgspec cannot store as they are.

A form is made from its class's own fields, so nothing lists them twice. `schema.json` pins what
that comes to, and a test fails when a class drifts from it.
"""

import dataclasses
import operator
from collections.abc import Callable, Collection, Iterable
from functools import reduce
from typing import Any, NamedTuple, get_type_hints

import msgspec
from msgspec import NODEFAULT, Struct, structs


class Form(NamedTuple):
    """How values of one kind are stored."""

    stored: Any  # the type that msgspec encodes and validates
    dump: Callable[[Any], Any]  # from a value to that type
    parse: Callable[..., Any]  # and back. A record's takes its unstored fields as keywords


class Field(NamedTuple):
    name: str
    type: Any
    stored_name: str
    default: Any = NODEFAULT


def fields_of(kind: Any) -> list[Field]:
    """What a struct, a dataclass or a named tuple is made from."""
    if issubclass(kind, Struct):
        return [Field(f.name, f.type, f.encode_name, _default(f)) for f in structs.fields(kind)]
    types = get_type_hints(kind)
    if dataclasses.is_dataclass(kind):
        given = [field for field in dataclasses.fields(kind) if field.init]
        return [Field(f.name, types[f.name], f.name, _default(f)) for f in given]
    defaults = kind._field_defaults
    return [Field(name, types[name], name, defaults.get(name, NODEFAULT)) for name in kind._fields]


def _default(field: Any) -> Any:
    if callable(field.default_factory):
        return field.default_factory()
    return NODEFAULT if field.default is dataclasses.MISSING else field.default


def struct_of(name: str, fields: Iterable[Field], tag: str | None = None) -> Any:
    """A struct with `fields`, which leaves out of a file those that are at their defaults."""
    specs = [
        (field.name, field.type, msgspec.field(default=field.default, name=field.stored_name))
        for field in fields
    ]
    return msgspec.defstruct(name, specs, tag=tag, kw_only=True, omit_defaults=True)


def record(
    kind: Any, *, without: Collection[str] = (), tag: str | None = None, **special: Form
) -> Form:
    """The form of the class `kind`, `without` some fields, and with `special` forms for others."""
    fields = [
        field._replace(type=special[field.name].stored) if field.name in special else field
        for field in fields_of(kind)
        if field.name not in without
    ]
    stored, names = struct_of(kind.__name__, fields, tag), [field.name for field in fields]

    def dump(value: Any) -> Any:
        values = {name: getattr(value, name) for name in names}
        for name, form in special.items():
            values[name] = form.dump(values[name])
        return stored(**values)

    def parse(data: Struct, **unstored: Any) -> Any:
        values = structs.asdict(data)
        for name, form in special.items():
            values[name] = form.parse(values[name])
        return kind(**values, **unstored)

    return Form(stored, dump, parse)


def one_of(kinds: Iterable[Any], special: Callable[[Any], dict[str, Form]] = lambda _: {}) -> Form:
    """The form of any of the classes `kinds`, each with the `special` forms for its fields.

    Each is stored with a `type`: its struct's `tag`, or else its name in lower case.
    """
    forms = {kind: record(kind, without=(), tag=_tag(kind), **special(kind)) for kind in kinds}
    parsers = {form.stored: form.parse for form in forms.values()}
    return Form(
        reduce(operator.or_, parsers),
        lambda value: forms[type(value)].dump(value),
        lambda data: parsers[type(data)](data),
    )


def _tag(kind: Any) -> str:
    own = kind.__struct_config__.tag if issubclass(kind, Struct) else None
    return str(own or kind.__name__.lower())


def several(form: Form, container: Any = tuple) -> Form:
    """The form of a tuple, or another `container`, of values that each have `form`."""
    item = form.stored
    return Form(
        tuple[item, ...],  # type: ignore[valid-type]
        lambda values: tuple(map(form.dump, values)),
        lambda data: container(map(form.parse, data)),
    )


def checked(form: Form, finish: Callable[[Any], Any]) -> Form:
    """`form`, with each parsed value put through `finish`, which raises a ValueError to refuse."""
    return form._replace(parse=lambda data: finish(form.parse(data)))

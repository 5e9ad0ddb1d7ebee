"""Typed values to JSON and back, with names for every field so that later versions can add more."""

import base64
import zlib
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Annotated, Any, NotRequired

import numpy as np
from msgspec import Struct, structs
from pydantic import AfterValidator, GetCoreSchemaHandler, TypeAdapter
from typing_extensions import TypedDict

from game.street.kernel import Array
from rules.value import Record, Value


def parts_of(value: Any) -> dict[str, Any] | None:
    """What a struct, a named tuple or a dataclass was made from. None for anything else."""
    if isinstance(value, Struct):
        return structs.asdict(value)
    if hasattr(value, "_fields"):
        return dict(zip(value._fields, value, strict=True))
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value) if field.init}
    return None


def dump(value: Any, *, skip: tuple[str, ...] = ()) -> Any:
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if (parts := parts_of(value)) is not None:
        return {name: dump(part) for name, part in parts.items() if name not in skip}
    if isinstance(value, dict):
        return {str(key): dump(item) for key, item in value.items()}
    return [dump(item) for item in (sorted(value) if isinstance(value, set | frozenset) else value)]


def _schema(kind: type[Struct], handler: GetCoreSchemaHandler) -> Any:
    kinds = {f.name: f.type if f.required else NotRequired[f.type] for f in structs.fields(kind)}
    stored = TypedDict(kind.__name__, kinds)  # type: ignore[misc]
    return handler.generate_schema(Annotated[stored, AfterValidator(lambda data: kind(**data))])


# Taught here, since the rules know nothing of files.
for _base in Record, Value:
    _base.__get_pydantic_core_schema__ = staticmethod(_schema)  # type: ignore[union-attr]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def parse(kind: Any, data: Any) -> Any:
    return _adapter(kind).validate_python(data)


def parse_fields(kind: Any, data: dict[str, Any]) -> dict[str, Any]:
    """Some fields of a dataclass, for one whose others are not plain data."""
    return {
        field.name: parse(field.type, data[field.name])
        for field in fields(kind)
        if field.name in data
    }


def pack(array: Array) -> str:
    raw = np.ascontiguousarray(array, array.dtype.newbyteorder("<")).tobytes()
    return base64.b64encode(zlib.compress(raw, 1)).decode()


def unpack(text: str, dtype: Any, count: int) -> Array:
    kind = np.dtype(dtype).newbyteorder("<")
    raw = zlib.decompressobj().decompress(base64.b64decode(text), count * kind.itemsize + 1)
    return np.frombuffer(raw, kind).reshape(count).astype(dtype)


def changes(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """The parts of a snapshot that differ from the last. Parts are never taken away."""
    return {key: part for key, part in new.items() if key not in old or old[key] != part}

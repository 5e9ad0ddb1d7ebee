"""An event of a fight or a campaign, as a record with its sentence."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any


class Event(Mapping[str, Any]):
    """Something that happened. It maps the keys that `huecry run --json` prints for it.

    Its record and its sentence are made when first read, so a search that reads none pays nothing.
    """

    def __init__(self, describe: Callable[[], dict[str, Any]], tell: Callable[[], str]) -> None:
        self._describe, self._tell = describe, tell

    @cached_property
    def _record(self) -> dict[str, Any]:
        return self._describe()

    @property
    def type(self) -> str:
        """The kind of event, such as "attack" or "travel"."""
        return str(self["type"])

    @property
    def text(self) -> str:
        """The event in a sentence, with its dice. It is empty for one that is not narrated."""
        return self._tell()

    def __getitem__(self, key: str) -> Any:
        return self._record[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._record)

    def __len__(self) -> int:
        return len(self._record)

    def __repr__(self) -> str:
        return f"Event({self._record})"

"""The bases of the small records that a fight makes by the thousand."""

from msgspec import Struct


class Record(Struct, gc=False):
    """Five times as quick to make as a dataclass. None may be part of a cycle."""


class Value(Record, frozen=True):
    """A record that never changes."""

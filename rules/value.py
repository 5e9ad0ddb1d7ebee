"""The base of the small records that a fight makes by the thousand."""

from msgspec import Struct


class Value(Struct, frozen=True, gc=False):
    """Immutable, and five times as quick to make as a named tuple. None may be part of a cycle."""

"""The bases of the small records that a fight makes by the thousand.

They are five times as quick to make as a named tuple. None may be part of a cycle.
"""

from msgspec import Struct


class Value(Struct, frozen=True, gc=False):
    """A record that never changes."""


class Record(Struct, gc=False):
    """A record whose fields can be set, each to a value that never changes."""

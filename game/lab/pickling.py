"""Pickles for a process that is sent one scene again and again.

Scenes, streets and creatures never change and are told apart by identity, and the engine's caches
are keyed by them. Plain pickles would bring new copies each time, and every cache would start cold.
"""

import copyreg
import io
import pickle
from functools import lru_cache
from typing import Any

from game.fight.state.scene import Scene
from game.street.street import Street
from rules.d20.creature import Creature
from rules.rulebook import Rulebook

FIXED = Scene, Street, Creature, Rulebook


def dumps(value: object) -> bytes:
    """`value` for `pickle.loads`, which gives a process the same `FIXED` objects every time."""
    stream = io.BytesIO()
    pickler = pickle.Pickler(stream, pickle.HIGHEST_PROTOCOL)
    shared = {kind: _by_reference for kind in FIXED if kind is not type(value)}
    pickler.dispatch_table = copyreg.dispatch_table | shared
    pickler.dump(value)
    return stream.getvalue()


@lru_cache(maxsize=1024)
def _by_reference(fixed: object) -> tuple[Any, ...]:
    return _only_copy, (dumps(fixed),)


@lru_cache(maxsize=1024)
def _only_copy(pickled: bytes) -> object:
    return pickle.loads(pickled)

from typing import NamedTuple

import pytest
from msgspec import Struct, defstruct, field

from game.fight.actions.command import Command
from game.fight.state.fight import PendingStep
from game.files.saves.forms import record
from game.files.saves.moments import COMMANDS, PENDING
from tests.files.saves import schema


def test_the_classes_are_stored_as_the_schema_says():
    old, new = schema.recorded(), schema.current()
    broken = schema.breaches(old, new)
    assert not broken, "\n".join([*broken[:20], schema.BROKEN])
    added = sorted(schema.facts(new) ^ schema.facts(old))
    assert not added, f"{added[:20]}\n{schema.ADDED}"


def table(*fields, name="Thing"):
    return schema.table_of({"thing": record(defstruct(name, fields, kw_only=True)).stored})


@pytest.mark.parametrize(
    ("fields", "breaks"),
    [
        ([("health", int, 1)], True),
        ([("hp", str, "1")], True),
        ([("hp", int, 2)], True),
        ([("hp", int, 1), ("luck", int)], True),
        ([("hp", int, 1), ("luck", int, 0)], False),
        ([("hp", int | None, 1)], False),
        ([("health", int, field(default=1, name="hp"))], False),
    ],
)
def test_a_change_that_would_spoil_old_files_is_told_from_one_that_would_not(fields, breaks):
    assert bool(schema.breaches(table(("hp", int, 1)), table(*fields, name="Renamed"))) == breaks


def test_swapping_the_fields_of_a_named_tuple_is_noticed():
    one, other = (NamedTuple("Pair", [(name, int) for name in names]) for names in ("ab", "ba"))
    assert schema.breaches(table(("pair", one)), table(("pair", other)))


def leaves(base: type[Struct]):
    own = [kind for kind in base.__subclasses__() if kind.__module__.startswith("game.fight.")]
    return {leaf for kind in own for leaf in leaves(kind)} or {base}


def test_every_command_and_step_can_be_stored_in_a_paused_action():
    steps = {kind.__name__ for kind in PENDING.stored.__args__[0].__args__}
    assert leaves(Command) <= set(COMMANDS)
    assert {kind.__name__ for kind in leaves(PendingStep)} <= steps

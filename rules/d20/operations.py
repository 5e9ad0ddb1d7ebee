"""What a power or a trigger does, as data. `game.fight.combat` carries out and forecasts each."""

from rules.d20.damage import DamageType
from rules.d20.formulas import Formula
from rules.d20.saves import Save
from rules.value import Value


class Damage(Value, frozen=True, tag="damage", tag_field="operation"):
    amount: Formula  # rolled once for everyone whom it reaches
    type: DamageType = "untyped"
    nonlethal: bool = False
    half_on_save: bool = False


class Heal(Value, frozen=True, tag="heal", tag_field="operation"):
    amount: Formula


class Apply(Value, frozen=True, tag="apply", tag_field="operation"):
    effect: str
    rounds: Formula = "1"


class Remove(Value, frozen=True, tag="remove", tag_field="operation"):
    effect: str


class Slay(Value, frozen=True, tag="slay", tag_field="operation"):
    pass


Operation = Damage | Heal | Apply | Remove | Slay
"""One thing that is done to one person."""


class Impact(Value, frozen=True):
    """Some operations, done in order, and the save against them."""

    operations: tuple[Operation, ...] = ()
    save: Save | None = None
    dc: Formula = "15"

    def has(self, *kinds: type[Operation]) -> bool:
        """Whether any of the operations is of one of these `kinds`."""
        return any(isinstance(operation, kinds) for operation in self.operations)

    @property
    def effects(self) -> list[str]:
        """The names of the effects that the operations apply."""
        return [each.effect for each in self.operations if isinstance(each, Apply)]


class Smoke(Value, frozen=True, tag="smoke", tag_field="zone"):
    """Fills a power's area."""

    rounds: int


class Show(Value, frozen=True, tag="show", tag_field="zone"):
    """A spectacle, which holds the crowd within `radius` feet."""

    radius: int
    rounds: int


class Panic(Value, frozen=True, tag="panic", tag_field="zone"):
    """Sets the crowd running within `radius` feet."""

    radius: int


Zone = Smoke | Show | Panic
"""One thing that a power does to the street."""

"""Spells and items: a power is its targeting, its area, a save and some operations."""

from enum import StrEnum

from rules.attitude import Deed
from rules.d20.operations import Damage, Heal, Impact, Slay, Zone
from rules.d20.saves import Save
from rules.value import Value


class AimedAt(StrEnum):
    SELF = "self"
    PERSON = "person"
    SQUARE = "square"
    CUP = "cup"  # a person's cup: it works on him when he drinks


class Shape(StrEnum):
    BURST = "burst"  # around where it is aimed
    CONE = "cone"  # from its user, toward where it is aimed
    LINE = "line"


class Affects(StrEnum):
    ANYONE = "anyone"
    ALLIES = "allies"
    OTHERS = "others"  # everyone but the user's own side
    NOBODY = "nobody"


class Power(Value, frozen=True):
    name: str
    description: str = ""
    aim: AimedAt = AimedAt.PERSON
    range: int = 5  # feet
    shape: Shape = Shape.BURST
    radius: int = 0  # feet; for a cone or a line, its length
    affects: Affects = Affects.ANYONE
    provokes: bool = True
    skill: str = ""  # a check that it takes to work at all...
    skill_dc: int = 15  # ...against this
    caught_by: Save | None = None  # a first save, to notice it in time
    impact: Impact = Impact()
    zones: tuple[Zone, ...] = ()
    deed: Deed | None = None  # toward each person whom it reaches
    display: bool = False  # of power

    @property
    def heals(self) -> bool:
        return self.impact.has(Heal)

    @property
    def wounds(self) -> bool:
        return self.impact.has(Damage, Slay)

    def lays(self, kind: type[Zone]) -> bool:
        """Whether one of the power's zones is of this `kind`."""
        return any(isinstance(zone, kind) for zone in self.zones)

"""Spells and items: a power is its targeting, its area, a save and some operations."""

from enum import StrEnum
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from rules.attitude import HARMS, Deed
from rules.d20.formulas import Formula
from rules.d20.operations import Damage, Heal, Impact, Slay
from rules.d20.saves import Save
from rules.d20.zones import Area, KeptUp, Show, Zone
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


Action = Literal["free", "move", "standard", "full round"]

Span = Literal["touch", "close", "medium", "long"]

SPANS: dict[Span, tuple[int, Formula]] = {
    "touch": (5, "0"),
    "close": (25, "5 per 2 levels"),
    "medium": (100, "10 per level"),
    "long": (400, "40 per level"),
}
"""Each named range in feet, and what its caster's level adds to that."""

AttackRoll = Literal["melee touch", "ranged touch", "remote"]
"""How a power must hit. A remote attack is against full AC, and nothing of its user's helps it."""

Look = Literal[
    "fire", "frost", "lightning", "acid", "poison", "sound", "force", "radiance", "shadow",
    "healing", "blessing", "ward", "sleep", "charm", "compulsion", "fear", "curse", "illusion",
    "glitter", "dispelling", "summoning", "teleport", "smoke", "fog", "darkness", "web", "grease",
    "vines", "silence", "music", "coins", "plain",
]  # fmt: skip
"""How a power is drawn. It makes no difference to a fight."""


class Case(Value, frozen=True, dict=True, gc=True):
    """What a power does in place of its usual impact: by its user's choice, or to some people."""

    impact: Impact
    deed: Deed | None = None
    name: str = ""  # of an option

    @cached_property
    def hostile(self) -> bool:
        """Whether anybody would avoid it if he could."""
        return bool(self.impact.save or self.deed in HARMS or self.impact.has(Damage, Slay))


class Power(Value, frozen=True, dict=True, gc=True):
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

    spell_level: int | None = None  # None if it is no spell
    caster_level: int = 0  # of an item, which does not take its user's
    verbal: bool = True  # of a spell
    somatic: bool = True
    potion: bool = False
    check_is_dc: bool = False  # the check of its `skill` cannot fail, and sets the DC
    action: Action = "standard"
    recharge: Formula = ""  # rounds
    span: Span | None = None  # with which `range` grows

    attack: AttackRoll | None = None
    attack_bonus: Formula = ""  # if it is not the usual one
    missiles: Formula = ""  # which may be shared among targets
    targets: Formula = ""  # the most, if there can be several
    spread: int = 30  # the most feet between any two targets
    hit_dice_pool: Formula = ""  # that it can affect in all
    turning: bool = False  # a turning check limits whom it affects, and the nearest come first
    by_the_point: bool = False  # it spends a use for each hit point, and `rank` is how many
    through: str = ""  # the effect of a spell that grants it, and gives it its level and DC
    roams: int = 0  # the most feet from where it was last used
    keeps_target: bool = False  # it takes no action, against the one whom it was last used on

    options: tuple[Case, ...] = ()  # the first is its own impact and deed
    instead: tuple[Case, ...] = ()  # the first that works on somebody is used for him
    on_user: Impact = Impact()
    left_out: str = ""  # how it falls short of its rule
    look: Look | None = None  # if not the one that follows from what it does

    @property
    def full_description(self) -> str:
        caveat = f"Played in part. {self.left_out}" if self.left_out else ""
        return f"{self.description} {caveat}".strip()

    @cached_property
    def is_spell(self) -> bool:
        return self.spell_level is not None

    @cached_property
    def is_magic(self) -> bool:
        """Whether what it leaves behind can be dispelled."""
        return self.is_spell or self.caster_level > 0

    @cached_property
    def bursts_from_a_corner(self) -> bool:
        """Whether it spreads from where grid lines cross, as a spell aimed at a square does."""
        bursts = self.shape is Shape.BURST and self.radius >= 5
        return bursts and self.is_spell and self.aim is AimedAt.SQUARE

    @cached_property
    def usual(self) -> Case:
        return Case(self.impact, self.deed)

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        """What it may do to somebody, in the order in which each is tried."""
        return self.usual, *self.instead

    def with_option(self, name: str) -> "Power":
        """This power as it is when its user chooses the option `name`, if it has that."""
        return self._by_option.get(name, self)

    @cached_property
    def _by_option(self) -> "dict[str, Power]":
        return {
            one.name: replace(self, impact=one.impact, deed=one.deed or self.deed)
            for one in reversed(self.options)
        }

    @cached_property
    def impacts(self) -> list[Impact]:
        cases = *self.options, *self.instead
        repeated = (zone.impact for zone in self.zones if isinstance(zone, Area) and zone.impact)
        return [self.impact, self.on_user, *(case.impact for case in cases), *repeated]

    @property
    def named_effects(self) -> list[str]:
        """The effects that the power itself names, without those of its `impacts`."""
        inside = (zone.inside for zone in self.zones if isinstance(zone, Area))
        return [name for name in (self.through, *inside) if name]

    @property
    def formulas(self) -> list[Formula]:
        """The power's own formulas, without those of its `impacts`."""
        own = self.recharge, self.attack_bonus, self.missiles, self.targets, self.hit_dice_pool
        lasts = [str(zone.rounds) for zone in self.zones if isinstance(zone, Area | Show)]
        kept = [zone.most for zone in self.zones if isinstance(zone, KeptUp)]
        return [formula for formula in (*own, *lasts, *kept) if formula]

    @cached_property
    def heals(self) -> bool:
        return self.impact.has(Heal)

    @cached_property
    def wounds(self) -> bool:
        return self.impact.has(Damage, Slay)

    def lays(self, kind: type[Zone]) -> bool:
        """Whether one of the power's zones is of this `kind`."""
        return any(isinstance(zone, kind) for zone in self.zones)

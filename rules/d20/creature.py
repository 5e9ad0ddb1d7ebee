"""A creature's statistics, as they are before any fight."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from rules.d20.damage import Defence, Qualities, Reduction
from rules.d20.weapon import Routine, Weapon
from rules.dice import Dice

__all__ = [
    "ABILITIES",
    "KEY_ABILITY",
    "Casting",
    "Creature",
    "Weapon",
    "ability_bonus",
    "slot_name",
]

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")

ANIMAL_RACES = frozenset({
    "animal", "ape", "badger", "bear", "boar", "bull", "camel", "cat", "crocodile", "dog", "donkey",
    "eagle", "goat", "hawk", "horse", "hound", "hyena", "leopard", "lion", "mastiff", "monkey",
    "mule", "ox", "pig", "pony", "rat", "snake", "tiger", "weasel", "wolf",
})  # fmt: skip
"""A creature of one of these races, dire or not, is an animal unless it says otherwise."""


def ability_bonus(score: int) -> int:
    """The modifier for an ability `score`, rounded down.

    >>> ability_bonus(9), ability_bonus(14)
    (-1, 2)
    """
    return (score - 10) // 2


@dataclass(frozen=True, slots=True)
class Casting:
    """How one creature has one spell or other power."""

    caster_level: int = 0  # 0 for his own
    dc: int | None = None  # as his sheet prints it
    spell_level: int | None = None  # if it is not the spell's usual one
    spell_like: bool = False  # it needs no words or gestures
    at_will: bool = False
    from_slots: bool = False  # it spends a slot of its level, and not a use of its own


def slot_name(level: int) -> str:
    """The name under which spell slots of `level` are counted as spent."""
    return f"slot {level}"


@dataclass(frozen=True, eq=False, slots=True, weakref_slot=True)
class Creature:
    template: str
    look: str
    hp: int
    ac: int
    melee: Weapon
    ranged: Weapon | None = None
    race: str = "human"
    sex: str = ""  # male or female, if it matters to what he is called
    character_class: str = ""  # such as fighter or cleric
    monster: bool = False  # saves on Hit Dice alone
    hit_dice: int = 1
    speed: int = 30
    initiative: int = 0
    base_attack: int = 0
    size_bonus: int = 0  # to grapple: -4 if Small, +4 if Large
    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    intelligence: int = 10
    wisdom: int = 10
    charisma: int = 10
    skills: Mapping[str, int] = field(default_factory=dict)  # whole bonuses
    saves: Mapping[str, int] = field(default_factory=dict)  # where it is exceptional
    feats: Mapping[str, int] = field(default_factory=dict)  # lasting effects, with their ranks
    manacles: int = 0
    powers: Mapping[str, int] = field(default_factory=dict)  # spells and items, with their uses
    impressed_by: Mapping[str, int] = field(default_factory=dict)  # skills, with their modifiers
    animal: bool | None = None  # None for whatever its race suggests
    creature_type: str = "humanoid"
    subtypes: tuple[str, ...] = ()
    alignment: str = ""  # such as CE
    space: int = 5  # feet
    reach: int = 5
    touch_ac: int | None = None  # None for what Dexterity and size give
    flat_footed_ac: int | None = None
    ac_bonuses: Mapping[str, int] = field(default_factory=dict)  # counted in `ac`, by type
    printed_saves: Mapping[str, int] = field(default_factory=dict)  # fortitude, reflex and will
    defences: tuple[Defence, ...] = ()
    reductions: tuple[Reduction, ...] = ()
    immunities: tuple[str, ...] = ()  # to descriptors
    regeneration: int = 0
    regeneration_stopped_by: Qualities = ()
    fast_healing: int = 0
    spell_resistance: int = 0
    darkvision: int = 0  # feet
    full_attacks: tuple[Routine, ...] = ()
    caster_level: int = 0  # 0 for his Hit Dice
    casting_ability: str = ""  # empty for the best of the three
    casting: Mapping[str, Casting] = field(default_factory=dict)  # for some of his `powers`
    spell_slots: Mapping[int, int] = field(default_factory=dict)  # by level
    left_out: tuple[str, ...] = ()  # what his stat block has, that would matter and is not played
    token: bytes = field(default=b"", repr=False)  # a picture to show in place of his look

    def __post_init__(self) -> None:
        if self.animal is None:
            object.__setattr__(self, "animal", self.race.removeprefix("dire ") in ANIMAL_RACES)
        if self.animal and self.creature_type == "humanoid":
            object.__setattr__(self, "creature_type", "animal")

    @property
    def size(self) -> int:
        """The steps of size above Medium."""
        return self.size_bonus // 4

    @property
    def kinds(self) -> frozenset[str]:
        """All that this creature is, for whatever works only on some: `giant`, `evil`, `living`."""
        aligned = (word for letter, word in _ALIGNMENTS.items() if letter in self.alignment)
        living = () if self.creature_type in ("undead", "construct") else ("living",)
        return frozenset((self.creature_type, self.race, *self.subtypes, *aligned, *living))

    def bonus(self, ability: str) -> int:
        return ability_bonus(getattr(self, ability))

    def skill(self, name: str) -> int:
        """The whole bonus to the skill called `name`. Untrained, it is its ability's."""
        if name in self.skills:
            return self.skills[name]
        return self.bonus(KEY_ABILITY[name]) if name in KEY_ABILITY else 0

    def rearmed(self, change: Callable[[Weapon], Weapon]) -> "Creature":
        """This creature with each of its weapons put through `change`."""
        return replace(
            self,
            melee=change(self.melee),
            ranged=self.ranged and change(self.ranged),
            full_attacks=tuple(tuple(map(change, blows)) for blows in self.full_attacks),
        )

    @property
    def fists(self) -> Weapon:
        if self.melee.unarmed:
            return self.melee
        strength = self.bonus("strength")
        attack, damage = self.base_attack + strength, Dice(1, 3, strength)
        return Weapon("fists", attack, damage, nonlethal=True, light=True, unarmed=True)


_ALIGNMENTS = {"L": "lawful", "C": "chaotic", "G": "good", "E": "evil"}

KEY_ABILITY = {
    "balance": "dexterity",
    "bluff": "charisma",
    "concentration": "constitution",
    "diplomacy": "charisma",
    "disguise": "charisma",
    "escape artist": "dexterity",
    "heal": "wisdom",
    "hide": "dexterity",
    "intimidate": "charisma",
    "listen": "wisdom",
    "perform": "charisma",
    "sense motive": "wisdom",
    "spot": "wisdom",
    "tumble": "dexterity",
}

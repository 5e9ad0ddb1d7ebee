"""Creature templates, and the statistics that a fighter may override."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from game.files.content.casting import Level, Powers, SpellLevel
from game.files.content.defences import (
    DamageTypes,
    Immunities,
    Reductions,
    defences_of,
    immunities_of,
    split_reduction,
)
from game.files.content.tokens import read_token
from game.files.content.vocabulary import (
    Alignment,
    CharacterClass,
    CreatureType,
    DamageTypeName,
    Quality,
    Race,
    Skill,
    Subtype,
)
from game.files.content.weapons import (
    BlowsForm,
    FullAttacks,
    RangedForm,
    Reach,
    WeaponKeys,
    iteratives,
)
from game.files.forms.form import (
    Bonus,
    Caseless,
    Count,
    Feet,
    InFeet,
    Name,
    OneOrMore,
    Roll,
    Whole,
    Word,
    with_synonyms,
)
from game.files.forms.spelling import plain
from rules.d20.bonuses import BonusType
from rules.d20.creature import Casting, Creature, ability_bonus
from rules.d20.damage import Reduction
from rules.d20.saves import Save
from rules.d20.weapon import Routine, Weapon
from rules.dice import Dice

SKILL_KEYS = ("hide", "spot", "diplomacy", "intimidate", "disguise", "heal")
FEAT_KEYS = {
    key: key.replace("_", " ") for key in ("sneak_attack", "death_attack", "combat_reflexes")
}
"""The feats that have a key of their own."""

PRINTED_SAVES = "fortitude", "reflex", "will"


class Size(NamedTuple):
    name: str
    grapple: int
    space: int  # feet
    reach: int


SIZES = {
    size.name: size
    for size in (
        Size("tiny", -8, 5, 0),
        Size("small", -4, 5, 5),
        Size("medium", 0, 5, 5),
        Size("large", 4, 10, 10),
        Size("huge", 8, 15, 15),
    )
}

_MERGED = "skills", "saves", "powers", "impressed_by", "resists", "ac_bonuses", "spell_slots"


def save_named(name: Any) -> Save:
    try:
        return Save(name)
    except ValueError:
        raise ValueError(f"'{name}' is not a save; choose from {', '.join(Save)}") from None


def _ranked(feats: Any) -> Any:
    """Read a name, a list of names or a table of ranks. A feat with no rank given has None."""
    if isinstance(feats, dict):
        return {
            name: None if it is True else 0 if it is False else it for name, it in feats.items()
        }
    names = feats if isinstance(feats, list) else [feats]
    if not all(isinstance(name, str) for name in names):
        raise ValueError('write names, as in ["dodge"], or ranks, as in { "sneak attack" = 2 }')
    return dict.fromkeys(map(plain, names))


SaveName = Annotated[Save, BeforeValidator(save_named)]
Rank = Annotated[Whole, Field(ge=0, le=100)]
Ability = Annotated[Whole, Field(ge=1, le=100)]


AcBonusType = Annotated[
    BonusType,
    with_synonyms(
        {"armor": "armour", "natural armor": "natural armour", "natural": "natural armour"}
    ),
]


class Statistics(WeaponKeys):
    """Totals, as a stat block gives them: changing Dexterity does not change `ac`."""

    hints = dict.fromkeys(
        ("condition", "conditions", "effects"),
        "List it in feats, to have it for the whole fight. Only a power or a trigger gives one "
        "that wears off.",
    )

    template: Word | None = None
    called: Name | None = None
    look: Word = "commoner"
    token: Annotated[str, Field(max_length=1000)] = ""  # which a library makes a whole path
    race: Race = "human"
    sex: Annotated[Literal["male", "female", ""], Caseless] = ""
    character_class: Annotated[CharacterClass, Field(alias="class")] = "commoner"
    monster: bool = False
    animal: bool | None = None
    size: Annotated[Literal["tiny", "small", "medium", "large", "huge"], Caseless] = "medium"
    creature_type: Annotated[CreatureType | None, Field(alias="type")] = None
    subtypes: Annotated[list[Subtype], OneOrMore, Field(default_factory=list, max_length=20)]
    alignment: Alignment = ""
    space: Annotated[InFeet, Field(ge=5, le=15, multiple_of=5)] | None = None
    reach: Reach | None = None
    hit_dice: Count = 1
    hp: Annotated[Whole, Field(ge=1, le=1_000_000)] = 4
    ac: Bonus = 10
    touch_ac: Bonus | None = None
    flat_footed_ac: Bonus | None = None
    ac_bonuses: dict[AcBonusType, Bonus] = Field(default_factory=dict)
    fortitude: Bonus | None = None
    reflex: Bonus | None = None
    will: Bonus | None = None
    damage_reduction: Reductions
    resists: dict[DamageTypeName, Count] = Field(default_factory=dict)
    immune: Immunities
    vulnerable: DamageTypes
    regeneration: Count = 0
    regeneration_stopped_by: Annotated[list[Quality], OneOrMore, Field(default_factory=list)]
    fast_healing: Count = 0
    spell_resistance: Count = 0
    darkvision: Feet = 0
    speed: Annotated[InFeet, Field(ge=0, le=300)] = 30
    initiative: Bonus = 0
    base_attack: Bonus = 0
    strength: Ability = 10
    dexterity: Ability = 10
    constitution: Ability = 10
    intelligence: Ability = 10
    wisdom: Ability = 10
    charisma: Ability = 10
    weapon: Name = "fists"
    attack: Bonus | None = None
    damage: Roll | None = None
    ranged: RangedForm | None = None
    full_attack: FullAttacks | None = None
    hide: Bonus | None = None
    spot: Bonus | None = None
    diplomacy: Bonus | None = None
    intimidate: Bonus | None = None
    disguise: Bonus | None = None
    heal: Bonus | None = None
    skills: dict[Skill, Bonus] = Field(default_factory=dict)
    saves: dict[SaveName, Bonus] = Field(default_factory=dict)
    feats: Annotated[dict[Word, Rank | None], BeforeValidator(_ranked)] = Field(
        default_factory=dict
    )
    sneak_attack: Rank = 0
    death_attack: Count = 0
    combat_reflexes: bool = False
    manacles: Count = 0
    powers: Powers
    spells: Powers  # which a library moves into `powers`
    caster_level: Level = 0
    casting_ability: Annotated[Literal["intelligence", "wisdom", "charisma", ""], Caseless] = ""
    spell_slots: dict[SpellLevel, Count] = Field(default_factory=dict)
    left_out: Annotated[list[Name], OneOrMore, Field(default_factory=list, max_length=500)]
    impressed_by: dict[Skill, Bonus] = Field(default_factory=dict)

    def over(self, base: "Statistics") -> "Statistics":
        """These statistics laid over those of the template `base`. Tables merge key by key."""
        given = self.model_fields_set & Statistics.model_fields.keys()
        changes = {name: getattr(self, name) for name in given}
        for name in given.intersection(_MERGED):
            changes[name] = getattr(base, name) | changes[name]
        if self.ranged and base.ranged:
            changes["ranged"] = base.ranged.model_copy(update=self.ranged.given())
        for skill in self.skills.keys() & set(SKILL_KEYS) - given:
            changes[skill] = self.skills[skill]
        inherited = base._ranks({})
        dropped = {feat for feat, rank in self.written_feats() if rank == 0}
        feats = inherited | self._ranks(inherited) | dict.fromkeys(dropped, 0)
        changes |= {"called": self.called, "feats": feats, **dict.fromkeys(FEAT_KEYS, False)}
        merged = base.model_copy(update=changes)
        if base.full_attack and "full_attack" not in given:
            return merged.model_copy(update={"full_attack": base._full_attack_of(merged)})
        return merged

    def _full_attack_of(self, heir: "Statistics") -> FullAttacks:
        """`full_attack`, for an `heir` whose two weapons may have other names and attacks."""
        own = self._weapons()
        heirs = dict(zip(own, heir._weapons(), strict=True))

        def inherited(table: BlowsForm) -> BlowsForm:
            old = table.starts_from(*own)
            if old is None or (new := heirs[old]) is None:
                return table
            attacks = [bonus + new.attack - old.attack for bonus in table.attack]
            return table.model_copy(update={"weapon": new.name, "attack": attacks})

        return [list(map(inherited, routine)) for routine in self.full_attack or ()]

    def written_feats(self) -> list[tuple[str, int | None]]:
        """The feats in `feats` and those given by their own keys, each with any rank given."""
        keys = [key for key in FEAT_KEYS if key in self.model_fields_set]
        return [*self.feats.items(), *((FEAT_KEYS[key], int(getattr(self, key))) for key in keys)]

    def creature(self, template: str) -> Creature:
        shared = Statistics.model_fields.keys() & Creature.__dataclass_fields__.keys()
        values = {name: getattr(self, name) for name in shared}
        named = {
            skill: bonus for skill in SKILL_KEYS if (bonus := getattr(self, skill)) is not None
        }
        values = {key: tuple(it) if isinstance(it, list) else it for key, it in values.items()}
        castings = {name: form.casting() for name, form in self.powers.items()}
        values |= (
            self._body()
            | self._defences()
            | {
                "template": template,
                "token": read_token(Path(self.token)) if self.token else b"",
                "melee": self._melee(),
                "ranged": self._weapons()[1],
                "skills": self.skills | named,
                "feats": self._ranks({}),
                "powers": {name: form.uses for name, form in self.powers.items()},
                "casting": {name: how for name, how in castings.items() if how != Casting()},
            }
        )
        creature = Creature(**values)
        return replace(creature, full_attacks=self._full_attacks(creature))

    def _body(self) -> dict[str, Any]:
        size = SIZES[self.size]
        return {
            "creature_type": self.creature_type or "humanoid",
            "animal": self.animal
            if self.animal is not None or not self.creature_type
            else self.creature_type == "animal",
            "size_bonus": size.grapple,
            "space": self.space or size.space,
            "reach": size.reach if self.reach is None else self.reach,
        }

    def _defences(self) -> dict[str, Any]:
        saves = {save: getattr(self, save) for save in PRINTED_SAVES}
        reductions = list(map(split_reduction, self.damage_reduction))
        if not all(amount.isdecimal() for amount, _ in reductions):
            raise ValueError("damage_reduction: it must begin with a number, as 10/silver does")
        return {
            "printed_saves": {save: bonus for save, bonus in saves.items() if bonus is not None},
            "defences": defences_of(self.resists, self.immune, self.vulnerable),
            "immunities": immunities_of(self.immune),
            "reductions": tuple(Reduction(int(amount), ways) for amount, ways in reductions),
        }

    def _full_attacks(self, creature: Creature) -> tuple[Routine, ...]:
        if self.full_attack is None:
            return usual_full_attacks(creature)
        return tuple(
            tuple(chain(*(table.blows(creature.melee, creature.ranged) for table in routine)))
            for routine in self.full_attack
        )

    def _ranks(self, inherited: Mapping[str, int]) -> dict[str, int]:
        """The rank of each feat. One with no rank given has what is `inherited`, or else 1."""
        listed = {
            feat: inherited.get(feat, 1) if rank is None else rank
            for feat, rank in self.feats.items()
        }
        keyed = {feat: int(rank) for key, feat in FEAT_KEYS.items() if (rank := getattr(self, key))}
        return {feat: rank for feat, rank in (listed | keyed).items() if rank}

    def _weapons(self) -> tuple[Weapon, Weapon | None]:
        return self._melee(), self.ranged.bow() if self.ranged else None

    def _melee(self) -> Weapon:
        strength = ability_bonus(self.strength)
        attack = self.base_attack + strength if self.attack is None else self.attack
        damage = Dice.parse(self.damage) if self.damage else Dice(1, 3, strength)
        return self.armed(self.weapon, attack, damage)


def usual_full_attacks(creature: Creature) -> tuple[Routine, ...]:
    """The full attacks of a `creature` whose table gives none. A beast's bite is one blow."""
    if creature.monster or creature.animal:
        return ()
    return iteratives(creature.base_attack, creature.melee, creature.ranged)

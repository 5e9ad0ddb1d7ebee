"""A creature as the table that a user would write for it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby

from game.files.content.casting import uses_entry
from game.files.content.creatures import (
    FEAT_KEYS,
    PRINTED_SAVES,
    SIZES,
    Statistics,
    usual_full_attacks,
)
from game.files.content.defences import defence_keys
from game.files.content.tables import Table, changed
from game.files.content.weapons import BlowsForm, weapon_table
from rules.d20.creature import Creature
from rules.d20.weapon import Routine


def creature_table(creature: Creature) -> Table:
    """Every key of `creature` but its token. One that is left to follow from the others is None."""
    shared = [key for key in Statistics.model_fields if key in Creature.__dataclass_fields__]
    table = {key: getattr(creature, key) for key in shared if key not in ("template", "token")}
    table = {key: list(it) if isinstance(it, tuple) else it for key, it in table.items()}
    size = next(size for size in SIZES.values() if size.grapple == creature.size_bonus)
    usual_type = "animal" if creature.animal else "humanoid"
    del table["character_class"], table["creature_type"]
    usual = creature.full_attacks == usual_full_attacks(creature)
    return table | {
        "class": creature.character_class,
        "type": None if creature.creature_type == usual_type else creature.creature_type,
        "size": size.name,
        "space": None if creature.space == size.space else creature.space,
        "reach": None if creature.reach == size.reach else creature.reach,
        **{save: creature.printed_saves.get(save) for save in PRINTED_SAVES},
        **defence_keys(creature.defences, creature.immunities),
        "damage_reduction": [str(one) for one in creature.reductions],
        **_feat_keys(creature.feats),
        "powers": {
            name: uses_entry(uses, creature.casting.get(name))
            for name, uses in creature.powers.items()
        },
        "spell_slots": {str(level): slots for level, slots in creature.spell_slots.items()},
        **weapon_table(creature.melee),
        "ranged": creature.ranged and _ranged_table(creature),
        "full_attack": None if usual else [_routine(creature, it) for it in creature.full_attacks],
    }


def _ranged_table(creature: Creature) -> Table:
    assert creature.ranged is not None
    whole = weapon_table(creature.ranged)
    always = "weapon", "attack", "damage", "critical", "range"
    return {key: whole[key] for key in always} | changed(whole, BlowsForm(attack=[0]).model_dump())


def _routine(creature: Creature, routine: Routine) -> list[Table]:
    tables = []
    for weapon, blows in groupby(routine, lambda blow: replace(blow, attack=0)):
        named = BlowsForm(weapon=weapon.name, attack=[0], range=weapon.range or None)
        start = named.starts_from(creature.melee, creature.ranged)
        whole = weapon_table(weapon) | ({"rake": True} if weapon.rake else {})
        table = changed(whole, weapon_table(start) if start else named.model_dump())
        table |= {"range": weapon.range} if weapon.range else {}
        tables.append({"weapon": weapon.name} | table | {"attack": [it.attack for it in blows]})
    return tables


def _feat_keys(ranks: Mapping[str, int]) -> Table:
    """The `feats` key for these `ranks`, and the keys that some feats have to themselves."""
    feats = dict(ranks)
    table: Table = {key: feats.pop(feat, 0) for key, feat in FEAT_KEYS.items()}
    if (rank := table["combat_reflexes"]) > 1:  # its own key holds only true or false
        feats[FEAT_KEYS["combat_reflexes"]] = rank
    return table | {"combat_reflexes": None if rank > 1 else bool(rank), "feats": feats}

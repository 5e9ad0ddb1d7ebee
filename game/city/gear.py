"""A character as he is equipped, and the d20 rolls that he makes between fights."""

from dataclasses import replace

from game.city import events
from game.city.state import Campaign, Character
from rules.d20 import saves
from rules.d20.creature import Casting, Creature, Weapon, slot_name
from rules.d20.effects import ActiveEffect
from rules.d20.profile import Profile
from rules.d20.profiling import profile_of
from rules.d20.saves import Save
from rules.d20.weapon import Routine
from rules.dice import Modifier, Modifiers


def equipped(campaign: Campaign, character: Character) -> Creature:
    """`character`'s creature with his gear. A second of an item adds only uses of its power."""
    creature, items = character.creature, campaign.city.items
    kinds = [items[name] for name in dict.fromkeys(character.gear)]
    skills = dict(creature.skills)
    for item in kinds:
        for skill, bonus in item.skills.items():
            skills[skill] = skills.get(skill, creature.skill(skill)) + bonus
    powers = {name: uses - character.used.get(name, 0) for name, uses in creature.powers.items()}
    slots = {
        level: n - character.used.get(slot_name(level), 0)
        for level, n in creature.spell_slots.items()
    }
    powers |= {
        name: slots.get(how.spell_level or 0, 0)
        for name, how in creature.casting.items()
        if how.from_slots
    }
    for name in character.gear:
        if power := items[name].power:
            powers[power] = powers.get(power, 0) + 1
    attack, armour = sum(item.attack for item in kinds), sum(item.ac for item in kinds)
    bow = next((_in_hands_of(creature, item.ranged) for item in kinds if item.ranged), None)
    return replace(
        creature,
        ac=creature.ac + armour,
        melee=replace(creature.melee, attack=creature.melee.attack + attack),
        full_attacks=_better_routines(creature, attack, keeps_bow=bow is None),
        flat_footed_ac=creature.flat_footed_ac and creature.flat_footed_ac + armour,
        ranged=bow or creature.ranged,
        skills=skills,
        spell_slots=slots,
        powers={name: uses for name, uses in powers.items() if uses > 0},
    )


def _better_routines(creature: Creature, attack: int, *, keeps_bow: bool) -> tuple[Routine, ...]:
    """`creature`'s full attacks, with `attack` added to each blow of his melee weapon."""
    name = creature.melee.name
    return tuple(
        tuple(
            replace(one, attack=one.attack + attack * (one.name == name and not one.range))
            for one in blows
        )
        for blows in creature.full_attacks
        if keeps_bow or not blows[0].range
    )


def _in_hands_of(creature: Creature, bow: Weapon) -> Weapon:
    return replace(bow, attack=bow.attack + creature.base_attack + creature.bonus("dexterity"))


def spend(campaign: Campaign, character: Character, power: str) -> None:
    """Spend one use of `power`: `character`'s own first, as rest restores it, or else an item."""
    creature = character.creature
    how = creature.casting.get(power, Casting())
    supply = slot_name(how.spell_level or 0) if how.from_slots else power
    own = {**creature.powers, **{slot_name(level): n for level, n in creature.spell_slots.items()}}
    if how.at_will:
        return
    if character.used.get(supply, 0) < own.get(supply, 0):
        character.used[supply] = character.used.get(supply, 0) + 1
    elif held := [name for name in character.gear if campaign.city.items[name].power == power]:
        part_with(campaign, character, held[0])


def part_with(campaign: Campaign, character: Character, item: str) -> None:
    """Take `item` from `character`, and unmask him if it was his last disguise."""
    character.gear.remove(item)
    if character.disguised and not disguises(campaign, character):
        unmask(campaign, character)


def unmask(campaign: Campaign, character: Character) -> None:
    character.disguised = False
    campaign.record_change(character, events.Fate.UNMASKED)


def disguises(campaign: Campaign, character: Character) -> list[str]:
    return [name for name in character.gear if campaign.city.items[name].disguise]


def profile(campaign: Campaign, character: Character) -> Profile:
    """The index of `character`'s feats and of the effects that he is under between fights."""
    active = (ActiveEffect("fatigued"),) if character.fatigued else ()
    return profile_of(campaign.city.rules, campaign.city.effects, character.creature, active)


def skill_modifiers(campaign: Campaign, character: Character, skill: str) -> Modifiers:
    """What `character` adds to a check of `skill`, with his gear, feats and effects."""
    base = Modifier(skill.capitalize(), equipped(campaign, character).skill(skill))
    return profile(campaign, character).modifiers("skill", (base,), (skill,))


def save_modifiers(campaign: Campaign, character: Character, save: Save) -> Modifiers:
    """What `character` adds to `save`, with his feats and effects."""
    base = saves.base_modifiers(campaign.city.rules.saves, character.creature, save)
    return profile(campaign, character).modifiers("save", base, (save,))


def attempt(
    campaign: Campaign, character: Character, about: str, modifiers: Modifiers, needed: int
) -> bool:
    check = campaign.dice().check(modifiers)
    success = check.total >= needed
    campaign.tell(events.Trial(campaign.time, character.name, about, check, needed, success))
    return success


def saves_against(campaign: Campaign, character: Character, save: Save, threat: str) -> bool:
    rules = campaign.city.rules.saves
    about = f"{saves.shown_name(rules, save)} against {threat}"
    return attempt(
        campaign, character, about, save_modifiers(campaign, character, save), rules.target
    )

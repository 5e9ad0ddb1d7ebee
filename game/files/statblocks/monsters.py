"""Monsters' abilities, each written as a feat or a power with the creature's own numbers."""

import re

from game.files.content.defences import DAMAGE_TYPES
from game.files.content.effects import MOST_TRIGGERS
from game.files.content.tables import Table
from game.files.statblocks.attacks import ABILITY_LOSS
from game.files.statblocks.draft import Draft
from game.files.statblocks.grappling import grab_limit
from game.files.statblocks.items import Item
from game.files.statblocks.lists import WORDS, named_in
from game.files.statblocks.text import number, one_line
from rules.d20.creature import ABILITIES

_DICE = r"[1-9]\d?d(?:[2-468]|1[02]|20)(?:[-+]\d{1,3})?(?!\d)"
_DC = r"\bDC:? ?(\d\d?)\b"
_ABILITY_DAMAGE = re.compile(
    rf"\b({_DICE}|[1-9]\d?)(?: points? of)?(?: temporary)? (str|dex|con|int|wis|cha)", re.I
)


def _told(draft: Draft, item: Item) -> str:
    """All that the stat block says of `item`: what its list has, and then its paragraph."""
    return f"{item.detail} {draft.description(item.name) or draft.description(item.title)}"


def _dice(text: str) -> str:
    return found[0] if (found := re.search(_DICE, text)) else ""


def _melee_weapons(draft: Draft) -> dict[str, Table]:
    routines = draft.table.get("full_attack", ())
    tables = [draft.table, *(table for routine in routines for table in routine)]
    found: dict[str, Table] = {}
    for table in tables:
        if "weapon" in table and "range" not in table and not table.get("rake"):
            found.setdefault(table["weapon"], table)
    return found


def _weapons_for(draft: Draft, item: Item, *riders: str) -> list[str]:
    """The weapons that deliver `item`: those whose damage names it, or that its paragraph does."""
    weapons = _melee_weapons(draft)
    marked = [
        weapon
        for rider, on in draft.riders.items()
        if named_in(rider, [item.name, *riders])
        for weapon in on
    ]
    found = marked or named_in(_told(draft, item).split(". ")[0], weapons)
    if not found:
        found = [name for name, table in weapons.items() if table.get("natural")][:1]
        if found and len(weapons) > 1:
            draft.assume(f"that its {item.name} comes with its {found[0]}, as no weapon is named")
    return list(dict.fromkeys(found))[:MOST_TRIGGERS]


def _on_a_hit(draft: Draft, item: Item, weapons: list[str], outcome: Table, *also: str) -> bool:
    """Give `item` its `outcome` on a hit with any of `weapons`, in the circumstances `also`."""
    whens = ([f"with {weapon}", *also] if also else f"with {weapon}" for weapon in weapons)
    triggers = [{"on": "hit", "when": when} | outcome for when in whens]
    if triggers:
        trigger = triggers if triggers[1:] else triggers[0]
        draft.define_feat(draft.own_name(item.name), {"trigger": trigger})
    return bool(triggers)


def _dc(draft: Draft, item: Item, ability: str) -> int:
    if (printed := number(_DC, _told(draft, item))) is not None:
        return printed
    dc: int = 10 + draft.table["hit_dice"] // 2 + draft.bonus(ability)
    draft.assume(f"DC {dc} for its {item.name}, from Hit Dice and {ability.title()}")
    return dc


def read_grab(draft: Draft, item: Item) -> bool:
    if (limit := grab_limit(draft, _told(draft, item))) is None:
        draft.assume("no improved grab, as nobody is small enough for it")
        return True
    return _on_a_hit(draft, item, _weapons_for(draft, item, "grab"), {"maneuver": "grab"}, *limit)


def read_trip(draft: Draft, item: Item) -> bool:
    return _on_a_hit(draft, item, _weapons_for(draft, item), {"maneuver": "trip"})


def read_constrict(draft: Draft, item: Item) -> bool:
    if damage := _dice(_told(draft, item)):
        trigger = {"on": "grapple", "damage": damage, "damage_type": "bludgeoning"}
        draft.define_feat(draft.own_name(item.name), {"trigger": trigger})
        if more := item.detail.partition(" plus ")[2].strip(" )"):
            draft.leave_out(f"{more} (constrict)")
    return bool(damage)


def read_rend(draft: Draft, item: Item) -> bool:
    told, weapons = _told(draft, item), _melee_weapons(draft)
    weapon = next(iter(named_in(told, weapons) or named_in("claws", weapons)), "")
    if not (weapon and _dice(told)):
        return False
    trigger = {"on": "hit", "when": [f"with {weapon}", "second hit"], "damage": _dice(told)}
    trigger["damage_type"] = weapons[weapon].get("damage_type", "slashing")
    draft.define_feat(draft.own_name(item.name), {"trigger": trigger})
    return True


def read_rake(draft: Draft, item: Item) -> bool:
    told, weapons = _told(draft, item), _melee_weapons(draft)
    if not (weapons and _dice(told)):
        return False
    bonus = number(r"(?<![\dd])([-+]\d\d?)\b(?!d)", told)
    if bonus is None:
        bonus = draft.table["attack"]
        draft.assume(f"{bonus:+} for its rake, like its first attack")
    rake = {"weapon": "rake", "attack": [bonus, bonus], "damage": _dice(told), "rake": True}
    rake |= {"damage_type": "slashing", "natural": True, "grip": "off hand"}
    routines = draft.table.setdefault("full_attack", [])
    if not routines or "range" in routines[0][0]:
        routines.insert(0, [{"weapon": draft.table["weapon"], "attack": [draft.table["attack"]]}])
    routines[0].append(rake)
    return True


def read_paralysis(draft: Draft, item: Item) -> bool:
    told = _told(draft, item)
    lasts = re.search(rf"\b({_DICE}|[1-9]\d?) (rounds?|minutes?|hours?)", told)
    if not lasts or not (weapons := _weapons_for(draft, item)):
        return False
    # Minutes outlast any fight, so the least that they can be will do.
    rounds = lasts[1] if "round" in lasts[2] else 10 * (number(r"^(\d+)", lasts[1]) or 1)
    outcome = {"save": "endure", "dc": _dc(draft, item, "charisma"), "descriptors": "paralysis"}
    outcome |= {"condition": "paralysed", "rounds": 600 if "hour" in lasts[2] else rounds}
    if re.search(r"elves (?:are|have) immun", told, re.I):
        outcome["unless"] = "against elf"
    return _on_a_hit(draft, item, weapons, outcome)


def read_poison(draft: Draft, item: Item) -> bool:
    told = _told(draft, item)
    harm = _ABILITY_DAMAGE.search(re.split(r"(?<!and )secondary", told)[0])
    ability = harm and next(name for name in ABILITIES if name.startswith(harm[2].lower()))
    if not harm or f"{ability} damage" not in draft.library.effects:
        return False
    outcome = {"save": "endure", "dc": _dc(draft, item, "constitution"), "descriptors": "poison"}
    outcome |= {"condition": f"{ability} damage", "rank": harm[1]}
    if played := _on_a_hit(draft, item, _weapons_for(draft, item), outcome):
        draft.leave_out("poison's later damage")
    return played


def read_ability_loss(draft: Draft, item: Item) -> bool:
    """Read such as `plus 1d4 Con` after a weapon's damage, or `Strength damage` and its prose."""
    riders = {found: on for it, on in draft.riders.items() if (found := ABILITY_LOSS.fullmatch(it))}
    own = [found for found in riders if found[0] == item.text or found[2] == item.name[:3]]
    harm = own[0] if own else item.name and ABILITY_LOSS.search(_told(draft, item))
    if not harm:
        return False
    ability = next(name for name in ABILITIES if name.startswith(harm[2].lower()))
    outcome: Table = {"condition": f"{ability} damage", "rank": harm[1]}
    # Its save may be in a paragraph of any title.
    paragraphs = (one_line(text) for _, text in draft.block.described)
    alike = (it for it in paragraphs if re.search(rf"\b{harm[1]} [a-z ]*{harm[2]}", it, re.I))
    told = _told(draft, item).strip() if item.name else ""
    if dc := number(_DC, told := told or next(alike, "")):
        save = "discern" if "will sav" in told.lower() else "endure"
        outcome = {"save": save, "dc": dc} | outcome
    weapons = riders.get(harm) or _weapons_for(draft, item)
    named = Item(item.written, f"{ability} damage", "")
    if draft.own_name(named.name) in draft.table.get("feats", ()):
        return True
    return _on_a_hit(draft, named, list(dict.fromkeys(weapons))[:MOST_TRIGGERS], outcome)


def read_breath(draft: Draft, item: Item) -> bool:
    told = _told(draft, item).lower()
    shape = re.search(r"\b(cone|line)\b", told)
    lengths = re.findall(r"(\d{1,3})[- ]?(?:ft|foot|feet)", told)
    harm = re.search(rf"({_DICE})(?! rounds)(?: points of)? ?([a-z]*)", told)
    kinds = named_in(harm[2], DAMAGE_TYPES) or named_in(told, DAMAGE_TYPES) if harm else []
    if not (shape and lengths and harm and kinds) or _ABILITY_DAMAGE.match(harm[0]):
        return False
    power = {"shape": shape[1], "length": max(5, *map(int, lengths[:3])), "damage": harm[1]}
    power |= {"damage_type": kinds[0], "save": "endure" if "fort" in told else "dodge"}
    power |= {"dc": _dc(draft, item, "constitution"), "half_on_save": True}
    power |= {"provokes": False, "display": True}
    daily = number(r"(\d\d?)/day", told) or int(bool(re.search("once (?:per|a) day", told)))
    every = re.search(rf"(?:every|for|per) ({_DICE}|[1-9]\d?) rounds", told)
    if not (every or daily):
        draft.assume("1d4 rounds between breaths, as is usual")
    if every or not daily:
        power["recharge"] = every[1] if every else "1d4"
    name = draft.own_name("breath")
    draft.made.definitions.setdefault("power", {})[name] = power
    draft.put("powers", name, daily or "at will")
    return True


def is_in_its_damage(draft: Draft, item: Item) -> bool:
    """Whether `item` only names the dice that a weapon adds, as a fiery bite does."""
    told = _told(draft, item).lower()
    if re.search(_DC, told, re.I):
        return False
    for weapon, table in _melee_weapons(draft).items():
        for extra in table.get("extra_damage", ()):
            kind = extra.get("damage_type", "")
            words = [kind, *WORDS["energies"].get(kind, ())]
            if named_in(item.name, [weapon]) and named_in(item.name, words):
                return True
            dice = rf"(?:{re.escape(extra['damage'])} )?(?:points? of )?"
            if re.search(rf"(?:extra|additional) {dice}{kind or 'damage'}", told):
                return True
    return False

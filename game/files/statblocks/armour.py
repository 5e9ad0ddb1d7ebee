"""Armor Class, and which bonuses it has counted, so that a spell does not add them again."""

import re
from collections import Counter

from game.files.statblocks.body import size_bonus
from game.files.statblocks.classes import implied
from game.files.statblocks.draft import Draft
from game.files.statblocks.gear import carried
from game.files.statblocks.lists import ARMS, named_in
from game.files.statblocks.text import number, split_outside_brackets

_SOLID = "armour", "shield", "natural armour"
_KINDS = {
    "dexterity": r"\bdex",
    "size": r"\bsize",
    "dodge": r"dodge",
    "natural armour": r"natural|barkskin",
    "deflection": r"deflect|ring|protection|of faith",
    "shield": r"shield|buckler",
    "armour": r"armou?r|mail|plate|shirt|leather|hide|padded|bracers|barding|studded|chain|scale",
    **{kind: kind for kind in ("luck", "insight", "sacred", "profane", "morale")},
}
_NOT_RECORDED = "dexterity", "size", "dodge", "other"


def read_armour(draft: Draft) -> None:
    text = draft.value("ac")
    if (ac := number(r"^(?:AC )?([-+]?\d{1,7})\b", text)) is None:
        raise ValueError("no Armor Class was found. Add such as 'AC 15'.")
    slashed = re.match(r"\d+ ?/ ?(\d\d?) ?/ ?(\d\d?)", text)
    touch = int(slashed[1]) if slashed else number(r"touch(?: AC)?:? ?(-?\d\d?)\b", text)
    flat = int(slashed[2]) if slashed else number(r"flat[- ]?footed(?: AC)?:? ?(-?\d\d?)\b", text)
    parts = _itemised(text)
    if parts["dodge"] or draft.is_pathfinder:
        draft.counted.add("dodge")
    if re.search(r"-\d rag", text):
        draft.counted.add("rage")
    if not +parts and not -parts:
        parts = _inferred(draft, ac, touch)
    solid = sum(parts[kind] for kind in _SOLID)
    draft.table["ac"] = ac
    draft.set("touch_ac", touch, ac - solid, "which is its AC without armour")
    nimble = max(0, draft.bonus("dexterity")) + parts["dodge"]
    alert = draft.lists("uncanny dodge") or "uncanny dodge" in (one.name for one in implied(draft))
    despite = ", as after a feint: uncanny dodge spares it otherwise" * alert
    draft.set("flat_footed_ac", flat, ac - nimble, f"which is its AC without Dexterity{despite}")
    for kind, bonus in parts.items():
        if bonus > 0 and kind not in _NOT_RECORDED:
            draft.put("ac_bonuses", kind, bonus)


def _itemised(text: str) -> Counter[str]:
    """The parts of an AC by type, from such as `16 (-1 size, +2 Dex, +5 natural)`."""
    parts: Counter[str] = Counter()
    for aside in re.findall(r"\(([-+]\d(?:[^()]|\([^()]*\))*)\)", text)[:1]:
        for part in split_outside_brackets(aside.lower(), "[,;]"):
            if bonus := number(r"^\s*([-+]\d\d?)", part):
                kinds = (kind for kind, words in _KINDS.items() if re.search(words, part))
                parts[next(kinds, "other")] += bonus
    return parts


def _inferred(draft: Draft, ac: int, touch: int | None) -> Counter[str]:
    """The parts of an `ac` that lists none, from the creature's gear and its `touch` AC."""
    parts = _worn(draft)
    if touch is None:
        body = draft.bonus("dexterity") + size_bonus(draft)
        touch = 10 + body + parts["deflection"]
    left = max(0, ac - touch)
    wears_armour = draft.heading.kind in ("", "humanoid") and not draft.table.get("monster")
    for kind in "shield", "natural armour", "armour":
        parts[kind] = min(left, parts[kind])
        left -= parts[kind]
    parts["armour" if wears_armour else "natural armour"] += left
    if counted := [f"{bonus:+} {kind}" for kind, bonus in parts.items() if bonus > 0]:
        draft.assume(f"that AC {ac} counts {', '.join(counted)}, as it is not itemised")
    return parts


def _worn(draft: Draft) -> Counter[str]:
    parts: Counter[str] = Counter()
    for item in carried(draft):
        magic = number(r"\+(\d)\b", item) or 0
        if re.search(r"potion|scroll|wand|oil", item, re.I):
            continue
        if named_in(item, ["ring of protection"]):
            parts["deflection"] = magic
        elif named_in(item, ["natural armor"]):
            parts["natural armour"] = magic
        for kind in "armour", "shield":
            for name in named_in(item, ARMS[kind])[:1]:
                parts[kind] = max(parts[kind], ARMS[kind][name] + magic)
    return parts

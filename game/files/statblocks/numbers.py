"""The plain numbers of a stat block: hit points, scores, saves, speed and skills."""

import re

from game.files.content.creatures import SKILL_KEYS
from game.files.content.vocabulary import skill_name
from game.files.statblocks.draft import Draft
from game.files.statblocks.text import (
    first_sentence,
    number,
    one_line,
    split_outside_brackets,
    without_brackets,
)
from rules.d20.creature import ABILITIES

_LEADING = r"^([-+]?\d{1,7})\b"
_HIT_DICE = re.compile(r"(?:(\d{1,3})(?:/(\d))? ?)?d(\d{1,3})|([-+]\d{1,4})(?![\dd])")
_SAVES = {"fortitude": "Fort(?:itude)?", "reflex": "Ref(?:lex)?", "will": "Will"}
_SPEED = re.compile(r"(?<![\d.])(\d{1,4}) ?(sq|f(?:ee|oo)?t|'|[a-z]*)", re.I)
_OTHER_SPEEDS = {"fly": "flying", "burrow": "burrowing"}
_SKILL = re.compile(r"([A-Z][A-Za-z' ]{1,30}?(?: \([a-zA-Z ,']{1,40}\))?):? ?([-+]\d{1,3})(?!d)")
_SAME_SKILLS = {
    "stealth": ("hide",),
    "perception": ("spot", "listen"),
    "acrobatics": ("tumble", "balance"),
    "intimidation": ("intimidate",),
}


def leading_number(draft: Draft, label: str) -> int | None:
    return number(_LEADING, draft.value(label))


def read_hit_points(draft: Draft) -> None:
    row, printed = draft.value("hd"), draft.value("hp")
    dice = row or printed.partition("(")[2]
    count, mean = _hit_dice(re.split(r"\(\d+ ?hp|\)(?! ?[-+d])", dice)[0])
    hp = number(r"\((\d{1,7}) ?hp\)", row) or leading_number(draft, "hp")
    hp = hp or number(r"(\d{1,7}) ?hp", row)
    if hp is None and not mean:
        raise ValueError("no hit points were found. Add such as 'hp 12'.")
    draft.set("hp", hp, max(1, int(mean)), "the average of its Hit Dice")
    levels = sum(draft.heading.levels.values())
    why = "from its levels" if levels else "as none are given"
    draft.set("hit_dice", number(r"^(\d{1,3})(?: HD\b|$)", dice) or count or None, levels or 1, why)


def _hit_dice(text: str) -> tuple[int, float]:
    """The number of Hit Dice in `text`, and their average. Half a die counts as one."""
    count, mean = 0, 0.0
    for dice, share, sides, bonus in _HIT_DICE.findall(text):
        count += int(dice or 1) if sides else 0
        mean += (
            int(dice or 1) / max(1, int(share or 1)) * (int(sides) + 1) / 2 if sides else int(bonus)
        )
    return count, mean if count else 0


def read_scores(draft: Draft) -> None:
    line = without_brackets(draft.value("abilities"))
    scores = {
        name: number(rf"\b{name[:3]}(?:{name[3:]})?:? ?([1-9]\d?)\b", line) for name in ABILITIES
    }
    draft.table |= {name: score or 10 for name, score in scores.items()}
    if missing := [name for name, score in scores.items() if score is None]:
        draft.assume(f"{', '.join(missing)} = 10, as no score is given")
    if re.search(r"\bInt:? ?(?:-|Ø)", line, re.I):
        draft.add("immune", "mind-affecting")
    initiative = leading_number(draft, "init")
    draft.set("initiative", initiative, draft.bonus("dexterity"), "from Dexterity")


def read_saves(draft: Draft) -> None:
    text = without_brackets(draft.value("saves"))
    together = re.search(r"Will:? ?([-+]\d\d?) ?/ ?([-+]\d\d?) ?/ ?([-+]\d\d?)", text)
    saves = {
        save: int(together[at]) if together else number(rf"\b{label}:? ?([-+]?\d{{1,3}})\b", text)
        for at, (save, label) in enumerate(_SAVES.items(), 1)
    }
    draft.table |= {save: bonus for save, bonus in saves.items() if bonus is not None}
    if missing := [save for save, bonus in saves.items() if bonus is None]:
        draft.assume(f"{', '.join(missing)} from Hit Dice and abilities, as no bonus is given")


def read_speed(draft: Draft) -> None:
    text = first_sentence(draft.value("speed"))
    armoured = re.search(r"\((\d{1,4}) ?(ft|feet)\.? (?:with|in) armou?r", text)
    found = armoured or _SPEED.search(text)
    unit = found[2].lower() if found else ""
    known = unit in ("", "sq", "ft", "feet", "foot", "'", "in", "with")
    feet = int(found[1]) * (5 if unit == "sq" else 1) if found and known else None
    draft.set("speed", feet, 30, f"as '{text[:40]}' is not in feet" if text else "as none is given")
    if feet is not None and not re.match(r"\d|walk|land", text, re.I):
        draft.assume(f"speed = {feet} on foot, though it has only: {text[:60]}")
    for word, name in _OTHER_SPEEDS.items():
        if word in text.lower():
            draft.leave_out(name)
    for ability in split_outside_brackets(text, ";")[1:]:  # such as Pathfinder's sprint
        if re.fullmatch(r"[a-z ,]+", ability) and not re.search("mounted|riding", ability):
            draft.leave_out(ability)
    if mount := re.search(r"(?:mounted|riding)(?: on)?([^,;()]*)", text):
        draft.leave_out(f"riding ({mount[1].strip()})" if mount[1].strip() else "riding")


def skills_and_feats(draft: Draft) -> tuple[str, str]:
    """The two lists, which a paragraph gives under one label."""
    listed = draft.block.values.get("skills", "").strip().partition("\n\n")[0]
    skills, *rest = split_outside_brackets(listed, r"(?<=[\d)-])[.;]")
    together = bool(re.search(r"(?:and|&) Feats", draft.source))
    if not re.search(r"\d", skills) and "feats" not in draft.values and together:
        return "", listed
    feats = draft.block.values.get("feats") or ";".join(rest) * together
    return " ".join(skills.split()), feats


def read_skills(draft: Draft) -> None:
    listed = re.sub(r"(?<=[a-z])\(", " (", skills_and_feats(draft)[0])
    senses = draft.value("senses") or draft.value("init")
    found: dict[str, int] = {}
    for written, bonus in _SKILL.findall(listed) + _SKILL.findall(senses):
        name = "perform" if written.startswith("Perform") else written.lower().strip()
        try:
            for skill in _SAME_SKILLS.get(name) or [skill_name(name)]:
                found[skill] = max(int(bonus), found.get(skill, int(bonus)))
        except ValueError:
            draft.leave_out(f"a skill that could not be read: {written}")
    lists = one_line(" ".join(draft.block.spell_lists))
    if (bonus := number(r"concentration ([-+]\d\d?)", lists)) is not None:
        found.setdefault("concentration", bonus)
    draft.table |= {skill: found.pop(skill) for skill in SKILL_KEYS if skill in found}
    if found:
        draft.table["skills"] = found
    if re.search(r"\d", listed) and not _SKILL.search(listed):
        draft.leave_out(f"skills that could not be read: {listed}")

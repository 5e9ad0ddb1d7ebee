"""Turns one creature's labelled values into statistics, noting all that it drops or assumes."""

import re
from dataclasses import dataclass, field

from game.files.content.creatures import SKILL_KEYS
from game.files.content.tables import Table
from game.files.statblocks.blocks import Block
from game.files.statblocks.headings import Heading, look_of
from game.files.statblocks.text import one_line
from game.files.statblocks.weapons import arm
from rules.d20.creature import ABILITIES, ability_bonus

_SIZES = {"fine": "tiny", "diminutive": "tiny", "gargantuan": "huge", "colossal": "huge"}
_SAME_SKILL = {"stealth": "hide", "perception": "spot", "intimidation": "intimidate"}
_SKILL = re.compile(r"([A-Z][A-Za-z' ]{1,30}?(?: \([a-zA-Z ,']{1,40}\))?):? ?([-+]\d{1,3})(?!d)")
_HIT_DICE = re.compile(r"(?:(\d{1,3})(?:/(\d))? ?)?d(\d{1,3})|([-+]\d{1,4})(?![\dd])")
_SCORES = re.compile(r"\bStr(?:ength)?:? ?(?:\d+|-|Ø)[^A-Za-z]{0,10}Dex", re.I)
_NOT_PLAYED = ("special attacks", "special qualities", "defences", "spells", "feats", "gear")
_TALENTS = (*_NOT_PLAYED, "skills", "attack", "melee", "ranged")


@dataclass
class Imported:
    name: str
    table: Table = field(default_factory=dict)  # as in a creature file
    assumed: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def read_creature(name: str, heading: Heading, block: Block) -> Imported:
    """The creature in `block`. It is a `ValueError` if a number that it needs is missing."""
    reader = _Reader(Imported(name), block)
    reader.identity(heading)
    reader.hit_points()
    reader.abilities()
    reader.armour_and_initiative()
    reader.speed()
    made = reader.made
    arm(reader.values, made.table, made.assumed, made.left_out)
    reader.skills()
    reader.talents(heading)
    return made


class _Reader:
    def __init__(self, made: Imported, block: Block) -> None:
        self.made, self.table, self.block = made, made.table, block
        self.values = {label: one_line(value) for label, value in block.values.items()}
        self.body = one_line(block.body)

    def number(self, label: str) -> int | None:
        found = re.match(r"[-+]?\d{1,7}\b", self.values.get(label, ""))
        return int(found[0]) if found else None

    def set(self, key: str, given: int | None, otherwise: int, why: str) -> None:
        self.table[key] = otherwise if given is None else given
        if given is None:
            self.made.assumed.append(f"{key} = {otherwise}, {why}")

    def identity(self, heading: Heading) -> None:
        self.table |= {"look": look_of(heading), "race": heading.race or "human"}
        if heading.levels:
            self.table["class"] = max(heading.levels, key=lambda name: heading.levels[name])
        elif heading.kind and heading.race != "human":
            self.table["monster"] = True
        self.table["size"] = _SIZES.get(heading.size, heading.size) or "medium"
        for key, given in ("race", heading.race), ("size", heading.size):
            if not given:
                self.made.assumed.append(f"{key} = {self.table[key]}, as none is given")
        if heading.size in _SIZES:
            self.made.assumed.append(f"size = {self.table['size']}, the nearest to {heading.size}")
        if self.table["size"] in ("large", "huge"):
            self.made.left_out.append(f"{heading.size.title()} size: everyone takes one square")
        if any(int(feet) > 5 for feet in re.findall(r"\d{1,3}", self.values.get("reach", ""))):
            self.made.left_out.append(f"space and reach: {self.values['reach'][:80]}")

    def hit_points(self) -> None:
        text = self.values.get("hd") or self.values.get("hp", "").partition("(")[2]
        stated = re.search(r"(\d{1,7}) ?hp", text, re.I)
        count, mean = _hit_dice(re.split(r"\(\d+ ?hp|\)(?! ?[-+d])", text)[0])
        hp = int(stated[1]) if stated else self.number("hp")
        if hp is None and not mean:
            raise ValueError("no hit points were found. Add such as 'hp 12'.")
        self.set("hp", hp, max(1, int(mean)), "the average of its Hit Dice")
        counted = re.match(r"(\d{1,3})(?: HD\b|$)", text)
        self.set("hit_dice", int(counted[1]) if counted else count or None, 1, "as none are given")

    def abilities(self) -> None:
        start = _SCORES.search(self.body)
        line = self.body[start.start() : start.start() + 160] if start else ""
        for name in ABILITIES:
            found = re.search(rf"\b{name[:3]}(?:{name[3:]})?:? ?([1-9]\d?)\b", line, re.I)
            self.table[name] = int(found[1]) if found else None
        if missing := [name for name in ABILITIES if self.table[name] is None]:
            self.table |= dict.fromkeys(missing, 10)
            self.made.assumed.append(f"{', '.join(missing)} = 10, as no score is given")

    def armour_and_initiative(self) -> None:
        if (ac := self.number("ac")) is None:
            raise ValueError("no Armor Class was found. Add such as 'AC 15'.")
        self.table["ac"] = ac
        dexterity = ability_bonus(self.table["dexterity"])
        self.set("initiative", self.number("init"), dexterity, "from Dexterity")
        self.set("base_attack", self.number("base attack"), 0, "as none is given")

    def speed(self) -> None:
        text = self.values.get("speed", "")
        armoured = re.search(r"\((\d{1,4}) ?(ft|feet)\.? (?:with|in) armou?r", text)
        found = armoured or re.search(r"(\d{1,4}) ?(sq)?", text)
        feet = found and int(found[1]) * (5 if found[2] == "sq" else 1)
        self.set("speed", feet, 30, "as none is given")
        if found and not text[0].isdigit():
            self.made.assumed.append(f"speed = {feet} on foot, though it has only: {text[:60]}")
        elif other := re.search(r"(?:fly|swim|climb|burrow) \d.{0,60}", text, re.I):
            self.made.left_out.append(f"other speeds: {other[0]}")

    def skills(self) -> None:
        found: dict[str, int] = {}
        senses = self.values.get("senses") or self.values.get("init", "")
        listed = re.split(r"(?<=[\d)])[.;]", self.values.get("skills", ""))[0]
        listed = re.sub(r"(?<=[a-z])\(", " (", listed)
        for name, bonus in _SKILL.findall(listed) + _SKILL.findall(senses):
            skill = _SAME_SKILL.get(name.lower().strip(), name.lower().strip())
            found.setdefault("perform" if skill.startswith("perform") else skill, int(bonus))
        self.table |= {skill: found.pop(skill) for skill in SKILL_KEYS if skill in found}
        if found:
            self.table["skills"] = found
        if re.search(r"\d", listed) and not _SKILL.search(listed):
            self.made.left_out.append(f"skills that could not be read: {listed[:100]}")

    def talents(self, heading: Heading) -> None:
        own = " ".join(value for label, value in self.values.items() if label in _TALENTS)
        if sneak := re.search(r"sneak attack \(?\+?(\d\d?)d6", own, re.I):
            self.table["sneak_attack"] = int(sneak[1])
        if "assassin" in heading.levels:
            self.table["death_attack"] = heading.levels["assassin"]
        if "combat reflexes" in own.lower():
            self.table["combat_reflexes"] = True
        if "Fort" in self.body:
            self.made.left_out.append("Fort, Ref and Will: saves come from Hit Dice and abilities")
        feats = re.split(r"(?<=[\d)])[.;]", self.block.values.get("skills", ""), maxsplit=1)[1:]
        for label, value in ({"feats": "".join(feats)} | self.block.values).items():
            rest = _unplayed(value.strip().partition("\n\n")[0], self.table)
            if rest and (label in _NOT_PLAYED or label.startswith("unparted")):
                self.made.left_out.append(f"{label}: {rest[:200]}")


def _hit_dice(text: str) -> tuple[int, float]:
    """The number of Hit Dice in `text`, and their average. Half a die counts as one."""
    count, mean = 0, 0.0
    for dice, share, sides, bonus in _HIT_DICE.findall(text):
        count += int(dice or 1) if sides else 0
        mean += (
            int(dice or 1) / max(1, int(share or 1)) * (int(sides) + 1) / 2 if sides else int(bonus)
        )
    return count, mean if count else 0


def _unplayed(text: str, table: Table) -> str:
    played = ["combat reflexes", r"sneak attack \(?\+?\d+d6\)?"]
    played += [r"death attack( \([^()]*\))?"] * ("death_attack" in table)
    text = _SCORES.split(one_line(text))[0]  # in a paragraph they follow with no label
    return re.sub(f"({'|'.join(played)}),? ?", "", text, flags=re.I).strip(" ,;.-")

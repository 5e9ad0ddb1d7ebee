"""The labels of every layout, each under one name."""

import re
from typing import NamedTuple


class Label(NamedTuple):
    name: str
    start: int
    end: int


_NUMBER = r"(?=[\s:]*+[-+(]?\d)"
_LABEL = r"(?=\s*+:| *+[\t\n])"  # a common word is a label only where it is set apart
# A feat's name may be broken over two lines before its last word.
_NO_FEAT = "".join(
    rf"(?<!{word}\n)" for word in ("Power", "Spring", "Whirlwind", "By", "Natural", "Sneak")
)

_LABELS = {
    "type": r"Size(?:/| and )Type",
    "hd": rf"(?i:Hit\s+Dice|HD)(?=[\s:]*+\(?(?:\d++/\d++\s?|\d*+)d\d)"
    rf"|(?<!Racial\s)Hit\s+Dice(?=:)|(?<=; )HD{_NUMBER}",
    "hp": rf"(?i:hp|Hit\s+Points){_NUMBER}",
    "init": rf"(?<!Improved\s)(?i:Initiative|Init/Senses|Init){_NUMBER}",
    "ac": rf"(?<!ouch\s)(?<!ooted\s)(?i:Armou?r\s+Class|AC){_NUMBER}",
    "speed": r"(?:Speed|SPEED|speed(?=:)|[Ss]pd)(?=[\s:]*+(?:\d|(?i:fly|swim|climb|burrow)))",
    "base attack": r"(?i:Base\s+(?:Attack|Atk)(?:\s+Bonus)?(?:\s*/\s*(?:Grapple|Grp))?"
    rf"|BAB(?:/Grp|/Grapple)?){_NUMBER}",
    "full attack": rf"(?:(?:Atk|Attack)\s?(?:or|and|&|/)\s?)?"
    rf"Full\s+(?:(?i:Atk)|Attack(?:{_LABEL}|(?=\s)))",
    "special attacks": r"Special\s+(?:Attacks?(?:/Actions)?|Actions)|Atk\s+Options|SA",
    "special qualities": r"Special\s+Qualities|SQ",
    "attack": rf"Atks?|{_NO_FEAT}(?:(?<![a-z] )Attacks?{_LABEL}|(?:^|(?<=; ))Attacks?(?=\s[\w+-]))",
    "melee": r"Melee(?!\s*+(?:\(|bonus|Touch\s+Attack))|^melee(?=:)",
    "ranged": r"Ranged(?!\s*+(?:\(|bonus|Touch\s+Attack))|^ranged(?=:)",
    "damage": r"Damage(?=:)|^Damage(?=[\t\n])",
    "space": rf"(?:Space|Face)\s*/\s*Reach|(?:Space|Face){_NUMBER}",
    "reach": rf"Reach{_NUMBER}",
    "saves": r"Saves(?=[\s:]*+(?i:Fort))|SV|(?=Fort/Ref/Will|Fort(?:itude)?[\s:]*+[-+]\d)",
    "abilities": r"(?<!Special\s)(?<!Defensive\s)Abilities(?=[\s:]*+(?i:Str))"
    r"|(?=(?i:Str(?:ength)?[\s:]*+(?:\d|-|Ø)(?s:.){0,40}?\bDex))",
    "alignment": r"Alignment|AL",
    "skills": r"Skills(?:\s+(?:and|&)\s+Feats)?",
    "feats": r"Feats",
    "senses": r"Senses",
    "defences": r"Defensive\s+Abilities|Weakness(?:es)?|(?:^|(?<=; ))Auras?(?=:?\s(?!of\s))"
    r"|(?=(?:DR|SR):?\s\d|Immune:?\s|Resist:?\s[a-z]++\s\d)",
    "spells": r"(?:[A-Z][a-z]+ )?Spell-[Ll]ike\s+Abilities"
    r"|(?:[A-Z][a-z]+ )?(?:Spells|Extracts)(?:\s+(?i:Known|Prepared|per\s+Day)|(?=:))",
    "gear": r"(?:Combat\s+|Other\s+|NPC\s+)?Gear|NPC\s+gear|Possessions|Equipment",
    "prose": r"ECOLOGY|SPECIAL\s+ABILITIES|^(?:Ecology|Special Abilities)$|Environment"
    r"|Climate/Terrain",
    "other": r"DEFEN[CS]ES?|OFFEN[CS]E|STATISTICS|TACTICS"
    r"|^(?:Defen[cs]e|Offen[cs]e|Statistics|Tactics|Combat|COMBAT)$"
    r"|Languages|Organization|Challenge\s+Rating|Treasure|Spellbook"
    r"|Advancement|Level\s+Adjustment|Racial\s+Modifiers?|CM[BD]",
    "grapple": r"Grp|(?<!Improved\s)Grapple(?=[\s:]*+[-+])",
    "described": r"(?:^|(?<=\. )|(?<=ABILITIES ))[A-Z][\w' /-]{1,40}"
    r"(?=\((?:Ex|Su|Sp)\b[^()]{0,10}\)(?::|\s++[A-Z\d]))",
}
_NAMES = list(_LABELS)
_ANY = re.compile(
    r"(?<![\w/-])(?:"
    + "|".join(f"({pattern})" for pattern in _LABELS.values())
    + r")(?:\b|(?=[\d(]))",
    re.M,
)

# Pathfinder's tactics repeat labels, with the numbers that he has without his potions.
_TACTICS = re.compile(
    r"(?:BASE\s+STATISTICS|Before\s+Combat|During\s+Combat|Base\s+Statistics)\b.{0,3000}?"
    r"(?=STATISTICS|^Statistics|^Str\s|^Base\s+At|\Z)",
    re.M | re.S,
)


_MAYBE_A_LABEL = re.compile(
    r"(?:^|(?<=[;.:][ \t]))(?:[A-Za-z /]{2,20}(?=:)|[A-Z]{3,10}(?= )"
    r"|(?!attack|melee|ranged)[a-z]{2,10}(?= [-+]?\d)|(?:atk|feats|skills|sa|sq|sv)(?= )"
    r"|(?:melee|ranged)(?= (?!or |and |touch)[\w +]{1,40} [-+]\d))",
    re.M,
)
"""Words that begin a line or a clause, and are set apart by a colon, capitals or a number."""
_ASIDE = re.compile(r"\([^()\t]{1,100}\)")


def find_labels(text: str) -> list[Label]:
    """The labels in `text`. What looks like one in a short aside, as in `(AC 12)`, is not."""
    aside = {at for found in _ASIDE.finditer(text) for at in range(*found.span())}
    found = (one for one in _ANY.finditer(text) if one.start() not in aside)
    return [Label(_NAMES[(one.lastindex or 1) - 1], *one.span()) for one in found]


def with_usual_capitals(text: str) -> str:
    """`text` with labels such as `feats:` and `MELEE` given the capitals that they are known by."""

    def usual(found: re.Match[str]) -> str:
        typed, after = found[0], text[found.end() : found.end() + 60]
        spellings = typed, typed.title().replace(" And ", " and "), typed.upper()[:2] + typed[2:]
        return next((one for one in spellings if _ANY.match(one + after)), typed)

    return _MAYBE_A_LABEL.sub(usual, text)


def without_tactics(text: str) -> str:
    """`text` with a blank of the same length for each passage of tactics."""
    return _TACTICS.sub(lambda found: "\nTACTICS\n".ljust(len(found[0]), "\n"), text)

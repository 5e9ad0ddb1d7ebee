"""The labels of all three layouts, each under one name."""

import re

_NUMBER = r"(?=[\s:]*+[-+(]?\d)"
_LABEL = r"(?=\s*+:| *+[\t\n])"  # a common word is a label only where it is set apart

_LABELS = {
    "type": r"Size(?:/| and )Type",
    "hd": rf"(?i:Hit\s+Dice|HD)(?=[\s:]*+\(?(?:\d++/\d++\s?|\d*+)d\d)"
    rf"|Hit\s+Dice(?=:)|(?<=; )HD{_NUMBER}",
    "hp": rf"(?i:hp|Hit\s+Points){_NUMBER}",
    "init": rf"(?<!Improved\s)(?i:Initiative|Init/Senses|Init){_NUMBER}",
    "ac": rf"(?<!ouch\s)(?<!ooted\s)(?i:Armou?r\s+Class|AC){_NUMBER}",
    "speed": r"(?:Speed|SPEED|speed(?=:)|[Ss]pd)(?=[\s:]*+(?:\d|(?i:fly|swim|climb|burrow)))",
    "base attack": r"(?i:Base\s+(?:Attack|Atk)(?:\s+Bonus)?(?:\s*/\s*(?:Grapple|Grp))?"
    rf"|BAB(?:/Grp|/Grapple)?){_NUMBER}",
    "full attack": rf"Full\s+Atk|Full\s+Attack(?:{_LABEL}|(?=\s))",
    "special attacks": r"Special\s+(?:Attacks?|Actions)|Atk\s+Options|SA",
    "special qualities": r"Special\s+Qualities|SQ",
    "attack": rf"Atks?|(?<![a-z] )Attacks?{_LABEL}|(?:^|(?<=; ))Attacks?(?=\s[\w+-])",
    "melee": r"Melee(?!\s*+(?:\(|bonus))|^melee(?=:)",
    "ranged": r"Ranged(?!\s*+(?:\(|bonus))|^ranged(?=:)",
    "reach": r"(?:Space|Face)\s*/\s*Reach|Space(?=[\s:]*+\d)",
    "saves": r"Saves(?=[\s:]*+Fort)|SV|Fort/Ref/Will",
    "abilities": r"(?<!Special\s)(?<!Defensive\s)Abilities(?=[\s:]*+S[Tt][Rr])",
    "skills": r"Skills(?:\s+(?:and|&)\s+Feats)?",
    "feats": r"Feats",
    "senses": r"Senses",
    "defences": r"Defensive\s+Abilities|(?=(?:DR|SR)\s\d|Immune\s|Resist\s[a-z]|Weaknesses|Aura\s)",
    "spells": r"Spell-[Ll]ike\s+Abilities"
    r"|(?:[A-Z][a-z]+ )?Spells(?:\s+(?i:Known|Prepared|per\s+Day)|(?=:))",
    "gear": r"(?:Combat\s+|Other\s+|NPC\s+)?Gear|Possessions|Equipment",
    "other": r"DEFEN[CS]ES?|OFFEN[CS]E|STATISTICS|TACTICS|ECOLOGY|SPECIAL\s+ABILITIES"
    r"|^(?:Defen[cs]e|Offen[cs]e|Statistics|Tactics|Ecology|Special Abilities|Combat|COMBAT) *$"
    r"|Languages|Environment|Climate/Terrain|Organization|Challenge\s+Rating|Treasure|Alignment|AL"
    r"|Advancement|Level\s+Adjustment|Racial\s+Modifiers?|CM[BD]|Grp|Grapple(?=[\s:]*+[-+])",
}
_NAMES = list(_LABELS)
_ANY = re.compile(
    r"(?<![\w/-])(?:"
    + "|".join(f"({pattern})" for pattern in _LABELS.values())
    + r")(?:\b|(?=\d))",
    re.M,
)

# Pathfinder's tactics repeat labels, with the numbers that he has without his potions.
_TACTICS = re.compile(
    r"(?:BASE\s+STATISTICS|Before\s+Combat|During\s+Combat|Base\s+Statistics)\b.{0,3000}?"
    r"(?=STATISTICS|^Statistics|^Str\s|\Z)",
    re.M | re.S,
)


def find_labels(text: str) -> list[tuple[str, int, int]]:
    """Each label's name, start and end."""
    return [(_NAMES[(m.lastindex or 1) - 1], *m.span()) for m in _ANY.finditer(text)]


def without_tactics(text: str) -> str:
    return _TACTICS.sub("\nTACTICS\n", text)

"""Who a stat block is about: his name, size, race and class."""

import re
from dataclasses import dataclass

from game.files.statblocks.blocks import CHALLENGE, SIZE
from game.files.statblocks.text import one_line

CLASSES = {
    "adept": ("adp", "priest"),
    "aristocrat": ("ari", "noble"),
    "assassin": ("asn", "assassin"),
    "barbarian": ("bbn", "bruiser"),
    "bard": ("brd", "bard"),
    "cleric": ("clr", "priest"),
    "commoner": ("com", "commoner"),
    "druid": ("drd", "priest"),
    "expert": ("exp", "merchant"),
    "fighter": ("ftr", "guard"),
    "monk": ("mnk", "docker"),
    "paladin": ("pal", "knight"),
    "ranger": ("rgr", "archer"),
    "rogue": ("rog", "cutpurse"),
    "sorcerer": ("sor", "mage"),
    "warrior": ("war", "watchman"),
    "wizard": ("wiz", "mage"),
}
"""Each with its abbreviation, and the figure that suits it."""

_OTHER_CLASSES = (
    "alchemist|cavalier|gunslinger|inquisitor|magus|ninja|oracle|samurai|summoner|swashbuckler"
    "|witch|duelist|blackguard|shadowdancer|abjurer|conjurer|diviner|enchanter|evoker"
    "|illusionist|necromancer|transmuter|scout|knight|warlock"
)
_FULL_NAMES = {short: name for name, (short, _) in CLASSES.items()}
_CLASS = "|".join([*CLASSES, _OTHER_CLASSES, *_FULL_NAMES])
_LEVELS = re.compile(
    rf"\b({_CLASS})(?: of \w+)?(?: \([^()]*\))? ?(\d\d?)\b|(\d\d?)\w\w-level ({_CLASS})\b", re.I
)
_RACE = re.compile(
    r"\b(half-elf|half-orc|halfling|human|dwarf|drow|elf|gnome|orc|hobgoblin|goblin|kobold"
    r"|bugbear|gnoll|lizardfolk|tiefling|aasimar)\b",
    re.I,
)
_DESCRIPTION = re.compile(r"\b(?:fe)?male\b|\bXP \d|\b[LNC][GNE]\b|\bSize/Type", re.I)
_BARE_SIZE = re.compile(r"\b(Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)\b")


@dataclass(frozen=True)
class Heading:
    name: str
    size: str  # or empty, like the rest, if it does not say
    kind: str  # such as humanoid or animal
    race: str
    levels: dict[str, int]  # by class


def read_heading(text: str) -> Heading:
    line = one_line(text)
    name, typed = _name(text), SIZE.search(line)
    rest = line.removeprefix(name)
    sized = typed or _BARE_SIZE.search(rest)
    kind, subtype = (typed[2].lower(), (typed[3] or "").lower()) if typed else ("", "")
    untyped = SIZE.sub("", rest)
    race = _RACE.search(untyped) or _RACE.search(name) or _RACE.search(subtype)
    humanoid = kind in ("", "humanoid")
    return Heading(
        name,
        sized[1].lower() if sized else "",
        kind,
        race[1].lower() if race and (humanoid or _RACE.search(untyped)) else _other(kind, subtype),
        _levels(rest) or _levels(name),
    )


def _other(kind: str, subtype: str) -> str:
    return subtype.partition(",")[0].strip()[:80] or kind if kind == "humanoid" else kind


def _name(text: str) -> str:
    """The name in `text`: what comes before any words that only describe the creature."""
    text = text.strip()
    if ";" in text:  # a paragraph, whose lines may be broken anywhere
        text = one_line(text)
    marks = (CHALLENGE, SIZE, re.compile("[:;\n\t]"), _DESCRIPTION)
    end = min((found.start() for mark in marks if (found := mark.search(text))), default=None)
    name = one_line(text[:end]).rstrip(" ,(-")
    race = _RACE.search(name)
    if race and (levels := _LEVELS.search(name, race.end())) and levels[1]:
        aside = re.search(r"\(([^()]+)\)$", name[levels.end() :])
        name = aside[1] if aside else name[: race.start()].rstrip(" ,(-")
    return name[:70].strip()


def _levels(text: str) -> dict[str, int]:
    named = [((m[1] or m[4]).lower(), int(m[2] or m[3])) for m in _LEVELS.finditer(text)]
    return {_FULL_NAMES.get(name, name): level for name, level in named}


def look_of(heading: Heading) -> str:
    for name in sorted(heading.levels, key=lambda name: -heading.levels[name]):
        if name in CLASSES:
            return "hobgoblin" if "goblin" in heading.race else CLASSES[name][1]
    if heading.kind in ("animal", "magical beast", "vermin"):
        return "dog" if heading.size in ("tiny", "small") else "mastiff"
    return "commoner" if heading.race in ("", "human") or heading.levels else "hobgoblin"

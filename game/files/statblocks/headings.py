"""Who a stat block is about: his name, size, race and class."""

import re
from dataclasses import dataclass

from game.files.forms.spelling import near_miss
from game.files.statblocks.blocks import CHALLENGE, SIZE
from game.files.statblocks.lists import CLASSES, RACES
from game.files.statblocks.text import one_line

LONGEST_NAME = 56
"""Letters, so that there is room for a number and an ability's name after it."""

_OTHER_CLASSES = (
    "alchemist|cavalier|gunslinger|inquisitor|magus|ninja|oracle|samurai|summoner|swashbuckler"
    "|witch|duelist|blackguard|shadowdancer|scout|knight|warlock|arcanist|bloodrager|brawler"
    "|hunter|investigator|shaman|skald|slayer|warpriest"
)
_SPECIALISTS = "abjurer|conjurer|diviner|enchanter|evoker|illusionist|necromancer|transmuter"
_FULL_NAMES = {known["short"]: name for name, known in CLASSES.items()}
_FULL_NAMES |= dict.fromkeys(_SPECIALISTS.split("|"), "wizard")
_FULL_NAMES |= dict.fromkeys(("abj", "cjr", "div", "enc", "evo", "ill", "nec", "tra"), "wizard")
_CLASS = "|".join([*CLASSES, _OTHER_CLASSES, *_FULL_NAMES])
_LEVELS = re.compile(
    rf"\b({_CLASS})(?: of(?: the)?(?: [\w'-]+){{1,2}}?)?(?: \([^()]*\))? ?(\d\d?)\b"
    rf"|(\d\d?)\w\w-level ({_CLASS})\b",
    re.I,
)
_RACE = re.compile(rf"\b({'|'.join(RACES)})\b", re.I)
_ALIGNMENT = re.compile(r"\b([LNC][GNE]|N)\b(?!\.)")
_OLD_TYPES = {"beast": "magical beast", "shapechanger": "monstrous humanoid"}
_DESCRIPTION = re.compile(r"\b(?:fe)?male\b|\bXP \d|\b[LNC][GNE]\b|\bSize/Type", re.I)
_BARE_SIZE = re.compile(r"\b(Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)\b")


@dataclass(frozen=True)
class Heading:
    name: str
    size: str  # or empty, like the rest, if it does not say
    kind: str  # such as humanoid or animal
    race: str
    levels: dict[str, int]  # by class
    subtypes: tuple[str, ...]
    alignment: str
    sex: str


def read_heading(text: str) -> Heading:
    line = one_line(text)
    name, typed = _name(text), SIZE.search(line)
    rest = line.removeprefix(name)
    sized = typed or _BARE_SIZE.search(rest)
    kind, subtype = (typed[2].lower(), (typed[3] or "").lower()) if typed else ("", "")
    kind = _OLD_TYPES.get(kind, kind)
    subtypes = tuple(filter(None, (word.strip()[:40] for word in subtype.split(",")[:20])))
    if kind == "humanoid" and "giant" in subtypes:  # as Pathfinder has it
        kind = "giant"
    aligned, sex = _ALIGNMENT.search(rest), re.search(r"\b(?:fe)?male\b", rest, re.I)
    untyped = SIZE.sub("", rest)
    race = _RACE.search(untyped) or _RACE.search(name) or _RACE.search(subtype)
    humanoid = kind in ("", "humanoid")
    return Heading(
        name,
        sized[1].lower() if sized else "",
        kind,
        race[1].lower() if race and (humanoid or _RACE.search(untyped)) else _other(kind, subtype),
        _levels(rest) or _levels(name),
        subtypes,
        aligned[1] if aligned else "",
        sex[0].lower() if sex else "",
    )


def _other(kind: str, subtype: str) -> str:
    """The race of a creature who names none: his type, or a humanoid's first subtype."""
    first = subtype.partition(",")[0].strip()[:80]
    if kind != "humanoid" or not first:
        return kind
    return near_miss(first, RACES) or first  # a scenario would refuse `humans` beside `human`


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
    return name[:LONGEST_NAME].strip()


def _levels(text: str) -> dict[str, int]:
    named = [((m[1] or m[4]).lower(), int(m[2] or m[3])) for m in _LEVELS.finditer(text)]
    return {_FULL_NAMES.get(name, name): level for name, level in named}

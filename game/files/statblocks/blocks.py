"""Finds where each stat block starts, and the value of each of its labels."""

import re
from dataclasses import dataclass
from itertools import pairwise

from game.files.statblocks.labels import find_labels, without_tactics

CORE = frozenset({"hd", "hp", "init", "ac"})
NEAR = 600  # letters, within which a block gives all of the core
LONGEST_VALUE = 2000
LONGEST_BLOCK = 20_000
HEADING_LINES = 7
MOST_BLOCKS = 500

CHALLENGE = re.compile(r"\bCR:?\s*\d")
SIZE = re.compile(
    r"\b(fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:-size)?[\s/]+"
    r"(aberration|animal|construct|dragon|elemental|fey|giant|humanoid|(?:magical\s+)?beast"
    r"|monstrous\s+humanoid|ooze|outsider|plant|undead|vermin)\b(?:\s*\(([^()]*)\))?",
    re.I,
)
_WITH_HP = re.compile(r"[^;(]{0,80}\(\d+\s*hp", re.I)

Label = tuple[str, int, int]


@dataclass(frozen=True)
class Block:
    heading: str  # the name, race, class and size: whatever comes before the numbers
    values: dict[str, str]  # by label, the first of each
    body: str


def find_blocks(text: str) -> list[Block]:
    text = without_tactics(text)
    labels = find_labels(text)
    firsts = _first_labels(text, [label for label in labels if label[0] in CORE])
    if len(firsts) > MOST_BLOCKS:
        raise ValueError(f"it has more than the limit of {MOST_BLOCKS} stat blocks. Split it.")
    starts = [_heading_start(text, floor, first) for floor, first in firsts]
    blocks = []
    for (start, end), (_, first) in zip(pairwise([*starts, len(text)]), firsts, strict=False):
        body = text[first : min(end, first + LONGEST_BLOCK)]
        blocks.append(Block(text[start:first], _values(body), body))
    return blocks


def _first_labels(text: str, core: list[Label]) -> list[tuple[int, int]]:
    """For each block, where its heading could start at the soonest, and where its numbers do.

    A label that comes again begins a new block, unless it is alone in some prose.
    """
    firsts: list[tuple[int, int]] = []
    seen, floor = set(CORE), 0
    for at, (_, start, end) in enumerate(core):
        gives, kinds = _gives(text, core[at]), _run_of_kinds(text, core[at : at + len(CORE)])
        headed = CHALLENGE.search(text, max(floor, start - NEAR // 2), start)
        if seen.isdisjoint(gives) and not (headed and len(seen) > 2):
            seen |= gives
        elif kinds > 2 or (headed and kinds > 1):
            firsts.append((floor, start))
            seen = gives
        else:
            continue
        floor = end
    return firsts or [(0, start) for _, start, _ in core[:1]]


def _gives(text: str, label: Label) -> set[str]:
    """Whether the block `text` gives `label`. A table has its hit points in its row of Hit Dice."""
    name, _, end = label
    return {"hd", "hp"} if name == "hd" and _WITH_HP.match(text, end) else {name}


def _run_of_kinds(text: str, labels: list[Label]) -> int:
    """How much of the core comes together here, before any repeat or a new heading."""
    start, kinds = labels[0][1], set[str]()
    heading = CHALLENGE.search(text, start, start + NEAR)
    for label in labels:
        if kinds & _gives(text, label) or label[1] > (heading.start() if heading else start + NEAR):
            break
        kinds |= _gives(text, label)
    return len(kinds)


def _heading_start(text: str, floor: int, first: int) -> int:
    floor = max(floor, first - NEAR)
    lines = [line for line in re.finditer(r".+", text[floor:first]) if line[0].strip()]
    if floor and len(lines) > 1:
        lines = lines[1:]  # what is left of a line of the block before
    lines = lines[-HEADING_LINES:]
    rated = [at for at, line in enumerate(lines) if CHALLENGE.search(line[0])]
    sized = [at for at, line in enumerate(lines) if SIZE.search(line[0])]
    if not lines or (floor and not (rated or sized) and find_labels(lines[-1][0])):
        return first  # he has no heading: that line is the last of the block before
    at = rated[-1] if rated else sized[-1] if sized else len(lines) - 1
    while not rated and at - 1 in sized:  # side by side, with a line for each
        at -= 1
    for _ in range(_lines_above([line[0] for line in lines], at, len(sized))):
        if at and _may_be_a_name(lines[at - 1][0]):
            at -= 1
    return floor + lines[at].start()


def _lines_above(lines: list[str], at: int, creatures: int) -> int:
    """How many lines above this one may hold the name."""
    line = lines[at].strip()
    if found := CHALLENGE.search(line):
        before = line[: found.start()]
        return int(not before or (";" in before and ":" not in before))
    if found := SIZE.search(line):
        labelled = at and lines[at - 1].strip(" \t:") == "Size/Type"
        unnamed = ";" not in line[: found.start()]
        return creatures * unnamed + bool(labelled)
    return 0


def _may_be_a_name(line: str) -> bool:
    line = line.strip()
    if line.startswith("Size/Type"):
        return True
    return not (line.endswith((".", "!")) or re.search(r"[-+]\d+$|^-$", line) or find_labels(line))


def _values(body: str) -> dict[str, str]:
    values: dict[str, str] = {}
    for (name, _, start), (_, end, _) in pairwise([*find_labels(body), ("", len(body), 0)]):
        value = body[start:end].lstrip(" :")[:LONGEST_VALUE]
        if name == "defences":
            values[name] = f"{values.get(name, '')} {value}"[:LONGEST_VALUE]
        values.setdefault(name, value)
    return values

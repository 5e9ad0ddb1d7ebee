"""Parts the creatures of a table that has a column for each."""

import re
from dataclasses import replace

from game.files.statblocks.blocks import SIZE
from game.files.statblocks.text import one_line
from game.files.statblocks.values import Block, count_columns

ESSENTIAL = frozenset({"hd", "init", "speed", "ac", "attack", "abilities", "base attack"})

# Where one cell ends and the next begins, once a PDF has lost the tabs.
_SEAMS = {
    "hd": r"(?<=hp\))\s+",
    "init": r"\s+(?=[-+]?\d)(?![^()]*\))",
    "base attack": r"\s+(?=[-+]?\d)",
    "speed": r"(?<=[.)])\s+(?=\d|[A-Z])",
    "ac": r"(?<=[\d)])\s+(?=\d)",
    "space": r"(?<=[.)])\s+(?=\d)",
    "saves": r"\s+(?=Fort)",
    "abilities": r"\s+(?=Str\b)",
    "alignment": r"\s+(?=Always|Usually|Often|Any)",
    "skills": r"(?<=[\d)-])\s+(?=[A-Z]|-(?!\d))",
}
_SAME = re.compile(r"\s*\(?same\s+as\b", re.I)
_DITTO = re.compile(
    r"\(?same as (?:the |an? )?((?:(?! but | except )[^,;()])+?)\)?(?:[,;]? (?:plus|and) (.+))?\.?",
    re.I,
)
_AFTER_A_BRACKET = r"(?<=[)-])\s+(?=[A-Z\d]|-(?!\d)|\+\d\s(?!melee|ranged))"


def part_columns(block: Block) -> list[Block]:
    """One block for each column of `block`. A row that cannot be shared out is a `ValueError`."""
    count = count_columns(block.values.get("hd", ""))
    if count < 2:
        return [block]
    columns: list[dict[str, str]] = [{} for _ in range(count)]
    unparted, headings = [], _headings(block.heading, count)
    for label, value in block.values.items():
        cells = _cells(value, count, _SEAMS.get(label, _AFTER_A_BRACKET))
        cells = _spelt_out([re.sub(" {2,}", " ", cell) for cell in cells], headings)
        if not cells and label in ESSENTIAL:
            raise ValueError(
                f"the row '{one_line(value)[:60]}' cannot be shared among {count} creatures. "
                "Put a tab between their columns."
            )
        cells = cells or [value] * count * (label == "gear")  # it comes beneath the table
        unparted += [] if cells else [label]
        for column, cell in zip(columns, cells, strict=False):
            column[label] = cell
    return [
        replace(block, heading=heading, values=values, shared=True, unparted=tuple(unparted))
        for heading, values in zip(headings, columns, strict=True)
    ]


def _cells(value: str, count: int, seam: str) -> list[str]:
    """The `count` cells in the row `value`, or none if it cannot be parted into so many."""
    rows = [line.strip().split("\t") for line in value.strip().partition("\n\n")[0].split("\n")]
    rows = [[cell for cell in row if cell.strip()] for row in rows]
    if all(len(row) == count for row in rows):  # with cells that all run on to the lines below
        return [" ".join(cells) for cells in zip(*rows, strict=True)]
    tabs = r"\s*\t\s*"
    for gap in tabs, seam, r"\s*\n\s*", rf"{tabs}| {{2,}}":
        cells = re.split(gap, value.strip())
        # After a comma, more of that cell must have gone astray.
        if len(cells) == count and not any(cell.endswith(",") for cell in cells):
            return cells
    return []


def _spelt_out(cells: list[str], headings: list[str]) -> list[str]:
    """`cells` with each `same as NAME, plus MORE` in full, or none if one is unclear."""
    own = {
        heading.partition("\n")[0].casefold() or str(at): cell
        for at, (heading, cell) in enumerate(zip(headings, cells, strict=False))
        if not _SAME.match(cell)
    }
    spelt = []
    for cell in cells:
        if not _SAME.match(cell):
            spelt.append(cell)
            continue
        if not (ditto := _DITTO.fullmatch(one_line(cell.strip().partition("\n\n")[0]))):
            return []
        name = ditto[1].casefold()
        meant = [own[name]] if name in own else [own[one] for one in own if name in one]
        if len(meant := meant or list(own.values())) != 1:
            return []
        spelt.append(", ".join(filter(None, (meant[0].strip(" -"), ditto[2]))))
    return spelt


def _headings(heading: str, count: int) -> list[str]:
    below = heading[found.start() :] if (found := SIZE.search(heading)) else ""
    cells = _cells(below, count, r"\t") if "\t" in below else []
    sizes = [found[0] for found in SIZE.finditer("\n".join(cells) or heading)]
    above = re.split(rf"Size/Type|{SIZE.pattern}", heading, maxsplit=1, flags=re.I)[0].strip()
    last = above.rpartition("\n")[2]
    names = _cells(last, count, r"\t") or _cells(above, count, r"\n") or _names(last, count)
    sizes = sizes if len(sizes) == count else sizes * count if len(sizes) == 1 else [""] * count
    return [f"{name}\n{size}" for name, size in zip(names, sizes, strict=True)]


def _names(line: str, count: int) -> list[str]:
    """The `count` names in `line`, parted where they begin or end alike; or else none."""
    words = [re.escape(word) for word in line.split()] or ["$"]
    seams = " ", rf" (?={words[0]} )", rf"(?<= {words[-1]}) ", r"(?<=Warrior) "
    return next(filter(None, (_cells(line, count, seam) for seam in seams)), [""] * count)

"""Gives each row of a table of several creatures one line, with a tab before each cell.

Which cell a wrapped line belongs to shows only in how far along it stands, so this comes before
any white space is tidied. The row of Initiative is the ruler: its cells are never blank or wrapped.
"""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile, zip_longest

from game.files.statblocks.blocks import SIZE

Cells = list[str]
"""A row's label, and then its cell for each creature. It stops short if the line does."""

ADRIFT = 3
"""The letters by which a cell may be out of line with its column."""

ABOVE_THE_RULER = 6
"""The most lines that the rows of size and Hit Dice take."""

MOST_LINES, WIDEST = 300, 1000

_RULER = re.compile(r"\W{0,40}+Init(?:iative)?\b(?:[^\w(]{1,300}+\d\d?(?: \([^()]*+\))?){2}", re.I)
_FIRST_ROW = re.compile(r"\W{0,40}+(?:Size(?:/| and )Type|Hit Dice|HD)\b", re.I)
_TAB = re.compile(r"[\t|]")
_PHRASE = re.compile(r"\S++(?: \S++)*+")


def unwrap_tables(text: str) -> str:
    """`text` with whole rows in each table that has a column for each creature."""
    lines, done = re.split(r"\r\n?|\n", text), list[str]()
    taken = 0
    for at, line in enumerate(lines):
        if at >= taken and len(line) <= WIDEST and _RULER.match(line):
            above = range(max(taken, at - ABOVE_THE_RULER), at)
            top = next((one for one in above if _FIRST_ROW.match(lines[one])), at)
            table = lines[top : at + 1] + _rest_of_table(lines, at + 1)
            done += [*lines[taken:top], *_unwrapped(table, line)]
            taken = top + len(table)
    return "\n".join(done + lines[taken:])


def _rest_of_table(lines: list[str], start: int) -> list[str]:
    """The `lines` from `start` until a blank one, or the heading of another stat block."""
    onward = lines[start : start + MOST_LINES]
    rest = list(takewhile(lambda line: line.strip() and not _FIRST_ROW.match(line), onward))
    if (end := start + len(rest)) == len(lines) or not lines[end].strip():
        return rest
    sized = (at for at, line in enumerate(rest) if SIZE.search(line))
    names = max(sized, default=len(rest)) - 1  # which stand just above their sizes
    return rest[:names]


def _unwrapped(table: list[str], ruler: str) -> Iterator[str]:
    cells_of: Callable[[str], Cells | None]
    if _TAB.search(ruler):
        stops = [at for at, cell in enumerate(_TAB.split(ruler)) if cell.strip()]
        cells_of = partial(_between_tabs, stops)
    elif _is_lined_up(table, starts := _starts(ruler)):
        cells_of = partial(_under, starts)
    else:
        return iter(table)  # nothing is lined up, so any line that seems to be is so by chance
    rows: list[Cells | str] = []
    for line in table:
        cells = cells_of(line)
        if cells and not cells[0] and rows and isinstance(rows[-1], list):
            rows[-1] = [_run_on(*pair) for pair in zip_longest(rows[-1], cells, fillvalue="")]
        else:
            rows.append(cells if cells and cells[0] else line)
    return (row if isinstance(row, str) else "\t".join(one or "-" for one in row) for row in rows)


def _is_lined_up(table: list[str], starts: list[int]) -> bool:
    """Whether most rows of `table` that have a label have a cell just at the last of `starts`."""
    labelled = [own for own in map(_starts, table) if own[1:] and own[0] <= starts[0]]
    return 2 * sum(starts[-1] in own for own in labelled) > len(labelled)


def _starts(line: str) -> list[int]:
    """Where each phrase of `line` begins. Two spaces part one from the next."""
    return [found.start() for found in _PHRASE.finditer(line)]


def _between_tabs(stops: list[int], line: str) -> Cells | None:
    """The cells of `line` that come after so many tabs as in `stops`, if it has no others."""
    cells = [" ".join(cell.split()) for cell in _TAB.split(line)]
    if len(cells) < 2 or any(cell and at not in stops for at, cell in enumerate(cells)):
        return None
    return [cells[at] for at in stops if at < len(cells)]


def _under(starts: list[int], line: str) -> Cells | None:
    """The cells of `line` in the columns that have these `starts`, if it keeps within them."""
    cells: Cells = []
    for found in _PHRASE.finditer(line):
        column = max(0, bisect(starts, found.start() + ADRIFT) - 1)
        if column + 1 < len(starts) and found.end() > starts[column + 1]:
            return None
        if column < len(cells):
            cells[column] += f" {found[0]}"
        elif abs(found.start() - starts[column]) > ADRIFT:
            return None
        else:
            cells += [*[""] * (column - len(cells)), found[0]]
    return cells if len(cells) > 1 else None


def _run_on(cell: str, more: str) -> str:
    """`cell` with its next line. A break within a word or a sum is kept, to be mended later."""
    joint = "\n" if cell.endswith(("-", "/", "+")) else " "
    return joint.join(filter(None, (cell, more)))

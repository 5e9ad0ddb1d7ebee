"""Sections of rows, each under a heading, flowed into columns."""

from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect

from game.ui.kit import widgets
from game.ui.kit.gui import Gui
from game.ui.kit.rows import Section

HEADING, BETWEEN = 21, 11
STEP = 12
"""Units by which the columns are lengthened, in looking for the shortest that will do."""

Column = list[Section]


def balanced(
    gui: Gui, sections: Sequence[Section], width: float, count: int, tallest: float
) -> tuple[list[Column], float]:
    """`sections` in `count` columns, or more if `tallest` is too short, and their height."""
    heights = [[widgets.row_height(gui, row, width) for row in part.rows] for part in sections]
    height = min(tallest, HEADING + max(map(sum, heights), default=0))
    while len(flowed := _flowed(sections, heights, height)) > count and height < tallest:
        height = min(tallest, height + STEP)
    return flowed, height


def _flowed(sections: Sequence[Section], heights: list[list[float]], room: float) -> list[Column]:
    """A section is parted only if it is longer than a whole column."""
    flowed: list[Column] = [[]]
    used = 0.0
    for section, each in zip(sections, heights, strict=True):
        start = 0
        while start < len(each):
            if used and used + HEADING + sum(each[start:]) > room + 0.01:
                flowed.append([])
                used = 0
            fitting = sum(HEADING + tall <= room + 0.01 for tall in accumulate(each[start:]))
            end = start + max(1, fitting)
            flowed[-1].append(Section(section.name, section.rows[start:end]))
            used, start = used + HEADING + sum(each[start:end]) + BETWEEN, end
    return flowed


def height(gui: Gui, column: Column, width: float) -> float:
    rows = (row for section in column for row in section.rows)
    return len(column) * (HEADING + BETWEEN) + sum(
        widgets.row_height(gui, it, width) for it in rows
    )


def draw(gui: Gui, column: Column, room: FRect) -> None:
    y = room.y
    for name, rows in column:
        widgets.heading(gui, name, room.x, y + 8, room.right)
        y += HEADING
        widgets.draw_rows(gui, rows, FRect(room.x, y, room.w, room.bottom - y))
        y += sum(widgets.row_height(gui, row, room.w) for row in rows) + BETWEEN

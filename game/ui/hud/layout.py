"""Where each panel goes."""

from typing import NamedTuple

from pygame import FRect

from game.ui.kit.theme import GAP

COLUMN = 284
ACTIONS = 972, 68
TOP = 58


class Layout(NamedTuple):
    heading: FRect
    initiative: FRect
    tools: FRect
    odds: FRect
    column: FRect  # the mob above, and the log below
    actions: FRect
    timeline: FRect
    clear: FRect  # the map, between them all


def lay_out(area: FRect, *, column: bool) -> Layout:
    side = FRect(area.w - COLUMN - GAP, GAP, COLUMN, area.h - 2 * GAP)
    right = side.x - GAP if column else area.w - GAP
    heading = FRect(GAP, GAP, 334, TOP)
    timeline = FRect(GAP, area.h - GAP - 36, right - GAP, 36)
    actions = FRect(GAP, timeline.y - 6 - ACTIONS[1], min(ACTIONS[0], timeline.w), ACTIONS[1])
    actions.centerx = timeline.centerx
    tools = FRect(GAP, heading.bottom + GAP, 42, 0)
    return Layout(
        heading,
        FRect(heading.right + GAP, GAP, right - heading.right - GAP, TOP),
        tools,
        FRect(tools.right + GAP, tools.y, heading.right - tools.right - GAP, 62),
        side,
        actions,
        timeline,
        FRect(tools.right, heading.bottom, right - tools.right, actions.y - heading.bottom),
    )

"""Along the top: the city and its goal, the day's watches, the time that is left, and the purse."""

from pygame import FRect

from game.city import upkeep
from game.city.journal import LODGINGS, clock
from game.city.state import Campaign
from game.fight.narration.narrator import counted
from game.ui.kit import rows, theme, widgets
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.theme import FAINT, GOLD, HINDER, INK, LABEL, SMALL, SOFT, Style
from game.ui.kit.widgets import Button
from rules.city.watches import DAY, day_of, is_night

FIGURE = Style(20, "Bold")
_SKIES = {"moon": (40, 46, 82), "dawn": (122, 74, 58), "sun": (66, 98, 122)}


def draw_title(gui: Gui, rect: FRect, campaign: Campaign, menu: Action) -> None:
    city = campaign.city
    gui.panel(rect)
    gui.add(Zone(rect, tip=rows.tip(city.name, city.goal.text)))
    button = Button("Menu", menu, "menu", "escape")
    widgets.icon_button(gui, FRect(rect.x + 8, rect.y + 5, 30, 24), button)
    gui.text(city.name, (rect.x + 46, rect.y + 16), theme.HEADING, within=rect.w - 56)
    goal = city.goal.text or "Days in the city"
    gui.paragraph(goal, FRect(rect.x + 10, rect.y + 29, rect.w - 20, 33), SMALL, SOFT)


def draw_clock(gui: Gui, rect: FRect, campaign: Campaign) -> None:
    gui.panel(rect)
    time, hours = campaign.time, campaign.rules.watch_hours
    days = day_of(campaign.city.deadline - 1)
    today = f"DAY {day_of(time)}" + f" OF {days}" * (day_of(time) <= days < 100)
    gui.text(today, (rect.x + 14, rect.centery - 11), LABEL, GOLD)
    gui.text(f"{time % DAY:02}:00", (rect.x + 14, rect.centery + 8), FIGURE)
    strip = FRect(rect.x + 98, rect.y + 6, rect.w - 226, rect.h - 12)
    width = strip.w * hours / DAY
    for n, hour in enumerate(range(0, DAY, hours)):
        cell = FRect(strip.x + n * width, strip.y, width - 3, strip.h)
        _draw_watch(gui, cell, campaign, time - time % DAY + hour)
    left = max(0, campaign.city.deadline - time) // hours
    right, colour = rect.right - 14, HINDER if left <= 2 else INK
    gui.text("DEADLINE", (right, rect.centery - 11), LABEL, GOLD, align=1)
    words = f"{counted(left, 'watch', 'watches')} left"
    gui.text(words, (right, rect.centery + 8), theme.STRONG, colour, align=1, within=116)


def _draw_watch(gui: Gui, cell: FRect, campaign: Campaign, time: int) -> None:
    rules, now = campaign.rules, time == campaign.time
    near = (time + step * rules.watch_hours for step in (-1, 1))
    twilight = any(is_night(rules, other) for other in near)
    sky = "moon" if is_night(rules, time) else "dawn" if twilight else "sun"
    spent = not campaign.time <= time < campaign.city.deadline
    fill = GOLD if now else theme.NIGHT if spent else _SKIES[sky]
    ink = theme.NIGHT if now else theme.mixed(FAINT, theme.NIGHT, 0.3) if spent else INK
    gui.box(cell, theme.faded(fill, 255), theme.WHITE if now else None)
    gui.icon(sky, (cell.centerx, cell.centery - 8), 18, ink)
    label = "Now" if now else f"{time % DAY:02}:00" if cell.w > 36 else str(time % DAY)
    gui.text(label, (cell.centerx, cell.centery + 12), LABEL if now else SMALL, ink, align=0.5)
    gui.add(
        Zone(cell, tip=rows.tip(clock(time), f"Time runs out at {clock(campaign.city.deadline)}."))
    )


def draw_purse(gui: Gui, rect: FRect, campaign: Campaign) -> None:
    gui.panel(rect)
    gui.icon("coin", (rect.x + 26, rect.centery), 24, GOLD)
    gui.text("PURSE", (rect.x + 46, rect.centery - 11), LABEL, GOLD)
    gui.text(str(campaign.coins), (rect.x + 46, rect.centery + 8), FIGURE, within=80)
    wages = sum(one.wage or 0 for one in campaign.at_large)
    due, right = upkeep.board(campaign, campaign.lodging) + wages, rect.right - 14
    short = due > campaign.coins
    words = f"{due} due at midnight" + ": too little!" * short
    gui.text(words, (right, rect.centery - 9), theme.BODY, HINDER if short else INK, align=1)
    bed = f"for {LODGINGS[campaign.lodging]}" + " and wages" * bool(wages)
    gui.text(bed, (right, rect.centery + 10), SMALL, SOFT, align=1)

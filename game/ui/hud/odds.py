"""The chance of success from here, and the advisor's ranking."""

from collections.abc import Sequence
from functools import partial
from math import ceil, floor

from pygame import FRect

from game.lab.advisor import Advice, Odds
from game.ui.kit import rows, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import BODY, FAINT, GOLD, INK, SKY, SMALL, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.play.live_odds import LiveOdds

ROW = 24
MOST_ADVICE = 6
TALLEST_LIST = ROW * (MOST_ADVICE + 1) + 6
FEWEST_FOR_A_FIGURE = 20
"""The fewest imagined fights for which a figure is shown, and not just a range."""

ABOUT = (
    "If tactics play on from here, with its likely range. It has dice of its own, and only what "
    "the party knows, so a foe whom nobody suspects is not reckoned with."
)


def draw_odds(gui: Gui, rect: FRect, live_odds: LiveOdds) -> int | None:
    """Draw the odds panel. Return whom the advice under the mouse is aimed at, if anybody."""
    meant, advice = None, live_odds.reading.advice[:MOST_ADVICE] if live_odds.advising else ()
    listed = ROW * (len(advice) + 1) + 6 if live_odds.advising else 0
    gui.panel(FRect(rect.topleft, (rect.w, rect.h + listed)))
    _draw_chance(gui, FRect(rect.x + 10, rect.y, rect.w - 118, rect.h), live_odds)
    wait = None if live_odds.can_advise else "Wait for one of the party's turns."
    about = "Plays each sensible action out many times, and ranks them."
    button = Button("Advise me", live_odds.toggle_advice, "", "i", about, wait, live_odds.advising)
    widgets.text_button(gui, FRect(rect.right - 98, rect.y + 6, 92, rect.h - 12), button)
    for place, one in enumerate(advice):
        row = FRect(rect.x + 5, rect.bottom + ROW * place, rect.w - 10, ROW)
        dropped = one.odds.fights < advice[0].odds.fights
        _draw_advice(gui, row, live_odds, one, dropped=dropped)
        if one.idea.commands and gui.hot and gui.hot.rect == row:
            meant = getattr(one.idea.commands[-1], "target", None)
    if live_odds.advising:
        status = _verdict(advice) if live_odds.reading.settled else "Thinking…"
        gui.text(status, (rect.x + 11, rect.bottom + ROW * (len(advice) + 0.5)), SMALL, SOFT)
    return meant


def _verdict(advice: Sequence[Advice]) -> str:
    if any(one.best for one in advice):
        return "Best first. Click one to do it."
    if any(one.beats_tactics for one in advice):
        return "Those in bold beat tactics. Click one."
    return "Too close to call. Click one to do it."


def _percents(odds: Odds) -> tuple[int, int]:
    """The ends of the interval, rounded outwards so that it never shrinks to a point."""
    return floor(100 * odds.chance.low), ceil(100 * odds.chance.high)


def _span(odds: Odds) -> str:
    """The range of `odds` as text. A ± would misstate it near 0% or 100%."""
    low, high = _percents(odds)
    return f"  {low}–{high}"


def _figure(odds: Odds | None) -> str:
    """The chance as one number, which is never 0% or 100%: no sample can show a certainty."""
    if odds is None or odds.fights < FEWEST_FOR_A_FIGURE:
        return "…"
    low, high = _percents(odds)
    if odds.chance.mean == 1:
        return f">{low}%"
    if odds.chance.mean == 0:
        return f"<{high}%"
    return f"{min(0.99, max(0.01, odds.chance.mean)):.0%}"


def _sample(odds: Odds) -> str:
    return f"{odds.fights} imagined fight{'s' * (odds.fights != 1)}"


def _draw_chance(gui: Gui, box: FRect, live_odds: LiveOdds) -> None:
    odds, y = live_odds.odds, box.y + 15
    fights = f" From {_sample(odds)}." if odds else ""
    gui.add(Zone(box, tip=rows.tip("Chance of success", ABOUT + fights)))
    gui.text("Success", (box.x, y), BODY, SOFT)
    _, low, high = odds.chance if odds else (0, 0, 0)
    colour = SKY if live_odds.current else FAINT
    doubt = _span(odds) if odds else ""
    used = gui.text(doubt, (box.right, y + 1), SMALL, SOFT, align=1)
    gui.text(_figure(odds), (box.right - used, y), theme.HEADING, colour, align=1)
    shares = (low, colour), (high - low, theme.mixed(colour, theme.NIGHT, 0.55))
    widgets.meter(gui, FRect(box.x, box.bottom - 13, box.w, 5), shares)


def _draw_advice(
    gui: Gui, row: FRect, live_odds: LiveOdds, advice: Advice, *, dropped: bool
) -> None:
    """Draw a row of `advice`. If it was `dropped` early, its figure is too rough to show."""
    low, high = _percents(advice.odds)
    label, right, y = advice.idea.label, row.right - 6, row.centery
    about = f"{low}% to {high}%, from {_sample(advice.odds)}."
    tip = rows.tip(label, about + " It did not lead early on, but may be no worse." * dropped)
    if gui.add(Zone(row, label, partial(live_odds.take, advice), tip)):
        gui.box(row, theme.HOVER)
    proven = advice.best or advice.beats_tactics
    style, colour = (STRONG, GOLD) if proven else (BODY, SOFT if dropped else INK)
    if dropped:
        right -= gui.text("set aside", (right, y + 1), SMALL, FAINT, align=1)
    else:
        right -= gui.text(_span(advice.odds), (right, y + 1), SMALL, SOFT, align=1)
        right -= gui.text(_figure(advice.odds), (right, y), style, colour, align=1)
    gui.text(label, (row.x + 6, y), style, colour, within=right - row.x - 14)

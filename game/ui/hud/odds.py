"""The chance of success from here, and the advisor's ranking."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.lab.advisor import Advice
from game.ui.kit import rows, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import BODY, FAINT, GOLD, INK, SKY, SMALL, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.play.counsel import Counsel

ROW = 24
MOST_ADVICE = 6
TALLEST_LIST = ROW * (MOST_ADVICE + 1) + 6
ABOUT = (
    "If tactics play on from here, with its likely range. It has dice of its own, and only what "
    "the party knows, so a foe whom nobody suspects is not reckoned with."
)


def draw_odds(gui: Gui, rect: FRect, counsel: Counsel) -> int | None:
    """Return whom the advice under the mouse is aimed at, so that the map can point him out."""
    meant, advice = None, counsel.reading.advice[:MOST_ADVICE] if counsel.advising else ()
    listed = ROW * (len(advice) + 1) + 6 if counsel.advising else 0
    gui.panel(FRect(rect.topleft, (rect.w, rect.h + listed)))
    _draw_chance(gui, FRect(rect.x + 10, rect.y, rect.w - 118, rect.h), counsel)
    wait = None if counsel.can_advise else "Wait for one of the party's turns."
    about = "Plays each sensible action out many times, and ranks them."
    button = Button("Advise me", counsel.toggle_advice, "", "i", about, wait, counsel.advising)
    widgets.text_button(gui, FRect(rect.right - 98, rect.y + 6, 92, rect.h - 12), button)
    for place, one in enumerate(advice):
        row = FRect(rect.x + 5, rect.bottom + ROW * place, rect.w - 10, ROW)
        dropped = one.odds.fights < advice[0].odds.fights
        _draw_advice(gui, row, counsel, one, best=not place, dropped=dropped)
        if one.idea.commands and gui.hot and gui.hot.rect == row:
            meant = getattr(one.idea.commands[-1], "target", None)
    if counsel.advising:
        status = _verdict(advice) if counsel.reading.settled else "Thinking…"
        gui.text(status, (rect.x + 11, rect.bottom + ROW * (len(advice) + 0.5)), SMALL, SOFT)
    return meant


def _verdict(advice: Sequence[Advice]) -> str:
    """A lead that luck could explain does not put an idea first, which would look like a slip."""
    kept = [one.odds.chance.mean for one in advice if one.odds.fights >= advice[0].odds.fights]
    close = len(kept) > 1 and max(kept) > kept[0]
    return f"{'Too close to call' if close else 'Best first'}. Click one to do it."


def _span(low: float, high: float) -> str:
    """Near either end the doubt is all on one side, which a ± would misstate."""
    return f"  {100 * low:.0f}–{100 * high:.0f}"


def _draw_chance(gui: Gui, box: FRect, counsel: Counsel) -> None:
    odds, y = counsel.odds, box.y + 15
    fights = f" From {odds.fights} imagined fights." if odds else ""
    gui.add(Zone(box, tip=rows.tip("Chance of success", ABOUT + fights)))
    gui.text("Success", (box.x, y), BODY, SOFT)
    mean, low, high = odds.chance if odds else (0, 0, 0)
    colour = SKY if counsel.current else FAINT
    doubt = _span(low, high) if odds else ""
    used = gui.text(doubt, (box.right, y + 1), SMALL, SOFT, align=1)
    gui.text(f"{mean:.0%}" if odds else "…", (box.right - used, y), theme.HEADING, colour, align=1)
    shares = (low, colour), (high - low, theme.mixed(colour, theme.NIGHT, 0.55))
    widgets.meter(gui, FRect(box.x, box.bottom - 13, box.w, 5), shares)


def _draw_advice(
    gui: Gui, row: FRect, counsel: Counsel, advice: Advice, *, best: bool, dropped: bool
) -> None:
    """One that was dropped early has no figure, for it would be too rough to set by the others."""
    (mean, low, high), fights = advice.odds
    label, right, y = advice.idea.label, row.right - 6, row.centery
    about = f"{low:.0%} to {high:.0%}, from {fights} imagined fights."
    tip = rows.tip(label, about + " It was no better than those above, on the same dice." * dropped)
    if gui.add(Zone(row, label, partial(counsel.take, advice), tip)):
        gui.box(row, theme.HOVER)
    style, colour = (STRONG, GOLD) if best else (BODY, SOFT if dropped else INK)
    if dropped:
        right -= gui.text("set aside", (right, y + 1), SMALL, FAINT, align=1)
    else:
        right -= gui.text(_span(low, high), (right, y + 1), SMALL, SOFT, align=1)
        right -= gui.text(f"{mean:.0%}", (right, y), STRONG, colour, align=1)
    gui.text(label, (row.x + 6, y), style, colour, within=right - row.x - 14)

"""The chance of success with good play, and the expert's lines."""

from functools import partial

from pygame import FRect

from game.expert.advisor import Line
from game.expert.levels import Level
from game.ui.hud import odds_text
from game.ui.kit import rows, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import BODY, FAINT, GOLD, INK, SKY, SMALL, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.play.live_odds import LiveOdds
from game.ui.play.session import Session

FOOT, INSET = 44, 12
"""The height of the verdict, and the margin of a line's words."""

ABOUT = (
    "If the party plays the expert's best line from here, with its likely range. It has dice of "
    "its own, and only what the party knows, so a foe whom nobody suspects is not reckoned with."
)
ASSUMES = {
    Level.QUICK: "Expert play, against quick foes",
    Level.EXPERT: "Against quick foes, and yours are expert",
}
"""What the odds are of, by the level of the real foes."""


def draw_odds(gui: Gui, rect: FRect, floor: float, live_odds: LiveOdds, session: Session) -> None:
    """Draw the odds in `rect`, and below it the lines that fit above `floor`."""
    listing = live_odds.advising and live_odds.can_advise
    listed = _lay_out(gui, rect, floor - FOOT, live_odds, session) if listing else []
    foot = listed[-1][0].bottom if listed else rect.bottom
    whole = FRect(rect.topleft, (rect.w, foot - rect.y + FOOT * listing))
    gui.panel(whole)
    _draw_chance(gui, FRect(rect.x + 10, rect.y, rect.w - 118, 42), live_odds)
    gui.text(ASSUMES[session.levels.foes], (rect.x + 10, rect.y + 48), SMALL, FAINT)
    wait = None if live_odds.can_advise or live_odds.advising else "Wait for the party's turn."
    about = "The expert's best lines: what each means to do, drawn on the map, and its odds."
    button = Button("Advise me", live_odds.toggle_advice, "", "i", about, wait, live_odds.advising)
    widgets.text_button(gui, FRect(rect.right - 98, rect.y + 6, 92, 30), button)
    was_held, live_odds.held = live_odds.held, False
    for row, line in listed:
        _draw_line(gui, row, live_odds, line, session)
    if was_held and not live_odds.held:
        live_odds.point_at(None)
    if listing:
        _draw_verdict(gui, FRect(rect.x + 10, foot, rect.w - 20, FOOT), live_odds)
    if shown := live_odds.shown:
        gui.keys |= {"return": partial(live_odds.take, shown), "j": live_odds.point_at_next}


def _words(line: Line, session: Session) -> tuple[str, str]:
    """The title and the text of `line`. A text that only repeats the title is left out."""
    title, text = map(session.stage.with_aliases, (line.title, line.text))
    return title, "" if text.rstrip(".") == title else text


def _title_room(row_width: float) -> float:
    return row_width - 2 * INSET - 80


def _lay_out(
    gui: Gui, head: FRect, floor: float, live_odds: LiveOdds, session: Session
) -> list[tuple[FRect, Line]]:
    """The first line, and as many more as fit whole between `head` and `floor`."""
    listed, width, y = list[tuple[FRect, Line]](), head.w - 10, head.bottom
    for line in live_odds.lines:
        title, text = _words(line, session)
        height = 10 + len(gui.lines(title, _title_room(width), STRONG)) * STRONG.leading
        height += len(gui.lines(text, width - 2 * INSET, SMALL)) * SMALL.leading
        if listed and y + height > floor:
            break
        listed.append((FRect(head.x + 5, y, width, min(height, floor - y)), line))
        y = listed[-1][0].bottom + 2
    return listed


def _draw_chance(gui: Gui, box: FRect, live_odds: LiveOdds) -> None:
    odds, y = live_odds.odds, box.y + 15
    fights = f" From {odds_text.sample(odds)}." if odds else ""
    gui.add(
        Zone(
            FRect(box.topleft, (box.w + 106, 60)), tip=rows.tip("Chance of success", ABOUT + fights)
        )
    )
    gui.text("Success", (box.x, y), BODY, SOFT)
    _, low, high = odds_text.estimate(odds) if odds else (0, 0, 0)
    colour = SKY if live_odds.current else FAINT
    used = gui.text(odds_text.span(odds) if odds else "", (box.right, y + 1), SMALL, SOFT, align=1)
    gui.text(odds_text.figure(odds), (box.right - used, y), theme.HEADING, colour, align=1)
    shares = (low, colour), (high - low, theme.mixed(colour, theme.NIGHT, 0.55))
    widgets.meter(gui, FRect(box.x, box.bottom - 13, box.w, 5), shares)


def _draw_line(gui: Gui, row: FRect, live_odds: LiveOdds, line: Line, session: Session) -> None:
    title, text = _words(line, session)
    gui.add(Zone(row, title, partial(live_odds.take, line)))
    if hot := gui.hot is not None and gui.hot.name == title and row.collidepoint(gui.mouse):
        live_odds.held = True
        live_odds.point_at(line)
    shown = live_odds.shown is line
    gui.box(row, theme.HOVER if hot else theme.RAISED if shown else theme.WELL)
    if shown:
        gui.box(FRect(row.x + 3, row.y + 5, 3, row.h - 10), theme.faded(GOLD, 255), radius=1)
    ranked = live_odds.advice.lines if live_odds.advice and not live_odds.working else ()
    best = odds_text.clear_best(ranked)
    colour = GOLD if (line is best if best else line.clearly_better) else INK
    box = row.inflate(-2 * INSET, -9)
    right, y = box.right + 4, box.y + STRONG.leading / 2
    right -= gui.text(odds_text.span(line.odds), (right, y + 1), SMALL, SOFT, align=1)
    gui.text(odds_text.figure(line.odds), (right, y), STRONG, colour, align=1)
    used = gui.paragraph(title, FRect(box.topleft, (_title_room(row.w), box.h)), STRONG, colour)
    gui.paragraph(text, FRect(box.x, box.y + used, box.w, box.h - used), SMALL, SOFT)


def _draw_verdict(gui: Gui, box: FRect, live_odds: LiveOdds) -> None:
    advice, y = live_odds.advice, box.y + 14
    if live_odds.working:
        used = gui.text("Thinking…", (box.x, y), SMALL, SOFT) + 10
        done = ((advice.progress if advice else 0, GOLD),)
        widgets.meter(gui, FRect(box.x + used, y - 1, box.w - used, 4), done)
    else:
        gui.text(odds_text.verdict(advice.lines if advice else ()), (box.x, y), SMALL, INK)
    gui.text("Click or Enter does it. J shows the next.", (box.x, y + 17), SMALL, FAINT)

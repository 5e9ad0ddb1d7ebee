"""The chance of success with good play, and the expert's lines."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.expert.advisor import Line
from game.expert.levels import Level
from game.ui.animation.stage import Stage
from game.ui.hud import odds_text
from game.ui.kit import rows, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import BODY, FAINT, GOLD, INK, SKY, SMALL, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.play.live_odds import LiveOdds
from game.ui.play.session import Session

FOOT, INSET = 47, 12
"""The height of the verdict, and the margin of a line's words."""

ABOUT = (
    "If the party plays the expert's best line from here, with its likely range. It has dice of "
    "its own, and only what the party knows: it guesses where unseen foes are, and knows of "
    "no ambush."
)
ASSUMES = {
    Level.QUICK: "Expert play, against quick foes",
    Level.EXPERT: "Expert play, taking your expert foes as quick",
}
"""What the odds are of, by the level of the real foes."""

_SENTENCE_END = re.compile(r"(?<=\.) ")


def draw_odds(gui: Gui, rect: FRect, floor: float, live_odds: LiveOdds, session: Session) -> None:
    """Draw the odds in `rect`, and below it the lines that fit above `floor`."""
    listing = live_odds.advising and live_odds.can_advise
    room = FRect(rect.x + 5, rect.bottom, rect.w - 10, floor - FOOT - rect.bottom)
    listed = _lay_out(gui, room, live_odds.lines, session.stage) if listing else []
    foot = listed[-1].row.bottom if listed else rect.bottom
    whole = FRect(rect.topleft, (rect.w, foot - rect.y + FOOT * listing))
    gui.panel(whole)
    _draw_chance(gui, FRect(rect.x + 10, rect.y, rect.w - 118, 42), live_odds)
    gui.text(ASSUMES[session.levels.foes], (rect.x + 10, rect.y + 48), SMALL, FAINT)
    wait = None if live_odds.can_advise or live_odds.advising else "Wait for the party's turn."
    about = "The expert's best lines: what each means to do, drawn on the map, and its odds."
    button = Button("Advise me", live_odds.toggle_advice, "", "i", about, wait, live_odds.advising)
    widgets.text_button(gui, FRect(rect.right - 98, rect.y + 6, 92, 30), button)
    was_held, live_odds.held = live_odds.held, False
    for one in listed:
        _draw_line(gui, one, live_odds)
    if was_held and not live_odds.held:
        live_odds.point_at(None)
    if listing:
        _draw_verdict(gui, FRect(rect.x + 10, foot, rect.w - 20, FOOT), live_odds)
    if shown := live_odds.shown:
        gui.keys |= {"return": partial(live_odds.take, shown), "j": live_odds.point_at_next}


class Listed(NamedTuple):
    row: FRect
    line: Line
    title: str
    paragraphs: list[str]


def _title_room(row_width: float) -> float:
    return row_width - 2 * INSET - 76


def _lay_out(gui: Gui, room: FRect, lines: Sequence[Line], stage: Stage) -> list[Listed]:
    """Rows for `lines`, with a paragraph to each sentence if they all fit in `room` so.

    Failing that the sentences run on, and the last lines are left off.
    """
    for apart in True, False:
        listed, y = list[Listed](), room.y
        for line in lines:
            title, text = map(stage.with_aliases, (line.title, line.text))
            paragraphs = _SENTENCE_END.split(text) if apart else [text]
            height = 10 + len(gui.lines(title, _title_room(room.w), STRONG)) * STRONG.leading
            height += (
                sum(len(gui.lines(one, room.w - 2 * INSET, SMALL)) for one in paragraphs)
                * SMALL.leading
            )
            listed.append(Listed(FRect(room.x, y, room.w, height), line, title, paragraphs))
            y += height + 2
        if y <= room.bottom:
            break
    whole = [one for one in listed if one.row.bottom <= room.bottom]
    return whole or [one._replace(row=one.row.clip(room)) for one in listed[:1]]


def _draw_chance(gui: Gui, box: FRect, live_odds: LiveOdds) -> None:
    odds, y = live_odds.odds, box.y + 15
    fights = f" From {odds_text.sample(odds)}." if odds else ""
    more = (
        " It is still searching, and a better line may lie outside this range." * live_odds.working
    )
    gui.add(
        Zone(
            FRect(box.topleft, (box.w + 106, 60)),
            tip=rows.tip("Chance of success", ABOUT + fights + more),
        )
    )
    gui.text("Best yet" if live_odds.working else "Success", (box.x, y), BODY, SOFT)
    _, low, high = odds_text.estimate(odds) if odds else (0, 0, 0)
    colour = SKY if live_odds.current else FAINT
    used = gui.text(odds_text.span(odds) if odds else "", (box.right, y + 1), SMALL, SOFT, align=1)
    gui.text(odds_text.figure(odds), (box.right - used, y), theme.HEADING, colour, align=1)
    shares = (low, colour), (high - low, theme.mixed(colour, theme.NIGHT, 0.55))
    widgets.meter(gui, FRect(box.x, box.bottom - 13, box.w, 5), shares)


def _draw_line(gui: Gui, listed: Listed, live_odds: LiveOdds) -> None:
    row, line, title, paragraphs = listed
    gui.add(Zone(row, title, partial(live_odds.take, line)))
    if hot := gui.hot is not None and gui.hot.name == title and row.collidepoint(gui.mouse):
        live_odds.held = True
        live_odds.point_at(line)
    shown = live_odds.shown is line
    gui.box(row, theme.HOVER if hot else theme.RAISED if shown else theme.WELL)
    if shown:
        gui.box(FRect(row.x + 3, row.y + 5, 3, row.h - 10), theme.faded(GOLD, 255), radius=1)
    ranked = live_odds.advice.lines if live_odds.advice and live_odds.measured else ()
    best = odds_text.clear_best(ranked)
    colour = GOLD if (line is best if best else line.clearly_better) else INK
    box = row.inflate(-2 * INSET, -9)
    right, y = box.right + 4, box.y + STRONG.leading / 2
    right -= gui.text(odds_text.span(line.odds), (right, y + 1), SMALL, SOFT, align=1)
    gui.text(odds_text.figure(line.odds), (right, y), STRONG, colour, align=1)
    used = gui.paragraph(title, FRect(box.topleft, (_title_room(row.w), box.h)), STRONG, colour)
    for words in paragraphs:
        if used < box.h - 1:
            used += gui.paragraph(
                words, FRect(box.x, box.y + used, box.w, box.h - used), SMALL, SOFT
            )


def _draw_verdict(gui: Gui, box: FRect, live_odds: LiveOdds) -> None:
    advice, y = live_odds.advice, box.y + 14
    if live_odds.measured:
        gui.text(odds_text.verdict(advice.lines if advice else ()), (box.x, y), SMALL, INK)
        y += 17
    if live_odds.working:
        doing = "Looking deeper…" if live_odds.measured else "Thinking…"
        used = gui.text(doing, (box.x, y), SMALL, SOFT) + 10
        bar = FRect(box.x + used, y - 1, box.w - used, 4)
        widgets.meter(gui, bar, ((live_odds.progress, GOLD),))
    elif live_odds.lines:
        gui.text("Click or Enter does it. J shows the next.", (box.x, y), SMALL, FAINT)

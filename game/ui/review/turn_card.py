"""The chosen turn of a review: who did what, and what his choice and his dice did to the odds."""

from pygame import FRect

from game.lab.review.results import TurnReview
from game.ui.board.badges import draw_badge
from game.ui.kit import rows, theme
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import BODY, FAINT, HEADING, INK, SKY, SMALL, SOFT, Colour
from game.ui.review.causes import LOOKS, colour_of, points
from game.ui.review.cursor import Cursor
from game.ui.review.highlights import better

TILE = 68
ROUGH = " A figure in grey is not a turning point, and may be only the error of sampling."
ABOUT = {
    "Choice": "What his decisions did to the party's odds, in points, against quick play's.",
    "Dice": "What the dice did to them, with whatever he could not have known.",
    "Master": "What the game master's changes did to them.",
}


def draw_turn_card(gui: Gui, rect: FRect, cursor: Cursor, turn: TurnReview) -> None:
    stage = cursor.session.stage
    fighter = cursor.work.moments[turn.moment].fight.person(turn.fighter_id)
    draw_badge(gui, stage, fighter, (rect.x + 24, rect.centery), 48)
    right = _draw_figures(gui, rect, cursor, turn)
    box = FRect(rect.x + 56, rect.y, right - rect.x - 68, rect.h)
    used = gui.text(turn.fighter, (box.x, box.y + 9), HEADING, within=box.w - 80)
    gui.text(f"round {turn.round}", (box.x + used + 8, box.y + 10), SMALL, FAINT)
    told = f"{turn.did} {better(turn)}"
    gui.paragraph(told, FRect(box.x, box.y + 19, box.w, box.h - 18), BODY, SOFT)
    if len(gui.lines(told, box.w)) * BODY.leading > box.h - 18:
        gui.add(Zone(box, tip=(rows.Row(told),)))


def _draw_figures(gui: Gui, rect: FRect, cursor: Cursor, turn: TurnReview) -> float:
    """Draw the odds before and after `turn`, with what lies between. Return their left edge."""
    shown = {"Choice" if LOOKS[point.cause].is_choice else "Dice" for point in cursor.points}
    changes = {"Choice": turn.choice, "Dice": turn.luck}
    changes |= {"Master": turn.master} if turn.master else {}
    tiles: list[tuple[str, str, Colour]] = [("Before", f"{turn.odds:.0%}", SKY)]
    for name, change in changes.items():
        tiles.append((name, points(change), colour_of(change) if name in shown else FAINT))
    tiles.append(("After", f"{min(1, max(0, turn.odds_after)):.0%}", SKY))
    left = rect.right - TILE * len(tiles)
    for place, (name, figure, colour) in enumerate(tiles):
        tile = FRect(left + TILE * place + 4, rect.centery - 28, TILE - 4, 56)
        gui.add(Zone(tile, tip=rows.tip(name, ABOUT[name] + ROUGH) if name in ABOUT else None))
        gui.box(tile, theme.RAISED if name in shown else theme.WELL)
        ink = colour if cursor.review.done else FAINT
        gui.text(figure, (tile.centerx, tile.y + 20), theme.Style(18, "Bold"), ink, align=0.5)
        label = INK if name in shown else SOFT
        gui.text(name, (tile.centerx, tile.bottom - 13), SMALL, label, align=0.5)
    return left

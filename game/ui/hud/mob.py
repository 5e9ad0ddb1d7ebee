"""How the mob feels about everyone, why, and who is on the way."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.fight.narration.mob import rate
from game.fight.state.calls import Call
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY
from game.ui.animation.captions import COLOURS
from game.ui.animation.secrecy import Knowledge
from game.ui.animation.stage import Stage
from game.ui.animation.visible_events import narrator_for
from game.ui.board.sides import QUEUE_SHAPES, livery, state_of
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.rows import Card, Row, aside, title
from game.ui.kit.theme import FAINT, HELP, HINDER, INK, LABEL, SMALL, SOFT, STRONG
from game.ui.kit.wording import numeral, signed
from game.ui.play.selection import Selection
from rules.attitude import DEED_NAMES, Ledger, Scores
from rules.mob.muster import Stance

FOCUS = 186
ROW = 17
FULL_SCORE = 60
"""The score at which its bar is full."""


class MobPanel:
    def __init__(self, selection: Selection) -> None:
        self._selection, self._stage, self._first = selection, selection.stage, 0

    def draw(self, gui: Gui, column: FRect) -> FRect:
        """Draw the mob panel, and return the part of `column` that it took."""
        named = [fighter for fighter in self._stage.fighters() if fighter.has_scores]
        named.sort(key=lambda fighter: (fighter.side != PARTY, fighter.id))
        rows = min(len(named), int((column.h * 0.62 - FOCUS - 30) // ROW))
        rect = FRect(column.topleft, (column.w, FOCUS + 30 + rows * ROW))
        gui.panel(rect)
        box = rect.inflate(-24, 0)
        self._first = max(0, min(self._first, len(named) - rows))
        y = rect.y + FOCUS + 12
        shown = f"{self._first + 1}–{self._first + rows} of {len(named)}"
        gui.bar(FRect(box.x, y - 12, box.w, 1), theme.RULE)
        gui.text(shown if rows < len(named) else "Everyone", (box.x, y), SMALL, FAINT)
        for words, x, colour in (
            ("Pos", 144, HELP),
            ("Neg", 172, HINDER),
            ("Due in rounds", box.w, FAINT),
        ):
            gui.text(words, (box.x + x, y), SMALL, colour, align=1)
        for place, fighter in enumerate(named[self._first : self._first + rows]):
            self._draw_row(gui, FRect(box.x, y + 10 + place * ROW, box.w, ROW), fighter)
        widgets.heading(gui, "The mob", box.x, box.y + 16, box.right)
        if focus := self._selection.focus():
            _draw_focus(gui, FRect(box.x, box.y + 28, box.w, FOCUS - 28), self._stage, focus)
        return rect

    def _scroll(self, notches: int) -> None:
        self._first -= notches

    def _draw_row(self, gui: Gui, row: FRect, fighter: Fighter) -> None:
        selection, stage, y = self._selection, self._stage, row.centery
        assert fighter.ledger is not None
        zone = Zone(row, "", partial(selection.select, fighter.id), wheel=self._scroll)
        if hot := gui.add(zone):
            selection.pointed, zone.tip = fighter.id, ledger_card(stage, fighter)
        if hot or fighter is stage.actor or fighter.id == selection.selected:
            gui.box(row.inflate(10, 0), theme.RAISED, radius=3)
        shape, colour = livery(stage.fight.scene, fighter.side)
        gui.picture(
            shapes.emblem(shape, gui.px(13), colour, 0.1, 255 * fighter.active), (row.x + 5, y)
        )
        gui.text(
            fighter.name,
            (row.x + 16, y),
            SMALL,
            INK if fighter.active else FAINT,
            within=110,
        )
        for score, x, ink in zip(fighter.ledger.scores, (144, 172), (HELP, HINDER), strict=True):
            gui.text(
                numeral(score),
                (row.x + x, y),
                LABEL,
                ink if score else FAINT,
                align=1,
            )
        due = [(n, c.stance) for c in fighter.calls for n in c.queue.schedule(stage.fight.round)]
        _draw_countdown(gui, (row.right, y), sorted(due), stage.fight.round, 4)
        if not (due or fighter.active) and (state := state_of(fighter)):
            gui.text(state[1], (row.right, y), SMALL, FAINT, align=1)


def _draw_countdown(
    gui: Gui, right: theme.Point, due: list[tuple[int, Stance]], now: int, most: int
) -> None:
    """A pip for each arrival, with the rounds until it: round for help, square for hindrance."""
    shown, (x, y) = due if len(due) <= most else due[: most - 1], right
    if more := len(due) - len(shown):
        x -= gui.text(f"+{more}", (x, y), LABEL, SOFT, align=1) + 2
    for place, (arrival, stance) in enumerate(shown):
        at = x - 17 * (len(shown) - place) + 9, y
        size = gui.px(19 if stance is Stance.HELP else 21)
        gui.picture(shapes.emblem(QUEUE_SHAPES[stance], size, COLOURS[stance], 0, 255), at)
        gui.text(str(arrival - now), at, LABEL, theme.NIGHT, align=0.5)


def _draw_focus(gui: Gui, box: FRect, stage: Stage, fighter: Fighter) -> None:
    assert fighter.ledger is not None
    gui.add(Zone(box, tip=ledger_card(stage, fighter)))
    status = "noticed" if fighter.noticed else "not yet noticed"
    used = gui.text(status, (box.right, box.y + 9), SMALL, SOFT, align=1)
    gui.text(fighter.name, (box.x, box.y + 8), theme.HEADING, within=box.w - used - 8)
    calls = {call.stance: call for call in fighter.calls}
    for place, (stance, score) in enumerate(zip(Stance, fighter.ledger.scores, strict=True)):
        row = FRect(box.x, box.y + 22 + 41 * place, box.w, 40)
        _draw_score(gui, row, stance, score, stage.fight.rules.memory.baseline_above)
        _draw_call(gui, row, calls.get(stance), stage.fight.round)
    for place, (words, change) in enumerate(reasons(stage, fighter)[-3:]):
        y = box.y + 114 + 15 * place
        used = gui.text(_change(change), (box.right, y), LABEL, _colour(change), align=1)
        gui.text(words, (box.x, y), SMALL, SOFT, within=box.w - used - 6)


def _draw_score(gui: Gui, row: FRect, stance: Stance, score: int, line: int) -> None:
    colour, y = COLOURS[stance], row.y + 9
    gui.text("Positive" if stance is Stance.HELP else "Negative", (row.x, y), STRONG, colour)
    gui.text(numeral(score), (row.right, y), theme.HEADING, colour, align=1)
    bar = FRect(row.x + 74, y - 6, row.w - 108, 13)
    widgets.meter(gui, bar, ((min(1, score / FULL_SCORE), colour),))
    x = bar.x + bar.w * min(1, line / FULL_SCORE)
    gui.bar(FRect(x - 1, bar.y - 2, 1.5, bar.h + 4), INK)
    # On whichever side of the line is all one colour.
    ink, left = (theme.NIGHT, 1) if score >= line else (SOFT, 0)
    gui.text(str(line), (x + 4 - 8 * left, bar.centery), LABEL, ink, align=left)


def _draw_call(gui: Gui, row: FRect, call: Call | None, now: int) -> None:
    y = row.y + 27
    if call is None:
        gui.text("No roll until a fight is seen", (row.x, y), SMALL, FAINT)
        return
    queue = call.queue
    in_all = queue.joined + queue.pending  # a lower score may call fewer than have come
    came = f"{queue.joined} of {in_all} here" if in_all else "nobody comes"
    words = f"Rolled {queue.d20}, making {queue.d20 + queue.score}: {came}"
    used = gui.text(words, (row.x, y), SMALL, SOFT)
    due = [(arrival, call.stance) for arrival in queue.schedule(now)]
    _draw_countdown(gui, (row.right, y), due, now, max(1, int((row.w - used - 4) // 17)))


def _change(change: Scores) -> str:
    parts = zip(change, ("pos", "neg"), strict=True)
    return ", ".join(f"{signed(points)} {word}" for points, word in parts if points)


def _colour(change: Scores) -> theme.Colour:
    return SOFT if all(change) else HELP if change.positive else HINDER


def reasons(stage: Stage, fighter: Fighter) -> list[tuple[str, Scores]]:
    """The rows that explain the scores of `fighter`, the oldest first."""
    assert fighter.ledger is not None
    name = narrator_for(Knowledge(stage.fight, stage.hidden, stage.masked)).name
    return score_reasons(fighter.ledger, lambda one: name(None if one in stage.hidden else one))


def score_reasons(ledger: Ledger, name_of: Callable[[int], str]) -> list[tuple[str, Scores]]:
    found = [("Charisma and race", ledger.standing), ("Remembered", ledger.remembered)]
    for deed, about, change in ledger.entries:
        if isinstance(about, int):
            about = name_of(about)
        found.append((f"{DEED_NAMES[deed]}: {about}" if about else DEED_NAMES[deed], change))
    return [(words, change) for words, change in found if any(change)]


def ledger_card(stage: Stage, fighter: Fighter) -> Card:
    rows = [Row(why, _change(c), SMALL, _colour(c)) for why, c in reasons(stage, fighter)[-16:]]
    for call in fighter.calls:
        if call.queue.pending:
            words = f"{call.queue.pending} coming to {call.stance}, {rate(call.queue.interval)}"
            rows.append(Row(words, colour=COLOURS[call.stance]))
    line = stage.fight.rules.memory.baseline_above
    lasting = aside(f"If either score is above {line}, the ward never forgets.")
    return title(fighter.name), *rows, lasting._replace(ruled=True)

"""The log panel: what has happened, with its dice, the newest at the foot."""

import re
from functools import lru_cache

from pygame import FRect

from game.fight.narration import Line, Tone
from game.ui.animation.animator import LOG_PAGE, Animator
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.text import TIE

TEXT, DICE = theme.BODY, theme.SMALL
_DICE_INK = theme.mixed(theme.FAINT, theme.SOFT, 0.5)
_COLOURS = {
    Tone.PLAIN: theme.INK,
    Tone.QUIET: theme.SOFT,
    Tone.HARM: (255, 170, 150),
    Tone.MOB: theme.GOLD,
    Tone.RULING: theme.VIOLET,
    Tone.HEADING: theme.INK,
}
_DIE = re.compile(r"\bd20 (\d+)")
_BEFORE_NUMBER = re.compile(r"(?<=[a-z]) (?=[+-]?\d)")
_MINUS = re.compile(r"-(?=\d)")
_INSEPARABLE = re.compile(r"(?:against|needing) (?:touch )?(?:[AD]C )?\d+|[+-]\d+ (?=[A-Za-z])| = ")


class LogPanel:
    def __init__(self, animator: Animator) -> None:
        self._animator = animator
        self._end: int | None = None  # just past the last line shown, if it is scrolled back
        self._log = animator.log  # in which `_end` is a place

    def draw(self, gui: Gui, rect: FRect) -> None:
        if self._log is not self._animator.log:  # it has been retold, for another moment or side
            self._log, self._end = self._animator.log, None
        box, lines = rect.inflate(-24, 0), self._animator.log[: self._end]
        room, shown = rect.h - 34, list[tuple[Line, float]]()
        for line in reversed(lines):
            if shown and _is_round(line) and _is_round(shown[-1][0]):
                continue  # nothing happened in it
            if (height := _height(gui, line, box.w)) > room:
                if stub := _abridged(gui, line, box.w, room):
                    shown.append((stub, _height(gui, stub, box.w)))
                break
            room -= height
            shown.append((line, height))
        if self._end is None and (not lines or (shown and shown[-1][0] is lines[0])):
            rect = FRect(rect.topleft, (rect.w, rect.h - room))
        gui.panel(rect)
        gui.add(Zone(rect, "Log", wheel=self._scroll))
        later = len(self._animator.log) - len(lines)
        widgets.heading(
            gui, f"Log: {later} more below" if later else "Log", box.x, box.y + 16, box.right
        )
        y = rect.y + 28
        for line, height in reversed(shown):
            _draw_line(gui, FRect(box.x, y, box.w, height), line)
            y += height

    def _scroll(self, notches: int) -> None:
        if self._end is not None and self._end - notches < LOG_PAGE // 2:
            self._end += self._animator.extend_log()
        count = len(self._animator.log)
        end = max(min(4, count), min(self._end or count, count) - notches)
        self._end = None if end >= count else end


def _is_round(line: Line) -> bool:
    return line.tone is Tone.HEADING and "." not in line.text


@lru_cache(maxsize=64)
def legible(dice: str) -> str:
    """`dice` with each d20's face in brackets, and each number tied to its name."""
    tied = _INSEPARABLE.sub(lambda found: found[0].replace(" ", TIE), dice)
    return _DIE.sub(rf"d20{TIE}[\1]", _MINUS.sub("−", tied))


def _tied(words: str) -> str:
    """`words` with each number tied to the word before it, which is often part of a name."""
    return _BEFORE_NUMBER.sub(TIE, words)


def _height(gui: Gui, line: Line, width: float) -> float:
    words, dice = (
        gui.lines(_tied(line.text), width, TEXT),
        gui.lines(legible(line.dice), width - 8, DICE),
    )
    return len(words) * TEXT.leading + len(dice) * DICE.leading + 4


def _abridged(gui: Gui, line: Line, width: float, room: float) -> Line | None:
    """The end of `line`, the oldest entry, cut to fit the `room` that would otherwise be a gap."""
    lines, most = gui.lines(_tied(line.text), width, TEXT), int((room - 4) // TEXT.leading)
    if most < min(2, len(lines)) or not lines:  # a last line alone would mean nothing
        return None
    words = " ".join(lines[-most:])
    return line._replace(
        text=words if len(lines) <= most else f"…{words.partition(' ')[2]}", dice=""
    )


def _draw_line(gui: Gui, box: FRect, line: Line) -> None:
    if _is_round(line):
        y = box.centery - 1
        width = gui.text(line.text, (box.centerx, y), theme.LABEL, theme.SOFT, align=0.5)
        for left in box.x, box.centerx + width / 2 + 8:
            gui.bar(FRect(left, y, (box.w - width) / 2 - 8, 1), theme.RULE)
        return
    used = gui.paragraph(_tied(line.text), box, TEXT, _COLOURS[line.tone])
    gui.paragraph(
        legible(line.dice), FRect(box.x + 8, box.y + used, box.w - 8, box.h), DICE, _DICE_INK
    )

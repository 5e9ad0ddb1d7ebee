"""Hints that teach the first fight, each when it first applies."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.fight.state.objective_spec import Wanted
from game.files.saves import saves_folder
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.widgets import Button
from game.ui.play.selection import Selection

WIDTH = 330


class Hint(NamedTuple):
    title: str
    text: str
    applies: Callable[[Selection], bool]


def _anyone_coming(selection: Selection) -> bool:
    return any(
        call.queue.pending for fighter in selection.stage.fighters() for call in fighter.calls
    )


def _can_plan(selection: Selection) -> bool:
    return len(selection.timetable.visits) > 1 and not selection.session.history.decisions


def _can_wait(selection: Selection) -> bool:
    orders = selection.session.orders
    return bool(selection.timetable.visits and orders.report and orders.arrived)


def _has_waited(selection: Selection) -> bool:
    orders, wanted = selection.session.orders, selection.stage.fight.scene.terms.wanted
    return bool(orders.report) and not (orders.arrived or orders.stopped) and wanted is Wanted.DEAD


HINTS = (
    Hint(
        "Make a plan",
        "The gold line is the target's route. Click any square, however far, to walk there: a "
        "roof will do. Hover first, to see which of his stops it overlooks.",
        _can_plan,
    ),
    Hint(
        "Lie in wait",
        "Click one of his stops, or a spectacle on the timeline, to wait for it. Point at a guard "
        "to see what he can see.",
        _can_wait,
    ),
    Hint(
        "Take your chance",
        "Press F to act furtively. Point at him for the chance to kill and to go unseen, and "
        "click to attack. Once he is dead, press Go on the exit's sign.",
        _has_waited,
    ),
    Hint(
        "Your turn",
        "Click a foe to attack, or the ground to move. Hover first: you see the odds, and what "
        "the mob will make of it. Drag to pan and scroll to zoom.",
        lambda selection: True,
    ),
    Hint(
        "Go unnoticed",
        "Press F to act furtively, and H to see where the mob would miss it. Crowds that watch a "
        "spectacle see less.",
        lambda selection: selection.stage.fight.scene.terms.wanted is Wanted.DEAD,
    ),
    Hint(
        "Take him alive",
        "Grapple (5), then click him to pin, to manacle and to lead him. At a green exit, click "
        "yourself to leave.",
        lambda selection: selection.stage.fight.scene.terms.wanted is Wanted.TAKEN,
    ),
    Hint(
        "The way out",
        "The green sign points to the exit. Walk onto its green squares, then click whoever is "
        "acting to leave.",
        lambda selection: selection.stage.fight.scene.terms.retreat,
    ),
    Hint(
        "Ending a turn",
        "Press Space to end the turn. Ctrl+Z takes back any decision.",
        lambda selection: not selection.session.fight.turn.fresh,
    ),
    Hint(
        "The mob takes sides",
        "Each numbered pip is somebody on the way, and the rounds until he joins: round to help, "
        "square to hinder. R shows their routes.",
        _anyone_coming,
    ),
    Hint(
        "Work the crowd",
        "Right-click anybody for all that you can do. Speeches and alms bring helpers, if "
        "you have a turn to spare. A killing brings the street down on you.",
        lambda selection: selection.stage.fight.round > 1,
    ),
)


def _marker() -> Path:
    return saves_folder().parent / "no-hints"


class Hints:
    def __init__(self, selection: Selection) -> None:
        self._selection, self._shown = selection, selection.host.hints_shown
        self._current: tuple[Hint, int] | None = None  # with the fight's version when it appeared
        self.wanted = not _marker().exists()

    def toggle(self) -> None:
        """Turn hints on or off, and store the choice if it can be stored."""
        self.wanted = not self.wanted
        self._shown.clear()
        with suppress(OSError):
            _marker().parent.mkdir(parents=True, exist_ok=True)
            (_marker().unlink if self.wanted else _marker().touch)()

    def _dismiss(self) -> None:
        self._current = None

    def draw(self, gui: Gui, room: FRect) -> None:
        session = self._selection.session
        if not (self.wanted and session.awaiting):
            return
        if self._current is None or self._current[1] != session.version:
            hint = next(
                (h for h in HINTS if h.title not in self._shown and h.applies(self._selection)),
                None,
            )
            self._current = (hint, session.version) if hint else None
        if self._current:
            self._shown.add(self._current[0].title)
            self._draw_hint(gui, room, self._current[0])

    def _draw_hint(self, gui: Gui, room: FRect, hint: Hint) -> None:
        height = len(gui.lines(hint.text, WIDTH - 24)) * theme.BODY.leading + 44
        rect = FRect(theme.GAP, room.bottom - height, WIDTH, height)
        gui.panel(rect, edge=theme.faded(theme.GOLD, 255))
        gui.text(hint.title, (rect.x + 12, rect.y + 18), theme.HEADING, theme.GOLD)
        gui.paragraph(hint.text, FRect(rect.x + 12, rect.y + 34, WIDTH - 24, height))
        close = Button("Got it", self._dismiss, "cross", about="The menu turns hints off for good.")
        widgets.icon_button(gui, FRect(rect.right - 29, rect.y + 7, 22, 22), close)

"""After a fight: how it ended, what it cost, and what the ward will remember."""

from functools import partial

from pygame import FRect

from game.fight.debrief import Remembered, debrief
from game.fight.narration.narrator import counted
from game.fight.state import events
from game.fight.state.events import Outcome
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.theme import BODY, FAINT, GOLD, HARM, HELP, HINDER, INK, PROSE, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.ledger.row import HEIGHT
from game.ui.ledger.writing import WriteToLedger
from game.ui.play.level_choice import who_played
from game.ui.play.session import Session
from game.ui.saving.fight import FightSaver
from game.ui.screens.routes import Routes, start_again

MOST_REMEMBERED = 10
VERDICTS = {
    Outcome.WON: ("Won", GOLD),
    Outcome.LOST: ("Lost", HARM),
    Outcome.TIMEOUT: ("Out of time", SOFT),
}


class Debriefing:
    def __init__(
        self, session: Session, saver: FightSaver, routes: Routes, looks_back: list[Button]
    ) -> None:
        self.looks_back = looks_back
        self.levels = who_played(session)
        self._session, self._saver, self._routes = session, saver, routes
        self._report = debrief(session.fight)
        ends = (e for e in session.history.events_so_far() if isinstance(e, events.End))
        self._end = next(ends)
        self._ledger = WriteToLedger(session.history, routes)

    def draw(self, gui: Gui, close: Action) -> None:
        if self._ledger.row.draw_over(gui):
            return
        gui.cover(150, close)
        remembered = self._report.remembered[:MOST_REMEMBERED]
        rect = widgets.centred(gui, (900, 472 + 24 * len(remembered)))
        gui.panel(rect, theme.SOLID)
        box, (verdict, colour) = rect.inflate(-48, -48), VERDICTS[self._end.outcome]
        gui.text(verdict, (box.centerx, box.y + 22), theme.BANNER, colour, align=0.5)
        gui.paragraph(self._end.reason, FRect(box.x, box.y + 54, box.w, 42), PROSE, align=0.5)
        gui.text(self.levels, (box.centerx, box.y + 104), BODY, FAINT, align=0.5, within=box.w)
        self._draw_figures(gui, FRect(box.x, box.y + 122, box.w, 72))
        if remembered:
            widgets.heading(gui, "What the ward will remember", box.x, box.y + 296, box.right)
        for place, member in enumerate(remembered):
            kept = self.is_kept(member.name)
            row = FRect(box.x, box.y + 310 + 24 * place, box.w, 24)
            _draw_memory(gui, row, member._replace(for_good=member.for_good or kept))
        self._ledger.draw(gui, FRect(box.x, box.bottom - 88, box.w, HEIGHT))
        self.draw_buttons(gui, box, close)

    def is_kept(self, name: str) -> bool:
        """Whether the game master has had the ward keep its memory of `name` for good."""
        return self._ledger.keeps(name)

    def _draw_figures(self, gui: Gui, row: FRect) -> None:
        report, count = self._report, self._report.casualties
        figures = {
            "Rounds": report.rounds,
            "Mob noticed": "Yes" if report.noticed else "No",
            "Mob joined": report.arrivals,
            "Dead in all": report.deaths,
        }
        townsfolk = {
            "Bystanders hurt": count.bystanders_hurt,
            "Bystanders killed": count.bystanders_killed,
            "Hurt after joining": count.mob_hurt,
            "Killed after joining": count.mob_killed,
        }
        widgets.figure_tiles(gui, row, figures)
        widgets.figure_tiles(gui, row.move(0, row.h + 6), townsfolk)

    def draw_buttons(self, gui: Gui, box: FRect, close: Action) -> None:
        session, routes = self._session, self._routes
        buttons = [
            Button("Look at the street", close),
            Button("Save a replay", partial(self._saver.save, replay=True)),
            Button("Gallery", routes.gallery),
            *self.looks_back,
        ]
        if scenario := session.scenario:
            buttons.append(Button("Set-up", partial(routes.set_up, scenario.path), "undo"))
            again = partial(start_again, routes, session, scenario)
            # It has no key: the page opens by itself, perhaps just as Enter is pressed for a die.
            buttons.append(Button("Play again", again, "play", lit=True))
        widgets.button_row(gui, box, buttons)


def _draw_memory(gui: Gui, row: FRect, member: Remembered) -> None:
    y, fate = row.centery, "Nothing to remember"
    if member.for_good:
        fate = "Never forgotten"
    elif member.hours:
        fate = f"Forgotten in {counted(member.hours, 'hour')}"
    gui.text(member.name, (row.x, y), STRONG, within=190)
    gui.text(
        f"Positive {member.scores.positive}",
        (row.x + 200, y),
        BODY,
        HELP if member.scores.positive else FAINT,
    )
    gui.text(
        f"Negative {member.scores.negative}",
        (row.x + 310, y),
        BODY,
        HINDER if member.scores.negative else FAINT,
    )
    gui.text(fate, (row.right, y), BODY, INK if member.for_good else SOFT, align=1)

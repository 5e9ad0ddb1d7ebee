"""The mob alone, in three columns: the fighters, the chosen one's scores and deeds, the round."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.files.errors import FileError
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.theme import GOLD, PROSE, SOFT
from game.ui.kit.widgets import Button
from game.ui.ledger.dialog import LedgerDialog
from game.ui.mob_alone.deeds_panel import DeedsPanel
from game.ui.mob_alone.fighter_list import FighterList
from game.ui.mob_alone.orders import Orders
from game.ui.mob_alone.round_panel import RoundPanel
from game.ui.mob_alone.scores_panel import draw_scores
from game.ui.mob_alone.session import MobSession
from game.ui.screen_host import Screen, ScreenHost

LEFT, RIGHT, SCORES = 280, 390, 206
MARGIN, GUTTER, HEADER = 12, 10, 56

ROLLERS = (
    ("It rolls", False, "The game rolls the mob's dice."),
    ("We roll", True, "The game stops, and asks for each roll by name."),
)

STEPS = (
    ("List the fighters", "Friend and foe alike. One whom the ward knows is a click away."),
    ("Click a fighter, then his deed", "The mob scores it, and at the first attack takes sides."),
    ("Press Space for the next round", "It says who arrives, and gives his statistics."),
)


class MobScreen(Screen):
    def __init__(self, host: ScreenHost, session: MobSession, leave: Action) -> None:
        self._host, self.session, self._leave = host, session, leave
        self.orders = orders = Orders(host, session)
        self._fighters, self._deeds = FighterList(orders), DeedsPanel(orders)
        self._round = RoundPanel(orders)

    def update(self, seconds: float) -> bool:
        """Take in what the ledger's dialog, an editor or another window has changed."""
        if self._host.popup or not self.session.is_stale:
            return False
        try:
            if self.session.catch_up():
                self._host.say("Time has passed in the ledger, so a new scene begins.")
        except FileError as error:
            self._host.say(str(error))
        return True

    def rescue(self) -> Path | None:
        return None if self.session.unsaved else self.session.path

    def close(self) -> None:
        if self.session.unsaved:
            self.session.save()

    def draw(self, gui: Gui) -> None:
        gui.surface.fill(theme.NIGHT)
        page = gui.area.inflate(-2 * MARGIN, -2 * MARGIN)
        self._draw_header(gui, FRect(page.x, 10, page.w, 36))
        body = FRect(page.x, HEADER, page.w, page.bottom - HEADER)
        middle = body.move_to(x=body.x + LEFT + GUTTER, w=body.w - LEFT - RIGHT - 2 * GUTTER)
        self._fighters.draw(gui, body.move_to(w=LEFT))
        if doer := self.orders.doer:
            draw_scores(gui, middle.move_to(h=SCORES), self.orders, doer)
            below = middle.move_to(y=middle.y + SCORES + GUTTER, h=middle.h - SCORES - GUTTER)
            self._deeds.draw(gui, below, doer)
            gui.keys |= {
                "up": partial(self._step_choice, -1),
                "down": partial(self._step_choice, 1),
            }
        else:
            _draw_welcome(gui, middle)
        self._round.draw(gui, body.move_to(x=body.right - RIGHT, w=RIGHT))
        if problem := self.session.unsaved:
            widgets.message(gui, f"Not saved. {problem}", (middle.centerx, body.bottom - 16), 500)

    def _step_choice(self, step: int) -> None:
        fighters = self.session.tally.fighters
        place = (fighters.index(self.orders.doer or fighters[0]) + step) % len(fighters)
        self.orders.choose(fighters[place].id)
        self._fighters.list.reveal(place)

    def _draw_header(self, gui: Gui, row: FRect) -> None:
        session, orders = self.session, self.orders
        gui.icon("bell", (row.x + 18, row.centery), 28, GOLD)
        gui.text("The mob alone", (row.x + 42, row.centery), theme.TITLE)
        about = "The ward in which this scene is, and which will remember it."
        ward = Button(session.tally.ward, orders.offer_wards, "house", "w", about)
        widgets.text_button(gui, FRect(row.x + LEFT + GUTTER, row.y, 200, row.h), ward)
        rolls = session.scene.table_rolls
        rollers = [
            Button(name, partial(session.let_table_roll, ours), about=about, lit=ours == rolls)
            for name, ours, about in ROLLERS
        ]
        widgets.switch(gui, FRect(row.x + LEFT + GUTTER + 208, row.y, 170, row.h), "Dice", rollers)
        no_undo = None if session.earlier else "There is nothing to undo."
        no_redo = None if session.undone else "There is nothing to redo."
        again = "End this scene, and begin another with the same fighters."
        buttons = [
            Button("Undo", session.undo, "undo", "ctrl+z", refusal=no_undo),
            Button("Redo", session.redo, "redo", "ctrl+y", refusal=no_redo),
            Button("New scene", orders.new_scene, about=again),
            Button("Ledger", self._open_ledger, "page", "l", "Wards, memories and passing time."),
            Button("Gallery", self._leave, about="The scene is kept, to go on with."),
        ]
        widgets.button_row(gui, row, buttons)

    def _open_ledger(self) -> None:
        self._host.open(LedgerDialog(self.session.file, self.session.tally.ward))


def _draw_welcome(gui: Gui, rect: FRect) -> None:
    gui.panel(rect)
    x, top = rect.centerx - 240, rect.centery - 170
    gui.text("You run the fight. This runs the crowd.", (x, top), theme.TITLE)
    gui.text("For a fight on your own mat, or in another program.", (x, top + 32), PROSE, SOFT)
    for place, (what, how) in enumerate(STEPS):
        y = top + 104 + 76 * place
        gui.box(FRect(x, y - 10, 40, 40), theme.RAISED, GOLD, 20)
        gui.text(str(place + 1), (x + 20, y + 10), theme.Style(20, "Bold"), GOLD, align=0.5)
        gui.text(what, (x + 56, y), theme.Style(18, "Bold"))
        gui.text(how, (x + 56, y + 23), theme.BODY, SOFT)

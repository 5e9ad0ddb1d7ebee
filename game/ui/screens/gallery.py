"""The bundled scenarios, each with a picture of its opening."""

import math
from functools import partial
from threading import Thread

import pygame
from pygame import FRect, Surface

from game.fight.setup import start
from game.files.catalogue import Listing, listings
from game.files.scenario import Scenario, open_scenario
from game.ui.board.board import Board
from game.ui.desk import Desk, Screen
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import GOLD, SOFT
from game.ui.kit.widgets import Button
from game.ui.play.steering import of_interest
from game.ui.screens.routes import Routes
from game.ui.show.stage import Stage

FIRST = "market-brawl"
COLUMNS, ROWS = 3, 2
PICTURE, ZOOM = (960, 440), 48

_pictures: dict[str, Surface] = {}
"""Kept from one visit to the next."""


def thumbnail(scenario: Scenario) -> Surface:
    stage, picture = Stage(start(scenario.scene, 1), None), Surface(PICTURE, 0, 32)
    board = Board(scenario.tiled, PICTURE, ZOOM)
    shows = [stage.place(show.at) for show in scenario.scene.spectacles[:1]]
    target = scenario.scene.target
    quarry = [stage.where(target)] if target is not None and stage.shows(target) else []
    board.camera.frame(shows or quarry or of_interest(stage), ZOOM, ZOOM)
    board.draw(picture, stage, 1.5)
    return picture


def _blurb(gui: Gui, description: str, width: float) -> str:
    """As many whole sentences as fit in three lines."""
    while len(gui.lines(description, width)) > 3 and ". " in description:
        description = description.rpartition(". ")[0] + "."
    return description


class Gallery(Screen):
    def __init__(self, desk: Desk, routes: Routes) -> None:
        self._desk, self._routes = desk, routes
        scenarios = (entry for entry in listings() if entry.kind == "scenario")
        self._entries = sorted(scenarios, key=lambda entry: entry.name != FIRST)
        self._chosen, self._top = 0, 0
        self._open = True
        self._scaled: dict[str, Surface] = {}
        self._painter = Thread(target=self._paint, daemon=True)
        self._painter.start()

    def _paint(self) -> None:
        for entry in self._entries:
            if self._open and entry.name not in _pictures:
                _pictures[entry.name] = thumbnail(open_scenario(entry.name))

    def close(self) -> None:
        self._open = False

    def update(self, seconds: float) -> bool:
        return self._painter.is_alive()

    def draw(self, gui: Gui) -> None:
        gui.surface.fill(theme.NIGHT)
        page = widgets.centred(gui, (1200, 680))
        gui.icon("bell", (page.x + 22, page.y + 36), 44, GOLD)
        width = gui.text("Hue and Cry", (page.x + 58, page.y + 34), theme.BANNER)
        gui.text(
            "Street fights in a living crowd", (page.x + 78 + width, page.y + 42), theme.PROSE, SOFT
        )
        buttons = [
            Button("Open a save", self._routes.saves, key="ctrl+o"),
            Button("Keys", self._routes.keys, key="f1"),
            Button("Quit", self._desk.quit, key="ctrl+q"),
        ]
        widgets.button_row(gui, FRect(page.x, page.y, page.w, 54), buttons)
        first = self._top * COLUMNS
        for place, entry in enumerate(self._entries[first : first + COLUMNS * ROWS]):
            row, column = divmod(place, COLUMNS)
            card = FRect(page.x + column * 406, page.y + 80 + row * 296, 388, 280)
            self._draw_card(gui, card, entry, first + place)
        hint = (
            "Click a scene, or press Enter, to play it. For a map of your own: huecry play MAP.tmx"
        )
        more = " Scroll for more." * (len(self._entries) > COLUMNS * ROWS)
        gui.text(hint + more, (page.centerx, page.bottom - 4), theme.BODY, theme.FAINT, align=0.5)
        steps = {"left": -1, "right": 1, "up": -COLUMNS, "down": COLUMNS}
        gui.keys |= {key: partial(self._move, step) for key, step in steps.items()}
        chosen = partial(self._routes.bundled, self._entries[self._chosen].name)
        gui.keys |= {"return": chosen, "b": partial(chosen, brief=True)}

    def _move(self, step: int) -> None:
        self._chosen = max(0, min(self._chosen + step, len(self._entries) - 1))
        row = self._chosen // COLUMNS
        self._top = min(row, max(self._top, row - ROWS + 1))

    def _scroll(self, notches: int) -> None:
        rows = math.ceil(len(self._entries) / COLUMNS)
        self._top = max(0, min(self._top - notches, rows - ROWS))

    def _draw_card(self, gui: Gui, card: FRect, entry: Listing, place: int) -> None:
        gui.panel(card, theme.SOLID)
        if gui.add(
            Zone(card, entry.title, partial(self._routes.bundled, entry.name), wheel=self._scroll)
        ):
            self._chosen = place
        frame = FRect(card.x + 6, card.y + 6, card.w - 12, (card.w - 12) * PICTURE[1] / PICTURE[0])
        self._draw_picture(gui, frame, entry.name)
        y = frame.bottom + 20
        used = gui.text(
            entry.objective.upper(), (card.right - 14, y + 1), theme.LABEL, GOLD, align=1
        )
        gui.text(entry.title, (card.x + 14, y), theme.Style(18, "Bold"), within=card.w - 40 - used)
        gui.paragraph(
            _blurb(gui, entry.description, card.w - 28),
            FRect(card.x + 14, y + 16, card.w - 28, 54),
            colour=SOFT,
        )
        brief = Button("Briefing", partial(self._routes.bundled, entry.name, brief=True))
        widgets.text_button(gui, FRect(frame.right - 90, frame.bottom - 34, 84, 28), brief)
        if place == self._chosen:
            at = gui.pixels(card)
            gui.surface.blit(shapes.plate(at.size, (0, 0, 0, 0), GOLD, gui.px(8), gui.px(2)), at)

    def _draw_picture(self, gui: Gui, frame: FRect, name: str) -> None:
        at = gui.pixels(frame)
        if name not in _pictures:
            gui.box(frame, theme.RAISED)
            gui.icon("crowd", frame.center, 48, theme.HOVER)
            return
        if name not in self._scaled or self._scaled[name].size != at.size:
            self._scaled[name] = pygame.transform.smoothscale(_pictures[name], at.size)
        gui.surface.blit(self._scaled[name], at)

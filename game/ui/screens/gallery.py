"""The bundled scenarios, each with a picture of its opening."""

import math
from functools import partial

from pygame import FRect

from game.files.catalogue import Listing, city_listings, listings
from game.ui.desk import Desk, Screen
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import GOLD, SOFT
from game.ui.kit.widgets import Button
from game.ui.screens.routes import Routes
from game.ui.screens.thumbnails import PICTURE, thumbnail

FIRST = "market-brawl"
COLUMNS, ROWS = 4, 2


def _blurb(gui: Gui, description: str, width: float) -> str:
    """As many whole sentences as fit in five lines."""
    while len(gui.lines(description, width)) > 5 and ". " in description:
        description = description.rpartition(". ")[0] + "."
    return description


class Gallery(Screen):
    def __init__(self, desk: Desk, routes: Routes) -> None:
        self._desk, self._routes = desk, routes
        scenarios = (entry for entry in listings() if entry.kind == "scenario")
        self._entries = sorted(scenarios, key=lambda entry: entry.name != FIRST)
        self._cities = [entry._replace(objective="campaign") for entry in city_listings()]
        self._entries += self._cities
        self._chosen, self._top = 0, 0

    def draw(self, gui: Gui) -> None:
        gui.surface.fill(theme.NIGHT)
        page = widgets.centred(gui, (1200, 680))
        gui.icon("bell", (page.x + 22, page.y + 36), 44, GOLD)
        width = gui.text("Hue and Cry", (page.x + 58, page.y + 34), theme.BANNER)
        gui.text(
            "Street fights in a living crowd", (page.x + 78 + width, page.y + 42), theme.PROSE, SOFT
        )
        buttons = [
            *(
                Button(
                    f"{city.title}: a campaign", partial(self._routes.bundled, city.name), "gate"
                )
                for city in self._cities[:1]
            ),
            Button("Open a save", self._routes.saves, key="ctrl+o"),
            Button("Keys", self._routes.keys, key="f1"),
            Button("Quit", self._desk.quit, key="ctrl+q"),
        ]
        widgets.button_row(gui, FRect(page.x, page.y, page.w, 54), buttons)
        first = self._top * COLUMNS
        for place, entry in enumerate(self._entries[first : first + COLUMNS * ROWS]):
            row, column = divmod(place, COLUMNS)
            card = FRect(page.x + column * 304, page.y + 80 + row * 296, 288, 280)
            self._draw_card(gui, card, entry, first + place)
        hint = (
            "Click a scene, or press Enter, to play it. For a map of your own: huecry play MAP.tmx"
        )
        more = "Scroll for more. " * (len(self._entries) > COLUMNS * ROWS)
        gui.text(more + hint, (page.centerx, page.bottom - 4), theme.BODY, theme.FAINT, align=0.5)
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
        hot = gui.add(
            Zone(card, entry.title, partial(self._routes.bundled, entry.name), wheel=self._scroll)
        )
        frame = FRect(card.x + 6, card.y + 6, card.w - 12, (card.w - 12) * PICTURE[1] / PICTURE[0])
        self._draw_picture(gui, frame, entry.name)
        y = frame.bottom + 36
        gui.text(entry.objective.upper(), (card.x + 14, y - 20), theme.LABEL, GOLD)
        gui.text(entry.title, (card.x + 14, y), theme.Style(18, "Bold"), within=card.w - 28)
        gui.paragraph(
            _blurb(gui, entry.description, card.w - 28),
            FRect(card.x + 14, y + 16, card.w - 28, 90),
            colour=SOFT,
        )
        brief = Button("Briefing", partial(self._routes.bundled, entry.name, brief=True))
        widgets.text_button(gui, FRect(frame.right - 90, frame.bottom - 34, 84, 28), brief)
        if hot or place == self._chosen:
            at, edge = gui.pixels(card), GOLD if place == self._chosen else SOFT
            gui.surface.blit(shapes.plate(at.size, (0, 0, 0, 0), edge, gui.px(8), gui.px(2)), at)

    def _draw_picture(self, gui: Gui, frame: FRect, name: str) -> None:
        at = gui.pixels(frame)
        if picture := thumbnail(name, at.size):
            gui.surface.blit(picture, at)
        else:
            gui.box(frame, theme.WELL)
            gui.icon("crowd", frame.center, 48, theme.RAISED)

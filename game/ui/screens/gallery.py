"""The bundled scenarios, each with a picture, after whatever was last left unfinished."""

import math
from functools import partial

from pygame import FRect, Surface

from game.files.catalogue import Listing, city_listings, listings
from game.files.drafts.store import DRAFT_PICTURE, ListedDraft
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import GOLD, SOFT
from game.ui.kit.widgets import Button
from game.ui.kit.wording import day_and_time
from game.ui.screen_host import Screen, ScreenHost
from game.ui.screens.drafts import UnsavedDrafts
from game.ui.screens.routes import Routes
from game.ui.screens.saves import ListedSave
from game.ui.screens.thumbnails import PICTURE, fitted, thumbnail
from game.ui.screens.unfinished import UnfinishedGames

FIRST = "market-brawl"
COLUMNS, ROWS = 4, 2
CARD, GUTTER = (288, 280), 16

MOB_ALONE = Listing(
    "mob-alone",
    "tool",
    "at the table",
    "The mob alone",
    "For a fight on your own mat, or in another program. List the fighters and click their "
    "deeds. It keeps the scores, and says who comes out of the crowd each round.",
)

Entry = Listing | ListedSave | ListedDraft


def _blurb(gui: Gui, description: str, box: FRect, style: theme.Style) -> str:
    """As many whole sentences of `description` as fit in `box`."""
    while len(gui.lines(description, box.w, style)) * style.leading > box.h and ". " in description:
        description = description.rpartition(". ")[0] + "."
    return description


class Gallery(Screen):
    def __init__(self, host: ScreenHost, routes: Routes) -> None:
        self._host, self._routes = host, routes
        self._bundled = sorted(listings(), key=lambda entry: entry.name != FIRST)
        self._cities = [entry._replace(objective="campaign") for entry in city_listings()]
        self._bundled += [*self._cities, MOB_ALONE]
        self._unfinished = UnfinishedGames(host, routes)
        self._drafts = UnsavedDrafts(host, routes)
        self._chosen, self._top = 0, 0

    @property
    def _entries(self) -> list[Entry]:
        return [*self._unfinished.games[:1], *self._drafts.drafts[:1], *self._bundled]

    def update(self, seconds: float) -> bool:
        return self._unfinished.update()

    def _open(self, entry: Entry, *, brief: bool = False) -> None:
        if entry is MOB_ALONE:
            self._routes.mob_alone()
        elif isinstance(entry, Listing):
            self._routes.bundled(entry.name, brief=brief)
        elif brief:
            return
        elif isinstance(entry, ListedDraft):
            self._drafts.resume(entry)
        else:
            self._unfinished.resume(entry)

    def draw(self, gui: Gui) -> None:
        gui.surface.fill(theme.NIGHT)
        page = widgets.centred(gui, (1200, 680))
        gui.icon("bell", (page.x + 22, page.y + 36), 44, GOLD)
        gui.text("Hue and Cry", (page.x + 58, page.y + 22), theme.BANNER)
        gui.text("Street fights in a living crowd", (page.x + 60, page.y + 58), theme.PROSE, SOFT)
        about = "Choose a street or bring your own map, put fighters on it, and play."
        buttons = [
            Button("New fight", self._routes.set_up, "plus", "n", about, lit=True),
            *(
                Button(
                    f"{city.title}: a campaign", partial(self._routes.bundled, city.name), "gate"
                )
                for city in self._cities[:1]
            ),
            Button("Mob alone", self._routes.mob_alone, "crowd", "m", MOB_ALONE.description),
            Button("Open a save", self._routes.saves, key="ctrl+o"),
            Button("Keys", self._routes.keys, key="f1"),
            Button("Quit", self._host.quit, key="ctrl+q"),
        ]
        widgets.button_row(gui, FRect(page.x, page.y, page.w, 54), buttons)
        first = self._top * COLUMNS
        for place, entry in enumerate(self._entries[first : first + COLUMNS * ROWS]):
            row, column = divmod(place, COLUMNS)
            across, down = (side + GUTTER for side in CARD)
            card = FRect((page.x + column * across, page.y + 80 + row * down), CARD)
            if entry is self._entries[-1] and column < COLUMNS - 1:  # rather than leave a hole
                card.w += across
            self._draw_card(gui, card, entry, first + place)
        gui.take_file = self._routes.set_up
        hint = (
            "Click a scene, or press Enter, to play it. Drop a map or a scenario here to set it up."
        )
        more = "Scroll for more. " * (len(self._entries) > COLUMNS * ROWS)
        gui.text(more + hint, (page.centerx, page.bottom - 4), theme.BODY, theme.FAINT, align=0.5)
        steps = {"left": -1, "right": 1, "up": -COLUMNS, "down": COLUMNS}
        gui.keys |= {key: partial(self._move, step) for key, step in steps.items()}
        self._chosen = min(self._chosen, len(self._entries) - 1)  # a game may have been deleted
        chosen = partial(self._open, self._entries[self._chosen])
        gui.keys |= {"return": chosen, "b": partial(chosen, brief=True)}

    def _move(self, step: int) -> None:
        self._chosen = max(0, min(self._chosen + step, len(self._entries) - 1))
        row = self._chosen // COLUMNS
        self._top = min(row, max(self._top, row - ROWS + 1))

    def _scroll(self, notches: int) -> None:
        rows = math.ceil(len(self._entries) / COLUMNS)
        self._top = max(0, min(self._top - notches, rows - ROWS))

    def _draw_card(self, gui: Gui, card: FRect, entry: Entry, place: int) -> None:
        """Draw the card of `entry`, with the picture beside the words if `card` is wide."""
        gui.panel(card, theme.SOLID)
        name = {ListedSave: "Unfinished game", ListedDraft: "Draft"}.get(type(entry), entry.title)
        hot = gui.add(Zone(card, name, partial(self._open, entry), wheel=self._scroll))
        frame, words = card.inflate(-12, -12), card.inflate(-28, -16)
        if card.w > CARD[0]:
            frame.w = frame.h
            words = FRect(frame.right + 18, words.y + 4, words.right - frame.right - 18, words.h)
        else:
            frame.h = frame.w * PICTURE[1] / PICTURE[0]
            words = FRect(words.x, frame.bottom + 2, words.w, words.bottom - frame.bottom)
        if isinstance(entry, Listing):
            self._draw_picture(gui, frame, thumbnail(entry.name, gui.pixels(frame).size))
            self._draw_words(gui, words, entry, theme.PROSE if card.w > CARD[0] else theme.BODY)
        elif isinstance(entry, ListedDraft):
            self._draw_picture(
                gui, frame, fitted(entry.folder / DRAFT_PICTURE, gui.pixels(frame).size)
            )
            self._draw_unfinished(gui, words, entry)
        else:
            picture = thumbnail(entry.bundled, gui.pixels(frame).size) if entry.bundled else None
            self._draw_picture(gui, frame, picture)
            self._draw_unfinished(gui, words, entry)
        if hot or place == self._chosen:
            at, edge = gui.pixels(card), GOLD if place == self._chosen else SOFT
            gui.surface.blit(shapes.plate(at.size, (0, 0, 0, 0), edge, gui.px(8), gui.px(2)), at)

    def _draw_words(self, gui: Gui, box: FRect, entry: Listing, style: theme.Style) -> None:
        gui.text(entry.objective.upper(), (box.x, box.y + 14), theme.LABEL, GOLD)
        gui.text(entry.title, (box.x, box.y + 35), theme.Style(18, "Bold"), within=box.w)
        story = FRect(box.x, box.y + 50, box.w, box.h - 50)
        gui.paragraph(_blurb(gui, entry.description, story, style), story, style, SOFT)
        if entry.kind == "scenario":
            brief = Button("Briefing", partial(self._routes.bundled, entry.name, brief=True))
            widgets.text_button(gui, FRect(box.right - 66, box.y + 2, 74, 22), brief)

    def _draw_unfinished(self, gui: Gui, box: FRect, entry: ListedSave | ListedDraft) -> None:
        others: UnfinishedGames | UnsavedDrafts
        if isinstance(entry, ListedSave):
            state, verb, when = "UNFINISHED", "Continue", entry.when
            count, others = len(self._unfinished.games), self._unfinished
        else:
            state, verb, when = "BEING SET UP", "Go on setting up", day_and_time(entry.written)
            count, others = len(self._drafts.drafts), self._drafts
        gui.text(state, (box.x, box.y + 14), theme.LABEL, GOLD)
        gui.text(entry.title, (box.x, box.y + 35), theme.Style(18, "Bold"), within=box.w)
        gui.text(when, (box.x, box.y + 59), theme.BODY, SOFT)
        delete = Button("Delete…", others.offer_to_delete)
        widgets.text_button(gui, FRect(box.right - 66, box.y + 2, 74, 22), delete)
        row = FRect(box.x, box.bottom - 40, box.w, 36)
        if count > 1:
            row.w -= 84
            every = Button(f"All {count}", others.offer_all)
            widgets.text_button(gui, FRect(box.right - 76, row.y, 76, row.h), every)
        widgets.text_button(gui, row, Button(verb, partial(self._open, entry), "play", lit=True))

    def _draw_picture(self, gui: Gui, frame: FRect, picture: Surface | None) -> None:
        if picture:
            gui.surface.blit(picture, gui.pixels(frame))
        else:
            gui.box(frame, theme.WELL)
            gui.icon("crowd", frame.center, 48, theme.RAISED)

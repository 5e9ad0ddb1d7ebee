"""The pages that lie over the city: its opening, the news, a fight to be had, and its end."""

from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby

from pygame import FRect

from game.city import events, renown, unattended
from game.city.events import Event, Fate
from game.city.journal import clock, listed
from game.city.state import Campaign
from game.fight.state.events import Outcome
from game.ui.city import card_text
from game.ui.city.scroll import Scroll
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.rows import Card, Row
from game.ui.kit.theme import GOLD, HARM, PROSE, SOFT, Colour
from game.ui.kit.widgets import Button
from game.ui.ledger.row import HEIGHT
from game.ui.ledger.starting import StartFromLedger
from game.ui.screens.debrief import VERDICTS
from rules.city.watches import DAY

WIDTH = 620
TEXT = PROSE
CONTROLS = (
    Row("Go to a ward, or see what a landmark offers", "Click"),
    Row("Send someone else, or everyone", "Right-click"),
    Row("Choose the next character", "Tab"),
    Row("End the watch", "Space"),
    Row("Follow the standing orders for a watch, or for all", "T, O"),
    Row("Journal, leads, gear", "J, L, G", ruled=True),
    Row("Menu", "Esc"),
    Row("Save, open", "Ctrl+S, Ctrl+O"),
    Row("Full screen", "F11"),
)
_ROUTINE = events.Watch, events.Travel, events.Business, events.Upkeep, events.Encounter
_EXPECTED = Fate.RESTED, Fate.HEALED, Fate.REFRESHED, Fate.DISGUISED, Fate.UNMASKED


@dataclass
class Page:
    """A dialog with a card and buttons. Any button closes it, and then acts."""

    icon: str
    title: str
    card: Card
    buttons: list[Button]
    colour: Colour = GOLD
    figures: dict[str, object] = field(default_factory=dict)
    scroll: Scroll = field(default_factory=Scroll)
    ledger: StartFromLedger | None = None

    def draw(self, gui: Gui, close: Action) -> None:
        if self.ledger and self.ledger.row.draw_over(gui):
            return
        gui.cover(110, close if len(self.buttons) == 1 else None)
        text = sum(widgets.row_height(gui, row, WIDTH - 60) for row in self.card)
        around = 152 + 84 * bool(self.figures) + 44 * bool(self.ledger)
        rect = widgets.centred(gui, (WIDTH, min(gui.area.h - 32, text + around)))
        gui.panel(rect, theme.SOLID)
        box = rect.inflate(-60, -44)
        gui.icon(self.icon, (box.x + 14, box.y + 17), 28, self.colour)
        gui.text(self.title, (box.x + 40, box.y + 16), theme.TITLE, within=box.w - 40)
        gui.bar(FRect(box.x, box.y + 42, box.w, 1), theme.EDGE)
        self.scroll.draw_rows(gui, FRect(box.x, box.y + 54, box.w, rect.h - around + 1), self.card)
        widgets.figure_tiles(gui, FRect(box.x, box.bottom - 124, box.w, 72), self.figures)
        if self.ledger:
            self.ledger.draw(gui, FRect(box.x, box.bottom - 80, box.w, HEIGHT))
        buttons = [replace(b, action=partial(_answer, b, close)) for b in self.buttons]
        widgets.button_row(gui, box, buttons)


def _answer(button: Button, close: Action) -> None:
    close()
    button.action()


def closing(name: str, *, lit: bool = True) -> Button:
    return Button(name, lambda: None, key="return" * lit, lit=lit)


def opening(campaign: Campaign) -> Page:
    city, rules = campaign.city, campaign.rules
    aim = city.goal.text or f"You have until {clock(city.deadline)}."
    steps = {
        "Give each character an order": f"Each does one thing in a watch of {rules.watch_hours} "
        "hours. The list on the left has the odds and prices. Listening and asking bring leads.",
        "Click a ward to go there": "It takes no time unless something is in the way. Exploring a "
        "ward colours it in, and finds its hidden places.",
        "End the watch": f"Whoever has no order rests, and everyone needs {rules.rest_watches} "
        "watches of rest a day. A ward remembers what it sees you do.",
    }
    card = [Row(city.description, "", PROSE, SOFT), Row(aim, "", theme.HEADING, GOLD, ruled=True)]
    for n, (step, how) in enumerate(steps.items(), 1):
        card += [Row(f"{n}. {step}", style=theme.HEADING, ruled=True), Row(how, "", TEXT, SOFT)]
    return Page("gate", city.name, tuple(row for row in card if row.text), [closing("Begin")])


def _is_routine(event: Event) -> bool:
    expected = isinstance(event, events.Change) and event.fate in _EXPECTED
    return expected or isinstance(event, _ROUTINE)


def _story(campaign: Campaign, happened: list[Event]) -> Card:
    """Each character's doings, ruled off from the next one's."""
    left_out = events.Watch, events.Encounter, events.Fight, events.End
    told = (event for event in happened if not isinstance(event, left_out))
    card: list[Row] = []
    for _, some in groupby(told, lambda event: getattr(event, "character", None)):
        first, *rest = card_text.told(campaign.city, some, TEXT) or (Row(),)
        card += [first._replace(ruled=bool(card)), *rest]
    return tuple(card)


def news(campaign: Campaign, happened: list[Event]) -> Page | None:
    """A page that tells what `happened`, or None if the journal is enough."""
    if all(map(_is_routine, happened)):
        return None
    if isinstance(first := happened[0], events.Aftermath):
        return Page("strike", first.name, _story(campaign, happened), [closing("Go on")])
    began = first.time
    title = clock(began) + f" to {campaign.time % DAY:02}:00" * (campaign.time > began)
    return Page("bell", title, _story(campaign, happened), [closing("Go on")])


def clash(campaign: Campaign, happened: list[Event], play: Action, resolve: Action) -> Page:
    waiting = campaign.clashes[0]
    begun = (e for e in reversed(campaign.journal) if isinstance(e, events.Fight))
    twists = next((event.twists for event in begun if event.name == waiting.name), ())
    story = _story(campaign, happened)
    stakes = f"It comes to a fight in {waiting.ward}, for {listed(waiting.characters)}."
    card = [*story, Row(stakes, "", theme.HEADING, GOLD, ruled=bool(story))]
    card += [Row(twist, style=TEXT, ruled=True) for twist in twists]
    if (meeting := campaign.city.meetings.get(waiting.name)) and meeting.bounty:
        card.append(Row(f"There is a bounty of {meeting.bounty} on each, alive.", style=TEXT))
    buttons = [
        Button("Let tactics settle it", resolve, "tactics", "t"),
        Button("Play it", play, "play", "return", lit=True),
    ]
    return Page("strike", waiting.name, tuple(card), buttons, HARM)


def ending(campaign: Campaign, happened: list[Event], buttons: list[Button]) -> Page:
    summary = unattended.summary(campaign)
    verdict, colour = VERDICTS[summary.outcome]
    end = next(event for event in reversed(campaign.journal) if isinstance(event, events.End))
    lasting: list[Event] = [event for event in happened if not isinstance(event, events.Change)]
    told = (row._replace(ruled=True) for row in _story(campaign, lasting))
    card = [Row(end.reason, "", theme.HEADING, colour), *told]
    for n, who in enumerate(campaign.characters.values()):
        hated = [ward for ward in who.memories if renown.feeling(campaign, who, ward).notorious]
        fame = f"At large, and notorious in {listed(hated)}" if hated else "At large"
        fate = card_text.fate(who) or fame
        card.append(Row(f"{who.name}: {fate[0].lower()}{fate[1:]}.", style=TEXT, ruled=not n))
    icon = "crown" if summary.outcome is Outcome.WON else "bell"
    figures: dict[str, object] = {
        "Days": summary.days,
        "Leads": f"{len(summary.leads)}/{len(campaign.city.leads)}",
        "Fights": summary.fights,
        "Dead in all": summary.deaths,
        "Coins left": summary.coins,
    }
    return Page(icon, f"{campaign.city.name}: {verdict}", tuple(card), buttons, colour, figures)

"""The right-hand column: a ward's card, and below it the journal, the leads and the gear."""

from functools import partial

from pygame import FRect

from game.city import cards, prospects, renown
from game.city.state import Campaign, Character
from game.ui.city import card_text
from game.ui.city.campaign_session import CampaignSession
from game.ui.city.scroll import Scroll
from game.ui.kit import rows, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.rows import Card
from game.ui.kit.theme import FAINT, GAP, GOLD, HELP, HINDER, INK, LABEL, SMALL, SOFT
from game.ui.kit.widgets import Button
from game.ui.kit.wording import capital

CARD_HEIGHT = 310
LABELS = 74
LONGEST_JOURNAL = 600
"""The most events that the journal shows, since all of them are measured in every frame."""

Line = tuple[str, str] | Character | str


class Sidebar:
    def __init__(self, campaign_session: CampaignSession) -> None:
        self._campaign_session, self._tab = campaign_session, "Journal"
        self._ward_scroll = Scroll()
        self._scrolls = {"Journal": Scroll(from_the_end=True), "Leads": Scroll(), "Gear": Scroll()}
        self._journal: tuple[int, Card] = 0, ()

    def draw(self, gui: Gui, column: FRect) -> None:
        """Draw the sidebar. The ward's card has a fixed height, so that nothing jumps about."""
        campaign_session, top = (
            self._campaign_session,
            FRect(column.topleft, (column.w, CARD_HEIGHT)),
        )
        self._draw_ward(gui, top, campaign_session.pointed or campaign_session.chosen.ward)
        self._draw_book(gui, FRect(top.x, top.bottom + GAP, top.w, column.h - top.h - GAP))

    def _draw_ward(self, gui: Gui, rect: FRect, name: str) -> None:
        campaign = self._campaign_session.campaign
        gui.panel(rect)
        box = FRect(rect.x + 12, rect.y + 33, rect.w - 24, rect.h - 39)
        mapped = "MAPPED" if name in campaign.explored else "UNEXPLORED"
        used = gui.text(mapped, (box.right, rect.y + 20), LABEL, FAINT, align=1)
        gui.text(name, (box.x, rect.y + 19), theme.Style(17, "Bold"), GOLD, within=box.w - used - 6)
        names = [one.name for one in campaign.company(name)] or [self._campaign_session.chosen.name]
        chance, causes = prospects.risk(campaign, names, name)
        lines: list[Line] = [
            *[("", name)] * (gui.width(name, theme.Style(17, "Bold")) > box.w - used - 6),
            ("", campaign.city.wards[name].description),
            *cards.as_it_stands(campaign, name).items(),
            ("Encounters", "; ".join([f"{chance}-in-6", *causes])),
            "How it feels",
            *campaign.at_large,
        ]
        heights = [_height(gui, line, box.w) for line in lines]
        self._ward_scroll.draw(
            gui, box, heights, lambda n, row: _draw_line(gui, row, lines[n], campaign, name)
        )

    def _draw_book(self, gui: Gui, rect: FRect) -> None:
        campaign = self._campaign_session.campaign
        gui.panel(rect)
        width = (rect.w - 12) / len(self._scrolls)
        for n, tab in enumerate(self._scrolls):
            count = f" ({len(campaign.leads)})" * (tab == "Leads" and bool(campaign.leads))
            show = partial(self._show, tab)
            button = Button(tab + count, show, key=tab[0].lower(), lit=tab == self._tab)
            widgets.text_button(
                gui, FRect(rect.x + 8 + n * width, rect.y + 8, width - 4, 26), button
            )
        box = FRect(rect.x + 12, rect.y + 42, rect.w - 24, rect.h - 50)
        self._scrolls[self._tab].draw_rows(gui, box, self._page(campaign))

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _page(self, campaign: Campaign) -> Card:
        if self._tab != "Journal":
            return (card_text.leads_card if self._tab == "Leads" else card_text.gear_card)(campaign)
        if self._journal[0] != len(campaign.journal):
            page = card_text.told(campaign.city, campaign.journal[-LONGEST_JOURNAL:], SMALL)
            self._journal = len(campaign.journal), page
            self._scrolls["Journal"].reset()
        return self._journal[1]


def _height(gui: Gui, line: Line, width: float) -> float:
    if not isinstance(line, tuple):
        return 24 if isinstance(line, str) else 19
    label, text = line
    return len(gui.lines(text, width - LABELS * bool(label), SMALL)) * SMALL.leading + 6 * (
        not label
    )


def _draw_line(gui: Gui, row: FRect, line: Line, campaign: Campaign, ward: str) -> None:
    if isinstance(line, str):
        widgets.heading(gui, line, row.x, row.centery + 2, row.right)
    elif isinstance(line, Character):
        _draw_feeling(gui, row, line, renown.feeling(campaign, line, ward))
    else:
        label, text = line
        gui.text(label, (row.x, row.y + SMALL.leading / 2), SMALL, FAINT)
        indent, troubled = LABELS * bool(label), label == "Troubles" and text != "none"
        box = FRect(row.x + indent, row.y, row.w - indent, row.h)
        gui.paragraph(capital(text), box, SMALL, HINDER if troubled else INK if label else SOFT)


def _draw_feeling(gui: Gui, row: FRect, who: Character, felt: renown.Feeling) -> None:
    y, (positive, negative) = row.centery, felt.scores
    lasting = "for good" if felt.for_good else "fading" if any(felt.points) else ""
    about = "Added to his rolls for the mob's help and hindrance when a fight starts here."
    gui.add(Zone(row, tip=rows.tip(who.name, about)))
    gui.text(who.name, (row.x, y), SMALL, within=LABELS - 4)
    gui.text(f"Positive {positive}", (row.x + LABELS, y), LABEL, HELP)
    gui.text(f"Negative {negative}", (row.x + LABELS + 74, y), LABEL, HINDER if negative else FAINT)
    gui.text(lasting, (row.right, y), SMALL, SOFT, align=1)

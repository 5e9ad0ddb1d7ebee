"""Who is in the party, where each is, and what he means to do."""

from functools import partial

from pygame import FRect

from game.city.state import Character
from game.ui.city import card_text
from game.ui.city.campaign_session import CampaignSession
from game.ui.city.scroll import Scroll
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import GOLD, HARM, HELP, HINDER, SKY, SMALL, SOFT, STRONG, Point
from game.ui.portraits.frames import portrait_of_creature

ROW, MOST_SHOWN = 52, 4


def draw_token(
    gui: Gui, campaign_session: CampaignSession, who: Character, centre: Point, size: float
) -> None:
    colour = GOLD if who is campaign_session.chosen else SKY if who.free else theme.FAINT
    number = list(campaign_session.campaign.characters).index(who.name)
    gui.picture(portrait_of_creature(who.creature, who.name, number, colour, gui.px(size)), centre)
    if not who.free:
        gui.icon("grapple" if who.release else "cross", centre, size * 0.6, theme.NIGHT)


class PartyPanel:
    def __init__(self, campaign_session: CampaignSession) -> None:
        self._campaign_session, self._scroll = campaign_session, Scroll()

    def draw(self, gui: Gui, room: FRect) -> FRect:
        party = list(self._campaign_session.campaign.characters.values())
        rect = FRect(room.topleft, (room.w, 12 + ROW * min(MOST_SHOWN, len(party))))
        gui.panel(rect)
        box = rect.inflate(-20, -12)
        self._scroll.draw(gui, box, [ROW] * len(party), lambda n, at: self._row(gui, at, party[n]))
        after = party[(party.index(self._campaign_session.chosen) + 1) % len(party)]
        gui.keys["tab"] = partial(self._campaign_session.choose, after.name)
        return rect

    def _row(self, gui: Gui, row: FRect, who: Character) -> None:
        campaign_session, campaign = self._campaign_session, self._campaign_session.campaign
        card = card_text.character_card(campaign, who)
        hot = gui.add(Zone(row, who.name, partial(campaign_session.choose, who.name), card))
        if hot or who is campaign_session.chosen:
            gui.box(
                row.inflate(6, -2), theme.RAISED, GOLD if who is campaign_session.chosen else None
            )
        draw_token(gui, campaign_session, who, (row.x + 23, row.centery), 40)
        x, right = row.x + 50, row.right - 4
        used = gui.text(who.name, (x, row.y + 16), theme.HEADING, within=100)
        gui.text(who.ward, (x + used + 7, row.y + 17), SMALL, SOFT, within=right - x - used - 56)
        health = max(0, who.hp - who.nonlethal) / who.creature.hp
        gui.text(f"{who.hp}/{who.creature.hp}", (right, row.y + 13), SMALL, SOFT, align=1)
        colour = HELP if health > 0.5 else HARM
        widgets.meter(gui, FRect(right - 40, row.y + 22, 40, 3), ((health, colour),))
        if not who.free:
            gui.text(card_text.fate(who), (x, row.y + 36), STRONG, HARM, within=right - x)
            return
        if marks := card_text.marks(campaign, who):
            mark = marks[0] if len(marks[0]) < 11 else "watched"
            more = f", {len(marks) - 1} more" * (len(marks) > 1)
            right -= 6 + gui.text(mark + more, (right, row.y + 37), theme.LABEL, HINDER, align=1)
        order = campaign_session.prospect(who.name, who.order)
        gui.icon("end" if order else "sleep", (x + 6, row.y + 37), 13, HELP if order else SOFT)
        doing, colour = (order.label, HELP) if order else ("No order: will rest", SOFT)
        gui.text(doing, (x + 17, row.y + 36), SMALL, colour, within=right - x - 17)

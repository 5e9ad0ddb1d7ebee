"""What is laid over the plan: names, troubles, landmarks, secret ways, jobs and the party."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.city import conditions, routes
from game.city.city import Ward
from game.city.contents import Place, Point
from game.city.orders import Do, Order
from game.ui.city import card_text
from game.ui.city.atlas.geometry import bowed
from game.ui.city.atlas.paper import MARGIN, SEPIA, SPAN
from game.ui.city.campaign_session import CampaignSession
from game.ui.city.orders import note_on
from game.ui.city.party import draw_token
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import GOLD, INK, Colour
from game.ui.kit.wording import capital

NAME, CAPTION, TAG = theme.STRONG, theme.SMALL._replace(face="Italic"), theme.LABEL
CREAM: Colour = 250, 240, 214, 255
RED: Colour = 150, 44, 34, 255
TOKEN, LANDMARK = 38, 22
_TROUBLES = {
    "war": "strike", "fire": "flame", "plague": "drop", "famine": "bowl",
    "ruin": "ruin", "curfew": "moon", "checkpoints": "gate",
}  # fmt: skip
_SPREADING = {"fire": (240, 130, 40), "plague": (150, 158, 84), "war": (170, 70, 60)}


def _icon_for(place: Place) -> str:
    kinds = {"stall": place.sells, "cup": place.gossip, "talk": place.answers, "lens": place.finds}
    return next((icon for icon, so in kinds.items() if so), "house")


class Marks:
    def __init__(self, gui: Gui, rect: FRect, campaign_session: CampaignSession) -> None:
        self._gui, self._rect, self._campaign_session = gui, rect, campaign_session
        self._campaign = campaign_session.campaign
        self._taken: list[FRect] = []

    def draw(
        self,
        travel: Callable[[str], object],
        travel_menu: Callable[[str], object],
        visit: Callable[[Place], object],
    ) -> None:
        gui, campaign, wards = self._gui, self._campaign, self._campaign.city.wards
        for each in wards.values():
            self._draw_havoc(each)
        self._draw_ways()
        places = [place for ward in wards for place in conditions.known_places(campaign, ward)]
        spots = [self._claim(self._at(place.at), LANDMARK, LANDMARK) for place in places]
        plates = {name: self._draw_name(ward) for name, ward in wards.items()}
        for name, plate in plates.items():
            gui.add(Zone(plate, name, partial(travel, name), context=partial(travel_menu, name)))
            self._draw_tags(name, plate)
            self._draw_party(name, plate)
        for place, spot in zip(places, spots, strict=True):
            self._draw_landmark(place, spot, visit)  # last, so that no token puts it out of reach
            self._draw_caption(capital(place.name), spot)
        if self._campaign_session.pointed:
            self._draw_journey(self._campaign_session.pointed)

    def _at(self, point: Point | None) -> Point:
        (x, y), unit = point or (50, 50), self._rect.w / SPAN
        return self._rect.x + (x + MARGIN) * unit, self._rect.y + (y + MARGIN) * unit

    def _claim(self, centre: Point, width: float, height: float) -> FRect:
        rect = FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
        self._taken.append(rect.clamp(self._rect.inflate(-8, -8)))
        return self._taken[-1]

    def _draw_havoc(self, ward: Ward) -> None:
        """Draw the worst troubles all over `ward`, each kind in its own ring."""
        gui, heart = self._gui, complex(*ward.at or (50, 50))
        raging = [
            name for name in _SPREADING if name in conditions.troubles(self._campaign, ward.name)
        ]
        for ring, name in enumerate(raging):
            for corner in ward.outline[:: 1 + len(ward.outline) // 9]:
                spot = heart + (complex(*corner) - heart) * (0.72 - 0.17 * ring)
                at = self._at((spot.real, spot.imag))
                gui.picture(shapes.glow(gui.px(76), theme.faded(_SPREADING[name], 180)), at)
                gui.icon(_TROUBLES[name], at, 20, theme.mixed(_SPREADING[name], theme.NIGHT, 0.6))

    def _draw_ways(self) -> None:
        for way in routes.known_ways(self._campaign):
            if way.hidden:
                self._draw_trail(*way.ends, theme.VIOLET, "diamond")
        for who in self._campaign.at_large:
            if who.order and who.order.do is Do.TRAVEL:
                self._draw_trail(who.ward, who.order.target, theme.SKY, "circle")

    def _draw_trail(self, start: str, end: str, colour: Colour, shape: str) -> None:
        gui, wards = self._gui, self._campaign.city.wards
        a, b = (complex(*wards[name].at or (50, 50)) for name in (start, end))
        for at in bowed(a, b, 0.05):
            gui.picture(
                shapes.emblem(shape, gui.px(8), colour, 0, 255), self._at((at.real, at.imag))
            )

    def _draw_landmark(self, place: Place, spot: FRect, visit: Callable[[Place], object]) -> None:
        gui = self._gui
        zone = Zone(spot, place.name, partial(visit, place))
        if hot := gui.add(zone):
            zone.tip = card_text.place_card(self._campaign, place)
        is_open = conditions.is_due(self._campaign, place.when)
        fill = GOLD if hot else CREAM[:3] if is_open else (170, 160, 146)
        gui.picture(shapes.emblem("circle", gui.px(LANDMARK + 4), fill, 0, 255), spot.center)
        gui.icon(
            _icon_for(place) if is_open else "sleep", spot.center, 15, RED[:3] if is_open else SEPIA
        )

    def _draw_caption(self, name: str, spot: FRect) -> None:
        """Write `name` on whichever side of `spot` has room, or not at all."""
        gui = self._gui
        width = min(164, gui.width(name, CAPTION)) + 8
        across = (width + spot.w) / 2
        for x, y in (0, 20), (0, -20), (across, 0), (-across, 0):
            rect = FRect(spot.centerx + x - width / 2, spot.centery + y - 8, width, 16)
            rect = rect.clamp(self._rect.inflate(-8, -8))
            if rect.collidelist(self._taken) < 0:
                self._taken.append(rect)
                gui.box(rect, theme.faded(CREAM, 226), None, 3)
                gui.text(name, rect.center, CAPTION, theme.NIGHT, align=0.5, within=width - 6)
                return

    def _draw_name(self, ward: Ward) -> FRect:
        gui, name = self._gui, ward.name.upper()
        style = NAME if len(self._campaign.city.wards) <= 12 else TAG
        width = min(170, gui.width(name, style)) + 18
        plate = self._claim(self._at(ward.at), width, style.size + 10)
        here = ward.name == self._campaign_session.chosen.ward
        fill, ink = (theme.SOLID, GOLD) if here else (CREAM, SEPIA)
        gui.box(plate.move(1.5, 2), (30, 18, 10, 110), None, 3)
        gui.box(plate, fill, ink, 3)
        gui.text(name, plate.center, style, ink, align=0.5, within=width - 16)
        return plate

    def _draw_tags(self, ward: str, plate: FRect) -> None:
        gui, troubles = self._gui, sorted(conditions.troubles(self._campaign, ward))
        tags = [(_TROUBLES[name], name.upper(), RED, INK) for name in troubles]
        jobs = [job for job in card_text.open_jobs(self._campaign) if job.ward == ward]
        tags += [("star", job.name, theme.faded(GOLD, 255), theme.NIGHT) for job in jobs]
        for n, (icon, text, fill, ink) in enumerate(tags):
            width = min(156, gui.width(text, TAG)) + 26
            tag = self._claim((plate.centerx, plate.bottom + 11 + 19 * n), width, 18)
            gui.box(tag, fill, SEPIA, 8)
            gui.icon(icon, (tag.x + 11, tag.centery), 11, ink)
            gui.text(text, (tag.x + 19, tag.centery), TAG, ink, within=width - 24)

    def _draw_party(self, ward: str, plate: FRect) -> None:
        campaign_session = self._campaign_session
        here = [who for who in self._campaign.characters.values() if who.ward == ward]
        step = min(TOKEN, 130 / max(1, len(here)))
        for n, who in enumerate(here):
            x = plate.centerx + (n - (len(here) - 1) / 2) * step
            spot = self._claim((x, plate.y - TOKEN / 2), TOKEN, TOKEN)
            card = card_text.character_card(self._campaign, who)
            self._gui.add(
                Zone(spot, f"{who.name}'s token", partial(campaign_session.choose, who.name), card)
            )
            draw_token(self._gui, campaign_session, who, spot.center, TOKEN)

    def _draw_journey(self, ward: str) -> None:
        """Draw the journey that a click on `ward` would order."""
        who = self._campaign_session.chosen
        if (way := self._campaign_session.prospect(who.name, Order(Do.TRAVEL, ward))) is None:
            return
        text = way.refusal or " ".join([f"{who.name} to {ward}: {note_on(way)}.", *way.notes])
        foot = self._rect.centerx, self._rect.bottom - 22
        widgets.message(self._gui, text, foot, self._rect.w - 200)

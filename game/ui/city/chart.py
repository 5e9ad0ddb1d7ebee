"""The plan on the screen: its picture, kept at the right size and hour, and the mouse on it."""

from collections.abc import Callable
from functools import lru_cache, partial

from PIL import Image, ImageDraw
from pygame import FRect, Surface

from game.city.contents import Place, Point
from game.ui.background import in_background
from game.ui.city.atlas.geometry import contains, shape_of
from game.ui.city.atlas.paper import MARGIN, PAPER, SEPIA, SPAN, pixels
from game.ui.city.atlas.plan import Plan, as_seen, draw_plan
from game.ui.city.campaign_session import CampaignSession
from game.ui.city.marks import Marks
from game.ui.kit import theme
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.shapes import surface_of
from rules.city.watches import DAY

PAINTED = 2600
"""Pixels across the painted plan. Shrinking smooths it, so this is more than 4K shows."""


@lru_cache(maxsize=8)
def _highlight(outline: tuple[Point, ...], side: int) -> tuple[Surface, tuple[int, int]]:
    image, corners = Image.new("RGBA", (side * 2,) * 2), pixels(shape_of(outline), side * 2)
    pen, loop = ImageDraw.Draw(image), [*corners, *corners[:2]]
    pen.polygon(corners, (255, 244, 200, 44))
    pen.line(loop, theme.faded(SEPIA, 230), max(1, side // 60), "curve")
    pen.line(loop, (255, 226, 140, 255), max(1, side // 110), "curve")
    image = image.reduce(2)
    box = image.getbbox() or (0, 0, 1, 1)
    return surface_of(image.crop(box)), box[:2]


class Chart:
    def __init__(
        self,
        campaign_session: CampaignSession,
        travel: Callable[[str], object],
        travel_menu: Callable[[str], object],
        visit: Callable[[Place], object],
    ) -> None:
        self._campaign_session, self._travel, self._travel_menu = (
            campaign_session,
            travel,
            travel_menu,
        )
        self._visit = visit
        self._plan = in_background(partial(draw_plan, campaign_session.city, PAINTED))
        self._sized = Image.new("RGB", (0, 0))
        self._seen: tuple[object, Surface] | None = None

    @property
    def unfinished(self) -> bool:
        return self._seen is None

    def draw(self, gui: Gui, rect: FRect, *, covered: bool) -> None:
        if not self._plan.done():
            gui.box(rect, theme.faded(PAPER, 255))
            gui.text("The ink is drying", rect.center, theme.Style(15, "Italic"), SEPIA, align=0.5)
            return
        at, campaign_session = gui.pixels(rect), self._campaign_session
        gui.surface.blit(self._picture(self._plan.result(), max(1, at.w)), at)
        zone, under = Zone(rect, "Plan"), self._ward_under(gui, rect)
        if under:
            zone.click, zone.context = (
                partial(self._travel, under),
                partial(self._travel_menu, under),
            )
        gui.add(zone)
        if under and not covered:
            campaign_session.pointed = under
        if (
            campaign_session.pointed
            and len(outline := campaign_session.city.wards[campaign_session.pointed].outline) > 2
        ):
            picture, (x, y) = _highlight(outline, max(1, at.w))
            gui.surface.blit(picture, (at.x + x, at.y + y))
        Marks(gui, rect, campaign_session).draw(self._travel, self._travel_menu, self._visit)

    def _ward_under(self, gui: Gui, rect: FRect) -> str | None:
        point = (complex(*gui.mouse) - complex(*rect.topleft)) * SPAN / rect.w - MARGIN * (1 + 1j)
        wards = self._campaign_session.city.wards.values()
        return next((w.name for w in wards if contains(shape_of(w.outline), point)), None)

    def _picture(self, plan: Plan, side: int) -> Surface:
        campaign = self._campaign_session.campaign
        key = side, frozenset(campaign.explored), campaign.time % DAY
        if self._sized.width != side:
            self._sized = plan.image.resize((side, side), Image.Resampling.LANCZOS, reducing_gap=2)
        if self._seen is None or self._seen[0] != key:
            self._seen = key, surface_of(as_seen(plan, self._sized, *key[1:]).convert("RGBA"))
        return self._seen[1]

"""The orders open to the chosen character, with the odds and the price of each."""

from collections.abc import Callable
from functools import partial
from itertools import groupby, pairwise

from pygame import FRect

from game.city.orders import Do
from game.city.prospects import Prospect
from game.fight.narration.narrator import counted
from game.ui.city import card_text
from game.ui.city.campaign_session import CampaignSession
from game.ui.city.scroll import Scroll
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.percent import percent
from game.ui.kit.theme import FAINT, GOLD, HELP, INK, LABEL, SMALL, SOFT

HEADING = 24

_ICONS = {
    Do.TRAVEL: "route", Do.EXPLORE: "compass", Do.PATROL: "shield", Do.SEARCH: "lens",
    Do.LISTEN: "cup", Do.ASK: "talk", Do.BUY: "stall", Do.FENCE: "coin", Do.HIRE: "crowd",
    Do.DEAL: "coin", Do.BAIL: "grapple", Do.REST: "sleep", Do.TALK: "talk", Do.CAST: "power",
    Do.DISGUISE: "furtive", Do.UNMASK: "eye", Do.LODGE: "house", Do.ATTACK: "strike",
    Do.JOB: "star",
}  # fmt: skip
_GROUPS = "Jobs", "Takes the watch", "Takes no time", "Travel", "Lodging", "Violence"
_APART = {Do.JOB: 0, Do.TRAVEL: 3, Do.LODGE: 4, Do.ATTACK: 5}


def _group(prospect: Prospect) -> int:
    return _APART.get(prospect.order.do, 1 if prospect.watches else 2)


def note_on(prospect: Prospect) -> str:
    if prospect.answered:
        return "answered"
    if prospect.order.do is Do.TRAVEL:
        return counted(prospect.watches, "watch", "watches") if prospect.watches else "at once"
    odds = percent(prospect.odds.chance) if prospect.odds else ""
    price = counted(prospect.price, "coin") if prospect.price else ""
    return ", ".join(filter(None, [price, odds]))


class OrdersPanel:
    def __init__(
        self, campaign_session: CampaignSession, give: Callable[[Prospect], object]
    ) -> None:
        self._campaign_session, self._give, self._scroll = campaign_session, give, Scroll()
        self._showing: object = None

    def draw(self, gui: Gui, rect: FRect) -> None:
        campaign_session, who = self._campaign_session, self._campaign_session.chosen
        showing = who.name, who.ward, campaign_session.campaign.time
        if showing != self._showing:
            self._showing = showing
            self._scroll.reset()
        gui.panel(rect)
        box = FRect(rect.x + 12, rect.y + 30, rect.w - 24, rect.h - 36)
        gui.text(f"Orders for {who.name}", (box.x, rect.y + 18), theme.HEADING, within=box.w)
        if halt := self._halt():
            gui.paragraph(halt, box.move(0, 8), colour=SOFT)
            return
        lines: list[str | Prospect] = []
        for group, some in groupby(
            sorted(campaign_session.prospects(who.name), key=_group), _group
        ):
            lines += [_GROUPS[group], *some]
        reasons = _reasons(lines)
        heights = [
            HEADING if isinstance(line, str) else _height(gui, line, reason, box.w)
            for line, reason in zip(lines, reasons, strict=True)
        ]

        def draw_line(n: int, row: FRect) -> None:
            stranded = isinstance(lines[n], str) and row.bottom + heights[n + 1] > box.bottom + 0.5
            if not stranded:  # a heading with no room for anything beneath it
                self._line(gui, row, lines[n], reasons[n])

        self._scroll.draw(gui, box, heights, draw_line)

    def _halt(self) -> str:
        campaign = self._campaign_session.campaign
        if campaign.outcome or campaign.clashes:
            return "The campaign is over." if campaign.outcome else "There is a fight to finish."
        return card_text.fate(self._campaign_session.chosen)

    def _line(self, gui: Gui, row: FRect, line: str | Prospect, reason: str) -> None:
        if isinstance(line, str):
            widgets.heading(gui, line, row.x, row.centery + 2, row.right)
            return
        order, given = line.order, line.order == self._campaign_session.chosen.order
        click = None if line.refusal else partial(self._give, line)
        hot = gui.add(Zone(row, line.label, click, card_text.prospect_card(line)))
        urgent = order.do is Do.JOB and not line.refusal
        if hot or given or urgent:
            edge = HELP if given else GOLD if urgent else None
            gui.box(row.inflate(6, 0), theme.HOVER if hot and click else theme.RAISED, edge)
        if hot and order.do is Do.TRAVEL:
            self._campaign_session.pointed = order.target
        ink, accent = (FAINT, FAINT) if line.refusal else (INK, HELP if given else GOLD)
        icon = "end" if given else _ICONS.get(order.do, "chevron")
        gui.icon(icon, (row.x + 9, row.y + 11), 14, accent)
        gui.text(note_on(line), (row.right - 2, row.y + 11), LABEL, accent, align=1)
        room = FRect(row.x + 22, row.y + 3, _room(gui, line, row.w), row.h)
        room.y += gui.paragraph(line.label, room, SMALL, ink)
        room.w = row.w - 22
        gui.paragraph(reason, room, SMALL._replace(face="Italic"), FAINT)


def _reasons(lines: list[str | Prospect]) -> list[str]:
    """Gives the reason for a run of `lines` that are refused alike only once, beneath the last."""
    refusals = ["" if isinstance(line, str) else line.refusal or "" for line in lines]
    return [reason * (reason != following) for reason, following in pairwise([*refusals, ""])]


def _room(gui: Gui, prospect: Prospect, width: float) -> float:
    return width - 30 - gui.width(note_on(prospect), LABEL)


def _height(gui: Gui, prospect: Prospect, reason: str, width: float) -> float:
    label = gui.lines(prospect.label, _room(gui, prospect, width), SMALL)
    why = gui.lines(reason, width - 22, SMALL._replace(face="Italic"))
    return 6 + len(label) * SMALL.leading + len(why) * SMALL.leading

"""The round: who has arrived, who is due when, and the log."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.fight.narration.narrator import Tone
from game.files.checking.sheets import in_brief
from game.mob_alone.state import Fate, Tally, Townsperson
from game.ui.animation.captions import COLOURS
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.lists import BAR, ScrollList, row_plate
from game.ui.kit.rows import Card, Row, aside, title
from game.ui.kit.theme import BODY, FAINT, GOLD, INK, PROSE, SMALL, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.kit.wording import capital, signed
from game.ui.mob_alone.orders import Orders
from game.ui.mob_alone.styles import LARGE, NAME
from game.ui.portraits.frames import portrait_of_townsperson
from rules.d20 import saves
from rules.d20.creature import Creature
from rules.dice import total
from rules.mob.muster import Stance
from rules.rulebook import Rulebook

DUE_ROUNDS = 3
LOG_HEIGHT = 148
LOG_KEPT = 120
"""How many of the latest entries can be scrolled back to."""

_INKS = {Tone.HEADING: GOLD, Tone.QUIET: FAINT, Tone.HARM: theme.HINDER}


def due_by_round(tally: Tally) -> dict[int, list[tuple[str, Stance]]]:
    """For each round to come, the fighters for whom somebody is due, and to do what."""
    due: dict[int, list[tuple[str, Stance]]] = {}
    for fighter in tally.fighters:
        for stance, queue in fighter.queues.items():
            for arrival in queue.schedule(tally.round):
                due.setdefault(arrival, []).append((fighter.name, stance))
    return dict(sorted(due.items()))


class RoundPanel:
    def __init__(self, orders: Orders) -> None:
        self._orders, self._members, self._log = orders, ScrollList(63), ScrollList(18)
        self._shown: Tally | None = None

    def draw(self, gui: Gui, rect: FRect) -> None:
        tally = self._orders.tally
        upper = FRect(rect.topleft, (rect.w, rect.h - LOG_HEIGHT - 10))
        gui.panel(upper)
        box = upper.inflate(-24, -20)
        gui.text(f"Round {tally.round}", (box.x, box.y + 21), LARGE)
        about = "One arrives from each queue that is due."
        button = Button(
            "Next round", self._orders.next_round, "next", "space", about, lit=tally.arisen
        )
        widgets.text_button(gui, FRect(box.right - 160, box.y, 160, 44), button)
        if self._shown and self._shown.round != tally.round:
            self._members.reveal(0)
        self._draw_members(gui, FRect(box.x, box.y + 52, box.w, box.h - 136), tally)
        _draw_due(gui, FRect(box.x, box.bottom - 80, box.w, 80), tally)
        self._draw_log(gui, FRect(rect.x, rect.bottom - LOG_HEIGHT, rect.w, LOG_HEIGHT), tally)
        self._shown = tally

    def _draw_members(self, gui: Gui, box: FRect, tally: Tally) -> None:
        members = [one for one in tally.townsfolk if one.cause is not None]
        members.sort(key=lambda one: (one.fate is not Fate.UP, -one.joined))
        fresh = sum(one.joined == tally.round for one in members)
        fighting = sum(one.fate is Fate.UP for one in members)
        words = f"{fresh or 'None'} arrived this round, {fighting} in the fight"
        widgets.heading(gui, words if members else "Arrivals", box.x, box.y + 8, box.right)
        room = FRect(box.x - 4, box.y + 20, box.w + 8, box.h - 20)
        for member, row in self._members.rows(gui, room, members):
            self._draw_member(gui, row.inflate(0, -3), member, tally)
        if not members:
            gui.icon("crowd", (room.centerx, room.centery - 24), 72, theme.RAISED)
            words = "Nobody has joined." if tally.arisen else "The mob has seen no attack."
            gui.text(words, (room.centerx, room.centery + 30), PROSE, FAINT, align=0.5)

    def _draw_member(self, gui: Gui, row: FRect, member: Townsperson, tally: Tally) -> None:
        assert member.cause is not None
        session, fighter, up = (
            self._orders.session,
            tally.fighter(member.cause),
            member.fate is Fate.UP,
        )
        sheet, colour = session.sheet_of(member), COLOURS[member.stance] if up else FAINT
        click, tip = (
            partial(self._orders.offer_fates, member),
            _sheet_card(session.rules, member, sheet),
        )
        row_plate(gui, row, member.name, click, chosen=member.joined == tally.round, tip=tip)
        face = portrait_of_townsperson(
            sheet, member.name, member.sex, member.id, colour, gui.px(52)
        )
        gui.picture(face, (row.x + 30, row.centery))
        x, width = row.x + 64, row.w - 70
        when = f"round {member.joined}" if up else member.fate
        used = gui.text(when, (row.right - 6, row.y + 14), SMALL, FAINT, align=1)
        gui.text(member.name, (x, row.y + 13), NAME, INK if up else FAINT, within=width - used - 6)
        deadly = member.stance is Stance.HINDER and fighter.seen_to_kill
        cause = f"{capital(member.stance)}s {fighter.name}, {'lethal' if deadly else 'nonlethal'}"
        used = gui.text(
            f"init {signed(sheet.initiative)}", (row.right - 6, row.y + 31), BODY, SOFT, align=1
        )
        gui.text(cause, (x, row.y + 31), STRONG, colour, within=width - used - 6)
        if gui.width(line := in_brief(sheet)) > width:  # what he throws is in the tip
            line = in_brief(replace(sheet, ranged=None))
        gui.text(line, (x, row.y + 48), BODY, INK if up else FAINT, within=width)

    def _draw_log(self, gui: Gui, rect: FRect, tally: Tally) -> None:
        gui.panel(rect)
        box = rect.inflate(-24, -20)
        lines = [
            (words, style, ink)
            for text, dice, tone in tally.log[-LOG_KEPT:]
            for part, style, ink in ((text, BODY, _INKS.get(tone, INK)), (dice, SMALL, FAINT))
            for words in gui.lines(part, box.w - BAR - 2, style)
        ]
        if self._shown is not tally:
            self._log.reveal(len(lines) - 1)
        for (words, style, ink), row in self._log.rows(gui, box, lines):
            gui.text(words, row.midleft, style, ink)
        if not lines:
            gui.text("Every deed and roll is told here.", box.center, BODY, FAINT, align=0.5)


def _draw_due(gui: Gui, box: FRect, tally: Tally) -> None:
    due = due_by_round(tally)
    coming = sum(map(len, due.values()))
    summary = f"{coming} still to come, the last in round {max(due)}" if due else "Nobody is due"
    widgets.heading(gui, summary, box.x, box.y + 8, box.right)
    for place, (arrival, whom) in enumerate([*due.items()][:DUE_ROUNDS]):
        row = FRect(box.x, box.y + 20 + 20 * place, box.w, 20)
        card = (Row(f"To {stance} {name}", colour=COLOURS[stance]) for name, stance in whom)
        gui.add(Zone(row, tip=(title(f"Round {arrival}"), *card)))
        gui.text(f"Round {arrival}", row.midleft, STRONG, SOFT)
        x, words = row.x + 74, _in_words(whom, named=True)
        if gui.width("   ".join(words.values())) > row.right - x:
            words = _in_words(whom, named=False)
        for stance, part in words.items():
            x += gui.text(part, (x, row.centery), BODY, COLOURS[stance]) + 10


def _in_words(whom: list[tuple[str, Stance]], *, named: bool) -> dict[Stance, str]:
    found = {stance: [name for name, its in whom if its is stance] for stance in reversed(Stance)}
    return {
        stance: f"{len(names)} to {stance}" + f" {', '.join(names)}" * named
        for stance, names in found.items()
        if names
    }


def _sheet_card(rules: Rulebook, member: Townsperson, sheet: Creature) -> Card:
    brave = total(saves.base_modifiers(rules.saves, sheet, saves.Save.BRAVE, None))
    return (
        title(member.name),
        Row(in_brief(sheet)),
        aside("Initiative", signed(sheet.initiative)),
        aside("Speed", f"{sheet.speed} ft"),
        aside("Brave save, when hurt", signed(brave)),
        aside("Click to mark him down, dead or gone.")._replace(ruled=True),
    )

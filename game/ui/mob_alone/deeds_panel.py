"""What the chosen fighter can do: a button for each deed to each person, showing its points."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.crowd.people import Kind
from game.files.content.townsfolk import usual_regard
from game.mob_alone.deeds import entry_for
from game.mob_alone.state import Fate, Fighter, Person
from game.ui.kit import rows, theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.lists import ScrollList
from game.ui.kit.theme import FAINT, HELP, HINDER, INK, SMALL, SOFT
from game.ui.kit.widgets import Button
from game.ui.kit.wording import signed
from game.ui.mob_alone.orders import Orders
from rules.attitude import DEED_NAMES, HARMS, Deed

CELL = 52


class Column(NamedTuple):
    name: str
    about: str


COLUMNS = {
    Deed.HURT: Column("Shove", "A shove or a trip."),
    Deed.VIOLENCE: Column("Attack", "Any attack or grapple, hit or miss."),
    Deed.MURDER: Column("Kill", "Any killing. The victim is marked as dead."),
    Deed.HELP: Column("Help", "Alms, or a hand up."),
    Deed.GREAT_HELP: Column("Heal", "Healing, or a blessing."),
    Deed.SAVE_LIFE: Column("Save", "Saving a life, as by stabilising the dying."),
}

STRANGERS = {Kind.SHOPPER: "A bystander", Kind.BEGGAR: "A beggar", Kind.CHILD: "A child"}
"""Each stands for somebody new, who gets a name and a row once a deed is done to him."""


def _colour(deed: Deed) -> theme.Colour:
    return HINDER if deed in HARMS else HELP


class DeedsPanel:
    def __init__(self, orders: Orders) -> None:
        self._orders, self._list = orders, ScrollList(27)

    def draw(self, gui: Gui, rect: FRect, doer: Fighter) -> None:
        gui.panel(rect)
        box = rect.inflate(-20, -20)
        if doer.fate.departed:
            words = f"{doer.name} is {doer.fate}, and does no more."
            gui.text(words, box.center, theme.PROSE, FAINT, align=0.5, within=box.w)
            return
        self._draw_acts(gui, FRect(box.topleft, (box.w, 30)), doer)
        room, right = FRect(box.x, box.y + 60, box.w, box.h - 56), box.right
        for victim, row in self._list.rows(gui, room, self._victims(doer)):
            self._draw_row(gui, row, doer, victim)
            right = row.right
        left = right - CELL * len(COLUMNS)
        widgets.heading(gui, f"{doer.name}'s deeds", box.x + 4, box.y + 48, left - 8)
        for place, (deed, column) in enumerate(COLUMNS.items()):
            head = FRect(left + place * CELL, box.y + 38, CELL, 20)
            gui.add(Zone(head, tip=rows.tip(DEED_NAMES[deed], column.about)))
            gui.text(column.name, head.center, theme.STRONG, _colour(deed), align=0.5)

    def _victims(self, doer: Fighter) -> list[Person | Kind]:
        """The dead keep their rows, or a double click would kill whoever moved up."""
        tally = self._orders.tally
        fighters = [one for one in tally.fighters if one is not doer]
        townsfolk = [one for one in tally.townsfolk if one.fate is not Fate.GONE]
        return [*fighters, *STRANGERS, *townsfolk]

    def _draw_acts(self, gui: Gui, row: FRect, doer: Fighter) -> None:
        orders = self._orders
        hiding = "Each deed then asks for his Hide result. Key: F."
        manners = [
            Button(name, partial(orders.go_furtively, sly), about=about, lit=sly == orders.furtive)
            for name, sly, about in (("Openly", False, ""), ("Furtively", True, hiding))
        ]
        widgets.switch(gui, FRect(row.topleft, (148, row.h)), "He acts", manners)
        gui.keys["f"] = partial(orders.go_furtively, not orders.furtive)
        blameless = None if doer.secrets else "The mob has missed no harm of his."
        denounce = "A witness cries out, and the mob checks again."
        buttons = [
            Button("Speech", partial(orders.speak, Deed.DIPLOMACY), "", "s", "Diplomacy."),
            Button("Threat", partial(orders.speak, Deed.INTIMIDATE), "", "t", "Intimidate."),
            Button("Display", orders.display, "", "d", "A powerful spell, or great skill at arms."),
            Button("Hide", orders.hide, "", "h", "A furtive act that is no deed."),
            Button("Denounce", orders.denounce, "", "", denounce, blameless),
        ]
        x, spare = row.x + 158, row.w - 154 - sum(gui.width(it.name) for it in buttons)
        for button in buttons:
            width = gui.width(button.name) + spare / len(buttons)
            widgets.text_button(gui, FRect(x, row.y, width - 4, row.h), button)
            x += width

    def _draw_row(self, gui: Gui, row: FRect, doer: Fighter, whom: Person | Kind) -> None:
        orders, left = self._orders, row.right - CELL * len(COLUMNS)
        if isinstance(whom, Kind):
            name, regard = STRANGERS[whom], usual_regard(whom)
            victim = Person(id=orders.tally.next_id, name=name, regard=regard)
        else:
            victim = whom
            label = FRect(row.topleft, (left - row.x, row.h))
            gui.add(Zone(label, f"State of {whom.name}", partial(orders.offer_fates, whom)))
        if row.collidepoint(gui.mouse):
            gui.box(row, theme.WELL)
        note = victim.regard if victim.fate is Fate.UP else victim.fate
        used = gui.text(note, (left - 8, row.centery + 1), SMALL, FAINT, align=1)
        ink = SOFT if isinstance(whom, Kind) else FAINT if victim.fate.departed else INK
        at = row.x + 4, row.centery
        gui.text(victim.name, at, theme.PROSE, ink, within=left - row.x - used - 18)
        if victim.fate.departed:
            return
        ledger = doer.ledger(orders.session.rules)
        for place, (deed, column) in enumerate(COLUMNS.items()):
            cell = FRect(left + place * CELL, row.y, CELL, row.h).inflate(-4, -3)
            points = sum(ledger.change_from(entry_for(orders.session.rules, doer, deed, victim)))
            click = partial(orders.do_deed, deed, whom if isinstance(whom, Kind) else whom.id)
            hot = gui.add(Zone(cell, f"{column.name}: {victim.name}", click))
            gui.box(cell, theme.HOVER if hot else theme.RAISED, theme.GOLD if hot else None)
            colour = _colour(deed) if points else FAINT
            style = theme.HEADING if points else theme.BODY
            gui.text(signed(points) if points else "0", cell.center, style, colour, align=0.5)

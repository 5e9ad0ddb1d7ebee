"""The part of the set-up that shows the sides, and the creatures that can join them."""

from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import FRect

from game.fight.state.scene import NEUTRAL, PARTY, is_enemy_side
from game.files.collection.kept import Kept
from game.files.collection.store import Collection, Contents
from game.files.drafts import corrections, recruits
from game.files.drafts.recruits import Recruit
from game.files.forms.spelling import plain
from game.ui.background import in_background
from game.ui.board.sides import livery
from game.ui.creatures.screen import CreatureScreen
from game.ui.kit import rows, shapes, theme, widgets
from game.ui.kit.editing import clipboard_text
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.lists import ScrollList
from game.ui.kit.theme import BODY, FAINT, GOLD, INK, SMALL, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.kit.wording import capital
from game.ui.portraits.frames import portrait, portrait_of_creature
from game.ui.setup.map_view import MapView
from game.ui.setup.workbench import FOES, AFighter, Tool, Workbench

SIDE_ROW, FACE = 38, 28
MOST_SIDES_SHOWN = 4
MOST_NAMED = 4


def sides_of(bench: Workbench) -> list[str]:
    """The sides to offer: the party, its enemies, and whoever keeps out of it."""
    present = [*(role.side for role in bench.reading.roles), bench.side]
    enemies = [side for side in present if is_enemy_side(side)] or [FOES]
    return list(dict.fromkeys([PARTY, *enemies, NEUTRAL, *present]))


def _names(creatures: Iterable[Recruit]) -> str:
    names = list(dict.fromkeys(one.name for one in creatures))
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + f" and {more} more" * (more > 0)


class FightersPanel:
    def __init__(self, bench: Workbench, view: MapView) -> None:
        self._bench, self._view = bench, view
        self._sides, self._list = ScrollList(SIDE_ROW), ScrollList(32)
        self._search = TextField("Search", hint="Search", on_change=lambda _: self._list.reveal(0))
        self._library: list[Recruit] = []
        self._own: tuple[object, list[Recruit]] = None, []
        self._away = False  # at the library's own screen, which may change it
        self._read_library()

    def _read_library(self) -> None:
        self._reading: Future[Contents] | None = in_background(Collection().read)

    def update(self) -> bool:
        """Take in the user's library once it is read. Return whether it was being read."""
        if (reading := self._reading) and reading.done():
            before, self._reading = self._library, None
            self._library = list(map(Recruit.of, reading.result().creatures))
            intake = corrections.of_library(self._bench.reading, before, self._library)
            self._take_in(intake, self._bench.side)
        return reading is not None

    def paste(self, text: str = "", file: Path | None = None) -> None:
        """Go to the user's creatures, with any stat blocks in `text` or `file`."""
        host = self._bench.host
        host.push(CreatureScreen(host, self._enlist, text, file))
        self._away = True

    def _enlist(self, chosen: list[Kept], side: str) -> None:
        bench = self._bench
        side = (
            side if side == PARTY else next(filter(is_enemy_side, [bench.side, *sides_of(bench)]))
        )
        intake = corrections.of_paste(bench.reading, list(map(Recruit.of, chosen)), side)
        if chosen and self._take_in(intake, side):
            bench.select(None)
            if side == PARTY and not any(is_enemy_side(r.side) for r in bench.reading.roles):
                bench.side = FOES

    def _take_in(self, intake: corrections.Intake, side: str) -> bool:
        if not self._bench.change(corrections.take_in, intake, side):
            return False
        notes = []
        if intake.corrected:
            notes.append(f"Corrected on the map: {_names(intake.corrected.values())}.")
        if intake.unchanged:
            names = _names(intake.unchanged)
            notes.append(f"There already: {names}. For another, click one in the list.")
        if notes:
            self._bench.host.say(" ".join(notes))
        return True

    def draw(self, gui: Gui, box: FRect) -> None:
        if self._away and not self._reading:  # or what the library had before would be unknown
            self._away = False
            self._read_library()
        widgets.heading(gui, "Sides", box.x, box.y + 8, box.right)
        sides = sides_of(self._bench)
        table = FRect(box.x, box.y + 20, box.w, SIDE_ROW * min(MOST_SIDES_SHOWN, len(sides)))
        for side, row in self._sides.rows(gui, table, sides):
            self._draw_side(gui, row.inflate(0, -3), side)
        y = table.bottom + 16
        widgets.heading(gui, f"Add to {self._bench.side}", box.x, y, box.right)
        row = FRect(box.x, y + 14, box.w - 154, 30)
        self._search.draw(gui, row)
        about = "Read creatures from stat blocks, and keep them from fight to fight."
        paste = Button("Paste stat blocks…", self.paste, about=about)
        widgets.text_button(gui, FRect(row.right + 4, row.y, 150, row.h), paste)
        gui.keys["ctrl+v"] = lambda: self.paste(clipboard_text())
        self._draw_recruits(gui, FRect(box.x, row.bottom + 6, box.w, box.bottom - row.bottom - 6))

    def _draw_side(self, gui: Gui, row: FRect, side: str) -> None:
        bench, (shape, colour) = self._bench, livery(self._bench.reading.scene, side)
        tip = rows.tip(capital(side), "Those whom you add next join this side.")
        hot = gui.add(Zone(row, f"Choose {side}", partial(setattr, bench, "side", side), tip))
        chosen = side == bench.side
        fill = theme.HOVER if hot else theme.RAISED if chosen else theme.WELL
        gui.box(row, fill, GOLD if chosen else None)
        gui.picture(shapes.emblem(shape, gui.px(12), colour, 0, 255), (row.x + 13, row.centery))
        indent = 32 + max(58, gui.text(capital(side), (row.x + 24, row.centery), STRONG, within=90))
        members = [one for one, role in enumerate(bench.reading.roles) if role.side == side]
        room = int((row.w - indent - 2) // (FACE + 2))
        shown = members if len(members) <= room else members[: room - 1]
        face = FRect(row.x + indent, row.centery - FACE / 2, FACE, FACE)
        for person in shown:
            self._draw_member(gui, face, person)
            face = face.move(FACE + 2, 0)
        if len(shown) < len(members):
            gui.text(f"+{len(members) - len(shown)}", face.center, SMALL, SOFT, align=0.5)
        elif not members:
            gui.text("Nobody yet", (face.x, row.centery), SMALL, FAINT)

    def _draw_member(self, gui: Gui, face: FRect, person: int) -> None:
        bench, thing = self._bench, AFighter(person)
        name = bench.reading.roles[person].name
        click = partial(self._choose_member, person)
        gui.add(Zone(face, name, click, (rows.title(name),), context=partial(bench.remove, thing)))
        if bench.person == person:
            gui.box(face.inflate(4, 4), theme.faded(theme.WHITE, 255))
        gui.picture(portrait(bench.stage, person, gui.px(FACE)), face.center)

    def _choose_member(self, person: int) -> None:
        bench = self._bench
        if bench.tool is Tool.TARGET:
            self._view.choose_target(person)
        else:
            bench.side = bench.reading.roles[person].side
            bench.select(AFighter(person))

    def _groups(self) -> dict[str, list[Recruit]]:
        form = self._bench.reading.form
        if self._own[0] != form.include:
            self._own = form.include, recruits.own_creatures(self._bench.reading)
        bundled = recruits.bundled_fighters()
        listed = {one.name for one in (*self._library, *bundled)}
        return {
            "Yours": self._library,
            "This scenario's": [one for one in self._own[1] if one.name not in listed],
            "Bundled": bundled,
            "Townsfolk": recruits.townsfolk(),
        }

    def _draw_recruits(self, gui: Gui, box: FRect) -> None:
        wanted, entries = plain(self._search.text), list[str | Recruit]()
        for heading, group in self._groups().items():
            if found := [one for one in group if wanted in plain(one.name)]:
                entries += [heading, *found]
        if not entries:
            words = "No creature has that name. Paste its stat block, and it will."
            gui.paragraph(words, box.inflate(-16, -24), BODY, FAINT)
        for entry, row in self._list.rows(gui, box, entries):
            if isinstance(entry, str):
                widgets.heading(gui, entry, row.x + 2, row.centery + 3, row.right, FAINT)
            else:
                self._draw_recruit(gui, row, entry)

    def _draw_recruit(self, gui: Gui, row: FRect, recruit: Recruit) -> None:
        creature = recruit.creature
        if hot := gui.add(self._view.handle(Zone(row, f"Add {recruit.name}"), recruit)):
            gui.box(row, theme.HOVER)
        face = portrait_of_creature(creature, recruit.name, 0, FAINT, gui.px(FACE))
        gui.picture(face, (row.x + 2 + FACE / 2, row.centery))
        detail = "Click, or drag on" if hot else f"{creature.hp} hp, AC {creature.ac}"
        at = row.right - 6, row.centery
        used = gui.text(detail, at, SMALL, GOLD if hot else FAINT, align=1)
        gui.text(recruit.name, (row.x + 38, row.centery), BODY, INK, within=row.w - 52 - used)

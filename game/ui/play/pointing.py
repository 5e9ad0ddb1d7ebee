"""The mouse on the map: what it previews, and what its buttons do."""

from math import ceil

from pygame import FRect, Vector2

from game.fight import actions as do
from game.street.street import Square
from game.ui.board.pen import Pen
from game.ui.kit import shapes, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.popups import Item, Menu
from game.ui.kit.theme import GOLD, HARM, INK, VIOLET, WHITE, Point
from game.ui.play import master, menus
from game.ui.play.cards import cloaked, intent_card, person_card
from game.ui.play.intents import Intent
from game.ui.play.siting import site
from game.ui.play.table import Placing, Table

DANGER = 190, 16, 10


class Pointer:
    def __init__(self, table: Table) -> None:
        self._table, self._stage, self._session = table, table.stage, table.session
        self._asked_about: Square | None = None  # the square whose menu is open
        self.square: Square | None = None
        self.intent: Intent | None = None

    def aim(self, gui: Gui) -> None:
        """Work out what is under the mouse, at the start of a frame."""
        table, popup = self._table, self._table.desk.popup
        on_map = gui.hot is not None and gui.hot.name == "Map"
        self.square = table.board.camera.square_at(gui.pointer) if on_map else None
        self.intent = None if self.square is None else table.intent_at(self.square)
        if isinstance(popup, Menu) and popup.hovered and isinstance(popup.hovered.subject, Intent):
            self.intent = popup.hovered.subject
        if popup is None:
            self._asked_about = None
        table.aiming = self.intent is not None
        if on_map:
            table.pointed = None if self.square is None else self._stage.person_on(self.square)

    @property
    def way(self) -> list[Point]:
        """The squares that he would walk, and a place for each square that the arrow is long."""
        if self.intent is None or self.intent.refusal:
            return []
        walk, goal = _walk_of(self._table, self.intent), _goal_of(self._table, self.intent)
        if goal is None:
            return walk
        start = Vector2(walk[-1])
        along = (start.move_towards(goal, far) for far in range(1, ceil(start.distance_to(goal))))
        return walk + [(at.x, at.y) for at in along]

    def _under_mouse(self) -> Square | None:
        return self._table.board.camera.square_at(self._table.desk.gui.pointer)

    def click(self) -> None:
        table, square = self._table, self._under_mouse()
        if square is None:
            return
        if isinstance(placing := table.armed, Placing):
            table.armed = None
            placing.put(square)
        elif intent := table.intent_at(square):
            table.carry_out(intent)
        elif (person := self._stage.person_on(square)) is None:
            self._session.director.finish()
        elif self._session.awaiting:
            self.open_menu()
        else:
            table.select(person)

    def open_menu(self) -> None:
        table, square = self._table, self._under_mouse()
        if table.armed or square is None:
            table.armed = None
            return
        person, items = self._stage.person_on(square), self._commands(square)
        name = "This square" if person is None else self._stage.fight.person(person).name
        title = self._stage.cloaked(name)
        if self._stage.side is None:
            hand = (
                master.about_square(table, square)
                if person is None
                else master.about_person(table, person)
            )
            items = [menus.submenu(table, "Game master", hand, title), *items] if items else hand
        if items:
            x, y = table.board.camera.rect(square).topright
            scale, self._asked_about = table.desk.gui.scale, square
            table.desk.open(Menu(title, items, (x / scale + 14, y / scale - 30)))

    def _commands(self, square: Square) -> list[Item]:
        if not self._session.awaiting:
            return []
        table, known = self._table, self._table.person_on(square)
        items = [] if known is None else menus.about_person(table, known)
        if known is None or self._session.fight.person(known).fallen:
            items += menus.about_square(table, square)
        return menus.folded(table, items + menus.about_those_beneath(table, square))

    def draw_preview(self, pen: Pen) -> None:
        stage, intent = self._stage, self.intent
        if self.square is not None and self._table.pointed is None:
            pen.region({self.square}, HARM if intent and intent.refusal else WHITE, 30)
        if self._asked_about is not None and intent is None:
            pen.region({self._asked_about}, GOLD, 40, line=2)
        marked = {self._table.pointed, self._table.selected}
        if intent and not intent.refusal:
            _draw_intent(pen, self._table, intent)
            marked.discard(intent.target)  # he has his ring already
        for person in marked:
            if person is not None and stage.shows(person):
                pen.ring(stage.where(person), 0.74, GOLD, pen.size(0.09, 2))

    def draw_card(self, gui: Gui, room: FRect) -> None:
        """Clear of the fighters and the path, and for choice on the far side from the actor."""
        if self.square is None:
            return
        table, person = self._table, self._stage.person_on(self.square)
        if self.intent:
            card = cloaked(self._stage, intent_card(self._session.fight, self.intent))
            if person is not None and self.intent.target is None:
                name, *about = person_card(self._stage, person)
                card += (name._replace(ruled=True, colour=INK), *about)
        elif person is not None:
            card = person_card(self._stage, person)
        else:
            return
        camera, stage = table.board.camera, self._stage

        def cell(square: Square) -> FRect:
            return gui.units(camera.rect(square))

        standing = [one.at for one in stage.fighters() if one.active and stage.shows(one.id)]
        precious = [cell(square) for square in standing]
        precious += [gui.units(camera.cell(place)) for place in self.way]
        precious += [gui.units(tag) for tag in table.board.tags]
        precious += [zone.rect for zone in gui.zones if room.contains(zone.rect)]
        here, actor = cell(self.square), cell(self._session.fight.actor.at)
        leftward = self.intent is not None and here.x < actor.x
        rect = site(widgets.card_rect(gui, card), here, room, precious, leftward=leftward)
        widgets.draw_card(gui, card, rect)


def _walk_of(table: Table, intent: Intent) -> list[Point]:
    return [table.stage.place(square) for square in (table.session.fight.actor.at, *intent.path)]


def _goal_of(table: Table, intent: Intent) -> Point | None:
    """Where its arrow points."""
    fight, command = table.session.fight, intent.commands[-1]
    if isinstance(command, do.Use) and (centre := command.centre(fight, fight.actor)) is not None:
        return table.stage.place(centre)
    return None if intent.target is None else table.stage.where(intent.target)


def _draw_intent(pen: Pen, table: Table, intent: Intent) -> None:
    stage, fight, command = table.stage, table.session.fight, intent.commands[-1]
    way, goal = _walk_of(table, intent), _goal_of(table, intent)
    colour = HARM if intent.provokes else VIOLET if table.furtive else INK
    if intent.path:
        rim = Vector2(way[0]).move_towards(way[1], 0.6)
        pen.line([(rim.x, rim.y), *way[1:]], colour)
        pen.stamp(shapes.emblem("circle", pen.size(0.6, 10), colour, 0.12, 90), way[-1])
    if isinstance(command, do.Use) and (centre := command.centre(fight, fight.actor)) is not None:
        near = fight.layout.within(centre, fight.scene.powers[command.power].radius)
        pen.region({square for square in near if fight.layout.sees(centre, square)}, VIOLET, 80)
    if goal and goal != way[-1]:
        pen.halo(goal, GOLD)
        pen.arrow(way[-1], goal, GOLD)
    for foe in intent.provokes:
        x, y = stage.where(foe)
        pen.badge("threat", (x - 0.2, y - 0.24), DANGER, 0.52, WHITE)

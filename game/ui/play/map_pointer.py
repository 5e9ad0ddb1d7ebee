"""The mouse on the map: what it previews, and what its buttons do."""

from functools import partial

from pygame import FRect

from game.fight.state.bodies import squares_of
from game.street.street import Square
from game.ui.board.guard_sight import COLOUR as SIGHT
from game.ui.board.overlays import Overlays
from game.ui.board.pen import Pen
from game.ui.kit import widgets
from game.ui.kit.gui import Gui
from game.ui.kit.popups import Item, Menu
from game.ui.kit.rows import Card, Row
from game.ui.kit.theme import GAP, GOLD, HARM, INK, WHITE, Point
from game.ui.planning.interruptions import is_quiet
from game.ui.planning.journey_card import journey_card
from game.ui.planning.route_marks import places_along
from game.ui.play import menus
from game.ui.play.card_siting import Subject, site_card
from game.ui.play.cards import intent_card
from game.ui.play.caught import Caught, caught_by
from game.ui.play.game_master import menus as game_master_menus
from game.ui.play.intents import Intent
from game.ui.play.items import folded, submenu
from game.ui.play.line_marks import along_arrow
from game.ui.play.map_menu import MapMenu
from game.ui.play.person_cards import person_card, with_aliases, zone_rows
from game.ui.play.preview_marks import draw_intent, goal_of, walk_of
from game.ui.play.selection import Placing, Selection
from game.ui.play.sheet import CharacterSheet


class Pointer:
    def __init__(self, selection: Selection) -> None:
        self._selection, self._stage, self._session = selection, selection.stage, selection.session
        self._asked_about: tuple[Square, ...] = ()  # the squares whose menu is open
        self.square: Square | None = None
        self.intent: Intent | None = None
        self._told: tuple[Intent | None, Card, dict[int, Caught]] = None, (), {}

    def aim(self, gui: Gui) -> None:
        """Work out what is under the mouse, at the start of a frame."""
        selection, popup = self._selection, self._selection.host.popup
        on_map = gui.hot is not None and gui.hot.name == "Map"
        self.square = self._under_mouse() if on_map else None
        self.intent = None if self.square is None else selection.intent_at(self.square)
        if isinstance(popup, Menu) and popup.hovered and isinstance(popup.hovered.subject, Intent):
            self.intent = popup.hovered.subject
        if popup is None:
            self._asked_about = ()
        selection.aiming = self.intent is not None
        if on_map:
            selection.pointed = None if self.square is None else self._stage.person_on(self.square)

    @property
    def way(self) -> list[Point]:
        """The places along the previewed path and its arrow, which tags and cards keep off."""
        if self.intent is None or self.intent.refusal:
            return []
        walk, goal = walk_of(self._selection, self.intent), goal_of(self._selection, self.intent)
        if self.intent.journey:
            return places_along(self._stage, self.intent.journey.legs)
        return walk if goal is None else walk + along_arrow(walk[-1], goal)

    @property
    def _area(self) -> tuple[Square, ...]:
        return self.intent.previews[-1].area if self.intent else ()

    def _about(self, intent: Intent) -> tuple[Card, dict[int, Caught]]:
        """The card of `intent` and whom it catches, which are kept while the mouse rests."""
        if self._told[0] is not intent:
            fight, stage = self._session.fight, self._stage
            card = with_aliases(stage, intent_card(fight, intent, stage.masked))
            if intent.journey:
                seen, table = intent.previews[0], self._selection.timetable
                rolls = seen.stealth or seen.chances or seen.forecasts or seen.provokes
                at_stake = rolls or not is_quiet(fight, fight.actor.side)
                card = journey_card(self._session, intent.journey, table, card if at_stake else ())
            self._told = intent, card, caught_by(fight, intent, stage.masked)
        return self._told[1:]

    def _under_mouse(self) -> Square | None:
        """The square of the figure under the mouse, or else of the ground there."""
        camera, pointer = self._selection.board.camera, self._selection.host.gui.pointer
        square = self._stage.square_of_figure(camera.place(pointer))
        return camera.square_at(pointer) if square is None else square

    def click(self) -> None:
        selection, square = self._selection, self._under_mouse()
        if square is None:
            return
        if isinstance(placing := selection.armed, Placing):
            selection.armed = None
            placing.put(square)
        elif selection.shifted and selection.pick(square):
            return
        elif intent := selection.intent_at(square):
            selection.carry_out(intent)
        elif (person := self._stage.person_on(square)) is None:
            self._session.animator.finish()
        elif self._session.awaiting:
            self.open_menu()
        else:
            selection.select(person)

    def open_menu(self) -> None:
        selection, square = self._selection, self._under_mouse()
        if selection.armed or square is None:
            selection.armed = None
            return
        person, items = self._stage.person_on(square), self._commands(square)
        name = "This square" if person is None else self._stage.fight.person(person).name
        title = self._stage.with_aliases(name)
        if self._stage.side is None:
            hand = (
                game_master_menus.about_square(selection, square)
                if person is None
                else game_master_menus.about_person(selection, person)
            )
            items = [submenu(selection, "Game master", hand, title), *items] if items else hand
        if person is not None and selection.has_sheet(person):
            sheet = partial(selection.host.open, CharacterSheet(self._stage, person))
            items = [*items, Item("Character sheet", sheet, note="K", ruled=bool(items))]
        if items:
            fight, camera = self._stage.fight, selection.board.camera
            self._asked_about = (
                (square,) if person is None else squares_of(fight, fight.person(person))
            )
            cells = [selection.host.gui.units(camera.rect(at)) for at in self._asked_about]
            about, actor = cells[0].unionall(cells), self._stage.actor
            leftward = bool(actor and camera.rect(actor.at).x > camera.rect(square).x)
            site = self._site_beside_menu
            menu = MapMenu(title, items, about.topright, about=about, leftward=leftward, site=site)
            selection.host.open(menu)

    def _commands(self, square: Square) -> list[Item]:
        if not self._session.awaiting:
            return []
        selection, known = self._selection, self._selection.person_on(square)
        items = [] if known is None else menus.about_person(selection, known)
        if known is None or self._session.fight.person(known).fallen:
            items += menus.about_square(selection, square)
        items += menus.journeys(selection, square)
        return folded(selection, items + menus.about_those_beneath(selection, square))

    def draw_preview(self, pen: Pen) -> None:
        stage, intent = self._stage, self.intent
        if self.square is not None and self._selection.pointed is None:
            pen.region({self.square}, HARM if intent and intent.refusal else WHITE, 30)
        if self._asked_about and intent is None:
            pen.region(self._asked_about, GOLD, 40, line=2)
        marked = {self._selection.pointed, self._selection.selected, *self._selection.picked}
        if intent and not intent.refusal:
            draw_intent(pen, self._selection, intent, self._about(intent)[1])
            marked -= {intent.target, *self._about(intent)[1]}  # they have their rings already
        for person in marked:
            if person is not None and stage.shows(person):
                pen.ring(
                    stage.where(person), 0.19 + 0.55 * stage.span(person), GOLD, pen.size(0.09, 2)
                )

    def draw_card(self, gui: Gui, room: FRect, overlays: Overlays) -> None:
        """Draw the card for the square under the mouse, clear of whatever it describes."""
        if self.square is None:
            return
        person = self._stage.person_on(self.square)
        if self.intent:
            card = self._about(self.intent)[0]
            if person is not None and self.intent.target is None and not self._area:
                name, *about = person_card(self._stage, person)
                card += (name._replace(ruled=True, colour=INK), *about)
        else:
            card = () if person is None else person_card(self._stage, person)
        scouted = [one.id for one in overlays.lookers] == [person]
        if scouted:
            card += (Row("The pink ground is in his sight.", colour=SIGHT, ruled=True),)
        if not self._area and (zones := zone_rows(self._stage, self.square)):
            card += (zones[0]._replace(ruled=bool(card)), *zones[1:])
        if not card:
            return
        ground = [*self._area, *(overlays.sight_of_one.samples() if scouted else ())]
        subject, size = (
            Subject(self.square, self.intent, self.way, ground),
            widgets.card_rect(gui, card),
        )
        widgets.draw_card(gui, card, site_card(gui, self._selection, size, room, subject))

    def _site_beside_menu(self, gui: Gui, card: FRect, menu: list[FRect]) -> FRect:
        subject = Subject(self._asked_about[-1], self.intent, self.way, self._area)
        return site_card(gui, self._selection, card, gui.area.inflate(-GAP, -GAP), subject, menu)

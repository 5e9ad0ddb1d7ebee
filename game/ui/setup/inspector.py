"""The bar under the map: what is selected and how to change it, or else what to do next."""

from functools import partial
from typing import Any

from pygame import FRect

from game.fight.state.scene import PARTY, SpectacleLook, is_enemy_side
from game.files.drafts import fighters, settings
from game.files.drafts.reading import Missing
from game.ui.kit import theme, widgets
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Gui
from game.ui.kit.popups import Form, Item
from game.ui.kit.stepper import Stepper
from game.ui.kit.theme import BODY, GOLD, HINDER, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.kit.wording import capital
from game.ui.planning.schedule import rounds
from game.ui.portraits.frames import portrait
from game.ui.setup.fighters_panel import sides_of
from game.ui.setup.workbench import AFighter, ASpectacle, AStop, Tool, Workbench

NEXT_STEPS = {
    Missing.PARTY: "Who is the party? Paste their stat blocks with Ctrl+V, or drag creatures on.",
    Missing.FOE: "Who is against them? Click a creature in the list, or drag it on.",
    Missing.TARGET: "Who is the target? Select a fighter, and press Target.",
}
CHOOSE_FOES = "Who is against them? Choose the side Foes, and click or drag a creature."
USUAL_HINT = "Drag a fighter to move him, or click him for more. The wheel zooms."


class Inspector:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._name = TextField("Fighter's name", on_done=partial(self._on_fighter, fighters.rename))
        self._show_name = TextField("Spectacle's name", on_done=partial(self._on_show, "name"))
        self._wait = Stepper("Wait", partial(self._on_stop, "wait"))
        self._first = Stepper("First round", partial(self._on_show, "first_round"), least=1)
        self._last = Stepper("Last round", partial(self._on_show, "last_round"), least=1)

    def _on_fighter(self, edit: Any, value: str) -> bool:
        return self._bench.person is not None and self._bench.change(
            edit, self._bench.person, value
        )

    def _on_stop(self, key: str, value: object) -> None:
        if isinstance(stop := self._bench.selected, AStop):
            self._bench.change(settings.change_stop, stop.person, stop.number, **{key: value})

    def _on_show(self, key: str, value: object) -> None:
        if isinstance(show := self._bench.selected, ASpectacle):
            values, old = {key: value}, self._bench.reading.scene.spectacles[show.number]
            if key == "first_round" and isinstance(value, int) and value > old.last:
                values["last_round"] = value
            self._bench.change(settings.change_spectacle, show.number, **values)

    def draw(self, gui: Gui, box: FRect) -> None:
        bench, row = self._bench, _Row(box.inflate(-20, 30 - box.h))
        match thing := bench.selected:
            case AFighter(person):
                self._draw_fighter(gui, row, person)
            case AStop(person, number):
                self._draw_stop(gui, row, person, number)
            case ASpectacle(number):
                self._draw_spectacle(gui, row, number)
            case None:
                self._draw_hint(gui, box.inflate(-24, 0))
                return
        remove = Button("Remove", partial(bench.remove, thing), "cross", "delete")
        widgets.icon_button(gui, FRect(row.box.right - 30, row.box.y, 30, 30), remove)
        gui.keys["backspace"] = remove.action

    def _draw_hint(self, gui: Gui, box: FRect) -> None:
        reading = self._bench.reading
        words, colour = USUAL_HINT, SOFT
        if reading.missing:
            words, colour = NEXT_STEPS[reading.missing[0]], GOLD
            if reading.missing[0] is Missing.FOE and not is_enemy_side(self._bench.side):
                words = CHOOSE_FOES
        elif reading.warnings:
            words, colour = reading.warnings[0], HINDER
        elif warning := self._bench.route_warning:
            words, colour = warning.words, HINDER
        height = min(2, len(gui.lines(words, box.w))) * BODY.leading
        gui.paragraph(words, box.inflate(0, height - box.h), BODY, colour, 0.5)

    def _draw_fighter(self, gui: Gui, row: "_Row", person: int) -> None:
        bench, reading = self._bench, self._bench.reading
        role = reading.roles[person]
        gui.picture(portrait(bench.stage, person, gui.px(36)), row.take(36).center)
        self._name.show(gui, row.take(156), role.name)
        side = Button(f"Side: {role.side}", partial(self._offer_sides, (row.x, row.box.y - 4)))
        widgets.text_button(gui, row.take(132), side)
        if reading.can_be_target(person):
            make = partial(bench.change, fighters.make_target, person)
            target = Button("Target", make, "target", lit=reading.target == person)
            widgets.text_button(gui, row.take(88), target)
        if self._can_guard(person):
            guards = role.ward == reading.target
            toggle = partial(bench.change, fighters.guard_target, person, guards=not guards)
            about = "He keeps by the target, and defends him."
            widgets.text_button(
                gui, row.take(90), Button("Guards", toggle, "shield", "", about, lit=guards)
            )
        self._draw_route_button(gui, row, person)
        figures = f"{role.creature.hp} hp, AC {role.creature.ac}"
        if gui.width(figures) < row.left - 40:
            gui.text(figures, (row.x + 4, row.box.centery), BODY, SOFT)

    def _can_guard(self, person: int) -> bool:
        """Whether to offer that he guard the target. A party that must protect does so anyway."""
        roles, target = self._bench.reading.roles, self._bench.reading.target
        side = roles[person].side
        return target is not None and target != person and PARTY != side == roles[target].side

    def _draw_route_button(self, gui: Gui, row: "_Row", person: int) -> None:
        drawing = self._bench.tool is Tool.ROUTE
        toggle = partial(
            self._bench.select, AFighter(person), Tool.SELECT if drawing else Tool.ROUTE
        )
        about = "Where he walks until there is trouble."
        button = Button("Done" if drawing else "Route", toggle, "route", about=about, lit=drawing)
        widgets.text_button(gui, row.take(84), button)

    def _offer_sides(self, at: theme.Point) -> None:
        def submit(answers: list[str]) -> None:
            change(answers[0])

        host, change = self._bench.host, partial(self._on_fighter, fighters.change_side)
        form = Form("A new side", "It is an enemy of every other.", [TextField("Name")], submit)
        items = [Item(capital(side), partial(change, side)) for side in sides_of(self._bench)]
        host.menu("Side", [*items, Item("A new side…", partial(host.open, form), ruled=True)], at)

    def _draw_stop(self, gui: Gui, row: "_Row", person: int, number: int) -> None:
        stop = self._bench.reading.roles[person].routine[number]
        row.label(gui, f"Stop {number + 1}", STRONG, GOLD)
        if stop.leave:
            row.label(gui, "He leaves the street here.")
        else:
            row.label(gui, "Rounds to wait")
            self._wait.draw(gui, row.take(96), stop.wait)
            toggle = partial(self._on_stop, "drink", None if stop.drink else True)
            about = "His cup is here, and can be poisoned."
            drink = Button("Drinks", toggle, "cup", about=about, lit=stop.drink)
            widgets.text_button(gui, row.take(88), drink)
        self._draw_route_button(gui, row, person)
        visits = [one for one in self._bench.timetable(person).visits if one.number == number]
        when = f"Here in {rounds(visits[0].first, visits[0].last)}" if visits else "Not reached"
        if (warning := self._bench.route_warning) and visits:
            when = "He leaves the route first" if warning.certain else f"{when}, or never"
        gui.text(when, (row.x + 4, row.box.centery), BODY, SOFT, within=row.left - 40)

    def _draw_spectacle(self, gui: Gui, row: "_Row", number: int) -> None:
        scene = self._bench.reading.scene
        show = scene.spectacles[number]
        self._show_name.show(gui, row.take(124), show.name)
        looks = [
            Button(look.capitalize(), partial(self._change_look, look), lit=look is show.look)
            for look in SpectacleLook
        ]
        widgets.switch(gui, row.take(228), "Look", looks)
        row.label(gui, "Rounds")
        self._first.draw(gui, row.take(92), show.first)
        row.label(gui, "to")
        self._last.draw(gui, row.take(92), max(show.first, min(show.last, scene.max_rounds)))

    def _change_look(self, look: SpectacleLook) -> None:
        if isinstance(show := self._bench.selected, ASpectacle):
            self._bench.change(settings.change_look, show.number, look)


class _Row:
    """Hands out the room in `box` from left to right."""

    def __init__(self, box: FRect) -> None:
        self.box, self.x = box, box.x

    @property
    def left(self) -> float:
        return self.box.right - self.x

    def take(self, width: float) -> FRect:
        self.x += width + 6
        return FRect(self.x - width - 6, self.box.y, width, self.box.h)

    def label(
        self, gui: Gui, words: str, style: theme.Style = BODY, colour: theme.Colour = theme.INK
    ) -> None:
        self.take(gui.text(words, (self.x + 2, self.box.centery), style, colour) + 4)

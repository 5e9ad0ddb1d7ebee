"""The part of the set-up for the time of day, the crowd, the objective and the spectacles."""

from functools import partial

from pygame import FRect

from game.fight.state.objective_spec import TERMS, Objective
from game.fight.state.scene import TimeOfDay
from game.files.drafts import fighters, settings
from game.files.drafts.reading import Missing
from game.street.street import MarkKind
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.popups import Item
from game.ui.kit.stepper import Stepper
from game.ui.kit.text_area import TextArea
from game.ui.kit.widgets import Button
from game.ui.kit.wording import capital
from game.ui.setup.workbench import AFighter, Tool, Workbench

TIMES = {
    TimeOfDay.DAY: "Everyone sees as far as the street allows.",
    TimeOfDay.DUSK: "The lamps are lit, but people see as by day.",
    TimeOfDay.NIGHT: "It is dark but for the street's lights.",
}
AREAS = MarkKind.AREA, MarkKind.PLACE, MarkKind.CROWD_ZONE
ROW = 30


class ScenePanel:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._crowd = Stepper("Crowd", partial(bench.change, settings.change_crowd), 25)
        rounds = partial(bench.change, settings.change, "max_rounds")
        self._rounds = Stepper("Rounds", rounds, 5, 1)
        describe = partial(bench.change, settings.change, "description")
        self._description = TextArea(
            "Briefing", hint="What the players are told.", on_done=describe
        )

    def draw(self, gui: Gui, box: FRect) -> None:
        bench, scene = self._bench, self._bench.reading.scene
        widgets.heading(gui, "Setting", box.x, box.y + 8, box.right)
        row = FRect(box.x, box.y + 22, box.w, ROW)
        change = partial(bench.change, settings.change_time)
        times = [
            Button(time.capitalize(), partial(change, time), about=about, lit=time is scene.time)
            for time, about in TIMES.items()
        ]
        widgets.switch(gui, row, "Time", times)
        _labelled(gui, row := row.move(0, ROW + 4), "Crowd", self._crowd, scene.turnout.size)
        about = "Something that holds the crowd's eyes for some rounds."
        add = self._tool("Add a spectacle", "star", Tool.SPECTACLE, about)
        widgets.text_button(gui, row := row.move(0, ROW + 4), add)
        self._draw_objective(
            gui, FRect(box.x, row.bottom + 12, box.w, box.bottom - row.bottom - 12)
        )

    def _tool(self, name: str, icon: str, tool: Tool, about: str) -> Button:
        lit = self._bench.tool is tool
        arm = partial(self._bench.select, None, Tool.SELECT if lit else tool)
        return Button(name, arm, icon, about=about, lit=lit)

    def _draw_objective(self, gui: Gui, box: FRect) -> None:
        reading = self._bench.reading
        widgets.heading(gui, "The party's objective", box.x, box.y + 8, box.right)
        for place, objective in enumerate(Objective):
            down, across = divmod(place, 2)
            width = (box.w + 4) / 2
            cell = FRect(box.x + across * width, box.y + 22 + down * (ROW + 2), width - 4, ROW - 2)
            aim, lit = TERMS[objective].aim.format(target="the target"), reading.form.objective
            choose = partial(self._choose, objective)
            button = Button(objective.capitalize(), choose, about=f"{aim}.", lit=objective is lit)
            widgets.text_button(gui, cell, button)
        row = FRect(box.x, box.y + 24 + 3 * (ROW + 2), box.w, ROW)
        _labelled(gui, row, "Rounds at most", self._rounds, reading.scene.max_rounds)
        row = row.move(0, ROW + 4)
        terms = TERMS[reading.form.objective]
        if terms.wanted:
            self._draw_target(gui, row)
        elif terms.area:
            area = Button(f"Area: {reading.form.area or 'the whole map'}", self._offer_areas)
            widgets.text_button(gui, row, area)
        top = row.bottom + 12 if terms.wanted or terms.area else row.y + 8
        widgets.heading(gui, "Briefing", box.x, top + 4, box.right)
        story = FRect(box.x, top + 16, box.w, box.bottom - top - 16)
        self._description.show(gui, story, " ".join(reading.form.description.split()))

    def _draw_target(self, gui: Gui, row: FRect) -> None:
        bench, target = self._bench, self._bench.reading.target
        about = "The target. Click here, and then on a fighter."
        if target is None:
            widgets.text_button(
                gui, row, self._tool("Choose the target", "target", Tool.TARGET, about)
            )
            return
        chosen = self._tool(bench.reading.roles[target].name, "target", Tool.TARGET, about)
        widgets.text_button(gui, FRect(row.topleft, (row.w - 88, row.h)), chosen)
        lit = bench.tool is Tool.ROUTE and bench.person == target
        draw = partial(bench.select, AFighter(target), Tool.SELECT if lit else Tool.ROUTE)
        about = "Where the target walks until there is trouble. Click each stop on the map."
        route = Button("Route", draw, "route", about=about, lit=lit)
        widgets.text_button(gui, FRect(row.right - 84, row.y, 84, row.h), route)

    def _offer_areas(self) -> None:
        choose = partial(self._bench.change, settings.change, "area")
        marks = self._bench.reading.scenario.tiled.street.named.values()
        names = sorted(m.name for m in marks if m.kind in AREAS and len(m.squares) > 1)
        items = [Item(capital(name), partial(choose, name)) for name in names]
        self._bench.host.menu(
            "Area to clear", [Item("The whole map", partial(choose, None)), *items]
        )

    def _choose(self, objective: Objective) -> None:
        bench = self._bench
        if bench.change(fighters.change_objective, objective):
            people = range(len(bench.reading.roles))
            if Missing.TARGET in bench.reading.missing and any(
                map(bench.reading.can_be_target, people)
            ):
                bench.select(None, Tool.TARGET)
            elif bench.tool is Tool.TARGET:
                bench.select(None)


def _labelled(gui: Gui, row: FRect, label: str, stepper: Stepper, value: int) -> None:
    gui.text(label, (row.x + 2, row.centery), theme.BODY)
    stepper.draw(gui, FRect(row.centerx + 2, row.y, row.w / 2 - 2, row.h), value)

"""The set-up screen: the map between its panels, with the draft's name and files above."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from game.expert.levels import ALL_QUICK
from game.files.catalogue import IMAGES, is_toml
from game.files.drafts import settings
from game.files.drafts.draft import Draft
from game.files.drafts.opening import scenario_at
from game.files.drafts.recruits import Recruit
from game.files.drafts.store import DRAFT_PICTURE
from game.files.drafts.streets import MAPS
from game.files.errors import FileError
from game.files.writing import write_whole
from game.tactics.plans import NO_PLAN
from game.ui.kit import theme, widgets
from game.ui.kit.fields import TextField
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.theme import FAINT, GOLD, SMALL
from game.ui.kit.widgets import Button
from game.ui.portraits.frames import portrait, portrait_of_creature
from game.ui.screen_host import Screen, ScreenHost
from game.ui.screens.routes import Routes
from game.ui.screens.thumbnails import paint_draft
from game.ui.setup import filing, street_panel
from game.ui.setup.fighters_panel import FightersPanel
from game.ui.setup.inspector import Inspector
from game.ui.setup.lab_dialog import LabDialog
from game.ui.setup.map_view import MapView
from game.ui.setup.odds import DraftOdds
from game.ui.setup.scene_panel import ScenePanel
from game.ui.setup.street_choice import StreetChoice
from game.ui.setup.workbench import AFighter, Tool, Workbench

TOP, LEFT, RIGHT, FOOT, VERDICT = 48, 264, 300, 48, 148
PROMPTS = {
    Tool.TARGET: "Click the fighter who is the target.",
    Tool.ROUTE: "Click each stop in turn. A stop on a green exit ends the route.",
    Tool.SPECTACLE: "Click where the spectacle is.",
}
KINDS_OF_FILE = (
    "it is not a kind of file that can be used here. Drop a scenario, a Tiled map, a Universal VTT "
    "file, a picture, or stat blocks in a .txt file."
)


class SetUpScreen(Screen):
    def __init__(self, host: ScreenHost, draft: Draft, routes: Routes) -> None:
        self.host, self._routes = host, routes
        self.bench = bench = Workbench(host, draft)
        self.view, self.odds = MapView(bench), DraftOdds(bench)
        self._streets, self._fighters = StreetChoice(bench), FightersPanel(bench, self.view)
        self._scene, self._inspector = ScenePanel(bench), Inspector(bench)
        self._name = TextField(
            "Fight's name", on_done=partial(bench.change, settings.change, "name")
        )
        self._lab: LabDialog | None = None

    def update(self, seconds: float) -> bool:
        if self._lab and self.host.popup is not self._lab:
            self._lab.stop()
            self._lab = None
        news = self._lab.update() if self._lab else self.odds.update()
        return news | self.bench.update() | self._fighters.update() | self.view.update(seconds)

    @property
    def frames_a_second(self) -> int:
        return 20 if self.bench.doing else super().frames_a_second  # the work needs the time

    def take_file(self, path: Path) -> None:
        """Use a file that was dropped on the window, in whichever way suits it."""
        suffix = path.suffix.casefold()
        if scenario_at(path):
            self._routes.set_up(path)
        elif is_toml(path) or suffix in (".txt", ".md"):
            self._fighters.paste(file=path)
        elif suffix in MAPS | IMAGES:
            self._streets.take(path)
        else:
            self.bench.complain("That file cannot be used", FileError(path, KINDS_OF_FILE))

    def draw(self, gui: Gui) -> None:
        area, bench = gui.area, self.bench
        clear = FRect(LEFT, TOP, area.w - LEFT - RIGHT, area.h - TOP - FOOT)
        self.view.draw(gui, clear)
        left, right = (
            FRect(0, TOP, LEFT, area.h - TOP),
            FRect(clear.right, TOP, RIGHT, area.h - TOP),
        )
        foot, top = FRect(clear.bottomleft, (clear.w, FOOT)), FRect(0, 0, area.w, TOP)
        for part in left, right, foot, top:
            gui.bar(part.inflate(2, 2), theme.EDGE)
            gui.bar(part, theme.PANEL)
            gui.add(Zone(part))
        box = left.inflate(-24, -20)
        street_panel.draw_street_panel(gui, box, bench, self._streets)
        below = street_panel.HEIGHT + 6
        self._scene.draw(gui, FRect(box.x, box.y + below, box.w, box.h - below))
        box = right.inflate(-24, -20)
        self._fighters.draw(gui, FRect(box.topleft, (box.w, box.h - VERDICT)))
        self._draw_verdict(gui, FRect(box.x, box.bottom - VERDICT, box.w, VERDICT))
        self._inspector.draw(gui, foot)
        self._draw_top(gui, top.inflate(-24, -16))
        gui.take_file, gui.take_text = self.take_file, self._fighters.paste
        gui.keys["escape"] = partial(bench.select, None)
        self._draw_over(gui, clear)

    def _draw_over(self, gui: Gui, clear: FRect) -> None:
        """Draw what is being dragged, asked for or waited for."""
        bench, carried = self.bench, self.bench.carried
        if prompt := PROMPTS.get(bench.tool):
            widgets.message(
                gui, f"{prompt} Esc to stop.", (clear.centerx, clear.y + 36), clear.w - 60
            )
        if bench.person == bench.walker and (warning := bench.route_warning):
            widgets.message(gui, warning.words, (clear.centerx, clear.bottom - 16), clear.w - 120)
        beside = gui.mouse[0] + 26, gui.mouse[1] - 26
        if isinstance(carried, Recruit):
            face = portrait_of_creature(carried.creature, carried.name, 0, FAINT, gui.px(36))
            gui.picture(face, beside)
        elif isinstance(carried, AFighter):
            gui.picture(portrait(bench.stage, carried.person, gui.px(36)), beside)
        if bench.doing:
            gui.cover(0)
            widgets.message(gui, f"{bench.doing}…", clear.center, clear.w)

    def _draw_top(self, gui: Gui, bar: FRect) -> None:
        bench, draft = self.bench, self.bench.draft
        about = "What you have set up is kept, and the gallery offers to go on with it."
        back = Button("Gallery", self._routes.gallery, "left", about=about)
        widgets.text_button(gui, FRect(bar.topleft, (104, bar.h)), back)
        gui.text("Set up a fight", (bar.x + 116, bar.centery), theme.HEADING, GOLD)
        self._name.show(gui, FRect(LEFT, bar.y, 280, bar.h), bench.reading.scene.name)
        steps = ("Undo", draft.to_undo, Draft.undo, "z"), ("Redo", draft.to_redo, Draft.redo, "y")
        for place, (name, change, step, key) in enumerate(steps):
            refusal = None if change else f"There is nothing to {name.lower()}."
            about, act = f"{name} {change}." * bool(change), partial(bench.change, step)
            button = Button(name, act, name.lower(), f"ctrl+{key}", about, refusal)
            widgets.icon_button(gui, FRect(LEFT + 288 + 36 * place, bar.y, bar.h, bar.h), button)
        unready = " ".join(bench.reading.missing) or None
        buttons = [
            Button("Open…", partial(filing.offer_to_open, bench, self._routes), key="ctrl+o"),
            Button("Save as…", partial(filing.save_as, bench), refusal=unready),
            Button("Save", partial(filing.save, bench), key="ctrl+s", refusal=unready),
        ]
        for place, button in enumerate(buttons):
            widgets.text_button(
                gui, FRect(bar.right - 276 + 93.5 * place, bar.y, 89, bar.h), button
            )
        state = "Kept as a draft" * draft.unsaved
        if draft.home:
            state = f"{draft.home.parent.name}/{draft.home.name}" + ", changed" * draft.unsaved
        room = bar.right - 288 - LEFT - 370
        gui.text(state, (bar.right - 288, bar.centery), SMALL, FAINT, align=1, within=room)

    def _draw_verdict(self, gui: Gui, box: FRect) -> None:
        gui.bar(FRect(box.x - 12, box.y + 6, box.w + 24, 1), theme.EDGE)
        self.odds.draw(gui, FRect(box.x, box.y + 16, box.w, 80))
        unready = " ".join(self.bench.reading.missing) or None
        row = FRect(box.x, box.bottom - 40, 112, 40)
        about = "Play it a thousand times, and see how it ends and what it costs."
        idle = None if self.host.oracle else "There is no process to play the fights in."
        widgets.text_button(
            gui, row, Button("Lab", self._to_the_lab, "graph", "", about, unready or idle)
        )
        play = Button("Play", self._play, "play", "f5", refusal=unready, lit=True)
        widgets.text_button(gui, FRect(row.right + 6, row.y, box.w - row.w - 6, row.h), play)

    def _play(self) -> None:
        self.host.gui.focus_on(None)
        self._routes.begin(self.bench.reading.scenario, None, NO_PLAN, auto=False, levels=ALL_QUICK)

    def _to_the_lab(self) -> None:
        assert self.host.oracle
        self.odds.close()
        self._lab = LabDialog(self.bench, self.host.oracle)
        self.host.open(self._lab)

    def close(self) -> None:
        self.host.gui.focus_on(None)  # so that what is half typed is kept
        self.odds.close()
        if self._lab:
            self._lab.stop()
        self._keep_picture()

    def _keep_picture(self) -> None:
        """Leave a picture for the gallery. The draft is none the worse without one."""
        draft, stage = self.bench.draft, self.bench.stage
        if draft.unsaved:
            places = [stage.where(person) for person in range(len(draft.reading.roles))]
            picture = paint_draft(stage, draft.reading.scenario.tiled, places)
            with suppress(FileError):
                write_whole(draft.folder / DRAFT_PICTURE, picture)

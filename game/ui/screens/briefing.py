"""Before a fight: what it is about, who the party are, and the plans that tactics could follow."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.fight.state.fighter import Fighter
from game.fight.state.left_out import HEADING, cast_of, omissions
from game.fight.state.scene import PARTY
from game.files.catalogue import plans_for
from game.files.errors import FileError
from game.files.plans.reading import open_plan
from game.files.scenario.reading import Scenario
from game.tactics.plans import NO_PLAN, Plan
from game.ui.animation.stage import Stage
from game.ui.board.badges import draw_badge
from game.ui.kit import rows, shapes, theme, widgets
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.theme import BODY, GOLD, HINDER, PROSE, SMALL, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.ledger.row import HEIGHT
from game.ui.ledger.starting import for_a_fight
from game.ui.play.game_master.dice import ABOUT as OWN_DICE
from game.ui.play.game_master.dice import party_of, toggle_own_dice
from game.ui.play.level_choice import draw_level_switches
from game.ui.play.person_cards import person_card
from game.ui.play.session import Session
from game.ui.screen_host import ScreenHost
from game.ui.screens.routes import Routes

WIDTH, PLAN, MEMBER = 940, 640, 219
MOST_PLANS, MOST_PARTY = 5, 6
CHOICE = 52
AROUND = 256
"""The height of all but the story and the lists."""

OWN_TACTICS = Plan("No plan", "Each fighter keeps to his own tactic.")


class Briefing:
    def __init__(
        self, host: ScreenHost, session: Session, scenario: Scenario, routes: Routes
    ) -> None:
        self._session, self._scene, self._routes = session, scenario.scene, routes
        paths = list(plans_for(scenario.path).values())[:MOST_PLANS]
        self._plans = [NO_PLAN, *filter(None, (_open(host, path, scenario) for path in paths))]
        self._ledger = for_a_fight(session, scenario, routes)

    def draw(self, gui: Gui, close: Action) -> None:
        if self._ledger.row.draw_over(gui):
            return
        gui.cover(170)
        scene, stage = self._scene, self._session.stage
        party = [f for f in stage.fighters() if f.named and f.side == PARTY]
        party = sorted(party, key=lambda fighter: fighter.id)[:MOST_PARTY]
        story = min(7, len(gui.lines(scene.description, WIDTH - 64, PROSE))) * PROSE.leading
        omitted = _omitted(stage)
        notes = min(3, len(gui.lines(omitted, WIDTH - 90))) * BODY.leading + 10 * bool(omitted)
        heights = _heights(gui, self._plans, gui.area.h - 16 - AROUND - story - notes)
        abreast = 1 if heights else 4  # with no plans to choose from, the party has the width
        lists = max(sum(heights), math.ceil(len(party) / abreast) * CHOICE)
        rect = widgets.centred(gui, (WIDTH, AROUND + story + lists + notes))
        gui.panel(rect, theme.SOLID)
        box = rect.inflate(-64, -48)
        gui.text(scene.name, (box.x, box.y + 16), theme.Style(28, "Bold"), within=box.w)
        gui.icon("target", (box.x + 9, box.y + 52), 18, GOLD)
        aim = f"{scene.aim}, within {scene.max_rounds} rounds."
        gui.text(aim, (box.x + 26, box.y + 52), theme.HEADING, GOLD, within=box.w - 26)
        gui.paragraph(scene.description, FRect(box.x, box.y + 72, box.w, story), PROSE, SOFT)
        top, middle = box.y + 96 + story, box.right - PLAN
        widgets.heading(gui, "The party", box.x, top, middle - 24 if heights else box.right)
        for place, fighter in enumerate(party):
            row, column = divmod(place, abreast)
            at = box.x + column * MEMBER, top + 14 + row * CHOICE
            _draw_member(gui, FRect(at, (MEMBER - 8, CHOICE - 4)), stage, fighter)
        if heights:
            widgets.heading(gui, "The plan, when tactics play for you", middle, top, box.right)
        for place, height in enumerate(heights):
            choice = FRect(middle, top + 14 + sum(heights[:place]), PLAN, height - 4)
            self._draw_plan(gui, choice, self._plans[place])
        if omitted:
            _draw_omitted(gui, FRect(box.x, top + 22 + lists, box.w, notes - 10), omitted)
        self._ledger.draw(gui, FRect(box.x, box.bottom - 78, box.w, HEIGHT))
        self._draw_buttons(gui, box, close)

    def _draw_plan(self, gui: Gui, row: FRect, plan: Plan) -> None:
        shown, chosen = (
            OWN_TACTICS if plan is NO_PLAN else plan,
            plan.name == self._session.plan.name,
        )
        about = " ".join(shown.description.split())
        cut_short = len(gui.lines(about, row.w - 48)) * BODY.leading > row.h - 28
        hot = gui.add(
            Zone(
                row,
                shown.name,
                partial(self._choose, plan),
                rows.tip(shown.name, about) if cut_short else None,
            )
        )
        gui.box(row, theme.HOVER if hot else theme.RAISED, GOLD if chosen else theme.RULE)
        dot = shapes.emblem("circle", gui.px(18), GOLD if chosen else SOFT, 0.08, 255 * chosen)
        gui.picture(dot, (row.x + 18, row.centery))
        gui.text(shown.name, (row.x + 36, row.y + 15), STRONG, within=row.w - 48)
        gui.paragraph(about, FRect(row.x + 36, row.y + 24, row.w - 48, row.h - 28), BODY, SOFT)

    def _choose(self, plan: Plan) -> None:
        self._session.autoplay.use(plan, self._session.levels)

    def _draw_buttons(self, gui: Gui, box: FRect, close: Action) -> None:
        def start(*, auto: bool) -> None:
            session = self._session
            session.auto = auto
            if not session.history.now:
                session.view_as(None if auto else PARTY)
                session.animator.open_with(session.history)
            close()

        party = party_of(self._session)
        buttons = [
            Button("Gallery", self._routes.gallery),
            Button(
                "Own dice",
                partial(toggle_own_dice, self._session, party),
                "die",
                "d",
                OWN_DICE,
                lit=party <= self._session.own_dice,
            ),
            Button("Watch", partial(start, auto=True), "eye", "o", "Tactics play every side."),
            Button("Play", partial(start, auto=False), "play", "return", lit=True),
        ]
        widgets.button_row(gui, box, buttons)
        draw_level_switches(gui, (box.x, box.bottom - 18), self._session)


def _heights(gui: Gui, plans: list[Plan], room: float) -> list[float]:
    """The height of each of `plans`, within `room`. A lone plan is not listed."""
    for most in 3, 2, 1:
        lines = (min(most, len(gui.lines(plan.description, PLAN - 48)) or 1) for plan in plans)
        heights = [CHOICE + BODY.leading * (count - 1) for count in lines]
        if sum(heights) <= room:
            break
    return heights if len(plans) > 1 else []


def _omitted(stage: Stage) -> str:
    """What is left out of each creature, with no name or spell that the viewer does not know."""
    scene, cast = stage.fight.scene, []
    for person, (name, creature) in enumerate(cast_of(scene)):
        of_a_trade = person >= len(scene.roles)
        own = of_a_trade or stage.side in (None, scene.roles[person].side)
        shown = name if of_a_trade or stage.knows(person) else "Others"
        cast.append((shown, creature if own else replace(creature, powers={})))
    found = omissions(cast, scene.powers)
    return f"{HEADING}. {'. '.join(map(str, found))}." if found else ""


def _draw_omitted(gui: Gui, box: FRect, omitted: str) -> None:
    cut_short = len(gui.lines(omitted, box.w - 26)) * BODY.leading > box.h + 1
    gui.add(Zone(box, HEADING, tip=(rows.Row(omitted),) if cut_short else None))
    gui.icon("warn", (box.x + 9, box.y + 9), 16, HINDER)
    gui.paragraph(omitted, FRect(box.x + 26, box.y, box.w - 26, box.h), BODY, HINDER)


def _draw_member(gui: Gui, row: FRect, stage: Stage, fighter: Fighter) -> None:
    gui.add(Zone(row, tip=person_card(stage, fighter.id)))
    draw_badge(gui, stage, fighter, (row.x + 22, row.centery), 46)
    gui.text(fighter.name, (row.x + 54, row.y + 15), STRONG, within=row.w - 54)
    creature = fighter.creature
    kind = creature.template
    if creature.character_class and fighter.name.casefold() in kind.casefold():
        kind = f"{creature.character_class} {creature.hit_dice}"  # his template only names him
    about = f"{kind.capitalize()}, {fighter.profile.hp} hp, AC {creature.ac}"
    gui.text(about, (row.x + 54, row.y + 33), SMALL, SOFT, within=row.w - 54)


def _open(host: ScreenHost, path: Path, scenario: Scenario) -> Plan | None:
    try:
        return open_plan(path, scenario)
    except FileError as error:
        host.say(str(error))
        return None

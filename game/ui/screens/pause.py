"""The main menu and the keys."""

from functools import partial

from game.files.plans.recording import save_plan
from game.ui.hud.hints import Hints
from game.ui.kit.popups import Item
from game.ui.kit.rows import Row
from game.ui.play.level_choice import level_items
from game.ui.play.save_dialog import file_form
from game.ui.play.selection import Selection
from game.ui.saving.fight import FightSaver
from game.ui.screens.briefing import Briefing
from game.ui.screens.routes import Routes, start_again

KEYS = (
    Row("Move, or attack a foe", "Click"),
    Row("Everything else that can be done there", "Right-click"),
    Row("The action bar", "1 to 9, and 0"),
    Row("A character's sheet", "K"),
    Row("Act furtively", "F"),
    Row("Let tactics take this turn, or every turn", "T, O"),
    Row("Advise me; show the next line; do it", "I; J; Enter"),
    Row("End the turn, or skip an animation", "Space"),
    Row("Wait until something; stop waiting or walking", "U; Esc"),
    Row("Pan", "Drag, arrows, W A S D", ruled=True),
    Row("Zoom", "Wheel, + and −"),
    Row("Centre on whoever is acting", "C"),
    Row("Watchers, stealth, threats, routes, grid", "V, H, X, R, L"),
    Row("Names, the plan, the guards' sight", "N, M, E"),
    Row("The game master's view", "G"),
    Row("Hide the mob panel and the log", "Tab"),
    Row("Full screen; the players' screen", "F11; F2"),
    Row("Pause", "P", ruled=True),
    Row("Slower, faster", "[ and ]"),
    Row("Back a turn, on a turn", "Comma, full stop"),
    Row("Undo, redo", "Ctrl+Z, Ctrl+Y"),
    Row("Review a finished fight; watch its film", "Y; Z"),
    Row("Save, open", "Ctrl+S, Ctrl+O"),
)


def main_menu(
    selection: Selection, saver: FightSaver, routes: Routes, hints: Hints, first: list[Item]
) -> list[Item]:
    """The menu of a fight outside a campaign, with the screen's own items `first`."""
    host, session, scenario = selection.host, selection.session, selection.session.scenario
    plan_form = file_form(
        host,
        "Save as a plan",
        "What your fighters did in each round, for the lab.",
        "my-plan.toml",
        partial(save_plan, session.history, session.controlled),
    )
    items = list(first)
    if scenario:
        again = partial(start_again, routes, session, scenario)
        briefing = partial(host.open, Briefing(host, session, scenario, routes))
        items += [Item("Briefing and plans", briefing), Item("Start again", again)]
        items.append(Item("Change the set-up", partial(routes.set_up, scenario.path)))
    return [
        *items,
        *level_items(host, session),
        Item("Save", saver.save, note="Ctrl+S", ruled=True),
        Item("Save a replay", partial(saver.save, replay=True)),
        Item("Save my orders as a plan…", partial(host.open, plan_form)),
        Item("Open", routes.saves, note="Ctrl+O"),
        Item("Turn hints off" if hints.wanted else "Turn hints on", hints.toggle, ruled=True),
        host.players_screen_item(),
        Item("Keys", routes.keys, note="F1"),
        Item("Gallery", routes.gallery, ruled=True),
        Item("Quit", host.quit, note="Ctrl+Q"),
    ]

"""The scene's name and aim, the round, and the switches for the overlays."""

from functools import partial

from pygame import FRect

from game.fight.state.scene import PARTY
from game.ui.board.overlays import OVERLAYS
from game.ui.kit import rows, theme, widgets
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.popups import Menu
from game.ui.kit.theme import GAP, GOLD, HARM, SMALL, SOFT
from game.ui.kit.widgets import Button
from game.ui.play.game_master import menus as game_master_menus
from game.ui.play.selection import Selection

LAST_ROUNDS = 3
"""How many of the last rounds have their number shown in red."""


def draw_heading(gui: Gui, rect: FRect, selection: Selection, open_menu: Action) -> None:
    fight = selection.stage.fight
    scene, left = fight.scene, rect.x + 48
    gui.panel(rect)
    gui.add(Zone(rect, tip=(*rows.tip(scene.name, scene.description), rows.Row(f"{scene.aim}."))))
    menu = Button("Menu", open_menu, "menu", "escape", "Save, load, start again, and the keys.")
    widgets.icon_button(gui, FRect(rect.x + 8, rect.centery - 16, 32, 32), menu)
    gui.text(scene.name, (left, rect.y + 19), theme.HEADING, within=rect.w - 104)
    gui.text(scene.aim, (left, rect.y + 39), SMALL, SOFT, within=rect.w - 100)
    middle = rect.right - 27
    colour = HARM if scene.max_rounds - fight.round < LAST_ROUNDS else GOLD
    gui.text("Round", (middle, rect.y + 11), SMALL, SOFT, align=0.5)
    gui.text(str(fight.round), (middle, rect.y + 29), theme.Style(20, "Bold"), colour, align=0.5)
    gui.text(f"of {scene.max_rounds}", (middle, rect.y + 47), SMALL, SOFT, align=0.5, within=50)


def draw_tools(gui: Gui, rect: FRect, selection: Selection) -> None:
    session = selection.session
    buttons = [
        Button(
            o.name,
            partial(selection.toggle_overlay, o.name),
            o.icon,
            o.key,
            o.about,
            lit=o.name in selection.overlays,
        )
        for o in OVERLAYS
    ]
    beside = rect.right + GAP, rect.y + 36 * len(buttons)
    all_seeing = selection.stage.side is None
    buttons.append(
        Button(
            "Game master",
            lambda: selection.host.open(
                Menu("Game master", game_master_menus.in_general(selection), beside)
            ),
            "crown",
            about="Choose whose view to take, or roll your own dice. When you see everything (G), "
            "right-click to change anything.",
            lit=all_seeing,
        )
    )
    gui.keys["g"] = partial(session.view_as, PARTY if all_seeing else None)
    gui.panel(FRect(rect.topleft, (rect.w, 36 * len(buttons) + 6)))
    for place, button in enumerate(buttons):
        widgets.icon_button(gui, FRect(rect.x + 5, rect.y + 5 + 36 * place, 32, 32), button)

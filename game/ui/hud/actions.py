"""The action bar: whose turn it is, what is left of it, and what can be done."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.fight import reach
from game.fight.actions import EndTurn
from game.fight.actions.powers import powers_left
from game.fight.narration.narrator import counted
from game.street.compass import feet
from game.ui.board.sides import vigour
from game.ui.hud.initiative import draw_badge
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.popups import Item
from game.ui.kit.theme import SMALL, SOFT, Point
from game.ui.kit.widgets import Button
from game.ui.play import menus, verbs
from game.ui.play.cards import person_card
from game.ui.play.table import Table
from rules.powers import AimedAt

TILE, ACTOR = 54, 204
WAIT = "Wait for your turn."


def draw_actions(gui: Gui, rect: FRect, table: Table) -> None:
    gui.panel(rect)
    _draw_actor(gui, FRect(rect.x + 6, rect.y, ACTOR - 12, rect.h), table)
    x, y, height = rect.x + ACTOR, rect.y + 6, rect.h - 12
    groups = _aimed(table), _menus(table, (x + 6 * (TILE + 3) + 8, rect.y - 6)), _manner(table)
    for group in groups:
        for button in group:
            widgets.tile_button(gui, FRect(x, y, TILE, height), _gated(table, button))
            x += TILE + 3
        x += 8
    session = table.session
    spent = not session.fight.turn.standard
    end = Button("End turn", partial(session.command, EndTurn()), "end", "space", lit=spent)
    widgets.tile_button(gui, FRect(x, y, rect.right - 6 - x, height), _gated(table, end))


def draw_turn(gui: Gui, bar: FRect, table: Table) -> None:
    """In the bar's place when nobody is played by hand, so that onlookers know who is acting."""
    rect = FRect(theme.GAP, bar.y, ACTOR + 40, bar.h)
    gui.panel(rect)
    _draw_actor(gui, FRect(rect.x + 6, rect.y, rect.w - 18, rect.h), table)


def _gated(table: Table, button: Button) -> Button:
    return button if table.session.awaiting else replace(button, refusal=WAIT)


def _draw_actor(gui: Gui, box: FRect, table: Table) -> None:
    stage, session, left = table.stage, table.session, box.x + 58
    if (actor := stage.actor) is None:
        gui.icon("crowd", (box.x + 27, box.centery), 30, theme.FAINT)
        gui.text("The street stirs", (left, box.centery), theme.BODY, SOFT)
        return
    draw_badge(gui, stage, actor, (box.x + 27, box.centery), 54)
    gui.text(actor.name, (left, box.y + 17), theme.HEADING, within=box.right - left)
    # What he can still take before he drops. The tip tells wounds from bruises.
    gui.add(Zone(box, tip=person_card(stage, actor.id)))
    health = f"{actor.hp - actor.nonlethal}/{actor.creature.hp}"
    used = gui.text(health, (box.right, box.y + 35), SMALL, SOFT, align=1)
    widgets.meter(gui, FRect(left, box.y + 33, box.right - left - used - 6, 5), vigour(actor))
    words, colour = "is acting", SOFT
    if session.awaiting:
        turn, colour = session.fight.turn, theme.GOLD
        distance = feet(reach.budget(session.fight, furtive=table.furtive))
        words = f"{counted(turn.actions, 'action')}, {distance} ft left"
    elif not (session.running or session.director.busy):
        words = "Paused"
    gui.text(words, (left, box.y + 52), SMALL, colour, within=box.right - left)


def _aimed(table: Table) -> list[Button]:
    fight, awaiting = table.session.fight, table.session.awaiting
    return [
        Button(
            verb.name,
            partial(table.arm, verb),
            verb.icon,
            str(key),
            verb.about,
            verbs.why_not(fight, verb, furtive=table.furtive) if awaiting else WAIT,
            table.armed == verb,
        )
        for key, verb in enumerate(verbs.VERBS, 1)
    ]


def _menus(table: Table, at: Point) -> list[Button]:
    fight = table.session.fight

    def opens(name: str, items: Callable[[Table], list[Item]]) -> Callable[[], None]:
        return lambda: table.desk.menu(name, items(table), at)

    none = None if powers_left(fight, *AimedAt) else f"{fight.actor.name} has none left."
    if not table.session.awaiting:
        none = WAIT
    speak = opens("Speak", lambda table: menus.speeches(table) + menus.talks(table))
    return [
        Button(
            "Speak", speak, "talk", "7", "Win the crowd over, warn it off, or talk to somebody."
        ),
        Button("Use", opens("Use", menus.powers), "power", "8", "Spells, items and feats.", none),
        Button(
            "More",
            opens("More", lambda table: menus.folded(table, menus.about_himself(table))),
            "more",
            "9",
            "Hide, look about, doors, exits. Right-click a person for all that can be done to him.",
        ),
    ]


def _manner(table: Table) -> list[Button]:
    return [
        Button(
            "Furtive",
            table.toggle_furtive,
            "furtive",
            "f",
            "Half speed and one attack, with a Hide check against the mob's Spot.",
            lit=table.furtive,
        ),
        Button("Tactics", table.session.delegate, "tactics", "t", "Let tactics take this turn."),
    ]

"""The action bar: whose turn it is, what is left of it, and what can be done."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.fight.actions import EndTurn
from game.fight.actions.powers import powers_left
from game.fight.narration.narrator import counted
from game.fight.state.fighter import Fighter
from game.fight.turns.budget import walk_left
from game.street.compass import feet
from game.ui.board.badges import draw_badge
from game.ui.board.sides import vigour
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.popups import Item
from game.ui.kit.rows import aside
from game.ui.kit.theme import SMALL, SOFT, Point
from game.ui.kit.widgets import Button
from game.ui.planning import wait_menu
from game.ui.play import menus, spell_menus, stance_menus, verbs
from game.ui.play.items import folded
from game.ui.play.person_cards import person_card
from game.ui.play.selection import Selection
from game.ui.play.sheet import CharacterSheet

TILE, PITCH, ACTOR = 50, 52, 200
WAIT = "Wait for your turn."


def draw_actions(gui: Gui, rect: FRect, selection: Selection) -> None:
    gui.panel(rect)
    _draw_actor(gui, FRect(rect.x + 6, rect.y, ACTOR - 12, rect.h), selection)
    x, y, height = rect.x + ACTOR, rect.y + 6, rect.h - 12
    groups = (
        _aimed(selection),
        _menus(selection, (x + 6 * PITCH + 6, rect.y - 6)),
        _manner(selection),
    )
    for group in groups:
        for button in group:
            widgets.tile_button(gui, FRect(x, y, TILE, height), _gated(selection, button))
            x += PITCH
        x += 6
    session = selection.session
    spent = not session.fight.turn.standard
    end = Button("End turn", partial(session.command, EndTurn()), "end", "space", lit=spent)
    widgets.tile_button(gui, FRect(x, y, rect.right - 6 - x, height), _gated(selection, end))


def draw_turn(gui: Gui, bar: FRect, selection: Selection) -> None:
    """Say who is acting, in the action bar's place, when nobody is played by hand."""
    rect = FRect(theme.GAP, bar.y, ACTOR + 80, bar.h)
    gui.panel(rect)
    _draw_actor(gui, FRect(rect.x + 6, rect.y, rect.w - 18, rect.h), selection)


def _gated(selection: Selection, button: Button) -> Button:
    return button if selection.session.awaiting else replace(button, refusal=WAIT)


def _draw_actor(gui: Gui, box: FRect, selection: Selection) -> None:
    stage, session, left = selection.stage, selection.session, box.x + 58
    if (actor := stage.actor) is None:
        gui.icon("crowd", (box.x + 27, box.centery), 30, theme.FAINT)
        gui.text("The street stirs", (left, box.centery), theme.BODY, SOFT)
        return
    draw_badge(gui, stage, actor, (box.x + 27, box.centery), 54)
    _draw_name(gui, actor, (left, box.y + 17), box.right - left)
    # What he can still take before he drops. The tip tells wounds from bruises.
    sheet = partial(selection.host.open, CharacterSheet(stage, actor.id))
    tip = *person_card(stage, actor.id), aside("Click for the character sheet", "K")
    gui.add(Zone(box, "Character sheet", sheet, tip))
    health = f"{actor.hp - actor.nonlethal}/{actor.profile.hp}"
    used = gui.text(health, (box.right, box.y + 35), SMALL, SOFT, align=1)
    widgets.meter(gui, FRect(left, box.y + 33, box.right - left - used - 6, 5), vigour(actor))
    words, colour = "is acting", SOFT
    if session.awaiting:
        turn, colour = session.fight.turn, theme.GOLD
        distance = feet(walk_left(session.fight, furtive=selection.furtive))
        words = f"{counted(turn.actions, 'action')}, {distance} ft left"
        if turn.blows:
            words = f"{counted(len(turn.blows), 'blow')} left"
    elif not (session.running or session.animator.busy):
        words = "Paused"
    gui.text(words, (left, box.y + 52), SMALL, colour, within=box.right - left)


def _draw_name(gui: Gui, who: Fighter, at: Point, room: float) -> None:
    """Write the name of `who` smaller if it needs that to fit the `room`, or without his trade."""
    bare = who.name.removesuffix(f" the {who.creature.template}")
    ways = (who.name, theme.HEADING), (who.name, theme.STRONG), (bare, theme.HEADING)
    name, style = next((way for way in ways if gui.width(*way) <= room), (bare, theme.STRONG))
    gui.text(name, at, style, within=room)


def _aimed(selection: Selection) -> list[Button]:
    fight, awaiting = selection.session.fight, selection.session.awaiting
    return [
        Button(
            verb.name,
            partial(selection.arm, verb),
            verb.icon,
            str(key),
            verb.about,
            verbs.why_not(fight, verb, furtive=selection.furtive) if awaiting else WAIT,
            selection.armed == verb,
        )
        for key, verb in enumerate(verbs.VERBS, 1)
    ]


def _menus(selection: Selection, at: Point) -> list[Button]:
    fight = selection.session.fight

    def opens(name: str, items: Callable[[Selection], list[Item]]) -> Callable[[], None]:
        return lambda: selection.host.menu(name, items(selection), at)

    none = None if powers_left(fight) else f"{fight.actor.name} has none left."
    speak = opens("Speak", lambda selection: menus.speeches(selection) + menus.talks(selection))
    use = opens(spell_menus.TITLE, spell_menus.powers)
    return [
        Button(
            "Speak", speak, "talk", "7", "Win the crowd over, warn it off, or talk to somebody."
        ),
        Button("Use", use, "power", "8", "Spells, class abilities, potions and items.", none),
        Button(
            "More",
            opens("More", lambda selection: folded(selection, menus.about_himself(selection))),
            "more",
            "9",
            "Hide, look about, doors, exits. Right-click a person for all that can be done to him.",
        ),
        Button(
            "Stance",
            opens("Stance", stance_menus.stances),
            "shield",
            "0",
            "Power Attack and its like, defending, readying an attack, and delaying.",
            lit=bool(fight.turn.stances),
        ),
    ]


def _manner(selection: Selection) -> list[Button]:
    return [
        Button(
            "Furtive",
            selection.toggle_furtive,
            "furtive",
            "f",
            "Half speed and one attack, with a Hide check against the mob's Spot.",
            lit=selection.furtive,
        ),
        Button(
            "Tactics", selection.session.delegate, "tactics", "t", "Let tactics take this turn."
        ),
        Button(
            "Wait",
            partial(wait_menu.open_menu, selection),
            "hourglass",
            "u",
            "Wait until a round, a spectacle, the target's next stop or good odds.",
        ),
    ]

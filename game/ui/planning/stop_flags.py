"""A flag at each of the target's stops, with its rounds. A click on one waits for him there."""

from functools import partial

from pygame import FRect

from game.tactics.timetable import Visit
from game.ui.kit import labels, rows, theme
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.rows import Card, Row
from game.ui.kit.theme import GOLD, LABEL
from game.ui.kit.wording import capital
from game.ui.planning import waits
from game.ui.planning.schedule import is_to_come, rounds, stop_name
from game.ui.play.selection import Selection

HEIGHT = 20
_WAYS = (1, 0), (-1, 0), (0, 1), (0, -1), *labels.CORNERS


def visit_tip(selection: Selection, visit: Visit, *, clickable: bool) -> Card:
    stage, scene = selection.stage, selection.stage.fight.scene
    assert scene.target is not None
    doing = "leaves" if visit.stop.leave else "drinks" if visit.stop.drink else "halts"
    about = f"{scene.roles[scene.target].name} {doing} here, if nothing holds him up."
    about += " He is out of sight, so this is by the last that was seen of him." * (
        scene.target in stage.hidden
    )
    card = rows.title(capital(stop_name(scene, visit)), rounds(visit.first, visit.last)), Row(about)
    return card + (Row("Click to wait until he is here.", colour=GOLD),) * clickable


def wait_for(selection: Selection, visit: Visit) -> Action | None:
    """What a click on `visit` does, if the actor can wait for it now."""
    session = selection.session
    if visit.stop.leave or selection.armed or not session.awaiting:
        return None
    wait = partial(selection.wait, waits.for_visit(session.history, visit))
    return wait if is_to_come(session.fight, visit) else None


def draw_flag(gui: Gui, selection: Selection, visit: Visit, taken: list[FRect]) -> FRect | None:
    """Draw the flag of `visit` clear of `taken`, if it has room. Return where it is."""
    camera = selection.board.camera
    stop, clear = gui.units(camera.rect(visit.at)), gui.units(camera.clear)
    words = capital("leaves in " * visit.stop.leave + rounds(visit.first, visit.last))
    flag = FRect(0, 0, gui.width(words, LABEL) + 28, HEIGHT)
    rooms = labels.around(flag, stop.inflate([max(0, 17 - stop.w)] * 2), 2, _WAYS)
    if (room := labels.first_free(filter(clear.contains, rooms), taken)) is None:
        return None
    click = wait_for(selection, visit)
    name = f"Stop: {stop_name(selection.stage.fight.scene, visit)}"
    tip = visit_tip(selection, visit, clickable=bool(click))
    hot = not selection.armed and gui.add(Zone(room, name, click, tip))
    gui.box(room, theme.HOVER if hot and click else theme.SOLID, theme.faded(GOLD, 255), 10)
    gui.icon("exit" if visit.stop.leave else "hourglass", (room.x + 12, room.centery), 12, GOLD)
    gui.text(words, (room.x + 21, room.centery), LABEL, GOLD)
    return room

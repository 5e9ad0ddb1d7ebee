"""The plan as it lies over the map: places, the target's timetable, and the walks in hand."""

from math import dist

from pygame import Rect

from game.fight.state.scene import PARTY
from game.ui.board.overlays import GUARDS, NAMES, PLAN
from game.ui.board.pen import Pen
from game.ui.kit.gui import Gui
from game.ui.kit.theme import SKY, VIOLET
from game.ui.planning.interruptions import is_quiet
from game.ui.planning.orders import Walk
from game.ui.planning.place_labels import draw_place_names
from game.ui.planning.route_marks import draw_journey, draw_timetable, places_along
from game.ui.planning.schedule import UNKNOWN
from game.ui.planning.stop_flags import draw_flag
from game.ui.play.selection import Selection


def scouted(selection: Selection) -> int | None:
    """Whose sight to show. In a melee every foe is pointed at, so then only if it is asked for."""
    stage = selection.stage
    if GUARDS.name in selection.overlays:
        return selection.pointed
    quiet = selection.pointed is not None and is_quiet(stage.fight, stage.side or PARTY)
    return selection.pointed if quiet and selection.pointed != stage.fight.scene.target else None


def draw_routes(pen: Pen, selection: Selection) -> None:
    """Draw what goes under people's feet: the target's route, and those of the long walks."""
    stage, orders = selection.stage, selection.session.orders
    if PLAN.name in selection.overlays:
        draw_timetable(pen, stage, selection.timetable)
    for person, order in (orders.stopped | orders.given).items():
        if isinstance(order, Walk) and stage.shows(person):
            legs, here = order.journey.legs, stage.where(person)
            way = places_along(stage, legs)
            walked = min(range(len(way)), key=lambda step: dist(way[step], here))
            draw_journey(pen, stage, legs, VIOLET if order.journey.furtive else SKY, walked)


def draw_lettering(gui: Gui, pen: Pen, selection: Selection) -> None:
    """Draw the names of places and the flags of stops, clear of the fighters and their tags."""
    stage, camera, selection.flags = selection.stage, pen.camera, []
    wanted, quiet = PLAN.name in selection.overlays, is_quiet(stage.fight, stage.side or PARTY)
    table = selection.timetable if wanted else UNKNOWN
    if not (table.visits or (wanted and quiet) or NAMES.name in selection.overlays):
        return
    shown = (one.id for one in stage.fighters() if stage.shows(one.id))
    taken: list[Rect] = [camera.cell(stage.where(one), stage.span(one)) for one in shown]
    taken += [*selection.board.tags, *(camera.rect(visit.at) for visit in table.visits)]
    if quiet or NAMES.name in selection.overlays:
        taken += draw_place_names(pen, stage, taken)
    route = (camera.cell(place).scale_by(0.4) for place in places_along(stage, table.legs))
    firm, way = [gui.units(rect) for rect in taken], [gui.units(rect) for rect in route]
    for visit in table.visits:
        flag = draw_flag(gui, selection, visit, firm + selection.flags + way)
        if flag := flag or draw_flag(gui, selection, visit, firm + selection.flags):
            selection.flags.append(flag)

"""What the set-up draws on the map besides the scene: exits, a route, and what is selected."""

from pygame import Rect

from game.files.starting.repainting import can_repaint
from game.ui.board.pen import Pen
from game.ui.kit import shapes, text
from game.ui.kit.theme import GOLD, HELP, NIGHT, WHITE, Point
from game.ui.kit.wording import capital
from game.ui.planning.route_marks import draw_timetable
from game.ui.setup.painted import draw_paint
from game.ui.setup.workbench import AFighter, ASpectacle, AStop, Thing, Tool, Workbench

HANDLE = 20
"""The fewest units across anything that can be dragged."""


def draw_underfoot(bench: Workbench, pen: Pen) -> None:
    scene, walker = bench.reading.scene, bench.walker
    if can_repaint(bench.reading.scenario.tiled):
        draw_paint(pen, scene.street)
    if bench.tool is Tool.ROUTE:
        pen.region(scene.exits, HELP, 90)
    if walker is not None and scene.roles[walker].routine and bench.timetable(walker).legs:
        draw_timetable(pen, bench.stage, bench.timetable(walker))
    if isinstance(bench.selected, ASpectacle):
        show = scene.spectacles[bench.selected.number]
        pen.ring(bench.stage.place(show.at), show.radius / 5, GOLD, pen.size(0))


def _stops(bench: Workbench) -> dict[AStop, Point]:
    if (walker := bench.walker) is None:
        return {}
    return {
        AStop(walker, number): bench.stage.place(stop.squares[len(stop.squares) // 2])
        for number, stop in enumerate(bench.reading.scene.roles[walker].routine)
    }


def under_stops(bench: Workbench, square: float) -> list[Point]:
    """The middles of squares that cover the stops' markers, when each is `square` units across."""
    reach = max(0, HANDLE / square - 1) / 2
    shifts = -reach, 0, reach
    return [(x + a, y + b) for x, y in _stops(bench).values() for a in shifts for b in shifts]


def draw_handles(pen: Pen, bench: Workbench) -> dict[Thing, Rect]:
    """Draw the spectacles and the stops, and ring what is selected.

    Return where everything is, with what lies on top, and so takes a click, last.
    """
    stage, scene = bench.stage, bench.reading.scene
    places: dict[Thing, Point] = {
        AFighter(one): stage.where(one) for one in range(len(bench.reading.roles))
    }
    for number, show in enumerate(scene.spectacles):
        places[ASpectacle(number)] = x, y = stage.place(show.at)
        if show not in stage.fight.spectacles:  # one that is on is drawn already
            pen.badge("star", (x, y), GOLD, HANDLE * pen.scale / pen.zoom / 1.2)
            pen.write(capital(show.name), (x, y - HANDLE * pen.scale / pen.zoom), GOLD, 12)
    for stop, at in _stops(bench).items():
        places[stop] = at
        pen.stamp(shapes.emblem("circle", pen.size(0, HANDLE + 3), NIGHT, 0, 255), at)
        pen.stamp(shapes.emblem("circle", pen.size(0, HANDLE), GOLD, 0, 255), at)
        pen.stamp(text.lettering(str(stop.number + 1), pen.size(0, 12), "Bold", NIGHT), at)
    handles = {}
    for thing, at in places.items():
        side = stage.span(thing.person) * pen.zoom if isinstance(thing, AFighter) else 0
        side = side or pen.size(0, HANDLE)
        handles[thing] = Rect(0, 0, side, side).move_to(center=pen.camera.pixel(at))
        if thing == bench.selected:
            pen.ring(at, (0.6 * side + pen.size(0, 4)) / pen.zoom, NIGHT, pen.size(0, 4))
            pen.ring(at, (0.6 * side + pen.size(0, 3)) / pen.zoom, WHITE, pen.size(0, 2))
    return handles


def name_of(bench: Workbench, thing: Thing) -> str:
    match thing:
        case AFighter(person):
            return f"On the map: {bench.reading.roles[person].name}"
        case AStop(_, number):
            return f"Stop {number + 1}"
        case ASpectacle(number):
            return f"Spectacle {number + 1}"

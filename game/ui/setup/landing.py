"""Where something that is dropped on the set-up's map, or a click there, comes down."""

import math
from functools import partial

from game.fight.state.bodies import squares_of
from game.files.drafts.recruits import Recruit
from game.street.compass import SQUARE_FEET
from game.street.street import Square
from game.ui.board.camera import Camera
from game.ui.setup.workbench import AFighter, ASpectacle, Tool, Workbench

SNAP = 2
"""Squares that something dropped in a wall, or on somebody, moves to find room."""


def carried_span(bench: Workbench) -> int:
    """Squares a side of whatever the mouse carries."""
    carried = bench.carried
    if isinstance(carried, Recruit):
        # It has no profile yet, since the scene may not know its feats until it is added.
        return max(1, carried.creature.space // SQUARE_FEET)
    return bench.stage.span(carried.person) if isinstance(carried, AFighter) else 1


def landing(bench: Workbench, camera: Camera) -> Square | None:
    """The square near the mouse on which what it carries, or a click, would land."""
    gui, span = bench.host.gui, carried_span(bench)
    street, carried, fight = bench.reading.scene.street, bench.carried, bench.stage.fight
    if not camera.clear.collidepoint(gui.pointer):
        return None
    x, y = (at - span / 2 for at in camera.place(gui.pointer))
    if isinstance(carried, ASpectacle) or (bench.tool is Tool.SPECTACLE and not carried):
        return camera.square_at(gui.pointer)  # fireworks may be over water
    others = range(len(bench.reading.roles)) if isinstance(carried, AFighter | Recruit) else ()
    taken = {
        square
        for person in others
        if AFighter(person) != carried
        for square in (*squares_of(fight, fight.fighters[person]), fight.scene.roles[person].at)
    }
    around = range(-SNAP, SNAP + 1)
    near = [(round(x) + across, round(y) + down) for across in around for down in around]
    near.sort(key=partial(math.dist, (x, y)))
    squares = (street.square(*at) for at in near if street.contains(*at))
    return next((at for at in squares if street.can_stand(at) and at not in taken), None)

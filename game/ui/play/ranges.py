"""How far the actor can go and still act, and how far if he does nothing else."""

from game.fight import reach
from game.fight.state import Fight
from game.street.street import Square
from game.ui.board.bounds import Side, bounds_of, draw_bounds
from game.ui.board.pen import Pen
from game.ui.kit.theme import SKY, VIOLET, WHITE, mixed
from game.ui.play.table import Table


class Ranges:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._known: tuple[object, set[Square], list[Side], list[Side]] = None, set(), [], []

    def draw(self, pen: Pen) -> None:
        session, furtive = self._table.session, self._table.furtive
        if not session.awaiting or self._table.armed:
            return
        fight, key = session.fight, (session.version, furtive)
        if self._known[0] != key:
            near, far = (
                _within(fight, reach.budget(fight, furtive=furtive, keep=k)) for k in (1, 0)
            )
            near = near if fight.turn.standard else far
            self._known = key, near, bounds_of(fight.layout, near), bounds_of(fight.layout, far)
        _, ground, inner, outer = self._known
        colour = VIOLET if furtive else SKY
        pen.region(ground, colour, 40, line=0)
        draw_bounds(pen, outer, mixed(colour, WHITE, 0.4), 1)
        draw_bounds(pen, inner, colour, 3)


def _within(fight: Fight, budget: int) -> set[Square]:
    """People's squares count, so that a crowd does not riddle the shape with holes."""
    if budget < 2 or fight.actor.prone or fight.actor.grappling:
        return set()
    steps = fight.layout.steps
    squares = set(reach.Reach(fight, budget, careful=False)) | {fight.actor.at}
    around = {step for square in squares for step in steps[square]} - squares
    taken = {square for square in around if not reach.looks_empty(fight, square)}
    inside = squares | taken
    return squares.union(at for at in taken if len(set(steps[at]) - inside) < 2)

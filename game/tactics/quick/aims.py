"""The ways of aiming a power that its user thinks of."""

from collections.abc import Iterator
from functools import lru_cache

from game.fight.state.fighter import Fighter
from game.street.compass import DIRECTION, SQUARE_FEET
from game.street.layout import Layout
from game.street.street import Square
from game.tactics.melee import by_distance
from game.tactics.quick.situation import Situation
from rules.d20.operations import Apply, Cure, Dispel, Heal, Impact, Lessen, Remove
from rules.d20.powers import Power, Shape

MOST_BOONS = 2
"""How many of his spells a caster keeps running on his own side, before he gets on with it."""

FRIENDS_WEIGHED = 4


class Friends:
    """The named characters of the actor's side whom he could help, the nearest first."""

    def __init__(self, situation: Situation) -> None:
        fight, self.actor = situation.fight, situation.actor
        side = [one for one in fight.order if one.side == self.actor.side and one.named]
        side = [one for one in side if one.present and not (one.dead or one.captured)]
        self.side = [one for _, _, one in by_distance(fight, self.actor, side)]
        own = self.actor.id
        running = {e.name for one in side for e in one.effects if e.source == own and e.turns_left}
        self.generous = bool(situation.goal.foes) and len(running) < MOST_BOONS

    def in_need_of(self, power: Power) -> list[Fighter]:
        kind = (case.impact for case in power.cases if not case.hostile)
        needy = {one.id for impact in kind for one in self._helped(impact)}
        return [
            one
            for one in (self.side if needy else ())
            if one.id in needy and (not power.potion or one is self.actor or one.fallen)
        ][:FRIENDS_WEIGHED]

    def _helped(self, impact: Impact) -> Iterator[Fighter]:
        if impact.has(Heal):
            yield from (one for one in self.side if one.beaten)
        if impact.has(Remove, Cure, Lessen, Dispel):
            own = None, self.actor.id
            yield from (one for one in self.side if any(e.source not in own for e in one.effects))
        if self.generous and impact.has(Apply):
            new = impact.effects
            yield from (
                one for one in self.side if one.active and one.profile.names.isdisjoint(new)
            )


def centres(layout: Layout, power: Power, start: Square, mark: Square) -> tuple[Square, ...]:
    """`mark`, and the spots around it from which `power`, used on `start`, would just cover it."""
    if power.shape is not Shape.BURST or not (power.radius or power.zones):
        return (mark,)
    dx, dy = layout.offset(start, mark)
    return _around(layout.bare, mark, power.radius, power.bursts_from_a_corner, dx >= 0, dy >= 0)


@lru_cache(maxsize=4096)
def _around(
    layout: Layout, mark: Square, radius: int, cornered: bool, east: bool, south: bool
) -> tuple[Square, ...]:
    far = max(1, radius // SQUARE_FEET)
    aslant = (2 * far + 1) // 3
    offsets = [(dx * n, dy * n) for dx, dy in DIRECTION for n in [aslant if dx and dy else far]]
    if cornered:  # the corner lies a square's width further from its user
        x, y = 1 if east else -1, 1 if south else -1
        offsets = [(dx - x * (dx * x > 0), dy - y * (dy * y > 0)) for dx, dy in offsets]
    return mark, *layout.shifted(mark, offsets)

"""A prisoner following the one who leads or drags him."""

from itertools import groupby, pairwise

from game.fight.combat import holds
from game.fight.combat.reach import is_a_step_from
from game.fight.perception import awareness
from game.fight.state import events
from game.fight.state.bodies import as_if_at, footing, squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.placing import has_room
from game.street.geometry import Path


def bring_along(fight: Fight, leader: Fighter, walked: Path) -> None:
    """Let `leader`'s prisoner follow in his footsteps, to the last of them that is free."""
    assert leader.holds.leading is not None
    prisoner = fight.fighters[leader.holds.leading]
    trail, tether = way_behind(fight, prisoner, leader, walked)
    if not trail:  # a door has shut between them, or the prisoner has rolled aside
        fight.events.append(events.Act(fight.round, leader.id, "let go", prisoner.id))
        holds.stop_leading(leader)
        return
    holds.lead(leader, prisoner.id, tether)
    if len(trail) > 1:
        manner = "dragged" if prisoner.fallen else "led"
        fight.events.append(events.Move(fight.round, prisoner.id, trail, manner))
        fight.place(prisoner, trail[-1])
        fight.face(prisoner, leader.at)
        awareness.show(fight, prisoner, trail)


def way_behind(fight: Fight, prisoner: Fighter, leader: Fighter, walked: Path) -> tuple[Path, Path]:
    """The trail of `prisoner` now that `leader` has `walked`, and the squares left between them.

    Both are empty if he cannot follow.
    """
    if leader.profile.span > 1 or prisoner.profile.span > 1:
        trail = _way_after(fight, prisoner, leader)
    else:
        trail = tuple(at for at, _ in groupby((prisoner.at, *leader.holds.tether, *walked[:-1])))
    steps = footing(fight, prisoner).steps
    if not trail or any(there not in steps[here] for here, there in pairwise(trail)):
        return (), ()
    last = max(
        step
        for step, square in enumerate(trail)
        if not step or prisoner.fallen or has_room(fight, prisoner, square)
    )
    return trail[: last + 1], trail[last + 1 :]


def _way_after(fight: Fight, prisoner: Fighter, leader: Fighter) -> Path:
    """The shortest way for `prisoner` to `leader`'s side, or none if he cannot get there.

    One cannot tread in the footsteps of somebody of another size.
    """
    ground, trail = footing(fight, prisoner), [prisoner.at]
    left = ground.toward(squares_of(fight, leader), prisoner.at).item
    while not is_a_step_from(fight, as_if_at(fight, prisoner, trail[-1]), leader):
        onward = min(ground.steps[trail[-1]], key=left, default=trail[-1])
        if left(onward) >= left(trail[-1]):
            return ()
        trail.append(onward)
    return tuple(trail)

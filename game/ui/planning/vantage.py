"""What a square is worth as a place to lie in wait."""

from typing import NamedTuple

from game.fight.combat.attack_forecast import forecast_attack
from game.fight.combat.attack_modifiers import aim
from game.fight.combat.reach import feet_between
from game.fight.perception import senses
from game.fight.state.bodies import as_if_at
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.street import Square
from game.tactics.timetable import Timetable, Visit


class View(NamedTuple):
    """Of the target at one stop. He halts a square off it if somebody else is there first."""

    near: Fighter  # a likeness of him on the stop...
    far: Fighter  # ...and on the furthest square beside it
    feet: tuple[int, int]  # to each
    visit: Visit


def views_from(fight: Fight, square: Square, table: Timetable, arrives: int) -> list[View]:
    """The stops that the actor could watch from `square` once he `arrives`, the nearest first."""
    assert fight.scene.target is not None
    there, target = as_if_at(fight, fight.actor, square), fight.fighters[fight.scene.target]
    views = []
    for visit in table.visits:
        if visit.last >= arrives and senses.sees_square(fight, there, visit.at):
            around = (visit.at, *fight.layout.steps[visit.at])
            furthest = max(around, key=lambda at: fight.layout.half_squares(square, at))
            near, far = (as_if_at(fight, target, at) for at in (visit.at, furthest))
            feet = feet_between(fight, there, near), feet_between(fight, there, far)
            views.append(View(near, far, feet, visit))
    return sorted(views, key=lambda view: view.feet)


def chance_to_fell(fight: Fight, square: Square, target: Fighter) -> float:
    """The chance that the actor's shot from `square` leaves `target` dead or dying."""
    shooter = as_if_at(fight, fight.actor, square)
    assert shooter.creature.ranged is not None
    shot = aim(fight, shooter, target, shooter.creature.ranged, False)
    forecasts = forecast_attack(fight, shooter, target, shot)
    return round(sum(one.dies + one.dying for one in forecasts if one.person == target.id), 12)

"""Changes to the street in the course of a fight: doors and smoke."""

from game.fight.perception import awareness
from game.fight.state import events
from game.fight.state.fight import Fight
from game.street.layout import lay_out
from game.street.street import Square


def swing_door(fight: Fight, person: int, door: int) -> None:
    opens = door not in fight.layout.open_doors
    fight.events.append(events.Door(fight.round, person, door, opens))
    _rearrange(fight, fight.layout.open_doors ^ {door})
    if opens:
        awareness.all_look_around(fight)


def fill_with_smoke(fight: Fight, squares: list[Square], last: int) -> None:
    fight.smoke = {**fight.smoke, **{at: max(last, fight.smoke.get(at, 0)) for at in squares}}
    _rearrange(fight, fight.layout.open_doors)


def clear_old_smoke(fight: Fight) -> None:
    if not fight.smoke:
        return
    hanging = {square: last for square, last in fight.smoke.items() if last >= fight.round}
    if len(hanging) < len(fight.smoke):
        fight.smoke = hanging
        _rearrange(fight, fight.layout.open_doors)
        awareness.all_look_around(fight)


def _rearrange(fight: Fight, open_doors: frozenset[int]) -> None:
    scene = fight.scene
    fight.layout = lay_out(scene.street, open_doors, frozenset(fight.smoke), night=scene.night)

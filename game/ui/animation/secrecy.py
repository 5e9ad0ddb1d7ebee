"""Whom a side cannot see, and whom it sees but takes for townsfolk."""

from functools import lru_cache

from game.fight.side_view import is_masked, unseen
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import Scene
from rules.value import Value

_NOBODY: frozenset[int] = frozenset()


class Knowledge(Value, frozen=True):
    """A `fight` as one side knows it."""

    fight: Fight
    hidden: frozenset[int] = _NOBODY  # fighters whom it cannot see
    masked: frozenset[int] = _NOBODY  # enemies whom it takes for townsfolk


def knowledge(fight: Fight, side: str | None) -> Knowledge:
    """What `side` knows of `fight`. None is the game master, who knows everything."""
    if side is None:
        return Knowledge(fight)
    scene, intel = fight.scene, fight.intel.get(side)
    if intel is None:
        return Knowledge(fight, scene.named)
    masked = [
        one for one in _incognito(scene) if is_masked(scene, side, intel, fight.fighters[one])
    ]
    return Knowledge(fight, unseen(fight, side), frozenset(masked))


@lru_cache(maxsize=8)
def _incognito(scene: Scene) -> list[int]:
    """The few in `scene` who could ever pass for townsfolk."""
    return [one for one, role in enumerate(scene.roles) if role.disguised or not role.suspected]


def apparent_townsperson(fight: Fight, person: int) -> Fighter:
    """The townsperson whom an unsuspected enemy is taken for."""
    return fight.as_townsperson(person, fight.fighters[person].at)

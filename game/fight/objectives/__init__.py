"""When the party has won or lost. Each `Objective` has a module of that name, with a `judge`."""

from collections.abc import Callable
from importlib import import_module

from game.fight.objectives.common import Verdict
from game.fight.state import Fight
from game.fight.terms import Objective

_JUDGES: dict[Objective, Callable[[Fight], Verdict]] = {
    name: import_module(f"{__name__}.{name}").judge for name in Objective
}


def judge(fight: Fight) -> Verdict:
    return _JUDGES[fight.scene.objective](fight)

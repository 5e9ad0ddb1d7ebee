"""When the party has won or lost: a module for each objective."""

from collections.abc import Callable

from game.fight.objectives import arrest, assassinate, brawl, eliminate, escape, protect
from game.fight.objectives.common import Verdict
from game.fight.scene import Objective
from game.fight.state import Fight

_JUDGES: dict[Objective, Callable[[Fight], Verdict]] = {
    Objective.BRAWL: brawl.judge,
    Objective.ASSASSINATE: assassinate.judge,
    Objective.ARREST: arrest.judge,
    Objective.ELIMINATE: eliminate.judge,
    Objective.ESCAPE: escape.judge,
    Objective.PROTECT: protect.judge,
}


def judge(fight: Fight) -> Verdict:
    return _JUDGES[fight.scene.objective](fight)

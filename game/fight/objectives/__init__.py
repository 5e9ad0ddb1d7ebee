"""When the party has won or lost. Each `Objective` has a module of that name, with a `judge`."""

from importlib import import_module

from game.fight.objectives.common import Verdict
from game.fight.objectives.endings import OUT_OF_ROUNDS, Ending
from game.fight.state.fight import Fight
from game.fight.state.objective_spec import Objective

_MODULES = {name: import_module(f"{__name__}.{name}") for name in Objective}


def judge(fight: Fight) -> Verdict:
    verdict: Verdict = _MODULES[fight.scene.objective].judge(fight)
    return verdict


def ending_of(fight: Fight) -> Ending:
    """Why `fight`, which is over, ended."""
    ending = judge(fight) or OUT_OF_ROUNDS
    assert ending.outcome is fight.outcome
    return ending

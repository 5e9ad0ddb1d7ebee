"""When the party has won or lost. Each `Objective` is the module of that name."""

from importlib import import_module
from typing import Protocol, cast

from game.fight.objectives.common import Verdict
from game.fight.scene import Objective, Scene
from game.fight.state import Fight


class _Module(Protocol):
    AIM: str  # as a player is told it, with {target} for the target's name

    def judge(self, fight: Fight) -> Verdict: ...


_MODULES = {name: cast(_Module, import_module(f"{__name__}.{name}")) for name in Objective}


def judge(fight: Fight) -> Verdict:
    return _MODULES[fight.scene.objective].judge(fight)


def aim_of(scene: Scene) -> str:
    target = "" if scene.target is None else scene.roles[scene.target].name
    return _MODULES[scene.objective].AIM.format(target=target)

"""What a kind's layout hands on to the steps that all kinds share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.generator.lanes import Outlet
from game.generator.problem import Problem


class Heart(NamedTuple):
    problem: Problem
    outlets: Sequence[Outlet]  # opened once the interior has found its place
    dress: Callable[[], None] = lambda: None  # adds the kind's own pieces, once the houses stand

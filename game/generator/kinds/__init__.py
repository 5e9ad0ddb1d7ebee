"""The heart of each kind of street.

A layout clears its squares and chief streets, and raises what it cannot do without. It returns its
tactical problem, and a function that adds its own pieces once the houses stand.
"""

from collections.abc import Callable, Mapping

from game.generator.kinds import bridge, docks, gate, market, slum, temple
from game.generator.problem import Problem
from game.generator.site import Site

LAYOUTS: Mapping[str, Callable[[Site], tuple[Problem, Callable[[], None]]]] = {
    "market": market.lay_out,
    "docks": docks.lay_out,
    "slum": slum.lay_out,
    "temple": temple.lay_out,
    "gate": gate.lay_out,
    "bridge": bridge.lay_out,
}

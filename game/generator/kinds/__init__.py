"""The heart of each kind of street: its chief squares and streets, and what it cannot lack."""

from collections.abc import Callable, Mapping

from game.generator.kinds import bridge, docks, gate, market, slum, temple
from game.generator.kinds.heart import Heart
from game.generator.site import Site

LAYOUTS: Mapping[str, Callable[[Site], Heart]] = {
    "market": market.lay_out,
    "docks": docks.lay_out,
    "slum": slum.lay_out,
    "temple": temple.lay_out,
    "gate": gate.lay_out,
    "bridge": bridge.lay_out,
}

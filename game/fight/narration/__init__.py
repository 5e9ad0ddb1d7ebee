"""Events in plain sentences, with their dice."""

from game.fight.narration import blows, mob, turns
from game.fight.narration.narrator import Line, Narrator, Tone

__all__ = ["Line", "Narrator", "Tone", "blows", "mob", "turns"]

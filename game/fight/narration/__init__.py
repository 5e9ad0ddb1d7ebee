"""Events in plain sentences, with their dice."""

from game.fight.narration import combat, mob, rulings, spells, turns
from game.fight.narration.narrator import Line, Narrator, Tone

__all__ = ["Line", "Narrator", "Tone", "combat", "mob", "rulings", "spells", "turns"]

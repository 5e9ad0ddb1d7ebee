"""What a command may bring about, before it is given. It rolls nothing and changes nothing."""

from game.fight.combat.forecast import Chance, Forecast
from game.fight.preview.consequences import Consequence
from game.fight.preview.whole import Preview, Stealth, preview

__all__ = ["Chance", "Consequence", "Forecast", "Preview", "Stealth", "preview"]

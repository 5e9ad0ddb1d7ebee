"""Everything that a fighter can be told to do."""

from game.fight.actions.aid import Aid
from game.fight.actions.attacks import CoupDeGrace, Shoot, Strike, Study
from game.fight.actions.capture import Escape, Grapple, Lead, LetGo, Manacle, Pin, Surrender
from game.fight.actions.charge import Charge
from game.fight.actions.moves import Elbow, EndTurn, Leave, Move, StandUp, Step, UseDoor, Withdraw
from game.fight.actions.powers import Drink, Use
from game.fight.actions.shove import Shove
from game.fight.actions.wits import Denounce, Hide, Search
from game.fight.actions.words import Address, Cow, Talk, Threaten

__all__ = [
    "Address", "Aid", "Charge", "CoupDeGrace", "Cow", "Denounce", "Drink", "Elbow", "EndTurn",
    "Escape", "Grapple", "Hide", "Lead", "Leave", "LetGo", "Manacle", "Move", "Pin", "Search",
    "Shoot", "Shove", "StandUp", "Step", "Strike", "Study", "Surrender", "Talk", "Threaten",
    "Use", "UseDoor", "Withdraw",
]  # fmt: skip

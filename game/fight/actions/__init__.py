"""Everything that a fighter can be told to do."""

from game.fight.actions.aid import Aid
from game.fight.actions.aid_another import AidAnother
from game.fight.actions.attacks import Shoot, Strike
from game.fight.actions.capture import Lead, Manacle, Surrender
from game.fight.actions.charge import Charge
from game.fight.actions.command import Command
from game.fight.actions.doors import Leave, UseDoor
from game.fight.actions.drinking import Drink
from game.fight.actions.full_attack import FullAttack, NextBlow
from game.fight.actions.grappling import Escape, Grapple, LetGo, Pin
from game.fight.actions.guarding import Challenge, Recall
from game.fight.actions.killing import CoupDeGrace, Study
from game.fight.actions.moves import Elbow, EndTurn, Move, StandUp, Step, Withdraw
from game.fight.actions.powers import Use
from game.fight.actions.reactions import OpportunityAttack, Pass, ReadiedAttack
from game.fight.actions.run import Run
from game.fight.actions.shouts import RaiseCry, Rally
from game.fight.actions.shove import Shove
from game.fight.actions.social import Talk, Threaten
from game.fight.actions.speeches import Address, Cow
from game.fight.actions.spring_attack import SpringAttack
from game.fight.actions.stances import Adopt, Defend
from game.fight.actions.stealth import Denounce, Hide, Search
from game.fight.actions.tricks import Disarm, Feint, PickUp
from game.fight.actions.tumble import Tumble
from game.fight.actions.waiting import Delay, Ready
from game.fight.actions.zones import BreakFree, Concentrate

__all__ = [  # noqa: RUF022 (menus keep this order)
    "Hide", "Search", "Address", "Cow", "Denounce", "StandUp", "Escape", "LetGo", "Drink", "Leave",
    "BreakFree", "Concentrate",
    "UseDoor", "PickUp", "Adopt", "Defend", "NextBlow", "FullAttack", "Strike", "Shoot", "Charge",
    "SpringAttack", "CoupDeGrace", "Study", "Shove", "Feint", "Disarm", "Grapple", "Pin",
    "Manacle", "Lead", "Aid", "AidAnother", "Threaten", "Rally", "RaiseCry", "Elbow", "Talk",
    "Challenge", "Recall",
    "Step", "Move", "Withdraw", "Run", "Tumble", "Use", "Ready", "Delay", "Surrender", "EndTurn",
    "OpportunityAttack", "ReadiedAttack", "Pass",
]  # fmt: skip

ACTIONS: tuple[type[Command], ...] = tuple(globals()[name] for name in __all__)

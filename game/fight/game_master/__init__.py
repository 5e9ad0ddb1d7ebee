"""The game master's hand: changes made from outside the rules, on nobody's turn."""

from game.fight.game_master.crowd import AwardDeed, SetRegard, SetScores, StartSpectacle
from game.fight.game_master.effects import AddEffect, EndEffect, Improvise
from game.fight.game_master.figures import Add, Relocate, Remove, SetSide
from game.fight.game_master.intervention import Intervention, intervene, refusal
from game.fight.game_master.numbers import SetHitPoints, SetNumbers
from game.fight.game_master.rulings import WriteNote
from game.fight.game_master.turns import ExtraTurn, GiveBack, SetInitiative, SetRoundLimit

__all__ = [
    "Add",
    "AddEffect",
    "AwardDeed",
    "EndEffect",
    "ExtraTurn",
    "GiveBack",
    "Improvise",
    "Intervention",
    "Relocate",
    "Remove",
    "SetHitPoints",
    "SetInitiative",
    "SetNumbers",
    "SetRegard",
    "SetRoundLimit",
    "SetScores",
    "SetSide",
    "StartSpectacle",
    "WriteNote",
    "intervene",
    "refusal",
]

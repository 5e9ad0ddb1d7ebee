"""The game master's hand: changes made from outside the rules, on nobody's turn."""

from game.fight.game_master.crowd import AwardDeed, SetScores, StartSpectacle
from game.fight.game_master.dice import TypeDice
from game.fight.game_master.figures import Add, Relocate, Remove
from game.fight.game_master.intervention import Intervention, intervene, refusal
from game.fight.game_master.numbers import SetHitPoints

__all__ = [
    "Add",
    "AwardDeed",
    "Intervention",
    "Relocate",
    "Remove",
    "SetHitPoints",
    "SetScores",
    "StartSpectacle",
    "TypeDice",
    "intervene",
    "refusal",
]

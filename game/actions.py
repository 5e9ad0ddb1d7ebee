"""Everything that a fighter can be told to do. A square is `(column, row)`, and a person an id."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.fight.actions import (
    Address,
    Adopt,
    Aid,
    AidAnother,
    BreakFree,
    Challenge,
    Charge,
    Concentrate,
    CoupDeGrace,
    Cow,
    Defend,
    Delay,
    Denounce,
    Disarm,
    Drink,
    EndTurn,
    Escape,
    Feint,
    FullAttack,
    Grapple,
    Hide,
    Lead,
    Leave,
    LetGo,
    Manacle,
    NextBlow,
    OpportunityAttack,
    Pass,
    PickUp,
    Pin,
    RaiseCry,
    Rally,
    ReadiedAttack,
    Ready,
    Recall,
    Search,
    Shoot,
    Shove,
    SpringAttack,
    StandUp,
    Strike,
    Study,
    Surrender,
    Talk,
    Threaten,
    UseDoor,
)  # fmt: skip
from game.fight.actions.command import Command
from game.fight.state.parts import Request

if TYPE_CHECKING:
    # These are the engine's classes too, but its annotations say that a square is a number.
    from game.tactics.positions import Position

    class Step(Command, frozen=True):
        to: Position

    class Elbow(Command, frozen=True):
        to: Position

    class Move(Command, frozen=True):
        path: tuple[Position, ...]
        furtive: bool = False

        def __init__(self, path: Position | Sequence[Position], furtive: bool = False) -> None: ...

    class Withdraw(Command, frozen=True):
        path: tuple[Position, ...]

        def __init__(self, path: Position | Sequence[Position]) -> None: ...

    class Run(Command, frozen=True):
        path: tuple[Position, ...]

        def __init__(self, path: Position | Sequence[Position]) -> None: ...

    class Tumble(Command, frozen=True):
        path: tuple[Position, ...]

        def __init__(self, path: Position | Sequence[Position]) -> None: ...

    class Use(Command, frozen=True):
        power: str
        target: int | None = None
        square: Position | None = None
        furtive: bool = False
        option: str = ""
        others: tuple[int, ...] = ()
        defensively: bool = False

else:
    from game.fight.actions import Elbow, Move, Run, Step, Tumble, Use, Withdraw

__all__ = [
    "Address",
    "Adopt",
    "Aid",
    "AidAnother",
    "BreakFree",
    "Challenge",
    "Charge",
    "Concentrate",
    "CoupDeGrace",
    "Cow",
    "Defend",
    "Delay",
    "Denounce",
    "Disarm",
    "Drink",
    "Elbow",
    "EndTurn",
    "Escape",
    "Feint",
    "FullAttack",
    "Grapple",
    "Hide",
    "Lead",
    "Leave",
    "LetGo",
    "Manacle",
    "Move",
    "NextBlow",
    "OpportunityAttack",
    "Pass",
    "PickUp",
    "Pin",
    "RaiseCry",
    "Rally",
    "ReadiedAttack",
    "Ready",
    "Recall",
    "Request",
    "Run",
    "Search",
    "Shoot",
    "Shove",
    "SpringAttack",
    "StandUp",
    "Step",
    "Strike",
    "Study",
    "Surrender",
    "Talk",
    "Threaten",
    "Tumble",
    "Use",
    "UseDoor",
    "Withdraw",
]  # fmt: skip

"""What a tactic asks of a fighter's turn."""

from typing import NamedTuple

from game.fight.state.fighter import Fighter
from game.street.street import Square


class Goal(NamedTuple):
    """Whom a fighter is to fight, and on what terms."""

    foes: list[Fighter]
    post: Square | None = None  # a square to keep near, such as his ward's...
    leash: int = 0  # ...and how many half-squares he may stray from it
    eager: bool = False  # time is short, so he never waits for foes to come
    in_passing: bool = False  # he has somewhere to be, and stops only for what is well worth it

"""Finding room for somebody."""

from collections import deque

from game.fight.state import Fight
from game.street.street import Square


def nearest_free(fight: Fight, start: Square) -> Square | None:
    """The empty square fewest steps from `start`, which may be `start` itself."""
    frontier, tried = deque([start]), {start}
    while frontier:
        square = frontier.popleft()
        if fight.on(square) is None:
            return square
        further = [step for step in fight.layout.steps[square] if step not in tried]
        tried.update(further)
        frontier.extend(further)
    return None

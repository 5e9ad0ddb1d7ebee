"""What a review lists: its turning points, and if they are few, the largest of its other swings."""

from typing import NamedTuple

from game.lab.review.results import Review, TurnReview
from game.ui.review.causes import LOOKS, ROUGH_CHOICE, ROUGH_DICE, Look

ENOUGH = 5
"""Rows, beyond which no other swing is listed."""

LEAST_SWING = 0.06


class Highlight(NamedTuple):
    turn: int  # its index in the review
    look: Look
    change: float
    error: float | None  # None for a swing that fresh dice have not borne out


def highlights(review: Review) -> list[Highlight]:
    """The turning points of a finished `review` in order, and then the other swings in order."""
    points = [
        Highlight(one.turn, LOOKS[one.cause], one.change, one.error)
        for one in review.turning_points
    ]
    proven = {(one.turn, one.look.is_choice) for one in points}
    swings = [
        Highlight(at, look, change, None)
        for at, turn in enumerate(review.turns if review.done else ())
        for look, change in ((ROUGH_CHOICE, turn.choice), (ROUGH_DICE, turn.luck))
        if abs(change) >= LEAST_SWING and (at, look.is_choice) not in proven
    ]
    largest = sorted(swings, key=lambda one: -abs(one.change))[: max(0, ENOUGH - len(points))]
    return points + sorted(largest, key=lambda one: one.turn)


def better(turn: TurnReview) -> str:
    """What would have been better than a blunder, as a sentence, or nothing."""
    return f"Better: {turn.better}." if turn.better else ""

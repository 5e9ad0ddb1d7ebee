"""A review as one HTML page that needs nothing else."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from game.fight.state.left_out import HEADING, Omission
from game.lab.pages import write_page
from game.lab.review import telling
from game.lab.review.results import Review


def write_review(path: Path, title: str, review: Review, left_out: Sequence[Omission]) -> None:
    by_round = groupby(enumerate(review.turns), lambda numbered: numbered[1].round)
    write_page(
        path,
        "review",
        title=title,
        review=review,
        rounds=[(number, list(turns)) for number, turns in by_round],
        yardstick=telling.yardstick(review),
        no_turning_point=telling.NO_TURNING_POINT,
        percent=telling.percent,
        points=telling.points,
        left_out=left_out,
        left_out_heading=HEADING,
    )

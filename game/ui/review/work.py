"""The review of one history, as it is worked out in another process."""

from functools import partial

from game.fight.history import History, Moment
from game.lab.background import Background
from game.lab.review.results import Review
from game.lab.review.reviewing import review
from game.tactics.plans import Plan

NOT_BEGUN = Review(0, ())


class ReviewWork:
    """A review of `moments`, played by `plan`. It goes on while other screens are shown."""

    def __init__(self, moments: list[Moment], plan: Plan) -> None:
        self.moments = list(moments)
        self._background = Background()
        self._job = self._background.start(partial(review, History(self.moments, 0), plan))

    @property
    def review(self) -> Review:
        return self._job.latest or NOT_BEGUN

    @property
    def failed(self) -> bool:
        return self._job.failed

    def update(self) -> bool:
        """Return whether there is anything new to show."""
        news = self._background.poll()
        if self._job.finished:
            self.close()
        return news

    def close(self) -> None:
        self._background.close()

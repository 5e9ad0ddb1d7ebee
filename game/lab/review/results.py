"""What a review finds. Odds are always the party's, as shares from 0 to 1."""

from typing import Literal, NamedTuple

from game.expert.lines import Mark
from game.fight.state.events import Outcome

DIGITS = 4

Cause = Literal["blunder", "good choice", "bad luck", "good luck"]
"""Why the odds turned, as the side of the fighter whose turn it was would put it."""


class TurnReview(NamedTuple):
    """One fighter's turn. `odds` + `choice` + `luck` + `master` are the odds after it."""

    round: int
    fighter: str
    fighter_id: int
    side: str
    moment: int  # of the history, at which the turn begins: `History.go_to` it to try again
    odds: float  # as the turn begins
    choice: float  # what his decisions did to the odds, against quick play's
    luck: float  # what the dice did, and whatever he could not have known
    did: str  # a few sentences, such as "Maud moves 20 ft. Maud misses Jory (60% to hit)."
    better: str = ""  # what he might have done, if his choice was poor
    master: float = 0.0  # what the game master's changes did
    by_hand: bool = False  # a person played it
    better_mark: Mark | None = None  # `better`, to be drawn on the map

    @property
    def odds_after(self) -> float:
        return round(self.odds + self.choice + self.luck + self.master, DIGITS) + 0.0


class TurningPoint(NamedTuple):
    """A change in the odds that is large, and beyond the sampling error."""

    turn: int  # its index in `Review.turns`
    cause: Cause
    change: float  # in the party's odds, by this cause alone
    error: float  # half the width of the interval about `change`
    text: str  # one sentence, which names the round and the fighter


class Review(NamedTuple):
    """The turns of a fight in order, and its turning points in order."""

    progress: float  # the share of the work done; figures are rough until it is 1
    turns: tuple[TurnReview, ...]
    turning_points: tuple[TurningPoint, ...] = ()  # none until the work is done
    outcome: Outcome | None = None  # None if the fight is unfinished
    summary: str = ""  # a sentence or two on the whole fight, once the work is done
    plan: str = ""  # the plan whose odds these are, if it did better than quick play

    @property
    def done(self) -> bool:
        return self.progress >= 1

"""Reviews a fight, a little at a time."""

from collections.abc import Iterator

from game.fight.engine import play
from game.fight.history import History, reseed
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight
from game.lab.review.results import Review, TurningPoint, TurnReview
from game.tactics.choice import choose

ROLL_OUTS = 8
SWING = 0.5


def review(history: History) -> Iterator[Review]:
    """Ever sharper reviews of all the moments of `history`, of which the last is `done`.

    `history` is only read. The work between two reviews is short, so a caller can stop at any.
    """
    moments = list(history.moments)
    starts = [at for at, moment in enumerate(moments[:-1]) if moment.opens_a_turn]
    fights = [moments[at].fight for at in (*starts, len(moments) - 1)]
    wins = [0] * len(fights)
    for number in range(1, ROLL_OUTS + 1):
        wins = [won + _wins(fight, number) for won, fight in zip(wins, fights, strict=True)]
        odds = [won / number for won in wins]
        turns = tuple(
            _turn(fight, at, before, after)
            for fight, at, before, after in zip(fights, starts, odds, odds[1:], strict=False)
        )
        points = _turning_points(turns) if number == ROLL_OUTS else ()
        yield Review(number / ROLL_OUTS, turns, points, fights[-1].outcome)


def _wins(start: Fight, seed: int) -> bool:
    fight = start.clone()
    reseed(fight, seed)
    while not fight.outcome:
        play(fight, choose(fight))
    return fight.outcome is Outcome.WON


def _turn(fight: Fight, moment: int, before: float, after: float) -> TurnReview:
    actor = fight.actor
    return TurnReview(
        fight.round, actor.name, actor.id, actor.side, moment, before, 0, after - before, "acts"
    )


def _turning_points(turns: tuple[TurnReview, ...]) -> tuple[TurningPoint, ...]:
    return tuple(
        TurningPoint(
            at,
            "good luck" if (turn.luck > 0) == (turn.side == "party") else "bad luck",
            turn.luck,
            SWING,
            f"Round {turn.round}: {turn.fighter}'s turn takes the odds to {turn.odds_after:.0%}.",
        )
        for at, turn in enumerate(turns)
        if abs(turn.luck) >= SWING
    )

"""What a command would do to the doer's scores, and how many would then come."""

from fractions import Fraction
from typing import NamedTuple

from game.fight import deeds
from game.fight.deeds import Doing
from game.fight.fighter import Fighter
from game.fight.mob import why_none_come
from game.fight.state import Fight
from rules import odds
from rules.attitude import Deed, Scores
from rules.muster import Stance


class Consequence(NamedTuple):
    """What one way of its turning out would do to his scores, if the mob sees it."""

    deed: Deed
    change: Scores
    scores: Scores
    helpers: Fraction  # how many would then be expected to be called, in all
    hinderers: Fraction


def consequence(fight: Fight, doer: Fighter, doings: list[Doing]) -> Consequence:
    after = doer.clone()
    assert doer.ledger is not None
    assert after.ledger is not None
    for doing in doings:
        if entry := deeds.entry_for(fight, doer, doing):
            after.ledger.add(entry)
    before, scores = doer.ledger.scores, after.ledger.scores
    change = Scores(scores.positive - before.positive, scores.negative - before.negative)
    helpers, hinderers = (
        expected(fight, doer, stance, score) for stance, score in zip(Stance, scores, strict=True)
    )
    return Consequence(doings[0].deed, change, scores, helpers, hinderers)


def expected(fight: Fight, fighter: Fighter, stance: Stance, score: int) -> Fraction:
    """How many would be called on average at a score, with his d20 if he has rolled it."""
    for call in fighter.calls:
        if call.stance is stance:
            now = call.queue.score if why_none_come(fighter, stance) else score
            return odds.mean(odds.recalled(fight.rules.muster, call.queue, now))
    return odds.mean(odds.called(fight.rules.muster, score))

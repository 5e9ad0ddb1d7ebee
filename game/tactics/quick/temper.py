"""What a deed is worth for the mob that it would bring, or keep away."""

from functools import lru_cache

from game.crowd.people import NOBODY
from game.fight.mob import deeds
from game.fight.mob.deeds import Doing
from game.fight.mob.monsters import is_monster
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from rules import odds
from rules.mob.muster import HINDER
from rules.rulebook import MusterRules

HINDERER, HELPER = 5, 2.5
"""What each who is called is worth. Not all come in time, and helpers are slower to go in."""

_BEYOND_ALL_BANDS = 200


@lru_cache(maxsize=1024)
def _called(rules: MusterRules, score: int) -> float:
    return float(odds.mean(odds.called(rules, score)))


def _more_called(rules: MusterRules, score: int, change: int) -> float:
    if not change or score > _BEYOND_ALL_BANDS:
        return 0
    return _called(rules, min(score + change, _BEYOND_ALL_BANDS)) - _called(rules, score)


def minds_the_mob(fight: Fight, doer: Fighter) -> bool:
    """Whether the mob is watching `doer`, and he has anything to gain or lose with it."""
    if not (fight.crowd.has_townsfolk and doer.has_scores) or is_monster(fight, doer):
        return False
    return fight.crowd.watcher(fight.layout, doer.at) != NOBODY


def worth_of_deeds(fight: Fight, doer: Fighter, doings: list[Doing]) -> float:
    """What `doings` would be worth to `doer`, who `minds_the_mob`."""
    assert doer.ledger is not None
    praise = blame = 0
    for doing in doings:
        if entry := deeds.entry_for(fight, doer, doing):
            change = doer.ledger.change_from(entry)
            praise, blame = praise + change.positive, blame + change.negative
    if blame < 0 and not (doer.calls and doer.call(HINDER).queue.pending):
        blame = 0  # there is nobody on the way to be put off
    return worth_of_scores(fight, doer, praise, blame) if praise or blame else 0


def worth_of_scores(fight: Fight, doer: Fighter, praise: int, blame: int) -> float:
    """What it is worth to `doer` to gain so many points on each score, whatever the mob rolled."""
    assert doer.ledger is not None
    rules, (positive, negative) = fight.rules.muster, doer.ledger.scores
    helpers, hinderers = _more_called(rules, positive, praise), _more_called(rules, negative, blame)
    return HELPER * helpers - HINDERER * hinderers

"""The best that one fighter can do to another with a weapon or by hand, as both now stand."""

from collections.abc import Mapping
from functools import lru_cache
from math import inf

from game.fight.actions.command import Command
from game.fight.state.ruleset import Ruleset, profile_in
from game.tactics.quick.prospects import Blow, Manner, Means, blows
from game.tactics.quick.sheets import Sheet, measure
from game.tactics.quick.worth import Stake, harm
from rules.d20.profile import Limits
from rules.value import Value

BETTER_THAN_NOTHING = 0.05
"""What is left of a blow's worth, however much it lays its giver open. Nobody just stands there."""

FEEBLE = 0.3
"""The share of his usual damage below which anybody thinks of a trick."""

MELEE, FLANKING, CHARGE, NEAR_SHOT, FAR_SHOT = Manner
"""Looking a member up on its enum is slow, and these are wanted for every foe."""

_SKILLED = frozenset({"safe trip", "safe shove", "safe grapple", "safe disarm"})


class Valued(Value, frozen=True):
    worth: float
    form: Command
    to_hit: float


class Best(Value, frozen=True):
    """The best blows that reach within `limits`: for a standard action, and for a whole turn."""

    limits: Limits
    single: Valued | None
    whole: Valued


BestBlows = Mapping[Manner, list[Best]]
"""For each manner, the best blows for each reach, with the very best first."""

NO_BLOWS: BestBlows = {manner: [] for manner in Manner}


def _may_pay(ruleset: Ruleset, mine: Sheet, his: Sheet, attacks: list[Blow]) -> bool:
    """Whether a trick might beat `attacks`: if he is skilled, or by what they or his foe are."""
    if "helpless" in profile_in(ruleset, *his).traits:
        return True
    if (
        not _SKILLED.isdisjoint(profile_in(ruleset, *mine).traits)
        or measure(ruleset, his[0]).spells
    ):
        return True
    return all(one.prospect.damage < FEEBLE * measure(ruleset, mine[0]).blows for one in attacks)


def _all_blows(
    ruleset: Ruleset, mine: Sheet, his: Sheet, manner: Manner, stake: Stake, tricks: bool
) -> list[Blow]:
    """The blows worth a forecast. Each kind is left out where it could not be the best."""
    found = (
        []
        if stake.killing == inf and manner.is_melee
        else blows(ruleset, mine, his, manner, Means.DEADLY)
    )
    if manner.is_melee and (stake.killing > 0 or mine[0].melee.nonlethal):
        found = found + blows(ruleset, mine, his, manner, Means.GENTLE)
    if tricks and manner is Manner.MELEE and _may_pay(ruleset, mine, his, found):
        found = found + blows(ruleset, mine, his, manner, Means.TRICKS)
    return found


def _best_of(found: list[Blow], stake: Stake) -> list[Best]:
    """The best of the blows `found` for each reach that has any worth striking, in order."""
    by_reach: dict[Limits, list[tuple[Valued, bool]]] = {}
    for blow in found:
        if (worth := harm(blow.prospect, stake)) > 0:
            net = max(worth + blow.prospect.own, worth * BETTER_THAN_NOTHING)
            valued = Valued(net, blow.form, blow.prospect.to_hit)
            by_reach.setdefault(blow.limits, []).append((valued, blow.whole_turn))
    best = []
    for limits, each in by_reach.items():
        ranked = sorted(each, key=lambda pair: -pair[0].worth)
        single = next((valued for valued, whole in ranked if not whole), None)
        best.append(Best(limits, single, ranked[0][0]))
    return sorted(best, key=lambda one: -one.whole.worth)


class _Appraisal(dict[Manner, list[Best]]):
    """The best blows in each manner, which are worked out when they are first asked for."""

    __slots__ = ("_pair", "_stake", "_tricks")

    def __init__(self, pair: tuple[Ruleset, Sheet, Sheet], stake: Stake, tricks: bool) -> None:
        self._pair, self._stake, self._tricks = pair, stake, tricks

    def __missing__(self, manner: Manner) -> list[Best]:
        found = _all_blows(*self._pair, manner, self._stake, self._tricks)
        best = self[manner] = _best_of(found, self._stake)
        return best


@lru_cache(maxsize=32768)
def best_blows(ruleset: Ruleset, mine: Sheet, his: Sheet, stake: Stake, tricks: bool) -> BestBlows:
    """What one with the sheet `mine` can best do to one with `his`, with or without `tricks`."""
    return _Appraisal((ruleset, mine, his), stake, tricks)

"""What one attack may do, or all the blows of a full attack."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from game.fight.combat import wards, wrestling
from game.fight.combat.attack import ATTACKERS_ENDINGS, is_feinted_by, maneuvers, set_off
from game.fight.combat.attack_modifiers import aim as aim_at
from game.fight.combat.delivery import needs_a_wound
from game.fight.combat.forecast import (
    Forecast,
    Outlook,
    after_ending,
    merged,
    suffering,
    summarise,
    without_effects,
)
from game.fight.combat.operations import foresee
from game.fight.combat.spread import NOTHING, Spread, above_0, added, at_least, mapped, spread_of
from game.fight.combat.wounds import ward_against
from game.fight.state.effects import giving
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.turn import Swing
from rules.d20.attack import Aim, critical_chance, damage_dice, hit_chance
from rules.d20.damage import DamageType, Defences, Qualities, got_through, is_regenerated
from rules.dice import Dice

Spreads = tuple[Spread, Spread]
"""Of lethal and of nonlethal damage."""

Hits = tuple[tuple[int, str], ...]
"""As in `Turn.hits`."""

_UNHURT: Spreads = NOTHING, NOTHING
_MISS, _HIT, _CRITICAL = (False, False), (True, False), (True, True)


def damage_spreads(aim: Aim, target: Fighter, critical: bool) -> Spreads:
    """The spreads of lethal and of nonlethal damage that get through to `target`, on a hit."""
    by_type = tuple((kind, tuple(dice)) for kind, dice in damage_dice(aim, critical).items())
    return _through(by_type, target.profile.defences, aim.qualities, aim.nonlethal)


@lru_cache(maxsize=1024)
def _through(
    by_type: tuple[tuple[DamageType, tuple[Dice, ...]], ...],
    defences: Defences | None,
    qualities: Qualities,
    nonlethal: bool,
) -> Spreads:
    spreads, least = [NOTHING, NOTHING], 1
    for kind, all_dice in by_type:
        spread, least = spread_of(*all_dice, least=least), 0
        if defences:
            through = partial(
                got_through, kind=kind, defences=defences, qualities=qualities, nonlethal=nonlethal
            )
            spread = mapped(spread, through)
        bruising = nonlethal or is_regenerated(kind, defences, qualities)
        spreads[bruising] = added(spreads[bruising], spread)
    return spreads[0], spreads[1]


def _ways(
    fight: Fight, attacker: Fighter, target: Fighter, aim: Aim
) -> dict[tuple[bool, bool], float]:
    """The chances of a miss, a hit and a critical hit."""
    dares = wards.chance_to_pass(fight, attacker, target)
    hit, critical = dares * float(hit_chance(aim)), dares * float(critical_chance(aim))
    return {_MISS: 1 - hit, _HIT: hit - critical, _CRITICAL: critical}


def forecast_attack(fight: Fight, attacker: Fighter, target: Fighter, aim: Aim) -> list[Forecast]:
    """What an attack may do to `target` and, through a trigger, to `attacker`."""
    ways, forecasts = _ways(fight, attacker, target, aim), []
    for person in target, attacker:
        outlooks = [
            later
            for way, chance in ways.items()
            for later in _after(fight, attacker, target, aim, way, person, Outlook(chance))
        ]
        if any(one.matters for one in outlooks):
            forecasts.append(summarise(fight, person, outlooks))
    return [forecast for forecast in forecasts if forecast.matters]


def forecast_attackers_endings(fight: Fight, attacker: Fighter) -> list[Forecast]:
    """The forecast for `attacker`, if making any attack roll would end an effect of his."""
    own = summarise(fight, attacker, [_having_attacked(fight, attacker, Outlook(1))])
    return [own] if own.matters else []


def _having_attacked(fight: Fight, attacker: Fighter, outlook: Outlook) -> Outlook:
    for ending in ATTACKERS_ENDINGS:
        outlook = after_ending(fight, attacker, outlook, ending)
    return outlook


def _after(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    aim: Aim,
    way: tuple[bool, bool],
    person: Fighter,
    before: Outlook,
) -> list[Outlook]:
    """The outlooks for `person` if an attack goes one `way`: whether it hits, and is critical."""
    hits, critical = way
    deliveries = [one for one in set_off(attacker, target, aim, hits, critical) if one[1] is person]
    unhurt = [one for one, whom in deliveries if not needs_a_wound(one, target, whom, aim.weapon)]
    spreads = damage_spreads(aim, target, critical) if hits and person is target else _UNHURT
    parts = [(1.0, spreads, True)]
    if hits and len(unhurt) < len(deliveries) and target.profile.defences:
        parts = _by_wound(*spreads)
    outlooks = []
    for share, part, wounds in parts:
        start = replace(before, chance=before.chance * share)
        if person is target:
            ways = _struck(fight, attacker, target, aim, way, start, part)
        else:
            ways = [_having_attacked(fight, attacker, start)]
        for delivery in [one for one, _ in deliveries] if wounds else unhurt:
            ways = foresee(fight, delivery, person, ways)
        outlooks += ways
    for maneuver in maneuvers(attacker, aim) if hits else ():
        if wrestling.can_try(fight, attacker, target, maneuver):
            tried = partial(wrestling.foresee_maneuver, fight, attacker, target, maneuver, person)
            outlooks = [later for each in outlooks for later in tried(each)]
    return outlooks


def _by_wound(lethal: Spread, nonlethal: Spread) -> list[tuple[float, Spreads, bool]]:
    """The damage of a hit in parts, each with its chance, and whether any of it gets through."""
    uncut, unbruised = float(lethal[0]), float(nonlethal[0])
    parts = [(uncut * unbruised, _UNHURT, False)] if uncut and unbruised else []
    if len(lethal) > 1:
        parts.append((1 - uncut, (above_0(lethal), nonlethal), True))
    if uncut and len(nonlethal) > 1:
        parts.append((uncut * (1 - unbruised), (NOTHING, above_0(nonlethal)), True))
    return parts


def _struck(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    aim: Aim,
    way: tuple[bool, bool],
    before: Outlook,
    spreads: Spreads,
) -> list[Outlook]:
    outlook = after_ending(fight, target, before, "attacked")
    if is_feinted_by(target, attacker, aim):
        outlook = after_ending(fight, target, outlook, "attacked by source")
    if way == _MISS:
        return _with_last_image(fight, target, aim, outlook)
    worn = with_ward_worn(fight, target, aim, way == _CRITICAL, outlook)
    return [later for each in worn for later in suffering(fight, target, each, *spreads)]


def with_ward_worn(
    fight: Fight, target: Fighter, aim: Aim, critical: bool, hit: Outlook
) -> list[Outlook]:
    """A `hit`, split in two if what `target` stops of it may wear one of his wards out."""
    dice = damage_dice(aim, critical)
    if not (ward := target.profile.wearing and ward_against(fight, target, dice.keys())):
        return [hit]
    stopped, least = NOTHING, 1
    for kind, all_dice in dice.items():
        stopping = partial(_stopped, aim, target, kind)
        stopped, least = added(stopped, mapped(spread_of(*all_dice, least=least), stopping)), 0
    ends = at_least(stopped, target.profile.ranks[ward])
    ways = (without_effects(fight, target, hit, ward), ends), (hit, 1 - ends)
    return [replace(way, chance=hit.chance * share) for way, share in ways if share > 0]


def _stopped(aim: Aim, target: Fighter, kind: DamageType, amount: int) -> int:
    through = got_through(amount, kind, target.profile.defences, aim.qualities, aim.nonlethal)
    return max(0, amount - through)


def _with_last_image(fight: Fight, target: Fighter, aim: Aim, miss: Outlook) -> list[Outlook]:
    """A `miss`, split in two if it may have struck the last of `target`'s images."""
    if aim.images != 1:
        return [miss]
    hit = float(hit_chance(aim))
    share = hit / (1 - hit)
    popped = without_effects(fight, target, miss, giving(target, "images"))
    return [
        replace(popped, chance=miss.chance * share),
        replace(miss, chance=miss.chance * (1 - share)),
    ]


def forecast_blows(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    swings: Sequence[Swing],
    nonlethal: bool | None,
) -> Forecast:
    """What may become of `target` if all of `swings` are aimed at him, as both now stand.

    It follows which blows have hit, for a rend. It does not follow what they do to his AC.
    """
    so_far = {fight.turn.hits: [Outlook(1)]}
    for swing in swings:
        later: dict[Hits, list[Outlook]] = {}
        for hits, outlooks in so_far.items():
            for key, each in after_swing(fight, attacker, target, swing, nonlethal, hits, outlooks):
                later.setdefault(key, []).append(each)
        so_far = {hits: merged(outlooks) for hits, outlooks in later.items()}
    return summarise(fight, target, [one for outlooks in so_far.values() for one in outlooks])


def after_swing(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    swing: Swing,
    nonlethal: bool | None,
    hits: Hits,
    outlooks: list[Outlook],
) -> Iterator[tuple[Hits, Outlook]]:
    """What one more `swing` makes of `target`'s `outlooks`, each with the `hits` made by then."""
    then = replace(fight, turn=replace(fight.turn, hits=hits))
    gently = swing.weapon.nonlethal if nonlethal is None else nonlethal
    aim = aim_at(then, attacker, target, swing.weapon, gently, swing.manner)
    for way, chance in _ways(then, attacker, target, aim).items():
        noted = way[0] and attacker.profile.triggers
        key = tuple(sorted((*hits, (target.id, swing.weapon.name)))) if noted else hits
        for each in outlooks if chance else ():
            branch = replace(each, chance=each.chance * chance)
            for later in _after(then, attacker, target, aim, way, target, branch):
                yield key, later

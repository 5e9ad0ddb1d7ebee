"""What the zones in the street may do to a walker, and the ground that he should keep off."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from operator import attrgetter

import numpy as np
from msgspec.structs import replace

from game.fight.combat import zones
from game.fight.combat.delivery import can_affect, chance_to_fail
from game.fight.combat.forecast import (
    Chance,
    Forecast,
    Outlook,
    after_ending,
    also_to,
    as_left,
    split_by_fall,
    summarise,
    with_effect,
    without_effects,
)
from game.fight.combat.operations import foresee
from game.fight.state.bodies import as_if_at
from game.fight.state.effects import is_immune
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.zones import LaidZone
from game.street.geometry import Path
from game.street.layout import Layout
from game.street.street import Square
from rules.attitude import HARMS
from rules.d20.operations import Damage, Slay


def zones_at(fight: Fight, walker: Fighter, square: Square) -> list[LaidZone]:
    """Those zones that do anything to people, which `walker` would be in on `square`."""
    minding = (zone for zone in fight.zones if zone.area.minds_people)
    return [zone for zone in minding if zones.touches(fight, walker, square, zone.squares)]


def borders(fight: Fight, walker: Fighter, path: Path) -> list[int]:
    """How many steps along `path` it is to each square where `walker` enters or leaves a zone."""
    trail = [zones_at(fight, walker, square) for square in (walker.at, *path)]
    return [step for step in range(1, len(trail)) if trail[step] != trail[step - 1]]


def entered(fight: Fight, walker: Fighter, path: Path) -> list[LaidZone]:
    """The zones that `walker` comes into along `path`, in order, and as often as he does."""
    trail = [zones_at(fight, walker, square) for square in (walker.at, *path)]
    return [zone for was, now in pairwise(trail) for zone in now if zone not in was]


def chances_along(fight: Fight, walker: Fighter, path: Path) -> list[Chance]:
    """The chance that `walker` fails each save that the zones on `path` call for."""
    met = (zone for zone in entered(fight, walker, path) if "entering" in zone.area.repeats)
    deliveries = (zones.delivery_to(fight, zone, walker) for zone in met)
    return [
        chance_to_fail(fight, one, walker)
        for one in deliveries
        if one.impact.save and can_affect(fight, one, walker)
    ]


def forecast_along(fight: Fight, walker: Fighter, path: Path) -> list[Forecast]:
    """What the zones on `path` may do to `walker`."""
    forecast = summarise(fight, walker, outlooks_along(fight, walker, path, Outlook(1)))
    return [forecast] if forecast.matters else []


def with_zones_along(
    fight: Fight, walker: Fighter, path: Path, forecasts: list[Forecast]
) -> list[Forecast]:
    """An action's own `forecasts`, with what the zones on `path` may first do to `walker`."""
    for met in forecast_along(fight, walker, path):
        return also_to(forecasts, walker, partial(_both, met))
    return forecasts


def _both(one: Forecast, other: Forecast) -> Forecast:
    """Two forecasts for one person as one. It misses a fall that needs the damage of both."""

    def either(first: float, second: float) -> float:
        return first + second - first * second

    def tallies(first: Mapping[str, float], second: Mapping[str, float]) -> dict[str, float]:
        return {key: either(first.get(key, 0), second.get(key, 0)) for key in {**first, **second}}

    return Forecast(
        one.person, one.damage + other.damage, one.most_damage + other.most_damage,
        one.healing + other.healing, either(one.falls, other.falls), either(one.dying, other.dying),
        either(one.dies, other.dies), one.may_kill or other.may_kill,
        tallies(one.gains, other.gains), tallies(one.loses, other.loses),
        one.untouched * other.untouched, tuple(np.convolve(one.amounts, other.amounts).tolist()),
        tuple(np.convolve(one.lethal_amounts, other.lethal_amounts).tolist()),
    )  # fmt: skip


def outlooks_along(fight: Fight, walker: Fighter, path: Path, start: Outlook) -> list[Outlook]:
    """What the zones on `path` may make of `start`. `walker` meets no more once one stops him."""
    going, stopped = [start], list[Outlook]()
    was = zones_at(fight, walker, walker.at)
    for step in borders(fight, walker, path):
        if any(one.most_damage for one in going):
            parts = [part for one in going for part in split_by_fall(walker, one)]
            stopped += [one for one, felled in parts if felled]
            going = [one for one, felled in parts if not felled]
        now = zones_at(fight, walker, path[step - 1])
        shed = zones.clinging(fight, was) - zones.clinging(fight, now)
        going = [without_effects(fight, walker, one, *sorted(shed)) for one in going]
        for zone in now:
            going = going if zone in was else _on_entering(fight, zone, walker, going)
        halted = [_is_halted(fight, walker, one) for one in going]
        stopped += [one for one, halts in zip(going, halted, strict=True) if halts]
        going, was = [one for one, halts in zip(going, halted, strict=True) if not halts], now
    return stopped + going


def as_arrived(fight: Fight, walker: Fighter, path: Path) -> Fighter:
    """A likeness of `walker` at the end of `path`, with what its zones most likely put on him."""
    there = as_if_at(fight, walker, path[-1])
    if not fight.zones:
        return there
    outlooks = outlooks_along(fight, walker, path, Outlook(1))
    going = [one for one in outlooks if not _is_halted(fight, walker, one)]
    return as_left(fight, there, max(going, key=attrgetter("chance"), default=Outlook(1)))


def _is_halted(fight: Fight, walker: Fighter, outlook: Outlook) -> bool:
    profile = as_left(fight, walker, outlook).profile
    return outlook.slain or "moving" in profile.forbids or "helpless" in profile.traits


def _on_entering(
    fight: Fight, zone: LaidZone, walker: Fighter, outlooks: list[Outlook]
) -> list[Outlook]:
    inside = zone.area.inside
    if inside and not is_immune(fight, walker, inside):
        outlooks = [with_effect(one, inside) for one in outlooks]
    if "entering" not in zone.area.repeats:
        return outlooks
    if fight.scene.powers[zone.power].deed in HARMS:
        outlooks = [after_ending(fight, walker, one, "attacked") for one in outlooks]
    return [
        later
        for one in outlooks
        for later in foresee(
            fight, zones.delivery_to(fight, zone, as_left(fight, walker, one)), walker, [one]
        )
    ]


def is_harmful(fight: Fight, zone: LaidZone, fighter: Fighter | None = None) -> bool:
    """Whether `zone` keeps doing what anybody would avoid, and could do it to `fighter`."""
    impact = zones.impact_of(fight, zone)
    if not (zone.area.repeats and (impact.save or impact.has(Damage, Slay))):
        return False
    if fighter is None:
        return True
    outlooks = foresee(fight, zones.delivery_to(fight, zone, fighter), fighter, [Outlook(1)])
    return any(one.most_damage or one.gains or one.slain for one in outlooks)


def shunning(layout: Layout, shunned: list[LaidZone]) -> Layout:
    """`layout` with no way into the `shunned` zones, nor from one into a worse."""
    worst = [zone for zone in shunned if "entering" in zone.area.repeats]
    tiers = (frozenset().union(*(zone.squares for zone in tier)) for tier in (shunned, worst))
    return layout.under(layout.overlay._replace(shunned=tuple(dict.fromkeys(filter(None, tiers)))))


def warily(fight: Fight, walker: Fighter) -> Fight:
    """A view of `fight`, only to be read, with no way into the zones that would harm `walker`."""
    harmful = [zone for zone in fight.zones if is_harmful(fight, zone, walker)]
    return replace(fight, layout=shunning(fight.layout, harmful)) if harmful else fight

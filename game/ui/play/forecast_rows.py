"""What may become of each person whom a command reaches, as rows of a card."""

from collections.abc import Iterator, Sequence, Set
from math import isclose

from game.fight.preview import Forecast
from game.fight.state.fight import Fight
from game.ui.kit.percent import percent
from game.ui.kit.rows import Row, aside
from game.ui.kit.theme import GOLD, HARM, SMALL, STRONG, WHITE, mixed
from game.ui.kit.wording import capital
from game.ui.play.intents import Intent

MOST_FORECASTS = 4
"""More would not leave the card short enough to read at a glance."""

BLEEDING = mixed(HARM, WHITE, 0.55)


def deadly_forecast(intent: Intent) -> Forecast | None:
    """The forecast for the one target of `intent`, if it may leave him dead or dying."""
    seen = intent.previews[-1]
    aimed = (one for one in seen.forecasts if one.person == intent.target and not seen.area)
    return next((one for one in aimed if round(one.dies + one.dying, 12) > 0), None)


def kill_rows(intent: Intent) -> Iterator[Row]:
    """The chance that `intent` kills its target, counting misses, criticals, saves and triggers."""
    if (forecast := deadly_forecast(intent)) is None:
        return
    dies, dying = round(forecast.dies, 12), round(forecast.dying, 12)
    shares = (dies, HARM), (dying, BLEEDING)
    yield Row("Chance to kill", percent(dies), STRONG, HARM, shares, ruled=True)
    if dying:
        yield Row("Dead or left dying", percent(round(dies + dying, 12)), colour=BLEEDING)
        yield aside("The dying may yet be healed")


def forecast_rows(fight: Fight, intent: Intent, masked: Set[int]) -> Iterator[Row]:
    """What may become of each fighter, the named first, and of an area's bystanders together."""
    seen = intent.previews[-1]
    in_crowd = {one.person for one in seen.bystanders}.union(masked) if seen.area else set()
    listed = [one for one in seen.forecasts if one.matters and one.person not in in_crowd]
    listed.sort(key=lambda one: (not fight.person(one.person).named, -one.falls))
    for place, forecast in enumerate(listed[:MOST_FORECASTS]):
        name = fight.person(forecast.person).name
        if (more := len(intent.later_blows)) and forecast.person == intent.target:
            name = "Both blows" if more == 1 else f"All {more + 1} blows"
        yield Row(name, _average(forecast), ruled=not place)
        if fates := ", ".join(_fates(forecast, told=forecast is deadly_forecast(intent))):
            yield Row(capital(fates), style=SMALL, colour=HARM if forecast.may_kill else GOLD)
    if rest := listed[MOST_FORECASTS:]:
        yield aside(f"And {len(rest)} more", _expected_deaths(rest))
    if bystanders := [one for one in seen.forecasts if one.person in in_crowd]:
        yield from _bystanders(bystanders)


def _average(forecast: Forecast) -> str:
    if forecast.most_damage:
        return f"−{forecast.damage:.1f} hp on average"
    return f"+{forecast.healing:.1f} hp on average" if forecast.healing else ""


def _fates(forecast: Forecast, *, told: bool) -> list[str]:
    """Each thing that `forecast` says may happen, with its chance, but for a killing if `told`."""
    chances = {"falls": forecast.falls, "left dying": forecast.dying, "dies": forecast.dies}
    if told:
        only_so = isclose(forecast.falls, forecast.dying + forecast.dies)
        chances = {} if only_so else {"falls": forecast.falls}
    chances |= {f"gains {effect}": chance for effect, chance in forecast.gains.items()}
    chances |= {f"loses {effect}": chance for effect, chance in forecast.loses.items()}
    # A sum of floats can miss a certainty by a hair.
    rounded = {fate: round(chance, 12) for fate, chance in chances.items()}
    return [f"{fate} {percent(chance)}" for fate, chance in rounded.items() if chance > 0]


def _expected_deaths(forecasts: Sequence[Forecast]) -> str:
    if not any(one.may_kill for one in forecasts):
        return ""
    return f"{sum(one.dies + one.dying for one in forecasts):.1f} killed or dying"


def _bystanders(forecasts: Sequence[Forecast]) -> Iterator[Row]:
    """How many townsfolk an area catches, and how many of them are expected to suffer what."""
    deadly = any(one.may_kill for one in forecasts)
    yield Row(
        "Bystanders caught", str(len(forecasts)), STRONG, HARM if deadly else GOLD, ruled=True
    )
    if deadly:
        dead, dying = sum(one.dies for one in forecasts), sum(one.dying for one in forecasts)
        yield Row(f"Expect {dead:.1f} killed and {dying:.1f} left dying", style=SMALL, colour=HARM)
    for effect in dict.fromkeys(effect for one in forecasts for effect in one.gains):
        yield aside(f"Expect {sum(one.gains.get(effect, 0) for one in forecasts):.1f} {effect}")

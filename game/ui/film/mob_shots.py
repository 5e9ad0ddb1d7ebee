"""The shots of the crowd: whether it sees, how the cry spreads, and who wades in."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from game.fight.narration.narrator import counted
from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.scene import PARTY
from game.ui.film import wording
from game.ui.film.reel import Reel
from game.ui.film.shots import Kind, Shot, Words
from game.ui.kit.theme import GOLD, HELP, HINDER, VIOLET
from rules.mob.muster import Stance

MOST_NAMED, TOGETHER = 3, 4
"""Of those who join at once, and within so many squares of one of them."""

_CRIES = {
    "fight": "A fight breaks out, and heads turn",
    "body": "The body is found, and the cry goes up",
    "poison": "A cry of poison goes up",
    "monster": "A monster is seen, and the cry goes up",
}


def mob_shots(reel: Reel, blows: list[Shot]) -> list[Shot]:
    return [*_hide_rolls(reel, blows), *_cry(reel), *_joining(reel)]


def is_caught(roll: events.Notice) -> bool:
    return roll.interval is not None or roll.known


def _hide_rolls(reel: Reel, blows: list[Shot]) -> Iterator[Shot]:
    """Whether the doer of each furtive one of `blows` is seen. The same again matters little."""
    told: dict[int, Words] = {}
    for blow in blows:
        if shot := _hide_roll(reel, blow):
            is_news = told.get(shot.people[0], Words("")).headline != shot.words.headline
            told[shot.people[0]] = shot.words
            undone = blow.covert and shot.roll and is_caught(shot.roll)
            weight = max(blow.weight - 6, 75 if undone else 0)
            yield replace(shot, weight=min(weight, 92 if is_news else 20))


def _hide_roll(reel: Reel, blow: Shot) -> Shot | None:
    doer, after = blow.people[0], _aftermath(reel, blow)
    name = reel.name(doer)
    spots = (one for one in after.values() if isinstance(one, events.Spot) and one.success)
    spotters = [one.fighter for one in spots if one.target == doer]
    guards = wording.names(reel, spotters) if spotters else ""
    missed = (
        Words(f"{name} is spotted by {guards}", "But not by the crowd", HINDER) if guards else None
    )
    for at, roll in after.items():
        if isinstance(roll, events.Notice) and roll.fighter == doer and at >= blow.stop:
            words = missed or Words(f"Nobody in the crowd notices {name}", colour=VIOLET)
            if is_caught(roll):
                known = f"It already knows {name}" * (roll.interval is None)
                words = Words(f"The crowd sees that it was {name}", known, HINDER)
            ask = Words(f"Does the crowd see {name}?")
            return Shot(Kind.HIDE_ROLL, at, at + 1, (doer,), words, 2.3, prelude=ask, roll=roll)
    scored = any(isinstance(one, events.Deed) and one.fighter == doer for one in after.values())
    if scored or blow.stop == len(reel) or not (blow.covert and reel.last.crowd.has_townsfolk):
        return None
    words = missed or Words(f"{name} is out of the crowd's sight", colour=VIOLET)
    return Shot(Kind.HIDE_ROLL, blow.stop, blow.stop, (doer,), words, 1.8)


def _aftermath(reel: Reel, blow: Shot) -> dict[int, Event]:
    """The events from `blow` up to whatever is done next, by their numbers."""
    after: dict[int, Event] = {}
    for at in range(blow.impact, len(reel)):
        after[at] = event = reel.events[at]
        if at >= blow.stop and isinstance(event, events.Turn | events.Attack | events.Use):
            return after
    return after


def _cry(reel: Reel) -> Iterator[Shot]:
    """The first spreading of the news, and the crowd's first moves after it."""
    for raised, alarm in list(reel.each(events.Alarm))[:1]:
        cries = {at: cry for at, cry in reel.each(events.Cry, raised) if cry.round == alarm.round}
        if not (told := sum(len(cry.spotted) + len(cry.heard) for cry in cries.values())):
            return
        at, covert = min(cries), reel.scene.terms.covert
        stop = next((n + 1 for n, _ in reel.each(events.Crowd, raised)), len(reel))
        reason = "" if covert and alarm.reason == "fight" else alarm.reason
        detail = f"The news spreads to {counted(told, 'person', 'people')}"
        words, weight = (
            Words(_CRIES.get(reason, "The cry goes up"), detail, HINDER),
            74 if covert else 56,
        )
        yield Shot(Kind.CRY, at, at + 1, (), words, 2.2, weight, earliest=raised, latest=stop)


def _joining(reel: Reel) -> Iterator[Shot]:
    """The round in which the most townsfolk push in."""
    rounds: dict[int, dict[int, events.Join]] = {}
    for at, join in reel.each(events.Join):
        rounds.setdefault(join.round, {})[at] = join
    if not rounds:
        return
    joins = max(rounds.values(), key=len)
    friends = sum(_is_for_the_party(reel, join) for join in joins.values())
    sides = {"for the party": friends, "against the party": len(joins) - friends}
    detail = ", ".join(f"{count} {side}" for side, count in sides.items() if count)
    colour = HELP if friends == len(joins) else GOLD if friends else HINDER
    words = Words("Townsfolk wade into the fight", detail, colour)
    people = _thickest(reel, list(joins.values()))
    walk = max((at for at, _ in reel.each(events.Crowd, 0, min(joins))), default=min(joins))
    weight = 30 if reel.scene.terms.covert else 58
    yield Shot(Kind.JOINING, walk, max(joins) + 1, people, words, 2.0, weight)


def _thickest(reel: Reel, joins: list[events.Join]) -> tuple[int, ...]:
    """A few of those who join, from where the most of them are together."""
    xy = reel.scene.street.xy
    knots = (
        [one for one in joins if math.dist(xy(one.at), xy(heart.at)) <= TOGETHER] for heart in joins
    )
    return tuple(join.member for join in max(knots, key=len)[:MOST_NAMED])


def _is_for_the_party(reel: Reel, join: events.Join) -> bool:
    return (reel.last.person(join.fighter).side == PARTY) == (join.stance is Stance.HELP)

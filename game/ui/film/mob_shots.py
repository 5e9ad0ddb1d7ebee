"""The shots of the crowd: whether it sees, how the cry spreads, and who wades in."""

from collections.abc import Iterator

from game.fight.narration.narrator import counted
from game.fight.state import events
from game.fight.state.scene import PARTY
from game.ui.film.reel import Reel
from game.ui.film.shots import Kind, Shot, Words
from game.ui.kit.theme import GOLD, HELP, HINDER, VIOLET
from rules.mob.muster import Stance

MOST_NAMED = 3
"""Of those who join at once."""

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
    """The mob's check after each furtive one of `blows`. The same result again matters little."""
    caught: dict[int, bool] = {}
    for blow in blows:
        if (at := _roll_after(reel, blow)) is None:
            continue
        roll = reel.events[at]
        assert isinstance(roll, events.Notice)
        name, is_news = reel.name(roll.fighter), caught.get(roll.fighter) != is_caught(roll)
        caught[roll.fighter] = is_caught(roll)
        words = Words(f"Nobody in the crowd notices {name}", colour=VIOLET)
        if is_caught(roll):
            known = f"It already knows {name}" * (roll.interval is None)
            words = Words(f"The crowd sees that it was {name}", known, HINDER)
        weight = min(blow.weight - 6, 92 if is_news else 20)
        ask = Words(f"Does the crowd see {name}?")
        people = (roll.fighter,)
        yield Shot(Kind.HIDE_ROLL, at, at + 1, people, words, 2.3, weight, prelude=ask, roll=roll)


def _roll_after(reel: Reel, blow: Shot) -> int | None:
    for at in range(blow.stop, len(reel)):
        event = reel.events[at]
        if isinstance(event, events.Notice) and event.fighter == blow.people[0]:
            return at
        if isinstance(event, events.Turn | events.Attack | events.Use):
            break
    return None


def _cry(reel: Reel) -> Iterator[Shot]:
    """The first spreading of the news, and the crowd's first moves after it."""
    for at, alarm in list(reel.each(events.Alarm))[:1]:
        stop = next((n + 1 for n, _ in reel.each(events.Crowd, at)), len(reel))
        cries = [cry for _, cry in reel.each(events.Cry, at) if cry.round == alarm.round]
        if told := sum(len(cry.spotted) + len(cry.heard) for cry in cries):
            covert = reel.scene.terms.covert
            reason = "" if covert and alarm.reason == "fight" else alarm.reason
            detail = f"The news spreads to {counted(told, 'person', 'people')}"
            words = Words(_CRIES.get(reason, "The cry goes up"), detail, HINDER)
            yield Shot(Kind.CRY, at, at + 1, (), words, 2.2, 74 if covert else 56, latest=stop)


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
    people = tuple(join.member for join in joins.values())[:MOST_NAMED]
    walk = max((at for at, _ in reel.each(events.Crowd, 0, min(joins))), default=min(joins))
    weight = 30 if reel.scene.terms.covert else 58
    yield Shot(Kind.WALK, walk, max(joins) + 1, people, words, 2.0, weight)


def _is_for_the_party(reel: Reel, join: events.Join) -> bool:
    return (reel.last.person(join.fighter).side == PARTY) == (join.stance is Stance.HELP)

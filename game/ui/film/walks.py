"""The shots that follow somebody through the street: an approach, a getaway or a chase."""

from collections.abc import Iterator

from game.fight.state import events
from game.fight.state.objective_spec import Wanted
from game.street.street import MarkKind, Square, Terrain
from game.ui.film.reel import Reel
from game.ui.film.shots import Kind, Shot, Words
from game.ui.kit.theme import GOLD, HINDER, SKY

ROUNDS_FOLLOWED = 3
LEAST_STEPS = 4
"""A shorter walk is not worth a shot."""


def walks(reel: Reel, blows: list[Shot]) -> Iterator[Shot]:
    """The walks that lead up to the first of the weighty `blows`, to a lead's fall, or away."""
    weighty = [blow for blow in blows if blow.weight >= 60]
    yield from _approach(reel, weighty[0]) if weighty else ()
    for blow in weighty[1:]:
        yield from _chase(reel, blow)
    for at, leave in reel.each(events.Leave):
        if reel.is_lead(leave.fighter):
            yield _getaway(reel, at, leave, weighty)


def _last_run(reel: Reel, person: int, before: int) -> list[tuple[int, events.Move]]:
    """The latest moves of `person` before an event, back to a round in which he stood still."""
    run: list[tuple[int, events.Move]] = []
    for at, move in reversed(list(reel.each(events.Move, 0, before))):
        if move.fighter == person:
            if run and (move.round < run[0][1].round - 1 or _spans(move, run[-1][1])):
                break
            run.insert(0, (at, move))
    return run


def _spans(first: events.Move, last: events.Move) -> bool:
    return last.round - first.round >= ROUNDS_FOLLOWED


def _steps(run: list[tuple[int, events.Move]]) -> int:
    return sum(len(move.path) - 1 for _, move in run)


def _walk(
    run: list[tuple[int, events.Move]], people: tuple[int, ...], words: Words, weight: float
) -> Shot:
    last = run[-1][0]
    return Shot(Kind.WALK, last, last + 1, people, words, 2.2, weight, earliest=run[0][0])


def _approach(reel: Reel, blow: Shot) -> Iterator[Shot]:
    doer, before = blow.people[0], blow.earliest or blow.start
    run = _last_run(reel, doer, before)
    if _steps(run) < LEAST_STEPS and run:  # he only shifted his feet as he waited
        run = _last_run(reel, doer, run[0][0])
    if _steps(run) < LEAST_STEPS:
        return
    cause, name = reel.events[blow.start], reel.name(doer)
    if not isinstance(cause, events.Attack | events.Use | events.Act) or cause.target in (
        None,
        doer,
    ):
        return
    headline, people = f"{name} closes in on {reel.name(cause.target)}", blow.people[:2]
    if isinstance(cause, events.Use) and not cause.felt:
        headline = f"{name} makes for {reel.name(cause.target)}'s cup"
    elif isinstance(cause, events.Attack) and cause.aim.weapon.range:
        on_a_roof = reel.scene.street.terrain[run[-1][1].path[-1]] == Terrain.ROOF
        headline = f"{name} {'climbs to the rooftops' if on_a_roof else 'takes up a position'}"
        people = (doer,)
    yield _walk(run, people, Words(headline, colour=SKY), 72 if reel.scene.terms.covert else 38)


def _chase(reel: Reel, blow: Shot) -> Iterator[Shot]:
    """The flight of an assassin that ends in `blow`."""
    if reel.scene.terms.wanted is not Wanted.DEAD or len(blow.people) < 2:
        return
    quarry = blow.people[1]
    run = _last_run(reel, quarry, blow.start) if quarry in reel.party else []
    alarmed = run and reel.before(run[-1][0]).alarm
    if alarmed and _steps(run) >= 2 * LEAST_STEPS:
        yield _walk(run, (quarry,), Words(f"{reel.name(quarry)} runs for it", colour=HINDER), 64)


def _getaway(reel: Reel, at: int, leave: events.Leave, blows: list[Shot]) -> Shot:
    person, run = leave.fighter, _last_run(reel, leave.fighter, at)
    way, colour = _way_out(reel, leave.at), SKY if person in reel.party else GOLD
    words = Words(
        f"{reel.name(person)} {_going(reel, at, person)}", f"By the {way}" * bool(way), colour
    )
    numbers = [number for number, _ in run] or [at]
    start = numbers[-1] if numbers[-1] >= reel.opening(at) else at
    seconds, weight = 2.0 + min(1.2, _steps(run) / 20), _getaway_weight(reel, person, blows)
    return Shot(Kind.WALK, start, at + 1, (person,), words, seconds, weight, earliest=numbers[0])


def _going(reel: Reel, at: int, person: int) -> str:
    leaver, alarm = reel.before(at).person(person), reel.after(at).alarm
    if leaver.helpless or leaver.captured:
        return "is taken away"
    if person in reel.party or reel.scene.terms.wanted is not Wanted.DEAD:
        return "gets away" if alarm else "slips away"
    return "escapes alive" if alarm else "leaves, none the wiser"


def _getaway_weight(reel: Reel, person: int, blows: list[Shot]) -> float:
    terms = reel.scene.terms
    if person == reel.scene.target:
        return 10 if reel.last.person(person).dead else 90
    if terms.wanted is Wanted.DEAD and any(blow.people[0] == person for blow in blows):
        return 90
    return 60 if terms.retreat else 26


def _way_out(reel: Reel, square: Square) -> str:
    exits = reel.scene.street.marked(MarkKind.EXIT)
    return next((mark.name for mark in exits if square in mark.squares), "").removeprefix("the ")

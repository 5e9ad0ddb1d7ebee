"""Every shot that a film of a reel might have, each weighed by how much the story needs it."""

from msgspec.structs import replace

from game.fight.state import events
from game.fight.state.objective_spec import Wanted
from game.ui.film import mob_shots, walks, wording
from game.ui.film.clashes import Clash, clashes, is_attempt
from game.ui.film.reel import Reel
from game.ui.film.shots import Kind, Shot
from rules.d20.injury import CONSCIOUS, Health

CLIMAX = 80
"""The weight from which a blow is dwelt on, and seen slowly."""

DWELLING, BRIEF = 3.2, 2.0
"""Seconds for a blow that is a climax, and for any other."""

MOST_NAMED = 3
"""Of those whom one clash strikes."""

_HOLDS, _CAPTURES = ("grapple", "pin", "lead"), ("surrender", "manacle")


def highlights(reel: Reel) -> list[Shot]:
    weighed = _weighed(reel, list(clashes(reel)))
    blows = _brief_when_repeated([_blow(reel, clash, weight) for clash, weight in weighed])
    return [*blows, *mob_shots.mob_shots(reel, blows), *walks.walks(reel, blows)]


def _brief_when_repeated(blows: list[Shot]) -> list[Shot]:
    """`blows`, with no dwelling on a second between the same two."""
    firsts: dict[tuple[int, ...], Shot] = {}
    return [
        replace(blow, seconds=BRIEF, prelude=None)
        if blow.prelude and firsts.setdefault(blow.people, blow) is not blow
        else blow
        for blow in blows
    ]


def _weighed(reel: Reel, all_clashes: list[Clash]) -> list[tuple[Clash, float]]:
    """The clashes that are of any interest. How a fight began and was decided count for more."""
    found = [(clash, weight) for clash in all_clashes if (weight := _weight(reel, clash))]
    hurts = [n for n, (clash, _) in enumerate(found) if clash.damage]
    falls = [n for n, (clash, _) in enumerate(found) if reel.scene.named & {*clash.felled}]
    tries = [n for n, (clash, _) in enumerate(found) if is_attempt(reel, clash)]
    holds = [n for n, (clash, _) in enumerate(found) if _lays_hands_on_the_target(reel, clash)]
    decisive = [n for n in falls[-1:] if _decides(reel, found[n][0])]
    downs = [n for n in falls if reel.scene.target in found[n][0].felled]
    firsts = (hurts, 62), (holds, 76), (decisive, 88), (tries, 96), (downs, 100)
    least = {numbers[0]: weight for numbers, weight in firsts if numbers}
    return [(clash, max(weight, least.get(n, 0))) for n, (clash, weight) in enumerate(found)]


def _lays_hands_on_the_target(reel: Reel, clash: Clash) -> bool:
    grapples = isinstance(clash.cause, events.Act) and clash.cause.act in _HOLDS
    return grapples and clash.doer in reel.party and clash.target == reel.scene.target


def _decides(reel: Reel, last_fall: Clash) -> bool:
    """Whether the last fall of anyone with a name is what won or lost the fight."""
    if reel.last.outcome is events.Outcome.LOST:
        return any(map(reel.is_lead, last_fall.felled))
    return reel.scene.terms.rout


def _weight(reel: Reel, clash: Clash) -> float:
    reasons = [_fall_weight(reel, clash, person) for person in clash.felled]
    reasons += [_rescue_weight(reel, clash), _deed_weight(reel, clash)]
    heaviest, *others = sorted(reasons, reverse=True)
    return heaviest + min(30, sum(others) / 3)


def _fall_weight(reel: Reel, clash: Clash, person: int) -> float:
    was_down = reel.before(clash.start).person(person).fallen
    dies = clash.healths[person] is Health.DEAD
    if was_down and not dies:
        return 0
    if person == reel.scene.target:
        return 100 if dies else 54
    if person not in reel.scene.named:
        return 6 + 12 * dies
    if _rises_again(reel, clash, person):
        return 30
    if was_down:
        return 30 if person in reel.party else 14
    stature = min(12, reel.scene.roles[person].creature.hit_dice)
    return (52 if person in reel.party else 40) + stature


def _rises_again(reel: Reel, clash: Clash, person: int) -> bool:
    later = (event for _, event in reel.each(events.Health, clash.stop) if event.fighter == person)
    return any(event.health in CONSCIOUS for event in later)


def _rescue_weight(reel: Reel, clash: Clash) -> float:
    """What it counts for that somebody who was down is saved."""
    for person, health in clash.healths.items():
        saved = (health in CONSCIOUS or health is Health.STABLE) and person not in clash.damage
        if saved and reel.is_lead(person) and reel.before(clash.start).person(person).fallen:
            if person == reel.scene.target and health in CONSCIOUS:
                return 70 if reel.last.person(person).dead else 78
            return 72 if person == reel.scene.target and not reel.last.person(person).dead else 28
    return 0


def _deed_weight(reel: Reel, clash: Clash) -> float:
    target = reel.scene.target
    match clash.cause:
        case events.Act(act=act, fighter=doer, target=other) if act in _CAPTURES:
            taken = doer if other is None else other
            wanted = taken == target and reel.scene.terms.wanted is not Wanted.DEAD
            return 94 if wanted else 50 if taken in reel.party else 36
        case events.Act(act="drink") | events.Save(success=True) if _meets_poison(reel, clash):
            return 98
        case events.Act(success=success) if _lays_hands_on_the_target(reel, clash):
            return 48 if success else 20
        case events.Use(fighter=doer, power=name) if (
            reel.scene.powers[name].is_magic and not clash.mends
        ):
            caught = {*clash.damage, *(one.fighter for one in clash.each(events.Condition))}
            side = reel.last.person(doer).side
            foes = sum(reel.last.person(one).side != side for one in caught)
            return 16 + min(30, 8 * foes) + 12 * bool(clash.each(events.Zone))
        case events.Attack() | events.Use() if is_attempt(reel, clash):
            return 44 if clash.damage else 24
        case events.Attack(blow=blow) if blow.damage and reel.is_lead(clash.doer):
            return 10 + 14 * blow.critical + min(10, blow.damage / 2)
        case events.Attack(blow=blow) if blow.damage and reel.is_lead(clash.target):
            return 8 + 14 * blow.critical + min(10, blow.damage / 2)
    return 0


def _meets_poison(reel: Reel, clash: Clash) -> bool:
    saves = clash.each(events.Save)
    cup = reel.before(clash.start).person(saves[0].fighter).tainted_cup if saves else None
    return cup is not None and saves[0].against == cup[0]


def _blow(reel: Reel, clash: Clash, weight: float) -> Shot:
    struck = sorted({*clash.damage, *clash.healths}, key=lambda one: (one not in clash.felled, one))
    wide = any(use.radius or use.area for use in clash.each(events.Use))
    dwelt_on = (weight >= CLIMAX and clash.doer is not None) or (wide and len(struck) > MOST_NAMED)
    there = isinstance(clash.cause, events.Use) and not clash.cause.felt
    people = clash.doer, None if there else clash.target, *struck[: MOST_NAMED * (not wide)]
    last = reel.events[clash.start - 1] if clash.start else None
    runs_in = isinstance(last, events.Move) and last.fighter == clash.doer
    words = wording.outcome(reel, clash)
    return Shot(
        Kind.BLOW,
        clash.start,
        clash.stop,
        tuple(dict.fromkeys(person for person in people if person is not None)),
        words,
        seconds=DWELLING if dwelt_on else BRIEF,
        weight=weight,
        earliest=clash.start - runs_in,
        impact=clash.start if wide or clash.impact is None else clash.impact,
        covert=is_attempt(reel, clash),
        wide=wide,
        prelude=wording.prelude(reel, clash) if weight >= CLIMAX else None,
    )

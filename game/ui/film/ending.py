"""How a film sums up its fight: the verdict, who did what, and whether it was seen."""

import math

from game.fight.narration.narrator import counted
from game.fight.state import events
from game.fight.state.events import Outcome
from game.fight.state.objective_spec import Wanted
from game.street.street import Square
from game.ui.film import wording
from game.ui.film.clashes import Clash, clashes, is_attempt
from game.ui.film.mob_shots import is_caught
from game.ui.film.reel import Reel
from game.ui.film.shots import Words
from game.ui.kit.theme import GOLD, HARM, SOFT
from rules.d20.injury import Health

DRAGGED = 3
"""Squares from where he died, beyond which a body needs explaining."""

_VERDICTS = {
    Outcome.WON: Words("The party wins", colour=GOLD),
    Outcome.LOST: Words("The party loses", colour=HARM),
    Outcome.TIMEOUT: Words("Neither side wins", colour=SOFT),
    None: Words("The fight goes on", colour=SOFT),
}
_DEATHS = {
    Outcome.WON: "is assassinated",
    Outcome.LOST: "is dead, but the killer is caught",
    Outcome.TIMEOUT: "is dead",
    None: "is dead",
}
_FATES = {
    Health.DYING: "Dying",
    Health.STABLE: "Down",
    Health.UNCONSCIOUS: "Knocked out",
}


def verdict(reel: Reel) -> Words:
    fight, target = reel.last, reel.scene.target
    words = _VERDICTS[fight.outcome]
    if (
        target is not None
        and reel.scene.terms.wanted is Wanted.DEAD
        and (fight.outcome or fight.person(target).dead)
    ):
        return _of_an_assassination(reel, target)._replace(colour=words.colour)
    joined = sum(1 for _ in reel.each(events.Join))
    mob = f"{counted(joined, 'townsperson', 'townsfolk')} joined in." * bool(joined)
    reasons = [end.reason for _, end in reel.each(events.End)]
    return words._replace(detail=" ".join([*reasons, mob]).strip())


def fate(reel: Reel, person: int) -> str:
    """What has become of `person` by the end of `reel`, in a word or two."""
    one = reel.last.person(person)
    fates = (
        (one.dead, "Dead"),
        (one.holds.bound, "Captured"),
        (one.captured and not one.fallen, "Gave up"),
        (one.gone and one.fallen, "Carried away"),
        (one.gone, "Got away"),
        (one.fallen, _FATES.get(one.health, "Helpless")),
        (one.hp - one.nonlethal < one.profile.hp, "Wounded"),
    )
    return next((words for holds, words in fates if holds), "Unhurt")


def _of_an_assassination(reel: Reel, target: int) -> Words:
    victim, name = reel.last.person(target), reel.name(target)
    met = [one for one in clashes(reel) if target in (one.target, *one.damage, *one.healths)]
    tries = [one for one in met if is_attempt(reel, one)]
    if victim.dead:
        headline, how = f"{name} {_DEATHS[reel.last.outcome]}", _killing(reel, target, met)
    else:
        headline = f"{name} {'lies dying' if victim.health is Health.DYING else 'survives'}"
        how = _failure(reel, target, tries[0], met) if tries else ""
    falls = [one.stop for one in met if target in one.felled]
    if victim.dead and falls and _apart(reel, victim.at, reel.square(target, falls[-1])) > DRAGGED:
        how += " The body was carried off."
    seen = _witnesses(reel, tries[0]) if tries else ""
    return Words(headline, f"{how}\n{seen}".strip())


def _apart(reel: Reel, one: Square, other: Square) -> float:
    return math.dist(*map(reel.scene.street.xy, (one, other)))


def _killing(reel: Reel, target: int, met: list[Clash]) -> str:
    """Who killed `target` and how, from the clashes that he `met` with."""
    for clash in reversed(met):
        tainted = isinstance(clash.cause, events.Use) and not clash.cause.felt
        if clash.doer not in (None, target) and (tainted or target in clash.damage):
            return f"Killed by {reel.name(clash.doer)} with {wording.means(reel, clash)}."
    killer = reel.last.person(target).harms.felled_by
    return "" if killer is None else f"Killed by {reel.name(killer)}."


def _failure(reel: Reel, target: int, attempt: Clash, met: list[Clash]) -> str:
    tried = f"{reel.name(attempt.doer)} tried with {wording.means(reel, attempt)}"
    fell = max((one.start for one in met if target in one.felled), default=len(reel))
    helped = [one.doer for one in met if one.start > fell and target in one.healths]
    if savers := [one for one in dict.fromkeys(helped) if one is not None and one != target]:
        return f"{tried}, but {wording.names(reel, savers)} came to the rescue."
    return f"{tried}, and failed."


def _witnesses(reel: Reel, attempt: Clash) -> str:
    """Whether the doer of the first `attempt` was seen: by the crowd, by a guard, or by nobody."""
    doer, start, name = attempt.doer, attempt.start, reel.name(attempt.doer)
    rolls = [
        at for at, one in reel.each(events.Notice, start) if one.fighter == doer and is_caught(one)
    ]
    deeds = [
        at
        for at, one in reel.each(events.Deed, start)
        if one.fighter == doer and one.change.negative
    ]
    spots = [one for _, one in reel.each(events.Spot, start) if one.target == doer and one.success]
    spotters = list(dict.fromkeys(one.fighter for one in spots))
    spotter = wording.names(reel, spotters) if spotters else None
    if not reel.last.crowd.has_townsfolk:
        return f"{spotter} saw {name}." if spotter else "There was no crowd to see it."
    if not rolls + deeds:
        return f"The crowd never saw who did it{f', but {spotter} did' if spotter else ''}."
    if reel.moment_of(min(rolls + deeds)) == reel.moment_of(start):
        return f"The crowd saw {name} do it."
    return f"The crowd missed it at first, but then saw {name}."

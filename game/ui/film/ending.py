"""How a film sums up its fight: the verdict, who did what, and whether it was seen."""

from game.fight.debrief import debrief
from game.fight.narration.narrator import counted
from game.fight.state import events
from game.fight.state.events import Outcome
from game.fight.state.objective_spec import Wanted
from game.ui.film import wording
from game.ui.film.clashes import Clash, clashes
from game.ui.film.mob_shots import is_caught
from game.ui.film.reel import Reel
from game.ui.film.shots import Words
from game.ui.kit.theme import GOLD, HARM, SOFT
from rules.d20.injury import Health

_VERDICTS = {
    Outcome.WON: Words("The party wins", colour=GOLD),
    Outcome.LOST: Words("The party loses", colour=HARM),
    Outcome.TIMEOUT: Words("Neither side wins", colour=SOFT),
    None: Words("The fight goes on", colour=SOFT),
}
_FATES = {
    Health.DYING: "Dying",
    Health.STABLE: "Down",
    Health.UNCONSCIOUS: "Knocked out",
}


def verdict(reel: Reel) -> Words:
    fight, target = reel.last, reel.scene.target
    words = _VERDICTS[fight.outcome]
    if fight.outcome and reel.scene.terms.wanted is Wanted.DEAD and target is not None:
        return _of_an_assassination(reel, target, words)
    joined = sum(1 for _ in reel.each(events.Join))
    mob = f"{counted(joined, 'townsperson', 'townsfolk')} joined in." * bool(joined)
    reasons = [end.reason for _, end in reel.each(events.End)]
    return words._replace(detail=" ".join([*reasons, mob]).strip())


def fate(reel: Reel, person: int) -> str:
    """What has become of `person` by the end of `reel`, in a word or two."""
    one = reel.last.person(person)
    fates = (
        (one.dead, "Dead"),
        (one.captured, "Captured"),
        (one.gone and one.fallen, "Carried away"),
        (one.gone, "Got away"),
        (one.fallen, _FATES.get(one.health, "Helpless")),
    )
    return next((words for holds, words in fates if holds), "Standing")


def _of_an_assassination(reel: Reel, target: int, words: Words) -> Words:
    victim, name = reel.last.person(target), reel.name(target)
    tries = [one for one in clashes(reel) if one.doer in reel.party and one.target == target]
    tries = [one for one in tries if isinstance(one.cause, events.Attack | events.Use)]
    if not victim.dead:
        headline = f"{name} {'lies dying' if victim.health is Health.DYING else 'survives'}"
        how = _failure(reel, target, tries)
    elif words.colour == GOLD:
        headline, how = f"{name} is assassinated", _killing(reel, target, tries)
    else:
        headline, how = f"{name} is dead, but there is no escape", _killing(reel, target, tries)
    seen = _witnesses(reel, tries) if tries else ""
    return Words(headline, f"{how}\n{seen}".strip(), words.colour)


def _killing(reel: Reel, target: int, tries: list[Clash]) -> str:
    wounds = [one for one in clashes(reel) if target in one.damage and one.doer is not None]
    if wounds and wounds[-1].doer == target:  # by his own hand, as it held the cup
        wounds = [one for one in tries if not one.damage]
    if not wounds:
        return ""
    return f"Killed by {reel.name(wounds[-1].doer)} with {wording.means(reel, wounds[-1])}."


def _failure(reel: Reel, target: int, tries: list[Clash]) -> str:
    if not tries:
        return "The party never struck."
    tried = f"{reel.name(tries[0].doer)} tried with {wording.means(reel, tries[0])}"
    fell = [one.start for one in clashes(reel) if target in one.felled]
    rescues = [
        one
        for one in clashes(reel)
        if fell
        and one.start > fell[-1]
        and target in one.healths
        and one.doer not in (None, target)
    ]
    if rescues:
        return f"{tried}, but {reel.name(rescues[0].doer)} saved {reel.name(target)}."
    return f"{tried}, and failed."


def _witnesses(reel: Reel, tries: list[Clash]) -> str:
    """Whether the doer of `tries` was seen: by the crowd, by a guard, or by nobody."""
    doer, start = tries[0].doer, tries[0].start
    name = reel.name(doer)
    rolls = [roll for _, roll in reel.each(events.Notice, start) if roll.fighter == doer]
    deeds = [deed for _, deed in reel.each(events.Deed, start) if deed.fighter == doer]
    spots = [spot for _, spot in reel.each(events.Spot, start) if spot.target == doer]
    spotter = next((reel.name(spot.fighter) for spot in spots if spot.success), None)
    if not debrief(reel.last).crowded:
        return f"{spotter} saw {name}." if spotter else "There was no crowd to see it."
    if is_caught(rolls[0]) if rolls else deeds:
        return f"The crowd saw {name} do it."
    if deeds or any(map(is_caught, rolls)):
        return f"The crowd missed it at first, but then saw {name}."
    return f"The crowd never saw who did it{f', but {spotter} did' if spotter else ''}."

"""The events that happen in an instant: a word over a head, a ripple, a fall."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from game.fight.narration.turns import TELLINGS
from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.scene import TOWNSFOLK
from game.ui.animation import falls, magic, poison
from game.ui.animation.captions import COLOURS
from game.ui.animation.paths import middles
from game.ui.animation.spell_looks import BY_DAMAGE
from game.ui.animation.stage import Stage
from game.ui.kit.theme import GOLD, HARM, HELP, HINDER, INK, SOFT, VIOLET
from rules.attitude import Scores
from rules.d20.injury import Health
from rules.mob.muster import Stance

CRY_SPREADS = 0.9
"""Seconds from the first head turning to the last."""

NEIGHBOURS = 4
"""Squares within which an unsuspected enemy is startled along with a townsperson."""

MOST_DEEDS = 3
"""More than these at once are shown as one."""

CLAMOUR = 4
"""With more words than this on the stage, townsfolk fall without a word or a pause."""

VOLLEY = 0.3
"""Seconds within which one harm after another is shown as their sum."""

_AREAS = "blast", "spreading"
_BODILY = events.Harm | events.Heal | events.Health | events.Condition | events.Save
_DOWN = Health.UNCONSCIOUS, Health.DYING, Health.STABLE, Health.DEAD


def show_instant(stage: Stage, event: Event) -> float:
    """Show `event` on `stage`, and return the seconds to dwell on it."""
    if isinstance(event, events.Condition) and event.begins:
        stage.placement.begun.add((event.fighter, event.condition))
    if _is_one_of_many(stage, event):
        if isinstance(event, events.Health) and event.health in _DOWN:
            falls.topple(stage, event.fighter)
        return 0
    if isinstance(event, events.Use | events.Magic):
        return magic.show(stage, event)
    return _of_the_body(stage, event) or _of_the_mob(stage, event) or _of_the_rest(stage, event)


def _is_one_of_many(stage: Stage, event: Event) -> bool:
    """Whether `event` befalls a townsperson in the midst of a spell that may catch dozens."""
    if not isinstance(event, _BODILY):
        return False
    spoken = sum(bool(one.text) for one in stage.effects)
    busy = spoken > CLAMOUR or any(one.kind in _AREAS for one in stage.effects)
    person = event.fighter
    return busy and (person in stage.masked or stage.fight.person(person).side == TOWNSFOLK)


def _of_the_body(stage: Stage, event: Event) -> float:
    match event:
        case events.Harm(source="bleeding"):
            stage.say(event.fighter, f"−{event.damage}", HARM, 0.85)
        case events.Harm():
            return _harm(stage, event)
        case events.Heal():
            words = f"+{event.amount}" if stage.details(event.fighter) else "Healed"
            (stage.say if event.source else stage.score)(event.fighter, words, HELP)
            if not event.source:
                magic.touch(stage, event.fighter, "healing")
            return 0.3
        case events.Health():
            words = event.health.capitalize() if stage.details(event.fighter) else "Falls"
            stage.say(event.fighter, words, INK, 0.85)
            return falls.topple(stage, event.fighter) if event.health in _DOWN else 0
        case events.Condition(begins=True):
            stage.say(
                event.fighter,
                event.condition.capitalize() + f" {event.rank}" * (event.rank > 1),
                VIOLET,
                0.85,
            )
            magic.mark_as_caught(stage, event.fighter)
            return falls.topple(stage, event.fighter) if falls.floors(stage, event) else 0
        case events.Save(success=True) if event.against != "morale":
            stage.say(event.fighter, "Saves", SOFT, 0.8)
    return 0


def _harm(stage: Stage, harm: events.Harm) -> float:
    """Show what `harm` takes, summed with any just before it, and flames or the like on him."""
    own = (one for one in stage.effects if one.kind == "score" and one.who == harm.fighter)
    total = harm.damage + sum(one.amount for one in own if stage.clock - one.born < VOLLEY)
    words = f"−{total}" if total or not harm.resisted else "No harm"
    if total and not stage.details(harm.fighter):
        words = "Hurt"
    stage.score(harm.fighter, words, GOLD if harm.nonlethal else HARM, 1.2, total)
    if seconds := poison.bite(stage, harm):
        return seconds
    if harm.damage and harm.damage_type in BY_DAMAGE:
        magic.touch(stage, harm.fighter, BY_DAMAGE[harm.damage_type])
    return 0.12


def _of_the_mob(stage: Stage, event: Event) -> float:
    match event:
        case events.Deed(change=(positive, negative)):
            if positive:
                stage.say(event.fighter, f"{positive:+} positive", HELP, 0.9)
            if negative or not positive:
                stage.say(event.fighter, f"{negative:+} negative", HINDER, 0.9)
            return 0.35
        case events.Notice():
            unnoticed = event.interval is None
            stage.say(
                event.fighter,
                "Unnoticed" if unnoticed else "Noticed!",
                VIOLET if unnoticed else HINDER,
            )
            return 0.3
        case events.Alarm():
            stage.add("ripple", stage.place(event.at), 1.5, GOLD, size=13)
            return 0.25
        case events.Cry():
            _spread(stage, event)
            return 0.7 if len(event.spotted) + len(event.heard) > 8 else 0
        case events.Join() if stage.shows(event.member):
            stage.add("ring", stage.where(event.member), 0.7, COLOURS[event.stance], size=1.5)
            word = "Helps" if event.stance is Stance.HELP else "Hinders"
            stage.say(event.member, word, COLOURS[event.stance], 0.9)
            return 0.3
        case events.Quit():
            stage.say(event.member, "Steps back" if event.reason == "cause" else "Runs", SOFT, 0.8)
    return 0


def _of_the_rest(stage: Stage, event: Event) -> float:
    match event:
        case events.Act(act="drink") if stage.shows(event.fighter):
            return poison.drink(stage, event.fighter)
        case events.Act() if any(captions := TELLINGS[event.act].captions):
            stage.say(event.fighter, captions[not event.success], INK, 0.85)
            return 0.3
        case events.Talk():
            stage.say(event.target, "Agrees" if event.success else "Refuses", GOLD)
            return 0.5
        case events.Spot(success=True):
            stage.say(event.fighter, "!", HARM, 1.5)
        case events.Spectacle(begins=True):
            stage.add("ripple", stage.place(event.at), 1.5, GOLD, size=10)
            return 0.5
        case events.Leave() if stage.shows(event.fighter):
            stage.say(event.fighter, "Gone", INK)
            stage.placement.shown[event.fighter] = False
            return 0.4
    return 0


def _spread(stage: Stage, cry: events.Cry) -> None:
    """Turn the heads of those in `cry` one after another, outward from the trouble."""
    people = np.array([*cry.spotted, *cry.heard], np.intp)
    stage.heard[people] = np.arange(len(people)) >= len(cry.spotted)
    stage.startled[people] = stage.clock + CRY_SPREADS  # for those who have yet to come out
    people = people[stage.placement.squares[people] >= 0]
    if not len(people):
        return
    alarm, places = stage.fight.alarm, middles(stage.fight.layout, stage.placement.squares[people])
    toward = (complex(*stage.place(alarm[1])) if alarm else places[0]) - places
    distance = abs(toward)
    stage.startled[people] = stage.clock + CRY_SPREADS * distance / max(1, distance.max())
    stage.placement.turned.update(zip(people.tolist(), np.angle(toward).tolist(), strict=True))
    for enemy in stage.masked:  # or he would be the one man who did not look up
        apart = abs(places - complex(*stage.where(enemy)))
        if apart.min() <= NEIGHBOURS and stage.startled[enemy] == -np.inf:
            model = people[apart.argmin()]
            stage.startled[enemy], stage.heard[enemy] = stage.startled[model], stage.heard[model]


def deeds_together(happened: Sequence[Event]) -> dict[int, events.Deed | None]:
    """For a doer of many deeds at once, by index: nothing to show but their sum, at the last."""
    deeds = {at: one for at, one in enumerate(happened) if isinstance(one, events.Deed)}
    shown: dict[int, events.Deed | None] = {}
    for doer in {deed.fighter for deed in deeds.values()}:
        own = {at: deed for at, deed in deeds.items() if deed.fighter == doer}
        if len(own) > MOST_DEEDS:
            change = Scores(*map(sum, zip(*(deed.change for deed in own.values()), strict=True)))
            shown |= dict.fromkeys(own) | {max(own): replace(own[max(own)], change=change)}
    return shown

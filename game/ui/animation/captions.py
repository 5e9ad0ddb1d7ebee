"""A sentence or two that explain what the mob, or a spell, has just done."""

from collections import Counter
from collections.abc import Sequence

from game.fight.narration import Narrator
from game.fight.narration.mob import rate
from game.fight.state import events
from game.fight.state.events import Event
from game.ui.animation.stage import Caption
from game.ui.kit.theme import GOLD, HELP, HINDER, VIOLET
from rules.attitude import DEED_NAMES
from rules.mob.muster import Stance

COLOURS = {Stance.HELP: HELP, Stance.HINDER: HINDER}
_SCORES = {Stance.HELP: "positive", Stance.HINDER: "negative"}
_CAPTIONED = frozenset(
    {
        events.Deed,
        events.Muster,
        events.Join,
        events.Notice,
        events.Alarm,
        events.Spectacle,
        events.Talk,
        events.Use,
        events.Magic,
        events.Zone,
    }
)


def captions_for(narrator: Narrator, happened: Sequence[Event]) -> dict[int, Caption]:
    """Captions for what `happened`, by each event's index. A deed's includes its muster roll."""
    captions: dict[int, Caption] = {}
    if _CAPTIONED.isdisjoint(map(type, happened)):
        return captions
    musters = {at: e for at, e in enumerate(happened) if isinstance(e, events.Muster)}
    last_deeds = {e.fighter: at for at, e in enumerate(happened) if isinstance(e, events.Deed)}
    for at, event in enumerate(happened):
        if isinstance(event, events.Deed):
            if last_deeds[event.fighter] == at:
                captions[at] = _deed(narrator, event, musters)
        elif caption := _told(narrator, event):
            captions[at] = caption
    if joins := {at: e for at, e in enumerate(happened) if isinstance(e, events.Join)}:
        captions[min(joins)] = _arrivals(narrator, list(joins.values()))
    if called := {at: muster for at, muster in musters.items() if muster.called}:
        captions[max(called)] = _sides_taken(narrator, list(called.values()))
    return captions


def _deed(narrator: Narrator, deed: events.Deed, musters: dict[int, events.Muster]) -> Caption:
    stance = Stance.HELP if deed.change.positive else Stance.HINDER
    score = deed.positive if stance is Stance.HELP else deed.negative
    name = narrator.name(deed.fighter)
    text = f"{DEED_NAMES[deed.deed]} seen: {name} is at {_SCORES[stance]} {score}."
    own = [at for at, m in musters.items() if (m.fighter, m.stance) == (deed.fighter, stance)]
    if own:
        text += f" {_roll([musters.pop(at) for at in own][-1])}"
    return Caption(text, COLOURS[stance], "eye")


def _roll(muster: events.Muster) -> str:
    rolled = f"Rolled {muster.d20}, making {muster.d20 + muster.score}"
    if not muster.called:
        return f"{rolled}: nobody comes."
    return f"{rolled}: {muster.dice} brings {muster.called}, {rate(muster.interval)}."


def _sides_taken(narrator: Narrator, musters: list[events.Muster]) -> Caption:
    first = musters[0]
    if len(musters) == 1:
        verb = "rallies to" if first.stance is Stance.HELP else "turns on"
        text = f"The mob {verb} {narrator.name(first.fighter)}. {_roll(first)}"
        return Caption(text, COLOURS[first.stance])
    most = sorted(musters, key=lambda muster: -muster.called)
    parts = [f"{m.called} to {m.stance} {narrator.name(m.fighter)}" for m in most[:2]]
    others = sum(muster.called for muster in most[2:])
    rest = f", and {others} more" if others else ""
    return Caption(f"The mob takes sides: {', '.join(parts)}{rest}.", GOLD)


def _arrivals(narrator: Narrator, joins: list[events.Join]) -> Caption:
    if len(joins) == 1:
        return Caption(str(narrator.tell(joins[0])), COLOURS[joins[0].stance])
    counts = Counter(join.stance for join in joins)
    if len(counts) == 1:
        stance = joins[0].stance
        return Caption(f"{len(joins)} push in from the crowd to {stance}.", COLOURS[stance])
    parts = ", ".join(f"{count} to {stance}" for stance, count in counts.items())
    return Caption(f"{len(joins)} push in from the crowd: {parts}.", GOLD)


def _told(narrator: Narrator, event: Event) -> Caption | None:
    match event:
        case events.Notice(interval=None):
            look = VIOLET, "furtive"
        case events.Notice():
            look = HINDER, "eye"
        case events.Alarm(reason=reason) if reason != "fight":
            look = HINDER, "bell"
        case events.Spectacle():
            look = GOLD, "star"
        case events.Talk():
            look = GOLD, "talk"
        case events.Use() if narrator.scene.powers[event.power].is_magic:
            look = VIOLET, "power"
        case events.Magic(success=False, what="concentration" | "deafness" | "spell resistance"):
            look = HINDER, "power"
        case events.Zone(begins=False):
            look = VIOLET, "power"
        case _:
            return None
    line = narrator.tell(event)
    assert line is not None
    dice = f" Hide {event.hide}, Spot {event.spot}." if isinstance(event, events.Notice) else ""
    return Caption(line.text + dice, *look)

"""What the mob sees, and what it does about it."""

from game.fight.narration.narrator import Line, Narrator, Tone, counted, rolled, tells
from game.fight.state import events
from game.fight.state.naming import townsperson_role
from rules.attitude import DEED_NAMES
from rules.mob.muster import Queue, Stance

_ALARMS = {
    "fight": "A fight breaks out, and heads turn.",
    "felled": "Somebody has been seen to go down, and the alarm is raised.",
    "body": "A body is found, and the alarm is raised.",
    "helpless": "Somebody is found lying helpless, and the alarm is raised.",
    "outcry": "There is a cry for help, but the crowd cannot tell who is to blame.",
    "poison": "There is a cry of poison.",
    "panic": "The crowd panics.",
    "monster": "A monster is seen, and the cry goes up.",
    "din": "The uproar raises the alarm.",
}

_QUITS = {
    "morale": "loses heart and runs",
    "rout": "breaks and runs too",
    "cause": "steps back into the crowd",
}

FOLLOWERS = {Stance.HELP: "helper", Stance.HINDER: "hinderer"}
SCORE_NAMES = {Stance.HELP: "positive", Stance.HINDER: "negative"}


def rate(interval: int) -> str:
    return "one a round" if interval == 1 else f"one every {interval} rounds"


@tells
def _deed(narrator: Narrator, event: events.Deed) -> Line:
    whom = "" if event.target is None else f" on {narrator.name(event.target)}"
    if event.change.positive:
        score = f"positive {event.change.positive:+}, now {event.positive}"
    else:
        score = f"negative {event.change.negative:+}, now {event.negative}"
    who = narrator.name(event.fighter) + whom
    if event.animal is not None:
        who = f"{narrator.name(event.animal)}{whom}. {narrator.name(event.fighter)} answers for it"
    return Line(f"{DEED_NAMES[event.deed]} seen, by {who}: {score}.", tone=Tone.MOB)


@tells
def _muster(narrator: Narrator, event: events.Muster) -> Line:
    return called_line(narrator.name(event.fighter), event.stance, event, event.dice)


def called_line(name: str, stance: Stance, call: events.Muster | Queue, band: str) -> Line:
    """How many are called for the fighter `name`, by the dice of what `band`."""
    result = call.d20 + call.score
    dice = f"d20 {call.d20} {call.score:+} {SCORE_NAMES[stance]} = {result}"
    if band != "0":
        dice += f", so {band}"
    if not call.called:
        return Line(f"Nobody is called to {stance} {name}.", dice, Tone.QUIET)
    verb = "is" if call.called == 1 else "are"
    return Line(
        f"{call.called} {verb} called to {stance} {name}, {rate(call.interval)}.",
        dice,
        Tone.MOB,
    )


@tells
def _join(narrator: Narrator, event: events.Join) -> Line:
    late = f", {counted(event.round - event.due, 'round')} late" if event.round > event.due else ""
    member, fighter = narrator.name(event.member), narrator.name(event.fighter)
    creature = townsperson_role(narrator.scene, narrator.crowd, event.member).creature
    thing = creature.ranged if creature.melee.unarmed else creature.melee
    armed = f", {thing.name} in hand" if thing else ""
    return Line(f"{member} pushes in to {event.stance} {fighter}{armed}{late}.", tone=Tone.MOB)


@tells
def _late(narrator: Narrator, event: events.Late) -> Line:
    follower, name = FOLLOWERS[event.stance], narrator.name(event.fighter)
    text = f"{name}'s next {follower} is late: nobody could get there by round {event.round}."
    return Line(text, tone=Tone.MOB if event.round == event.due else Tone.QUIET)


@tells
def _disperse(narrator: Narrator, event: events.Disperse) -> Line:
    name, who = narrator.name(event.fighter), counted(event.number, FOLLOWERS[event.stance])
    if event.reason == "no adults":
        return Line(
            f"No adult is left who can get there: {who} called for {name} will never come.",
            tone=Tone.MOB,
        )
    return Line(f"{name} is {event.reason}, so {who} will not come.", tone=Tone.MOB)


@tells
def _quit(narrator: Narrator, event: events.Quit) -> Line:
    return Line(f"{narrator.name(event.member)} {_QUITS[event.reason]}.", tone=Tone.MOB)


@tells
def _cry(narrator: Narrator, event: events.Cry) -> Line:
    spotted, heard = len(event.spotted), len(event.heard)
    parts = [
        counted(spotted, "person spots", "people spot") + " the trouble" if spotted else "",
        counted(heard, "person hears", "people hear") + " the cry" if heard else "",
    ]
    return Line(", and ".join(filter(None, parts)) + ".", tone=Tone.QUIET)


@tells
def _alarm(narrator: Narrator, event: events.Alarm) -> Line:
    return Line(_ALARMS[event.reason], tone=Tone.MOB)


@tells
def _spectacle(narrator: Narrator, event: events.Spectacle) -> Line:
    news = "The crowd turns to watch" if event.begins else "The spectacle is over"
    return Line(f"{news}: {event.name}.", tone=Tone.MOB)


@tells
def _notice(narrator: Narrator, event: events.Notice) -> Line:
    name, dice = (
        narrator.name(event.fighter),
        f"{rolled(event.hide_check)} against {rolled(event.spot_check)}",
    )
    if event.interval is None and event.known:
        return Line(f"The mob has its eye on {name} already, but comes no faster.", dice, Tone.MOB)
    if event.interval is None:
        return Line(f"The mob does not notice {name}.", dice, Tone.MOB)
    is_slow = event.interval > 1 and not event.known  # or a worse result may stand
    slowly = f", but slowly: any who come, come {rate(event.interval)}" * is_slow
    return Line(f"The mob notices {name}{slowly}.", dice, Tone.MOB)


@tells
def _spot(narrator: Narrator, event: events.Spot) -> Line:
    spotter, hider = narrator.name(event.fighter), narrator.name(event.target)
    dice = (
        f"{rolled(event.check)} against Hide {event.hide}"
        if event.check
        else "nothing to hide behind"
    )
    if event.success:
        return Line(f"{spotter} spots {hider}.", dice)
    return Line(f"{spotter} does not see {hider}.", dice, Tone.QUIET)

"""Rounds, movement and small acts."""

from itertools import chain, pairwise

from game.fight.actions import ACTIONS
from game.fight.actions.command import Telling
from game.fight.narration.narrator import Line, Narrator, Tone, rolled, tells
from game.fight.narration.spells import spoken
from game.fight.state import events
from game.fight.state.events import Outcome
from game.street.compass import feet, halves
from rules.attitude import Deed

_MOVES = {
    "walk": "{} moves {} ft.",
    "sneak": "{} slips {} ft.",
    "step": "{} takes a 5-foot step.",
    "withdraw": "{} withdraws {} ft.",
    "charge": "{} charges {} ft.",
    "shoved": "{} is driven back.",
    "jostled": "{} is elbowed aside.",
    "led": "{} is brought along.",
    "dragged": "{} is dragged {} ft.",
    "placed": "{} is moved by the game master.",
    "teleport": "{} is suddenly elsewhere.",
    "run": "{} runs {} ft.",
    "tumble": "{} tumbles {} ft.",
    "shouldered": "{} is shouldered aside.",
    "grown": "{} shifts to find room.",
    "rise": "{} rolls clear.",
}

_OTHER_ACTS = (
    Telling("warded off", "{0} cannot bear to attack {1}.", captions=("Warded off", "")),
    Telling("bump", "{0} runs into {1}."),
    Telling("find", "{0} finds {1} lying there.", captions=("“Over here!”", "")),
    Telling("disguise", "{0}'s disguise holds.", "The mob sees through {0}'s disguise."),
    # Only older saves have these two.
    Telling("set hit points", "The game master changes {0}'s hit points."),
    Telling("set scores", "The game master changes {0}'s scores."),
)
TELLINGS = {one.act: one for one in chain(_OTHER_ACTS, *(action.acts for action in ACTIONS))}
_OF_ANIMALS = {"surrender": Telling("surrender", "{0} cowers, and fights no more.")}

_REQUESTS = {"stand aside": "stand aside", "follow": "come away for a word", "surrender": "give up"}
_ENDINGS = {Outcome.WON: "Won", Outcome.LOST: "Lost", Outcome.TIMEOUT: "Timed out"}


@tells
def _round(narrator: Narrator, event: events.Round) -> Line:
    return Line(f"Round {event.round}", tone=Tone.HEADING)


@tells
def _initiative(narrator: Narrator, event: events.Initiative) -> Line:
    text = f"{narrator.name(event.fighter)} has initiative {event.check.total}."
    return Line(text, rolled(event.check), Tone.QUIET)


@tells
def _end(narrator: Narrator, event: events.End) -> Line:
    return Line(
        f"{_ENDINGS[event.outcome]} in round {event.round}. {event.reason}", tone=Tone.HEADING
    )


@tells
def _move(narrator: Narrator, event: events.Move) -> Line:
    steps = pairwise(map(narrator.scene.street.xy, event.path))
    distance = feet(sum(halves(b[0] - a[0], b[1] - a[1]) for a, b in steps))
    text = _MOVES[event.manner].format(narrator.name(event.fighter), distance)
    return Line(text, tone=Tone.PLAIN if event.manner == "dragged" else Tone.QUIET)


@tells
def _door(narrator: Narrator, event: events.Door) -> Line:
    verb = "opens" if event.open else "shuts"
    return Line(f"{narrator.name(event.fighter)} {verb} a door.", tone=Tone.QUIET)


@tells
def _zone(narrator: Narrator, event: events.Zone) -> Line:
    return Line(f"The {event.name} {'spreads' if event.begins else 'is gone'}.")


@tells
def _enter(narrator: Narrator, event: events.Enter) -> Line:
    return Line(f"{narrator.name(event.fighter)} arrives.", tone=Tone.MOB)


@tells
def _leave(narrator: Narrator, event: events.Leave) -> Line:
    return Line(f"{narrator.name(event.fighter)} is gone.")


@tells
def _act(narrator: Narrator, event: events.Act) -> Line:
    telling, roles = TELLINGS[event.act], narrator.scene.roles
    if 0 <= event.fighter < len(roles) and roles[event.fighter].creature.animal:
        telling = _OF_ANIMALS.get(event.act, telling)
    sentence = telling.success if event.success else telling.failure
    text = sentence.format(*map(narrator.name, (event.fighter, event.target, event.friend)))
    dice = " against ".join(rolled(check) for check in (event.check, event.against) if check)
    return Line(text, dice, Tone.QUIET if telling.quiet else Tone.PLAIN)


@tells
def _use(narrator: Narrator, event: events.Use) -> Line:
    aimed = event.target is not None and event.target != event.fighter
    whom = f" on {narrator.name(event.target)}" if aimed else ""
    whom += "'s cup" if aimed and not event.felt else ""
    power = narrator.scene.powers[event.power]
    name = spoken(narrator, event.power)
    name += f" ({event.option})" * bool(event.option) + " defensively" * event.defensively
    verb = "casts" if power.is_spell else "uses"
    if power.through and power.action != "standard":
        verb, whom = "directs the", f" at {narrator.name(event.target)}" * aimed
    elif power.through and aimed and power.attack:
        verb, whom = f"attacks {narrator.name(event.target)} with", ""
    elif power.potion:
        verb, whom = (
            ("gives a", f" to {narrator.name(event.target)}") if aimed else ("drinks a", "")
        )
    elif aimed and power.deed is Deed.HELP and not power.is_spell:
        verb, whom = "gives", f" to {narrator.name(event.target)}"
    told = f"{verb} {name}{whom}." if event.success else f"tries {name}{whom}, to no effect."
    return Line(
        f"{narrator.name(event.fighter)} {told}", rolled(event.check) if event.check else ""
    )


@tells
def _talk(narrator: Narrator, event: events.Talk) -> Line:
    speaker, listener = narrator.name(event.fighter), narrator.name(event.target)
    answer = "agrees" if event.success else "refuses"
    text = f"{speaker} asks {listener} to {_REQUESTS[event.request]}. {listener} {answer}."
    if event.earlier_try_stands:
        return Line(text, f"{rolled(event.check)}: an earlier try has left him {event.after}")
    return Line(text, f"{rolled(event.check)}: {event.before} to {event.after}")

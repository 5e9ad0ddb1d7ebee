"""The journal: a campaign's events, told in sentences."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.city import events
from game.city.city import City
from game.city.events import Event, Fate
from rules.city.wards import Lodging
from rules.city.watches import DAY, Time, day_of
from rules.dice import Check


class Tone(StrEnum):
    HEADING = "heading"
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    QUIET = "quiet"  # routine, which a short telling leaves out


class Entry(NamedTuple):
    time: Time
    text: str
    tone: Tone


_FATES = {
    Fate.RESTED: ("{name} rests.", Tone.QUIET),
    Fate.FATIGUED: ("{name} has had too little rest, and is fatigued.", Tone.BAD),
    Fate.REFRESHED: ("{name} is no longer fatigued.", Tone.GOOD),
    Fate.HEALED: ("{name} recovers {amount} hp.", Tone.GOOD),
    Fate.HURT: ("{name} has lost {amount} hp.", Tone.BAD),
    Fate.DIED: ("{name} is dead.", Tone.BAD),
    Fate.CAPTURED: ("{name} is a prisoner.", Tone.BAD),
    Fate.FREED: ("{name} walks free.", Tone.GOOD),
    Fate.ROBBED: ("The party is robbed of {amount} in coin.", Tone.BAD),
    Fate.QUIT: ("{name} is not paid, and quits.", Tone.BAD),
    Fate.DISGUISED: ("{name} puts on a disguise.", Tone.PLAIN),
    Fate.UNMASKED: ("{name} is no longer in disguise.", Tone.PLAIN),
    Fate.ROUGH: ("{name} cannot pay for a bed.", Tone.BAD),
    Fate.THWARTED: ("{name}'s order can no longer be carried out.", Tone.PLAIN),
}
_BUSINESS = {
    "buy": "{name} buys {what} for {coins}.",
    "fence": "{name} fences {what} for {coins}.",
    "hire": "{name} hires {what} at {coins} a day.",
    "deal": "{name}: {what}, for {coins}.",
    "bail": "{name} buys {what} out for {coins}.",
    "give": "{name} gives {what}.",
}
LODGINGS = {
    Lodging.GUTTER: "the gutter",
    Lodging.ROOM: "rooms at an inn",
    Lodging.HOUSE: "a town house",
    Lodging.INN: "a whole inn",
}


def clock(time: Time) -> str:
    return f"Day {day_of(time)}, {time % DAY:02}:00"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def apart_from_dice(text: str) -> tuple[str, str]:
    """An entry's `text`, split into its words and the dice in brackets that end it."""
    said, _, dice = text.removesuffix(").").rpartition(" (")
    while dice.count(")") > dice.count("(") and " (" in said:  # a name has brackets of its own
        said, _, more = said.rpartition(" (")
        dice = f"{more} ({dice}"
    return f"{said}.", dice


def entries(city: City, happened: Iterable[Event]) -> list[Entry]:
    """The journal's entry for each of the events that `happened` in `city`."""
    return [tell(city, event) for event in happened]


def tell(city: City, event: Event) -> Entry:
    told = _of_doings(event) or _of_rolls(event) or _of_fortunes(city, event) or _of_fights(event)
    assert told is not None
    return Entry(event.time, *told)


def _of_doings(event: Event) -> tuple[str, Tone] | None:
    match event:
        case events.Watch():
            return clock(event.time), Tone.HEADING
        case events.Travel(_, name, ward, obstacle, arrived):
            going = "goes to" if arrived else "is on the way to"
            slowed = f", slowed by {obstacle}" if obstacle else ""
            return f"{name} {going} {ward}{slowed}.", Tone.PLAIN
        case events.Explore(_, name, ward, found):
            return f"{name} maps {ward}, and finds {listed(found) or 'nothing new'}.", Tone.PLAIN
        case events.Patrol(_, name, ward, troubles, brewing, settled):
            signs = [*troubles, *(f"{trouble} brewing for day {day}" for trouble, day in brewing)]
            state = listed(signs) or ("small troubles only" if settled else "all is quiet")
            return f"{name} patrols {ward}: {state}.", Tone.PLAIN
        case events.Listen(_, name, place):
            return f"{name} listens at {place}.", Tone.PLAIN
        case events.Business(_, name, act, what, coins):
            words = _BUSINESS[act].format(name=name, what=what, coins=coins)
            return words.replace(", for 0.", "."), Tone.PLAIN
        case events.Cast(_, name, power, target):
            return f"{name} uses {power} on {target or 'the townsfolk'}.", Tone.PLAIN
    return None


def _sum(check: Check) -> str:
    return f"{check.d20}{check.total - check.d20:+} = {check.total}"


def _of_rolls(event: Event) -> tuple[str, Tone] | None:
    match event:
        case events.Search(_, name, place, chance, roll, success):
            luck = "" if success else ", and finds nothing"
            return f"{name} searches {place}{luck} (rolled {roll} on {chance}-in-6).", Tone.PLAIN
        case events.Ask(_, name, place, subject, chance, roll, success):
            luck = "" if success else ", and learns nothing"
            asks = f"{name} asks about {subject} at {place}"
            return f"{asks}{luck} (rolled {roll} on {chance}-in-6).", Tone.PLAIN
        case events.Trial(_, name, about, check, needed, success):
            verdict, tone = ("succeeds", Tone.GOOD) if success else ("fails", Tone.BAD)
            return f"{about}: {name} {verdict} ({_sum(check)} against {needed}).", tone
        case events.Talk(_, name, person, check, before, after):
            mood = f"stays {after}" if after is before else f"is now {after}"
            tone = Tone.GOOD if after.rank > before.rank else Tone.PLAIN
            how = f"{check.modifiers[0].reason} {_sum(check)}"
            return f"{name} talks to {person}, who {mood} ({how}).", tone
        case events.Encounter(_, ward, names, causes, chance, roll, success):
            why = "; ".join([f"rolled {roll} on {chance}-in-6", *causes])
            if success:
                return f"An encounter in {ward} for {listed(names)} ({why}).", Tone.PLAIN
            return f"No encounter in {ward} for {listed(names)} ({why}).", Tone.QUIET
    return None


def _of_fortunes(city: City, event: Event) -> tuple[str, Tone] | None:
    match event:
        case events.Gain(_, name, text, coins, lead, item):
            parts = [
                text,
                f"The purse {'gains' if coins > 0 else 'loses'} {abs(coins)}." if coins else "",
                f"{name} takes the {item}." if item else "",
                f"Lead: {city.leads[lead]}" if lead else "",
            ]
            good = coins > 0 or lead or item
            return " ".join(filter(None, parts)), Tone.GOOD if good else Tone.PLAIN
        case events.Attention(_, name, cause):
            return f"{name} has drawn attention: {cause}.", Tone.BAD
        case events.Remembered(_, name, ward, positive, negative, for_good):
            scores = f"positive {positive}, negative {negative}"
            span = "for good" if for_good else "for now"
            tone = Tone.BAD if negative > positive else Tone.GOOD
            return f"In {ward}, {name} stands at {scores}, {span}.", tone
        case events.Change(_, name, fate, amount):
            words, tone = _FATES[fate]
            return words.format(name=name, amount=amount), tone
        case events.Upkeep(_, lodging, None, _):
            return f"From midnight the party will lodge in {LODGINGS[lodging]}.", Tone.PLAIN
        case events.Upkeep(_, lodging, coins, left):
            return f"The party pays {coins} for {LODGINGS[lodging]}, leaving {left}.", Tone.PLAIN
    return None


def _of_fights(event: Event) -> tuple[str, Tone] | None:
    match event:
        case events.Meet(_, name, text):
            return f"{name}. {text}".strip(), Tone.PLAIN
        case events.Fight(_, ward, name, names, twists):
            return " ".join([f"A fight in {ward} for {listed(names)}: {name}.", *twists]), Tone.BAD
        case events.Aftermath(_, name, outcome, rounds, dead, prisoners, casualties):
            verdict = {"won": "won", "lost": "lost"}.get(outcome, "broken off")
            text = f"The fight is {verdict} in round {rounds}."
            text += f" Dead: {listed(dead)}." * bool(dead)
            text += f" Taken: {listed(prisoners)}." * bool(prisoners)
            text = " ".join([text, *(casualties.in_words() if casualties else ())])
            return text, Tone.GOOD if verdict == "won" else Tone.BAD
        case events.End(_, outcome, reason):
            return f"The campaign ends: {outcome}. {reason}", Tone.HEADING
    return None

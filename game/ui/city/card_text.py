"""The campaign's cards: what they say, apart from how they are drawn."""

from collections.abc import Iterable

from game.city import cards, conditions, events, journal
from game.city.city import City
from game.city.contents import Job, Place
from game.city.events import Event
from game.city.journal import Tone, clock
from game.city.prospects import Prospect
from game.city.results import is_spent
from game.city.state import Campaign, Character, Status
from game.fight.narration.narrator import counted
from game.ui.kit import rows, theme
from game.ui.kit.percent import percent
from game.ui.kit.rows import Card, Row
from game.ui.kit.theme import FAINT, GOLD, HARM, HELP, INK, SMALL, SOFT, STRONG, Style
from game.ui.kit.wording import capital
from rules.city.watches import day_of

_TONES = {Tone.GOOD: HELP, Tone.BAD: (255, 170, 150), Tone.QUIET: FAINT}
_ROLLS = events.Search, events.Ask, events.Trial, events.Talk, events.Encounter


def told(city: City, happened: Iterable[Event], style: Style) -> Card:
    """The journal's entries, each with its dice on a line below."""
    card: list[Row] = []
    for event in happened:
        _, text, tone = journal.tell(city, event)
        if tone is Tone.HEADING:
            card.append(Row(text, "", style._replace(face="Bold"), GOLD, ruled=bool(card)))
        elif isinstance(event, _ROLLS):
            said, dice = journal.apart_from_dice(text)
            card += [Row(said, "", style, _TONES.get(tone, INK)), Row(dice, "", SMALL, FAINT)]
        else:
            said, _, lead = text.partition("Lead: ")
            card += [Row(said, "", style, _TONES.get(tone, INK))] * bool(said)
            card += [Row(f"Lead: {lead}", "", style._replace(face="Bold"), HELP)] * bool(lead)
    return tuple(card)


def prospect_card(prospect: Prospect) -> Card:
    time = counted(prospect.watches, "watch", "watches") if prospect.watches else "no time"
    card = [rows.title(prospect.label), Row("Takes", time)]
    card += [Row("Costs", counted(prospect.price, "coin"))] * bool(prospect.price)
    if odds := prospect.odds:
        card.append(Row(odds.how, percent(odds.chance)))
        card += [rows.aside(capital(one.reason), f"{one.value:+}") for one in odds.modifiers]
    card += [Row(note, colour=SOFT, ruled=not n) for n, note in enumerate(prospect.notes)]
    card += [Row(prospect.refusal or "", colour=HARM, ruled=True)] * bool(prospect.refusal)
    return tuple(card)


def marks(campaign: Campaign, who: Character) -> list[str]:
    """Short notes on whatever is out of the ordinary about the character `who`."""
    states = {"down": not who.able, "fatigued": who.fatigued, "disguised": who.disguised}
    return [name for name, so in states.items() if so] + conditions.causes(campaign, who, who.ward)


def fate(who: Character) -> str:
    if who.status is Status.PRISONER:
        return f"A prisoner until {clock(who.release)}" if who.release else "A prisoner for good"
    return {Status.DEAD: "Dead", Status.QUIT: "Has quit"}.get(who.status, "")


def character_card(campaign: Campaign, who: Character) -> Card:
    city = campaign.city
    about = [one.description for one in city.party if one.name == who.name and one.description]
    card = [rows.title(who.name, capital(who.creature.template)), *map(rows.aside, about)]
    card.append(Row("Hit points", f"{who.hp} of {who.creature.hp}", ruled=True))
    card += [Row("Bruises", str(who.nonlethal))] * bool(who.nonlethal)
    card.append(Row("Watches rested today", f"{who.rested} of {campaign.rules.rest_watches}"))
    card += [Row("Wage", f"{who.wage} a day")] * (who.wage is not None)
    states = marks(campaign, who) if who.free else [fate(who)]
    card += [Row(capital(state), colour=theme.HINDER) for state in states]
    return (*card, Row(capital(", ".join(who.gear)) or "No gear", colour=SOFT, ruled=True))


def place_card(campaign: Campaign, place: Place) -> Card:
    card = [rows.title(capital(place.name)), Row(place.description, colour=SOFT)]
    card += [Row("Open", cards.span(place.when, leads=False))] * bool(place.when.hours)
    card += [Row(f"Sells {', '.join(place.sells)}.")] * bool(place.sells)
    offers = {
        "Gossip and questions.": place.gossip or place.answers,
        "Worth a search.": place.finds,
        "Buys loot.": place.fence,
        "A safe place to sleep.": place.safe,
    }
    card += [Row(words) for words, so in offers.items() if so]
    for person in conditions.people_about(campaign, place.ward):
        if person.place == place.name:
            attitude = conditions.attitude_of(campaign, person)
            card += [Row(person.name, attitude, STRONG, ruled=True), rows.aside(person.description)]
    return tuple(row for row in card if row.text)


def open_jobs(campaign: Campaign) -> list[Job]:
    """The jobs that the party has heard of, and is not too late for."""
    today = day_of(campaign.time)
    return [
        job
        for job in campaign.city.jobs.values()
        if not is_spent(campaign, job.result)
        and conditions.has_the_leads(campaign, job.result.when)
        and today <= (job.result.when.until_day or today)
    ]


def job_card(job: Job) -> Card:
    where = ", ".join(filter(None, [job.ward, cards.span(job.result.when, leads=False)]))
    card = Row(job.name, "", STRONG, GOLD), Row(where, style=SMALL), rows.aside(job.description)
    return tuple(row for row in card if row.text)


def leads_card(campaign: Campaign) -> Card:
    city = campaign.city
    card = [Row(city.goal.text, style=STRONG)] * bool(city.goal.text)
    for job in open_jobs(campaign):
        name, *rest = job_card(job)
        card += [name._replace(ruled=bool(card)), *rest]
    for lead in reversed(campaign.leads):
        card.append(Row(city.leads[lead], style=SMALL, ruled=bool(card)))
    none = Row("No leads yet. Listen and ask where people gather.", "", SMALL, SOFT, ruled=True)
    return (*card, *[none] * (not campaign.leads))


def gear_card(campaign: Campaign) -> Card:
    card = [Row("Lodging", capital(journal.LODGINGS[campaign.lodging]))]
    for who in campaign.at_large:
        card.append(Row(who.name, "" if who.gear else "no gear", STRONG, GOLD, ruled=True))
        for name in dict.fromkeys(who.gear):
            item, count = campaign.city.items[name], who.gear.count(name)
            about = item.description + " A fence will buy it." * item.loot
            card += [Row(capital(name), f"×{count}" * (count > 1)), rows.aside(about)]
    if campaign.prisoners:
        taken = rows.aside(", ".join(campaign.prisoners))
        card += [Row("Prisoners taken", "", STRONG, GOLD, ruled=True), taken]
    return tuple(card)

"""How things stand in a ward just now, and whether a condition holds."""

from collections.abc import Sequence

from game.city.contents import Person, Place
from game.city.orders import When
from game.city.renown import feeling
from game.city.state import Campaign, Character, Status
from rules.city import wards, watches
from rules.city.wards import Trouble
from rules.mob.influence import Attitude


def has_the_leads(campaign: Campaign, when: When) -> bool:
    """Whether the party knows every lead that `when` waits on."""
    return all(lead in campaign.leads for lead in when.knows)


def is_due(campaign: Campaign, when: When) -> bool:
    """Whether the parts of `when` that concern no particular character or ward hold."""
    return (
        when.allows(campaign.time)
        and has_the_leads(campaign, when)
        and not any(lead in campaign.leads for lead in when.lacks)
        and campaign.coins >= (when.coins or 0)
    )


def holds(campaign: Campaign, when: When, group: Sequence[Character], ward: str) -> bool:
    if not is_due(campaign, when):
        return False
    if when.trouble and when.trouble not in troubles(campaign, ward):
        return False
    if when.together_in and not _all_in(campaign, when.together_in):
        return False
    tests = (
        (when.attention, lambda one: bool(causes(campaign, one, ward))),
        (when.notorious, lambda one: feeling(campaign, one, ward).notorious),
        (when.wounded, lambda one: one.wounds > 0),
        (when.tired, lambda one: not watches.is_rested(campaign.rules, one.rested)),
    )
    return all(any(item in one.gear for one in group) for item in when.carries) and all(
        wanted is None or wanted == any(map(test, group)) for wanted, test in tests
    )


def _all_in(campaign: Campaign, ward: str) -> bool:
    living = [
        one for one in campaign.characters.values() if one.free or one.status is Status.PRISONER
    ]
    return all(one.free and one.ward == ward for one in living)


def troubles(campaign: Campaign, ward: str) -> frozenset[Trouble]:
    """The troubles that are in force in `ward` in this watch."""
    afflictions = campaign.city.wards[ward].troubles
    due = {trouble for trouble, when in afflictions if is_due(campaign, when)}
    return wards.in_force(campaign.rules, due, campaign.time)


def crowd(campaign: Campaign, ward: str) -> int:
    card = campaign.city.wards[ward].card
    return wards.crowd(campaign.rules, card, troubles(campaign, ward), campaign.time)


def price(campaign: Campaign, ward: str, usual: int) -> int:
    card = campaign.city.wards[ward].card
    return wards.price(campaign.rules, card, troubles(campaign, ward), usual)


def is_banned(campaign: Campaign, character: Character, ward: str) -> bool:
    bans = campaign.city.wards[ward].bans
    return not character.disguised and any(
        race == character.creature.race and is_due(campaign, when) for race, when in bans
    )


def causes(campaign: Campaign, character: Character, ward: str) -> list[str]:
    """Each reason for which `character` would draw attention in the streets of `ward`."""
    standing = {
        "wanted": character.wanted,
        "notorious": not character.disguised and feeling(campaign, character, ward).notorious,
        "out after curfew": Trouble.CURFEW in troubles(campaign, ward),
        "out of bounds": is_banned(campaign, character, ward),
    }
    drawn = [cause for cause, lapses in character.attention.items() if campaign.time < lapses]
    return drawn + [cause for cause, so in standing.items() if so]


def is_known(campaign: Campaign, place: Place) -> bool:
    """Whether `place` is on the party's map: found by exploring, and not waiting on a lead."""
    charted = not place.hidden or place.ward in campaign.explored
    return charted and has_the_leads(campaign, place.when)


def known_places(campaign: Campaign, ward: str) -> list[Place]:
    return [place for place in campaign.city.places_in(ward) if is_known(campaign, place)]


def people_about(campaign: Campaign, ward: str) -> list[Person]:
    """Those at the known places of `ward` who have not been slain, taken or hired."""
    places = {place.name for place in known_places(campaign, ward)}
    gone = {*campaign.slain, *campaign.prisoners, *campaign.characters}
    people = campaign.city.people.values()
    return [person for person in people if person.place in places and person.name not in gone]


def attitude_of(campaign: Campaign, person: Person) -> Attitude:
    return campaign.attitudes.get(person.name, person.attitude)

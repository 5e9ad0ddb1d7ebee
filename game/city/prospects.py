"""The orders open to a character, with their costs and odds. Asking changes nothing."""

from typing import NamedTuple

from game.city import clashes
from game.city.activities import ACTIVITIES
from game.city.activities.activity import Odds
from game.city.engine import activity, refusal
from game.city.orders import Do, Order
from game.city.state import Campaign
from rules.city.watches import encounter_chance

HEADINGS = {
    "Travel": (Do.TRAVEL,),
    "Explore": (Do.EXPLORE,),
    "Patrol": (Do.PATROL,),
    "Search": (Do.SEARCH,),
    "Gather information": (Do.LISTEN, Do.ASK),
    "Conduct business": (Do.BUY, Do.FENCE, Do.HIRE, Do.DEAL, Do.BAIL),
    "Rest": (Do.REST,),
    "Takes no time": (Do.TALK, Do.CAST, Do.GIVE, Do.DISGUISE, Do.UNMASK, Do.LODGE),
    "Fight": (Do.JOB, Do.ATTACK),
}
"""The seven activities, and what lies outside them."""


class Prospect(NamedTuple):
    """An order that a character might be given, with its cost, its odds and any refusal."""

    order: Order
    heading: str
    label: str
    refusal: str | None
    watches: int  # 0 if it is done as soon as it is given
    price: int
    odds: Odds | None  # None if nothing is rolled
    notes: tuple[str, ...]
    abroad: bool  # it counts toward a check for an encounter
    answered: bool = False  # a question to which there is no more to hear


class Risk(NamedTuple):
    chance: int  # in 6, when a check falls due
    causes: tuple[str, ...]


def prospects(campaign: Campaign, name: str) -> list[Prospect]:
    """Every order that the character `name` could be given where he stands, refused or not."""
    who, found = campaign.characters[name], []
    for heading, kinds in HEADINGS.items():
        for do in kinds:
            for target, detail in ACTIVITIES[do].choices(campaign, who):
                order = Order(do, target, detail)
                doing = activity(campaign, who, order)
                found.append(
                    Prospect(
                        order, heading, doing.label(), refusal(campaign, name, order),
                        doing.watches(), doing.price(), doing.odds(), tuple(doing.notes()),
                        doing.is_abroad(), do is Do.ASK and doing.is_done(),
                    )
                )  # fmt: skip
    return found


def risk(campaign: Campaign, names: list[str], ward: str) -> Risk:
    """The risk of an encounter for the characters `names`, if they move about `ward` together."""
    drawn = clashes.attention_on(campaign, [campaign.characters[name] for name in names], ward)
    return Risk(encounter_chance(campaign.rules, len(drawn)), drawn)

"""A ward's card in words: as it was written, or as it stands this watch."""

from game.city import conditions
from game.city.city import Ward
from game.city.orders import ALWAYS, When
from game.city.state import Campaign
from rules.attitude import Kinship
from rules.city import wards

_SEEN_AS: dict[str, str] = {
    Kinship.SAME: "kin",
    Kinship.FRIENDLY: "a friend",
    Kinship.NEUTRAL: "a stranger",
    Kinship.UNFRIENDLY: "a foe",
    Kinship.MONSTROUS: "a monster",
}


def span(when: When, *, leads: bool = True) -> str:
    """The days, hours and (with `leads`) leads of `when`, such as "from day 3, 18:00–24:00"."""
    parts = [
        f"from day {when.from_day}" if when.from_day else "",
        f"until day {when.until_day}" if when.until_day else "",
        "{:02}:00–{:02}:00".format(*when.hours) if when.hours else "",
        *(f"after {lead}" for lead in when.knows if leads),
        *(f"until {lead}" for lead in when.lacks if leads),
    ]
    return ", ".join(filter(None, parts))


def _span(when: When) -> str:
    return f" ({span(when)})" if span(when) else ""


def _comes(after: int | None) -> str:
    return f"{after} round{'s' * (after != 1)} after the alarm" if after else "never comes"


def as_written(ward: Ward) -> dict[str, str]:
    """The card of `ward` as its city's file gives it: each row's text, by its label."""
    card, lasting = ward.card, {trouble for trouble, when in ward.troubles if when == ALWAYS}
    others = [f"{race} seen as {_SEEN_AS[how]}" for race, how in card.races.items()]
    rows = {
        "People": "; ".join([card.race, *others]),
        "Pities": ", ".join(card.pities) or "nobody",
        "Loathes": ", ".join(card.loathes) or "nobody",
        "Crowd": " ".join(map(str, card.crowd)) + " (from midnight)" * (len(card.crowd) > 1),
        "City watch": _comes(wards.watch_after(card, lasting)),
        "Prices": f"{card.prices}%",
        "Troubles": ", ".join(f"{trouble}{_span(when)}" for trouble, when in ward.troubles)
        or "none",
        "Bans": ", ".join(f"{race}{_span(when)}" for race, when in ward.bans),
        "Outside": f"{ward.miles} miles from the walls" if ward.miles else "",
    }
    return {label: words for label, words in rows.items() if words}


def as_it_stands(campaign: Campaign, name: str) -> dict[str, str]:
    """The card of the ward `name` in this watch. Troubles that are still to come are left out."""
    ward, troubles = campaign.city.wards[name], conditions.troubles(campaign, name)
    due = {trouble for trouble, when in ward.troubles if conditions.is_due(campaign, when)}
    named = [trouble if trouble in troubles else f"{trouble} by night" for trouble in sorted(due)]
    return as_written(ward) | {
        "Crowd": str(conditions.crowd(campaign, name)),
        "City watch": _comes(wards.watch_after(ward.card, troubles)),
        "Prices": f"{conditions.price(campaign, name, 100)}%",
        "Troubles": ", ".join(named) or "none",
    }

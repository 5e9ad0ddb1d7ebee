"""Hands out what a character has found, been told or brought on himself."""

from collections.abc import Iterable

from game.city import events, renown
from game.city.conditions import holds
from game.city.contents import Result
from game.city.state import Campaign, Character
from rules.attitude import Scores


def is_spent(campaign: Campaign, result: Result) -> bool:
    return result.key in campaign.had and not result.repeats


def to_be_had(campaign: Campaign, character: Character, results: Iterable[Result]) -> list[Result]:
    """Those of `results` that `character` can get: the new first, and then those that repeat."""
    left = [
        result
        for result in results
        if not is_spent(campaign, result)
        and holds(campaign, result.when, [character], character.ward)
    ]
    return sorted(left, key=lambda result: result.key in campaign.had)


def grant_first(
    campaign: Campaign, character: Character, results: Iterable[Result], otherwise: str
) -> None:
    if left := to_be_had(campaign, character, results):
        grant(campaign, character, left[0])
    else:
        campaign.tell(events.Gain(campaign.time, character.name, otherwise))


def grant(campaign: Campaign, character: Character, result: Result) -> None:
    campaign.had.add(result.key)
    coins = max(result.coins, -campaign.coins)
    campaign.coins += coins
    lead = None if result.lead in campaign.leads else result.lead
    if lead:
        campaign.leads.append(lead)
    if result.item:
        character.gear.append(result.item)
    if result.text or coins or lead or result.item:
        campaign.tell(
            events.Gain(campaign.time, character.name, result.text, coins, lead, result.item)
        )
    if result.attention:
        draw_attention(campaign, character, result.attention)
    if result.wanted is not None:
        character.wanted = result.wanted
    renown.earn(campaign, character, Scores(result.positive, result.negative))


def draw_attention(campaign: Campaign, character: Character, cause: str) -> None:
    """Have `character` draw attention for `cause`. A repeated cause is renewed, not doubled."""
    character.attention[cause] = campaign.time + campaign.rules.attention_hours
    campaign.tell(events.Attention(campaign.time, character.name, cause))

"""How each ward feels about each character."""

from typing import NamedTuple

from game.city import events
from game.city.city import City
from game.city.state import Campaign, Character, Memory
from rules import attitude
from rules.attitude import Scores
from rules.mob import memory


class Feeling(NamedTuple):
    scores: Scores  # standing and deed points together
    standing: Scores
    points: Scores
    for_good: bool  # his deeds are his baseline, and will not fade
    notorious: bool


def feeling(campaign: Campaign, character: Character, ward: str) -> Feeling:
    """How `ward` feels about `character` now, supposing that its mob recognises him."""
    rules, creature = campaign.city.rules, character.creature
    kinship = campaign.city.wards[ward].card.kinship(creature)
    standing = attitude.standing(rules.attitude, creature.bonus("charisma"), kinship)
    points, since, kept = character.memories.get(ward, Memory(Scores(), campaign.time))
    points = memory.faded(rules.memory, standing, points, 0 if kept else campaign.time - since)
    scores = standing.plus(points)
    for_good = kept or memory.is_baseline(rules.memory, standing, points)
    return Feeling(
        scores, standing, points, for_good, scores.negative > rules.memory.baseline_above
    )


def first_memories(city: City, name: str) -> dict[str, Memory]:
    """What each ward of `city` remembers of `name` from before the campaign."""
    his = (one for one in city.earlier_deeds if one.character == name)
    return {one.ward: Memory(one.points, city.starts, one.for_good) for one in his}


def remember(campaign: Campaign, character: Character, ward: str, points: Scores) -> None:
    """Replace the deed points that `ward` remembers of `character` with `points`."""
    if points == feeling(campaign, character, ward).points:
        return
    kept = ward in character.memories and character.memories[ward].for_good
    character.memories[ward] = Memory(points, campaign.time, kept)
    now = feeling(campaign, character, ward)
    campaign.tell(events.Remembered(campaign.time, character.name, ward, *now.scores, now.for_good))


def earn(campaign: Campaign, character: Character, change: Scores) -> None:
    """Add `change` to `character`'s points in his ward, for a deed outside any fight.

    In disguise he gets neither credit nor blame.
    """
    if not character.disguised:
        positive, negative = feeling(campaign, character, character.ward).points.plus(change)
        remember(campaign, character, character.ward, Scores(max(0, positive), max(0, negative)))


def notoriety(campaign: Campaign) -> int:
    """The worst negative score that will not fade, in any ward, of anyone still living."""
    feelings = [
        feeling(campaign, character, ward)
        for character in campaign.characters.values()
        for ward in character.memories
        if character.hp > campaign.city.rules.injury.dead_at
    ]
    return max((felt.scores.negative for felt in feelings if felt.for_good), default=0)

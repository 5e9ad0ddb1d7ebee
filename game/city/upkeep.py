"""Food and lodging, rest and fatigue, and what time and a ward's troubles do to a body."""

from game.city import events
from game.city.conditions import known_places, price, troubles
from game.city.events import Fate
from game.city.gear import saves_against
from game.city.state import Campaign, Character, Status
from rules.city import watches
from rules.city.wards import Lodging, Trouble
from rules.d20.saves import Save
from rules.dice import Dice

COMFORTABLE = frozenset({Lodging.HOUSE, Lodging.INN})


def board(campaign: Campaign, lodging: Lodging) -> int:
    """A day's cost of `lodging` for the party. A house or an inn is priced in its leader's ward."""
    party, rules = campaign.at_large, campaign.rules
    if lodging not in COMFORTABLE or not party:
        return sum(price(campaign, one.ward, rules.lodging[lodging]) for one in party)
    roofs = -(-len(party) // max(1, rules.house_holds)) if lodging is Lodging.HOUSE else 1
    return price(campaign, party[0].ward, roofs * rules.lodging[lodging])


def pay_for_the_day(campaign: Campaign) -> None:
    """Pay wages, and then the chosen lodging or, failing that, as many rooms as can be had."""
    before, lodging = campaign.coins, campaign.lodging
    for one in campaign.at_large:
        if one.wage is not None and not _pay(campaign, one.wage):
            one.status, one.order = Status.QUIT, None
            campaign.record_change(one, Fate.QUIT)
    if lodging in COMFORTABLE and not _pay(campaign, board(campaign, lodging)):
        lodging = Lodging.ROOM
    for one in campaign.at_large:
        cost = price(campaign, one.ward, campaign.rules.lodging[lodging])
        one.lodging = lodging if lodging in COMFORTABLE or _pay(campaign, cost) else Lodging.GUTTER
    campaign.tell(events.Upkeep(campaign.time, lodging, before - campaign.coins, campaign.coins))
    for one in campaign.at_large:
        if one.lodging is not lodging:
            campaign.record_change(one, Fate.ROUGH)


def _pay(campaign: Campaign, coins: int) -> bool:
    affordable = coins <= campaign.coins
    campaign.coins -= coins * affordable
    return affordable


def _has_a_safe_house(campaign: Campaign, character: Character) -> bool:
    return any(place.safe for place in known_places(campaign, character.ward))


def sleeps_rough(campaign: Campaign, character: Character) -> bool:
    roofless = Trouble.RUIN in troubles(campaign, character.ward)
    unpaid = character.lodging is Lodging.GUTTER
    return (roofless or unpaid) and not _has_a_safe_house(campaign, character)


def rests_exposed(campaign: Campaign, character: Character) -> bool:
    """Whether `character` risks an encounter while resting: in the street, or wanted in rooms."""
    private = character.lodging is Lodging.INN or _has_a_safe_house(campaign, character)
    return sleeps_rough(campaign, character) or (character.wanted and not private)


def rest(campaign: Campaign, character: Character) -> None:
    rules, rough = campaign.rules, sleeps_rough(campaign, character)
    if rough and not saves_against(campaign, character, Save.ENDURE, "sleeping rough"):
        return
    character.rested += 1
    campaign.record_change(character, Fate.RESTED, character.rested)
    if character.rested % rules.rest_watches:
        return
    character.used.clear()
    if character.fatigued:
        character.fatigued = False
        campaign.record_change(character, Fate.REFRESHED)
    comfort = rules.comfort if character.lodging in COMFORTABLE and not rough else 1
    heal(campaign, character, rules.healing * max(1, character.creature.hit_dice) * comfort)


def heal(campaign: Campaign, character: Character, amount: int) -> None:
    if (healed := min(character.wounds, amount)) > 0:
        character.wounds -= healed
        campaign.record_change(character, Fate.HEALED, healed)


def pass_a_watch(campaign: Campaign, character: Character) -> None:
    mended = campaign.rules.watch_hours * max(1, character.creature.hit_dice)
    character.nonlethal = max(0, character.nonlethal - mended)
    if character.free and Trouble.FIRE in troubles(campaign, character.ward):
        _brave(campaign, character, Save.DODGE, "the fire", campaign.rules.fire_damage)


def pass_midnight(campaign: Campaign, character: Character) -> None:
    if character.free and Trouble.PLAGUE in troubles(campaign, character.ward):
        _brave(campaign, character, Save.ENDURE, "the plague", campaign.rules.plague_damage)
    if character.free and not watches.is_rested(campaign.rules, character.rested):
        character.fatigued = True
        campaign.record_change(character, Fate.FATIGUED)
    character.rested = 0
    character.asked.clear()


def _brave(campaign: Campaign, character: Character, save: Save, threat: str, dice: str) -> None:
    if saves_against(campaign, character, save, threat):
        return
    damage = max(0, campaign.dice().roll(Dice.parse(dice)))
    character.wounds += damage
    campaign.record_change(character, Fate.HURT, damage)
    if character.hp <= campaign.city.rules.injury.dead_at:
        character.status, character.order = Status.DEAD, None
        campaign.deaths += 1
        campaign.record_change(character, Fate.DIED)


def set_free(campaign: Campaign, character: Character) -> None:
    character.status, character.release, character.browsing = Status.FREE, None, None
    campaign.record_change(character, Fate.FREED)

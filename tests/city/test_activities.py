import pytest

from game.city import engine, events, renown
from game.city.conditions import causes, known_places
from game.city.gear import equipped
from game.city.orders import Do, Order
from game.city.prospects import prospects
from game.city.state import Status
from game.fight.actions.command import RefusedError
from tests.city.town import begin, only, spend, tell, wait
from tests.files.city.comparing import snapshot

BEN = '[[character]]\nname = "Ben"\n'
SHOP = {
    "rest": """
        item.cloak = { price = 6, skills = { hide = 3 }, ac = 1, attack = 2 }
        item.salve = { price = 4, power = "cure" }
        item.ring = { price = 30, loot = true }
        """,
    "market": """
        [[place]]
        name = "Shop"
        sells = ["cloak", "salve"]
        fence = true
        gossip = ["Eels are up.", "Hats are down."]
        person = { name = "Tom", wage = 9 }
        """,
}


def test_the_party_splits_and_meets_again_in_no_time():
    campaign = begin(rest=BEN)
    tell(campaign, "travel", "Docks")
    assert [one.ward for one in campaign.at_large] == ["Docks", "Market"]
    tell(campaign, "travel", "Docks", who="Ben")
    assert (len(campaign.company("Docks")), campaign.time) == (2, 6)


def test_one_activity_a_watch():
    campaign = begin()
    tell(campaign, "explore")
    happened = spend(campaign, "patrol")
    assert (len(only(happened, events.Patrol)), campaign.explored, campaign.time) == (1, set(), 9)


@pytest.mark.parametrize(("speed", "miles", "watches"), [(30, 10, 1), (30, 11, 2), (20, 20, 3)])
def test_a_place_outside_the_walls_takes_a_watch_for_each_third_of_movement(speed, miles, watches):
    farm = f'[[ward]]\nname = "Farm"\nmap = "docks.tmx"\nmiles = {miles}'
    campaign = begin(ann=f"speed = {speed}", rest=farm)
    tell(campaign, "travel", "Farm")
    wait(campaign, watches - 1)
    assert campaign.characters["Ann"].ward == "Market"
    wait(campaign, 1)
    assert campaign.characters["Ann"].ward == "Farm"


def test_exploring_reveals_places_and_a_way_round_the_gate():
    campaign = begin(
        market='place = { name = "Den", hidden = true }',
        rest="""way = [
            { between = ["Market", "Docks"], name = "the gate", slow = true },
            { between = ["Market", "Docks"], name = "the drain", hidden = true },
        ]""",
    )
    assert (known_places(campaign, "Market"), tell(campaign, "travel", "Docks")) == ([], [])
    assert only(spend(campaign, "explore"), events.Explore)[0].found == ("Den", "the drain")
    assert tell(campaign, "travel", "Docks")[0].arrived


def test_a_patrol_shows_what_is_brewing_and_settles_small_troubles():
    campaign = begin(
        market="""
        troubles = { name = "fire", when = { from_day = 4 } }
        amiss = { text = "A lost child.", positive = 8 }"""
    )
    (patrol,) = only(spend(campaign, "patrol"), events.Patrol)
    assert (patrol.troubles, patrol.brewing, patrol.settled) == ((), (("fire", 4),), 1)
    assert renown.feeling(campaign, campaign.characters["Ann"], "Market").scores == (8 - 3, 0)
    assert only(spend(campaign, "patrol"), events.Patrol)[0].settled == 0


def test_each_thing_is_found_once():
    campaign = begin(market='place = { name = "Shed", search = 4, find = { coins = 7 } }')
    spend(campaign, "search", "Shed")
    spend(campaign, "search", "Shed")
    assert campaign.coins == 19 + 7


def test_gossip_needs_no_roll_and_a_second_visit_draws_suspicion_for_a_day():
    campaign = begin(**SHOP)
    ann = campaign.characters["Ann"]
    assert len(only(spend(campaign, "listen", "Shop"), events.Gain)) == 2
    assert causes(campaign, ann, "Market") == []
    spend(campaign, "listen", "Shop")
    wait(campaign, 6)
    assert causes(campaign, ann, "Market") == ["suspicion at Shop"]
    spend(campaign, "listen", "Shop")
    assert causes(campaign, ann, "Market") == []


def test_one_watch_browses_a_whole_market_and_gear_counts():
    campaign = begin(**SHOP)
    spend(campaign, "buy", "Shop", "cloak")
    tell(campaign, "buy", "Shop", "salve")
    armed = equipped(campaign, campaign.characters["Ann"])
    assert (campaign.coins, campaign.time) == (19 - 10, 9)
    assert (armed.skill("hide"), armed.ac, armed.melee.attack) == (3, 11, 2)
    assert armed.powers == {"cure": 1}


def test_a_market_that_shuts_as_the_watch_ends_still_serves_whoever_was_browsing():
    shop = 'place = { name = "Shop", sells = "rope", when = { hours = [6, 9] } }'
    campaign = begin(top="item.rope.price = 1", market=shop)
    spend(campaign, "buy", "Shop", "rope")
    tell(campaign, "buy", "Shop", "rope")
    assert campaign.characters["Ann"].gear == ["rope", "rope"]
    wait(campaign, 1)
    with pytest.raises(RefusedError, match="shut"):
        tell(campaign, "buy", "Shop", "rope")


def test_rest_beyond_the_days_need_is_not_counted_against_it():
    campaign = begin()
    wait(campaign, 1)
    (rest,) = (one for one in prospects(campaign, "Ann") if one.order.do is Do.REST)
    assert rest.notes[0].startswith("Rested enough")


def test_a_fence_pays_half():
    campaign = begin(ann='gear = ["ring", "cloak"]', **SHOP)
    spend(campaign, "fence", "Shop")
    assert (campaign.coins, campaign.characters["Ann"].gear) == (19 + 15, ["cloak"])


def test_a_hireling_stays_while_he_is_paid():
    campaign = begin(**SHOP)
    spend(campaign, "hire", "Tom")
    wait(campaign, 5)
    assert (campaign.coins, campaign.characters["Tom"].status) == (0, Status.FREE)
    wait(campaign, 8)
    assert campaign.characters["Tom"].status is Status.QUIT


def test_two_cannot_spend_the_same_coins():
    campaign = begin(top="coins = 9", market=SHOP["market"], rest=SHOP["rest"] + BEN)
    tell(campaign, "buy", "Shop", "cloak", who="Ben")
    happened = spend(campaign, "buy", "Shop", "cloak")
    assert (campaign.coins, len(only(happened, events.Change, fate="thwarted"))) == (1, 1)


def test_a_spell_in_public_takes_no_time_and_draws_attention():
    campaign = begin(ann='gear = "salve"', **SHOP)
    ann = campaign.characters["Ann"]
    ann.wounds = 3
    tell(campaign, "cast", "cure", "Ann")
    assert (ann.wounds, ann.gear, campaign.time) == (0, [], 6)
    assert causes(campaign, ann, "Market") == ["a spell in public"]


SCHOLAR = """
[[place]]
name = "Library"
[place.person]
name = "Sage"
impressed_by = { arcana = 5 }
friendly = { coins = 1 }
helpful = { coins = 10 }
unfriendly = { wanted = true }
"""


def test_a_skill_that_impresses_wins_favours_once_a_day():
    campaign = begin(ann="skills = { arcana = 24, perform = 30 }", market=SCHOLAR)
    assert engine.refusal(campaign, "Ann", Order(Do.TALK, "Sage", "perform"))
    (talk,) = only(tell(campaign, "talk", "Sage", "arcana"), events.Talk)
    assert (talk.check.total - talk.check.d20, talk.after, campaign.coins) == (29, "helpful", 30)
    with pytest.raises(RefusedError, match="enough for one day"):
        tell(campaign, "talk", "Sage", "arcana")


def test_someone_who_is_put_off_hinders():
    campaign = begin(ann="diplomacy = -20", market=SCHOLAR)
    tell(campaign, "talk", "Sage", "diplomacy")
    assert causes(campaign, campaign.characters["Ann"], "Docks") == [
        "informed on by Sage",
        "wanted",
    ]


def test_odds_and_refusals_change_nothing():
    campaign = begin(top="coins = 2", **SHOP)
    before = snapshot(campaign)
    refused = {one.label: one.refusal for one in prospects(campaign, "Ann")}
    assert refused["Buy cloak at Shop"] == "It costs 6, and the purse holds 1."
    with pytest.raises(RefusedError):
        tell(campaign, "buy", "Shop", "cloak")
    assert snapshot(campaign) == before


@pytest.mark.parametrize("way", [("fence", "Shop"), ("cast", "cure")])
def test_a_disguise_that_is_sold_or_used_up_is_no_longer_worn(way):
    robe = 'item.robe = { price = 10, loot = true, disguise = true, power = "cure" }'
    campaign = begin(
        ann='gear = "robe"', market='place = { name = "Shop", fence = true }', rest=robe
    )
    tell(campaign, "disguise")
    happened, ann = spend(campaign, *way), campaign.characters["Ann"]
    assert (ann.gear, ann.disguised) == ([], False)
    assert only(happened, events.Change, fate=events.Fate.UNMASKED)


def open_to(campaign, do, who="Ann"):
    return [one.order for one in prospects(campaign, who) if one.order.do == do and not one.refusal]


def test_an_item_is_used_up_once_the_slots_for_its_spell_are_spent():
    campaign = begin(
        top='item.scroll.power = "cure light wounds"',
        ann='gear = "scroll"\nspell_slots = { 1 = 1 }\nspells."cure light wounds" = "slots"',
    )
    tell(campaign, "cast", "cure light wounds")
    assert campaign.characters["Ann"].gear == ["scroll"]
    tell(campaign, "cast", "cure light wounds")
    assert (campaign.characters["Ann"].gear, open_to(campaign, "cast")) == ([], [])


@pytest.mark.parametrize(("unwatched", "stopped"), [("true", False), ("false", True)])
def test_a_slow_way_that_is_unwatched_avoids_the_checkpoint(unwatched, stopped):
    campaign = begin(
        ann='wanted = true\nward = "Docks"',
        market='troubles = "checkpoints"',
        rest=f'way = {{ between = ["Market", "Docks"], slow = true, unwatched = {unwatched} }}',
    )
    assert bool(only(spend(campaign, "travel", "Market"), events.Attention)) is stopped


def test_a_deals_failure_comes_only_when_its_condition_holds():
    failure = "{ coins = -5, when.hours = [9, 12] }"
    deal = f'{{ name = "Dice", skill = "bluff", dc = 99, failure = {failure} }}'
    campaign = begin(market=f'place = {{ name = "Den", deal = {deal} }}')
    spend(campaign, "deal", "Dice")
    assert campaign.coins == 19
    spend(campaign, "deal", "Dice")
    assert campaign.coins == 14


def test_someone_who_is_helpful_already_still_does_his_favour():
    aunt = '{ name = "Aunt", attitude = "helpful", helpful = { coins = 10 } }'
    campaign = begin(ann="diplomacy = 10", market=f'place = {{ name = "Home", person = {aunt} }}')
    tell(campaign, "talk", "Aunt", "diplomacy")
    assert campaign.coins == 19 + 10
    wait(campaign, 8)
    assert "won over" in engine.refusal(campaign, "Ann", Order(Do.TALK, "Aunt", "diplomacy"))

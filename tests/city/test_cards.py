"""Every entry on a ward's card changes an outcome."""

import pytest

from game.city import engine, events
from game.city.conditions import causes
from game.city.orders import Do, Order
from game.city.prospects import prospects
from game.city.staging import stage
from game.fight.setup import set_scene, start
from game.fight.state import events as in_fight
from game.fight.state.scene import WATCH
from game.tactics.choice import play_out
from tests.city.town import begin, only, spend, tell, wait

BAKER = 'place = { name = "Shop", person = { name = "Baker", template = "merchant", hp = 300 } }\n'
BULLY = "hp = 300\ninitiative = 30\nattack = 30"


def fight_in(card="", top="starts_at = 12", ann=BULLY):
    campaign = begin(top=top, ann=ann, market=BAKER + card)
    tell(campaign, "attack", "Baker")
    staged = stage(campaign)
    return start(staged.scene, staged.seed)


def first(fight, kind):
    return next((event for event in play_out(fight) if type(event) is kind), None)


def heads(fight):
    """The townsfolk in the street when `fight` was set."""
    return len(set_scene(fight.scene, fight.seed).crowd.townsfolk())


@pytest.mark.parametrize(
    ("card", "scores"),
    [("", (0, 0)), ('race = "elf"', (4, 0)), ('races = { elf = "unfriendly" }', (0, 2))],
)
def test_its_people_and_their_regard_for_other_races_set_standing(card, scores):
    assert fight_in(card).fighters[0].ledger.scores == scores


@pytest.mark.parametrize(
    ("card", "negative"), [("", 10), ('pities = "merchant"', 20), ('loathes = "merchant"', 0)]
)
def test_whom_it_pities_and_loathes_sets_the_cost_of_a_blow(card, negative):
    fight = fight_in(card)
    assert first(fight, in_fight.Attack).fighter == 0
    assert fight.fighters[0].ledger.scores.negative == negative


def test_pity_and_loathing_reach_the_townsfolk():
    folk = fight_in('pities = "dog"\nloathes = "beggar"').scene.commoners
    regards = {role.name: role.regard for role in folk}
    assert [regards[name] for name in ("Dog", "Beggar", "Child")] == [
        "sympathetic",
        "loathed",
        "indifferent",
    ]


def test_the_crowd_and_the_light_are_those_of_the_watch():
    card = "crowd = [0, 1, 2, 3, 44, 5, 6, 7]"
    noon, midnight = fight_in(card), fight_in(card, "starts_at = 0")
    assert (heads(noon), noon.scene.night) == (44, False)
    assert [one.scene.time for one in (noon, fight_in(card, "starts_at = 18"))] == ["day", "dusk"]
    assert (heads(midnight), midnight.scene.night) == (0, True)
    assert first(noon, in_fight.Deed)
    assert not first(midnight, in_fight.Deed)


@pytest.mark.parametrize("after", [2, 5])
def test_the_city_watch_comes_as_soon_as_the_card_says(after):
    fight = fight_in(f"watch_after = {after}")
    assert first(fight, in_fight.Enter).round == fight.alarm[0] + after


@pytest.mark.parametrize("card", ["watch_after = 0", 'troubles = "war"', 'troubles = "ruin"'])
def test_the_city_watch_may_never_come(card):
    assert all(role.side != WATCH for role in fight_in(card).scene.roles)


@pytest.mark.parametrize(
    ("card", "keep"),
    [
        ("", 1),
        ("prices = 400", 4),
        ('troubles = "war"', 2),
        ('troubles = "famine"', 3),
        ('troubles = { name = "famine", when = { from_day = 2 } }', 1),
    ],
)
def test_prices_follow_the_card_and_its_troubles(card, keep):
    assert begin(market=card).coins == 20 - keep


@pytest.mark.parametrize(
    ("card", "hour", "watches"),
    [
        ("", 12, 0),
        ("crowd = 200", 12, 1),
        ('troubles = "checkpoints"', 12, 1),
        ('troubles = "ruin"', 12, 1),
        ('troubles = "fire"', 12, 1),
        ('troubles = "curfew"', 12, 0),
        ('troubles = "curfew"', 21, 1),
        ('bans = "elf"', 12, 1),
        ('bans = "human"', 12, 0),
    ],
)
def test_what_slows_travel(card, hour, watches):
    campaign = begin(top=f"starts_at = {hour}", ann='ward = "Docks"', market=card)
    taken = {one.order: one.watches for one in prospects(campaign, "Ann")}
    assert taken[Order(Do.TRAVEL, "Market")] == watches
    assert len(tell(campaign, "travel", "Market")) == 1 - watches


@pytest.mark.parametrize(("trouble", "size"), [("plague", 50), ("ruin", 25), ("curfew", 10)])
def test_troubles_thin_the_crowd(trouble, size):
    assert heads(fight_in(f'crowd = 100\ntroubles = "{trouble}"', "starts_at = 21")) == size


def test_a_curfew_and_a_ban_draw_attention():
    campaign = begin(top="starts_at = 21", market='troubles = "curfew"\nbans = "elf"')
    drawn = causes(campaign, campaign.characters["Ann"], "Market")
    assert drawn == ["out after curfew", "out of bounds"]


def test_a_checkpoint_knows_a_wanted_face():
    campaign = begin(ann='ward = "Docks"\nwanted = true', market='troubles = "checkpoints"')
    assert only(spend(campaign, "travel", "Market"), events.Attention)


@pytest.mark.parametrize(("trouble", "saves", "most"), [("fire", 8, 6), ("plague", 1, 4)])
def test_fire_burns_each_watch_and_plague_each_night(trouble, saves, most):
    frail = "hp = 100\nsaves = { dodge = -20, endure = -20 }"
    happened = wait(begin(ann=frail, market=f'troubles = "{trouble}"'), 8)
    hurts = [event.amount for event in only(happened, events.Change, fate="hurt")]
    assert len(hurts) == saves
    assert all(1 <= hurt <= most for hurt in hurts)


def test_there_are_no_beds_in_a_ruin():
    (save,) = only(engine.end_watch(begin(market='troubles = "ruin"')), events.Trial)
    assert save.about == "Endure against sleeping rough"

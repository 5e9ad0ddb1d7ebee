"""What goes into a fight from the city, and what comes back out."""

from dataclasses import replace

import pytest

from game.city import engine, events, unattended
from game.city.orders import Do, Order
from game.city.staging import stage
from game.city.state import Status
from game.fight.actions.command import RefusedError
from game.fight.combat import holds
from game.fight.game_master.figures import Add, SetSide
from game.fight.game_master.intervention import intervene
from game.fight.game_master.numbers import SetHitPoints, SetNumbers
from game.fight.setup import start
from game.fight.state.events import Outcome
from game.fight.state.modifiers import save_modifiers, skill_modifiers
from rules.d20.injury import Health
from rules.d20.saves import Save
from rules.dice import total
from tests.city.town import begin, only, spend, tell, wait

AMBUSH = """
rules.city = {{ encounter = 6, encounter_most = 6, encounter_every = "1" }}
item.salve = {{ power = "cure" }}
[[character]]
name = "Ben"
ward = "Docks"
[[encounter]]
name = "Ambush"
foes = {{ template = "thug", hp = 200, attack = 40, ac = 60, merciful = {merciful}, damage = 30 }}
coins = 100
{more}
"""


def ambushed(*, merciful="true", more="", ann=""):
    rest = AMBUSH.format(merciful=merciful, more=more)
    campaign = begin(ann=ann, market="crowd = 0\nwatch_after = 0", rest=rest)
    spend(campaign, "patrol")
    return campaign


def begun(campaign):
    staged = stage(campaign)
    return start(staged.scene, staged.seed)


def test_a_violent_encounter_holds_the_clock_until_it_is_fought():
    campaign = ambushed()
    assert (campaign.time, [role.name for role in stage(campaign).scene.roles]) == (
        6,
        ["Ann", "Thug"],
    )
    for act in (lambda: wait(campaign, 1), lambda: engine.finish_fight(campaign, begun(campaign))):
        with pytest.raises(RefusedError):
            act()
    unattended.resolve(campaign)
    assert (campaign.time, campaign.fights, stage(campaign)) == (9, 1, None)


def test_foes_can_be_talked_down():
    assert stage(ambushed(more="calm = 15", ann="diplomacy = 14")) is None


def test_wounds_and_fatigue_go_in():
    campaign = ambushed(ann="hp = 20\nhide = 5")
    ann = campaign.characters["Ann"]
    ann.wounds, ann.nonlethal, ann.fatigued = 6, 2, True
    fight = begun(campaign)
    fighter = fight.fighters[0]
    assert (fighter.hp, fighter.nonlethal, fighter.creature.hp) == (14, 2, 20)
    assert total(skill_modifiers(fighter, "hide")) == 5 - 1
    assert total(save_modifiers(fight, fighter, Save.BRAVE, None)) == 1 - 1


def test_wounds_spent_items_prisoners_and_spoils_come_out():
    campaign = ambushed(ann='hp = 20\ngear = ["salve", "salve"]\npowers = { cure = 1 }')
    fight, ann = begun(campaign), campaign.characters["Ann"]
    fight.fighters[0].hp, fight.fighters[0].used = 11, {"cure": 2}
    holds.take_captive(fight, fight.fighters[1], bound=False)
    fight.outcome = Outcome.WON
    engine.finish_fight(campaign, fight)
    assert (ann.wounds, ann.gear, ann.used) == (9, ["salve"], {"cure": 1})
    assert (campaign.prisoners, campaign.coins) == (["Thug"], 18 + 100)


def test_the_dead_stay_dead():
    campaign = ambushed(merciful="false")
    unattended.resolve(campaign)
    assert (campaign.characters["Ann"].status, campaign.deaths) == (Status.DEAD, 1)
    assert engine.refusal(campaign, "Ann", Order(Do.REST)) == "Ann is dead."


def test_robbers_take_half_the_purse_and_no_prisoners():
    campaign = ambushed(more="robs = true")
    unattended.resolve(campaign)
    assert (campaign.coins, campaign.characters["Ann"].status) == (18 - 9, Status.FREE)


def test_a_prisoner_is_held_two_days_or_bought_out():
    campaign = ambushed(more="repeats = false")
    unattended.resolve(campaign)
    assert campaign.characters["Ann"].status is Status.PRISONER
    (freed,) = only(wait(campaign.clone(), 20), events.Change, fate="freed")
    assert freed.time == 6 + 48
    tell(campaign, "travel", "Market", who="Ben")
    campaign.coins = 15
    spend(campaign, "bail", "Ann", who="Ben")
    assert (campaign.coins, campaign.characters["Ann"].status) == (0, Status.FREE)


def test_standing_orders_cannot_repeat_a_fight_for_ever():
    campaign = begin(
        top='days = 1\nstarts_at = 18\norder = { do = "attack", person = "Statue" }',
        ann="speed = 0",
        market='crowd = 0\nplace = { name = "Plinth", person = { name = "Statue", speed = 0 } }',
    )
    list(unattended.play_out(campaign))
    assert (campaign.fights, campaign.outcome) == (2, "timeout")


@pytest.mark.parametrize(("health", "paid"), [(Health.DYING, 7), (Health.DEAD, 0)])
def test_a_bounty_is_paid_only_on_a_foe_taken_alive(health, paid):
    campaign = ambushed(more="bounty = 7")
    fight = begun(campaign)
    fight.fighters[1].health, fight.fighters[1].fallen, fight.outcome = health, True, Outcome.WON
    engine.finish_fight(campaign, fight)
    assert (campaign.prisoners, campaign.coins) == (["Thug"] * bool(paid), 18 + 100 + paid)


def test_a_character_whom_the_game_master_turns_still_brings_his_wounds_home():
    campaign = ambushed(ann="hp = 20")
    fight = begun(campaign)
    ann = fight.fighters[0].role
    friend = replace(ann, name="Cat", at=ann.at + 1)
    for ruling in Add(friend), SetSide(0, "foes"), SetHitPoints(0, 11):
        intervene(fight, ruling)
    fight.outcome = Outcome.WON
    engine.finish_fight(campaign, fight)
    assert campaign.characters["Ann"].hp == 11


@pytest.mark.parametrize(("most", "now", "after"), [(50, 50, 20), (50, 15, 15), (10, 10, 10)])
def test_nobody_comes_home_with_more_hit_points_than_his_sheet_has(most, now, after):
    campaign = ambushed(ann="hp = 20")
    fight = begun(campaign)
    for ruling in SetNumbers(0, {"hp": most}), SetHitPoints(0, now):
        intervene(fight, ruling)
    fight.outcome = Outcome.WON
    engine.finish_fight(campaign, fight)
    assert campaign.characters["Ann"].hp == after


def test_an_encounter_that_does_not_repeat_is_not_met_in_two_wards_at_once():
    campaign = begin(rest=AMBUSH.format(merciful="true", more="repeats = false"))
    tell(campaign, "patrol", who="Ben")
    spend(campaign, "patrol")
    assert [clash.ward for clash in campaign.clashes] == ["Market"]


def test_a_prisoner_does_not_go_on_shopping_when_he_is_let_out():
    shop = 'crowd = 0\nwatch_after = 0\nplace = { name = "Shop", sells = "salve" }'
    campaign = begin(market=shop, rest=AMBUSH.format(merciful="true", more="repeats = false"))
    spend(campaign, "buy", "Shop", "salve")
    unattended.resolve(campaign)
    wait(campaign, 15)
    assert campaign.characters["Ann"].able
    assert tell(campaign, "buy", "Shop", "salve") == []  # it takes the watch


@pytest.mark.parametrize("when", ['carries = "key"', 'together_in = "Docks"'])
def test_standing_orders_go_to_a_job_whose_condition_the_party_brings_with_it(when):
    job = f'{{ name = "Raid", ward = "Docks", scenario = "market-brawl", when.{when} }}'
    campaign = begin(
        top=f'item.key.price = 1\njob = {job}\norder = {{ do = "job", job = "Raid" }}',
        rest='[[character]]\nname = "Ben"\ngear = "key"',
    )
    unattended.take_a_watch(campaign)
    assert [clash.characters for clash in campaign.clashes] == [("Ann", "Ben")]

"""What goes into a fight from the city, and what comes back out."""

import pytest

from game.city import engine, events, unattended
from game.city.orders import Do, Order
from game.city.staging import stage
from game.city.state import Status
from game.fight.actions.command import RefusedError
from game.fight.combat import holds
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

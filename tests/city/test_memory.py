"""What a ward remembers, from the fight that earned it to the fight that it colours."""

from msgspec.structs import replace

from game.city import renown, unattended
from game.city.staging import stage
from game.fight.actions.attacks import MeleeAttack
from game.fight.engine import play
from game.fight.setup import start
from game.tactics.choice import choose
from rules.attitude import Scores
from tests.city.town import begin, tell, wait

KILLER = """
hp = 500
ac = 60
attack = 40
damage = "40"
disguise = {disguise}
gear = "mask"
"""
STALLS = """
watch_after = 0
crowd = 60
place = { name = "Stalls", person = [{ name = "Baker", speed = 0 }, { name = "Cooper" }] }
"""
QUAY = """
item.mask = { disguise = true }
[[ward]]
name = "Quay"
map = "docks.tmx"
place = { name = "Pier", person = { name = "Pilot" } }
"""


def killer(disguise=0):
    ann = KILLER.format(disguise=disguise)
    return begin(1, top="coins = 100", ann=ann, market=STALLS, rest=QUAY)


def with_a_murder(staged):
    """The fight up to the Baker's death. Left to herself, Ann would pull that blow."""
    fight = start(staged.scene, staged.seed)
    baker = fight.fighters[fight.scene.ids["Baker"]]
    while not (baker.dead or fight.outcome):
        command = choose(fight, staged.plan)
        at_him = isinstance(command, MeleeAttack) and command.target == baker.id
        play(fight, replace(command, nonlethal=False) if at_him else command)
    return fight


def a_month_after_a_killing(disguise=0):
    campaign = killer(disguise)
    tell(campaign, "attack", "Baker")
    unattended.resolve(campaign, with_a_murder(stage(campaign)))
    assert (campaign.slain, campaign.deaths) == ({"Baker"}, 1)
    tell(campaign, "travel", "Quay")
    wait(campaign, 30 * 8)
    return campaign


def scores_on_attacking(campaign, ward, person):
    if campaign.characters["Ann"].ward != ward:
        tell(campaign, "travel", ward)
    tell(campaign, "attack", person)
    staged = stage(campaign)
    return start(staged.scene, staged.seed).fighters[0].ledger.scores


def test_a_killer_who_is_recognised_a_month_later_starts_at_negative_40():
    assert scores_on_attacking(a_month_after_a_killing(), "Market", "Cooper") == (0, 40)


def test_another_ward_knows_nothing_of_it():
    assert scores_on_attacking(a_month_after_a_killing(), "Quay", "Pilot") == (0, 0)


def test_a_disguise_hides_it_only_if_it_holds():
    for skill, negative in (40, 0), (-40, 40):
        campaign = a_month_after_a_killing(skill)
        tell(campaign, "disguise")
        assert scores_on_attacking(campaign, "Market", "Cooper") == (0, negative)


def test_a_killing_in_a_disguise_that_holds_is_forgotten():
    campaign = killer(40)
    tell(campaign, "disguise")
    tell(campaign, "attack", "Baker")
    unattended.resolve(campaign, with_a_murder(stage(campaign)))
    assert (campaign.slain, renown.notoriety(campaign)) == ({"Baker"}, 0)


def negative_after(campaign, hours):
    later = campaign.clone()
    later.time += hours
    return renown.feeling(later, later.characters["Ann"], "Market").scores.negative


def test_exactly_20_is_gone_after_20_hours_and_21_never():
    campaign = begin()
    renown.remember(campaign, campaign.characters["Ann"], "Market", Scores(0, 20))
    assert [negative_after(campaign, hours) for hours in (0, 8, 19, 20)] == [20, 12, 1, 0]
    renown.remember(campaign, campaign.characters["Ann"], "Market", Scores(0, 21))
    assert negative_after(campaign, 10_000) == 21


def test_a_monstrous_murderer_is_at_44_and_standing_is_not_counted_twice():
    campaign = begin(market='races = { elf = "monstrous" }')
    renown.remember(campaign, campaign.characters["Ann"], "Market", Scores(0, 40))
    assert negative_after(campaign, 720) == 44

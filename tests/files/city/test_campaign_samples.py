"""A file written by each format version. It must open in every later one: never remake it."""

from pathlib import Path

from game.city import events, unattended
from game.files.city import load
from game.files.saves.migrations import VERSION

SAMPLES = Path(__file__).with_name("samples")


def test_each_version_has_its_sample():
    wanted = {f"campaign-{n}.huecity" for n in range(1, VERSION + 1)}
    assert {path.name for path in SAMPLES.iterdir()} == wanted


def test_a_campaign_of_version_1_opens_whole_in_mid_fight_and_plays_to_an_end():
    saved = load(SAMPLES / "campaign-1.huecity")
    campaign, history = saved.campaign, saved.fight.history()
    ann, ben = campaign.characters.values()
    assert (campaign.city.name, list(campaign.city.wards)) == ("Eelby", ["Lane", "Weir"])
    assert (campaign.time, campaign.coins, len(campaign.journal)) == (12, 7, 12)
    assert (campaign.leads, campaign.explored) == (["debt"], {"Weir"})
    assert (ann.gear, ann.ward, ben.ward) == (["cloak"], "Lane", "Weir")
    fight = history.fight
    hp = {fighter.name: fighter.hp for fighter in fight.fighters.values()}
    assert (fight.round, len(history.moments), hp["Ann"], hp["Tom"]) == (3, 6, 42, 23)

    # Whatever the dice and the tactics do from here, these hold.
    unattended.resolve(campaign, fight)
    list(unattended.play_out(campaign))
    assert campaign.fights == 1
    assert isinstance(campaign.journal[-1], events.End)


def test_a_campaign_of_version_2_opens_in_mid_fight_and_plays_to_an_end():
    saved = load(SAMPLES / "campaign-2.huecity")
    campaign, history = saved.campaign, saved.fight.history()
    assert (campaign.city.name, list(campaign.characters)) == ("Eelby", ["Ann"])
    assert ([clash.name for clash in campaign.clashes], len(history.moments)) == (["Footpad"], 2)
    unattended.resolve(campaign, history.fight)
    list(unattended.play_out(campaign))
    assert isinstance(campaign.journal[-1], events.End)

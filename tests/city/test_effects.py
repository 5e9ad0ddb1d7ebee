"""Between fights, a character's checks and saves come from his effects and feats."""

from dataclasses import replace

from msgspec.structs import replace as replace_fields

from game.city import gear
from game.city.prospects import prospects
from rules.d20.saves import Save
from rules.dice import total
from tests.city.town import begin, town

INN = 'place = { name = "Inn", person = { name = "Host" } }'


def bonuses(campaign):
    ann = campaign.characters["Ann"]
    talk = next(one for one in prospects(campaign, "Ann") if one.order.do == "talk")
    skill = gear.skill_modifiers(campaign, ann, "bluff")
    save = gear.save_modifiers(campaign, ann, Save.ENDURE)
    return [total(modifiers) for modifiers in (talk.odds.modifiers, skill, save)]


def test_fatigue_is_whatever_its_effect_says():
    campaign = begin(market=INN)
    rested = bonuses(campaign)
    campaign.characters["Ann"].fatigued = True
    assert bonuses(campaign) == [bonus - 1 for bonus in rested]
    effects = campaign.city.effects
    harmless = replace_fields(effects["fatigued"], bonuses=())
    campaign.city = replace(campaign.city, effects={**effects, "fatigued": harmless})
    assert bonuses(campaign) == rested


def test_a_feat_counts_between_fights():
    campaign = begin(market=INN)
    plain, ann, effects = bonuses(campaign), campaign.characters["Ann"], campaign.city.effects
    feat = replace_fields(effects["fatigued"], name="sickly")
    campaign.city = replace(campaign.city, effects={**effects, "sickly": feat})
    ann.creature = replace(ann.creature, feats={"sickly": 1})
    assert bonuses(campaign) == [bonus - 1 for bonus in plain]


def test_what_a_city_redefines_holds_in_its_jobs():
    city = town(
        top="""
        job = { name = "Brawl", ward = "Market", scenario = "market-brawl" }
        effect.fatigued = { description = "Only tired." }
        power.fireball = { damage = "1d4" }
        """
    )
    (scene,) = city.scenes
    assert scene.effects["fatigued"].bonuses == ()
    assert scene.powers["fireball"] == city.powers["fireball"]

import pytest

from game.city.gear import equipped
from game.city.prospects import prospects
from tests.city.town import begin, tell

BEN = '[[character]]\nname = "Ben"\nhp = 20\n'
CAT = '[[character]]\nname = "Cat"\nhp = 20\n'


def party(power, *wounds, keys="", uses=1, rest=BEN):
    """Ann, who has `power`, and her friends, with these wounds. `keys` define the power."""
    top = f"power.{power} = {{ {keys} }}" if keys else ""
    campaign = begin(top=top, ann=f'hp = 20\npowers = {{ "{power}" = {uses} }}', rest=rest)
    for one, wound in zip(campaign.at_large, wounds, strict=True):
        one.wounds = wound
    return campaign


def cures(campaign):
    offers = prospects(campaign, "Ann")
    return {one.order.detail: one for one in offers if one.order.do == "cast" and one.order.detail}


def wounds_of(campaign):
    return [one.wounds for one in campaign.at_large]


@pytest.mark.parametrize("wounds", [0, 2])
def test_healing_takes_away_as_much_nonlethal_damage(wounds):
    campaign = party("balm", wounds, keys='heal = "5"', rest="")
    ann = campaign.characters["Ann"]
    ann.nonlethal = 8
    tell(campaign, "cast", "balm", "Ann")
    assert (ann.wounds, ann.nonlethal) == (0, 3)


@pytest.mark.parametrize(
    ("keys", "ben", "patients"),
    [
        ('aim = "self"', "", ["Ann"]),
        ('only = "living"', 'type = "undead"', ["Ann"]),
        ('only = "undead"', 'type = "undead"', ["Ben"]),
        ('never = "construct"', 'type = "construct"', ["Ann"]),
        ('never = "self"', "", ["Ben"]),
        ('never = "witless"', "intelligence = 2", ["Ann"]),
        ('only = "another type"', 'type = "giant"', ["Ben"]),
        ('only = "ally"', "", ["Ann", "Ben"]),
        ('only = "foe"', "", []),
        ('most_hit_dice = "2"', "hit_dice = 3", ["Ann"]),
        ('affects = "others"', "", []),
        ('aim = "self", radius = 30, affects = "others"', "", []),
    ],
)
def test_healing_is_offered_only_for_those_it_can_work_on(keys, ben, patients):
    campaign = party("balm", 1, 1, keys=f'heal = "5", {keys}', rest=BEN + ben)
    assert list(cures(campaign)) == patients


@pytest.mark.parametrize(
    ("spell", "patient", "left"),
    [("cure minor wounds", "Ann", [2, 3]), ("inflict minor wounds", "Ben", [3, 2])],
)
def test_cure_heals_the_living_and_inflict_the_undead(spell, patient, left):
    campaign = party(spell, 3, 3, rest=BEN + 'type = "undead"')
    assert list(cures(campaign)) == [patient]
    tell(campaign, "cast", spell, patient)
    assert wounds_of(campaign) == left


@pytest.mark.parametrize(("wounds", "left", "uses_left"), [(4, 0, 6), (13, 3, 0)])
def test_laying_on_hands_spends_a_use_for_each_point_that_is_needed(wounds, left, uses_left):
    campaign = party("lay on hands", 0, wounds, uses=10)
    assert f"It spends {10 - uses_left} uses." in cures(campaign)["Ben"].notes
    tell(campaign, "cast", "lay on hands", "Ben")
    powers = equipped(campaign, campaign.characters["Ann"]).powers
    assert (wounds_of(campaign), powers.get("lay on hands", 0)) == ([0, left], uses_left)


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ("range = 30", [1, 7, 9]),
        ('range = 30, targets = "2"', [1, 7, 4]),
        ('aim = "self", radius = 30', [1, 2, 4]),
    ],
)
def test_one_use_heals_as_many_as_it_would_in_a_fight_and_the_worst_hurt_first(keys, left):
    campaign = party("balm", 6, 7, 9, keys=f'heal = "5", {keys}', rest=BEN + CAT)
    tell(campaign, "cast", "balm", "Ann")
    assert wounds_of(campaign) == left

import pytest

from rules.d20.creature import Creature, Weapon
from rules.dice import Dice, total
from rules.mob import influence
from rules.mob.influence import Attitude
from rules.rulebook import standard_rules

RULES = standard_rules().influence
CLUB = Weapon("club", 0, Dice(1, 6))
SPEAKER = Creature("", "", 1, 10, CLUB, skills={"diplomacy": 6, "arcana": 3, "perform": 9})
MAGE = Creature("mage", "", 1, 10, CLUB, impressed_by={"arcana": 5, "perform": -10})


@pytest.mark.parametrize(
    ("before", "worst", "thresholds"),
    [
        ("hostile", 0, [20, 25, 35, 50]),
        ("unfriendly", 0, [5, 15, 25, 40]),
        ("indifferent", 1, [1, 15, 30]),
        ("friendly", 2, [1, 20]),
        ("helpful", 3, [1]),
    ],
)
def test_the_diplomacy_table(before, worst, thresholds):
    for result in range(-10, 60):
        steps = sum(result >= needed for needed in thresholds)
        assert influence.swayed(RULES, Attitude(before), result) is list(Attitude)[worst + steps]


@pytest.mark.parametrize(("skill", "bonus"), [("diplomacy", 6), ("arcana", 8), ("perform", -1)])
def test_a_skill_that_impresses_stands_in_and_haste_costs_ten(skill, bonus):
    assert total(influence.talk_modifiers(RULES, SPEAKER, MAGE, skill, hasty=False)) == bonus
    assert total(influence.talk_modifiers(RULES, SPEAKER, MAGE, skill, hasty=True)) == bonus - 10


def test_the_best_skill_allows_for_the_listener():
    assert influence.best_skill(SPEAKER, MAGE) == "arcana"


def test_an_unlisted_skill_cannot_stand_in():
    with pytest.raises(ValueError, match="does not impress"):
        influence.talk_modifiers(RULES, SPEAKER, MAGE, "hide", hasty=False)

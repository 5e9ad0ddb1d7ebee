from dataclasses import replace
from fractions import Fraction

import pytest

from rules import odds
from rules.d20.creature import Creature, Weapon, ability_bonus
from rules.d20.saves import Save, base_modifiers, shown_name, succeeds
from rules.dice import Check, Dice, total
from rules.rulebook import standard_rules

RULES = standard_rules().saves


def bonuses(rules=RULES, dc=None, **statistics):
    """A creature's bonus to each save, where it is not 0."""
    club = Weapon("club", 0, Dice(1, 6))
    creature = Creature("", "", 1, 10, club, **{"hit_dice": 0, **statistics})
    totals = {save: total(base_modifiers(rules, creature, save, dc)) for save in Save}
    return {save: bonus for save, bonus in totals.items() if bonus}


@pytest.mark.parametrize(
    ("save", "ability", "old_name"),
    [
        ("struggle", "strength", "Might"),
        ("discern", "intelligence", "Kenning"),
        ("brave", "wisdom", "Faith"),
        ("endure", "constitution", "Health"),
        ("dodge", "dexterity", "Nimbleness"),
        ("presence", "charisma", "Wyrd"),
    ],
)
def test_each_save_has_one_ability_and_two_names(save, ability, old_name):
    assert bonuses(**{ability: 16}) == {save: 3}
    assert Save(old_name) is Save(save)
    assert shown_name(RULES, Save(save)) == save.capitalize()
    assert shown_name(replace(RULES, anglo_saxon_names=True), Save(save)) == old_name


def test_three_hit_dice_and_constitution_14_endure_three_times_in_ten():
    bonus = bonuses(hit_dice=3, constitution=14)["endure"]
    assert odds.reaches(bonus, RULES.target) == Fraction(3, 10)


def test_monsters_add_hit_dice_only_but_where_exceptional():
    assert bonuses(monster=True, hit_dice=2, strength=18) == dict.fromkeys(Save, 2)
    assert bonuses(monster=True, race="hobgoblin", strength=18) == {"struggle": 2}
    assert bonuses(monster=True, race="fey") == {"presence": 2}


def test_the_class_bonus_is_an_option():
    assert bonuses(character_class="fighter") == {}
    assert bonuses(replace(RULES, class_bonus=2), character_class="fighter") == {"brave": 2}
    assert bonuses(replace(RULES, class_bonus=2), character_class="cleric") == {"presence": 2}


@pytest.mark.parametrize(("dc", "modifier"), [(11, 4), (18, -3)])
def test_a_dc_becomes_fifteen_less_the_dc(dc, modifier):
    assert bonuses(dc=dc) == dict.fromkeys(Save, modifier)


def test_only_the_total_matters():
    assert succeeds(RULES, Check(1, (), 20))
    assert not succeeds(RULES, Check(20, (), 19))


def test_ability_bonuses_round_down():
    assert [ability_bonus(score) for score in (3, 9, 10, 11, 18)] == [-4, -1, 0, 0, 4]

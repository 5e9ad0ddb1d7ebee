"""House rules are read through the shared forms, within their bounds."""

import tomllib
from dataclasses import asdict
from fnmatch import filter as matching
from pathlib import Path

import pytest

from game.files.content.house_rules import special_types, with_house_rules
from rules.rulebook import standard_rules, standard_tables
from tests.files.authoring import refusal
from tests.files.test_any_input import leaves


def read(text):
    return with_house_rules(tomllib.loads(text), Path("house.toml"))


def test_every_standard_value_may_be_written():
    assert asdict(with_house_rules(standard_tables(), Path())) == asdict(standard_rules())


def test_every_rule_with_a_type_of_its_own_exists():
    rules = [".".join(place) for place in leaves(standard_tables())]
    assert [rule for rule in special_types() if not matching(rules, rule)] == []


def test_keys_and_names_may_be_spelt_freely():
    rules = read("[Saves]\nClass-Bonus = '+2'\nraces.Fey.Faith = 1\nclasses.Rogue = 'Dodge'")
    assert (rules.saves.class_bonus, rules.saves.classes["rogue"]) == (2, "dodge")
    assert rules.saves.races["fey"] == {"presence": 2, "brave": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("combt.cover = 1", "'combt' is not a key here. Did you mean 'combat'?"),
        ("combat = 1", "combat: it must be a table"),
        ("combat.cover = 2001", "combat, cover: it must be at most 2,000"),
        ("combat.cover = true", "it must be a whole number, not true"),
        ("combat.concealment = 101", "it must be at most 100"),
        ("combat.paralysis = 'long'", "not a roll of dice"),
        ("muster.interval = 0", "it must be at least 1"),
        ("muster.slow_helpers = 3", "it must be true or false"),
        ("muster.bands.many = '1d4'", "'many' must be a whole number"),
        ("muster.bands = { 5 = '1d4', 05 = '1d6' }", "are the same name"),
        ("perception.intervals.1 = 0", "it must be at least 1"),
        ("perception.sight = '9 m'", "write 30"),
        ("city.lodging.inn = -1", "it must be at least 0"),
        ("city.watch_hours = 5", "must divide the 24 hours"),
        ("crowd.kinds.dog = 99", "more than 100"),
        ("crowd.spot_least = 7", "more than spot_most"),
        ("saves.races.12.dodge = 1", "'12' must be a name"),
        ("saves.races.elf = { brave = 1, faith = 2 }", "are the same name"),
        ("saves.classes.bard = 'will'", "'will' is not a save"),
        ("influence.diplomacy.hostile.frendly = 1", "Did you mean 'friendly'?"),
        pytest.param(
            "".join(f"muster.bands.{n} = 1\n" for n in range(101)), "limit of 100", id="rows"
        ),
    ],
)
def test_a_mistake_is_told(text, message):
    assert message in refusal(read, text)

from dataclasses import replace

import pytest

from rules.d20.formulas import evaluate
from rules.rulebook import standard_rules
from tests.sketch import PLAIN

RULES = standard_rules()
OAF = replace(PLAIN, strength=17, intelligence=7)


@pytest.mark.parametrize(
    ("formula", "at_rank_three"),
    [
        ("4", "4"),
        ("-2", "-2"),
        ("5 − 2", "3"),
        ("2d6+1", "2d6+1"),
        ("1 + 1d4 - 3", "1d4-2"),
        ("rank", "3"),
        ("2 per rank + 1", "7"),
        ("10 - 2 per rank", "4"),
        ("2d6 per rank + 1", "6d6+1"),
        ("50d6 per rank", "100d6"),
        ("strength", "3"),
        ("strength bonus", "3"),
        ("intelligence", "-2"),
        ("intelligence bonus", "0"),
        ("-intelligence", "2"),
        ("-combat.prone", "-4"),
        ("combat.paralysis + rank", "1d6+3"),
    ],
)
def test_what_a_formula_comes_to(formula, at_rank_three):
    assert str(evaluate(formula, RULES, OAF, 3)) == at_rank_three


def test_a_formula_follows_the_house_rules():
    house = replace(RULES, combat=replace(RULES.combat, shaken=-3))
    assert [evaluate("combat.shaken", rules, OAF).bonus for rules in (RULES, house)] == [-2, -3]


@pytest.mark.parametrize(
    "formula",
    ["", "1 +", "luck", "1d6 + 1d4", "5 - 1d4", "combat.nothing", "muster.bands", "combat.__doc__"],
)
def test_a_bad_formula_is_refused(formula):
    with pytest.raises(ValueError, match=r"dice|house rules"):
        evaluate(formula, RULES, OAF)

"""Typed bonuses, and how they stack."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.d20.bonuses import Bonus, stacked
from rules.dice import Modifier, total

ADDING = ["untyped", "circumstance", "dodge"]
VALUES = st.integers(-6, 6).filter(bool)
MODIFIERS = st.lists(
    st.builds(
        Modifier, st.sampled_from("xyz"), VALUES, st.sampled_from([*ADDING, "morale", "luck"])
    ),
    max_size=8,
).map(tuple)


@pytest.mark.parametrize(
    ("modifiers", "result"),
    [
        ([("x", 1, "morale"), ("y", 2, "morale")], 2),
        ([("x", 1, "morale"), ("y", 2, "luck")], 3),
        ([("x", -1, "morale"), ("y", -2, "morale")], -2),
        ([("x", 3, "morale"), ("y", -2, "morale")], 1),
        *(([("x", 1, kind), ("y", 2, kind)], 3) for kind in ADDING),
        *(([("x", 1, kind), ("x", 2, kind)], 2) for kind in ADDING),
        ([("x", -1, "untyped"), ("y", -2, "untyped")], -3),
        ([], 0),
    ],
)
def test_worked_examples(modifiers, result):
    assert total(stacked(tuple(Modifier(*each) for each in modifiers))) == result


@given(MODIFIERS)
def test_each_type_or_source_gives_its_best_bonus_and_its_worst_penalty(modifiers):
    groups = {}
    for one in modifiers:
        groups.setdefault((one.type, one.type in ADDING and one.reason), [0]).append(one.value)
    assert total(stacked(modifiers)) == sum(max(each) + min(each) for each in groups.values())


@given(MODIFIERS, st.randoms(use_true_random=False))
def test_neither_order_nor_repetition_changes_the_total(modifiers, luck):
    shuffled = tuple(luck.sample(modifiers * 2, 2 * len(modifiers)))
    assert total(stacked(shuffled)) == total(stacked(modifiers))


@given(MODIFIERS)
def test_stacking_invents_nothing_and_need_be_done_only_once(modifiers):
    kept = stacked(modifiers)
    assert set(kept) <= set(modifiers)
    assert stacked(kept) == kept


@given(MODIFIERS.filter(bool))
def test_one_more_bonus_never_hurts_and_one_more_penalty_never_helps(modifiers):
    change, added = total(stacked(modifiers)) - total(stacked(modifiers[1:])), modifiers[0].value
    assert min(0, added) <= change <= max(0, added)


@pytest.mark.parametrize(
    ("circumstances", "holds"),
    [
        (("melee", "charge"), True),
        (("flanking", "charge", "melee"), True),
        (("melee",), False),
        (("melee", "charge", "touch"), False),
        (("melee", "charge", "helpless"), False),
    ],
)
def test_a_bonus_needs_all_of_when_and_none_of_unless(circumstances, holds):
    bonus = Bonus("attack", "1", when=("melee", "charge"), unless=("touch", "helpless"))
    assert bonus.holds(circumstances) is holds

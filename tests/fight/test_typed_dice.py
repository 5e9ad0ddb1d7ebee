"""Dice typed in at the table go to the roll that they were typed for, and to no other."""

import pytest

from game.fight import actions as do
from game.fight.actions.command import RefusedError
from game.fight.game_master import TypeDice
from game.fight.state import events
from game.fight.state.snapshot import snapshot
from tests.sketch import DAGGER, FISTS, Table, only, stage


def type_in(table, fighter, **faces):
    table.play(TypeDice(fighter.id, {why: tuple(each) for why, each in faces.items()}))


def test_a_hit_uses_the_attack_and_damage_dice():
    table = stage("Ab")
    type_in(table, table.A, attack=[15], damage=[7])
    (attack,) = only(table.play(do.Strike(table.b.id)), events.Attack)
    assert (attack.blow.check.d20, table.b.hp) == (15, 13)


@pytest.mark.parametrize("furtive", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_after_a_miss_the_damage_die_goes_nowhere(seed, furtive):
    start = stage("oAbo", seed=seed).fight

    def after_missing(**damage):
        table = Table(start.clone())
        type_in(table, table.A, attack=[2], **damage)
        return table.play(do.Strike(table.b.id, furtive=furtive)), snapshot(table.fight)

    assert after_missing(damage=[7]) == after_missing()


def test_a_foes_attack_of_opportunity_does_not_take_the_typed_die():
    def d20s(**faces):
        table = stage("Ab", A={"melee": FISTS})
        type_in(table, table.A, **faces)
        happened = table.play(do.Strike(table.b.id))
        return [attack.blow.check.d20 for attack in only(happened, events.Attack)]

    foes_own = d20s(save=[1])[0]
    assert [d20s(attack=[face]) for face in (2, 17)] == [[foes_own, 2], [foes_own, 17]]


def test_the_damage_die_does_not_confirm_a_threat():
    def blow(face):
        table = stage("Ab", b={"ac": 40})
        type_in(table, table.A, attack=[20], damage=[face])
        return only(table.play(do.Strike(table.b.id)), events.Attack)[0].blow

    assert blow(7).confirmation.d20 == blow(3).confirmation.d20
    assert (blow(7).damage, blow(3).damage) == (7, 3)


def test_the_mobs_d20s_can_be_typed():
    table = stage("oAbo")
    type_in(table, table.A, attack=[2], muster=[3, 4])
    musters = only(table.play(do.Strike(table.b.id)), events.Muster, fighter=table.A.id)
    assert [muster.d20 for muster in musters] == [3, 4]


def test_a_nine_for_a_d4_is_refused_and_nothing_changes():
    table = stage("Ab", A={"melee": DAGGER})
    type_in(table, table.A, attack=[15], damage=[9])
    before = snapshot(table.fight)
    with pytest.raises(RefusedError, match="A d4 cannot show the 9"):
        table.play(do.Strike(table.b.id))
    assert snapshot(table.fight) == before


def test_a_face_that_no_d20_has_is_refused_as_it_is_typed():
    table = stage("Ab")
    with pytest.raises(RefusedError, match="No attack die shows 21"):
        type_in(table, table.A, attack=[21])


def test_a_damage_die_typed_alone_does_not_wait_for_a_later_hit():
    table = stage("Ab")
    type_in(table, table.A, damage=[7])
    table.play(do.Strike(table.b.id), dice=[2])
    assert not table.fight.typed

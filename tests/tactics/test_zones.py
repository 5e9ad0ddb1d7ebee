"""What the built-in tactics do about zones, and with the spells of ground and stealth."""

import pytest

from game.fight import actions as do
from game.fight.state import events
from game.tactics.choice import choose
from rules.d20.creature import Casting
from tests.fight.casters import along, cast, field, has, with_spells
from tests.sketch import FISTS

BRAWLER = {"ranged": None}
NO_FIGHTER = {"melee": FISTS, "ranged": None}


def take_turn(table, fighter):
    table.turn_of(fighter)
    while table.fight.actor is fighter:
        table.play(choose(table.fight))


@pytest.mark.parametrize(("feats", "goes_round"), [({}, True), ({"fireproof": 1}, False)])
def test_he_goes_round_a_wall_of_fire_unless_it_cannot_hurt_him(feats, goes_round):
    table = with_spells(
        field(14, 10, A=(0, 4), b=(10, 4)), "wall of fire", b=BRAWLER | {"feats": feats},
        content='[effect.fireproof]\nimmune = "fire"',
    )  # fmt: skip
    cast(table, "wall of fire", 4, 4)
    for _ in range(3):
        take_turn(table, table.b)
    assert table.events(events.Attack, fighter=table.b.id)
    assert bool(table.events(events.Harm)) != goes_round


def test_he_gets_out_of_the_heat_and_not_through_the_wall():
    table = with_spells(field(12, 3, A=(0, 1), b=(5, 1)), "wall of fire", b=BRAWLER)
    cast(table, "wall of fire", 4, 1)
    for _ in range(3):
        take_turn(table, table.b)
    assert len(table.events(events.Harm)) == 1


def test_one_who_is_stuck_and_can_do_nothing_else_tries_to_break_free():
    table = with_spells("A.....b", "web", b=BRAWLER)
    cast(table, "web", 6, dice=[1])
    table.turn_of(table.b)
    assert choose(table.fight) == do.BreakFree()


@pytest.mark.parametrize("spell_like", [False, True])
def test_a_caster_walks_out_of_silence_if_he_needs_words(spell_like):
    spell = "cure light wounds"
    healer = {"powers": {spell: 1}, "casting": {spell: Casting(spell_like=spell_like)}}
    table = with_spells(field(14, 1, A=(13, 0), b=(6, 0)), "silence", b=healer | BRAWLER)
    cast(table, "silence", 9)
    take_turn(table, table.b)
    assert has(table.b, "silenced") == spell_like


@pytest.mark.parametrize("spell", ["web", "stinking cloud", "glitterdust", "grease"])
def test_an_area_is_laid_on_foes_but_never_on_friends_or_townsfolk(spell):
    foes = {"A": (0, 1), "b": (7, 1), "c": (7, 2)}
    table = with_spells(field(14, 4, **foes), spell, A=NO_FIGHTER)
    use = choose(table.fight)
    assert {one.id for one in use.reached(table.fight, table.A)} == {table.b.id, table.c.id}
    ring = [(column, row) for column in (6, 8) for row in range(4)]
    table = with_spells(field(14, 4, o=ring, **foes), spell, A=NO_FIGHTER)
    assert not isinstance(choose(table.fight), do.Use)


def test_he_vanishes_once_and_then_fights():
    table = with_spells("A...b", "greater invisibility", "acid splash", A=NO_FIGHTER)
    assert choose(table.fight) == do.Use("greater invisibility", table.A.id)
    table.play(choose(table.fight))
    table.turn_of(table.A)
    assert choose(table.fight) != do.Use("greater invisibility", table.A.id)


@pytest.mark.parametrize("spell", ["glitterdust", "faerie fire", "see invisibility"])
def test_a_foe_who_vanishes_is_shown_up(spell):
    table = with_spells("A......b.", spell, b={"powers": {"invisibility": 1}})
    table.turn_of(table.b)
    table.play(do.Use("invisibility", table.b.id))
    table.play(along(table, 8))
    take_turn(table, table.A)
    assert table.events(events.Use, power=spell)
    assert table.b.id in table.fight.intel["party"].seen


def test_spells_that_need_a_purpose_wait_for_orders():
    spells = (
        "invisibility", "see invisibility", "faerie fire", "fog cloud", "darkness", "silence",
        "disguise self", "ghost sound", "silent image", "enthrall", "dimension door",
    )  # fmt: skip
    assert not isinstance(choose(with_spells("A......b", *spells).fight), do.Use)

"""Zones, and the spells that lay them."""

from fractions import Fraction

import pytest

from game.crowd.people import Mood
from game.fight import actions as do
from game.fight import engine, side_view
from game.fight.game_master import Relocate, SetHitPoints
from game.fight.history import History, reseed
from game.fight.state import events
from game.fight.state.scene import PARTY
from game.files.saves.moments import decode_moments, encode_moments
from rules.dice import total
from tests.fight.casters import along, cast, field, has, with_spells
from tests.fight.harness import RandomPlayer, play_at_random
from tests.sketch import only, turns_left

LANE = "A.....b..........."
SPELLS = (
    "grease", "entangle", "web", "glitterdust", "obscuring mist", "stinking cloud", "darkness",
    "silence", "wall of fire", "invisibility", "greater invisibility", "see invisibility",
    "faerie fire", "disguise self", "suggestion", "calm emotions", "hypnotic pattern", "enthrall",
    "fascinate", "minor image", "dimension door",
)  # fmt: skip


def reloaded(history):
    moments = decode_moments(encode_moments(history.moments), history.moments[0].fight.scene)
    return History(list(moments), history.now).fight


def pass_to(table, fighter, dice):
    """End A's turn, with `dice` for whatever befalls `fighter` as his begins."""
    happened = table.play(do.EndTurn(), dice)
    assert table.fight.actor is fighter
    return happened


@pytest.mark.parametrize(("d20", "falls"), [(13, True), (14, False)])
def test_grease_covers_four_squares_and_fells_at_dc_14(d20, falls):
    table = with_spells("A..b.. ......", "grease")
    assert table.preview(do.Use("grease", square=3)).area == (3, 4, 9, 10)
    cast(table, "grease", 3, dice=[d20])
    assert table.b.prone == falls


def test_a_walk_over_grease_is_foreseen_and_ends_where_he_falls():
    table = with_spells("A.....b", "grease")
    cast(table, "grease", 3)
    table.turn_of(table.b)
    walk = along(table, 5, 4, 3, 2)
    ahead = table.preview(walk)
    assert (ahead.feet, ahead.chances[0].chance) == (30, Fraction(13, 20))
    assert ahead.forecasts[0].gains == {"prone": pytest.approx(0.65)}
    table.play(walk, dice=[13])
    assert (table.b.at, table.b.prone) == (4, True)


def test_one_who_stays_in_a_zone_saves_once_a_round_for_a_round_a_level():
    table = with_spells("A..b", "grease")
    cast(table, "grease", 3, dice=[20])
    for round_number in range(2, 8):
        table.wait_until(round_number)
        pass_to(table, table.b, [20])
    table.wait_until(10)
    assert [save.round for save in table.events(events.Save)] == [1, 2, 3, 4, 5, 6, 7]
    assert [(zone.round, zone.begins) for zone in table.events(events.Zone)] == [(1, 1), (8, 0)]
    assert table.fight.layout.steps[2][3] == 2


@pytest.mark.parametrize(("d20", "stuck"), [(14, True), (15, False)])
def test_a_web_entangles_everyone_and_holds_at_dc_15(d20, stuck):
    table = with_spells(LANE, "web")
    (foreseen,) = table.preview(do.Use("web", square=7)).forecasts
    assert foreseen.gains == pytest.approx({"webbed": 1, "stuck": 0.7})
    cast(table, "web", 7, dice=[d20])
    table.turn_of(table.b)
    assert total(table.preview(do.Shoot(table.A.id)).aim.attack) == -4  # -2, and -4 Dexterity
    assert bool(table.refusal(along(table, 5))) == stuck


def test_a_web_is_crossed_at_a_quarter_speed_and_left_behind():
    table = with_spells(LANE, "web")
    cast(table, "web", 6, dice=[20])
    table.turn_of(table.b)
    assert table.refusal(along(table, 5, 4, 3, 2)) == "That is too far."
    table.play(along(table, 5, 4, 3))
    table.turn_of(table.b)
    table.play(along(table, 2))
    assert not has(table.b, "entangled")


def test_a_blow_that_ends_a_walk_into_a_web_is_foreseen_as_entangled():
    table = with_spells("A.B......c", "web", B={"feats": {"spring attack": 1}, "speed": 120})
    cast(table, "web", 9, dice=[20])
    table.turn_of(table.B)
    shown = table.preview(do.SpringAttack(table.c.id)).aim
    (made,) = only(table.play(do.SpringAttack(table.c.id), dice=[20]), events.Attack)
    assert total(shown.attack) == -2
    assert made.aim == shown


def test_being_slowed_in_mid_walk_takes_back_no_action():
    table = with_spells("A..........b", "web")
    cast(table, "web", 5)
    table.turn_of(table.b)
    table.play(along(table, 10, 9, 8))
    table.play(along(table, 7))
    assert (has(table.b, "entangled"), table.fight.turn.actions) == (True, 0)


@pytest.mark.parametrize(
    ("spell", "skills", "needs"),
    [("web", {}, 18), ("web", {"escape artist": 12}, 15), ("entangle", {"escape artist": 12}, 10)],
)
def test_breaking_free_takes_the_better_of_strength_and_escape_artist(spell, skills, needs):
    for d20, free in (needs - 1, False), (needs, True):
        table = with_spells(LANE, spell, b={"strength": 14, "skills": skills})
        cast(table, spell, 9, dice=[2])
        table.turn_of(table.b)
        assert table.preview(do.BreakFree()).chances[0].chance == Fraction(21 - needs, 20)
        table.play(do.BreakFree(), dice=[d20])
        assert ("moving" not in table.b.profile.forbids) == free
        assert (table.refusal(along(table, 5)) is None) == (free and spell == "entangle")


def test_entangle_tries_again_each_round_for_40_ft():
    table = with_spells(LANE, "entangle")
    assert table.preview(do.Use("entangle", square=9)).area == tuple(range(2, 18))
    cast(table, "entangle", 9, dice=[14])
    table.turn_of(table.A)
    assert not has(table.b, "rooted")
    pass_to(table, table.b, [13])
    assert has(table.b, "entangled")


def test_freedom_of_movement_is_proof_against_a_web():
    table = with_spells(LANE, "web", b={"feats": {"freedom of movement": 1}})
    cast(table, "web", 7)
    assert not has(table.b, "entangled")


@pytest.mark.parametrize(("spell", "until"), [("obscuring mist", 71), ("fog cloud", 701)])
def test_fog_hides_all_beyond_5_ft_even_from_darkvision(spell, until):
    table = with_spells("Ab.c......", spell, A={"darkvision": 60}, b={"tactic": "hold"})
    table.play(do.Use(spell, square=0), reacting=False)
    table.play(do.Pass())
    table.turn_of(table.A)
    assert table.preview(do.Strike(table.b.id)).aim.miss_chance == 20
    assert table.refusal(do.Shoot(table.c.id))
    (zone,) = table.fight.zones
    assert (zone.squares, zone.until) == (set(range(5)), until)


def test_stinking_cloud_sickens_while_he_stays_and_1d4_plus_1_rounds_after():
    table = with_spells(LANE, "stinking cloud")
    cast(table, "stinking cloud", 9, dice=[15, 1])
    table.wait_until(5)
    pass_to(table, table.b, [1])
    assert len(table.events(events.Save)) == 1
    table.play(along(table, 5, 4))
    assert table.fight.turn.actions == 0
    sick = turns_left(table.b)["nauseated"] - 1
    assert 2 <= sick <= 5
    table.wait_until(6 + sick)
    assert not has(table.b, "nauseated")


def test_stinking_cloud_spares_the_undead():
    table = with_spells(LANE, "stinking cloud", b={"creature_type": "undead"})
    cast(table, "stinking cloud", 9)
    table.wait_until(4)
    assert not table.events(events.Save)


def test_magical_darkness_conceals_from_darkvision_but_blocks_no_view():
    table = with_spells("A...b....c", "darkness", A={"darkvision": 60})
    cast(table, "darkness", 0)
    table.turn_of(table.A)
    misses = [table.preview(do.Shoot(foe.id)).aim.miss_chance for foe in (table.b, table.c)]
    assert misses == [20, 0]


def test_silence_stops_words_and_spells_with_words_until_he_walks_out():
    powers = {"powers": {"fog cloud": 1, "hypnotic pattern": 1}}
    table = with_spells(LANE, "silence", b=powers)
    cast(table, "silence", 9)
    table.turn_of(table.b)
    assert table.refusal(do.Use("fog cloud", square=0))
    assert table.refusal(do.Use("hypnotic pattern", square=0)) is None
    assert table.preview(along(table, 5)).forecasts[0].loses == {"silenced": 1}
    table.play(along(table, 5))
    assert table.refusal(do.Use("fog cloud", square=0)) is None


def wall(**people):
    table = with_spells(field(12, 10, A=(0, 4), **people), "wall of fire")
    return table, cast(table, "wall of fire", 4, 4)


def test_a_wall_of_fire_is_40_ft_long_opaque_and_deals_2d6_plus_level():
    table, happened = wall(b=(4, 1), c=(4, 0), d=(6, 4))
    (burn,) = only(happened, events.Harm)
    assert (burn.fighter, str(burn.roll.dice), burn.damage_type) == (table.b.id, "2d6+7", "fire")
    assert table.fight.zones[0].squares == {table.at(4, row) for row in range(1, 9)}
    table.turn_of(table.d)
    table.play(along(table, 5, row=4))
    assert table.d.id in side_view.unseen(table.fight, PARTY)


@pytest.mark.parametrize(
    ("column", "dice"), [(3, []), (5, ["2d4"]), (6, ["2d4"]), (7, ["1d4"]), (8, ["1d4"]), (9, [])]
)
def test_the_far_side_of_a_wall_of_fire_is_hot(column, dice):
    table, _ = wall(b=(column, 4))
    assert [str(harm.roll.dice) for harm in only(table.turn_of(table.b), events.Harm)] == dice


def test_crossing_a_wall_of_fire_burns_as_foreseen_each_time():
    table, _ = wall(b=(3, 4))
    table.turn_of(table.b)
    there_and_back = along(table, 4, 5, 4, 3, 2, row=4)
    assert table.preview(there_and_back).forecasts[0].damage == pytest.approx(28)
    table.play(there_and_back, dice=[1, 2, 3, 4])
    assert (table.b.hp, table.b.at) == (60 - 10 - 14, table.at(2, 4))


def test_whoever_is_put_into_a_zone_meets_it():
    table, _ = wall(b=(3, 4))
    assert only(table.play(Relocate(table.b.id, table.at(4, 4))), events.Harm)


def test_a_walk_through_two_zones_turns_out_as_often_as_foreseen():
    table = with_spells("A.........b", "grease", "wall of fire", b={"hp": 12})
    cast(table, "grease", 8)
    table.turn_of(table.A)
    cast(table, "wall of fire", 5)
    table.fight.zones = table.fight.zones[:2]  # without the heat
    table.turn_of(table.b)
    walk, trials, fallen = along(table, 9, 8, 7, 6, 5, 4), 600, 0
    for seed in range(trials):
        reseed(fight := table.fight.clone(), seed)
        engine.play(fight, walk)
        fallen += fight.fighters[table.b.id].fallen
    # He keeps his feet on 14 or more, and 2d6+7 is over 12 in 26 rolls of 36.
    chance = 7 / 20 * 26 / 36
    assert table.preview(walk).forecasts[0].falls == pytest.approx(chance)
    assert fallen / trials == pytest.approx(chance, abs=0.06)


def test_a_shove_into_a_zone_is_foreseen():
    table, _ = wall(b=(2, 4), c=(3, 4))
    table.turn_of(table.b)
    ahead = table.preview(do.Shove(table.c.id))
    assert ahead.forecasts[0].damage == pytest.approx(14 * ahead.chances[0].chance)


def test_one_shoved_into_a_zone_meets_it_before_the_shover_goes_on():
    table = with_spells("Abc...... .........", "grease")
    cast(table, "grease", 3)
    table.turn_of(table.b)
    table.play(do.Shove(table.c.id), dice=[1, 1])
    assert table.fight.actor is table.b
    assert (table.c.at, table.c.prone) == (3, True)


@pytest.mark.parametrize("senseless", [False, True])
def test_a_prisoner_taken_into_a_wall_of_fire_burns_as_foreseen(senseless):
    table, _ = wall(B=(3, 4), c=(2, 4), d=(11, 9))
    table.turn_of(table.c)
    table.play(SetHitPoints(table.c.id, 60, nonlethal=70) if senseless else do.Surrender())
    table.turn_of(table.B)
    table.play(do.Lead(table.c.id))
    through = along(table, 4, 5, row=4)
    foreseen = {one.person: one.damage for one in table.preview(through).forecasts}
    assert foreseen == pytest.approx({table.B.id: 14, table.c.id: 14})
    table.play(through, dice=[1, 2, 3, 4])
    assert (table.c.at, table.c.hp) == (table.at(4, 4), 60 - 14)


def test_one_felled_by_the_first_flames_is_not_foreseen_to_walk_into_more():
    table, _ = wall(b=(3, 4), c=(11, 9))
    table.play(SetHitPoints(table.b.id, 8))  # 2d6+7 fells him, and kills on 11 or 12
    table.turn_of(table.b)
    (forecast,) = table.preview(along(table, 4, 5, 4, 3, 2, row=4)).forecasts
    assert (forecast.damage, forecast.dies) == pytest.approx((14, 3 / 36))


def test_a_teleport_is_foreseen_to_end_where_there_is_room_to_land():
    table = with_spells("A...b", "grease", "dimension door")
    cast(table, "grease", 2)
    table.turn_of(table.A)
    onto_b = do.Use("dimension door", square=4)
    assert table.preview(onto_b).forecasts[0].gains["prone"] == pytest.approx(13 / 20)
    table.play(onto_b, dice=[13])
    assert (table.A.at, table.A.prone) == (3, True)


def test_concentration_keeps_a_wall_up_until_a_round_is_missed():
    table, _ = wall(b=(11, 0))
    for _ in range(2):
        table.turn_of(table.A)
        table.play(do.Concentrate())
    table.wait_until(5)
    assert table.refusal(do.Concentrate())
    table.wait_until(12)
    assert table.events(events.Zone, begins=False)[0].round == 1 + 2 + 7


def test_townsfolk_flee_around_a_wall_of_fire():
    picture = field(12, 10, A=(0, 4), b=(0, 0), o=[(2, 3), (2, 4), (2, 5), (3, 4)])[:-1] + ">"
    table = with_spells(picture, "wall of fire", folk={"nerve": 1})
    cast(table, "wall of fire", 4, 4)
    table.wait_until(7)
    assert table.fight.crowd.mood[-4:].tolist() == [Mood.AWAY] * 4
    assert not table.events(events.Harm)


@pytest.mark.parametrize(("feats", "blamed"), [({}, True), ({"wholly invisible": 1}, False)])
def test_whoever_is_seen_to_lay_a_zone_answers_for_its_harm(feats, blamed):
    picture = field(12, 10, A=(0, 4), b=(11, 0), o=[(0, 6), (5, 4)])
    table = with_spells(picture, "wall of fire", A={"feats": feats})
    victim = table.who(5, 4)
    cast(table, "wall of fire", 4, 4)
    assert not table.events(events.Deed, target=victim)
    table.wait_until(2)
    assert table.events(events.Harm, fighter=victim)
    assert bool(table.events(events.Deed, fighter=table.A.id, target=victim)) == blamed


def test_a_townsperson_who_is_stuck_stays_stuck():
    table = with_spells("A.....o...>b", "web", folk={"nerve": 1, "pause": 0})
    victim = table.who(6)
    cast(table, "web", 6, dice=[1])
    table.wait_until(4)
    assert table.who(6) == victim


def test_a_big_creature_is_caught_by_any_of_his_squares():
    table = with_spells("A.b... ......", "grease", b={"size_bonus": 4, "space": 10})
    cast(table, "grease", 5)
    table.turn_of(table.b)
    assert not table.preview(along(table, 3)).chances
    assert table.preview(along(table, 3, 4)).chances


def test_zones_are_saved_and_undone():
    table = with_spells(LANE, "web")
    history = History.of(table.fight)
    history.play(do.Use("web", square=6))
    again = reloaded(history)
    assert again.zones == history.fight.zones != ()
    assert again.layout.steps[2][3] == 4
    history.undo()
    assert (history.fight.zones, history.fight.layout.steps[2][3]) == ((), 2)


@pytest.mark.parametrize("seed", range(4))
def test_random_play_among_zones_and_the_unseen(seed):
    picture = """
        >..o....#...o...
        .A.....o+....a..
        ..B..=..#.......
        ...o....,,..b...
        .C...~.....o....
        ......o....c...>
    """
    caster = {"powers": dict.fromkeys(SPELLS, 1), "caster_level": 3}
    table = with_spells(
        picture, seed=seed, night=seed % 4 == 3, max_rounds=5, folk={"pause": 0},
        A=caster, B=caster, a=caster | {"darkvision": 60}, C={"feats": {"scent": 1}},
        b={"size_bonus": 4, "space": 10, "reach": 10}, c={"feats": {"wholly invisible": 1}},
    )  # fmt: skip
    history = play_at_random(table.fight, RandomPlayer(seed), scrutiny=0.05)
    again = reloaded(history)
    assert (again.zones, again.layout.overlay) == (
        history.fight.zones,
        history.fight.layout.overlay,
    )

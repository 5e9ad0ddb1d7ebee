"""What the director chooses to show, and what the film says of it."""

from functools import cache
from itertools import pairwise

import pytest

from game.fight import actions as do
from game.fight.history import History
from game.fight.setup import start
from game.fight.state import events
from game.fight.state.objective_spec import Objective
from game.files.plans.reading import open_plan
from game.files.scenario.reading import open_scenario
from game.tactics.choice import play_to_the_end
from game.tactics.plans import NO_PLAN
from game.ui.film.clashes import clashes
from game.ui.film.director import direct
from game.ui.film.ending import fate
from game.ui.film.framing import Framer, framing_at
from game.ui.film.legs import legs_of
from game.ui.film.performer import Performer
from game.ui.film.reel import Reel
from game.ui.film.shots import Kind
from rules.d20.weapon import Weapon
from rules.dice import Dice
from tests.sketch import scripted, stage

PLANS = "blade", "rooftop", "cup", "walk-up"
FIGHTS = [("festival-assassination", plan, seed) for plan in PLANS for seed in (1, 101)]
FIGHTS += [("market-brawl", "", 1), ("market-trolls", "", 3), ("dockside-arrest", "", 1)]


@cache
def played(name, plan, seed):
    scenario = open_scenario(name)
    orders = open_plan(plan, scenario) if plan else NO_PLAN
    return Reel(play_to_the_end(History.of(start(scenario.scene, seed)), orders).moments)


def acted(table, *steps):
    """The reel of `steps`, each a command and then its dice."""
    history = History.of(table.fight)
    for command, *dice in steps:
        with scripted(dice):
            history.play(command)
    return Reel(history.moments)


def a_killing(*dice, furtive=True, crowd="oo"):
    """A stabs b, who has 1 hit point and so dies of the 12 that he takes."""
    blade = Weapon("dagger", 0, Dice(1, 4, 8), damage_type="piercing")
    table = stage(
        f">Ab.{crowd}", objective=Objective.ASSASSINATE, target="b", A={"melee": blade}, b={"hp": 1}
    )
    return acted(table, (do.Strike(table.b.id, furtive=furtive), 15, 4, *dice))


def headlines(reel):
    return [shot.words.headline for shot in direct(reel, None, 30)]


def test_a_killing_is_told_with_its_means_and_its_hide_roll():
    reel = a_killing(20, 1)
    assert headlines(reel)[1:3] == ["A kills b with a dagger", "Nobody in the crowd notices A"]
    assert direct(reel, None, 30)[-1].words.detail.splitlines() == [
        "Killed by A with a dagger.",
        "The crowd never saw who did it.",
    ]


@pytest.mark.parametrize("reel", [lambda: a_killing(1, 20), lambda: a_killing(furtive=False)])
def test_a_killing_that_is_seen_is_said_to_be(reel):
    assert direct(reel(), None, 30)[-1].words.detail.endswith("The crowd saw A do it.")


def test_with_no_crowd_nothing_is_said_of_its_noticing():
    reel = a_killing(crowd="")
    assert not any("crowd" in line for line in headlines(reel))
    assert (fate(reel, 0), fate(reel, 1)) == ("Unhurt", "Dead")


def test_bleeding_is_not_put_down_to_the_spell_that_came_before_it():
    axe = Weapon("axe", 0, Dice(1, 8, 2))
    table = stage("A..Bc", A={"powers": {"bless": 1}}, B={"hp": 1}, c={"melee": axe})
    wait, down_to_minus_nine = (do.EndTurn(),), (do.Strike(table.B.id), 15, 8)
    bless = (do.Use("bless", table.A.id),)
    reel = acted(table, wait, wait, down_to_minus_nine, wait, bless, (do.EndTurn(), 99))
    _, spell, bleeding = (one for one in clashes(reel) if one.each(events.Use) or one.damage)
    assert (spell.damage, spell.felled) == ({}, [])
    assert (bleeding.doer, bleeding.felled) == (None, [table.B.id])
    assert "B bleeds to death" in [shot.words.headline for shot in direct(reel, 20, 30)]


@pytest.mark.parametrize("fight", FIGHTS)
@pytest.mark.parametrize("seconds", [5, 20, 90])
def test_shots_fill_the_length_and_keep_the_order_of_events(fight, seconds):
    shots = direct(played(*fight), seconds, 30)
    assert sum(shot.seconds for shot in shots) == pytest.approx(seconds)
    assert (shots[0].kind, shots[-1].kind) == (Kind.OPENING, Kind.RESULT)
    assert all(one.start <= one.stop <= other.start for one, other in pairwise(shots))
    for shot in (one for one in shots if one.is_time_lapse):
        legs = legs_of(played(*fight), shot)
        assert all(shot.start <= leg.start <= leg.stop <= shot.stop for leg in legs)


@pytest.mark.parametrize("fight", FIGHTS)
def test_whoever_is_said_to_be_killed_is_dead_and_the_targets_death_is_shown(fight):
    reel = played(*fight)
    shots, target = direct(reel, 20, 30), reel.scene.target
    for shot in shots:
        if " kills " in shot.words.headline:
            assert reel.after(shot.start).person(shot.people[1]).dead
    for at, health in reel.each(events.Health):
        if (health.fighter, health.health) == (target, "dead"):
            assert any(one.kind is Kind.BLOW and one.start <= at < one.stop for one in shots)


@pytest.mark.parametrize("fight", FIGHTS)
@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920)])
def test_a_blow_is_seen_to_leave_and_to_land_clear_of_the_caption(fight, size):
    reel = played(*fight)
    for shot in (one for one in direct(reel, 20, 30) if one.kind is Kind.BLOW):
        keys = Framer(reel, size, steady=False).keys(shot, 0.4)
        for person in shot.people:
            centre, zoom = framing_at(keys, 0 if person == shot.people[0] else 0.4)
            column, row = reel.scene.street.xy(reel.square(person, shot.impact))
            pixel = (complex(column + 0.5, row + 0.5) - centre) * zoom + complex(*size) / 2
            assert 0 < pixel.real < size[0]
            assert 0.05 * size[1] < pixel.imag < 0.85 * size[1]


@pytest.mark.parametrize("fight", FIGHTS)
@pytest.mark.parametrize("steps", [1, 7])
def test_each_shot_leaves_everyone_where_the_fight_had_him(fight, steps):
    reel = played(*fight)
    performer = Performer(reel)
    for shot in direct(reel, 20, 30):
        pacing = Performer(reel).pacing(shot)
        performer.begin(shot, pacing.pause, afresh=False)
        for _ in range(steps):
            performer.advance(shot.seconds / steps, pacing.played[-1] / steps + 1e-6)
        placement = performer.stage.placement
        for person in filter(placement.shows, reel.scene.named):
            square = reel.square(person, shot.stop)
            assert placement.where(person) == pytest.approx(
                placement.middle(person, square), abs=0.01
            )


def test_in_a_time_lapse_those_who_took_turns_walk_together():
    table = stage("A.....\nb.....")
    walks = [do.Move(table.path((1, row), (2, row), (3, row), (4, row))) for row in (0, 1)]
    table.b.opportunities = table.A.opportunities = 0
    reel = acted(table, (walks[0],), (do.EndTurn(),), (walks[1],), (do.EndTurn(),))
    opening, performer = direct(reel, None, 30)[0], Performer(reel)
    performer.begin(opening, 0, afresh=True)
    performer.advance(1, legs_of(reel, opening)[0].seconds / 2)
    assert [performer.stage.placement.where(one)[0] for one in (0, 1)] == pytest.approx([2.5, 2.5])

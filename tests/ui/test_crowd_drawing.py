"""How the crowd stands and walks on the screen, and that the mouse still finds each person."""

import math
import random
import tomllib
from importlib.resources import files

import numpy as np
import pygame
import pytest

from game.crowd.people import BUSY, STARING
from game.fight import actions as do
from game.fight.history import History
from game.fight.narration import Narrator
from game.fight.setup import start
from game.fight.state import events
from game.files.scenario.reading import open_scenario
from game.street.layout import lay_out
from game.street.street import Mark, MarkKind, Street, Terrain
from game.tactics.choice import choose
from game.ui.animation.animator import Animator
from game.ui.animation.captions import captions_for
from game.ui.animation.doorways import doorways
from game.ui.animation.paths import Stroll, middles
from game.ui.animation.stage import Stage
from game.ui.app import ATTENTION_SECONDS, Attention
from game.ui.board.figures import figure_of, sheet, wardrobe
from tests.ui.driver import Driver, figure, market_with

SIDE = 30
DOORSTEP = SIDE + 5
HERO = figure("Hero", "knight", "party", (20, 24), initiative=50)
FOE = figure("Foe", "thug", "thugs", (26, 24), tactic='"hold"', hp=90)


@pytest.fixture(scope="module")
def yard():
    """Open ground, with houses along the top and one door among them."""
    terrain = np.zeros(SIDE * SIDE, np.uint8)
    terrain[:SIDE] = Terrain.WALL
    return lay_out(Street(SIDE, SIDE, terrain, marks=(Mark(MarkKind.HOUSE, "", (DOORSTEP,)),)))


@pytest.fixture(scope="module")
def market():
    return open_scenario("market-brawl").scene


def frames_of(yard, trails, leaders=None):
    """The places and the opacities of those who walk `trails`, in a row for each of 201 frames."""
    trails = np.array(trails, np.int32).T
    count = trails.shape[1]
    leaders = np.arange(count) if leaders is None else np.array(leaders)
    stroll = Stroll(events.Crowd(1, trails, None), yard, np.zeros(count, bool), leaders)
    frames = [stroll.at(share) for share in np.linspace(0, 1, 201)]
    return np.array([one.places for one in frames]), np.array([one.opacity for one in frames])


@pytest.mark.parametrize("rows", [2, 7, 13])
def test_any_walk_is_smooth_and_runs_from_its_first_square_to_its_last(yard, rows):
    luck, strides = random.Random(rows), (0, 0, 1, -1, SIDE, -SIDE, SIDE + 1, 2)
    steps = [[15 * SIDE + 5, 1, *luck.choices(strides, k=rows - 2)] for _ in range(40)]
    trails = np.cumsum(steps, axis=1)
    places, _ = frames_of(yard, trails)
    assert np.allclose(places[[0, -1]], middles(yard, trails.T[[0, -1]]))
    assert abs(np.diff(places, axis=0)).max() < 0.25


def test_strangers_walk_out_of_step_but_companions_together_and_nobody_halts(yard):
    ambles = [[row * SIDE + tick // 2 for tick in range(7)] for row in range(2, 22)]
    places, _ = frames_of(yard, ambles, [0, 0, *range(2, 20)])
    across = places.real
    assert np.allclose(across[:, 0], across[:, 1])
    assert len(set(across[100].round(2))) > 10
    assert (np.diff(across, axis=0)[(across[1:] > 0.6) & (across[1:] < 3.4)] > 0).all()


def test_a_resident_comes_out_through_his_door_and_one_who_leaves_fades(yard):
    assert doorways(yard.street) == {DOORSTEP: -1j}
    trails = [-1, -1, DOORSTEP, DOORSTEP + SIDE, DOORSTEP + 2 * SIDE], [70, 71, 72, -1, -1]
    places, opacity = frames_of(yard, trails)
    assert places[0, 0].real == 5.5
    assert places[0, 0].imag < 1, "inside the house"
    assert opacity[[0, -1]].tolist() == [[0, 1], [1, 0]]
    assert abs(np.diff(opacity, axis=0)).max() < 0.1


def test_townsfolk_stand_off_centre_in_their_own_squares_and_shift_while_fighters_do_not(market):
    fight = start(market, 1)
    stage, centres = Stage(fight, None), middles(fight.layout, fight.crowd.at)
    folk, before = fight.crowd.townsfolk(), stage.pose().places
    stage.advance(6)
    off = stage.pose().places - centres
    assert max(abs(off.real).max(), abs(off.imag).max()) < 0.5
    assert np.median(abs(off[folk])) > 0.15
    assert not off[[one.id for one in fight.order]].any()
    assert np.mean(stage.poses.places[folk] != before[folk]) > 0.8
    twin = Stage(start(market, 1), None)
    twin.advance(6)
    assert np.allclose(twin.pose().places, stage.poses.places)


def test_a_couple_face_each_other_until_there_is_something_to_stare_at(tmp_path):
    fight = start(open_scenario(market_with(tmp_path, HERO, FOE, crowd=2)).scene, 1)
    people, pair = fight.crowd.people, fight.crowd.townsfolk()
    people["at"][pair] = [fight.scene.street.square(column, 20) for column in (22, 23)]
    people["leader"][pair], people["facing"][pair], people["mood"][pair] = pair[0], 2, BUSY
    east, west = np.cos(Stage(fight, None).pose().facing[pair])
    assert min(east, -west) > 0.9
    people["mood"][pair], stage, southward = STARING, Stage(fight, None), []
    for _ in range(50):
        stage.advance(6)
        southward += list(np.sin(stage.pose().facing[pair]) > 0.9)
    assert np.mean(southward) > 0.7


def test_an_unsuspected_enemy_looks_and_stands_as_a_townsperson_and_stares_with_them(tmp_path):
    spy = figure("Spy", "knight", "thugs", (22, 22), suspected="false", tactic='"hold"')
    fight = start(open_scenario(market_with(tmp_path, HERO, FOE, spy, crowd=60)).scene, 1)
    stage, people, folk = Stage(fight, "party"), fight.crowd.people, fight.crowd.townsfolk()
    trade = fight.scene.commoners[people["role"][2]].creature
    assert wardrobe(fight, stage.masked)[2] in {
        sheet().figure(trade.look, "", n) for n in range(99)
    }
    offsets = set()
    for _ in range(5):
        stage.advance(6)
        offsets.add(stage.pose().offsets[2])
    assert len(offsets) > 2
    people["mood"][folk], people["facing"][folk], people["facing"][2] = STARING, 2, 6
    stage.advance(6)
    assert math.sin(stage.pose().facing[2]) > 0.9
    assert Stage(fight, None).pose().offsets[2] == 0


def test_figures_suit_names_and_few_are_alike(market):
    fight = start(market, 2)
    folk, sexes = fight.crowd.townsfolk().tolist(), set()
    names = tomllib.loads(files("game.crowd").joinpath("names.toml").read_text(encoding="utf-8"))
    for person in folk:
        who = fight.person(person)
        for sex in "male", "female":
            if who.name.removeprefix("Young ").split()[0] in names[sex]:
                wanted = {sheet().figure(who.creature.look, sex, n) for n in range(20)}
                assert figure_of(fight, person) in wanted, who.name
                sexes.add(sex)
    assert len(sexes) == 2
    assert len({figure_of(fight, person) for person in folk}) > len(folk) / 2


def test_fresh_dice_rename_nobody(market):
    history = History.of(start(market, 1))
    folk, key = history.fight.crowd.townsfolk().tolist(), history.fight.crowd.key
    names = [history.fight.person(person).name for person in folk]
    history.use_fresh_dice(5)
    assert history.fight.crowd.key != key
    assert [history.fight.person(person).name for person in folk] == names


def test_the_mouse_finds_a_figure_even_over_the_edge_of_his_square(tmp_path):
    window = Driver.at(market_with(tmp_path, HERO, FOE, crowd=300))
    stage, camera, over_the_edge = window.session.stage, window.selection.board.camera, 0
    window.hover(camera.clear.center)
    middle = camera.clear.scale_by(0.4)
    for person in window.fight.crowd.townsfolk().tolist():
        (x, y), offset = stage.where(person), stage.poses.offsets[person]
        shoulder = complex(x, y) + 0.22 * offset / abs(offset)
        if middle.collidepoint(pixel := camera.pixel((shoulder.real, shoulder.imag))):
            window.hover(pixel)
            assert window.selection.pointed == person
            over_the_edge += camera.square_at(pixel) != window.fight.crowd.at[person]
    assert over_the_edge


@pytest.mark.parametrize(("template", "shown"), [("fishwife", "lob"), ("archer", "shot")])
def test_what_is_thrown_is_lobbed(tmp_path, template, shown):
    thrower = figure("Hero", template, "party", (22, 24), initiative=50)
    window = Driver.at(market_with(tmp_path, thrower, FOE))
    window.session.command(do.Shoot(1))
    window.host.update(0.1)
    window.host.draw()
    assert [effect.kind for effect in window.session.stage.effects] == ["aim", shown]


def test_a_spell_that_is_lost_has_a_caption_even_if_nothing_else_has(market):
    lost = events.Magic(1, 0, "concentration", "magic missile", success=False)
    narrator = Narrator.of(start(market, 1))
    assert captions_for(narrator, [lost])[0].text == narrator.tell(lost).text


def test_a_missile_is_known_by_a_word_of_its_name():
    missile = sheet().missile
    assert missile("Stale loaf") == missile("loaf") != missile("anvil") == missile("cobble")


@pytest.mark.parametrize("side", [None, "party"])
def test_skipping_an_animation_leaves_the_same_log_and_stage_as_watching_it(side):
    history = History.of(start(open_scenario("market-witness").scene, 1))
    watcher, skipper = Animator(history, side), Animator(history, side)
    while not history.fight.outcome:
        happened = history.play(choose(history.fight), by_hand=False)
        for animator in watcher, skipper:
            animator.play(happened, history.view())
        watcher.run(1000)
        skipper.run(0.1)
        skipper.finish()
        assert (watcher.stage.fight.crowd.people == history.fight.crowd.people).all()
    assert (watcher.log, watcher.captions) == (skipper.log, skipper.captions)
    stages = (animator.stage.placement.everyone() for animator in (watcher, skipper))
    assert all(map(np.array_equal, *stages))


def test_the_crowd_rests_when_the_window_is_unfocused_or_long_untouched():
    attention = Attention(0)
    assert attention.is_held(ATTENTION_SECONDS - 1)
    assert not attention.is_held(ATTENTION_SECONDS + 1)
    attention.note(pygame.Event(pygame.MOUSEMOTION), 100)
    assert attention.is_held(101)
    attention.note(pygame.Event(pygame.WINDOWFOCUSLOST), 102)
    assert not attention.is_held(103)
    attention.note(pygame.Event(pygame.WINDOWFOCUSGAINED), 104)
    assert attention.is_held(105)

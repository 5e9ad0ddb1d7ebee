"""Fighters can be told apart: by their marks, their faces, their names and their tokens."""

from itertools import combinations

import numpy as np
import pygame
import pytest
from PIL import Image

from assets.art.people import sitters
from game.fight.setup import start
from game.files.bundled import bundled
from game.files.scenario.reading import open_scenario
from game.ui.animation.stage import Stage
from game.ui.board import tokens
from game.ui.board.figures import sheet
from game.ui.board.pen import Pen
from game.ui.board.sides import badge_of
from game.ui.hud.initiative import short_name
from game.ui.portraits.frames import portrait
from game.ui.portraits.likeness import Sitter, likeness, painted
from game.ui.portraits.parts import LAYERS, marks_of
from rules.d20.effects import ActiveEffect
from tests.ui.driver import Driver, figure, market_with

MAGENTA = 255, 0, 255


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def magenta_in(surface):
    return int((abs(pixels(surface) - MAGENTA).max(axis=2) < 25).sum())


@pytest.fixture
def pair(tmp_path):
    hero = figure("Hero", "knight", "party", (20, 24), initiative=50)
    return Driver.at(market_with(tmp_path, hero, figure("Foe", "thug", "thugs", (24, 24))))


def marks_on(window, name, draw):
    """How much `draw` paints for one fighter, as the sum of its opacity."""
    clear = pygame.Surface(window.gui.surface.size, pygame.SRCALPHA)
    stage, camera = window.session.stage, window.selection.board.camera
    draw(Pen(clear, camera, 1), stage, [stage.fight.fighters[window.fighter(name).id]])
    cell = camera.rect(window.fighter(name).at).inflate(camera.zoom, camera.zoom)
    return int(pygame.surfarray.array_alpha(clear.subsurface(cell)).sum())


def test_only_the_hurt_have_a_bar_and_a_film_has_only_a_quiet_base(pair):
    stage = pair.session.stage
    assert not marks_on(pair, "Foe", tokens.details)
    stage.fight.fighters[1].hp -= 1
    assert marks_on(pair, "Foe", tokens.details)
    played = marks_on(pair, "Foe", tokens.bases)
    stage.filmed = True
    assert not marks_on(pair, "Foe", tokens.details)
    assert not marks_on(pair, "Hero", tokens.details)
    assert 0 < marks_on(pair, "Foe", tokens.bases) < 0.6 * played


@pytest.mark.parametrize(("source", "badge"), [(0, None), (1, "power"), (None, "power")])
def test_an_effect_has_a_badge_unless_it_is_his_own_sides_doing(pair, source, badge):
    hero = pair.fighter("Hero")
    hero.effects = (ActiveEffect("shaken", source, 3),)
    assert badge_of(pair.fight, hero) == badge


def test_the_list_of_sitters_is_current():
    assert (bundled("assets") / "portraits/sitters.toml").read_text("utf-8") == sitters.index()


def test_every_part_that_anybody_may_wear_can_be_painted():
    unseen, count = {}, len(sheet().standing)
    for number in range(12 * count):
        sex, child = ("male", "female", "")[number // count % 3], number % 13 == 0
        sitter = Sitter(number % count, f"No. {number}", sex, number // 7, child)
        unseen |= dict.fromkeys(likeness(sitter).parts, sitter)
    assert len(unseen) > 120
    assert all(any(marks_of([part], it) for it in LAYERS) for part in unseen)
    for sitter in set(unseen.values()):
        assert painted(sitter, 16, 74).getpixel((8, 8))[3] == 255


def test_eight_thugs_have_eight_faces_in_every_fight(tmp_path):
    band = figure("Thug", "thug", "thugs", (24, 24), count=8)
    scene = open_scenario(
        market_with(tmp_path, figure("A", "guard", "party", (20, 24)), band)
    ).scene
    first, second = (
        [pixels(portrait(Stage(start(scene, seed), None), thug, 37)) for thug in range(1, 9)]
        for seed in (1, 2)
    )
    assert np.array_equal(first, second)
    for one, other in combinations(first, 2):
        assert (abs(one - other).max(axis=2) > 30).mean() > 0.1


def test_a_short_name_tells_its_bearer_from_the_rest():
    names = {
        "Sergeant Maud": "Maud",
        "Little Tanner": "L. Tanner",
        "Bigger Tanner": "B. Tanner",
        "Ringleader 12": "Ringl. 12",
        "Temple archer": "Temple",
        "Eve Todd the fishwife": "Eve",
        "Jory Tarr": "Jory Tarr",
        "Mary Tanner": "Mary",
        "Mark Tanner": "Mark",
        "Hobgoblin archer 1": "archer 1",
        "Hobgoblin warrior 1": "warrior 1",
        "Gate archer 10": "Gate. 10",
    }
    assert {it: short_name(it, list(names), lambda it: len(it) < 10) for it in names} == names


@pytest.mark.parametrize("secret", [{"suspected": "false"}, {"disguised": "true", "disguise": 40}])
def test_the_token_of_an_enemy_who_is_not_known_is_shown_nowhere(tmp_path, secret):
    Image.new("RGB", (40, 50), MAGENTA).save(tmp_path / "spy.png")
    spy = figure("Spy", "thug", "thugs", (24, 24), token='"spy.png"', tactic='"hold"', **secret)
    hero = figure("Hero", "knight", "party", (20, 24), initiative=50)
    window = Driver.at(market_with(tmp_path, hero, spy, crowd=20))
    window.hover(window.pixel(window.fighter("Spy").at))
    assert window.session.stage.masked == {1}
    assert not magenta_in(window.gui.surface) + magenta_in(portrait(window.session.stage, 1, 99))
    window.hover((0, 0))
    window.key("g")
    window.settle()
    on_the_map = window.selection.board.camera.rect(window.fighter("Spy").at)
    for place in on_the_map, window.gui.pixels(window.zone("Spy").rect):
        assert magenta_in(window.gui.surface.subsurface(place)) > 300


def test_a_whole_trade_can_have_a_token_and_a_spy_among_them_wears_it(tmp_path):
    Image.new("RGB", (40, 50), MAGENTA).save(tmp_path / "folk.png")
    path = market_with(
        tmp_path,
        'trades = "pilgrim"\n[creature.pilgrim]\ntemplate = "porter"\ntoken = "folk.png"\n',
        figure("Hero", "knight", "party", (20, 24), initiative=50),
        figure("Spy", "thug", "thugs", (24, 24), suspected="false"),
        crowd=60,
    )
    window = Driver.at(path)
    fight, camera = window.fight, window.selection.board.camera
    pilgrim = next(one for one in fight.crowd.townsfolk() if "pilgrim" in fight.person(one).name)
    for person in 1, int(pilgrim):
        window.pixel(fight.person(person).at)
        window.host.draw()
        cell = camera.cell(window.session.stage.where(person))
        assert magenta_in(window.gui.surface.subsurface(cell)) > 200

"""Dusk, night and fireworks as they are drawn, and ground that is never missing."""

import math
from dataclasses import replace

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface

from game.fight.setup import start
from game.fight.state.scene import Spectacle, SpectacleLook, TimeOfDay
from game.files.scenario.reading import open_scenario
from game.street.layout import lay_out
from game.street.street import MarkKind, Terrain
from game.ui.animation.fireworks import BURN, INTERVAL, RISE, Displays
from game.ui.animation.stage import Stage
from game.ui.board import flash, gazing, lanterns
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.lighting import Lighting, light_at
from game.ui.board.terrain import Terrain as Ground
from tests import sketch

SIZE = 480, 270
ROCKETS = Spectacle("a surprise", 0, 60, 1, 9, SpectacleLook.FIREWORKS)


@pytest.fixture(scope="module")
def festival():
    return open_scenario("festival-assassination")


def pixels(surface):
    return pygame.surfarray.array3d(surface).swapaxes(0, 1).astype(int)


@pytest.mark.parametrize("name", ["festival-assassination", "rookery-raid"])
def test_every_lit_square_looks_warmer_and_brighter_than_any_unlit(name):
    street = open_scenario(name).scene.street
    layout, grey = lay_out(street, night=True), Surface((street.width * 8, street.height * 8))
    grey.fill((128, 128, 128))
    lighting = Lighting(street, layout.open_doors, TimeOfDay.NIGHT)
    shown = pixels(lighting.shaded(grey, Rect(0, 0, street.width, street.height)))
    middles = shown[4::8, 4::8].reshape(-1, 3)
    for level in Terrain.OPEN, Terrain.ROOF:
        here, dark = street.terrain == level, layout.ground["dark"]
        lit, unlit = middles[here & ~dark], middles[here & dark]
        assert (lit[:, 0] > lit[:, 2]).all()
        assert (unlit[:, 0] < unlit[:, 2]).all()
        assert (lit @ (3, 6, 1)).min() > (unlit @ (3, 6, 1)).max()


def test_a_figure_is_brighter_the_nearer_he_stands_to_a_lamp():
    stage = Stage(sketch.stage("!...A.b", night=True).fight, None)
    reds = [light_at(stage, (column + 0.5, 0.5))[0] for column in range(5)]
    assert reds[0] > reds[2] > reds[3] == reds[4]  # the lamp reaches 10 ft
    assert light_at(Stage(sketch.stage("!...A.b").fight, None), (0.5, 0.5)) == (255, 255, 255)


@pytest.mark.parametrize("time", TimeOfDay)
def test_with_no_time_to_paint_the_ground_is_still_roughly_right(festival, time):
    street = festival.scene.street
    lighting = None if time is TimeOfDay.DAY else Lighting(street, frozenset(), time)
    hurried, patient = Ground(festival.tiled), Ground(festival.tiled)
    camera = Camera(street, Rect((0, 0), SIZE))

    def blurred(ground, patience):
        surface = Surface(SIZE, 0, 32)
        ground.begin(patience, 0, lighting)
        for overhead in False, True:
            ground.draw(surface, camera, overhead=overhead)
        return pixels(pygame.transform.smoothscale(surface, (8, 5)))

    for zoom, centre in (64, (30, 20)), (20, (30, 20)), (112, (8, 36)), (24, (45, 9)):
        camera.zoom = zoom
        camera.move_to(centre)
        assert abs(blurred(hurried, 0) - blurred(patient, math.inf)).max() < 24
        assert hurried.unfinished


def test_no_sun_blotches_water_at_dusk():
    street = sketch.stage("#~~~~~~~\nA~~~~~~b").fight.scene.street
    lighting = Lighting(street, frozenset(), TimeOfDay.DUSK)
    assert len({lighting.tint_at((column, row)) for column in range(1, 7) for row in (0, 1)}) == 1


def test_windows_are_lit_only_beside_a_house_door(festival):
    street = festival.scene.street
    doorless = replace(street, marks=tuple(set(street.marks) - {*street.marked(MarkKind.HOUSE)}))
    lit, walled = (
        sum(map(len, lanterns._windows(one, Lighting(one, frozenset(), TimeOfDay.NIGHT))))
        for one in (street, doorless)
    )
    assert lit > 5
    assert walled == 0


def test_a_flash_multiplies_each_pixel_and_stops_at_white():
    surface = Surface((37, 21), 0, 32)
    pygame.surfarray.blit_array(surface, np.random.default_rng(1).integers(0, 256, (37, 21, 3)))
    before, light = pixels(surface), np.array([128, 0, 255])
    flash.brighten(surface, np.tile(light, (2, 2, 1)))
    wanted = before + np.minimum(255, before + flash.GLARE) * light / 256
    assert abs(pixels(surface) - np.minimum(255, wanted)).max() <= 3


def test_a_display_opens_with_rockets_keeps_the_sky_full_and_burns_out(festival):
    street, displays = festival.scene.street, Displays(())
    show = replace(ROCKETS, at=street.square(30, 20))
    displays.follow([show], 10)
    assert {shell.age < 0 for shell in displays.shells(street, 10 + INTERVAL)} == {True}
    for seconds in np.arange(12, 50, 0.37):
        bursts = [shell.burst for shell in displays.shells(street, seconds) if shell.flash]
        assert bursts
        assert max(abs(burst - (30.5 + 20.5j)) for burst in bursts) <= 12  # 60 ft
    displays.follow([], 50)
    assert displays.shells(street, 51)
    assert not displays.shells(street, 50 + RISE + BURN)
    displays.follow([], 50 + RISE + BURN)
    assert not displays


def test_fireworks_go_by_the_look_and_not_by_the_name():
    assert Displays([ROCKETS])
    assert not Displays([Spectacle("the fireworks", 0, 60, 1, 9)])


def under_fireworks(festival):
    show = replace(ROCKETS, at=festival.scene.street.square(33, 12), radius=40)
    return Stage(start(replace(festival.scene, spectacles=(show,)), 1), "party")


def test_only_those_whom_the_fireworks_hold_look_up_and_the_masked_do_as_their_neighbours(festival):
    stage = under_fireworks(festival)
    poses, absorbed = stage.pose(), stage.fight.crowd.people["absorbed"]
    folk = np.arange(len(absorbed)) >= len(festival.scene.roles)
    assert 0 < absorbed[folk].sum() < folk.sum()
    assert (gazing.gazers(stage) == absorbed)[folk].all()
    spy = festival.scene.target
    stage.masked = frozenset({spy})
    for looking in True, False:
        poses.places[spy] = poses.places[folk & poses.visible & (absorbed == looking)][0]
        assert gazing.gazers(stage)[spy] == looking


def test_a_frame_of_fireworks_follows_from_the_clock_alone(festival):
    stage = under_fireworks(festival)

    def frame(board, seconds):
        stage.seconds, surface = seconds, Surface(SIZE, 0, 32)
        board.camera.move_to((33, 12))
        board.draw(surface, stage)
        return pixels(surface)

    used, fresh = Board(festival.tiled, SIZE, 48), Board(festival.tiled, SIZE, 24)
    frame(used, 1)
    used.camera.zoom = 24
    assert (frame(used, 2) != frame(used, 3)).any()
    assert (frame(used, 3) == frame(fresh, 3)).all()

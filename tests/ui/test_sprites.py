"""The kernels that turn and draw figures, against Pillow's turning and pygame's blending."""

import math

import numpy as np
import pygame
import pytest
from PIL import Image
from pygame import Rect, Surface

from game.ui.board.figures import sheet
from game.ui.board.sprites import Sprites, packed, turned
from game.ui.kit.shapes import surface_of
from game.ui.kit.theme import WHITE

GROUND = 90, 140, 200


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def ground(size=(120, 120)):
    surface = Surface(size, 0, 32)
    surface.fill(GROUND)
    return surface


def draw(sprites, surface, zoom, cells, middles, tint=WHITE, opacity=1):
    ones = np.ones(len(cells), np.float32)
    tints = packed((tint,)).repeat(len(cells))
    sprites.draw(surface, zoom, np.array(cells), 0 * ones, np.array(middles), tints, opacity * ones)
    return surface


@pytest.mark.parametrize("degrees", [0, 37, 180, 290])
def test_a_figure_is_turned_about_the_middle_of_its_cell(degrees):
    cell, ours, theirs = int(sheet().standing[0]), ground(), ground()
    whole = sheet().cell(cell)
    image = Image.frombytes("RGBA", whole.size, pygame.image.tobytes(whole, "RGBA"))
    reference = surface_of(image.rotate(-90 - degrees, Image.Resampling.BILINEAR).reduce(2))
    picture = turned(cell, math.radians(degrees), sheet().width(cell) // 2)
    for surface, figure in (ours, picture), (theirs, reference):
        surface.blit(figure, figure.get_rect(center=(60, 60)))
    covered = (pixels(theirs) != GROUND).any(axis=2)
    assert covered.sum() > 500
    assert abs(pixels(ours) - pixels(theirs))[covered].mean() < 4


@pytest.mark.parametrize(("tint", "opacity"), [(WHITE, 1), ((250, 120, 40), 1), (WHITE, 0.4)])
def test_a_sprite_is_tinted_and_faded_as_pygame_would(tint, opacity):
    face = int(sheet().faces[0])  # which has no shadow
    picture, theirs = turned(face, 0, round(64 * sheet().squares)), ground()
    picture.fill((*tint, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    theirs.blit(picture, picture.get_rect(center=(60, 60)))
    ours = draw(Sprites(), ground(), 64, [face], [60 + 60j], tint, opacity)
    assert (pixels(ours) != GROUND).any()
    assert abs(pixels(ours) - pixels(theirs)).max() <= 4


def test_nothing_is_drawn_outside_a_subsurface_or_its_clip():
    middles = [complex(x, y) for x in range(-60, 121, 20) for y in range(-60, 121, 20)]
    cells, whole = [int(sheet().standing[0])] * len(middles), ground()
    part = whole.subsurface(30, 20, 70, 100)
    part.set_clip(5, 0, 80, 50)
    draw(Sprites(), part, 32, cells, middles)
    wanted, shifted = ground(), draw(Sprites(), ground(), 32, cells, np.add(middles, 30 + 20j))
    wanted.blit(shifted, (35, 20), Rect(35, 20, 65, 50))
    assert (pixels(whole) == pixels(wanted)).all()


def test_the_picture_is_the_same_when_the_atlas_overflows_in_mid_frame(monkeypatch):
    cells = sheet().standing[:6].tolist() * 2
    middles = [complex(10 * n, 10 * n) for n in range(len(cells))]
    roomy = draw(Sprites(), ground(), 32, cells, middles)
    monkeypatch.setattr("game.ui.board.sprites.MOST_PIXELS", 3000)
    assert (pixels(draw(Sprites(), ground(), 32, cells, middles)) == pixels(roomy)).all()

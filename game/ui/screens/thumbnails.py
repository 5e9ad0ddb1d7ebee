"""The gallery's pictures. They are shipped, since painting one needs the crowd's compiled code."""

from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import numpy as np
import pygame
from pygame import Surface

from game.fight.combat.reach import is_in_melee
from game.fight.mob.monsters import at_large
from game.fight.setup import start
from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY, Spectacle, SpectacleLook
from game.files.bundled import bundled
from game.files.saves.origin import Origin
from game.files.scenario.reading import Scenario, open_scenario
from game.files.tiled import TiledStreet
from game.street.street import Square
from game.tactics.choice import play_out
from game.ui.animation.stage import Stage
from game.ui.board.board import Board
from game.ui.kit.theme import Point

PICTURE, ZOOM = (960, 432), 64
DRAFT_SIZE, DRAFT_ZOOM = (560, 252), 32
WIDE = 42
"""The zoom for fireworks, which need room."""


def path_of(name: str) -> Path:
    return bundled("assets") / "gallery" / f"{name}.jpg"


def paint(name: str) -> Surface:
    """Paint the thumbnail of the scenario `name`. `docs/media/make.py` stores the result."""
    scenario, picture = open_scenario(name), Surface(PICTURE, 0, 32)
    if shows := [one for one in scenario.scene.spectacles if one.look is SpectacleLook.FIREWORKS]:
        return _under_fireworks(scenario, shows[0], picture)
    fight = start(scenario.scene, 1)
    squares = _set_piece(fight) or _rampage(fight) or _play_to_blows(fight)
    stage, board = Stage(fight, None), Board(scenario.tiled, PICTURE, ZOOM)
    x, y = np.mean([stage.place(square) for square in squares], 0)
    board.camera.move_to((x, y))
    board.draw(picture, stage, 2)
    return picture


def _under_fireworks(scenario: Scenario, show: Spectacle, picture: Surface) -> Surface:
    """Paint the thick of the crowd as a rocket bursts by it. The party stands by until then."""
    scene = scenario.scene
    roles = [replace(one, tactic="hold") if one.side == PARTY else one for one in scene.roles]
    fight = start(replace(scene, roles=tuple(roles)), 1)
    for _ in play_out(fight):
        if fight.round >= show.first:
            break
    stage, board = Stage(fight, None), Board(scenario.tiled, PICTURE, WIDE)
    places = stage.pose().places[stage.poses.visible]
    middle = complex(np.median(places.real), np.median(places.imag))
    board.camera.move_to((middle.real, middle.imag))

    def off_middle(seconds: float) -> float:
        opening = [
            one for one in stage.displays.shells(scene.street, seconds) if 0.4 < one.age < 0.6
        ]
        return min((abs(one.burst - middle - 5) for one in opening), default=np.inf)

    stage.seconds, stage.filmed = min(np.arange(0, 30, 0.1).tolist(), key=off_middle), True
    board.draw(picture, stage, 2)
    return picture


def _set_piece(fight: Fight) -> list[Square]:
    """The squares worth showing before anything has happened: a den, or a party hemmed in."""
    scene = fight.scene
    if scene.area and scene.target is not None:
        return [fight.fighters[scene.target].at]
    return _party(fight) if scene.terms.flight else []


def _rampage(fight: Fight) -> list[Square]:
    """The squares of a monster, once `fight` is played until two foes have closed with it."""
    for _ in play_out(fight) if fight.scene.monsters else ():
        for monster in at_large(fight):
            near = [foe for foe in fight.visible_foes(monster) if is_in_melee(fight, monster, foe)]
            if sum(foe.named for foe in near) > 1 and not fight.pending:
                return list(squares_of(fight, monster))
    return []


def _play_to_blows(fight: Fight) -> list[Square]:
    """Play `fight` to the end of the round in which the first blow is struck."""
    for _ in play_out(fight):
        if fight.alarm and fight.round > fight.alarm[0]:
            break
    return _party(fight)


def _party(fight: Fight) -> list[Square]:
    return [one.at for one in fight.fighters.values() if one.named and one.side == PARTY]


def paint_draft(stage: Stage, tiled: TiledStreet, places: list[Point]) -> bytes:
    """A JPEG of `stage` for the gallery, about the `places` of its fighters if it has any."""
    picture, stored = Surface(DRAFT_SIZE, 0, 32), BytesIO()
    board = Board(tiled, DRAFT_SIZE, max(DRAFT_ZOOM, -(-DRAFT_SIZE[0] // tiled.street.width)))
    x, y = np.median(places, 0) if places else board.camera.centre
    board.camera.move_to((x, y))
    board.draw(picture, stage)
    pygame.image.save(picture, stored, "jpg")
    return stored.getvalue()


def thumbnail(name: str, size: tuple[int, int]) -> Surface | None:
    return fitted(path_of(name), size)


def fitted(path: Path, size: tuple[int, int]) -> Surface | None:
    """The picture at `path`, if there is one, cropped about its middle to the shape of `size`."""
    origin = Origin.of(path)
    return origin and _fitted(origin, size)


@lru_cache(maxsize=12)
def _fitted(origin: Origin, size: tuple[int, int]) -> Surface | None:
    try:
        picture = pygame.image.load(origin.path)
    except (pygame.error, OSError):
        return None
    middle = pygame.Rect(0, 0, max(1, size[0]), max(1, size[1])).fit(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(middle.clip(picture.get_rect())), size)

"""Draws those who have a user's own picture as their token, in place of a figure."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame
from PIL import Image, ImageFilter
from pygame import Surface

from game.fight.state.naming import townsperson_role
from game.files.content.tokens import decoded, is_cut_out
from game.street.kernel import Array
from game.ui.animation.paths import as_pairs
from game.ui.animation.poses import Poses
from game.ui.animation.stage import Stage
from game.ui.board.figures import SMALL_SCALES, muted
from game.ui.board.lighting import lighting_of
from game.ui.board.pen import Pen
from game.ui.kit.shapes import surface_of
from game.ui.kit.theme import NIGHT

DISC, CUT_OUT = 0.84, 0.96
"""Squares across a token that is cut to a disc, and one that is shown whole."""

FALLEN_TILT, FALLEN_SCALE = -75, 0.85


def token_of(stage: Stage, person: int) -> bytes:
    """The token of `person`, if any. One who passes for a townsperson has that townsperson's."""
    fight = stage.fight
    if person < len(fight.scene.roles) and person not in stage.masked:
        return fight.scene.roles[person].creature.token
    return townsperson_role(fight.scene, fight.crowd, person).creature.token


def own_picture(stage: Stage, person: int, zoom: int, *, fallen: bool) -> Surface | None:
    """The token of `person` as the map shows it at `zoom`, or None if he has a figure."""
    if not (token := token_of(stage, person)):
        return None
    fight = stage.fight
    if person in stage.masked or person not in fight.fighters:
        size = townsperson_role(fight.scene, fight.crowd, person).creature.size
    else:
        size = fight.fighters[person].profile.size
    small = SMALL_SCALES[max(0, min(-size, len(SMALL_SCALES) - 1))]
    return _on_the_map(token, zoom * stage.span(person) * small, fallen)


def draw(pen: Pen, stage: Stage, people: Array, *, fighters: bool) -> Array:
    """Draw those of `people`, given by id, who have tokens. Return the others."""
    poses, lighting, drawn = stage.poses, lighting_of(stage), []
    for alike in _alike(stage, people):
        drawn.append(alike)
        picture = own_picture(stage, int(alike[0]), pen.zoom, fallen=bool(poses.fallen[alike[0]]))
        assert picture is not None
        if lighting is None:
            _stamp(pen, poses, picture, alike)
            continue
        tints = lighting.tint_numbers(poses.places[alike], fighters=fighters)
        for tint in np.unique(tints).tolist():
            lit = picture.copy()
            lit.fill(lighting.tints[tint], special_flags=pygame.BLEND_RGB_MULT)
            _stamp(pen, poses, lit, alike[tints == tint])
    return people[~np.isin(people, np.concatenate(drawn))] if drawn else people


def _stamp(pen: Pen, poses: Poses, picture: Surface, people: Array) -> None:
    solid = poses.opacity[people] >= 1
    pen.stamp_many(picture, as_pairs(poses.places[people[solid]]))
    for person in people[~solid].tolist():
        at = poses.places.item(person)
        pen.stamp(picture, (at.real, at.imag), int(255 * poses.opacity[person]))


def _alike(stage: Stage, people: Array) -> Iterator[Array]:
    """Those of `people` who have tokens, in groups that are drawn with one picture."""
    scene, crowd = stage.fight.scene, stage.fight.crowd
    if not any(role.creature.token for role in (*scene.roles, *scene.commoners)):
        return
    singly = np.isin(people, [one for one in stage.fight.fighters if one not in stage.masked])
    yield from (np.array([one]) for one in people[singly].tolist() if token_of(stage, one))
    folk = people[~singly]
    for number, role in enumerate(scene.commoners):
        if role.creature.token:
            trade = folk[crowd.people["role"][folk] == number]
            down = stage.poses.fallen[trade]
            yield from (some for some in (trade[down], trade[~down]) if len(some))


@lru_cache(maxsize=256)
def _on_the_map(token: bytes, square: float, fallen: bool) -> Surface:
    """`token` with a dark rim, for somebody whose squares are `square` pixels across."""
    picture = decoded(token)
    whole = is_cut_out(picture)
    side = max(2, round(square * (CUT_OUT if whole else DISC)))
    picture = picture.resize((side, side), Image.Resampling.LANCZOS)
    if not whole:
        disc = Image.radial_gradient("L").point(lambda far: 255 * (far < 180))
        picture.putalpha(disc.resize((side, side), Image.Resampling.BOX))
    upright = surface_of(_rimmed(picture, max(1, round(square * 0.025))))
    if fallen:
        return pygame.transform.rotozoom(muted(upright), FALLEN_TILT, FALLEN_SCALE)
    return upright


def _rimmed(picture: Image.Image, rim: int) -> Image.Image:
    """`picture` with a dark line of `rim` pixels round it, so that it stands out on any ground."""
    padded = picture.crop((-2 * rim, -2 * rim, picture.width + 2 * rim, picture.height + 2 * rim))
    spread = padded.getchannel("A").filter(ImageFilter.GaussianBlur(rim * 0.8))
    whole = Image.new("RGBA", padded.size, NIGHT)
    whole.putalpha(spread.point(lambda alpha: min(235, alpha * 4)))
    whole.alpha_composite(padded)
    return whole

"""A portrait in its frame, as panels and films show it."""

import re
from collections import Counter
from functools import lru_cache
from zlib import crc32

from PIL import Image
from pygame import BLEND_RGBA_MIN, Surface

from game.crowd.names import sex_by_name
from game.crowd.people import Kind
from game.fight.state.fight import Fight
from game.fight.state.naming import townsperson_name, townsperson_role, townsperson_sex
from game.fight.state.scene import PARTY, TOWNSFOLK, Scene
from game.files.content.tokens import decoded
from game.ui.animation.stage import Stage
from game.ui.board.figures import figure_of, figure_of_creature, sheet
from game.ui.board.pictures import token_of
from game.ui.board.sides import Livery, livery
from game.ui.kit import shapes
from game.ui.kit.theme import NIGHT, WHITE, Colour, faded, mixed
from game.ui.portraits.likeness import Sitter, painted
from rules.d20.creature import Creature

CLOSE, WIDE = 74, 98
"""How many units of the painting a small portrait shows, and a large one."""

OURS, NAMED, JOINED = 0.62, 0.34, 0.12
"""How much of its side's colour is behind one of the party, another fighter and a townsperson."""

HOMELY = 5
"""Townsfolk take only so many turns through their features, since the rough ones come late."""

LARGE_FROM = 96
"""Pixels from which there is room for a tall hat and the shoulders."""

FINE, FINEST = 3, 640
"""A large portrait is painted so many times its size, but no larger than this for that."""


def portrait(stage: Stage, person: int, pixels: int) -> Surface:
    """The portrait of `person` as the viewer knows him, `pixels` square, in his side's frame.

    An enemy who is taken for a townsperson has that townsperson's.
    """
    fight, masked = stage.fight, person in stage.masked
    side = TOWNSFOLK if masked else fight.person(person).side
    if masked or person >= len(fight.scene.roles):
        sitter, strength = _townsperson(fight, person), JOINED
    else:
        sitter, strength = _cast(fight.scene)[person], OURS if side == PARTY else NAMED
    return _framed(token_of(stage, person) or sitter, livery(fight.scene, side), pixels, strength)


def portrait_of_creature(
    creature: Creature, name: str, person: int, colour: Colour, pixels: int
) -> Surface:
    """The portrait of one who is in no fight, but whose id in one would be `person`."""
    sitter = _named(creature, name, figure_of_creature(creature, person), 0)
    return _framed(creature.token or sitter, Livery("", colour), pixels, OURS)


def portrait_of_townsperson(
    creature: Creature, name: str, sex: str, person: int, colour: Colour, pixels: int
) -> Surface:
    """The portrait of a grown townsperson who is in no fight, but has the id `person`."""
    sitter = Sitter(sheet().figure(creature.look, sex, person), name, sex, _homely(person))
    return _framed(sitter, Livery("", colour), pixels, NAMED)


def _homely(person: int) -> int:
    return crc32(b"%d" % person) % HOMELY


@lru_cache(maxsize=2)
def _cast(scene: Scene) -> list[Sitter]:
    """The named fighters of `scene`, by id. Those who share a figure are numbered apart."""
    sitters, earlier = [], Counter[int]()
    for person, role in enumerate(scene.roles):
        figure = figure_of_creature(role.creature, person)
        sitters.append(_named(role.creature, role.name, figure, earlier[figure]))
        earlier[figure] += 1
    return sitters


def _named(creature: Creature, name: str, figure: int, number: int) -> Sitter:
    sex = creature.sex or sex_by_name(name)
    if not sex and re.search(r" \d+$", name):
        sex = "male"  # one of a numbered band, whose members need beards to be told apart
    return Sitter(figure, name, sex, number, creature.look == "child")


def _townsperson(fight: Fight, person: int) -> Sitter:
    who = fight.scene, fight.crowd, person
    figure, child = figure_of(fight, person, masked=True), townsperson_role(*who).kind is Kind.CHILD
    return Sitter(figure, townsperson_name(*who), townsperson_sex(*who), _homely(person), child)


@lru_cache(maxsize=256)
def _framed(sitter: Sitter | bytes, side: Livery, pixels: int, strength: float) -> Surface:
    """`sitter`, or a token, before a ground that has so much `strength` of the colour of `side`."""
    pixels = max(4, pixels)
    size, radius, line = (pixels, pixels), round(pixels * 0.14), max(1, round(pixels**0.5 / 4))
    whole = _ground(side.colour, pixels, strength)
    if isinstance(sitter, bytes):
        whole.alpha_composite(decoded(sitter).resize(size, Image.Resampling.LANCZOS))
    else:
        whole.alpha_composite(_head(sitter, pixels))
    framed = shapes.surface_of(whole)
    edge = mixed(NIGHT, side.colour, min(1, 0.3 + 2 * strength))
    framed.blit(shapes.plate(size, faded(edge, 0), faded(edge, 255), radius, line))
    framed.blit(
        shapes.plate(size, faded(WHITE, 255), None, radius, 0), (0, 0), None, BLEND_RGBA_MIN
    )
    if side.shape:
        mark = shapes.emblem(side.shape, round(1.7 * pixels**0.5), side.colour, 0, 255)
        framed.blit(mark, (line, line) if pixels < LARGE_FROM else (2 * line, 2 * line))
    return framed


def _head(sitter: Sitter, pixels: int) -> Image.Image:
    if pixels < LARGE_FROM:
        return _close_up(sitter).resize((pixels, pixels), Image.Resampling.LANCZOS)
    fine = max(1, min(FINE, FINEST // pixels))
    return painted(sitter, pixels * fine, WIDE).reduce(fine)


@lru_cache(maxsize=128)
def _close_up(sitter: Sitter) -> Image.Image:
    """The one painting for all the small portraits of `sitter`, since painting takes a frame."""
    return painted(sitter, 2 * LARGE_FROM, CLOSE)


def _ground(colour: Colour, pixels: int, strength: float) -> Image.Image:
    """A dark square, with a glow of `colour` behind the head."""
    dark, bright = mixed(NIGHT, colour, 0.45 * strength), mixed(NIGHT, colour, 0.16 + strength)
    falling = Image.radial_gradient("L").resize((pixels, pixels))
    rim, middle = (Image.new("RGBA", falling.size, each) for each in (dark, bright))
    return Image.composite(rim, middle, falling)

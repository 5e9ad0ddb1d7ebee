"""What powers have left in the street: smoke, fog, fire, webs, grease and the like."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from game.fight.combat.zones import same_casting
from game.fight.state.zones import LaidZone
from game.street.kernel import Array
from game.street.street import Square
from game.ui.animation.effect import eased
from game.ui.animation.spell_looks import SpellLook, look_of_area, spell_look
from game.ui.animation.stage import Stage
from game.ui.board.effects import states, webs
from game.ui.board.effects.brush import NORTH, Brush, around, scatter, turn
from game.ui.board.effects.clouds import Cloud
from game.ui.board.effects.spells import mote
from game.ui.kit.theme import INK, mixed
from game.ui.kit.wording import capital

SPREADING = 1.0
"""Seconds for a zone to reach its edges."""

MOST_MOTES = 24


class Patch(NamedTuple):
    """Smoke or a zone, as it is to be drawn."""

    look: str
    squares: frozenset[Square]
    zone: LaidZone | None = None  # None for smoke
    origin: complex = 0j  # that it is spreading from...
    front: float = math.inf  # ...and the squares that it has spread

    def reaches(self, place: complex) -> bool:
        return abs(place - self.origin) < self.front - 1

    @property
    def on_the_ground(self) -> bool:
        area = self.zone and self.zone.area
        hangs = not area or area.fog or area.darkness or self.look in ("web", "fire")
        return not hangs or bool(area and area.beyond)


def patches(stage: Stage) -> Iterator[Patch]:
    """What lies in the street, but for what has yet to be seen cast."""
    fight, before, cast = stage.fight, stage.placement.fight, stage.placement.cast
    for zone in fight.zones:
        if zone.squares and (
            zone.power in cast or any(same_casting(zone, one) for one in before.zones)
        ):
            look = look_of_area(zone.area, fight.scene.powers[zone.power], fight.scene.effects)
            yield _as_spread(stage, Patch(look, zone.squares, zone))
    if smoke := fight.smoke.keys() if cast else fight.smoke.keys() & before.smoke.keys():
        yield _as_spread(stage, Patch("smoke", frozenset(smoke)))


def draw(brush: Brush, *, overhead: bool) -> None:
    """Draw the zones on the ground, or those `overhead`, which cover the crowd but no fighter."""
    for patch in patches(brush.stage):
        if patch.on_the_ground == overhead:
            continue
        look = spell_look(patch.look)
        if patch.zone and patch.zone.area.beyond:
            brush.pen.region(patch.squares, look.colour, 30, line=0)
            continue
        usual = _billowing if overhead else _slick if look.thickness >= 0.7 else _haze
        _PAINTERS.get(patch.look, usual)(brush, patch, look)
        if not brush.stage.filmed:
            brush.pen.region(patch.squares, mixed(look.colour, look.bright, 0.5), 0, line=1)


def _as_spread(stage: Stage, patch: Patch) -> Patch:
    for one in stage.effects:
        if one.kind == "spreading" and one.look == patch.look and patch.squares == set(one.squares):
            reach = max(abs(complex(*stage.place(at)) - one.start) for at in one.squares) + 2
            front = reach * eased(stage.clock - one.born, 0, SPREADING)
            return patch._replace(origin=one.start, front=front)
    return patch


def _spread(patch: Patch, cloud: Cloud, lumps: Array, sharpness: float) -> Array:
    """How far each point of `cloud` is within `patch`, as it is now."""
    within = cloud.edge(lumps, sharpness)
    if patch.front < math.inf:
        within *= np.clip((patch.front - cloud.distances(patch.origin) + 2 * lumps - 1.5) * 2, 0, 1)
    return within


def _billowing(brush: Brush, patch: Patch, look: SpellLook) -> None:
    if not (cloud := Cloud(brush, patch.squares)).in_view:
        return
    drift = brush.stage.seconds * (0.16 - 0.1j)
    rolling = cloud.billows(drift, 1.15)
    lumps = 0.62 * rolling + 0.38 * cloud.billows(drift * -0.8j + 3, 0.8)
    slope = rolling - cloud.billows(drift + 0.1 + 0.13j, 1.15)  # toward the light, at the top left
    shade = 0.2 + 0.95 * lumps + 0.4 * slope
    opacity = _spread(patch, cloud, lumps, 1.8) * (0.55 + 0.7 * lumps) * look.thickness
    cloud.paint(look, shade, opacity, brush.lighting(cloud.middle))


def _fire(brush: Brush, patch: Patch, look: SpellLook) -> None:
    if not (cloud := Cloud(brush, patch.squares)).in_view:
        return
    seconds, places = brush.stage.seconds, _some_places(brush, patch)
    for at in places[:: max(2, len(places) // 5)]:
        brush.light(at, 2.2, look.colour, 0.5)
    lumps = 0.6 * cloud.billows(seconds * -1.5j, 0.7) + 0.4 * cloud.billows(
        seconds * (0.4 - 0.8j), 0.5
    )
    cloud.paint(look, lumps * 1.2 + cloud.inside * 0.5 - 0.35, _spread(patch, cloud, lumps, 4))
    for at, (aside, phase, big) in zip(places, scatter(3, len(places)), strict=True):
        risen = (seconds * 1.4 + phase) % 1
        size = (0.7 + 0.4 * big) * math.sin(math.pi * risen) ** 0.5
        mote(
            brush, look, at + (aside - 0.5) * 0.6 + NORTH * (0.6 * risen - 0.2), size, 2 - 2 * risen
        )


def _slick(brush: Brush, patch: Patch, look: SpellLook) -> None:
    """A pool of grease or a sheet of ice, with a sheen on it."""
    if (cloud := Cloud(brush, patch.squares)).in_view:
        lumps = cloud.billows(0j, 1.6)
        ripples = np.sin(lumps * 13 + cloud.inside * 7 + brush.stage.seconds * 0.7)
        shade = 0.6 + 0.08 * ripples + np.maximum(0, ripples - 0.85) * 2.4
        opacity = _spread(patch, cloud, lumps, 16) * look.thickness * 0.8
        cloud.paint(look, shade, opacity, brush.lighting(cloud.middle))


def _haze(brush: Brush, patch: Patch, look: SpellLook) -> None:
    """A faint wash, stronger at its rim, with signs of what it is."""
    if (cloud := Cloud(brush, patch.squares)).in_view:
        lumps = cloud.billows(brush.stage.seconds * 0.1, 1.6)
        opacity = _spread(patch, cloud, lumps, 6) * (2.4 - 1.7 * cloud.inside)
        cloud.paint(look, 0.3 + 0.6 * lumps, opacity * look.thickness)
    for at in _some_places(brush, patch)[::3]:
        mote(brush, look, at, 0.7, 0.65 + 0.3 * math.sin(brush.stage.seconds * 1.5 + at.real * 2))


def _web(brush: Brush, patch: Patch, look: SpellLook) -> None:
    silk = brush.lighting(complex(*brush.stage.place(min(patch.squares))))
    brush.pen.region(patch.squares, look.colour, 34 if patch.front > 3 else 0, line=0)
    for path in webs.strands(brush.stage.fight.scene.street, patch.squares):
        if patch.reaches(path[0]):
            brush.line(path, 0.024 if len(path) == 2 else 0, silk)


def _vines(brush: Brush, patch: Patch, look: SpellLook) -> None:
    light = brush.lighting(complex(*brush.stage.place(min(patch.squares))))
    for square in sorted(patch.squares):
        at, kind = complex(*brush.stage.place(square)), square * square // 7 % 5
        if patch.reaches(at) and brush.sees(at, 1):
            way = turn(around(kind / 5), 0.1 * math.sin(brush.stage.seconds * 1.6 + kind * 2))
            brush.prop(
                "vines",
                at + around(square * square % 11 / 11) * 0.22,
                1.15 + 0.12 * kind,
                way,
                light,
            )


def _some_places(brush: Brush, patch: Patch) -> list[complex]:
    """The middles of squares from all over `patch`."""
    squares = sorted(patch.squares, key=lambda square: square * 7919 % 101)[:MOST_MOTES]
    return [complex(*brush.stage.place(square)) for square in squares]


_PAINTERS: dict[str, Callable[[Brush, Patch, SpellLook], None]] = {
    "fire": _fire,
    "web": _web,
    "vines": _vines,
}


def bind_the_caught(brush: Brush) -> None:
    """Draw strands or creepers over each fighter who cannot move for them."""
    stage = brush.stage
    for patch in patches(stage):
        for person in sorted(patch.zone.occupants) if patch.zone and patch.zone.area.escape else ():
            held = "moving" in stage.fight.person(person).profile.forbids
            if held and stage.poses.visible[person] and patch.reaches(brush.place_of(person)):
                states.bind(brush, person, patch.look)


def write_names(brush: Brush) -> None:
    """Write each zone's name along its top edge, for a player."""
    stage = brush.stage
    for look, squares, zone, *_ in () if stage.filmed or stage.public else patches(stage):
        if zone and not zone.area.beyond:
            places = [stage.place(square) for square in sorted(squares)]
            top = [at for at in places if at[1] == places[0][1]]
            at = (top[0][0] + top[-1][0]) / 2, top[0][1] - 0.5
            brush.pen.write(capital(zone.power), at, mixed(spell_look(look).bright, INK, 0.5), 12)

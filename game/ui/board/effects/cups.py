"""Cups: on the table, being tainted and being drunk from; and the throes of poison."""

import math

from game.fight.state.fighter import Fighter
from game.ui.animation.effect import Effect, eased, ramp
from game.ui.animation.poison import DRINKING, POURING, VENOM, cup_on
from game.ui.animation.stage import Stage
from game.ui.board.effects import bodies
from game.ui.board.effects.brush import NORTH, Brush, around, scatter, turn
from game.ui.kit.theme import NIGHT, WHITE


def _size(brush: Brush) -> float:
    return max(0.7, 22 * brush.pen.scale / brush.zoom)


def standing(brush: Brush) -> None:
    """Draw each cup that is on its table. Only the poisoner's side sees that one is tainted."""
    stage, fighters, size = brush.stage, brush.stage.fight.fighters, _size(brush)
    for owner in fighters.values():
        if owner.role.cup is None or (owner.role.hidden and owner.id in stage.hidden):
            continue
        if any(one.kind == "drink" and one.who == owner.id for one in stage.effects):
            continue
        if stage.in_sight is not None and not stage.in_sight[owner.role.cup]:
            continue
        at = complex(*cup_on(stage, owner.role.cup))
        brush.prop("goblet", at, size)
        if _is_seen_tainted(stage, owner):
            rim = at + NORTH * 0.21 * size
            brush.light(rim, size, VENOM, 0.55)
            _fumes(brush, rim, stage.seconds, size, 1)
            _skull(brush, rim + NORTH * 0.5 * size, 0.5 * size, 1)


def _is_seen_tainted(stage: Stage, owner: Fighter) -> bool:
    if owner.tainted_cup is None:
        return False
    (power, poisoner), placement = owner.tainted_cup, stage.placement
    if stage.side not in (None, stage.fight.fighters[poisoner].side):
        return False
    pouring = any(one.kind == "pour" and stage.clock < one.born + POURING for one in stage.effects)
    was = placement.fight.fighters.get(owner.id, owner).tainted_cup
    return not pouring and bool(was or power in placement.cast)


def _skull(brush: Brush, at: complex, size: float, opacity: float) -> None:
    brush.prop("skull", at, size * 1.18, colour=NIGHT, opacity=opacity * 0.8)
    brush.prop("skull", at, size, colour=VENOM, opacity=opacity)


def _fumes(brush: Brush, at: complex, seconds: float, size: float, opacity: float) -> None:
    for aside, phase, big in scatter(5, 6):
        risen = (seconds * 0.7 + phase) % 1
        bubble = at + size * ((aside - 0.5) * (0.3 + 0.7 * risen) + NORTH * 0.6 * risen)
        brush.prop(
            "bubble", bubble, size * (0.12 + 0.14 * big), NORTH, VENOM, opacity * (1 - risen)
        )


def pour(brush: Brush, effect: Effect, age: float) -> None:
    """A phial is brought over the cup, tipped, and taken back."""
    size = _size(brush)
    rim = effect.end + NORTH * 0.21 * size
    side = 1 if effect.start.real > rim.real else -1
    out = eased(age, 0, 0.3) * (1 - ramp(age, POURING - 0.1, effect.life))
    at = effect.start + (rim + (0.3 * side - 0.62j) * size - effect.start) * out
    way = turn(NORTH, -side * 2.1 * eased(age, 0.2, 0.5) * out)
    brush.light(at, 1.1, VENOM, 0.5 * out)
    lip = at + way * 0.3 * size
    for drop in range(5):
        if 0 < (fallen := (age - 0.4 - 0.11 * drop) / 0.25) < 1:
            brush.dot(lip + (rim - lip) * fallen**2, 0.045 * size, VENOM)
    brush.prop("phial", at, size, way, opacity=3 * out)


def drink(brush: Brush, effect: Effect, age: float) -> None:
    """The cup is lifted to its owner's lips, tipped, and put back."""
    table, drinker = effect.start, brush.place_of(effect.who)
    side = 1 if table.real >= drinker.real else -1
    up = eased(age, 0, 0.35) * (1 - ramp(age, DRINKING, effect.life))
    at = table + (drinker + 0.4 * side - 0.1j - table) * up
    way = turn(NORTH, -side * 1.35 * eased(age, 0.3, 0.7) * up)
    brush.light(at, 0.9, effect.colour, 0.4 * up)
    brush.prop("goblet", at, _size(brush) * (1 + 0.25 * up), way, WHITE)


def throes(brush: Brush, effect: Effect, age: float) -> None:
    """He turns green and chokes, under a skull."""
    at, span = brush.place_of(effect.who), brush.stage.span(effect.who)
    strength = ramp(age, 0, 0.15) * (1 - ramp(age, effect.life - 0.5, effect.life))
    brush.light(at, 1.4 * span, VENOM, 0.4 * strength)
    bodies.flash(brush, effect.who, VENOM, strength * (0.42 + 0.14 * math.sin(age * 14)))
    for aside, far, phase in scatter(effect.seed, 6):
        out = (age * 0.8 + phase) % 1
        puff = at + around(aside) * (0.25 + 0.5 * out * (0.5 + far))
        brush.prop("puff", puff, 0.6, NORTH, VENOM, strength * 0.6 * math.sin(math.pi * out))
    _fumes(brush, at, age, 1.3, strength)
    _skull(
        brush,
        at + NORTH * 0.2 * eased(age, 0, 1),
        0.7 * _size(brush),
        strength,
    )

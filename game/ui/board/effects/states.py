"""What can be seen on somebody for as long as it lasts: doubles, flames, sleep, strands."""

import math
from collections.abc import Iterator

from game.fight.state.fighter import Fighter
from game.ui.animation.spell_looks import look_of_power, look_of_state, spell_look
from game.ui.board.effects import bodies
from game.ui.board.effects.brush import NORTH, Brush, around, scatter, turn
from game.ui.board.effects.props import tinted
from game.ui.board.effects.spells import rising
from game.ui.kit.theme import WHITE, mixed
from rules.d20.effects import Effect

GHOSTLY = 235, 235, 255, 175


def _affected(brush: Brush) -> Iterator[tuple[Fighter, list[Effect]]]:
    """Each fighter who is drawn, with those of his effects that have been seen to begin."""
    stage, placement = brush.stage, brush.stage.placement
    for one in stage.fight.fighters.values():
        if one.effects and stage.poses.visible[one.id] and not one.dead:
            before = placement.fight.fighters.get(one.id)
            had = before.profile.names if before else ()
            names = (active.name for active in one.effects)
            begun = (name for name in names if name in had or (one.id, name) in placement.begun)
            yield one, [stage.fight.scene.effects[name] for name in begun]


def doubles(brush: Brush) -> None:
    """Draw mirror images, one for each that is left, circling their maker."""
    for one, effects in _affected(brush):
        at = brush.place_of(one.id)
        doubled = any(bonus.to == "images" for effect in effects for bonus in effect.bonuses)
        if doubled and brush.stage.knows(one.id) and brush.sees(at, 3):
            double = tinted(bodies.likeness(brush, one.id), GHOSTLY)
            for n in range(count := one.profile.amount("images")):
                way = around(n / count + brush.stage.seconds * 0.06)
                brush.blit(double, at + way * (0.62 + 0.02 * count) * brush.stage.span(one.id))


def draw(brush: Brush) -> None:
    stage = brush.stage
    for one, effects in _affected(brush):
        at, span = brush.place_of(one.id), stage.span(one.id)
        for power in (name for effect in effects for name in effect.grants):
            _left_to_roam(brush, one, power)
        for name in dict.fromkeys(filter(None, map(look_of_state, effects))):
            if brush.sees(at, 2):
                look = spell_look(name)
                burns = look.mote == "flame"
                brush.light(at, span + 0.3, look.colour, 0.5 * burns)
                rising(
                    brush,
                    look,
                    at,
                    stage.seconds * (1.5 if burns else 0.4),
                    5 if burns else 2,
                    1,
                    span,
                )


def _left_to_roam(brush: Brush, owner: Fighter, name: str) -> None:
    """Draw what `owner` steers about with the power `name`, such as a ball of fire."""
    stage = brush.stage
    power, last = stage.fight.scene.powers.get(name), owner.last_uses.get(name)
    if power is None or last is None or not power.roams or not stage.knows(owner.id):
        return
    look, at = (
        spell_look(look_of_power(power, stage.fight.scene.effects)),
        complex(*stage.place(last.at)),
    )
    brush.light(at, 1.6, look.colour, 0.8)
    brush.dot(at, 0.36, mixed(look.colour, look.dark, 0.25))
    brush.dot(at, 0.3, look.colour)
    for size, colour, spin in (1.2, look.colour, 2), (0.8, look.bright, -3):
        brush.prop("puff", at, size, turn(1, stage.seconds * spin), colour)
    rising(brush, look, at, stage.seconds * 1.5, 5, 1, 1)


def bind(brush: Brush, person: int, look: str) -> None:
    """Draw strands or creepers across `person`, whom a zone of that `look` holds."""
    at, span = brush.place_of(person), brush.stage.span(person)
    if not brush.sees(at, 2):
        return
    if look == "vines":
        brush.prop("vines", at, 1.15 * span, turn(NORTH, person))
        return
    for n, (slant, off, long) in enumerate(scatter(person, 7)):
        way = around(0.08 + 0.33 * (n % 2) + 0.08 * slant)
        middle, half = (
            at + way * 1j * (n / 6 - 0.5 + 0.1 * off) * 0.6 * span,
            way * (0.4 + 0.25 * long) * span,
        )
        bow = way * 0.05j * math.sin(brush.stage.seconds * 3 + n)
        brush.line([middle - half, middle + bow, middle + half], 0.02, WHITE)

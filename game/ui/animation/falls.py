"""A fall: away from whatever struck him, and bloody only if that drew blood."""

import cmath

from game.fight.state import events
from game.ui.animation import motions
from game.ui.animation.effect import point
from game.ui.animation.stage import Stage
from game.ui.kit.theme import INK

SPRAWL = 0.3
"""Squares from where somebody stood to the middle of where he lies."""

MOST_FALLING = 8
"""Any more than these at once are simply down, as each is drawn afresh in every frame."""

BLOODY, CLEAN = "bloody", "clean"


def floors(stage: Stage, begun: events.Condition) -> bool:
    """Whether the condition that has `begun` takes its owner off his feet."""
    effect = stage.fight.scene.effects[begun.condition]
    names, after = (effect.name, *effect.includes), stage.fight.person(begun.fighter)
    return ("prone" in names and after.prone) or ("helpless" in effect.traits and after.fallen)


def topple(stage: Stage, person: int) -> float:
    """Have `person` fall if he is on his feet, and return the seconds to dwell on it."""
    own = {one.kind: one for one in stage.effects if one.who == person}
    if stage.placement.is_down(person):
        return 0
    stage.placement.felled[person] = True
    if not stage.shows(person):
        return 0
    facing = stage.poses.facing.item(person)
    way, start = cmath.rect(1, facing), 0j
    if recoil := own.get("recoil"):
        way, start = recoil.way, motions.MOTIONS["recoil"](recoil, stage.clock - recoil.born).shift
    stage.drop(person, "stroke", "aim", "recoil", "dodge")
    crowded = sum(one.kind == "fall" for one in stage.effects) >= MOST_FALLING
    stage.falls[person] = stage.add(
        "fall", point(start), motions.TOPPLE, INK, to=point(way * SPRAWL), who=person,
        facing=facing, look=BLOODY if "spatter" in own else CLEAN,
    )  # fmt: skip
    if crowded:
        stage.drop(person, "fall")
    return 0.45

"""The stored forms of what never changes in a fight: its street, its rules and its scene."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from game.fight.state.scene import Scene
from game.files.content.house_rules import with_house_rules
from game.files.content.library import bundled_library
from game.files.errors import FileError
from game.files.saves.arrays import array_of
from game.files.saves.forms import Form, checked, record
from game.files.saves.sound_scenes import check_scene, check_street
from game.street.street import Street
from rules.rulebook import Rulebook


def _parse_rules(tables: dict[str, Any]) -> Rulebook:
    """Read as house rules, so that a number added since they were saved takes its usual value."""
    try:
        return with_house_rules(tables, Path())
    except FileError as error:
        raise ValueError(f"rules, {error.problem}") from None


def over_the_bundled(owner: Any) -> Any:
    """A scene or a city, with the bundled effects and powers that its own do not replace."""
    library = bundled_library()
    effects, powers = {**library.effects, **owner.effects}, {**library.powers, **owner.powers}
    return replace(owner, effects=effects, powers=powers)


def _sound_street(street: Street) -> Street:
    check_street(street)
    return street


def _whole_scene(stored: Scene) -> Scene:
    scene: Scene = over_the_bundled(stored)
    check_scene(scene)
    return scene


RULES = Form(dict[str, Any], msgspec.to_builtins, _parse_rules)
STREET = checked(record(Street, terrain=array_of(np.uint8)), _sound_street)
SCENE = checked(record(Scene, street=STREET, rules=RULES), _whole_scene)

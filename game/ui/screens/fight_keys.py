"""The keys of a fight that no button stands for, and the prompt of an armed action."""

from functools import partial

from game.ui.animation.stage import Caption
from game.ui.kit.gui import Action
from game.ui.kit.theme import GOLD
from game.ui.play.camera_control import CameraControl
from game.ui.play.selection import Placing, Selection


def map_keys(selection: Selection, camera: CameraControl) -> dict[str, Action]:
    keys: dict[str, Action] = {
        "k": selection.show_sheet,
        "c": camera.centre,
        "=": partial(camera.zoom, 1),
        "-": partial(camera.zoom, -1),
    }
    if selection.armed:
        keys["escape"] = partial(selection.arm, None)
    return keys


def captions_or_prompt(selection: Selection) -> list[Caption]:
    """What an armed action is waiting for, or else the fight's captions."""
    if not (armed := selection.armed):
        return [caption for caption, _ in selection.session.animator.captions]
    what = armed.prompt if isinstance(armed, Placing) else f"{armed.name}: click a target"
    if not isinstance(armed, Placing) and armed.most_targets > 1:
        what += f", or Shift+click to choose up to {armed.most_targets}"
    return [Caption(f"{what}. Esc cancels.", GOLD, "target")]

"""From the gallery to a fight of one's own. `tests/benchmarks` does the same in a real window."""

import pygame

from game.files.scenario import open_scenario
from game.ui.kit.shapes import image_of
from tests.ui.setup.set_up_driver import PARTY, SetUpDriver

STEPS = [
    # What must be in view, and then what to do.
    ("New fight", "click", "New fight"),
    ("Bridge", "click", "Bridge"),
    ("Bridge", "click", "Time: Dusk"),
    ("Time: Dusk", "key", "ctrl+v"),
    ("Add as foes", "key", "Return"),
    ("Choose foes", "click", "Search"),
    ("Choose foes", "type", "troll"),
    ("Add Pit troll", "click", "Add Pit troll"),
    ("Play", "click", "Play"),
    ("Menu", "key", "ctrl+q"),
]
ASIDE = 640, 2


def rehearse(party):
    """Take the steps with no display, to learn where each button is and how it looks."""
    window = SetUpDriver()
    for seen, how, what in STEPS:
        window.until(lambda s=seen: window.host.draw() or s in {z.name for z in window.gui.zones})
        window.wait()
        rect = window.gui.pixels(window.zone(seen).rect).inflate(-8, -8)
        look = image_of(window.gui.surface.subsurface(rect).copy()).convert("RGB").tobytes()
        point = window.middle(what) if how == "click" else None
        yield rect, look, point
        if point:
            window.click(point)
        elif what == "ctrl+v":
            window.send(pygame.DROPTEXT, text=party)
        else:
            {"key": window.key, "type": window.type}[how](what)
        window.hover(ASIDE)
    window.navigator.leave()


def check_the_fight(data):
    """Check the one draft in the data folder `data`."""
    [draft] = data.glob("*/drafts/*/scenario.toml")
    scene = open_scenario(draft).scene
    sides = {role.name: role.side for role in scene.roles}
    assert sides == {"Brannoc": "party", "Tamsin": "party", "Pit troll": "foes"}
    assert (scene.time, "bridge" in scene.description.casefold()) == ("dusk", True)


def test_a_party_meets_a_troll_on_a_bridge_at_dusk_in_thirteen_inputs(tmp_path):
    assert len(list(rehearse(PARTY))) == len(STEPS)
    check_the_fight(tmp_path / "data")
    assert sum(len(what) if how == "type" else 1 for _, how, what in STEPS[:-1]) == 13

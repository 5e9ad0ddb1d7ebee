"""The real program, in a real window on a display of its own, worked by xdotool."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from game.fight.state import events
from game.files.errors import FileError
from game.files.saves import load
from tests.ui.driver import Driver, figure, market_with

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

PATIENCE = 120


@pytest.fixture
def display():
    """Xvfb chooses a free display, and says which when it is ready."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x720x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield {
                **os.environ,
                "DISPLAY": f":{server.stdout.readline().strip()}",
                "SDL_VIDEODRIVER": "x11",
            }
        finally:
            server.terminate()


def test_clicks_and_keys_play_a_fight_to_its_end(display, tmp_path, saves):
    scene = market_with(
        tmp_path,
        figure("Hero", "knight", "party", (20, 24), initiative=50),
        figure("Foe", "thug", "thugs", (23, 24), tactic='"hold"', hp=30),
        crowd=40,
    )
    own_copy = Driver.at(scene, 5)  # to learn where things are drawn
    foe = own_copy.selection.board.camera.rect(own_copy.fighter("Foe").at).center
    auto = own_copy.gui.pixels(own_copy.zone("Auto").rect).center

    def autosaved():
        with suppress(FileError):  # it is renamed when the fight ends
            return next((load(path).history() for path in saves.glob("auto/scene-*")), None)
        return None

    def xdotool(*arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=display, check=True, timeout=30)

    def until(holds, *nudge):
        deadline = time.monotonic() + PATIENCE
        while not ((history := autosaved()) and holds(history)):
            assert game.poll() is None
            assert time.monotonic() < deadline
            if nudge:
                xdotool(*nudge)
            time.sleep(0.4)
        return history

    command = [sys.executable, "-m", "game.cli", "play", scene, "--seed", "5"]
    with subprocess.Popen(command, env=display) as game:
        try:
            history = until(lambda _: True, "mousemove", *foe, "click", 1)
            attacks = [e for e in history.events_so_far() if isinstance(e, events.Attack)]
            assert (attacks[0].fighter, attacks[0].target) == (0, 1)
            xdotool("key", *["bracketright"] * 3, "mousemove", *auto, "click", 1)
            until(lambda history: history.fight.outcome)
            xdotool("key", "ctrl+q")
            assert game.wait(PATIENCE) == 0
        finally:
            game.kill()

"""From the gallery to a fight of one's own, in the real window, with every input counted."""

import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from PIL import ImageGrab

from tests.ui.setup.set_up_driver import PARTY
from tests.ui.setup.test_from_nothing import ASIDE, STEPS, check_the_fight, rehearse
from tests.ui.test_real_window import PATIENCE, display  # noqa: F401

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

HOLD_CLIPBOARD = """
import sys, pygame
pygame.display.init()
pygame.display.set_mode((1, 1), pygame.HIDDEN)
pygame.scrap.put_text(sys.argv[1])
print("copied", file=sys.stderr, flush=True)
while True:
    pygame.event.wait(20)
"""


@contextmanager
def running(arguments, environment, **pipes):
    with subprocess.Popen([sys.executable, *arguments], env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def set_up_in_the_window(environment, party):
    """Take the steps in the real window, and return how many inputs began the fight."""

    def xdotool(*arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=environment, check=True, timeout=30)

    def shown(rect):
        box = *rect.topleft, *rect.bottomright
        return ImageGrab.grab(box, xdisplay=environment["DISPLAY"]).tobytes()

    sights, inputs = list(rehearse(party)), []
    with (
        running(["-c", HOLD_CLIPBOARD, party], environment, stderr=subprocess.PIPE) as clipboard,
        running(["-m", "game.cli"], environment) as game,
    ):
        assert b"copied\n" in clipboard.stderr
        for (seen, how, what), (rect, look, point) in zip(STEPS, sights, strict=True):
            xdotool("mousemove", *ASIDE)
            deadline = time.monotonic() + PATIENCE
            while shown(rect) != look:
                assert game.poll() is None
                assert time.monotonic() < deadline, f"{seen} did not appear"
                time.sleep(0.1)
            xdotool(*(("mousemove", *point, "click", 1) if point else (how, what)))
            inputs.append(len(what) if how == "type" else 1)
        assert game.wait(PATIENCE) == 0
    return sum(inputs[:-1])


def test_a_fight_is_set_up_in_under_twenty_inputs(display, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "rehearsal"))
    assert set_up_in_the_window(display | {"XDG_DATA_HOME": str(tmp_path / "real")}, PARTY) < 20
    check_the_fight(tmp_path / "real")

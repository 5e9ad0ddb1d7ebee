"""A short run of the soak in every screen, and that the soak itself can be trusted."""

import signal
import subprocess
import sys
from functools import partial
from random import Random

import pytest

from game.ui.screen_host import Screen
from game.ui.screens.gallery import Gallery
from tests.ui.soak import __main__ as command
from tests.ui.soak.sandbox import sandbox
from tests.ui.soak.screens import SCREENS, WAYS_IN
from tests.ui.soak.visit import HangError, Visit

SIGNS = {
    "fight": "a decision",
    "planning": "a decision",
    "new-fight": "a changed draft",
    "paint": "a stroke",
    "city": "a watch passed",
}
"""What must have come about, for the inputs to have got anywhere."""


@pytest.mark.parametrize("name", WAYS_IN)
def test_random_inputs_break_nothing(name):
    assert Visit(name, 1, brief=True).run(50, SIGNS.get(name)).took[name] >= 50


def test_every_screen_is_soaked():
    def kinds(base):
        return {one for kind in base.__subclasses__() for one in (kind, *kinds(kind))}

    ours = {kind for kind in kinds(Screen) if kind.__module__.startswith("game.")}
    assert ours == set(SCREENS)
    assert set(SCREENS.values()) <= set(WAYS_IN)


def test_a_seed_repeats_itself():
    one, other = (Visit("mob-alone", 3).run(40) for _ in range(2))
    assert one.luck.getstate() == other.luck.getstate()


def test_a_fault_is_printed_with_its_seed_and_the_soak_goes_on(monkeypatch, capsys):
    faults, update = [ZeroDivisionError()], Gallery.update

    def fail_once(gallery, seconds):
        if faults:
            raise faults.pop()
        return update(gallery, seconds)

    monkeypatch.setattr(Gallery, "update", fail_once)
    monkeypatch.setattr(command, "Visit", partial(Visit, brief=True))
    assert command.soak("gallery", 7, 20) == 1
    printed = capsys.readouterr().out
    assert "FAULT: python -m tests.ui.soak gallery 7 20" in printed
    assert "gallery: 20 inputs, 1 faults" in printed


def test_the_watchdog_ends_a_frame_that_does_not(monkeypatch):
    monkeypatch.setattr(Gallery, "update", lambda *_: signal.raise_signal(signal.SIGALRM))
    with pytest.raises(HangError):
        Visit("gallery", 1).run(1)


def test_nothing_is_written_outside_the_sandbox_and_no_program_starts(tmp_path):
    with sandbox(Random(1)) as box:
        (box.home / "inside").write_text("")
        with pytest.raises(PermissionError):
            (tmp_path / "outside").write_text("")
        with pytest.raises(AssertionError, match="a program"):
            subprocess.run([sys.executable, "-c", ""], check=True)
    assert not (tmp_path / "outside").exists()
    assert not box.home.exists()

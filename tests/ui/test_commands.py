"""`huecry`, `huecry play` and `huecry run --record`, where there is no display."""

from unittest.mock import Mock

import pygame
import pytest
from PIL import Image
from typer.testing import CliRunner

from game.cli import app
from game.expert.levels import Level, Levels
from game.fight.history import History
from game.fight.setup import start
from game.files.errors import FileError
from game.files.saves import Saved, load, save
from game.files.scenario.reading import open_scenario
from game.ui import app as window
from game.ui.screens.fight import FightScreen
from tests.ui.driver import figure, market_with


def huecry(*arguments):
    return CliRunner().invoke(
        app, [str(argument) for argument in arguments], catch_exceptions=False
    )


@pytest.fixture
def scuffle(tmp_path):
    figures = (
        figure("Hero", "knight", "party", (20, 24)),
        figure("Foe", "thug", "x", (21, 24), hp=1),
    )
    return market_with(tmp_path, *figures, crowd=10)


@pytest.mark.parametrize("driver", ["dummy", "offscreen", "no-such-driver"])
def test_with_no_display_the_fight_is_narrated(monkeypatch, driver):
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    result = huecry()
    assert "no display" in result.stderr
    assert "Round 1" in result.stdout


def test_a_replay_tells_the_fight_that_was_recorded(scuffle, tmp_path):
    path = tmp_path / "out.huecry"
    told = huecry("run", scuffle, "--seed", 4, "--record", path).stdout
    assert told == huecry("run", scuffle, "--seed", 4).stdout == huecry("play", path).stdout


def test_run_finishes_a_save_and_makes_an_animation_of_a_replay(scuffle, tmp_path):
    scenario, begun = open_scenario(scuffle), tmp_path / "begun.huecry"
    save(Saved.of(History.of(start(scenario.scene, 4)), scenario.tiled), begun)
    whole = huecry("run", scuffle, "--seed", 4, "--json").stdout
    replay, animation = tmp_path / "replay.huecry", tmp_path / "out.webp"
    assert huecry("run", begun, "--json", "--record", replay).stdout == whole
    assert huecry("run", replay, "--json", "--record", animation).stdout == whole
    with Image.open(animation) as picture:
        assert picture.n_frames > 10


@pytest.mark.parametrize("command", ["run", "play"])
def test_a_save_takes_no_settings(command):
    assert "only a scenario" in huecry(command, "fight.huecry", "--set", "max_rounds=3").stderr


@pytest.mark.parametrize("kind", ["gif", "webp"])
def test_a_recording_is_an_animation(scuffle, tmp_path, kind):
    huecry("run", scuffle, "--seed", 4, "--record", tmp_path / f"out.{kind}")
    with Image.open(tmp_path / f"out.{kind}") as animation:
        assert (animation.format, animation.size) == (kind.upper(), (800, 450))
        assert animation.n_frames > 10


def test_a_recording_of_an_unknown_kind_is_refused(scuffle, tmp_path):
    with pytest.raises(FileError, match=r"\.mp4, \.gif or \.webp.*\.huecry"):
        huecry("run", scuffle, "--record", tmp_path / "out.avi")


def test_play_takes_levels_and_a_save_keeps_those_that_are_not_given(
    scuffle, tmp_path, monkeypatch
):
    navigator, scenario, path = Mock(), open_scenario(scuffle), tmp_path / "begun.huecry"
    monkeypatch.setattr("game.ui.display.has_display", lambda: True)
    monkeypatch.setattr(window, "run", lambda go, **_: go(navigator))
    huecry("play", scuffle, "--foes", "expert")
    assert navigator.begin.call_args.kwargs["levels"] == ("quick", "expert")
    history, levels = History.of(start(scenario.scene, 4)), Levels(foes=Level.EXPERT)
    save(Saved.of(history, scenario.tiled, levels=levels), path)
    huecry("play", path, "--party", "expert")
    assert navigator.resume.call_args.args[0].levels == ("expert", "expert")
    assert huecry("play", path, "--foes", "grandmaster").exit_code == 2


def test_an_unexpected_error_saves_the_fight_first(scuffle, saves, monkeypatch, capsys):
    monkeypatch.setattr(FightScreen, "draw", lambda *_: 1 / 0)
    pygame.display.init()
    with pytest.raises(ZeroDivisionError):
        window.run(lambda navigator: navigator.begin(open_scenario(scuffle), 4))
    (path,) = saves.glob("*.huecry")
    assert str(path) in capsys.readouterr().err
    assert load(path).history().fight.seed == 4

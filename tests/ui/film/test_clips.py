"""Clips, from the command line and from the window, and films in the window."""

import av
import pytest
from PIL import Image
from typer.testing import CliRunner

from game.cli import app
from game.files.errors import FileError
from game.files.saves import Saved
from game.tactics.choice import play_to_the_end
from game.ui.cinema.filming import Filming
from game.ui.cinema.screen import FilmScreen
from game.ui.film.shots import Kind
from game.ui.screens.fight import FightScreen
from tests.ui.driver import Driver, figure, market_with


@pytest.fixture
def duel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hero, foe = figure("Hero", "knight", "party", (12, 24)), figure("Foe", "thug", "x", (32, 24))
    return market_with(tmp_path, hero, foe, head='name = "A duel"', crowd=6)


@pytest.fixture
def replay(duel):
    """A window in which the replay of the duel has just been opened."""
    window = Driver.at(str(duel), size=(640, 360))
    history, tiled = play_to_the_end(window.session.history), window.session.tiled
    window.navigator.resume(Saved.of(history, tiled, replay=True))
    window.until(lambda: isinstance(window.host.screen, FilmScreen))
    window.host.screen.seconds = 0
    return window


def record(scene, *options):
    words = ["run", str(scene), "--seed", "4", *options]
    return CliRunner().invoke(app, words, catch_exceptions=False)


def test_an_mp4_has_the_length_and_size_asked_for_and_the_colours_drawn(duel):
    options = "--length", "5", "--size", "320x180"
    assert "Filming: 50%" in record(duel, "--record", "out.mp4", *options).stderr
    record(duel, "--record", "out.gif", *options)
    with av.open("out.mp4") as video, Image.open("out.gif") as gif:
        frames = [frame.to_image() for frame in video.decode(video=0)]
        assert (video.duration / av.time_base, len(frames), frames[0].size) == (5, 150, (320, 180))
        gif.seek(gif.n_frames - 1)
        assert gif.n_frames * gif.info["duration"] == pytest.approx(5000, abs=80)
        means = [
            one.convert("RGB").reduce((320, 180)).getpixel((0, 0)) for one in (frames[-1], gif)
        ]
    assert means[0] == pytest.approx(means[1], abs=4)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--length", "0"), "from 5 to 300 seconds"),
        (("--length", "nan"), "from 5 to 300 seconds"),
        (("--size", "big"), "such as 1920x1080"),
        (("--size", "99999x100"), "from 160 to 3840"),
        (("--size", "801x451"), "such as 800x450"),
    ],
)
def test_a_bad_length_or_size_is_refused_before_the_fight_is_read(options, said):
    with pytest.raises(FileError, match=said):
        record("no-such-scene", "--record", "out.mp4", *options)


@pytest.mark.parametrize("options", [(), ("--record", "out.huecry")])
def test_a_length_without_a_clip_is_refused(duel, options):
    result = record(duel, "--length", "20", *options)
    assert (result.exit_code, result.stdout) == (2, "")


def test_a_replay_opens_as_a_film_from_which_the_timeline_can_be_entered(replay):
    film = replay.host.screen.film
    blow = next(number for number, shot in enumerate(film.shots) if shot.kind is Kind.BLOW)
    for _ in range(blow):
        replay.key("right")
    assert replay.host.screen.seconds == film.starts[blow]
    replay.key("return")
    assert isinstance(replay.host.screen, FightScreen)
    following = replay.session.history.moments[replay.session.history.now + 1]
    assert film.reel.events[film.shots[blow].start] in following.events


def test_a_stretch_is_saved_from_the_window_and_overwrites_nothing(replay, tmp_path):
    (tmp_path / "a-duel.gif").write_text("mine")
    replay.press("Save a clip…", "Format: GIF", "Length: 10 s")
    dialog, track = replay.host.popup, replay.gui.pixels(replay.zone("First round").rect)
    last = dialog.stretch[-1].fight.round
    replay.click((track.left + round(track.w * 0.9), track.centery))
    assert 1 < dialog.stretch[0].fight.round <= dialog.stretch[-1].fight.round == last
    replay.press("Save…", "OK")
    while isinstance(replay.host.screen, Filming):
        replay.host.update(0.1)
    assert (tmp_path / "a-duel.gif").read_text() == "mine"
    with Image.open(tmp_path / "a-duel-2.gif") as gif:
        assert (gif.size, gif.n_frames) == ((800, 450), 125)


def test_a_cancelled_clip_leaves_no_file(replay, tmp_path):
    before = set(tmp_path.iterdir())
    replay.press("Save a clip…", "Save…", "OK")
    replay.host.update(0.1)
    replay.host.draw()
    replay.press("Cancel")
    assert isinstance(replay.host.screen, FilmScreen)
    assert set(tmp_path.iterdir()) == before


def test_a_side_is_shown_no_film_until_its_fight_is_over(duel):
    window = Driver.at(str(duel))
    window.key("space")
    window.settle()
    offered = [item.name for item in window.host.screen.menu_items()]
    assert "Save a clip…" in offered
    assert "Watch the film" not in offered
    assert "z" not in window.gui.keys

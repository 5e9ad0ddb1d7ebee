from functools import cache, partial

import pytest
from PIL import Image

from game.expert.player import Effort
from game.expert.work import SECOND
from game.files.tiled import read_map
from game.lab.review.reviewing import review
from tests.ui.stepped import Stepped

_read_once = cache(read_map)


@pytest.fixture(autouse=True)
def _maps_are_decoded_once(monkeypatch):
    monkeypatch.setattr(
        "game.files.scenario.reading.read_map", lambda path, walls: _read_once(path, tuple(walls))
    )


@pytest.fixture(autouse=True)
def _no_display_and_no_home(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    for module in "files.saves.autosaves", "ui.hud.hints":  # where XDG is not heeded
        folder = tmp_path / "data" / "hue-and-cry" / "saves"
        monkeypatch.setattr(f"game.{module}.saves_folder", lambda folder=folder: folder)
    creatures = tmp_path / "data" / "hue-and-cry" / "creatures"
    monkeypatch.setattr("game.files.collection.store.creatures_folder", lambda: creatures)
    monkeypatch.setattr("game.files.ledger.store.user_data_path", lambda *_, **__: creatures.parent)


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "data" / "hue-and-cry" / "saves"


@pytest.fixture
def stepped(monkeypatch):
    """Puts `Stepped` in the place of the expert's and the review's processes, and hurries both.

    Nor is the map painted, for the window or for a save.
    """

    class Fresh(Stepped):
        pass

    for module in "play.autoplay", "review.work":
        monkeypatch.setattr(f"game.ui.{module}.Background", Fresh)
    monkeypatch.setattr("game.ui.review.work.review", partial(review, budget=SECOND / 4))
    monkeypatch.setattr("game.expert.player.USUAL", Effort(SECOND / 10, SECOND / 30, SECOND / 10))
    monkeypatch.setattr(
        "game.files.saves.backdrop.whole_picture", lambda *_: Image.new("RGB", (8, 8))
    )
    monkeypatch.setattr("game.ui.board.terrain.Terrain.draw", lambda *_, **__: None)
    return Fresh

import pytest


@pytest.fixture(autouse=True)
def _the_ground_is_not_painted(monkeypatch):
    monkeypatch.setattr("game.ui.board.terrain.Terrain.draw", lambda *_, **__: None)

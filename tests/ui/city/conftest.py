import pytest


@pytest.fixture(autouse=True)
def _nothing_is_painted_at_full_size(monkeypatch):
    monkeypatch.setattr("game.ui.city.chart.PAINTED", 400)
    monkeypatch.setattr("game.ui.city.screen.PACE", 0)


@pytest.fixture
def _no_saving(monkeypatch):
    monkeypatch.setattr("game.ui.saving.campaign.save", lambda saved, path: None)

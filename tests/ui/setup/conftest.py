import pytest

from tests.files.drafts.yards import WRITTEN, write_yard
from tests.ui.setup.set_up_driver import SetUpDriver


@pytest.fixture(autouse=True)
def _nothing_is_rehearsed(monkeypatch):
    monkeypatch.setattr("game.ui.setup.opening._warm_up", lambda: None)
    monkeypatch.setattr("game.ui.screens.navigator.warmed", lambda session: session)


@pytest.fixture
def home(tmp_path):
    write_yard(tmp_path / "mine" / "yard.tmx")
    (path := tmp_path / "mine" / "fight.toml").write_text(WRITTEN, encoding="utf-8")
    return path


@pytest.fixture
def window(home):
    """The set-up of the yard, which was dropped on the gallery."""
    driver = SetUpDriver()
    driver.drop(home)
    return driver

import pytest

from game.files.drafts import opening
from tests.files.drafts.yards import WRITTEN, write_yard


@pytest.fixture(autouse=True)
def _no_home(monkeypatch, tmp_path):
    monkeypatch.setattr("game.files.saves.autosaves.saves_folder", lambda: tmp_path / "data/saves")


@pytest.fixture
def home(tmp_path):
    """A scenario as somebody might have written it, in a folder of its own."""
    write_yard(tmp_path / "mine" / "yard.tmx")
    path = tmp_path / "mine" / "fight.toml"
    path.write_text(WRITTEN, encoding="utf-8")
    return path


@pytest.fixture
def draft(home):
    return opening.draft_of(home)

"""`huecry review`, as users call it."""

import json

import pytest

from game.expert.work import SECOND
from game.files.errors import FileError
from game.lab import api
from game.lab.review import reviewing
from tests.cli.test_lab import HOSTILE, hostile, huecry

__all__ = ["hostile"]


@pytest.fixture
def replay(hostile, tmp_path, monkeypatch):
    monkeypatch.setattr(reviewing, "BUDGET", SECOND / 4)
    huecry("run", hostile[0], "--seed", 1, "--record", tmp_path / "fight.huecry")
    return tmp_path / "fight.huecry"


def test_the_json_has_each_turn_and_ends_at_the_result(replay):
    found = json.loads(huecry("review", replay, "--json"))
    assert all(
        {"round", "fighter", "odds", "choice", "luck"} <= one.keys() for one in found["turns"]
    )
    assert found["turns"][-1]["odds_after"] == (found["outcome"] == "won")
    assert api.review(replay).summary == found["summary"]
    assert found["levels"] == {"party": "quick", "foes": "quick"}


def test_the_terminal_draws_the_odds_and_the_page_keeps_names_as_text(replay, tmp_path):
    text = huecry("review", replay, "--report", tmp_path / "review.html")
    assert "█" in text
    assert "The party began at" in text
    page = (tmp_path / "review.html").read_text(encoding="utf-8")
    assert HOSTILE not in page
    assert "&lt;b&gt;=1+1" in page


def test_a_scenario_is_refused_with_how_to_make_a_save():
    with pytest.raises(FileError, match="--record"):
        huecry("review", "market-brawl")

"""A run's results outlive a file that cannot be put in place."""

import csv
import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from game.cli import app
from game.files.errors import FileError
from game.files.saves import load
from game.lab import search

DUEL = """map = "market.tmx"
max_rounds = 1
fighter = [{ template = "thug", side = "party" }, { template = "guard", side = "gang" }]
"""
BRIEFLY = "-n", 3, "--seed", 0, "--jobs", 1, "--json"


@pytest.fixture(autouse=True)
def duel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("duel.toml").write_text(DUEL)


@pytest.fixture
def hold_open(monkeypatch):
    """Makes files that cannot be replaced, as on Windows while another program has them open."""
    held, replace = set(), os.replace

    def replace_unless_held(source, target):
        if Path(target).name in held:
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    def hold(name):
        Path(name).write_text("earlier")
        held.add(name)

    monkeypatch.setattr(os, "replace", replace_unless_held)
    return hold


def huecry(*words):
    return CliRunner().invoke(app, [str(word) for word in words])


def kept_for(name, result):
    """The file that the failed command says it has kept, having left `name` as it was."""
    assert isinstance(result.exception, FileError), result.output
    assert Path(name).read_text() == "earlier"
    (kept,) = Path().glob(f"{Path(name).stem}?*{Path(name).suffix}")
    assert str(kept) in f"{result.stderr}{result.exception}"
    assert not list(Path().glob(".*"))
    return kept


def rows_of(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    ("words", "rows"),
    [
        (("simulate", "duel.toml"), 3),
        (("compare", "duel.toml", "none", "none"), 6),
        (("sweep", "duel.toml", "--set", "max_rounds=1,2"), 6),
    ],
)
def test_a_sheet_held_open_loses_no_results_rows_or_report(hold_open, words, rows):
    hold_open("rows.csv")
    result = huecry(*words, *BRIEFLY, "--csv", "rows.csv", "--report", "page.html")
    assert result.stdout == huecry(*words, *BRIEFLY).stdout
    assert len(rows_of(kept_for("rows.csv", result))) == rows
    assert Path("page.html").exists()


def test_a_sheet_and_a_report_both_held_open_are_both_kept(hold_open):
    hold_open("rows.csv")
    hold_open("page.html")
    result = huecry("simulate", "duel.toml", *BRIEFLY, "--csv", "rows.csv", "--report", "page.html")
    assert len(rows_of(kept_for("rows.csv", result))) == 3
    assert "<code>huecry play" in kept_for("page.html", result).read_text(encoding="utf-8")


def test_a_replay_held_open_is_kept(hold_open):
    hold_open("fight.huecry")
    huecry("run", "duel.toml", "--record", "first.huecry")
    Path("fight.huecry").write_bytes(earlier := Path("first.huecry").read_bytes())
    result = huecry("run", "duel.toml", "--record", "fight.huecry")
    (kept,) = Path().glob("fight?*.huecry")
    assert str(kept) in str(result.exception)
    assert load(kept).replay
    assert Path("fight.huecry").read_bytes() == earlier


@pytest.mark.parametrize("words", [("run", "--record", "out.gif"), ("render", "-o", "out.png")])
def test_a_picture_held_open_is_kept(hold_open, words):
    hold_open(words[-1])
    with Image.open(kept_for(words[-1], huecry(*words, "duel.toml"))) as picture:
        picture.load()


def test_a_plan_whose_name_is_taken_during_the_search_is_kept(monkeypatch):
    narrow = search.narrow

    def take_the_name(*arguments):
        Path("best.toml").write_text("earlier")
        return narrow(*arguments)

    monkeypatch.setattr(search, "narrow", take_the_name)
    words = "--place", "rooftop", "--rounds", "2", "--check", 1, "-o", "best.toml"
    result = huecry("search", "festival-assassination", *words, *BRIEFLY)
    kept = tomllib.loads(kept_for("best.toml", result).read_text(encoding="utf-8"))
    assert kept == json.loads(result.stdout)["plan"]


@pytest.mark.parametrize(("asked", "cut_short"), [(20, False), (5000, True)])
def test_a_full_disk_still_gives_the_results(asked, cut_short):
    resource = pytest.importorskip("resource")
    huecry("simulate", "duel.toml", *BRIEFLY)  # the kernels could not be cached on the full disk
    words = "simulate", "duel.toml", "-n", str(asked), "--jobs", "1", "--json", "--csv", "rows.csv"
    done = subprocess.run(
        [sys.executable, "-m", "game.cli", *words],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    result = json.loads(done.stdout)
    assert (result["interrupted"], result["fights"] < asked) == (cut_short, cut_short)
    assert done.returncode == 2
    assert "rows.csv: it cannot be written" in done.stderr


def test_the_sheet_has_the_one_mark_that_tells_excel_it_is_utf_8():
    Path("plan.toml").write_text('name = "Zoë à la fenêtre"', encoding="utf-8")
    huecry("simulate", "duel.toml", "--plan", "plan.toml", *BRIEFLY, "--csv", "rows.csv")
    text = Path("rows.csv").read_text(encoding="utf-8")
    assert (text[0], text.count("\ufeff")) == ("\ufeff", 1)
    assert {row["plan"] for row in rows_of(Path("rows.csv"))} == {"Zoë à la fenêtre"}

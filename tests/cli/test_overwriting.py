"""An output may replace an earlier output, but never an input or a save."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from game.cli import app
from game.fight.history import History
from game.fight.setup import start
from game.files.bundled import bundled
from game.files.city import open_campaign
from game.files.city import saves as campaign_saves
from game.files.errors import FileError
from game.files.saves import Saved, load, save
from game.files.scenario.reading import open_scenario
from tests.ui.driver import Driver

MAP = """<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="ground.tsx"/>
<tileset firstgid="2" name="unused" tilewidth="8" tileheight="8"><image source="unused.png"/>
</tileset>
<imagelayer name="sketch" visible="0"><image source="sketch.gif"/></imagelayer>
<layer name="ground" width="4" height="4"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1
</data></layer>
<objectgroup name="things"><object id="1" template="crate.tx" x="0" y="8"/></objectgroup></map>"""
TILESET = '<tileset name="{0}" tilewidth="8" tileheight="8"><image source="{0}.png"/></tileset>'
TEMPLATE = """<template><tileset firstgid="1" source="crate.tsx"/>
<object gid="1" width="8" height="8"/></template>"""
DUEL = """map = "yard.tmx"
include = ["creatures.toml"]
rules = "house.toml"
max_rounds = 1
fighter = [{ template = "bully", side = "party" }, { template = "guard", side = "gang" }]
"""
TEXTS = {
    "yard.tmx": MAP,
    "ground.tsx": TILESET.format("ground"),
    "crate.tsx": TILESET.format("crate"),
    "crate.tx": TEMPLATE,
    "duel.toml": DUEL,
    "creatures.toml": '[creature.bully]\ntemplate = "thug"\n',
    "house.toml": "[perception]\nspot = 1\n",
    "plan.toml": 'name = "wait"\n',
}
BRIEFLY = "-n", 2, "--jobs", 1


@pytest.fixture(autouse=True)
def yard(tmp_path, monkeypatch):
    """A duel in the working folder, with a file of every kind that a scene can read."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # as the command itself does
    for name, text in TEXTS.items():
        Path(name).write_text(text)
    for name in "ground.png", "unused.png", "crate.png", "sketch.gif":
        Image.new("RGB", (8, 8), "tan").save(name)


def huecry(*words):
    result = CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def files_here():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def assert_refused(reason, *words):
    """With nothing played, and no file made or changed."""
    before = files_here()
    result = CliRunner().invoke(app, [str(word) for word in words])
    assert isinstance(result.exception, FileError), result.output
    assert reason in str(result.exception)
    assert (result.stdout, files_here()) == ("", before)


def save_a_fight(name):
    scenario = open_scenario("duel.toml")
    save(Saved.of(History.of(start(scenario.scene, 1)), scenario.tiled), Path(name))


@pytest.mark.parametrize("options", [(), ("--map-only",)])
@pytest.mark.parametrize("image", ["ground.png", "unused.png", "crate.png"])
def test_a_picture_never_replaces_an_image_of_the_map(image, options):
    assert_refused("reads", "render", "duel.toml", "-o", image, *options)


@pytest.mark.parametrize("spelling", ["art/../ground.png", "new/../ground.png", "here/ground.png"])
def test_an_input_is_known_by_any_spelling(spelling):
    Path("art").mkdir()
    Path("here").symlink_to(Path.cwd())
    assert_refused("reads", "render", Path("duel.toml").absolute(), "-o", spelling)


def test_an_image_that_the_map_reaches_through_a_link_is_spared():
    Path("ground.png").rename("original.png")
    Path("ground.png").symlink_to("original.png")
    assert_refused("reads", "render", "duel.toml", "-o", "original.png")


def test_the_games_own_figures_are_spared():
    Path("out.png").symlink_to(bundled("assets") / "figures.png")
    assert_refused("reads", "render", "duel.toml", "-o", "out.png")


@pytest.mark.parametrize(("option", "out"), [("--csv", "out.csv"), ("--report", "out.html")])
@pytest.mark.parametrize("name", TEXTS)
def test_results_never_replace_a_file_of_the_scene_or_the_plan(name, option, out):
    Path(name).rename(out)
    Path(name).symlink_to(out)
    assert_refused("reads", "simulate", "duel.toml", "--plan", "plan.toml", *BRIEFLY, option, out)


@pytest.mark.parametrize(
    "words",
    [
        ("compare", "duel.toml", "none", "out.csv"),
        ("sweep", "duel.toml", "--set", "rules=house.toml,out.csv"),
        ("simulate", "duel.toml", "--set", "rules=out.csv"),
    ],
)
def test_a_file_that_only_the_command_line_names_is_spared(words):
    shutil.copy("plan.toml" if "compare" in words else "house.toml", "out.csv")
    assert_refused("reads", *words, *BRIEFLY, "--csv", "out.csv")


@pytest.mark.parametrize("name", ["cities/plans/saltgate/prepared.toml", "tiles/ground.tsx"])
def test_a_file_of_a_city_is_spared(name):
    Path("out.csv").symlink_to(bundled("maps") / name)
    assert_refused("reads", "simulate", "saltgate", *BRIEFLY, "--csv", "out.csv")


@pytest.mark.parametrize("played", ["duel.toml", "game.huecry"])
def test_an_animation_never_replaces_an_image_of_the_map(played):
    save_a_fight("game.huecry")
    assert_refused("reads", "run", played, "--record", "sketch.gif")


@pytest.mark.parametrize("played", ["duel.toml", "game.huecry"])
def test_a_recording_never_replaces_a_saved_fight(played):
    save_a_fight("game.huecry")
    assert_refused("saved game", "run", played, "--record", "game.huecry")


def test_a_save_that_is_cut_short_is_spared():
    save_a_fight("game.huecry")
    Path("game.huecry").write_bytes(Path("game.huecry").read_bytes()[:20])
    assert_refused("saved game", "run", "duel.toml", "--record", "game.huecry")


@pytest.mark.parametrize("name", ["out.huecry", "out.gif"])
def test_a_saved_campaign_is_spared_under_any_name(name):
    campaign_saves.save(open_campaign("saltgate", 1), Path(name))
    assert_refused("saved game", "run", "duel.toml", "--record", name)


def test_a_replay_is_not_replaced_by_the_run_that_reads_it():
    huecry("run", "duel.toml", "--record", "out.huecry")
    assert_refused("reads", "run", "out.huecry", "--record", "out.huecry")


def test_a_replay_of_a_game_played_by_hand_is_spared():
    window = Driver.at("duel.toml")
    window.key("space")
    window.settle()
    save(window.session.saved(replay=True), Path("mine.huecry"))
    assert_refused("saved game", "run", "duel.toml", "--record", "mine.huecry")


def test_an_earlier_replay_is_replaced():
    huecry("run", "duel.toml", "--record", "out.huecry")
    huecry("run", "duel.toml", "--plan", "plan.toml", "--record", "out.huecry")
    assert load(Path("out.huecry")).plan.name == "wait"


@pytest.mark.parametrize(
    "words",
    [
        ("render", "duel.toml", "-o", "out.png"),
        ("run", "duel.toml", "--record", "out.gif"),
        ("simulate", "duel.toml", *BRIEFLY, "--csv", "out.csv"),
        ("simulate", "duel.toml", *BRIEFLY, "--report", "out.html"),
    ],
)
def test_an_earlier_output_is_replaced(words):
    Path(words[-1]).write_text("earlier")
    before = files_here()
    huecry(*words)
    assert files_here().keys() == before.keys()
    assert Path(words[-1]).read_bytes() != b"earlier"


@pytest.mark.parametrize(
    "words",
    [
        ("run", "duel.toml", "--record", "plan.toml/out.gif"),
        ("search", "festival-assassination", *BRIEFLY, "--check", 1, "-o", "plan.toml/out.toml"),
    ],
)
def test_a_place_that_cannot_be_written_is_refused_before_the_work(words):
    assert_refused("cannot be written", *words)


def test_search_and_import_replace_nothing():
    Path("meg.txt").write_text("Meg\nhp 9; AC 12\nMelee dagger +2 (1d4)\n")
    assert_refused("exists already", "search", "duel.toml", "-o", "duel.toml")
    assert_refused("exists already", "import", "meg.txt", "-o", "creatures.toml")


def test_a_refusal_exits_with_2_and_names_the_file():
    words = sys.executable, "-m", "game.cli", "render", "duel.toml", "-o", "ground.png"
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith("huecry: ground.png: ")

"""The manual's commands and examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from game.cli import app
from game.files import city
from game.files.plans.reading import open_plan
from game.files.scenario.reading import open_scenario
from game.files.statblocks import creature_file, import_creatures
from game.lab.trials import FightTrial
from game.tactics.orders import ORDERS
from game.tactics.plans import Test as Condition
from tests.files.authoring import fighter

ROOT = Path(__file__).parents[1]
PAGES = {path.stem: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def blocks(page, language):
    return re.findall(f"(?ms)^```{language}\n(.*?)^```", PAGES[page].read_text(encoding="utf-8"))


def commands(page):
    lines = [line for block in blocks(page, "sh") for line in block.splitlines()]
    words = [shlex.split(line.removeprefix("uv run "), comments=True) for line in lines]
    return [
        line[1:]
        for line in words
        if line[:1] == ["huecry"] and line[1:] and "--cluster" not in line
    ]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the files that the manual speaks of, and no display."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    Path("meg.txt").write_text(blocks("importing", "text")[0], encoding="utf-8")
    Path("house.toml").write_text(blocks("house-rules", "toml")[0], encoding="utf-8")


def save_the_ambush():
    """The files that the walk-through has its reader save, from the window and from an editor."""
    Path("party.txt").write_text(blocks("first-fight", "text")[0], encoding="utf-8")
    Path("hold.toml").write_text(blocks("first-fight", "toml")[0], encoding="utf-8")
    Path("ambush").mkdir()
    party = creature_file(import_creatures(Path("party.txt")))
    fighters = fighter("party", "mad meg") + fighter("party", "tam") + fighter("foes", "thug")
    scenario = f'map = "market.tmx"\n{party}\n{fighters}'
    Path("ambush/scenario.toml").write_text(scenario, encoding="utf-8")


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_a_pages_commands_run_in_order(page):
    for words in commands(page):
        if "hold.toml" in words:
            save_the_ambush()
        if "game.huecity" in words:
            city.save(city.open_campaign("saltgate", 1), Path("game.huecity"))
        for option in {"-n", "--check"}.intersection(words):
            words[words.index(option) + 1] = "10" if words[0] == "search" else "3"
        if any(word.endswith((".mp4", ".gif", ".webp")) for word in words):
            words += ["--length", "5", "--size", "160x160"]
        result = CliRunner().invoke(app, words, catch_exceptions=False)
        assert result.exit_code == 0, f"{words}: {result.output}"


@pytest.mark.parametrize("script", blocks("python", "python"), ids=lambda text: text.split("\n")[0])
def test_a_python_example_runs(tmp_path, script):
    (tmp_path / "example.py").write_text(script)
    done = subprocess.run(
        [sys.executable, "example.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_the_example_plan_can_win_and_no_order_or_condition_is_left_out(tmp_path):
    (tmp_path / "plan.toml").write_text(blocks("plans", "toml")[0])
    scenario = open_scenario("festival-assassination")
    trial = FightTrial("", scenario.scene, open_plan(tmp_path / "plan.toml", scenario))
    assert any(trial.play(seed).success for seed in range(20))
    quoted = set(re.findall(r"`(\w+(?: \w+){0,2})", PAGES["plans"].read_text(encoding="utf-8")))
    words = ORDERS.keys() | Condition.__dataclass_fields__.keys()
    assert words - quoted == set(), "list these in docs/plans.md"


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.+)", path.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", [*PAGES.values(), ROOT / "CHANGELOG.md"], ids=lambda it: it.stem)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", path.read_text(encoding="utf-8"))
    for file, anchor in links:
        target = path.parent / file if file else path
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"

"""simulate, compare, sweep and search, as users call them."""

import csv
import json
import re
import shlex
import signal
import subprocess
import sys
import time
from html.parser import HTMLParser
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from game.cli import app
from game.expert.levels import ALL_QUICK
from game.files.errors import FileError
from game.lab.csv_sheet import open_sheet
from game.lab.trials import Row

HOSTILE = "<b>=1+1"


def huecry(*words):
    result = CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def ending(*words):
    return json.loads(huecry("run", *words, "--json").splitlines()[-1])


@pytest.fixture
def hostile(tmp_path):
    """A duel in which a fighter and a plan have names that look like markup and formulas."""
    scenario, plan = tmp_path / "a duel.toml", tmp_path / "plan.toml"
    fighters = [(HOSTILE, "party"), ("=2+2", "gang")]
    scenario.write_text(
        f'name = "{HOSTILE}"\nmap = "market.tmx"\n'
        + "".join(
            f'[[fighter]]\nname = "{name}"\ntemplate = "guard"\nside = "{side}"\ndamage = "99"\n'
            for name, side in fighters
        )
    )
    plan.write_text('name = "@[red]<script>"\n')
    return scenario, plan


def test_simulate_counts_every_fight_and_gives_each_measure_an_interval():
    result = json.loads(
        huecry("simulate", "market-brawl", "-n", 20, "--seed", 5, "--jobs", 1, "--json")
    )
    assert result["fights"] == sum(result["outcomes"].values()) == 20
    assert result["measures"]["success"]["mean"] == result["outcomes"]["won"] / 20
    assert len(result["measures"]) == 10
    assert all(m["low"] <= m["mean"] < m["high"] for m in result["measures"].values())


def test_a_rows_seed_replays_as_that_very_fight(tmp_path):
    scene = "festival-assassination", "--plan", "rooftop"
    huecry("simulate", *scene, "-n", 6, "--seed", 40, "--jobs", 1, "--csv", tmp_path / "rows.csv")
    rows = list(csv.DictReader((tmp_path / "rows.csv").open(encoding="utf-8-sig")))
    assert [int(row["seed"]) for row in rows] == list(range(40, 46))
    for row in rows:
        end = ending(*scene, "--seed", row["seed"])
        assert (end["outcome"], end["round"]) == (row["outcome"], int(row["rounds"]))


def test_a_plan_against_itself_is_too_close_to_call():
    result = json.loads(
        huecry(
            "compare",
            "dockside-arrest",
            "rush",
            "rush",
            "-n",
            20,
            "--jobs",
            1,
            "--seed",
            0,
            "--json",
        )
    )
    assert "too close to call" in result["verdict"]
    assert result["best"] is None
    assert result["differences"][0]["success"]["mean"] == 0


def test_compare_names_a_far_better_plan():
    text = huecry(
        "compare", "festival-assassination", "walk-up", "cup", "-n", 40, "--jobs", 1, "--seed", 0
    )
    assert "“The poisoned cup” is best" in text


def test_a_sweep_changes_the_value_and_its_report_replays_it(tmp_path):
    words = (
        "festival-assassination",
        "--plan",
        "blade",
        "--set",
        "Vesper.hide=-20,60",
        "-n",
        8,
        "--seed",
        0,
    )
    clumsy, ghost = json.loads(
        huecry("sweep", *words, "--jobs", 1, "--json", "--report", tmp_path / "r.html")
    )["points"]
    assert clumsy["measures"]["unnoticed"]["mean"] == 0
    assert ghost["measures"]["unnoticed"]["mean"] > 0.5  # a guard may still walk into her
    page = (tmp_path / "r.html").read_text()
    for outcome, last, command in re.findall(r"(\w+) in round (\d+),.*\n.*<code>(.*)</code>", page):
        end = ending(*[word for word in shlex.split(command)[2:] if word != "--auto"])
        assert (end["outcome"], end["round"]) == (outcome, int(last))
    assert page.count("<code>") == 6 + len(clumsy["endings"]) + len(ghost["endings"])


def test_a_sweeps_table_gives_each_interval_under_its_mean():
    words = "market-witness", "--set", "max_rounds=1", "-n", 4, "--seed", 0, "--jobs", 1
    means, intervals = huecry("sweep", *words).splitlines()[2:4]
    assert means.split()[1] == "0.0%"
    assert intervals.split()[0] == "0.0%–60.2%"  # Clopper and Pearson's, for none of four


def test_search_finds_the_fireworks_and_measures_its_winner_afresh(tmp_path):
    words = (
        "--place",
        "rooftop",
        "--rounds",
        "2,11",
        "-n",
        120,
        "--check",
        10,
        "--jobs",
        1,
        "--seed",
        0,
    )
    result = json.loads(
        huecry("search", "festival-assassination", *words, "-o", tmp_path / "p.toml", "--json")
    )
    assert result["plan"]["name"] == "Shoot from rooftop in round 11"
    assert result["fresh_seed"] > result["seed"]
    again = (
        "--plan",
        tmp_path / "p.toml",
        "-n",
        10,
        "--seed",
        result["fresh_seed"],
        "--jobs",
        1,
        "--json",
    )
    assert (
        json.loads(huecry("simulate", "festival-assassination", *again))["outcomes"]
        == result["plans"][1]["outcomes"]
    )


def test_search_does_not_call_its_pick_a_winner():
    words = "--place", "rooftop", "--rounds", "2,3", "-n", 1, "--check", 2, "--jobs", 1, "--seed", 0
    text = huecry("search", "festival-assassination", *words)
    assert "winner" not in text
    assert "others may be as good" in text


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.links = set(), "", []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_names_stay_text_in_the_page_the_sheet_and_the_terminal(hostile, tmp_path):
    scenario, plan = hostile
    files = "--csv", tmp_path / "rows.csv", "--report", tmp_path / "r.html"
    terminal = huecry(
        "simulate", scenario, "--plan", plan, "-n", 20, "--seed", 0, "--jobs", 1, *files
    )
    assert f"{HOSTILE}, @[red]<script>: 20 fights" in terminal
    page = Page((tmp_path / "r.html").read_text())
    assert f"Dead: {HOSTILE}" in page.text
    assert "script" not in page.tags
    assert all(link.startswith(("#", "data:")) for link in page.links)
    rows = list(csv.DictReader((tmp_path / "rows.csv").open(encoding="utf-8-sig")))
    assert {row["dead"] for row in rows} == {HOSTILE, "'=2+2"}
    assert rows[0]["plan"] == "'@[red]<script>"


def test_results_are_never_written_over_a_scenario(hostile):
    scenario, _ = hostile
    with pytest.raises(FileError, match=r"must end in \.csv"):
        huecry("simulate", scenario, "--csv", scenario)


def test_ctrl_c_gives_the_results_so_far(tmp_path):
    sheet = tmp_path / "rows.csv"
    words = "simulate", "market-brawl", "-n", "1000000", "--jobs", "2", "--json", "--csv", sheet
    with subprocess.Popen(
        [sys.executable, "-m", "game.cli", *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as run:
        while run.poll() is None and not any(draft.stat().st_size for draft in tmp_path.iterdir()):
            time.sleep(0.1)
        run.send_signal(signal.SIGINT)
        out, err = run.communicate(timeout=60)
    result = json.loads(out)
    assert (run.returncode, result["interrupted"]) == (130, True)
    assert result["fights"] == len(sheet.read_text().splitlines()) - 1 > 0
    assert "Traceback" not in err


def test_a_full_disk_leaves_the_last_sheet_as_it_was(tmp_path):
    resource = pytest.importorskip("resource")
    sheet = tmp_path / "rows.csv"
    huecry("simulate", "market-brawl", "-n", 3, "--jobs", 1, "--csv", sheet)
    before = sheet.read_bytes()
    words = "simulate", "market-brawl", "-n", "50", "--jobs", "1", "--csv", sheet
    done = subprocess.run(
        [sys.executable, "-m", "game.cli", *words],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert done.returncode == 2
    assert "rows.csv: it cannot be written" in done.stderr
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_a_run_that_fails_keeps_the_rows_that_it_had(tmp_path):
    def lose_the_cluster():
        with open_sheet(tmp_path / "rows.csv", ("seed", "plan")) as sheet:
            sheet.add([SimpleNamespace(name="rush", levels=ALL_QUICK)], [Row(7, "won")])
            raise FileError("the cluster", "it has gone.")

    with pytest.raises(FileError, match="the cluster"):
        lose_the_cluster()
    assert (tmp_path / "rows.csv").read_text(encoding="utf-8-sig") == '"seed","plan"\n7,"rush"\n'


def test_a_city_is_simulated_as_whole_campaigns(tmp_path):
    files = "--csv", tmp_path / "rows.csv", "--report", tmp_path / "r.html"
    result = json.loads(
        huecry("simulate", "saltgate", "-n", 4, "--seed", 3, "--jobs", 1, "--json", *files)
    )
    rows = list(csv.DictReader((tmp_path / "rows.csv").open(encoding="utf-8-sig")))
    assert set(result["measures"]) == {"success", "deaths", "days", "notoriety"}
    assert result["turns"] == sum(int(row["turns"]) for row in rows) > 0
    assert [row["outcome"] for row in rows] == [
        ending("saltgate", "--seed", seed)["outcome"] for seed in range(3, 7)
    ]
    assert "Campaigns to watch" in (tmp_path / "r.html").read_text()

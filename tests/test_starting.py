"""What a new user types and installs. `.ci/wheels` and `.ci/lowest` try the bounds for real."""

import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def line_for(system):
    [line] = re.findall(rf"(?m)^\| {system}[^|]*\| `([^`]+)`", README)
    return line


def test_the_line_for_windows_suits_powershell_5():
    line = line_for("Windows")
    assert "&&" not in line
    assert line.endswith("py -m uv run huecry"), "pip's scripts are seldom on the PATH there"


def test_the_lines_for_macos_and_debian_leave_the_systems_python_alone():
    for system in "macOS", "Debian":
        [folder] = re.findall(r"python3 -m venv (\S+)", line_for(system))
        assert re.findall(r"\S*pip install", line_for(system)) == [f"{folder}/bin/pip install"]
        assert f"{folder}/" in (ROOT / ".gitignore").read_text().split()


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall(r"(?m)^.*uv run pytest$", README)
    assert command in (ROOT / ".ci" / "run").read_text().splitlines()


def test_playing_installs_no_linters_and_no_dask():
    groups = PROJECT["tool"]["uv"].get("default-groups", ["dev"])
    wanted = [line for group in groups for line in PROJECT["dependency-groups"][group]]
    names = {Requirement(line).name for line in PROJECT["project"]["dependencies"] + wanted}
    assert names & {"ruff", "mypy", "import-linter", "dask", "distributed"} == set()
    assert "pytest" in names, "`uv run pytest` needs no options"


def test_numba_is_held_below_its_next_release_since_we_use_its_private_api():
    requirements = [Requirement(line) for line in PROJECT["project"]["dependencies"]]
    bounds = [wanted.specifier for wanted in requirements if wanted.name == "numba"]
    assert bounds
    assert not any("0.99" in bound for bound in bounds)


def test_the_manual_credits_the_srd_and_claims_no_licence_that_we_do_not_ship():
    pages = {page.name: page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md")}
    for text in README, *pages.values():
        assert not re.search(r"Open\s+Gam\w+\s+Licen[cs]e|\bOGL\b", text)
    assert re.search(r"not\s+affiliated", pages["rules.md"])

"""The ledger's file: fading, counting once, edits by others, versions and crashes."""

import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.files.checking import check_file
from game.files.errors import FileError
from game.files.ledger.model import MOST_SCENES, WardLedger
from game.files.ledger.store import LedgerFile, read_ledger
from rules.attitude import Deed, Entry, Ledger, Scores
from rules.mob.memory import Visit
from rules.rulebook import standard_rules

SAMPLE = Path(__file__).with_name("version-1.toml")
EMPTY = WardLedger(standard_rules())


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(SAMPLE, tmp_path / "ledger.toml"))


def visit(negative, name="Ann", *, before=0, standing=(4, 2), recognised=True, captured=False):
    known, deed = Scores(0, before), Entry(Deed.VIOLENCE, 1, Scores(0, negative))
    ledger = Ledger(Scores(*standing), known if recognised else Scores(), (deed,))
    return Visit(name, ledger, known, recognised, captured)


def after(*steps):
    """Ann's negative deed points after `steps`: hours, or a scene's id and her visit."""
    ledger = EMPTY
    for step in steps:
        if isinstance(step, int):
            ledger = ledger.after_hours(step)
        else:
            ledger = ledger.with_scene(step[0], "", "Market", step[1:])
    return ledger.recall("market", "ANN").points.negative


def test_version_1_is_understood():
    assert check_file(str(SAMPLE)).lines == [
        "Time passed: 30 hours. Written: 1 scene.",
        "Docks",
        "  Aldric: positive 8, negative 0. For good.",
        "Market",
        "  Korga: positive 4 (4 of it standing), negative 42 (2 of it standing). For good.",
        "  Aldric: positive 3, negative 20. Fades in 20 hours.",
    ]


def test_passing_hours_changes_only_the_numbers_that_fade(path):
    LedgerFile(path).change(lambda ledger: ledger.after_hours(8))
    expected = SAMPLE.read_text().replace("= 30\n", "= 38\n").replace("= 3\n", "= 0\n")
    assert path.read_text() == expected.replace("= 20 #", "= 12 #")


@pytest.mark.parametrize(
    ("steps", "points"),
    [
        ([("a", visit(18)), 8], 10),  # with her standing, exactly 20
        ([("a", visit(19)), 720], 19),  # and now 21
        ([("a", visit(40)), ("b", visit(0, before=40))], 40),
        ([("a", visit(40)), ("b", visit(10, before=40))], 50),
        ([("a", visit(40)), ("b", visit(10))], 50),  # b did not start from the ledger
        ([("a", visit(40)), ("b", visit(-10))], 30),
        ([("a", visit(-10)), ("b", visit(10))], 10),
        ([("a", visit(40)), ("b", visit(10)), ("a", visit(40))], 50),
        ([("a", visit(40)), ("b", visit(10)), ("a", visit(8))], 18),
        ([("a", visit(40)), ("a",)], 0),
        ([("a", visit(10)), 24, ("a", visit(10))], 0),
        ([("a", visit(10)), 24, ("b", visit(15)), ("a", visit(40))], 55),
        ([("a", visit(40)), ("b", visit(10, before=40, recognised=False))], 40),
        ([("a", visit(40)), ("b", visit(10, before=40, recognised=False, captured=True))], 50),
    ],
)
def test_worked_values(steps, points):
    assert after(*steps) == points


def test_whatever_is_done_the_file_says_what_the_model_does(tmp_path):
    luck, file, model = random.Random(1), LedgerFile(tmp_path / "new" / "ledger.toml"), EMPTY
    names = ["Ann", 'Bo "the Knife"', "Ægir \\ 猫", "#1 [x]"]
    for _ in range(40):
        ward, name, hours = luck.choice(names), luck.choice(names), luck.randrange(1, 9)
        scene = str(luck.randrange(5)), name, ward, [visit(luck.randrange(-10, 30), name)]
        method, *values = luck.choice(
            [("with_scene", *scene)] * 2 + [("after_hours", hours), ("forgetting", ward, name)]
        )
        model = getattr(model, method)(*values)
        file.change(lambda now, method=method, values=values: getattr(now, method)(*values))
        assert file.ledger == model
    assert read_ledger(file.path) == model


def test_old_scenes_are_dropped_and_their_points_kept():
    ledger = EMPTY
    for number in range(MOST_SCENES + 5):
        ledger = ledger.with_scene(str(number), "", "Market", [visit(1)])
    assert len(ledger.scenes) == MOST_SCENES
    assert ledger.recall("Market", "Ann").points.negative == MOST_SCENES + 5


def test_changes_by_hand_and_by_another_window_are_kept(path):
    ours, theirs = LedgerFile(path), LedgerFile(path)
    theirs.change(lambda ledger: ledger.forgetting("Docks", "Aldric"))
    path.write_text(path.read_text().replace("= 20 # a brawl", "= 15 # less"))
    ours.change(lambda ledger: ledger.after_hours(1))
    assert "= 14 # less" in path.read_text()
    assert read_ledger(path).wards == ["Market"]
    with pytest.raises(FileError, match="changed elsewhere"):
        theirs.undo()
    assert "= 14 # less" in path.read_text()


def test_an_edit_in_the_middle_of_a_change_wins(path):
    def slowly(ledger):
        path.write_text("# mine")
        return ledger.after_hours(1)

    with pytest.raises(FileError, match="changed elsewhere"):
        LedgerFile(path).change(slowly)
    assert path.read_text() == "# mine"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("ledger_version = 2\nnovelty = 1", "version 2.*Upgrade"),
        ('map = "market.tmx"', "not a ledger"),
        ('[[memory]]\nward = "A"\ncharacter = "B"\nnegatve = 1', "Did you mean 'negative'"),
        ('[[memory]]\nward = "A"\ncharacter = "B"\n' * 2, "two memories of B"),
        ("ledger_version = ", "not valid TOML"),
    ],
)
def test_a_file_that_is_not_understood_is_never_written(path, text, problem):
    file = LedgerFile(path)
    path.write_text(text)
    with pytest.raises(FileError, match=problem):
        file.change(lambda ledger: ledger.after_hours(1))
    assert path.read_text() == text


def test_house_rules_set_the_fading(path):
    path.with_name("slow.toml").write_text("[memory]\nfade_per_hour = 2")
    path.write_text(f'rules = "slow.toml"\n{path.read_text()}')
    assert read_ledger(path).after_hours(3).recall("Market", "Aldric").points == Scores(0, 14)


WRITER = """
import os, sys, time
from pathlib import Path
from game.files.ledger.store import LedgerFile

def stall(descriptor):
    os.ftruncate(descriptor, 50)
    print(flush=True)
    time.sleep(60)

file = LedgerFile(Path(sys.argv[1]))
file.change(lambda ledger: ledger.after_hours(1))
os.fsync = stall
file.change(lambda ledger: ledger.after_hours(1))
"""


def test_a_process_killed_halfway_through_a_write_leaves_the_last_whole_ledger(path):
    command, root = [sys.executable, "-c", WRITER, path], Path(__file__).parents[3]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=root) as writer:
        stalled = writer.stdout.readline()
        writer.kill()
    assert stalled
    file = LedgerFile(path)
    assert file.ledger == read_ledger(SAMPLE).after_hours(1)
    file.change(lambda ledger: ledger.after_hours(1))
    assert read_ledger(path).hours_passed == 32

import json
import shutil
import subprocess
import sys
from random import Random

import pytest

from game.fight.history import History
from game.fight.setup import start
from game.files.errors import FileError
from game.files.saves import Saved, load, save
from game.files.saves.migrations import VERSION
from game.files.scenario.reading import open_scenario
from game.files.tiled import play_picture
from game.tactics.choice import choose, play_out
from tests.files.saves.comparing import plain_events, plain_state

MAP = '<map orientation="orthogonal" width="12" height="10" tilewidth="16" tileheight="16"/>'
SCENARIO = """
map = "yard.tmx"
crowd = { size = 15 }
fighter = [
    { template = "sergeant", side = "party", at = [2, 2], negative = 20 },
    { template = "bruiser", side = "gang", at = [8, 7] },
]
"""

STALLED_SAVE = """
import os, sys
from dataclasses import replace
from pathlib import Path
from game.files.saves import load, save

def stall(descriptor):
    os.ftruncate(descriptor, 1000)
    print("half written", flush=True)
    sys.stdin.read()

path = Path(sys.argv[1])
saved = replace(load(path), now=0)
os.fsync = stall
save(saved, path)
"""


@pytest.fixture
def game(tmp_path):
    """A fight some turns in, and the file that it was saved to."""
    (folder := tmp_path / "maps").mkdir()
    (folder / "yard.tmx").write_text(MAP)
    (folder / "yard.toml").write_text(SCENARIO)
    scenario = open_scenario(folder / "yard.toml")
    history = History.of(start(scenario.scene, 3))
    for _ in range(8):
        history.play(choose(history.fight))
    path = tmp_path / "fight.huecry"
    save(Saved.of(history, scenario.tiled), path)
    return history, path


def ending(fight):
    return plain_events(play_out(fight))


def edit(path, change):
    data = json.loads(path.read_text())
    del data["checksum"]
    change(data)
    path.write_text(json.dumps(data))


def test_a_save_opens_plays_on_and_saves_again_after_its_map_has_moved(game, tmp_path):
    history, path = game
    shutil.move(tmp_path / "maps", tmp_path / "elsewhere")
    save(load(path), path)
    saved = load(path)
    assert play_picture(saved.tiled, range(12), range(10), overhead=False).getbbox()
    assert ending(saved.history().fight) == ending(history.fight)


def test_a_second_save_after_an_undo_holds_the_new_future(game):
    history, path = game
    history.go_to(3)
    history.use_fresh_dice(1)
    history.play(choose(history.fight))
    save(Saved.of(history, load(path).tiled), path)
    assert [plain_state(moment.fight) for moment in load(path).moments] == [
        plain_state(moment.fight) for moment in history.moments
    ]


def test_a_replay_opens_at_the_start_with_all_its_events(game):
    history, path = game
    save(Saved.of(history, load(path).tiled, replay=True), path)
    replay = load(path).history()
    assert replay.now == 0
    replay.go_to(len(replay.moments))
    assert plain_events(replay.events_so_far()) == plain_events(history.events_so_far())


def test_killing_the_process_while_it_saves_leaves_the_previous_save_whole(game):
    history, path = game
    before, pipe = path.read_bytes(), subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-c", STALLED_SAVE, path], stdin=pipe, stdout=pipe
    ) as saver:
        reached = saver.stdout.readline()
        saver.kill()
    assert reached.strip() == b"half written"
    assert path.read_bytes() == before
    assert plain_state(load(path).history().fight) == plain_state(history.fight)


@pytest.mark.parametrize("share", [0, 0.01, 0.5, 0.999])
def test_a_truncated_save_is_refused(game, share):
    _, path = game
    content = path.read_bytes()
    path.write_bytes(content[: int(len(content) * share)])
    with pytest.raises(FileError, match="cut short"):
        load(path)


def test_one_changed_bit_anywhere_is_refused(game):
    _, path = game
    content, luck = path.read_bytes(), Random(0)
    for at in luck.sample(range(content.rindex(b"checksum")), 200):
        path.write_bytes(content[:at] + bytes([content[at] ^ 1]) + content[at + 1 :])
        with pytest.raises(FileError):
            load(path)


def test_changed_line_endings_are_no_damage(game):
    history, path = game
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert plain_state(load(path).history().fight) == plain_state(history.fight)


def state(data):
    return data["moments"][0]["values"]


def fighter(data):
    return data["moments"][0]["fighters"][0]


def first_event(data, kind):
    happened = (event for moment in data["moments"] for event in moment.get("events", ()))
    return next(event for event in happened if event["type"] == kind)


def effects(data):
    return data["scene"]["effects"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(version=VERSION + 1), "newer"),
        (lambda data: data.update(format="other"), "not a save"),
        (lambda data: data.update(moments=[]), "damaged"),
        (lambda data: data.update(now=99), "damaged"),
        (lambda data: data.pop("scene"), "damaged"),
        (lambda data: data["scene"]["street"].update(width=13), "damaged"),
        (lambda data: data["scene"].update(target=50), "damaged"),
        (lambda data: data["map"].update(sha256="", picture="?"), "damaged"),
        (lambda data: state(data).update(actor=77), "damaged"),
        (lambda data: data["moments"][0].update(intel={}), "damaged"),
        (lambda data: state(data).update(alarm=[1, 10**6]), "damaged"),
        (lambda data: fighter(data).update(at=10**6), "damaged"),
        (lambda data: fighter(data).update(hp="many"), "damaged"),
        (lambda data: fighter(data).update(holds={"grappling": [9]}), "damaged"),
        (lambda data: fighter(data).update(effects=[{"name": "dizzy"}]), "effect called 'dizzy'"),
        (lambda data: effects(data)["shaken"].update(includes=["dizzy"]), "effect called 'dizzy'"),
        (lambda data: effects(data)["shaken"]["bonuses"][0].update(value="2 +* x"), "damaged"),
        (lambda data: data["scene"]["roles"][0]["creature"].update(feats={"x": 1}), "damaged"),
        (lambda data: data["scene"]["street"].update(walled_in=[120]), "damaged"),
        (lambda data: data["scene"]["rules"]["combat"].update(flanking="x"), "damaged"),
        (lambda data: data["moments"][0]["people"].update(runs=[[5, 1]]), "damaged"),
        (lambda data: data["moments"][0]["events"][0].update(fighter=10**6), "damaged"),
        (lambda data: first_event(data, "move").update(manner="hop"), "damaged"),
        (lambda data: first_event(data, "attack")["aim"].update(defence=[]), "damaged"),
        (lambda data: state(data).update(order=[]), "order of initiative"),
        (lambda data: state(data).update(open_doors=[3]), "damaged"),
        (lambda data: state(data).pop("dice_key"), "damaged"),
        (lambda data: data.update(version=1), "damaged"),
    ],
)
def test_a_save_that_makes_no_sense_is_refused_by_name(game, change, message):
    _, path = game
    edit(path, change)
    with pytest.raises(FileError, match=message) as refusal:
        load(path)
    assert refusal.value.path == path


def test_a_save_from_before_a_rule_or_a_field_was_added_opens(game):
    def make_older(data):
        del data["scene"]["rules"]["combat"]["flanking"]
        del state(data)["routed"]

    history, path = game
    edit(path, make_older)
    assert ending(load(path).history().fight) == ending(history.fight)


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(FileError, match="cannot be read"):
        load(tmp_path / "none.huecry")


def test_a_save_too_large_to_be_opened_does_not_replace_the_last(game, monkeypatch):
    history, path = game
    before, tiled = path.read_bytes(), load(path).tiled
    monkeypatch.setattr("game.files.saves.envelope.MOST_BYTES", len(before))
    save(Saved.of(history, tiled), path)
    history.play(choose(history.fight))
    with pytest.raises(FileError, match="would be larger than the limit"):
        save(Saved.of(history, tiled), path)
    assert path.read_bytes() == before

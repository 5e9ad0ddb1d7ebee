"""Files written by each format version. They must open in every later one: never remake them."""

import json
from pathlib import Path

from game.fight.narration import Narrator
from game.fight.state import events
from game.files.saves import load
from game.files.saves.migrations import VERSION
from game.tactics.choice import play_out
from tests.files.authoring import refusal
from tests.files.saves.comparing import plain_events

SAMPLES = Path(__file__).with_name("samples")


def test_each_version_has_its_samples():
    wanted = {f"{kind}-{n}.huecry" for kind in ("save", "replay") for n in range(1, VERSION + 1)}
    assert {path.name for path in SAMPLES.iterdir()} == wanted


def test_a_save_of_version_1_opens_whole_and_plays_on():
    saved = load(SAMPLES / "save-1.huecry")
    history = saved.history()
    fight, maud, jory = history.fight, history.fight.fighters[0], history.fight.fighters[2]
    assert (fight.round, fight.actor.name, len(history.moments)) == (3, "Wystan", 8)
    assert (fight.scene.street.xy(maud.at), maud.ledger.scores) == ((24, 23), (6, 20))
    assert [(call.queue.d20, call.queue.called) for call in maud.calls] == [(4, 0), (16, 1)]
    assert (jory.hp, jory.nonlethal, len(fight.crowd.townsfolk())) == (19, 5, 40)
    assert [order.do for order in saved.plan.scripts[1].orders] == ["speak", "use", "wait"]
    assert isinstance(list(play_out(fight, saved.plan))[-1], events.End)


def test_a_replay_of_version_1_can_be_watched_to_its_end():
    history = load(SAMPLES / "replay-1.huecry").history()
    assert history.now == 0
    history.go_to(len(history.moments))
    happened = history.events_so_far()
    lines = [str(line) for line in map(Narrator.of(history.fight).tell, happened) if line]
    assert len(happened) == 83
    assert lines[-1] == "Won in round 7. Jory was led away under arrest."


def edited_save(folder, change):
    """The fight in the save of version 1, after a `change` to its last moment's state."""
    data = json.loads((SAMPLES / "save-1.huecry").read_text())
    del data["checksum"]
    change(data["moments"][-1]["state"])
    (folder / "old.huecry").write_text(json.dumps(data))
    return load(folder / "old.huecry").history().fight


def test_queued_faces_of_version_1_become_the_actors_attack_and_damage(tmp_path):
    dice = {"position": 5, "queued": [17, 3, 4]}
    fight = edited_save(tmp_path, lambda state: state.update(dice=dice))
    assert fight.typed == {fight.actor.id: {"attack": (17,), "damage": (3, 4)}}


def test_typed_dice_of_version_1_are_kept(tmp_path):
    fight = edited_save(tmp_path, lambda state: state.update(typed={"2": {"save": [9]}}))
    assert fight.typed == {2: {"save": (9,)}}


def test_a_save_of_version_1_takes_its_luck_from_its_old_dice(tmp_path):
    one, again = (load(SAMPLES / "save-1.huecry").history().fight for _ in range(2))
    other = edited_save(tmp_path, lambda state: state.update(dice={"position": 1, "queued": []}))
    assert one.dice_key != other.dice_key
    assert plain_events(play_out(one)) == plain_events(play_out(again))


def test_a_save_of_version_2_opens_in_a_paused_action_and_plays_on():
    fight = load(SAMPLES / "save-2.huecry").history().fight
    assert (fight.round, {fight.actor.name, fight.decider.name}) == (2, {"Ann", "Bob"})
    assert "nimble" in fight.fighters[0].profile.names
    assert isinstance(list(play_out(fight))[-1], events.End)


def test_a_replay_of_version_2_can_be_watched_to_its_end():
    history = load(SAMPLES / "replay-2.huecry").history()
    assert history.now == 0
    history.go_to(len(history.moments))
    told = map(Narrator.of(history.fight).tell, history.events_so_far())
    assert any("nimble" in str(line) for line in told)
    assert history.fight.outcome is events.Outcome.TIMEOUT


def test_an_edited_save_whose_paused_walk_could_not_go_on_is_refused(tmp_path):
    data = json.loads((SAMPLES / "save-2.huecry").read_text())
    del data["checksum"]
    data["moments"][-1]["values"]["pending"][-1]["manner"] = "hop"
    (tmp_path / "old.huecry").write_text(json.dumps(data))
    assert "it is damaged" in refusal(load, tmp_path / "old.huecry")

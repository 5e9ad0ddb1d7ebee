"""Files written by each format version. They must open in every later one: never remake them."""

from pathlib import Path

from game.fight import events
from game.fight.narration import Narrator
from game.files.saves import load
from game.files.saves.archive import VERSION
from game.tactics.choice import play_out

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

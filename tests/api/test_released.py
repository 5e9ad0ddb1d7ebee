"""What the first release's manual showed still works. `released/` has its programs, unedited."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.city import cards, engine, journal, prospects, renown, staging, unattended
from game.fight import actions
from game.fight.engine import play
from game.fight.setup import start
from game.files.city import SavedCampaign, open_campaign, save
from game.lab import api
from game.tactics.choice import choose

PROGRAMS = ["rules_alone", "function_as_tactic", "command_by_command"]


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_released_program_runs(tmp_path, name):
    program = Path(__file__).with_name("released") / f"{name}.txt"
    (tmp_path / "example.py").write_bytes(program.read_bytes())
    done = subprocess.run(
        [sys.executable, "example.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_the_names_of_a_view():
    turns = []

    def look(view):
        me = view.me
        assert (me.name, me.side, me.distance, me.in_fight) == ("Vesper", "party", 0, True)
        assert min(me.id, *me.at, me.hp, me.nonlethal, *me.scores) >= 0
        assert view.target is None or view.target.name == "Magistrate Orlo"
        assert all(ally.side == "party" for ally in view.allies)
        assert (type(view.alarm), type(view.spectacles)) == (bool, list)
        steps = [view.go_to(me.at), view.leave(), view.built_in("flee")]
        for command in filter(None, [*steps, *map(view.attack, view.foes)]):
            assert view.can(command)
            assert view.preview(command).refusal is None
        view.notes["asked"] = view.notes.get("asked", 0) + 1
        turns.append((view.round, view.notes["asked"]))
        return view.built_in()

    api.trial("festival-assassination", tactics={"Vesper": look}).play(1)
    assert [asked for _, asked in turns] == list(range(1, len(turns) + 1))
    assert turns[-1][0] > 1


def test_the_names_of_the_lab():
    one = api.trial(scene="market-brawl", plan=None, tactics=None, name="usual")
    tally = api.simulate(one, fights=4, seed=2, jobs=1, cluster=None)
    assert sum(tally.outcomes.values()) == 4
    measures = "success unnoticed deaths bystander_casualties rounds arrivals notoriety"
    for estimate in map(tally.estimate, measures.split()):
        assert estimate.low <= estimate.mean <= estimate.high
    comparison = api.compare(one, one, fights=4)
    assert (len(comparison.tallies), comparison.winner()) == (2, None)
    assert comparison.verdict()
    assert len(list(api.narrate(one, seed=2))) > one.play(2).rounds
    with pytest.raises(api.FileError):
        api.trial("no-such-scene")
    with pytest.raises(api.RefusedError, match="seed 0, round 1"):
        api.trial("market-brawl", tactics={"Bryn": lambda _: actions.StandUp()}).play(0)


def test_the_names_of_the_city(tmp_path):
    opened = open_campaign("saltgate", 1, None)
    campaign = opened.campaign
    name, who = next(iter(campaign.characters.items()))
    assert 0 < prospects.risk(campaign, [name], who.ward).chance <= 6
    assert "Crowd" in cards.as_it_stands(campaign, who.ward)
    assert not renown.feeling(campaign, who, who.ward).notorious
    order = next(one.order for one in prospects.prospects(campaign, name) if not one.refusal)
    happened = engine.give(campaign, name, order) + engine.end_watch(campaign)
    assert all(entry.text for entry in journal.entries(campaign.city, happened))
    save(SavedCampaign(opened.file, campaign, opened.fight), tmp_path / "game.huecity")
    assert open_campaign(tmp_path / "game.huecity", 0, None).campaign.time == campaign.time

    while not (staged := staging.stage(campaign)):
        unattended.take_a_watch(campaign)
    twin, fight = campaign.clone(), start(staged.scene, staged.seed)
    while not fight.outcome:
        play(fight, choose(fight, staged.plan))
    assert engine.finish_fight(campaign, fight) == unattended.resolve(twin)
    assert unattended.play_through(campaign.city, 1).days >= 1

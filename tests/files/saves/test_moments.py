"""What a moment holds comes back from a file, however far an action had got."""

from dataclasses import replace

import pytest

from game.crowd.gathering import Turnout
from game.crowd.people import NOWHERE
from game.fight import actions as do
from game.fight import game_master
from game.files.errors import FileError
from game.files.saves import Saved, load, moments, save
from game.files.saves.archive import read_header
from game.tactics.choice import choose, play_out
from rules.dice import Dice
from tests.files.saves.comparing import plain, plain_events, plain_state
from tests.files.saves.make_samples import second_round, walk_away, yard
from tests.files.saves.test_archive import edit


@pytest.fixture
def game(tmp_path):
    """A history, and a function that saves it and gives the file's path."""
    scenario = yard(tmp_path)
    history, path = second_round(scenario.scene), tmp_path / "fight.huecry"

    def saved():
        save(Saved.of(history, scenario.tiled), path)
        return path

    return history, saved


def assert_plays_on_the_same(history, path):
    back = load(path).history().fight
    assert plain_state(back) == plain_state(history.fight)
    assert plain_events(play_out(back)) == plain_events(play_out(history.fight))


def grapple(fight):
    return do.Grapple(1 - fight.actor.id, notes={"holding": 1})


def test_a_walk_that_has_paused_between_squares_plays_on(tmp_path):
    scenario = yard(tmp_path)
    ann, bob = scenario.scene.roles
    roles = ann, bob, replace(bob, name="Cat", at=ann.at - 1)
    history = second_round(replace(scenario.scene, roles=roles, turnout=Turnout(size=0)))
    fight = history.fight
    while fight.actor.id != 0:
        history.play(do.EndTurn())
    history.intervene(game_master.Relocate(0, 0))
    for person, column in (1, 3), (2, 5):
        history.intervene(game_master.Relocate(person, fight.scene.street.square(column, 1)))
    history.play(do.Move((1, 2, 3, 4, 5)))
    history.play(do.OpportunityAttack())
    assert (fight.decider.name, fight.crowd.squares[0]) == ("Cat", NOWHERE)
    save(Saved.of(history, scenario.tiled), path := tmp_path / "fight.huecry")
    assert_plays_on_the_same(history, path)


def test_a_paused_command_plays_on(game):
    history, saved = game
    history.play(grapple(history.fight))
    assert isinstance(history.fight.pending[-1].command, do.Grapple)
    assert_plays_on_the_same(history, saved())


@pytest.mark.parametrize(
    ("command", "spoil"),
    [
        (grapple, lambda steps: steps[-1]["command"].update(target=10**6)),
        (grapple, lambda steps: steps[-1]["command"].update(type="dance")),
        (grapple, lambda steps: steps[0].update(fighter=20)),
        (grapple, lambda steps: steps.pop(0)),
        (walk_away, lambda steps: steps[-1].update(trail=[0, 10**6])),
    ],
)
def test_a_paused_action_that_makes_no_sense_is_refused(game, command, spoil):
    history, saved = game
    history.play(command(history.fight))
    edit(path := saved(), lambda data: spoil(data["moments"][-1]["values"]["pending"]))
    with pytest.raises(FileError, match="damaged"):
        load(path)


def test_a_figure_that_the_game_master_added_is_there_only_from_then_on(game):
    history, saved = game
    fight = history.fight
    role = replace(fight.scene.roles[1], name="Cat", side="rivals", at=fight.nearest_free(0))
    history.intervene(game_master.Add(role))
    assert [len(moment.fight.scene.roles) for moment in load(saved()).moments[-2:]] == [2, 3]
    assert_plays_on_the_same(history, saved())


def test_a_save_has_its_own_effects_over_the_bundled_ones(game):
    def change(data):
        del data["scene"]["effects"]["shaken"]
        data["scene"]["effects"]["prone"]["description"] = "Flat."

    edit(path := game[1](), change)
    fight = load(path).history().fight
    assert {"nimble", "shaken"} <= fight.scene.effects.keys()
    assert fight.scene.effects["prone"].description == "Flat."
    assert "nimble" in fight.fighters[0].profile.names


def test_saving_again_encodes_only_the_new_moments(game, monkeypatch):
    history, saved = game
    back, dumped, dump = load(path := saved()), [], moments.dump_moment
    monkeypatch.setattr(moments, "dump_moment", lambda *args: dumped.append(1) or dump(*args))
    save(back, path)
    history.play(choose(history.fight))
    saved()
    assert len(dumped) == 1


def test_the_header_says_whether_any_move_was_made_by_hand(game):
    history, saved = game
    assert not read_header(saved()).by_hand
    history.play(choose(history.fight), by_hand=True)
    assert read_header(saved()).by_hand


def test_every_ruling_is_kept_whole(game):
    history, saved = game
    actor, weapon = history.fight.actor.id, history.fight.actor.creature.melee.name
    bystander, bob = int(history.fight.crowd.occupant.max()), history.fight.scene.roles[1]
    for ruling in (
        game_master.SetNumbers(actor, {"strength": 20, f"damage melee {weapon}": Dice(2, 4, 1)}),
        game_master.SetNumbers(bystander, {"ac": 19}),
        game_master.Improvise(actor, "omen", (("ac", 2),), 2),
        game_master.SetRoundLimit(7),
        game_master.Add(replace(bob, name="Cat", at=history.fight.nearest_free(bob.at))),
        game_master.SetSide(2, "watch"),
        game_master.WriteNote("Bob is a spy."),
        game_master.ExtraTurn(1 - actor),
    ):
        history.intervene(ruling)
    back = load(path := saved()).history()
    assert plain_events(back.events_so_far()) == plain_events(history.events_so_far())
    assert (back.fight.scene.max_rounds, back.fight.scene.sides) == (7, history.fight.scene.sides)
    for person in actor, bystander:
        assert plain(back.fight.fighters[person]) == plain(history.fight.fighters[person])
    assert_plays_on_the_same(history, path)


@pytest.mark.parametrize("amendment", [("wings", 2), ("hp", 0), ("ac", Dice(1, 6))])
def test_a_number_that_no_sheet_can_have_is_refused(game, amendment):
    history, saved = game
    history.fight.actor.amendments = (amendment,)
    history.keep_changes()
    with pytest.raises(FileError, match="cannot be"):
        load(saved())

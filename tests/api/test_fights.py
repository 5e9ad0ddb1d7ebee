"""A fight, played through the public names alone."""

import json
from random import Random

import numpy as np
import pytest
from typer.testing import CliRunner

from game import Fight, FileError, RefusedError, actions
from game.cli import app


def brawl():
    return Fight.open("market-brawl", seed=1)


def is_position(fight, value):
    columns, rows = fight.size
    return type(value) is tuple and value[0] in range(columns) and value[1] in range(rows)


def squares_in(action):
    single = (getattr(action, field, None) for field in ("to", "square"))
    return [*getattr(action, "path", ()), *(one for one in single if one is not None)]


def test_suggestions_play_the_fight_that_the_command_line_tells():
    fight = brawl()
    events = fight.log
    while not fight.outcome:
        events += fight.apply(fight.suggest())
    words = ["run", "market-brawl", "--seed", "1"]
    printed = [*map(json.loads, CliRunner().invoke(app, [*words, "--json"]).stdout.splitlines())]
    assert printed[-1].pop("levels") == {"party": "quick", "foes": "quick"}
    assert [json.loads(json.dumps(dict(event))) for event in events] == printed
    assert events == fight.log
    told = CliRunner().invoke(app, [*words, "--footsteps"]).stdout
    assert all(event.text and event.text in told for event in events if event.type == "attack")
    assert list(fight.legal_actions()) == []
    with pytest.raises(RefusedError, match="over"):
        fight.suggest()


@pytest.mark.parametrize("name", ["market-brawl", "festival-assassination"])
def test_random_play_is_accepted_and_shows_only_positions(name):
    fight, luck = Fight.open(name, seed=2), Random(0)
    for _ in range(60):
        legal = fight.legal_actions()
        group = luck.choice(legal.groups)
        action = group.at(luck.choice(group.squares)) if group.squares else luck.choice([*group])
        preview = fight.preview(action)
        assert action in legal
        assert preview.refusal is None
        squares = [*squares_in(action), *squares_in(fight.suggest()), *preview.path, *preview.area]
        for event in fight.apply(action):
            squares += [event[key] for key in ("at", "fighter_at") if key in event]
            squares += [*event.get("path", ()), *event.get("area", ())]
        squares += [figure.at for figure in fight.figures]
        assert all(is_position(fight, square) for square in squares)
        if fight.outcome:
            break


def test_a_list_of_actions_is_its_groups_and_outlasts_the_decision():
    fight = brawl()
    legal = fight.legal_actions()
    listed = list(fight.legal_actions())
    fight.play_out()
    assert list(legal) == listed
    assert len(legal) == len(set(listed))
    for group in legal.groups:
        aimed = [*map(group.on, group.targets), *map(group.at, group.squares)]
        assert aimed == list(group) or (aimed, len(group)) == ([], 1)


def test_a_move_takes_a_square_or_a_path():
    fight = brawl()
    moves = next(one for one in fight.legal_actions().groups if one.kind is actions.Move)
    move = next(one for one in moves if len(one.path) > 2 and not fight.preview(one).provokes)
    end, mover = move.path[-1], fight.decider.id
    assert fight.preview(actions.Move(end)).path == move.path
    assert fight.preview(actions.Move([list(step) for step in move.path])).path == move.path
    assert fight.preview(actions.Move(np.array(end))).path == move.path
    fight.apply(actions.Move(end))
    assert fight.figure(mover).at == end


def paused():
    """A fight in which somebody has walked away from a foe who may strike at him."""
    fight = brawl()
    while True:
        moves = [group for group in fight.legal_actions().groups if group.kind is actions.Move]
        beside = any(foe.distance == 5 for foe in fight.view().foes)
        for move in moves[0] if moves and beside else ():
            if fight.preview(move).provokes:
                fight.apply(move)
                return fight
        fight.apply(fight.suggest())


def test_an_attack_of_opportunity_is_a_decision_of_the_one_who_makes_it():
    fight = paused()
    striker = fight.decider
    assert striker != fight.actor
    assert fight.view().me == striker
    assert {type(one) for one in fight.legal_actions()} == {actions.OpportunityAttack, actions.Pass}
    blow = next(one for one in fight.apply(actions.OpportunityAttack()) if one.type == "attack")
    assert (fight.figure(blow["fighter"]).id, blow["manner"]) == (striker.id, "opportunity")


def test_a_clone_plays_apart_with_the_same_dice_or_with_others():
    fight = brawl()
    before = fight.figures, fight.bystanders, fight.log
    same, other, again = fight.clone(), fight.clone(seed=5), fight.clone(seed=5)
    for clone in same, other, again:
        clone.play_out()
    assert (fight.figures, fight.bystanders, fight.log) == before
    fight.play_out()
    assert fight.log == same.log != other.log == again.log


def test_a_save_plays_on_as_the_fight_would_have(tmp_path):
    fight = paused().clone(seed=9)
    for _ in range(2):
        fight.save(tmp_path / "game.huecry")
        resumed, unsaved = Fight.open(tmp_path / "game.huecry"), fight.clone()
        assert (resumed.decider, resumed.figures) == (fight.decider, fight.figures)
        assert resumed.play_out() == unsaved.play_out()
        assert resumed.log == unsaved.log
        for _ in range(5):
            fight.apply(fight.suggest())
    with pytest.raises(ValueError, match="its own seed"):
        Fight.open(tmp_path / "game.huecry", seed=1)


def test_a_suggestion_keeps_its_functions_notes_only_when_applied():
    def tactic(view):
        view.notes["seen"] = 1
        return actions.Address()

    fight = brawl()
    action = fight.suggest(tactic)
    assert "seen" not in fight.view().notes
    fight.apply(action)
    assert fight.view().notes["seen"] == 1


@pytest.mark.parametrize(
    ("misuse", "error", "message"),
    [
        (lambda f: f.apply(actions.Step(17)), TypeError, r"a square is \(column, row\), not 17"),
        (lambda f: f.apply(actions.Move((1, 2, 3))), TypeError, r"a square is \(column, row\)"),
        (lambda f: f.apply(actions.Step((-1, 0))), ValueError, "off the map"),
        (lambda f: f.preview(actions.Use("bless", square=(999, 0))), ValueError, "off the map"),
        (lambda f: f.apply(actions.Strike("Bryn")), TypeError, "a target is a figure's id"),
        (lambda f: f.apply(actions.Strike(10**6)), RefusedError, "nobody there"),
        (lambda f: f.apply(actions.Move(f.decider.at)), RefusedError, "no way|there already"),
        (lambda f: f.apply(actions.EndTurn), TypeError, "expected an action"),
        (lambda f: f.apply(actions.Pass()), RefusedError, "nothing to react to"),
        (lambda f: f.figure("Brin"), ValueError, "no figure 'Brin'.*Bryn"),
        (lambda f: f.apply(actions.Talk(1, "dance")), ValueError, "no request .*follow"),
        (lambda f: f.figure(-1), ValueError, "no figure -1"),
        (lambda f: f.legal_actions().groups[0].on(-1), ValueError, "not among the targets"),
        (lambda f: f.suggest("flee"), TypeError, "a function of a View"),
        (lambda f: f.clone("1"), TypeError, "a seed is a whole number"),
        (lambda f: f.save("brawl.toml"), ValueError, r"must end in \.huecry"),
        (lambda _: Fight("market-brawl"), TypeError, r"Fight\.open"),
        (lambda _: Fight.open("market-brwl"), FileError, "market-brawl"),
    ],
)
def test_a_bad_argument_is_explained_and_changes_nothing(misuse, error, message):
    fight = brawl()
    before = fight.figures, fight.log
    with pytest.raises(error, match=message):
        misuse(fight)
    assert (fight.figures, fight.log) == before

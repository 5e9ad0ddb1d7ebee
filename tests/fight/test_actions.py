"""What holds for every action, and so for any that is added."""

import inspect
import pkgutil
from dataclasses import dataclass, is_dataclass
from importlib import import_module

from game.fight import actions, blows, options
from game.fight.command import Command
from game.fight.narration.turns import TELLINGS
from tests.sketch import stage


def test_every_action_that_is_written_is_exported():
    names = (one.name for one in pkgutil.iter_modules(actions.__path__, "game.fight.actions."))
    classes = [
        kind
        for name in names
        for _, kind in inspect.getmembers(import_module(name), inspect.isclass)
    ]
    written = {kind for kind in classes if issubclass(kind, Command) and is_dataclass(kind)}
    assert written == set(actions.ACTIONS)


def test_every_action_is_offered_somewhere():
    table = stage(".A.+.b o.....", A={"powers": {"blast": 1}})
    table.play(actions.Move(table.path((2, 0), (3, 0))))
    offered = options.on_himself(table.fight) + options.on_square(table.fight, table.at(2))
    for person in table.b.id, table.who(0, 1):
        offered += options.on_person(table.fight, person)
    assert {type(command) for command in offered} == set(actions.ACTIONS)


def test_no_two_actions_tell_the_same_act():
    acts = [telling.act for action in actions.ACTIONS for telling in action.acts]
    assert len(acts) == len(set(acts))
    for action in actions.ACTIONS:
        assert [TELLINGS[telling.act] for telling in action.acts] == list(action.acts)


def test_one_class_is_all_that_an_action_needs_to_be_offered_and_previewed():
    @dataclass(frozen=True, slots=True)
    class Jeer(Command):
        target: int
        furtive: bool = False

        def provokes(self, fight, actor):
            return blows.provoked_by(fight, actor)

        def carry_out(self, fight, actor):
            blows.provoke(fight, actor)

    table = stage("Ab")
    (jeer,) = Jeer.on_person(table.fight, table.b.id, True)
    assert (jeer, Jeer.on_himself(table.fight, True)) == (Jeer(table.b.id, furtive=True), [])
    assert (jeer.label(table.fight), table.preview(jeer).provokes) == ("Jeer", (table.b.id,))


def test_he_is_offered_for_himself_only_what_he_would_want():
    table = stage("Ab", A={"powers": dict.fromkeys(["alms", "charm", "cure", "bless", "blast"], 1)})
    uses = [one for one in options.on_himself(table.fight) if isinstance(one, actions.Use)]
    assert [use.power for use in uses] == ["cure", "bless"]

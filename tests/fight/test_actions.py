"""What holds for every action, and so for any that is added."""

import inspect
import pkgutil
from importlib import import_module

from game.fight import actions, game_master, options
from game.fight.actions.charge import ChargingBlow
from game.fight.actions.command import ANYONE, Command, OnPerson
from game.fight.actions.targeting import Survey
from game.fight.combat.opportunity import openings
from game.fight.narration.turns import TELLINGS
from game.fight.state.parts import Favour, Request, Social
from rules.mob.muster import HELP
from tests.characters.sheets import sheet
from tests.fight.mobs import mobbed
from tests.sketch import stage


def test_every_action_that_is_written_is_exported():
    names = (one.name for one in pkgutil.iter_modules(actions.__path__, "game.fight.actions."))
    classes = [
        kind
        for name in names
        for _, kind in inspect.getmembers(import_module(name), inspect.isclass)
    ]
    commands = {kind for kind in classes if issubclass(kind, Command)}
    bases = {base for kind in commands for base in kind.__bases__}
    assert commands - bases - {ChargingBlow} == set(actions.ACTIONS)


def test_every_action_is_offered_somewhere():
    table = stage(".A.+.b o.....", A={"powers": {"blast": 1}})
    table.play(actions.Move(table.path((2, 0), (3, 0))))
    offered = options.on_himself(table.fight) + options.on_square(table.fight, table.at(2))
    for person in table.b.id, table.who(0, 1):
        offered += options.on_person(table.fight, person)
    street, (porter,) = mobbed("oAb ...", 1, stance=HELP)
    street.turn_of(porter)
    street.fight.place(porter, street.at(2, 1))
    offered += options.on_person(street.fight, street.b.id)
    veteran = stage("Ab", A=sheet('base_attack = 6\nfeats = ["spring attack"]'))
    veteran.play(actions.FullAttack(veteran.b.id))
    offered += options.on_person(veteran.fight, veteran.b.id)
    offered += options.on_square(stage("A..b", A={"skills": {"tumble": 5}}).fight, 1)
    inquest = stage("ABc.D", A={"ward": 2}, c={"suspected": False})
    inquest.play(game_master.SetHitPoints(inquest.B.id, -1))
    inquest.D.social = Social(favour=Favour(Request.FOLLOW, inquest.c.id, 9))
    for person in inquest.c.id, inquest.D.id:
        offered += options.on_person(inquest.fight, person)
    in_turn = {action for action in actions.ACTIONS if not action.reaction}
    assert {type(command) for command in offered} == in_turn


def test_no_two_actions_tell_the_same_act():
    acts = [telling.act for action in actions.ACTIONS for telling in action.acts]
    assert len(acts) == len(set(acts))
    for action in actions.ACTIONS:
        assert [TELLINGS[telling.act] for telling in action.acts] == list(action.acts)


def test_one_class_is_all_that_an_action_needs_to_be_offered_listed_and_previewed():
    class Jeer(OnPerson, frozen=True):
        furtive: bool = False

        def openings(self, fight, actor):
            return openings(fight, actor)

        def carry_out(self, fight, actor):
            fight.face(actor, fight.person(self.target).at)

    table = stage("Ab")
    (form,) = Jeer.forms(table.fight, table.A)
    jeer = form.quietly().on_person(table.fight, table.b.id)
    assert (jeer, form.on_himself(table.fight)) == (Jeer(table.b.id, furtive=True), None)
    assert (jeer.label(table.fight), table.preview(jeer).provokes) == ("Jeer", (table.b.id,))
    (choice,) = Jeer.choices(Survey(table.fight), stealthy=True)
    assert (choice.forms, choice.people) == ((Jeer(ANYONE), Jeer(ANYONE, True)), [table.b.id])


def test_he_is_offered_for_himself_only_what_he_would_want():
    table = stage("Ab", A={"powers": dict.fromkeys(["alms", "charm", "cure", "bless", "blast"], 1)})
    uses = [one for one in options.on_himself(table.fight) if isinstance(one, actions.Use)]
    assert [use.power for use in uses] == ["cure", "bless"]

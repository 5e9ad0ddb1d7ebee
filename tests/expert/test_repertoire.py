"""Plans are drawn from the ground and the scene, and each can be told and written down."""

import tomllib
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.expert.belief import believe, outset
from game.expert.repertoire import repertoire_for
from game.expert.repertoire.ground import strongholds
from game.expert.repertoire.outlook import Outlook
from game.expert.schemes import Scheme
from game.expert.wording import in_words
from game.fight.history import History
from game.files.catalogue import bundled_scenarios
from game.files.plans.reading import plan_from, plan_text
from game.files.plans.writing import plan_tables
from game.files.scenario.reading import open_scenario
from game.tactics.plans import Order, Test
from tests.sketch import scene, stage


def posts(picture, kind):
    outlook = Outlook(believe(History.of(stage(picture).fight)))
    places = [place.posts for place in strongholds(outlook) if place.kind == kind]
    return {outlook.street.xy(square) for square in places[0]}


def test_the_best_corner_is_the_dead_end():
    picture = "##.......... ..A.B......c ##.........."
    assert posts(picture, "corner") == {(0, 1), (1, 1)}


def test_a_doorway_is_held_from_inside_by_all_who_can_reach_it():
    picture = "...#........ ....ABC....d ...#........"
    assert posts(picture, "doorway") == {(2, 0), (2, 1), (2, 2)}


def test_a_roof_is_held_at_the_top_of_its_ladder():
    assert posts("^^^/.A......b", "roof") == {(2, 0)}


@pytest.fixture(scope="module", params=bundled_scenarios())
def bundled(request):
    return open_scenario(request.param).scene


def test_the_name_of_a_scene_makes_no_difference(bundled):
    usual, renamed = (
        repertoire_for(outset(one)) for one in (bundled, replace(bundled, name="", description=""))
    )
    assert (usual.mains, usual.slots) == (renamed.mains, renamed.slots)


def test_every_plan_comes_back_from_its_file_and_can_be_told(bundled):
    repertoire, luck = repertoire_for(outset(bundled)), Random(0)

    def told(plan):
        return in_words(bundled, {at: script.orders for at, script in plan.scripts.items()})

    for main in range(len(repertoire.mains)):
        touches = (luck.choice([None, *range(len(slot.choices))]) for slot in repertoire.slots)
        plan = repertoire.plan(Scheme(main, tuple(touches)))
        tables = plan_tables(plan, bundled)
        again = plan_from(tomllib.loads(plan_text(tables)), bundled, Path("plan.toml"))
        assert told(again) == told(plan)
        for person, script in plan.scripts.items():
            places = [(one.squares, one.until) for one in again.scripts[person].orders]
            assert places == [(one.squares, one.until) for one in script.orders]


def test_no_plan_names_a_foe_who_passes_for_a_townsperson():
    scene = open_scenario("market-witness").scene
    repertoire = repertoire_for(outset(scene))
    choices = [*repertoire.mains, *(one for slot in repertoire.slots for one in slot.choices)]
    aimed = {order.target for one in choices for given in one.orders.values() for order in given}
    assert aimed.isdisjoint(at for at, role in enumerate(scene.roles) if not role.suspected)
    assert scene.ids["Gaunt"] in aimed


def test_orders_are_told_together_for_those_who_share_them():
    wait = Order("wait", until=(Test(round=3), Test(alarm=True)))
    both = Order("hold", squares=(0,)), wait, Order("focus", 3)
    orders = {0: both, 1: both, 2: (Order("intimidate"),) * 2}
    assert in_words(scene("ABC... .....d ......"), orders) == (
        "A and B: hold the way out in the north-west, wait until round 3, then go for d. "
        "C: warn the crowd off twice."
    )

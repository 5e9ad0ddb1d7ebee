"""The search finds what is better, and is not taken in by luck. Scores here are made up."""

from random import Random

from game.expert.schemes import Choice, Place, Repertoire, Scheme, Slot
from game.expert.search import Search
from game.tactics.orders import orders_left
from game.tactics.plans import NO_PLAN, Order, Plan, Script

HIDE, SEARCH, WAIT, LEAVE = map(Order, ("hide", "search", "wait", "leave"))


def repertoire(mains=20, slots=4):
    choices = [Choice(f"main {at}", family=f"family {at % 5}") for at in range(mains)]
    touches = [Slot(Place.BEFORE, [Choice("one"), Choice("other")]) for _ in range(slots)]
    return Repertoire(choices, touches, NO_PLAN, 1)


def searched(chance, roll_outs, seed):
    """A search after so many `roll_outs`, in each of which a scheme wins with its `chance`."""
    search, luck = Search(repertoire(), seed), Random(seed)
    while (done := search.played) < roll_outs:
        search.shortlist(done / roll_outs)
        batch = search.propose()
        search.learn(batch, [[float(luck.random() < chance(scheme)) for scheme in batch]])
    return search


def test_it_finds_the_one_good_plan_in_twenty_and_the_one_touch_that_helps():
    def chance(scheme):
        harmful = sum(pick == 0 for pick in scheme.touches)
        return 0.3 + 0.35 * (scheme.main == 13) + 0.25 * (scheme.touches[2] == 1) - 0.1 * harmful

    picks = [searched(chance, 500, seed).best(0) for seed in range(6)]
    assert sum(pick.main == 13 and pick.touches[2] == 1 for pick in picks) >= 5


def test_luck_seldom_makes_one_of_twenty_equal_plans_clearly_better():
    searches = [searched(lambda _: 0.5, 60, seed) for seed in range(40)]
    assert sum(one.best(2.5) != one.repertoire.plain() for one in searches) <= 2


def test_two_touches_that_are_good_only_apart_are_not_taken_together():
    def chance(scheme):
        return (0.4, 0.6, 0.05)[(scheme.touches[0] is not None) + (scheme.touches[1] is not None)]

    picks = [searched(chance, 400, seed).best(0) for seed in range(6)]
    assert all(chance(pick) > 0.05 for pick in picks)


def with_touches(lead=None, standing=NO_PLAN):
    left = {person: script.orders for person, script in standing.scripts.items()}
    mains = [Choice("carry on", left), Choice("wait", {0: (WAIT,), 1: (WAIT,)}, lead=lead)]
    slots = [
        Slot(Place.AFTER, [Choice("leave", {0: (LEAVE,), 2: (LEAVE,)})]),
        Slot(Place.BEFORE, [Choice("hide", {0: (HIDE,)})]),
        Slot(Place.INSTEAD, [Choice("search", {0: (SEARCH,)})]),
    ]
    return Repertoire(mains, slots, standing, 1)


def orders_of(plan):
    return {person: script.orders for person, script in plan.scripts.items()}


def test_touches_go_before_after_or_in_place_of_the_main_orders():
    plan = with_touches().plan(Scheme(1, (0, 0, 0)))
    assert orders_of(plan) == {0: (HIDE, SEARCH, LEAVE), 1: (WAIT,)}


def test_the_fighter_whom_a_plan_hangs_on_gets_no_other_job():
    assert with_touches(lead=0).plan(Scheme(1, (None, None, 0))).scripts[0].orders == (WAIT,)


def test_new_orders_start_from_the_first_while_old_ones_go_on():
    standing = Plan(scripts={0: Script((WAIT, SEARCH)), 1: Script((WAIT, SEARCH))})
    plan = with_touches(standing=standing).plan(Scheme(0, (None, 0, None)))
    left = [orders_left(plan.scripts[person], {"order": 1}) for person in (0, 1)]
    assert left == [(HIDE, WAIT, SEARCH), (SEARCH,)]

"""Reading, recording and varying plans."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fight import actions as do
from game.fight import game_master
from game.fight.actions.command import RefusedError
from game.fight.history import History
from game.fight.setup import start
from game.fight.state import events
from game.fight.state.parts import Request
from game.files.catalogue import bundled_scenarios
from game.files.city import open_city_file, open_orders
from game.files.errors import FileError
from game.files.plans.reading import open_plan, plan_from
from game.files.plans.recording import recorded_plan, save_plan
from game.files.scenario.overrides import parse_setting, vary
from game.files.scenario.reading import open_scenario
from game.lab.trials import FightTrial
from game.tactics.choice import choose, play_out, play_to_the_end
from game.tactics.orders import ORDERS
from game.tactics.reacting import react
from tests.fight.harness import RandomPlayer
from tests.sketch import only, stage


@pytest.fixture(scope="module")
def festival():
    return open_scenario("festival-assassination")


def written(tmp_path, orders, name="Vesper"):
    path = tmp_path / "plan.toml"
    path.write_text(f'[[fighter]]\nname = "{name}"\norders = [{orders}]\n')
    return path


@pytest.mark.parametrize(
    ("orders", "message"),
    [
        ('{ do = "strke" }', "order 1: there is no order 'strke'. Did you mean 'strike'?"),
        ('{ do = "go", to = "arcad" }', "Did you mean 'arcade'?"),
        ('{ do = "go" }', "'go' needs 'to'"),
        ('{ do = "go", to = [0, 0] }', "in a wall"),
        ('{ do = "leave", by = "dais" }', "is not an exit"),
        ('{ do = "wait", untill = { round = 2 } }', "Did you mean 'until'?"),
        ('{ do = "wait", until = { spectacle = "fireworks" } }', "Did you mean 'the fireworks'?"),
        ('{ do = "wait", until = { odds = true } }', "odds: it must be a whole number, not true"),
        ('{ do = "speak", furtive = true }', "'furtive' means nothing to 'speak'"),
        ('{ do = "use", power = "blast" }', "no power that Vesper has called 'blast'"),
        ('{ do = "use", power = "poison", target = "Hale" }', "has no cup"),
        ('{ do = "talk", skill = "arcana" }', "no skill that impresses him"),
        ("{ do = \"__import__('os')\" }", "there is no order"),
    ],
)
def test_a_wrong_order_is_named_with_its_mend(festival, tmp_path, orders, message):
    with pytest.raises(FileError) as error:
        open_plan(written(tmp_path, orders), festival)
    assert "plan.toml" in str(error.value)
    assert message in str(error.value)


@pytest.mark.parametrize(("power", "key"), [("charm", "target"), ("blast", "to")])
def test_a_power_aimed_at_nothing_is_refused(tmp_path, power, key):
    scene = stage("A.*.b", A={"powers": {power: 1}}).fight.scene
    script = {"name": "A", "orders": [{"do": "use", "power": power}]}
    with pytest.raises(FileError, match=f"{power} needs '{key}'"):
        plan_from({"fighter": script}, scene, tmp_path)


def test_a_power_is_aimed_at_the_middle_of_a_named_place(festival, tmp_path):
    plan = open_plan(written(tmp_path, '{ do = "use", power = "smoke", to = "alley" }'), festival)
    street = festival.scene.street
    column, _ = street.xy(plan.scripts[0].orders[0].squares[0])
    columns = [street.xy(square)[0] for square in street.named["alley"].squares]
    assert min(columns) < column < max(columns)


def test_case_does_not_matter(festival, tmp_path):
    loud = open_plan(written(tmp_path, '{ Do = "Go", TO = "Arcade" }', "VESPER"), festival)
    assert loud == open_plan(written(tmp_path, '{ do = "go", to = "arcade" }'), festival)


ORDER = st.fixed_dictionaries(
    {"do": st.sampled_from(list(ORDERS))},
    optional={
        "target": st.sampled_from(["Hale", "Piper", "Vesper", "Watchman 1"]),
        "until": st.dictionaries(st.sampled_from(["round", "odds", "near"]), st.integers(1, 20)),
    },
) | st.fixed_dictionaries(
    {
        "do": st.just("use"),
        "power": st.sampled_from(["smoke", "poison", "charm", "alms", "illusion"]),
    },
    optional={"to": st.just("dais"), "furtive": st.booleans(), "target": st.just("Hale")},
)


@given(
    st.sampled_from(["Vesper", "Piper", "Hale"]), st.lists(ORDER, max_size=2), st.integers(0, 99)
)
def test_any_plan_that_is_accepted_plays_to_an_end(festival, name, orders, seed):
    try:
        plan = plan_from(
            {"fighter": [{"name": name, "orders": orders}]}, festival.scene, festival.path
        )
    except FileError:
        return
    assert FightTrial("", festival.scene, plan).play(seed).rounds <= festival.scene.max_rounds


def test_a_recorded_plan_keeps_each_act_to_its_round():
    table = stage("A.......b.o", b={"tactic": "hold", "hp": 500})
    history, b = History.of(table.fight), table.b.id
    for turn in (
        [do.Cow()],
        [],
        [do.Move((1, 2))],
        [do.Move((3, 4, 5, 6, 7)), do.Strike(b, True)],
        [do.Strike(b, True)],
    ):
        for command in [*turn, do.EndTurn()]:
            history.play(command)
        while history.fight.actor.id != table.A.id:
            history.play(choose(history.fight), by_hand=False)
    assert recorded_plan(history, {0}, "mine")["fighter"] == [
        {
            "name": "A",
            "orders": [
                {"do": "intimidate"},
                {"do": "wait", "until": {"round": 3}},
                {"do": "go", "to": (2, 0)},
                {"do": "wait", "until": {"round": 4}},
                {"do": "attack", "nonlethal": True, "target": "b", "until": {"round": 6}},
            ],
        }
    ]


def test_a_recorded_plan_leaves_out_what_was_aimed_at_people_whom_it_cannot_name(tmp_path):
    table = stage("A.o.....b", A={"powers": {"charm": 1}}, b={"tactic": "hold"})
    history, scene = History.of(table.fight), table.fight.scene
    history.intervene(game_master.Add(replace(scene.roles[1], name="stranger", at=4)))
    stranger, shopper = len(scene.roles), history.fight.on(2)
    for command in do.Talk(stranger, Request.SURRENDER), do.Use("charm", shopper):
        history.play(command)
        history.play(do.EndTurn())
        while history.fight.actor.id != table.A.id:
            history.play(do.EndTurn(), by_hand=False)
    plan = plan_from(recorded_plan(history, {0}, "mine"), scene, tmp_path)
    assert [order.do for order in plan.scripts[0].orders] == ["wait"]
    assert plan.description.startswith("Recorded from play. Left out, as no order says it: round 1")
    assert plan.description.endswith(" And 1 more.")


@pytest.mark.parametrize(
    ("command", "order"),
    [
        (do.Shove(2), {"do": "shove", "target": "c"}),
        (do.Shove(2, trip=True), {"do": "trip", "target": "c"}),
        (do.Threaten(2), {"do": "threaten", "target": "c"}),
        (do.Search(), {"do": "search"}),
        (do.Surrender(), {"do": "surrender"}),
        (do.Aid(1), {"do": "first aid", "target": "B"}),
        (do.Lead(1), {"do": "lead", "target": "B"}),
    ],
)
def test_a_recorded_act_is_done_again_when_the_plan_is_played(tmp_path, command, order):
    def staged():
        table = stage("BAc..", A={"tactic": "hold"}, B={"tactic": "hold"}, c={"tactic": "hold"})
        history = History.of(table.fight)
        history.intervene(game_master.SetHitPoints(1, -1))
        return history

    history = staged()
    done = only(history.play(command, follow=react), events.Act, fighter=0)
    tables = recorded_plan(history, {0}, "mine")
    assert (tables["fighter"][0]["orders"], tables["description"]) == (
        [order],
        "Recorded from play.",
    )
    again = staged()
    plan = plan_from(tables, again.fight.scene, tmp_path)
    assert only(again.play(choose(again.fight, plan), follow=react), events.Act, fighter=0) == done


def test_a_recorded_plan_keeps_the_walk_after_an_act_but_not_the_one_before():
    def recorded(picture, *commands):
        history = History.of(stage(picture, b={"tactic": "hold"}).fight)
        for command in commands:
            history.play(command)
        return [order["do"] for order in recorded_plan(history, {0}, "")["fighter"][0]["orders"]]

    assert recorded("A..b", do.Move((1, 2)), do.Threaten(1)) == ["threaten"]
    assert recorded("..Ab", do.Threaten(1), do.Step(1)) == ["threaten", "go"]


@pytest.mark.parametrize("name", bundled_scenarios())
def test_whatever_was_played_is_saved_as_a_plan_that_plays(tmp_path, name):
    scenario, player = open_scenario(name), RandomPlayer(1, whim=0.4, meddling=0)
    history = History.of(start(scenario.scene, 1))
    while not history.fight.outcome and len(history.moments) < 150:
        with suppress(RefusedError):
            history.play(player.next_move(history.fight))
    save_plan(history, scenario.scene.named, tmp_path / "mine.toml")
    plan = open_plan(tmp_path / "mine.toml", scenario)
    assert plan.scripts
    assert FightTrial("", scenario.scene, plan).play(2).turns > 0


def test_saving_a_plan_says_what_it_leaves_out(tmp_path):
    history = History.of(stage("A+..b", b={"tactic": "hold"}).fight)
    for command in do.Move((1,)), do.UseDoor(0), do.EndTurn(), do.EndTurn(), do.UseDoor(0):
        history.play(command)
    remark = save_plan(history, {0}, tmp_path / "mine.toml")
    assert remark == "Left out, as no order says it: round 2, A shuts a door."


@pytest.mark.parametrize("name", ["blade", "rooftop", "cup"])
def test_a_game_saved_as_a_plan_acts_in_the_same_round_again(festival, tmp_path, name):
    history = play_to_the_end(History.of(start(festival.scene, 1)), open_plan(name, festival))
    save_plan(history, {0, 1}, tmp_path / "mine.toml")
    again = list(play_out(start(festival.scene, 1), open_plan(tmp_path / "mine.toml", festival)))
    kind = events.Use if name == "cup" else events.Attack
    first, second = (only(log, kind, fighter=0)[0] for log in (history.events_so_far(), again))
    assert (second.round, second.target) == (first.round, first.target)
    with pytest.raises(FileError, match="exists already"):
        save_plan(history, {0, 1}, tmp_path / "mine.toml")


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("a=1,2", [1, 2]),
        ("a = 8..12:2", [8, 10, 12]),
        ("a=3..1", [3, 2, 1]),
        ("a=true, false", [True, False]),
        ("a=[1, 2],the well", [[1, 2], "the well"]),
        ("a=1d6+2", ["1d6+2"]),
    ],
)
def test_values_for_a_sweep(text, values):
    assert parse_setting(text) == ("a", values)


def test_any_value_can_be_varied(festival):
    settings = {
        "crowd.size": 9,
        "vesper.Hide": 3,
        "rules.perception.spot": 4,
        "spectacle.2.radius": 5,
        "plan.Vesper.3.until.round": 7,
    }
    scene, plan = vary(festival, "blade", settings)
    assert (scene.turnout.size, scene.roles[0].creature.skill("hide")) == (9, 3)
    assert (scene.rules.perception.spot, scene.spectacles[1].radius) == (4, 5)
    assert plan.scripts[0].orders[2].until[1].round == 7


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("Vespr.hide", "Did you mean 'vesper'"),
        ("Vesper.hid", "Did you mean 'hide'"),
        ("map.x", "not a table"),
        ("plan.Vesper.9.to", "from 1 to 5"),
    ],
)
def test_a_wrong_key_in_a_sweep_is_an_error(festival, key, message):
    with pytest.raises(FileError, match=message):
        vary(festival, "blade", {key: 1})


def test_an_empty_file_is_no_plan_and_no_standing_orders(festival, tmp_path):
    (empty := tmp_path / "plan.toml").touch()
    with pytest.raises(FileError, match="it says nothing"):
        open_plan(empty, festival)
    with pytest.raises(FileError, match="it says nothing"):
        open_orders(empty, open_city_file("saltgate"))


def test_a_code_fence_that_was_copied_with_a_plan_is_named(festival, tmp_path):
    (path := tmp_path / "plan.toml").write_text('```toml\nname = "Mine"\n```\n')
    with pytest.raises(FileError, match="backticks"):
        open_plan(path, festival)


def test_a_setting_for_one_fighter_spares_those_who_share_his_orders():
    settings = {"plan.Bryn.fallback": "hold", "plan.bryn.1.until.alarm": False}
    scene, plan = vary(open_scenario("market-brawl"), "stand-firm", settings)
    scripts = [plan.scripts[scene.ids[name]] for name in ("Aldric", "Bryn", "Osric")]
    assert [script.fallback for script in scripts] == [None, "hold", None]
    assert [script.orders[0].until[0].alarm for script in scripts] == [True, False, True]

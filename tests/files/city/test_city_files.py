import copy
import json
import shutil
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from game.city import unattended
from game.cli import app
from game.files.catalogue import bundled_cities
from game.files.city import is_city, open_city
from game.files.errors import FileError
from tests.city.town import from_tables, town


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"top": "coin = 3"}, "'coin' is not a key here. Did you mean 'coins'"),
        ({"market": "place = { name = 'Inn', gosip = 'Hm' }"}, "Did you mean 'gossip'"),
        ({"top": "coins = true"}, "coins: it must be a whole number, not true"),
        ({"market": "crowd = false"}, "crowd: it must be a whole number, not false"),
        ({"market": "amiss = { when = { coins = true } }"}, "coins: it must be a whole number"),
        ({"market": "at = [true, 5]"}, "at 1: it must be a number, not true"),
        ({"market": "troubles = 'plage'"}, "Did you mean 'plague'"),
        ({"market": "loathes = 'thugs'"}, "loathes.*Did you mean 'thug'"),
        ({"market": "crowd = [1, 2]"}, "one number, or eight"),
        ({"market": "name = 'docks'"}, "two are named 'docks'"),
        ({"market": "amiss = { lead = 'rout' }", "top": "lead.route = ''"}, "mean 'route'"),
        ({"market": "troubles = { name = 'war', when = { tired = true } }"}, "hang on 'tired'"),
        ({"ann": "ward = 'Dock'"}, r"character \(Ann\).*Did you mean 'docks'"),
        ({"top": "starts_at = 7"}, "every 3 hours"),
        ({"top": "days = 1001"}, "at most 1,000"),
        ({"top": "order = { do = 'travel' }"}, "'travel' needs ward"),
        ({"top": "order = { do = 'rest', item = 'hat' }"}, "'item' means nothing to 'rest'"),
        ({"top": "order = { do = '__import__' }"}, "is not known"),
        ({"top": "job = { name = 'J', ward = 'Docks', scenario = 'riott' }"}, "mean 'riot'"),
        (
            {
                "top": "way = { between = ['Market', 'Docks'] }",
                "rest": "ward = [{ name = 'Isle', map = 'docks.tmx' }]",
            },
            "no way leads",
        ),
    ],
)
def test_a_mistake_is_named_with_its_mend(parts, message):
    with pytest.raises(FileError, match=message):
        town(**parts)


def test_case_does_not_matter_in_keys_or_names():
    city = town(ann="WARD = 'docks'", market="Troubles = 'FAMINE'")
    assert (city.party[0].ward, city.wards["Market"].troubles[0].trouble) == ("Docks", "famine")


def inside(point, outline):
    corners = zip(outline, [*outline[1:], outline[0]], strict=True)
    turns = [
        (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]) for a, b in corners
    ]
    return all(turn >= 0 for turn in turns) or all(turn <= 0 for turn in turns)


@pytest.mark.parametrize("more", [0, 5, 30])
def test_wards_that_are_not_placed_are_laid_out_without_overlap(more):
    rest = "".join(
        f"[[ward]]\nname = 'W{n}'\nmap = 'docks.tmx'\nmiles = {n < 2:d}\n" for n in range(more)
    )
    city = town(market="place = [{ name = 'Inn' }, { name = 'Well' }]", rest=rest)
    for ward in city.wards.values():
        assert [other for other in city.wards.values() if inside(ward.at, other.outline)] == [ward]
        assert all(0 <= n <= 100 for corner in ward.outline for n in corner)
    assert all(inside(place.at, city.wards["Market"].outline) for place in city.places.values())


SAMPLE = tomllib.loads("""
days = 1
coins = 9
rules.city = { encounter = 4, watch_hours = 3, encounter_every = "1d2" }
lead.clue = "A clue."
item.hat = { price = 2, disguise = true, ranged = { damage = "1d4" } }
goal = { when = { knows = "clue", coins = 50 } }
character = [{ name = "Ann", gear = ["hat"], speed = 30, hp = 9 }]
way = [{ between = ["A", "B"], slow = true }]
encounter = [{ name = "Ambush", weight = 1, calm = 15, foes = [{ template = "thug", count = 1 }] }]
order = [
    { do = "disguise" },
    { do = "talk", person = "Tom" },
    { do = "hire", person = "Tom" },
    { do = "ask", place = "Inn", about = "hats", when = { hours = [6, 15] } },
    { do = "patrol", ward = "B", who = ["Ann"] },
]
[[ward]]
name = "A"
map = "docks.tmx"
crowd = [9]
at = [20, 20]
troubles = [{ name = "fire", when = { from_day = 1 } }]
[[ward.place]]
name = "Inn"
answer = [{ about = "hats", lead = "clue", negative = 30 }]
person = [{ name = "Tom", wage = 1, friendly = { item = "hat" } }]
[[ward]]
name = "B"
map = "docks.tmx"
crowd = 0
miles = 0
outline = [[50, 50], [60, 50], [60, 60]]
""")


def slots(value, path=()):
    children = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from slots(child, (*path, key))


VALUES = st.sampled_from(
    [
        0,
        1,
        -1,
        24,
        10**12,
        0.5,
        float("nan"),
        True,
        "",
        "A",
        "Ann",
        "hat",
        "\0",
        [],
        {},
        [[]],
        [0, 0],
    ]
)


@settings(max_examples=250)
@given(st.sampled_from(list(slots(SAMPLE))), VALUES | st.none())
def test_any_file_gives_a_city_that_plays_or_a_file_error(slot, value):
    parent = tables = copy.deepcopy(SAMPLE)
    for key in slot[:-1]:
        parent = parent[key]
    if value is None:
        del parent[slot[-1]]
    else:
        parent[slot[-1]] = value
    try:
        city = from_tables(tables).city
    except FileError:
        return
    assert unattended.play_through(city, 0).outcome


def test_scenarios_are_not_cities():
    assert [is_city(name) for name in ("Saltgate", "riot", "nowhere")] == [True, False, False]


def huecry(*arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def test_list_and_check_show_the_city():
    listed = {entry["name"]: entry for entry in json.loads(huecry("list", "--json"))}
    assert (listed["saltgate"]["kind"], listed["saltgate"]["objective"]) == ("city", "assassinate")
    assert "Troubles    checkpoints (from day 3)" in huecry("check", "saltgate")


def test_run_prints_every_check_and_ends_with_the_end():
    lines = [
        json.loads(line) for line in huecry("run", "saltgate", "--seed", "1", "--json").splitlines()
    ]
    checks = [line for line in lines if line["type"] in ("search", "encounter")]
    assert {check["type"] for check in checks} == {"search", "encounter"}
    assert all(check["success"] == (check["roll"] <= check["chance"]) for check in checks)
    assert [line for line in lines if line["type"] == "end"] == lines[-1:]


def test_a_copy_of_a_city_says_where_its_standing_orders_should_be(tmp_path):
    original, copy = bundled_cities()["saltgate"], tmp_path / "mine.toml"
    shutil.copy(original, copy)
    with pytest.raises(FileError, match=r"standing_orders: .*plans.mine.prepared\.toml"):
        open_city(copy)
    shutil.copytree(original.parent / "plans" / "saltgate", tmp_path / "plans" / "mine")
    assert open_city(copy).orders.name == "Prepared"

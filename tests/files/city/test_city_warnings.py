import json

import pytest
from typer.testing import CliRunner

from game.cli import app
from game.files.city.warnings import city_warnings
from game.files.errors import FileError
from tests.city.town import saltgate, town


@pytest.mark.parametrize(
    ("top", "warning"),
    [
        ('lead.lair = "Here."\ngoal.when.knows = "lair"', "goal: nothing gives the lead"),
        ('item.idol.price = 1\ngoal.when.carries = "idol"', "goal: nothing gives or sells"),
        ("goal.when.from_day = 99", "goal: its time never comes"),
        ("goal.when.hours = [7, 8]", "goal: its time never comes"),
        ('order = { do = "search", place = "the shed" }', "order 1: it will never be followed"),
    ],
)
def test_what_can_never_happen_is_warned_of(top, warning):
    city = town(top=top, market='place.name = "the shed"')
    (found,) = city_warnings(city, city.orders)
    assert found.startswith(warning)


def test_saltgate_has_no_loose_ends():
    assert city_warnings(saltgate().city, saltgate().city.orders) == []


def test_check_gives_the_warnings(tmp_path):
    city = tmp_path / "town.toml"
    city.write_text(
        'goal.when.from_day = 99\ncharacter.name = "Ann"\nward = { name = "A", map = "docks.tmx" }'
    )
    assert json.loads(CliRunner().invoke(app, ["check", str(city), "--json"]).stdout)["warnings"]


def test_a_place_outside_its_ward_is_shown_the_right_header():
    with pytest.raises(FileError, match=r"Write \[\[ward.place\]\]"):
        town(rest='[[place]]\nname = "the shed"')


def test_only_a_goal_can_be_met_as_the_last_day_ends():
    city = town(
        top="goal.when.from_day = 61", market='place = { name = "Fair", when.from_day = 61 }'
    )
    (found,) = city_warnings(city, city.orders)
    assert found.startswith("place (Fair): its time never comes")

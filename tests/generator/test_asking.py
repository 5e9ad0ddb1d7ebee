"""Asking for a street: with `huecry new`, and for a city's ward."""

import shutil
import sys

import pytest

from game.city import engine
from game.cli import main
from game.files.city import SavedCampaign, load, save
from game.files.city.reading import read_city
from game.files.scenario.reading import open_scenario
from game.files.streets import keeping
from tests.files.authoring import refusal


@pytest.fixture
def new(capsys, monkeypatch, tmp_path):
    def command(folder, options, code=0):
        monkeypatch.setattr(
            sys, "argv", ["huecry", "new", str(tmp_path / folder), *options.split()]
        )
        with pytest.raises(SystemExit) as exited:
            main()
        assert (exited.value.code or 0) == code
        return " ".join(capsys.readouterr().err.replace("│", " ").split())

    return command


def test_a_street_with_no_seed_says_how_to_make_it_again(new, tmp_path):
    said = new("one", "--street Slum --size 26x30")
    new("two", said[said.index("(") + 1 : said.index(")")])
    for name in "street.tmx", "scenario.toml":
        assert (tmp_path / "one" / name).read_bytes() == (tmp_path / "two" / name).read_bytes()
    street = open_scenario(tmp_path / "one/scenario.toml").scene.street
    assert (street.width, street.height) == (26, 30)
    assert "never overwritten" in new("one", "--street slum", code=2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--street castle", "Choose from market, docks"),
        ("--street gate --size 23x48", "24 to 200 squares a side"),
        ("--street gate --size 48x201", "24 to 200 squares a side"),
        ("--street gate --size large", "such as 48x48"),
        ("--street gate --from market.tmx", "does not go with --street"),
        ("--seed 3", "only for --street"),
    ],
)
def test_a_bad_request_is_refused_and_makes_nothing(new, tmp_path, options, message):
    assert message in new("street", options, code=2)
    assert not list(tmp_path.iterdir())


@pytest.fixture
def city(tmp_path, monkeypatch):
    monkeypatch.setattr(keeping, "user_cache_path", lambda _: tmp_path / "cache")

    def write(*wards):
        tables = ", ".join(f"{{ {ward} }}" for ward in wards)
        (path := tmp_path / "town.toml").write_text(f'character.name = "Wren"\nward = [{tables}]')
        return path

    return write


def test_a_ward_has_its_own_street_every_time(city):
    first = read_city(city('name = "Shambles", street = "slum"', 'name = "Dregs", street = "slum"'))
    again = read_city(city('name = "Dregs", street = "Slum"'))
    shambles, dregs = (street.terrain.tobytes() for street in first.city.streets)
    assert again.city.streets[0].terrain.tobytes() == dregs != shambles


def test_a_save_is_whole_without_the_generated_map(city, tmp_path):
    file = read_city(city('name = "Quay", street = "docks", seed = 4'))
    save(SavedCampaign(file, engine.begin(file.city, 1)), tmp_path / "game.huecity")
    shutil.rmtree(tmp_path / "cache")
    [street] = load(tmp_path / "game.huecity").file.city.streets
    assert (street.terrain == file.city.streets[0].terrain).all()
    assert street.marks == file.city.streets[0].marks


def test_a_ward_needs_no_cache(city, tmp_path):
    (tmp_path / "cache").write_text("a file, where a folder should be")
    assert read_city(city('name = "Quay", street = "gate"')).maps[0].path.is_file()


@pytest.mark.parametrize(
    ("ward", "message"),
    [
        ("", "either a map"),
        (', map = "market.tmx", street = "market"', "either a map"),
        (', map = "market.tmx", seed = 2', "only for a ward with a kind of street"),
        (', street = "castle"', "'castle' is not known"),
    ],
)
def test_a_ward_has_a_map_or_a_kind_of_street(city, ward, message):
    assert message in refusal(read_city, city(f'name = "Quay"{ward}'))

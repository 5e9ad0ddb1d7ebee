"""A street that is exported as Universal VTT, and imported again."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.files.bundled import bundled
from game.files.errors import FileError
from game.files.starting.battle_maps import MAP, write_battle_map
from game.files.tiled import read_map
from game.files.uvtt import read_uvtt
from game.files.uvtt_export import export_uvtt
from game.files.uvtt_street import KEY
from game.street.layout import lay_out
from game.street.street import Terrain
from game.street.tracing import lines_along
from tests import sketch

INN = """
    >..#..~~
    .|.+.:=,
    _!.^^/..
    ...^^..>
"""


@pytest.fixture(autouse=True)
def _no_painting(monkeypatch):
    def blank(tiled, side, progress):
        return Image.new("RGB", (4 * tiled.street.width, 4 * tiled.street.height))

    monkeypatch.setattr("game.files.uvtt_export.whole_picture", blank)


@pytest.fixture(scope="module")
def rookery():
    return read_map(bundled("maps") / "rookery.tmx")


def exported(tiled, folder, change=lambda tables: None):
    export_uvtt(tiled, path := folder / "out.dd2vtt")
    change(tables := json.loads(path.read_text()))
    path.write_text(json.dumps(tables))
    return path


def imported(path):
    write_battle_map(read_uvtt(path), path.parent)
    return read_map(path.parent / MAP).street


def parts(street):
    lines = street.walls, street.fences, street.doors, street.walled_in
    return street.terrain.tolist(), *lines, set(street.marks)


@pytest.mark.parametrize("name", ["rookery", "festival", "docks"])
def test_a_street_comes_back_the_same(tmp_path, name):
    tiled = read_map(bundled("maps") / f"{name}.tmx")
    assert parts(imported(exported(tiled, tmp_path))) == parts(tiled.street)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(st.text(".#~=,^/|+:_>!", min_size=6, max_size=6), min_size=5, max_size=5))
def test_any_street_comes_back_with_its_walls_and_doors(rookery, tmp_path_factory, rows):
    street = sketch.street("\n".join([*(f"{row}." for row in rows), "......."]))
    again = imported(exported(replace(rookery, street=street), tmp_path_factory.mktemp("any")))
    assert parts(again)[:4] == parts(street)[:4]


def test_what_any_program_reads_stops_sight_just_where_the_street_does(rookery, tmp_path):
    street = rookery.street
    again = imported(exported(rookery, tmp_path, lambda tables: tables.pop(KEY)))
    assert {door.edges for door in again.doors} == {door.edges for door in street.doors}
    ground = np.flatnonzero(street.open_ground)
    for eye in ground[::37].tolist():
        ours, theirs = (lay_out(one).sees_each(eye, ground, 200) for one in (street, again))
        assert (ours != theirs).mean() < 0.02  # a line that grazes a corner may go either way


def test_the_file_has_the_keys_and_places_that_other_programs_expect(rookery, tmp_path):
    tables = json.loads(exported(replace(rookery, street=sketch.street(INN)), tmp_path).read_text())
    assert tables["resolution"]["map_size"] == {"x": 8, "y": 4}
    [portal], [light] = tables["portals"], tables["lights"]
    assert portal["bounds"] == [{"x": 4, "y": 1}, {"x": 4, "y": 2}]
    assert (portal["position"], portal["closed"]) == ({"x": 4, "y": 1.5}, True)
    assert (light["position"], light["range"]) == ({"x": 1.5, "y": 2.5}, 2)


def test_a_wall_added_by_another_program_is_not_lost_to_our_own_record(rookery, tmp_path):
    def add_a_wall(tables):
        tables["line_of_sight"].append([{"x": 1, "y": 3}, {"x": 1, "y": 4}])

    street = imported(exported(replace(rookery, street=sketch.street(INN)), tmp_path, add_a_wall))
    assert (street.square(0, 3), street.square(1, 3)) in street.walls
    assert not (street.terrain == Terrain.WATER).any()


def test_a_damaged_record_is_refused(rookery, tmp_path):
    path = exported(rookery, tmp_path, lambda tables: tables[KEY]["walls"].append([-5, 10**9]))
    with pytest.raises(FileError, match="does not describe a street"):
        read_uvtt(path)


def test_an_export_replaces_our_own_and_no_other(rookery, tmp_path):
    export_uvtt(rookery, ours := tmp_path / "ours.dd2vtt")
    export_uvtt(rookery, ours)
    (theirs := tmp_path / "inn.dd2vtt").write_text('{"format": 0.3}')
    with pytest.raises(FileError, match="another program made it"):
        export_uvtt(rookery, theirs)
    assert theirs.read_text() == '{"format": 0.3}'


def test_sides_are_joined_into_lines_with_a_point_only_at_each_turn():
    sides = [((0, 0), (1, 0)), ((1, 0), (2, 0)), ((2, 0), (2, 1)), ((5, 5), (5, 6))]
    assert lines_along(sides) == [[(0, 0), (2, 0), (2, 1)], [(5, 5), (5, 6)]]

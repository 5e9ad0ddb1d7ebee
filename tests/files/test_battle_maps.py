"""How the walls, windows and rock of a Universal VTT file are understood."""

import base64
import io
import json
from pathlib import Path

import pytest
from PIL import Image

from game.crowd.density import density_of
from game.files.errors import FileError
from game.files.saves.scenes import STREET
from game.files.scenario.reading import open_scenario
from game.files.starting import start_folder
from game.street.layout import lay_out
from game.street.street import MarkKind
from tests.files.authoring import fighter, points

CASES = Path(__file__).parent / "cases/maps"
ROOM = {(x, y) for x in range(4, 12) for y in range(3, 9)}
ROOM_WALL = points((4, 3), (12, 3), (12, 9), (4, 9), (4, 3))
CAVE_TO_THE_EDGE = [points((4, 12), (4, 3), (12, 3), (12, 12))]


def imported(tmp_path, name, **changes):
    """The scenario made from a case, and the notes on it."""
    tables = json.loads((CASES / f"{name}.dd2vtt").read_text()) | changes
    (path := tmp_path / "map.dd2vtt").write_text(json.dumps(tables))
    made = start_folder(tmp_path / "new", str(path))
    return open_scenario(made.scenario), made.notes


def portal(top, bottom, *, closed):
    """A wall down the line x = 4, with one portal in it."""
    return {
        "line_of_sight": [points((4, 0), (4, top)), points((4, bottom), (4, 6))],
        "portals": [{"bounds": points((4, top), (4, bottom)), "closed": closed}],
    }


def picture(inside, outside, box=(4, 3, 12, 9)):
    image = Image.new("RGB", (16, 12), outside)
    image.paste(inside, box)
    image.save(file := io.BytesIO(), "PNG")
    return base64.b64encode(file.getvalue()).decode()


def light(x, y):
    return {"position": {"x": x, "y": y}}


def starts(scene):
    return {scene.street.xy(role.at) for role in scene.roles}


@pytest.mark.parametrize("name", ["door-by-corner", "wall-on-border", "small-post"])
def test_a_wall_that_parts_no_squares_fills_none(tmp_path, name):
    scenario, notes = imported(tmp_path, name)
    assert scenario.scene.street.open_ground.all()
    assert not notes


def test_a_door_by_a_corner_can_be_used(tmp_path):
    street = imported(tmp_path, "door-by-corner")[0].scene.street
    west, east = street.square(3, 0), street.square(4, 0)
    assert east not in lay_out(street).steps[west]
    assert east in lay_out(street, frozenset({0})).steps[west]


@pytest.mark.parametrize("changes", [{}, portal(2.6, 2.9, closed=False)])
def test_sight_passes_a_window_and_people_do_not(tmp_path, changes):
    street = imported(tmp_path, "window", **changes)[0].scene.street
    layout, at = lay_out(street), street.square
    assert [row for row in range(6) if layout.sees(at(3, row), at(4, row))] == [2]
    assert not layout.connected(at(3, 2), at(4, 2))
    assert not street.doors


@pytest.mark.parametrize(("top", "bottom", "closed"), [(2.1, 2.9, False), (2.2, 2.8, True)])
def test_a_wide_or_a_closed_portal_is_a_door(tmp_path, top, bottom, closed):
    street = imported(tmp_path, "window", **portal(top, bottom, closed=closed))[0].scene.street
    assert [door.starts_open for door in street.doors] == [not closed]
    assert not street.fences


def test_fighters_and_crowd_start_in_the_cave_and_not_in_the_rock(tmp_path):
    scenario, notes = imported(tmp_path, "cave-in-rock")
    street = scenario.scene.street
    [zone] = street.marked(MarkKind.CROWD_ZONE)
    assert starts(scenario.scene) | set(map(street.xy, zone.squares)) <= ROOM
    assert "rock" in notes[0]


def test_later_fights_on_the_map_start_in_the_cave_too(tmp_path):
    path = imported(tmp_path, "cave-in-rock")[0].path
    assert starts(open_scenario(path.with_name("street.tmx")).scene) <= ROOM
    path.write_text('map = "street.tmx"\n' + fighter("foes", "thug") + fighter())
    assert starts(open_scenario(path).scene) <= ROOM


@pytest.mark.parametrize(
    "sign", [{"lights": [light(6, 6)]}, {"image": picture("tan", "black", (4, 3, 12, 12))}]
)
def test_a_cave_that_runs_off_the_map_is_known_by_its_lights_or_its_picture(tmp_path, sign):
    scenario, _ = imported(tmp_path, "cave-in-rock", line_of_sight=CAVE_TO_THE_EDGE, **sign)
    assert all(4 <= x < 12 and y >= 3 for x, y in starts(scenario.scene))


@pytest.mark.parametrize(
    "changes",
    [
        {"lights": [light(1, 1)]},
        {"image": picture("black", "tan")},
        {"line_of_sight": [], "objects_line_of_sight": [ROOM_WALL]},
        {"line_of_sight": [points((5, 4), (8, 4), (8, 7), (5, 7), (5, 4))]},
    ],
    ids=["lit street", "blacked-out house", "boulder", "small hut"],
)
def test_the_ground_round_something_solid_is_not_taken_for_rock(tmp_path, changes):
    scenario, notes = imported(tmp_path, "cave-in-rock", **changes)
    street = scenario.scene.street
    assert all(lay_out(street).connected(0, role.at) for role in scenario.scene.roles)
    assert not notes


@pytest.mark.parametrize(
    ("wall", "room"),
    [
        (ROOM_WALL, ROOM),
        (
            points((4, 3), (8, 3), (8, 5), (12, 5), (12, 9), (4, 9), (4, 3)),
            {(x, y) for x, y in ROOM if x < 8 or y >= 5},
        ),
    ],
)
def test_the_crowd_of_a_later_scenario_keeps_out_of_the_rock(tmp_path, wall, room):
    path = imported(tmp_path, "cave-in-rock", line_of_sight=[wall])[0].path
    path.write_text('map = "street.tmx"\n[crowd]\nsize = 10\n' + fighter("foes") + fighter())
    street = open_scenario(path).scene.street
    assert set(map(street.xy, density_of(street).thickness.nonzero()[0].tolist())) == room


def test_a_map_that_is_walled_all_round_has_no_way_out(tmp_path):
    scenario, _ = imported(tmp_path, "wall-on-border")
    assert not scenario.scene.street.exits
    assert not STREET.parse(STREET.dump(scenario.scene.street)).exits
    scenario.path.write_text('map = "street.tmx"\nobjective = "escape"\n' + fighter())
    with pytest.raises(FileError, match="needs a way out"):
        open_scenario(scenario.path)


@pytest.mark.parametrize(
    ("walls", "gap", "closed", "exits"),
    [
        ([(0, 2), (0, 0), (8, 0), (8, 6), (0, 6), (0, 3)], (2, 3), True, [(0, 2)]),
        ([(0, 0), (8, 0), (8, 6), (0, 6), (0, 0)], (2, 3), True, [(0, 2)]),
        ([(0, 2.2), (0, 0), (8, 0), (8, 6), (0, 6), (0, 2.8)], (2.2, 2.8), False, []),
        ([(0, 1), (0, 6), (8, 6), (8, 0), (0, 0)], (2.2, 2.8), False, [(0, 0)]),
    ],
    ids=["door in a gap", "door over the wall", "window", "corner with one side open"],
)
def test_a_wall_along_the_border_is_left_by_a_door_or_a_gap(tmp_path, walls, gap, closed, exits):
    portals = [{"bounds": points((0, gap[0]), (0, gap[1])), "closed": closed}]
    scenario, _ = imported(
        tmp_path, "wall-on-border", line_of_sight=[points(*walls)], portals=portals
    )
    street = scenario.scene.street
    assert list(map(street.xy, street.exits)) == exits


def test_the_watch_comes_by_the_mouth_of_the_cave(tmp_path):
    changes = {"line_of_sight": CAVE_TO_THE_EDGE, "lights": [light(6, 6)]}
    path = imported(tmp_path, "cave-in-rock", **changes)[0].path
    path.write_text(path.read_text() + "\n[watch]\n")
    scene = open_scenario(path).scene
    assert scene.street.xy(scene.roles[-1].at) == (4, 11)


def test_the_watch_does_not_arrive_in_the_rock(tmp_path):
    path = imported(tmp_path, "cave-in-rock")[0].path
    path.write_text(path.read_text() + "\n[watch]\n")
    with pytest.raises(FileError, match=r"watch: .* Give it at"):
        open_scenario(path)

"""A fight opens with the party in plain view, and with a sign to where they must go."""

import pytest

from game.fight.game_master import Relocate, SetHitPoints
from game.fight.state.scene import PARTY
from game.files.catalogue import bundled_scenarios
from game.ui.hud.signposts import signposts
from tests.files.tiled import sketch
from tests.ui.driver import Driver, figure


def signs(window):
    return [zone.name for zone in window.gui.zones if zone.name.startswith("Toward")]


@pytest.mark.parametrize("scene", bundled_scenarios())
def test_nothing_covers_or_crowds_the_party_at_the_opening(scene):
    window = Driver.at(scene)
    camera = window.selection.board.camera
    panels = [zone.rect for zone in window.gui.zones if zone.name != "Map"]
    party = [one for one in window.fight.fighters.values() if one.named and one.side == PARTY]
    for cell in (camera.rect(one.at) for one in party):
        assert cell.collidelist(panels) == -1
        assert cell.x - camera.clear.x >= 2 * camera.zoom


@pytest.mark.parametrize(
    ("scene", "way_out"), [("market-witness", "east street"), ("riot", "south gate")]
)
def test_a_party_that_must_get_out_is_shown_the_nearest_exit(scene, way_out):
    window = Driver.at(scene)
    assert signs(window) == [f"Toward Exit: {way_out}"]
    window.press(*signs(window))
    camera = window.selection.board.camera
    assert any(camera.clear.contains(camera.rect(at)) for at in window.fight.scene.exits)


def in_a_lane(folder, objective, *marks, rows=("." * 60,) * 3, **hero):
    """Hero is at the west end of a lane that is walled but for its east end, with Mark nearby."""
    plan = ["#" * 61, *(f"#{row}" for row in rows), "#" * 61]
    sketch.write(folder, sketch.layer("|".join(plan)), sketch.things(*marks), size=(61, 5))
    path = folder / "scene.toml"
    path.write_text(
        f'map = "street.tmx"\nobjective = "{objective}"\n'
        + figure("Hero", "knight", "party", (2, 2), initiative=50, **hero)
        + figure("Mark", "thug", "thugs", (2, 1), tactic='"hold"')
    )
    return Driver.at(path)


def posted(window):
    return [(one.name, one.note) for one in signposts(window.session.stage)]


def rule(window, intervention):
    assert window.session.intervene(intervention) is None
    window.settle()


@pytest.mark.parametrize("hero", [{}, {"exit": [60, 2]}])
def test_where_a_map_marks_no_exit_the_sign_points_to_its_open_border(tmp_path, hero):
    assert posted(in_a_lane(tmp_path, "escape", **hero)) == [("Exit", "290 ft")]


def test_the_sign_passes_over_a_nearer_exit_that_is_walled_off(tmp_path):
    gates = [
        sketch.thing("exit", 50, 10, 10, 10, 'name="yard"'),
        sketch.thing("exit", 600, 10, 10, 30, 'name="gate"'),
    ]
    rows = "...#.#" + "." * 54, "...###" + "." * 54, "." * 60
    assert posted(in_a_lane(tmp_path, "escape", *gates, rows=rows)) == [("Exit: gate", "290 ft")]


def test_the_sign_leads_to_the_part_of_an_exit_that_can_be_stood_on(tmp_path):
    gate = sketch.thing("exit", 590, 10, 20, 30, 'name="gate"')
    rows = "." * 58 + "##", "." * 58 + "##", "." * 60
    window = in_a_lane(tmp_path, "escape", gate, rows=rows)
    window.press("Go")
    assert window.session.orders.given[0].journey.goal in window.fight.scene.exits


def test_a_killer_with_no_exit_of_his_own_is_shown_the_nearest_once_it_is_done(tmp_path):
    window = in_a_lane(tmp_path, "assassinate", sketch.thing("exit", 600, 10, 10, 30))
    assert posted(window) == [("Mark", "")]
    rule(window, SetHitPoints(1, -10))
    assert posted(window) == [("Exit", "290 ft")]


def test_no_sign_tells_of_a_death_that_the_party_has_not_seen(tmp_path):
    window = in_a_lane(tmp_path, "assassinate")
    rule(window, Relocate(1, window.fight.scene.street.square(55, 2)))
    assert posted(window) == [("Mark?", "")]
    rule(window, SetHitPoints(1, -10))
    assert posted(window) == [("Mark?", "")]


def test_a_brawl_has_no_sign_to_an_exit():
    assert signs(Driver.at("market-brawl")) == []


def test_following_a_fighter_shows_the_table_only_when_he_is_at_the_maps_edge():
    camera = Driver.at("market-brawl").selection.board.camera
    for column, table_shows in (8.5, False), (0.5, True):
        camera.move_to((40, 24))
        camera.keep_in_view((column, 24))
        camera.glide(10)
        assert (camera.origin[0] > 0) == table_shows
        assert camera.pixel((column, 24))[0] >= camera.clear.x + camera.margin - 1

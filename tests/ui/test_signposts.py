"""A fight opens with the party in plain view, and with a sign to where they must go."""

import pytest

from game.fight.state.scene import PARTY
from game.files.catalogue import bundled_scenarios
from tests.ui.driver import Driver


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

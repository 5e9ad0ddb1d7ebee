"""What the set-up shows and says of paint, routes and the next step."""

import pytest
from PIL import Image

from game.files.drafts import fighters, settings
from game.files.drafts.recruits import bundled_fighters
from game.files.errors import FileError
from game.files.starting.battle_maps import read_picture
from game.street import painting
from game.street.street import Terrain
from game.ui.board.pen import Pen
from game.ui.kit.gui import Gui
from game.ui.setup.landing import carried_span
from game.ui.setup.painted import draw_paint
from game.ui.setup.workbench import AStop
from tests.files.drafts.yards import recruit


@pytest.fixture
def said(window, monkeypatch):
    """Draws a frame, and gives all its words."""
    words = []

    def noted(draw):
        return lambda gui, text, *rest, **named: (
            words.append(text) or draw(gui, text, *rest, **named)
        )

    for name in "text", "paragraph":
        monkeypatch.setattr(Gui, name, noted(getattr(Gui, name)))

    def frame():
        words.clear()
        window.host.draw()
        return " ".join(words)

    return frame


def test_paint_shows_where_it_is_and_nowhere_else(window):
    street, camera = window.scene.street, window.host.screen.view.camera
    at = street.square
    street = painting.with_terrain(street, [at(3, 3)], kind=Terrain.WATER)
    street = painting.with_walls(street, [(at(5, 3), at(6, 3))])
    street = painting.with_door(street, [(at(8, 3), at(8, 4))])
    (surface := window.gui.surface.copy()).fill("tan")
    draw_paint(Pen(surface, camera, 1), street)
    places = (3.2, 3.2), (6, 3.5), (8.5, 4), (4.2, 3.2)
    *painted, bare = (tuple(surface.get_at(camera.pixel(place))) for place in places)
    assert (len({*painted, bare}), bare) == (4, (210, 180, 140, 255))


def test_a_monster_in_a_crowd_is_not_promised_a_walk(window, said):
    bench, at = window.bench, window.scene.street.square
    window.press("Assassinate")
    bench.change(fighters.add, [recruit("pit troll")], "gang", at(7, 5))
    bench.change(fighters.make_target, 5)
    bench.change(settings.add_stop, 5, at(7, 9))
    assert "Pit troll will not keep to his route: he is a monster" in said()
    window.click(window.middle("Stop 1"))
    assert "Here in" not in said()
    assert "he is a monster" in said()


def test_a_man_who_expects_nothing_keeps_to_his_route(window, said):
    window.press("Brawl", "Assassinate")
    window.bench.change(fighters.make_target, 4)
    window.key("escape")
    window.host.draw()
    window.click(window.middle("Stop 2"))
    assert "Here in round" in said()
    assert "his route" not in said()


def test_a_stop_under_a_fighter_can_be_clicked(window):
    bench = window.bench
    bench.change(fighters.make_target, 4)
    bench.change(settings.move_stop, 4, 0, bench.reading.roles[0].at)
    window.host.draw()
    window.click(window.middle("Stop 1"))
    assert bench.selected == AStop(4, 0)


def test_a_name_keeps_off_a_stop(window):
    bench, view = window.bench, window.host.screen.view
    bench.change(fighters.make_target, 4)
    window.host.draw()
    bench.change(settings.move_stop, 4, 0, view.camera.square_at(view.board.tagged[0].center))
    window.host.draw()
    assert 0 in view.board.tagged
    assert window.gui.pixels(window.zone("Stop 1").rect).collidelist(view.board.tags) < 0


def test_the_hint_asks_for_the_foes_side_only_until_it_is_chosen(window, said):
    for person in 4, 3, 2, 1:
        window.bench.change(fighters.remove, person)
    assert "Choose the side Foes" in said()
    window.press("Choose foes")
    assert "Who is against them? Click a creature" in said()


def test_a_picture_that_is_cut_short_is_said_to_be(tmp_path):
    Image.effect_noise((64, 64), 50).save(path := tmp_path / "cellar.png")
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(FileError, match=r"the picture in it cannot be read.*cut short"):
        read_picture(path)


def test_any_bundled_creature_can_be_carried_though_the_scene_lacks_its_feats(window):
    spans = {}
    for one in bundled_fighters():
        window.bench.carried = one
        spans[one.template] = carried_span(window.bench)
    assert (spans["pit troll"], spans["guard"]) == (2, 1)

import base64
import pickle

import pytest
from PIL import Image

from game.files.tiled import export_picture, has_overhead, is_animated, play_picture
from tests.files.tiled.sketch import (
    CLEAR,
    COLOURS,
    GIDS,
    layer,
    properties,
    read,
    seen,
    thing,
    things,
    tileset,
    write,
)

ALL = range(3), range(2)
CART = things(thing("", 10, 20, 20, 10, f'gid="{GIDS["c"]}"'))


def test_play_adds_tile_objects_and_drops_collision_and_overhead_layers(tmp_path):
    parts = layer("...|..."), CART, layer("x  |   ", "Collision"), layer("  R|   ", "Overhead")
    tiled = read(tmp_path, *parts)
    assert seen(export_picture(tiled)) == "x.R|..."
    assert seen(play_picture(tiled, *ALL, overhead=False)) == "...|.cc"
    assert seen(play_picture(tiled, *ALL, overhead=True)) == "  R|   "
    assert has_overhead(tiled, range(2, 3), range(1))
    assert not has_overhead(tiled, range(2), range(2))


def test_a_solid_layer_is_still_drawn(tmp_path):
    tiled = read(tmp_path, layer("x  |   ", "Houses", inner=properties(solid="true")))
    assert seen(play_picture(tiled, *ALL, overhead=False)) == "x  |   "


@pytest.mark.parametrize(
    ("name", "given", "overhead"),
    [
        ("Above Player", {}, True),
        ("Over1", {}, True),
        ("Awnings", {"overhead": "true"}, True),
        ("Over1", {"overhead": "false"}, False),
        ("Cover", {}, False),
        ("Above ground", {}, False),
    ],
)
def test_which_layers_are_overhead(tmp_path, name, given, overhead):
    tiled = read(tmp_path, layer("x  |   ", name, inner=properties(**given)))
    assert has_overhead(tiled, *ALL) is overhead


def test_blocks_fit_together_whatever_overhangs_them(tmp_path):
    tall = '<tileset firstgid="20"><tile id="0"><image source="signs.png"/></tile></tileset>'
    turned = things(thing("", 5, 9, 20, 10, 'gid="3" rotation="30"'))
    strips = layer([[20, 0, 0], [0, 20 | 1 << 29, 0]], more='offsetx="-3" offsety="4"')
    tiled = read(tmp_path, layer("#.~|c.#"), strips, turned, tiles=tileset() + tall)
    whole = play_picture(tiled, *ALL, overhead=False)
    for x in range(-1, 4):
        for y in range(2):
            block = play_picture(tiled, range(x, x + 1), range(y, y + 1), overhead=False)
            assert block.size == (10, 10)
            if 0 <= x < 3:
                assert block == whole.crop((10 * x, 10 * y, 10 * x + 10, 10 * y + 10))


def test_animation(tmp_path):
    frames = '<frame tileid="3" duration="100"/><frame tileid="1" duration="50"/>'
    tiled = read(tmp_path, layer("x..|..."), tiles=tileset(x=f"<animation>{frames}</animation>"))
    shown = [play_picture(tiled, *ALL, overhead=False, time_ms=ms) for ms in (0, 99, 100, 150)]
    assert [seen(picture)[0] for picture in shown] == ["~", "~", "#", "~"]
    assert is_animated(tiled, *ALL, overhead=False)
    assert not is_animated(tiled, range(1, 3), range(2), overhead=False)


def test_a_tile_may_be_part_of_an_embedded_image_and_be_drawn_at_the_grids_size(tmp_path):
    write(tmp_path)
    data = base64.b64encode((tmp_path / "signs.png").read_bytes()).decode()
    tiles = (
        '<tileset firstgid="1" tilerendersize="grid"><tile id="0" x="30" width="5" height="5">'
        f'<image format="png"><data encoding="base64">{data}</data></image></tile></tileset>'
    )
    picture = export_picture(read(tmp_path, layer([[1]]), tiles=tiles, size=(1, 1)))
    assert picture.getcolors() == [(100, COLOURS["~"])]


def test_a_tile_object_hangs_from_its_tilesets_alignment(tmp_path):
    tiles = tileset(head='firstgid="1" objectalignment="topright"')
    tiled = read(tmp_path, things(thing("", 20, 0, 10, 10, 'gid="2"')), tiles=tiles)
    assert seen(play_picture(tiled, *ALL, overhead=False)) == " # |   "


def test_a_repeating_image_layer_with_a_blend_mode(tmp_path):
    Image.new("RGB", (1, 10), (0, 255, 0)).save(tmp_path / "green.png")
    shade = '<imagelayer repeatx="1" mode="multiply"><image source="green.png"/></imagelayer>'
    picture = export_picture(read(tmp_path, layer("## |## "), shade))
    pixels = [picture.getpixel(at) for at in ((15, 5), (25, 5), (15, 15), (25, 15))]
    assert pixels == [(0, 210, 0, 255), (0, 255, 0, 255), COLOURS["#"], CLEAR]


def test_a_group_does_not_pass_on_its_blend_mode(tmp_path):
    group = f'<group mode="multiply">{layer("~~ |   ")}</group>'
    picture = export_picture(read(tmp_path, layer("###|###"), group))
    assert picture.getpixel((5, 5)) == COLOURS["~"]


def test_a_map_that_has_been_painted_can_be_sent_to_a_worker(tmp_path):
    tiled = read(tmp_path, layer("#.~|c.#"), more='backgroundcolor="#102030"')
    picture = export_picture(tiled)
    copy = pickle.loads(pickle.dumps(tiled))
    assert (export_picture(copy), copy.background) == (picture, (16, 32, 48, 255))

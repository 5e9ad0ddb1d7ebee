import json
import os
import shutil
import subprocess
import sys

import pytest

from game.files.errors import FileError
from game.files.tiled import export_picture, read_map
from tests.files.tiled.sketch import (
    PACKERS,
    facts,
    gids,
    layer,
    line,
    packed,
    plan,
    properties,
    read,
    seen,
    thing,
    things,
    tileset,
    write,
)

ROWS = "#.~|c.#"


@pytest.mark.parametrize("compression", PACKERS)
def test_base64(tmp_path, compression):
    text = packed(gids(ROWS), compression)
    data = f'<data encoding="base64" compression="{compression}">\n  {text}\n</data>'
    assert plan(read(tmp_path, layer(ROWS, data=data))) == ROWS


def test_plain_xml_tiles(tmp_path):
    data = "<data>" + '<tile gid="2"/><tile/>' * 3 + "</data>"
    assert plan(read(tmp_path, layer(ROWS, data=data))) == "#.#|.#."


def test_an_infinite_map_is_as_large_as_its_tiles_and_ends_where_they_do(tmp_path):
    data = (
        '<data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">0,4</chunk>'
        '<chunk x="0" y="0" width="2" height="1">1,3</chunk></data>'
    )
    well = things(thing("place", 5, 5))
    tiled = read(tmp_path, layer(ROWS, data=data), well, more='infinite="1"')
    assert (plan(tiled), tiled.origin) == ("~##|#.c", (-1, -1))
    assert tiled.street.marks[0].squares == (4,)
    assert export_picture(tiled).size == (320, 320)


def test_json_from_before_tiled_1_2(tmp_path):
    write(tmp_path)
    size = {"tilewidth": 10, "tileheight": 10, "width": 2, "height": 1}
    tiles = {"firstgid": 1, "image": "signs.png", "tiles": {"0": {"type": "water"}}, **size}
    tiles["tileproperties"] = {"1": {"collides": True}}
    layers = [{"type": "tilelayer", "data": [1, 2], **size}]
    path = tmp_path / "old.json"
    path.write_text(json.dumps({"layers": layers, "tilesets": [tiles], **size}))
    assert plan(read_map(path)) == "~#"


def test_a_template_fills_in_what_its_object_leaves_out(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "signs.tsx").write_text(tileset(head=""))
    (tmp_path / "parts/lamp.tx").write_text(
        f'<template><object name="Lamp" class="light">{properties(radius=5)}</object></template>'
    )
    cart = {"object": {"gid": 3, "width": 20, "height": 10}}
    cart["tileset"] = {"firstgid": 1, "source": "../signs.tsx"}
    (tmp_path / "parts/cart.tj").write_text(json.dumps(cart))
    objects = things(
        '<object template="parts/lamp.tx" x="15" y="5"/>',
        f'<object template="parts/lamp.tx" name="Big">{properties(radius=60)}</object>',
        '<object template="parts/cart.tj" x="10" y="20"/>',
    )
    for tiles in ("", '<tileset firstgid="50" source="signs.tsx"/>'):
        tiled = read(tmp_path, objects, tiles=tiles)
        assert plan(tiled) == "...|.cc"
        lamps = [(mark.name, mark.squares, mark.radius) for mark in tiled.street.marks]
        assert lamps == [("Lamp", (1,), 5), ("Big", (0,), 60)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("source", [r"Mes Tuiles\É.PNG", r"C:\Users\Zoë\mes tuiles\é.png"])
def test_a_map_saved_on_windows(tmp_path, encoding, source):
    path = write(tmp_path, layer(ROWS), tiles=tileset(image=source))
    (tmp_path / "mes tuiles").mkdir()
    (tmp_path / "signs.png").rename(tmp_path / "mes tuiles/é.png")
    path.write_text(path.read_text("utf-8").replace("><", ">\r\n<"), encoding)
    assert seen(export_picture(read_map(path))) == ROWS


def test_missing_files_matter_only_if_they_are_used(tmp_path):
    tiles = tileset() + '<tileset firstgid="20" source="gone.tsx"/>'
    tiles += tileset(head='firstgid="40"', image="gone.png")
    assert plan(read(tmp_path, layer(ROWS), tiles=tiles)) == ROWS
    for gid, name in ((20, "gone.tsx"), (40, "gone.png")):
        with pytest.raises(FileError, match=f"{name}' is missing"):
            read(tmp_path, layer([[gid]]), tiles=tiles)


def test_a_missing_frame_is_found_before_it_is_due_to_be_drawn(tmp_path):
    frames = '<frame tileid="0" duration="100"/><frame tileid="1" duration="100"/>'
    tiles = (
        '<tileset firstgid="1" name="fire">'
        f'<tile id="0"><image source="signs.png"/><animation>{frames}</animation></tile>'
        '<tile id="1"><image source="gone.png"/></tile></tileset>'
    )
    with pytest.raises(FileError, match=r"gone\.png' is missing"):
        read(tmp_path, layer([[1]]), tiles=tiles)


def test_reading_decodes_no_image(tmp_path):
    path = write(tmp_path, layer(ROWS))
    image = tmp_path / "signs.png"
    image.write_bytes(image.read_bytes()[:50])
    tiled = read_map(path)
    assert plan(tiled) == ROWS
    with pytest.raises(FileError, match=r"signs\.png' cannot be read"):
        export_picture(tiled)


def test_pygame_is_not_imported_but_still_can_be():
    code = "import sys, game.files.tiled; assert 'pygame' not in sys.modules; import pygame"
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize("suffix", ["tmx", "json"])
def test_a_map_saved_again_by_tiled_is_the_same(tmp_path, suffix):
    objects = things(
        line("fence", "10,0 10,20"),
        line("door", "20,0 20,10", inner=properties(open="true")),
        thing("crowd zone", 0, 0, 30, 20, 'name="Fair"', properties(weight=2) + "<ellipse/>"),
    )
    tiles = tileset(x=things(thing("", 0, 0, 10, 2)))
    group = f'<group tintcolor="#8040ff" opacity="0.5">{layer("   | x ")}{objects}</group>'
    path, again = write(tmp_path, layer(ROWS), group, tiles=tiles), tmp_path / f"again.{suffix}"
    home = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
    subprocess.run(
        ["tiled", "--export-map", suffix, path, again], env=os.environ | home, check=True
    )
    before, after = read_map(path), read_map(again)
    assert before.street.walls == {(1, 4)}
    assert facts(after) == facts(before)
    assert export_picture(after) == export_picture(before)

import base64
import json
import re
import struct
import time
import tracemalloc
import zlib
from contextlib import suppress
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.errors import FileError
from game.files.tiled import export_picture, play_picture, read_map
from tests.files.tiled.sketch import (
    PACKERS,
    layer,
    line,
    packed,
    properties,
    read,
    thing,
    things,
    tileset,
    write,
)

FAR_CHUNKS = "".join(f'<chunk x="{x}" width="1" height="1">1</chunk>' for x in (0, 9_000_000))
REFUSALS = {
    "isometric, and only square grids": ("", {"more": 'orientation="isometric"'}),
    "hexagonal, and only square grids": ("", {"more": 'orientation="hexagonal"'}),
    "4,096 squares a side": ("", {"size": (100_000, 1)}),
    "4,194,304 squares in a map": ("", {"size": (4000, 4000)}),
    "layer 'Far': over the limit": (layer("x", "Far", data=f"<data>{FAR_CHUNKS}</data>"), {}),
    "cells in all tile layers": ('<layer width="2000" height="2000"/>' * 9, {}),
    "32 groups within groups": ("<group>" * 5000 + "</group>" * 5000, {}),
    "1,000 layers": ("<objectgroup/>" * 1001, {}),
    "50,000 objects": (things("<object/>" * 50_001), {}),
    "a tileset is needed here, but this is a map": ('<tileset source="street.tmx"/>', {}),
    "a template is needed here": (things('<object template="street.tmx"/>'), {}),
    "calls for 2 cells, but it holds 1": (layer("xx", data='<data encoding="csv">1</data>'), {}),
    "a cell is not a tile number": (layer("x", data='<data encoding="csv">-1</data>'), {}),
    "tile 9 is in no tileset": (layer("x"), {"tiles": ""}),
    "layer 'Tiles': 'opacity' is nan": (layer("x", more='opacity="nan"'), {}),
    "mismatched tag: line 1": ("<layer>", {}),
}


def assert_refused_cheaply(path, message):
    tracemalloc.start()
    start = time.process_time()
    try:
        with pytest.raises(FileError, match=re.escape(message)) as caught:
            read_map(path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert time.process_time() - start < 1
    assert peak < 20_000_000
    assert caught.value.path == path


@pytest.mark.parametrize("message", REFUSALS)
def test_refusals(tmp_path, message):
    part, options = REFUSALS[message]
    assert_refused_cheaply(write(tmp_path, part, **options), message)


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_no_more_is_unpacked_than_the_layer_holds(tmp_path, compression):
    text = base64.b64encode(PACKERS[compression](bytes(30_000_000))).decode()
    data = f'<data encoding="base64" compression="{compression}">{text}</data>'
    assert_refused_cheaply(write(tmp_path, layer("xx", data=data)), "but it holds more")


def test_a_huge_image_is_refused_by_its_header(tmp_path):
    path = write(tmp_path, layer("x"))
    png = (tmp_path / "signs.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 13_000, 13_000) + png[24:29]
    checksum = struct.pack(">I", zlib.crc32(header))
    (tmp_path / "signs.png").write_bytes(png[:12] + header + checksum + png[33:])
    assert_refused_cheaply(path, "over the limit of 150,000,000 pixels")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"layers":' + "[" * 100_000, "nested too deeply"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "XML entities"),
        ('{"layers": [7]}', "not laid out as Tiled's JSON is"),
        ("", "not as Tiled saves it"),
    ],
    ids=range(4),
)
def test_files_that_are_not_maps(tmp_path, text, message):
    (tmp_path / "map").write_text(text)
    assert_refused_cheaply(tmp_path / "map", message)
    assert_refused_cheaply(tmp_path, "no such file")


def test_a_tileset_cannot_include_itself(tmp_path):
    (tmp_path / "loop.tsx").write_text('<tileset source="loop.tsx"/>')
    with pytest.raises(FileError, match=r"loop\.tsx: a tileset cannot include a tileset"):
        read(tmp_path, tiles='<tileset source="loop.tsx"/>')


def test_a_map_of_a_million_squares_is_allowed(tmp_path):
    cells = [[1, 2] * 512] * 1024
    data = f'<data encoding="base64" compression="zlib">{packed(cells, "zlib")}</data>'
    street = read(tmp_path, layer(cells, data=data), size=(1024, 1024)).street
    assert street.open_ground.sum() == 512 * 1024


ODD_TEXT = ["", "0", "1", "-1", "2.5", "1e-320", "99999", "4294967295", "nan", "é", "..", "1,2 3"]
ODD_TEXT += ["wall", "door", "light", "Collision", "street.tmx", "signs.png", "base64", "zstd"]
NEW_KEYS = ["gid", "template", "source", "infinite", "rotation", "x", "width", "offsety", "class"]
ODD_JSON = [
    *ODD_TEXT,
    None,
    True,
    -1,
    3,
    1e400,
    10**30,
    "\0",
    "\ud800",
    [],
    [[]],
    [3],
    {},
    {"a": 1},
]
RICH_TILES = tileset(
    x=things(line("", "0,0 9,9")), y='<animation><frame tileid="1" duration="5"/></animation>'
)
RICH_LAYERS = (
    f'<group opacity="1" tintcolor="#ff0000">{layer("xy+|#~ ", inner=properties(solid=0))}</group>',
    '<imagelayer repeatx="1"><image source="signs.png" trans="ff00ff"/></imagelayer>',
    things(
        line("wall", "0,0 30,20"),
        thing("", 0, 20, 20, 10, 'gid="9" name="Cart"'),
        thing("light", 5, 5, 9, 9, inner=properties(radius=5) + "<ellipse/>"),
    ),
)
SIZE = {"width": 2, "height": 1, "tilewidth": 10, "tileheight": 10}
RICH_JSON = SIZE | {
    "tilesets": [{"image": "signs.png", "tiles": [{"id": 0, "animation": [{"tileid": 1}]}]} | SIZE],
    "layers": [
        {"type": "tilelayer", "data": [1, 2], "properties": [{"name": "solid", "value": 1}]} | SIZE,
        {"type": "tilelayer", "chunks": [{"x": 0, "data": [1, 2]} | SIZE]},
        {"type": "objectgroup", "objects": [{"type": "wall", "polygon": [{"x": 1, "y": 2}]}]},
    ],
}


def test_a_json_layer_of_an_unknown_type_is_refused_and_not_lost(tmp_path):
    walls = {"type": "objectgrop", "name": "Walls", "objects": []}
    (path := tmp_path / "street.tmj").write_text(json.dumps(SIZE | {"layers": [walls]}))
    with pytest.raises(FileError, match=r"'Walls' has the unknown type 'objectgrop'.*objectgroup"):
        read_map(path)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("damaged")


def read_and_paint(path):
    with suppress(FileError):
        tiled = read_map(path)
        assert len(tiled.street.terrain) == tiled.street.width * tiled.street.height
        play_picture(tiled, range(3), range(2), overhead=False)
        if all(abs(side) < 99 for each in tiled.drawing.layers for side in each.style.offset):
            export_picture(tiled)


@settings(max_examples=300)
@given(st.data())
def test_damaged_xml_gives_a_map_or_a_file_error(folder, data):
    path = write(folder, *RICH_LAYERS, tiles=RICH_TILES)
    tree = ElementTree.parse(path)
    for _ in range(data.draw(st.integers(1, 3))):
        node = data.draw(st.sampled_from(list(tree.iter())))
        key = data.draw(st.sampled_from([*node.attrib, *NEW_KEYS, None]))
        if key:
            node.set(key, data.draw(st.sampled_from(ODD_TEXT)))
        else:
            node.clear()
    tree.write(path)
    read_and_paint(path)


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    return [slot for key in keys for slot in [(value, key), *slots(value[key])]]


@settings(max_examples=300)
@given(st.data())
def test_damaged_json_gives_a_map_or_a_file_error(folder, data):
    write(folder)
    document = json.loads(json.dumps(RICH_JSON))
    places = slots(document)
    for index in data.draw(st.lists(st.integers(0, len(places) - 1), min_size=1, max_size=2)):
        parent, key = places[index]
        parent[key] = data.draw(st.sampled_from(ODD_JSON))
    (folder / "street.tmj").write_text(json.dumps(document))
    read_and_paint(folder / "street.tmj")


@given(st.integers(0, 1500), st.integers(0, 20), st.binary(max_size=8))
def test_damaged_bytes_give_a_map_or_a_file_error(folder, start, length, junk):
    path = write(folder, *RICH_LAYERS, tiles=RICH_TILES)
    contents = path.read_bytes()
    path.write_bytes(contents[:start] + junk + contents[start + length :])
    read_and_paint(path)

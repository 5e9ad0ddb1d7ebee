"""Maps from other hands, and ours after Tiled has saved them, as scenes."""

import os
import shutil
import subprocess
from dataclasses import replace
from itertools import pairwise

import pytest

from game.files.bundled import bundled
from game.files.scenario.reading import open_scenario
from game.files.tiled import read_map
from game.street.layout import lay_out
from tests.files.authoring import draw, played, refusal
from tests.files.tiled.sketch import facts
from tests.files.tiled.test_outside_maps import WALLS

FORMATS = [
    ("tmx", 'encoding="csv"'),
    ("tmx", 'encoding="base64"'),
    ("tmx", 'encoding="base64" compression="gzip"'),
    ("tmx", 'encoding="base64" compression="zstd"'),
    ("tmx", ""),
    ("json", 'encoding="csv"'),
    ("json", 'encoding="base64" compression="zlib"'),
]


@pytest.mark.parametrize("name", WALLS)
def test_a_stock_brawl_keeps_to_open_ground(outside_maps, name):
    scene = open_scenario(next(outside_maps.rglob(name))).scene
    street = scene.street
    layout = lay_out(street, frozenset(range(len(street.doors))))
    assert all(layout.connected(role.at, scene.roles[0].at) for role in scene.roles)
    events = played(replace(scene, max_rounds=4))
    assert any(event["type"] == "attack" for event in events)
    for event in events:
        path = [street.square(*at) for at in event.get("path", ())]
        for here, there in pairwise(path):
            assert there in layout.steps[here]
        assert all(street.can_stand(street.square(*at)) for at in crowd_of(event))


def crowd_of(event):
    return event["at"].values() if event["type"] == "crowd" else ()


def test_a_map_too_small_says_so(tmp_path):
    message = refusal(open_scenario, draw(tmp_path, "..#...|..#..."))
    assert "it takes 10 connected open squares, and the map has 6" in message


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize("case", range(len(FORMATS)), ids=map(str, FORMATS))
def test_our_maps_play_the_same_after_tiled_has_saved_them(tmp_path, case):
    ours = sorted(bundled("maps").glob("*.tmx"))
    original, (kind, layer_format) = ours[case % len(ours)], FORMATS[case]
    # Tiled saves every layer in the format of the last that it read, so add an empty one.
    last = f'<layer name="" width="0" height="0"><data {layer_format}/></layer></map>'
    text = original.read_text(encoding="utf-8").replace("</map>", last)
    (tmp_path / "in.tmx").write_text(text.replace('"tiles/', f'"{original.parent}/tiles/'))
    out = tmp_path / f"out.{kind}"
    options = ["--embed-tilesets"] * (case % 2)
    subprocess.run(
        ["tiled", *options, "--export-map", kind, tmp_path / "in.tmx", out],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)},
        check=True,
        capture_output=True,
    )
    for setting in layer_format.split('"')[1::2]:
        assert setting == "csv" or f'"{setting}"' in out.read_text()
    assert facts(read_map(out)) == facts(read_map(original))
    before, after = (replace(open_scenario(at).scene, max_rounds=2) for at in (original, out))
    assert played(after) == played(before)

"""Small streets and scenarios, as a game master would write them."""

import base64
import io
import json

import pytest
from PIL import Image

from game.fight.setup import start
from game.files.errors import FileError
from game.files.json_events import record
from game.tactics.choice import play_out
from game.tactics.plans import NO_PLAN
from tests.files.tiled import sketch

YARD = "########|#.......|#.#....#|#......#|########"
SPLIT = "#########|#...#....|#...#...#|#########"


def draw(folder, rows=YARD, *objects):
    size = rows.index("|"), rows.count("|") + 1
    return sketch.write(folder, sketch.layer(rows), sketch.things(*objects), size=size)


def fighter(side="party", template="guard", more=""):
    return f'[[fighter]]\ntemplate = "{template}"\nside = "{side}"\n{more}\n'


PAIR = fighter(more='name = "Ann"\nat = [1, 1]') + fighter("foes", "thug", "at = [6, 2]")


def write(folder, text=PAIR, rows=YARD, *objects):
    draw(folder, rows, *objects)
    (path := folder / "scene.toml").write_text(f'map = "street.tmx"\n{text}', encoding="utf-8")
    return path


def played(scene, seed=1, plan=NO_PLAN):
    fight = start(scene, seed)
    return [record(event, fight.scene) for event in play_out(fight, plan)]


def refusal(read, *arguments):
    with pytest.raises(FileError) as caught:
        read(*arguments)
    return str(caught.value)


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def battle_map(**changes):
    """Two rooms of 3 by 4 squares, with a narrow door in the top row, drawn far from 0, 0."""
    Image.new("RGB", (60, 40), "tan").save(picture := io.BytesIO(), "WEBP")
    tables = {
        "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 6, "y": 4}},
        "line_of_sight": [points((13.1, 18), (13.1, 20.6)), points((13.1, 20.9), (12.9, 30))],
        "objects_line_of_sight": [points((50, 50), (51, 51))],
        "portals": [{"bounds": points((13.1, 20.6), (13.1, 20.9)), "closed": True}],
        "lights": [{"position": {"x": 11.5, "y": 22.5}, "range": 3}],
        "image": base64.b64encode(picture.getvalue()).decode(),
    }
    return json.dumps(tables | changes)

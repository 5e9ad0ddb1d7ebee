"""Damaged stat blocks: `python -m tests.files.statblocks.soak FIRST_SEED COUNT [FILE...]`.

Each is refused in words, or else is written as a creature file, read back, fought and saved.
The blocks of the tests are the starting points, with those in any files that are named.
"""

import ast
import json
import re
import sys
from functools import cache, partial
from pathlib import Path
from random import Random

import msgspec

from game.fight.setup import start
from game.files.checking import check_file
from game.files.content.creature_tables import creature_table
from game.files.content.library import bundled_feats, bundled_library
from game.files.errors import FileError
from game.files.forms.spelling import plain
from game.files.forms.toml_text import toml_table
from game.files.saves.moments import decode_moments, encode_moments
from game.files.saves.scenes import SCENE
from game.files.scenario.reading import open_scenario
from game.files.statblocks import as_played, creature_file, creature_json, import_creatures
from game.files.statblocks.blocks import find_blocks
from game.files.statblocks.text import read_pasted
from tests.fight.harness import RandomPlayer, play_at_random
from tests.files import blocks, pasted, soaking

HERE = Path(__file__).parent
MAP = '<map orientation="orthogonal" width="14" height="12" tilewidth="16" tileheight="16"/>'
NUMBERS = 0, 0, 1, 2, 3, 7, 15, 21, 40, 99, 100, 101, 999, 1001, 10**5, 10**12
SCRAPS = [*"\t\n()[]/;:,.-+'\"*\\ \u2013\u2212\u00d7\u00bd\u0663\u00e9", "d", "", " or ", " and "]
_WORD = re.compile(r"[A-Za-z]+")
_PHRASE = re.compile(r"[^;,\n\t]+[;,\n\t]?")


@cache
def starting_points(*more):
    """Texts of a few blocks each."""
    texts = [it for module in (blocks, pasted) for key, it in vars(module).items() if key.isupper()]
    for path in *sorted((HERE.parent / "cases" / "stat-blocks").iterdir()), *map(Path, more):
        text = read_pasted(path)
        texts += [text] if len(find_blocks(text)) < 3 else text.split("\n\n")
    return texts


@cache
def _lines():
    """The lines that the tests beside this file put in their blocks."""
    trees = [ast.parse(path.read_bytes()) for path in sorted(HERE.glob("test_*.py"))]
    values = [it.value for tree in trees for it in ast.walk(tree) if isinstance(it, ast.Constant)]
    return [it for it in values if isinstance(it, str) and re.match(r"[A-Z].{12}", it)]


def _swap(luck, text, pattern, new):
    """`text` with one match of `pattern` replaced by what `new` makes of it."""
    if not (matches := list(re.finditer(pattern, text))):
        return text
    found = luck.choice(matches)
    return text[: found.start()] + new(found[0]) + text[found.end() :]


def damaged(luck, text, other):
    """`text` with one change, which may take something from the `other` text."""
    pick, library = luck.choice, bundled_library()
    changes = [
        (r"\d+", lambda _: str(pick(NUMBERS))),
        (r"\d+", lambda _: str(pick(NUMBERS))),
        (r"[-+]", lambda _: pick(["-", "+", ""])),
        (r"(?s).", lambda _: pick(SCRAPS)),
        (_WORD, lambda _: pick(_WORD.findall(other) or [""])),
        (_WORD, lambda word: pick([word.upper(), word.lower(), word[:-1], f"{word}s"])),
        (_PHRASE, lambda phrase: phrase * pick([0, 2, 30])),
        (_PHRASE, lambda phrase: phrase + pick(_PHRASE.findall(other) or [""])),
        (r"\n|\Z", lambda _: f"\n{pick(other.splitlines() or [''])}\n"),
        (r"\n|\Z", lambda _: f"\n{pick(_lines())}\n"),
        (r"\Z", lambda _: f"\n{pick(_lines())}\n"),
        (r"Feats:?\s", lambda label: f"{label}{pick(sorted(bundled_feats()))}, "),
        (r"(?:st|nd|rd)[-\u2013\u2014]", lambda level: f"{level}{pick(list(library.powers))}, "),
    ]
    return _swap(luck, text, *pick(changes))


def soak(seed, folder, more=()):
    luck, texts = Random(seed), starting_points(*more)
    text = luck.choice(texts)
    for _ in range(luck.choice([1, 2, 4, 8, 16])):
        text = damaged(luck, text, luck.choice(texts))
    (paste := folder / "paste.txt").write_text(text, encoding="utf-8")
    try:
        creatures = import_creatures(paste)
    except FileError:
        return "refused"
    (written := folder / "npcs.toml").write_text(creature_file(creatures), encoding="utf-8")
    library = bundled_library().including(written)
    for one in creatures:
        again = library.creature(plain(one.name))
        assert creature_table(again) == creature_table(as_played(one, paste))
        json.dumps(creature_json(one, paste))
    json.dumps(check_file(str(written)).facts)
    _fight(seed, folder, plain(luck.choice(creatures).name))
    return "fought"


def _fight(seed, folder, template):
    fighters = [
        {"template": template, "side": "party", "at": [2, 2]},
        {"template": template, "side": "foes", "at": [6, 2]},
        {"template": "thug", "side": "foes", "at": [5, 7]},
    ]
    tables = {"map": "yard.tmx", "include": "npcs.toml", "max_rounds": 3, "crowd": {"size": 3}}
    (folder / "yard.tmx").write_text(MAP)
    (path := folder / "yard.toml").write_text(
        toml_table("", tables | {"fighter": fighters}), encoding="utf-8"
    )
    scene = open_scenario(path).scene
    player = RandomPlayer(seed, whim=0.5, meddling=0)
    history = play_at_random(start(scene, seed), player, scrutiny=0)
    stored = msgspec.json.decode(msgspec.json.encode(SCENE.dump(scene)), type=SCENE.stored)
    decode_moments(encode_moments(history.moments), SCENE.parse(stored))


if __name__ == "__main__":
    soaking.run(partial(soak, more=sys.argv[3:]), *map(int, sys.argv[1:3]))

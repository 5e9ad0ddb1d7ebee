"""The fights that are played at random."""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import tomlkit

from game.fight.setup import start
from game.fight.state.objective_spec import Objective
from game.fight.state.scene import Stop
from game.files.catalogue import bundled_scenarios
from game.files.forms.spelling import plain
from game.files.scenario.reading import open_scenario
from game.files.statblocks import Imported, creature_file
from game.files.statblocks.importing import read_blocks, read_pasted
from game.files.streets.folder import start_street_folder
from game.generator.options import KINDS
from rules.attitude import Scores
from tests.sketch import SWORD, stage

ALL_POWERS = Path(__file__).parents[1] / "recorded" / "all-powers.toml"
ODD_EFFECTS = Path(__file__).with_name("odd-effects.toml")
CHAMPIONS = Path(__file__).with_name("champions.toml")
SCENARIOS = [*bundled_scenarios(), ALL_POWERS, ODD_EFFECTS]

PIT = """
    >.o..#..o
    .A.a.=.d.
    o.Bb.,.o.
    .c.C.+.D.
    $..o.#..>
"""

YARD = """
    >..o..#^^^#.o..>
    .A.o$.#^^^/..a..
    .B.!..+...=..b&.
    oC.__.#.o.=.!.o.
    ..,,o.##+##.*...
    .~~.%.:..o..oc.o
    o~.o..:.D.d.|.o.
    >.oo.o#.oo..|.e>
"""

WARREN = """
    >..o..|...#...o>
    .A..o.+.a.#.o...
    ....o.|.....,,..
    oB.__.#...#..b..
    ..C,o.##.##o....
    .~~.=.:..o..oc.o
    o~.o..:.D.d.+.o.
    >.oo.o#.oo..+.e>
"""

ARENA = """
    >.o..#...o
    .A.a..=.d.
    o.B...,.o.
    ..c.C.+...
    .b.D.#...>
    $.........
"""

TINY = {"size_bonus": -8, "space": 5, "reach": 0}
LARGE = {"size_bonus": 4, "space": 10, "reach": 10}
HUGE = {"size_bonus": 8, "space": 15, "reach": 15}
LONGSPEAR = replace(SWORD, name="longspear", reach=10, adjacent=False)
SWELLING = """
[effect.swollen]
bonus = { to = "size", value = 1 }

[power.swell]
range = 30
condition = "swollen"
rounds = 2
"""

opened = cache(open_scenario)


def yard(seed):
    objective = list(Objective)[seed % len(Objective)]
    cup = (Stop((30,), wait=2, drink=True),)
    poisoner = {"poison": 2, "smoke": 2, "performance": 2, "alms": 1}
    return stage(
        YARD, seed=seed, ready=False, objective=objective, target="a", night=seed % 4 == 3,
        max_rounds=15, folk={"nerve": 1 + seed * 7 % 20, "pause": 0},
        A={"template": "sergeant", "remembered": Scores(15, 15)},
        B={"template": "assassin", "hidden": True, "suspected": False, "powers": poisoner},
        C={"template": "mage", "disguised": True},
        D={"template": "priest"},
        a={"template": "noble", "routine": cup, "surprised": True},
        b={"template": "bodyguard", "ward": 4, "remembered": Scores(20, 20)},
        c={"template": "archer", "hidden": True},
        d={"template": "bruiser", "manacles": 2},
        e={"template": "watchman", "side": "watch", "arrives": 2},
    ).fight  # fmt: skip


def warren(seed):
    """Fighters of every size and reach, among doors, gaps and townsfolk."""
    objective = list(Objective)[seed % len(Objective)]
    nimble = {"skills": {"tumble": 10}, "feats": {"spring attack": 1}}
    spells = dict.fromkeys(("grease", "web", "dimension door", "burning hands", "fireball"), 1)
    return stage(
        WARREN, content=SWELLING, seed=seed, objective=objective, target="b", night=seed % 5 == 4,
        max_rounds=8, folk={"nerve": 1 + seed * 7 % 20, "pause": 0},
        A=LARGE | {"powers": spells, "manacles": 2, "remembered": Scores(15, 15)},
        B={"melee": LONGSPEAR, "ranged": None, "powers": {"swell": 3, "smoke": 1}},
        C=nimble | {"hidden": True, "ranged": None},
        D=TINY | nimble,
        a=HUGE | {"ranged": None, "feats": {"combat reflexes": 1, "cleave": 1}, "dexterity": 14},
        b=LARGE | {"hidden": seed % 2 == 0, "melee": replace(LONGSPEAR, reach=20), "hp": 12},
        c=nimble | {"powers": spells | {"swell": 3}, "remembered": Scores(20, 20)},
        d={"melee": replace(LONGSPEAR, adjacent=True), "manacles": 2},
        e=LARGE | {"template": "watchman", "side": "watch", "arrives": 1, "reach": 5},
    ).fight  # fmt: skip


def shortened(name, seed, rounds):
    return start(replace(opened(name).scene, max_rounds=rounds), seed)


def with_odd_effects(picture, **settings):
    """As `stage`, where the effects and powers of `ODD_EFFECTS` are known."""
    scene = opened(ODD_EFFECTS).scene
    return stage(picture, effects=scene.effects, powers=scene.powers, **settings)


def pit(seed, *, crowd=True):
    """The fighters of `ODD_EFFECTS` at close quarters, where most actions provoke."""
    roles = opened(ODD_EFFECTS).scene.roles
    parts = {
        letter: {"creature": role.creature, "hidden": role.hidden}
        for letter, role in zip("ABCDabcd", roles, strict=True)
    }
    picture = PIT if crowd else PIT.replace("o", ".").replace("$", ".")
    return with_odd_effects(picture, seed=seed, night=seed % 5 == 4, max_rounds=5, **parts).fight


def arena(seed):
    """Creatures who between them have every feat and defence."""
    scene = opened(CHAMPIONS).scene
    parts = {
        letter: {"creature": role.creature}
        for letter, role in zip("ABCDabcd", scene.roles, strict=True)
    }
    known = {"effects": scene.effects, "powers": scene.powers}
    return stage(ARENA, seed=seed, night=seed % 5 == 4, max_rounds=5, **known, **parts).fight


def generated_scene(number, blocks=None):
    """The brawl of a small generated street, or one of six from the stat `blocks` in a folder."""
    luck = Random(number)
    size = luck.randint(24, 48), luck.randint(24, 48)
    with tempfile.TemporaryDirectory() as folder:
        kind = luck.choice(KINDS)
        path = start_street_folder(Path(folder, "street"), kind, number, size).scenario
        if blocks:
            _recast(path, luck.choices(_imported(blocks), k=6))
        return open_scenario(path).scene


@cache
def _imported(folder):
    files = sorted(Path(folder).glob("*.txt"))
    blocks = (one for path in files for one in read_blocks(read_pasted(path), path))
    return [one for one in blocks if isinstance(one, Imported)]


def _recast(scenario, creatures):
    """Put imported `creatures` in the place of the fighters in the file `scenario`."""
    tables = tomlkit.parse(scenario.read_text(encoding="utf-8"))
    tables["fighter"] = [
        {"name": f"{one.name} {at}", "template": plain(one.name), "side": ("party", "gang")[at % 2]}
        for at, one in enumerate(creatures)
    ]
    tables["include"] = ["imported.toml"]
    scenario.with_name("imported.toml").write_text(creature_file(creatures), encoding="utf-8")
    scenario.write_text(tomlkit.dumps(tables), encoding="utf-8")

"""How often quick play beats "attack the nearest", with the same fighters on both sides.

python -m tests.benchmarks.equal_forces [FIRST_SEED] [SEEDS]
"""

import sys
import tomllib
from itertools import product
from statistics import mean

from game.files.bundled import bundled
from game.files.forms.form import fill
from game.files.scenario.form import ScenarioForm
from game.files.scenario.reading import build
from game.lab.trials import FightTrial

MAPS = bundled("maps")
ADVENTURERS = tomllib.loads((MAPS / "market-trolls.toml").read_text())

PARTIES = {
    "plain": [["guard"] * 4, ["thug"] * 6, ["bodyguard"] * 3],
    "mixed": [
        ["sergeant", "bruiser", "cutpurse", "archer"],
        ["knight", "duellist", "smuggler", "thug", "crossbowman"],
    ],
    "spellcasting": [
        ["sergeant", "guard", "priest", "mage"],
        ["barbarian", "rogue", "cleric", "wizard"],
    ],
}

GROUNDS = [
    ("market.tmx", (22, 20), (34, 20)),
    ("forum.tmx", (47, 58), (54, 60)),
    ("docks.tmx", (8, 14), (28, 14)),
]
"""Each map, and the top of each side's line. They are 60, 35 and 100 ft apart."""


def attack_the_nearest(view):
    return view.attack(view.foes[0]) if view.foes else view.built_in()


def mirror(templates, ground, swapped):
    """A scene with `templates` on both sides and no crowd."""
    name, *places = ground
    fighters = [
        {"name": f"{side} {at}", "template": template, "side": side, "at": [x, y + at]}
        for side, (x, y) in zip(("party", "rivals"), places[:: -1 if swapped else 1], strict=True)
        for at, template in enumerate(templates)
    ]
    tables = {key: ADVENTURERS[key] for key in ("creature", "feat")}
    tables |= {"map": name, "max_rounds": 60, "crowd": {"size": 0}, "fighter": fighters}
    path = MAPS / "equal-forces.toml"
    return build(fill(ScenarioForm, tables, path), path).scene


def trials(templates):
    """A trial from each end of each ground, in which the rivals attack the nearest."""
    for ground, swapped in product(GROUNDS, (False, True)):
        scene = mirror(templates, ground, swapped)
        rivals = (at for at, role in enumerate(scene.roles) if role.side != "party")
        yield FightTrial("", scene, functions=tuple((at, attack_the_nearest) for at in rivals))


def share_won(templates, seeds):
    return mean(row.success for trial in trials(templates) for row in trial.rows(seeds))


def main(first=0, count=100):
    kinds = []
    for kind, parties in PARTIES.items():
        shares = [share_won(templates, range(first, first + count)) for templates in parties]
        kinds.append(mean(shares))
        print(f"{kind}: {kinds[-1]:.1%} ({', '.join(f'{share:.0%}' for share in shares)})")
    print(f"average: {mean(kinds):.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Seeded fights and campaigns, each boiled down to a digest of its events.

After a change that is meant to alter what a seed gives, record them again with
`python -m tests.recorded.seeded`. With a case and a seed, that prints the events instead.
"""

import json
import sys
from hashlib import blake2b
from pathlib import Path

from game.city import engine, staging, unattended
from game.fight.setup import start
from game.files.bundled import bundled
from game.files.catalogue import bundled_scenarios
from game.files.city import open_campaign
from game.files.city.json_events import record as city_record
from game.files.json_events import record
from game.files.plans.reading import open_plan
from game.files.scenario.reading import open_scenario
from game.tactics.choice import play_out

DIGESTS = Path(__file__).with_name("digests.json")
OWN_SCENARIO = "all-powers"


def _plans(folder):
    return sorted(path.stem for path in (bundled("maps") / folder).glob("*.toml"))


def cases():
    """The number of seeds for each `scene` or `scene/plan`."""
    found = {OWN_SCENARIO: 40}
    for name in bundled_scenarios():
        found |= {name: 20} | {f"{name}/{plan}": 10 for plan in _plans(f"plans/{name}")}
    return found | {f"saltgate/{plan}": 8 for plan in _plans("cities/plans/saltgate")}


def _fight(scene, seed, plan):
    fight = start(scene, seed)
    return fight, [record(event, scene) for event in play_out(fight, plan)]


def _campaign(plan, seed):
    campaign, fights = open_campaign("saltgate", seed, plan).campaign, []
    while not campaign.outcome:
        if staged := staging.stage(campaign):
            fight, happened = _fight(staged.scene, staged.seed, staged.plan)
            engine.finish_fight(campaign, fight)
            fights += happened
        else:
            unattended.take_a_watch(campaign)
    return [*map(city_record, campaign.journal), *fights]


def played(case, seeds):
    """The JSON events of each seed."""
    name, _, plan = case.partition("/")
    if name == "saltgate":
        return (_campaign(plan, seed) for seed in seeds)
    scenario = open_scenario(DIGESTS.with_name(f"{name}.toml") if name == OWN_SCENARIO else name)
    orders = open_plan(plan or None, scenario)
    return (_fight(scenario.scene, seed, orders)[1] for seed in seeds)


def _with_sorted_modifiers(value):
    """The order in which bonuses are listed is no part of what happened."""
    if isinstance(value, dict):
        return {key: _with_sorted_modifiers(item) for key, item in value.items()}
    if isinstance(value, list | tuple) and value and isinstance(value[0], dict):
        return sorted(value, key=str)
    return value


def lines(happened):
    return [json.dumps(_with_sorted_modifiers(event), sort_keys=True) for event in happened]


def digests(case):
    return [
        blake2b("\n".join(lines(happened)).encode(), digest_size=4).hexdigest()
        for happened in played(case, range(cases()[case]))
    ]


if __name__ == "__main__":
    if sys.argv[1:]:
        print(*lines(*played(sys.argv[1], [int(sys.argv[2])])), sep="\n")
    else:
        rows = (f'"{case}": "{" ".join(digests(case))}"' for case in cases())
        DIGESTS.write_text("{\n" + ",\n".join(rows) + "\n}\n")

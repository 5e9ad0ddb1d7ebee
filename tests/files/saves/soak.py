"""Damaged saves: `python -m tests.files.saves.soak FIRST_SEED COUNT [FILE...]`.

Each is refused in words, or else can be watched, played on, saved and opened again.
The samples of every version are the starting points, unless other files are named.
"""

import base64
import json
import sys
import zlib
from functools import cache, partial
from itertools import islice
from pathlib import Path
from random import Random

from game.city import unattended
from game.city.journal import entries
from game.fight.legal import legal_actions
from game.fight.narration import Narrator
from game.files import city, saves
from game.files.errors import FileError
from game.files.json_events import record
from game.tactics.choice import choose
from tests.files import soaking

SAMPLES = sorted(Path(__file__).parents[1].glob("*/samples/*"))
NUMBERS = 0, -1, 1, 2, 5, 20, 100, 255, 1000, -1000, 2**31, 2**63, 10**30
OTHERS = None, True, 0, 1.5, "", "x", [], {}, [0], [[]]
COMMANDS = 16
WATCHES = 4


@cache
def unsealed(path):
    """The JSON of a sample, without the checksum that would give away any change."""
    data = json.loads(path.read_bytes())
    del data["checksum"]
    return json.dumps(data)


def _places(value):
    """Each list or table in `value` with each of its keys, but for few of the bundled spells'."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in islice(keys, 60):
        yield value, key
        inner = value[key]
        if key in ("powers", "effects", "rules") and isinstance(inner, dict):
            inner = dict(islice(inner.items(), 0, None, 1 + len(inner) // 3))
        if isinstance(inner, dict | list):
            yield from _places(inner)


def _like(luck, value, values):
    """Another value of the type of `value`. It may be one of the `values` that its key has."""
    if luck.random() < 0.25:
        return json.loads(json.dumps(luck.choice(values)))
    match value:
        case bool():
            return not value
        case int() | float():
            return luck.choice([value + 1, value - 1, -value, luck.choice(NUMBERS)])
        case str() if value.startswith(("eA", "eJ", "eN")):
            rows = bytearray(zlib.decompress(base64.b64decode(value)))
            rows[luck.randrange(len(rows))] = luck.choice([0, 1, 5, 127, 255, luck.randrange(256)])
            return base64.b64encode(zlib.compress(rows)).decode()
        case str():
            return luck.choice([value[:-1], value.upper(), luck.choice(values)])
        case list():
            return luck.choice([value[1:], value[:-1], value[::-1], value * 2, []])
    return luck.choice([*NUMBERS[:5], *OTHERS])


def _damaged_json(luck, text):
    """The key is drawn first, so that one that comes once is as likely as one in every moment."""
    data, by_key = json.loads(text), {}
    for owner, key in _places(data):
        by_key.setdefault(key, []).append(owner)
    for key in luck.sample(list(by_key), luck.choice([1, 1, 2, 3])):
        owner, lot = luck.choice(by_key[key]), luck.random()
        if lot < 0.1 and isinstance(owner, dict):
            del owner[key]
        elif lot < 0.2:
            owner[key] = luck.choice(OTHERS)
        else:
            owner[key] = _like(luck, owner[key], [other[key] for other in by_key[key]])
    return json.dumps(data).encode()


def _damaged_bytes(luck, content):
    at, other = luck.randrange(len(content)), luck.randrange(len(content))
    flipped = bytes([content[at] ^ 1 << luck.randrange(8)])
    new = luck.choice([b"", flipped, flipped, bytes(512), content[other : other + 40]])
    return content[:at] + new + content[at + luck.choice([1, 1, len(new), len(content)]) :]


def soak(seed, folder, samples=SAMPLES):
    luck, sample = Random(seed), samples[seed % len(samples)]
    if luck.random() < 0.8:
        content = _damaged_json(luck, unsealed(sample))
    else:
        sealed = luck.random() < 0.2
        content = _damaged_bytes(luck, sample.read_bytes() if sealed else unsealed(sample).encode())
    (path := folder / sample.name).write_bytes(content)
    store, play = (saves, _play_fight) if saves.is_save(path) else (city, _play_campaign)
    try:
        saved = store.load(path)
    except FileError:
        return "refused"
    store.save(play(saved), path)
    store.load(path)
    return "played"


def _tell(fight, happened):
    narrator = Narrator.of(fight)
    for event in happened:
        narrator.tell(event)
        json.dumps(record(event, fight.scene))


def _play_fight(saved):
    """Watch all of `saved`, and play on from where it opens. Return what is then to be saved."""
    for moment in saved.moments:
        _tell(moment.fight, moment.events)
    history = saved.history()
    for _ in range(COMMANDS):
        if history.fight.outcome:
            break
        assert legal_actions(history.fight).choices
        _tell(history.fight, history.play(choose(history.fight, saved.plan), by_hand=False))
    return saves.Saved.of(history, saved.tiled, plan=saved.plan)


def _play_campaign(saved):
    campaign = saved.campaign
    if saved.fight:
        unattended.resolve(campaign, _play_fight(saved.fight).history().fight)
    for _ in range(WATCHES):
        if not campaign.outcome:
            unattended.step(campaign)
    entries(campaign.city, campaign.journal)
    return city.SavedCampaign(saved.file, campaign)


if __name__ == "__main__":
    named = [Path(name) for name in sys.argv[3:]]
    soaking.run(partial(soak, samples=named or SAMPLES), *map(int, sys.argv[1:3]))

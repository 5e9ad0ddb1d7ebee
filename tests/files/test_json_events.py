"""The JSON that outside scripts read has every event, and every key that they were promised."""

from typing import get_args

import pytest

from game.city import events as city_events
from game.fight.setup import start
from game.fight.state import events as fight_events
from game.files import json_events as fight_json
from game.files.city import json_events as city_json
from game.files.scenario.reading import open_scenario
from game.tactics.choice import play_out

PROMISED = [
    (fight_json, "deed", "fighter deed target positive negative"),
    (fight_json, "notice", "fighter hide spot inside interval"),
    (fight_json, "attack", "fighter target hit damage"),
    (fight_json, "muster", "fighter stance d20 score called interval"),
    (fight_json, "join", "fighter stance member due at fighter_at"),
    (fight_json, "end", "outcome"),
    (city_json, "search", "chance roll success"),
    (city_json, "encounter", "chance roll success"),
]

NOT_SHOWN = {fight_events.Crowd: {"trails", "moods"}, fight_events.Talk: {"patient"}}
"""Fields that only the window or the recorder of plans needs."""


@pytest.mark.parametrize(
    ("events", "schema"), [(fight_events, fight_json), (city_events, city_json)]
)
def test_every_event_and_every_field_is_in_the_schema(events, schema):
    assert schema.EVENTS.keys() == set(get_args(events.Event))
    assert len({name for name, _ in schema.EVENTS.values()}) == len(schema.EVENTS)
    for kind, (_, keys) in schema.EVENTS.items():
        read = {key.rpartition("=")[2].partition(".")[0] for key in keys.split()}
        own = set(kind.__match_args__) - {"round", "time"}
        assert own - read == NOT_SHOWN.get(kind, set()), kind
        assert all(hasattr(kind, name) for name in read - own), kind


@pytest.mark.parametrize(("schema", "name", "promised"), PROMISED)
def test_the_promised_keys_are_there(schema, name, promised):
    keys = {key.partition("=")[0] for key in dict(schema.EVENTS.values())[name].split()}
    assert set(promised.split()) <= keys


def test_the_crowd_is_given_as_each_members_square():
    scene = open_scenario("market-brawl").scene
    fight = start(scene, 1)
    event = next(one for one in play_out(fight) if isinstance(one, fight_events.Crowd))
    shown = fight_json.record(event, scene)
    assert shown.keys() == {"type", "round", "at"}
    assert shown["at"]
    for member, at in shown["at"].items():
        assert at == scene.street.xy(int(event.trails[-1][int(member)]))

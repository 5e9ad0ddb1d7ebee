import json

from game.fight import actions as do
from game.files.json_events import record
from tests.sketch import stage


def test_events_have_the_fields_that_outside_scripts_read():
    table = stage("o.Ab", folk={"spot": 50}, max_rounds=2)
    table.play(do.Strike(table.b.id, furtive=True), dice=[1, 1, 11, 1, 1, 10, 1, 1, 1])
    table.wait_until(3)
    records = [json.loads(json.dumps(record(event, table.fight.scene))) for event in table.log]
    member = len(table.fight.crowd.at) - 1
    for wanted in [
        {"type": "notice", "fighter": "A", "hide": 1, "spot": 21, "inside": False, "interval": 1},
        {"type": "deed", "fighter": "A", "deed": "violence", "target": "b", "negative": 10},
        {"type": "muster", "stance": "hinder", "d20": 10, "score": 10, "called": 1, "interval": 1},
        {"type": "crowd", "round": 1, "at": {str(member): [0, 0]}},
        {"type": "join", "member": member, "due": 2, "at": [0, 0], "fighter_at": [2, 0]},
    ]:
        assert any(wanted.items() <= found.items() for found in records), wanted
    assert (records[-1]["type"], records[-1]["outcome"]) == ("end", "timeout")

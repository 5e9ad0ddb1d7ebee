"""A seed gives the events that it gave when they were recorded."""

import json

import pytest

from tests.recorded.seeded import DIGESTS, cases, digests


@pytest.mark.parametrize("case", cases())
def test_each_seed_gives_its_recorded_events(case):
    assert digests(case) == json.loads(DIGESTS.read_text())[case].split()

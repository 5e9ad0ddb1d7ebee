"""Work in another process, and the pickles that it is sent."""

import os
import pickle
import time
from functools import partial
from itertools import count

from game.lab import pickling
from game.lab.background import Background
from tests.sketch import stage


def outcome(background, job):
    deadline = time.monotonic() + 120
    while job.running:
        assert time.monotonic() < deadline
        background.poll()
        time.sleep(0.01)
    return job


def test_endless_work_gives_way_to_newer_and_a_dead_process_is_reported():
    background = Background()
    try:
        endless = background.start(count)
        while not background.poll():
            time.sleep(0.01)
        heard = endless.latest
        newer = outcome(background, background.start(partial(range, 5)))
        assert (newer.latest, newer.finished, endless.latest) == (4, True, heard)
        assert outcome(background, background.start(partial(os._exit, 1))).failed
    finally:
        background.close()


def test_two_pickles_of_a_fight_share_its_scene_but_not_its_state():
    fight = stage("Ab").fight
    first = pickle.loads(pickling.dumps(fight))
    fight.fighters[0].hp -= 1
    second = pickle.loads(pickling.dumps(fight))
    assert first.scene is second.scene is not fight.scene
    assert second.layout.street is second.scene.street
    assert second.fighters[0].creature is first.scene.roles[0].creature
    assert second.fighters[0].hp == first.fighters[0].hp - 1

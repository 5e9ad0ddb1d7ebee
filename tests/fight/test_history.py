"""A moment of a fight's history is played whole or not at all."""

import pytest

from game.fight import actions as do
from game.fight.actions.command import RefusedError
from game.fight.history import History
from game.fight.state.snapshot import snapshot
from tests.sketch import stage


def refused(fight):
    return do.StandUp()


def broken(fight):
    raise ZeroDivisionError


@pytest.mark.parametrize(
    ("follow", "error"), [(refused, RefusedError), (broken, ZeroDivisionError)]
)
def test_a_follower_that_fails_takes_back_the_whole_moment(follow, error):
    table = stage("Ab")
    history = History.of(table.fight)
    before = snapshot(history.fight)
    with pytest.raises(error):
        history.play(do.Strike(table.b.id), follow=follow)
    assert (snapshot(history.fight), len(history.moments)) == (before, 1)

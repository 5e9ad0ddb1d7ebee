"""Random play among creatures who have every feat and defence, and their way back to a file."""

import pytest

from game.fight.history import History
from game.fight.setup import start
from game.files.content.creature_tables import creature_table
from game.files.content.creatures import Statistics
from game.files.content.library import bundled_library
from game.files.forms.form import fill
from game.files.saves import Saved, load, save
from game.files.saves.moments import decode_moments, encode_moments
from game.tactics.choice import play_to_the_end
from tests.characters.sheets import as_sheet
from tests.fight.harness import RandomPlayer, play_at_random, state_of
from tests.fight.scenes import CHAMPIONS, arena, opened


@pytest.mark.parametrize("seed", range(8))
def test_random_play_ends_and_its_replay_opens(seed):
    history = play_at_random(arena(seed), RandomPlayer(seed), scrutiny=0.04)
    loaded = decode_moments(encode_moments(history.moments), history.moments[0].fight.scene)
    assert loaded[-1].fight.outcome is history.fight.outcome is not None


def test_their_fight_is_saved_whole(tmp_path):
    scenario = opened(CHAMPIONS)
    history = play_to_the_end(History.of(start(scenario.scene, 1)))
    save(Saved.of(history, scenario.tiled), tmp_path / "fight.huecry")
    loaded = load(tmp_path / "fight.huecry").history()
    for step in range(0, len(history.moments), 7):
        assert state_of(loaded.moments[step].fight) == state_of(history.moments[step].fight)


def test_each_is_written_back_as_the_table_that_defines_him():
    scene = opened(CHAMPIONS).scene
    library = type(bundled_library())({}, scene.powers, scene.effects)
    for role in scene.roles:
        table = {key: it for key, it in creature_table(role.creature).items() if it is not None}
        again = library.resolve(fill(Statistics, table, CHAMPIONS), CHAMPIONS, "it").creature("")
        assert as_sheet(again) == as_sheet(role.creature)

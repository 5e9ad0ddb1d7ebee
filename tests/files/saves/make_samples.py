"""Writes the sample files of today's format version: `python -m tests.files.saves.make_samples`.

Once a version has been released its samples stand for users' files, and must not be made again.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.city import unattended
from game.city.staging import stage
from game.fight.actions import Move
from game.fight.history import History
from game.fight.setup import start
from game.files import city
from game.files.saves import Saved, save
from game.files.saves.migrations import VERSION
from game.files.scenario.reading import open_scenario
from game.tactics.choice import choose, play_to_the_end

FILES = Path(__file__).parents[1]

MAP = '<map orientation="orthogonal" width="12" height="10" tilewidth="16" tileheight="16"/>'
SCENARIO = """
map = "yard.tmx"
crowd = { size = 8 }
max_rounds = 4
effect.nimble = { bonus = { to = "ac", value = "rank", type = "dodge" } }
fighter = [
    { name = "Ann", template = "sergeant", side = "party", at = [2, 2], hp = 90, feats = "nimble" },
    { name = "Bob", template = "bruiser", side = "gang", at = [3, 2], hp = 90 },
]
"""
CITY = """
name = "Eelby"
days = 3
character = { name = "Ann", template = "sergeant" }
ward = { name = "Lane", map = "yard.tmx" }
encounter = { name = "Footpad", foes = [{ template = "bruiser" }] }
rules.city = { encounter = 100, encounter_most = 100, encounter_every = "1" }
"""


def yard(folder):
    (folder / "yard.tmx").write_text(MAP)
    (folder / "yard.toml").write_text(SCENARIO)
    return open_scenario(folder / "yard.toml")


def second_round(scene):
    """A history in which nobody is flat-footed any longer."""
    history = History.of(start(scene, 1))
    while history.fight.round < 2:
        history.play(choose(history.fight), by_hand=False)
    return history


def walk_away(fight):
    column, row = fight.scene.street.xy(fight.actor.at)
    return Move(tuple(fight.scene.street.square(column, row + step) for step in (1, 2, 3)))


def _make_fights(folder):
    scenario, samples = yard(folder), FILES / "saves" / "samples"
    history = second_round(scenario.scene)
    history.play(walk_away(history.fight))
    save(Saved.of(history, scenario.tiled), samples / f"save-{VERSION}.huecry")
    replay = Saved.of(play_to_the_end(history), scenario.tiled, replay=True)
    save(replay, samples / f"replay-{VERSION}.huecry")


def _make_campaign(folder):
    (folder / "town.toml").write_text(CITY)
    saved = city.open_campaign(folder / "town.toml", 1)
    while not (saved.campaign.clashes or saved.campaign.outcome):
        unattended.step(saved.campaign)
    staged = stage(saved.campaign)
    history = History.of(start(staged.scene, staged.seed))
    history.play(choose(history.fight, staged.plan))
    fight = Saved.of(history, saved.file.maps[staged.street], plan=staged.plan)
    path = FILES / "city" / "samples" / f"campaign-{VERSION}.huecity"
    city.save(city.SavedCampaign(saved.file, saved.campaign, fight), path)


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        _make_fights(Path(name))
        _make_campaign(Path(name))

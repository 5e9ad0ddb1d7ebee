import json
import shutil

import pytest
from PIL import Image

from game.city import engine, unattended
from game.city.staging import stage
from game.fight.history import History
from game.fight.setup import start
from game.files.city import SavedCampaign, is_city, load, open_campaign, save
from game.files.errors import FileError
from game.files.saves import Saved, backdrop
from game.files.tiled import read_map
from game.tactics.choice import choose
from tests.city.town import saltgate
from tests.files.city.comparing import snapshot

SEED = 2


@pytest.fixture(autouse=True)
def _no_painting_or_reading_of_maps(monkeypatch):
    """The look of a map is the fight saves' business, and is most of the time taken."""
    maps = {tiled.path.name: tiled for tiled in saltgate().maps}
    monkeypatch.setattr(backdrop, "whole_picture", lambda *_, **__: Image.new("RGB", (1, 1)))
    monkeypatch.setattr(backdrop, "read_map", lambda path: maps.get(path.name) or read_map(path))
    yield
    backdrop.dump_backdrop.cache_clear()


def ending(campaign):
    list(unattended.play_out(campaign))
    return snapshot(campaign)


def reloaded(saved, folder):
    save(saved, folder / "game.huecity")
    return load(folder / "game.huecity")


def test_saved_at_every_watch_it_goes_on_identically(tmp_path):
    file = saltgate()
    straight, campaign = ending(engine.begin(file.city, SEED)), engine.begin(file.city, SEED)
    while not campaign.outcome:
        campaign = reloaded(SavedCampaign(file, campaign), tmp_path).campaign
        unattended.step(campaign)
    assert snapshot(campaign) == straight


def test_saved_in_the_middle_of_a_fight_it_goes_on_identically(tmp_path):
    file = saltgate()
    campaign = engine.begin(file.city, SEED)
    while not campaign.clashes:
        unattended.step(campaign)
    straight, staged = ending(campaign.clone()), stage(campaign)
    history = History.of(start(staged.scene, staged.seed))
    for _ in range(12):
        history.play(choose(history.fight, staged.plan), by_hand=False)
    assert not history.fight.outcome
    fight = Saved.of(history, file.maps[staged.street], plan=staged.plan)
    back = reloaded(SavedCampaign(file, campaign, fight), tmp_path)
    unattended.resolve(back.campaign, back.fight.history().fight)
    assert ending(back.campaign) == straight


def test_a_clone_shares_nothing_that_changes():
    campaign = engine.begin(saltgate().city, SEED)
    before = snapshot(campaign)
    ending(campaign.clone())
    assert snapshot(campaign) == before


def test_a_save_is_whole_without_its_city_file(tmp_path):
    (tmp_path / "old").mkdir()
    city = tmp_path / "old" / "town.toml"
    city.write_text(
        'days = 1\ncharacter = { name = "Ann" }\nward = { name = "Lane", map = "market.tmx" }'
    )
    saved = open_campaign(city, 1)
    save(saved, tmp_path / "game.huecity")
    shutil.rmtree(tmp_path / "old")
    assert is_city(tmp_path / "game.huecity")
    assert ending(open_campaign(tmp_path / "game.huecity", 99).campaign) == ending(saved.campaign)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data.update(version=99), "newer"),
        (lambda data: data.update(format="hue-and-cry fight"), "not a save"),
        (lambda data: data["campaign"]["characters"]["Piper"].update(ward="Mars"), "damaged"),
        (lambda data: data["campaign"]["characters"].pop("Piper"), "damaged"),
        (
            lambda data: data["file"]["city"]["wards"]["Cornmarket"].update(party_at=10**9),
            "damaged",
        ),
        (lambda data: data["campaign"].update(coins="lots"), "damaged"),
    ],
)
def test_a_damaged_save_is_refused(tmp_path, spoil, message):
    path = tmp_path / "game.huecity"
    save(SavedCampaign(saltgate(), engine.begin(saltgate().city, 0)), path)
    data = json.loads(path.read_text())
    del data["checksum"]
    spoil(data)
    path.write_text(json.dumps(data))
    with pytest.raises(FileError, match=message):
        load(path)

"""Scenarios and cities that start from a ledger, and fights that are written to one."""

from pathlib import Path

import pytest

from game.api.campaigns import Campaign
from game.api.fights import Fight
from game.city import renown
from game.fight.setup import start
from game.files import saves
from game.files.city import is_city, open_campaign
from game.files.drafts.opening import draft_of
from game.files.drafts.saving import save_as, save_back
from game.files.errors import FileError
from game.files.ledger.scenes import ledger_path, usual_ward
from game.files.ledger.store import read_ledger
from game.files.scenario.reading import open_scenario
from rules.attitude import Scores
from tests.cli.test_commands import huecry  # noqa: F401
from tests.ui.driver import figure, market_with

ANN = figure("Ann", "guard", "party", (20, 24), positive=6)
THUGS = '[[fighter]]\ntemplate = "thug"\nside = "gang"\ncount = 2\n'
BOSS = figure("Boss", "thug", "gang", (25, 24))


def ledger_of(folder, ward, **characters):
    tables = (
        f'[[memory]]\nward = "{ward}"\ncharacter = "{n}"\n{k}\n' for n, k in characters.items()
    )
    (path := folder / "ledger.toml").write_text("".join(tables))
    return path


def remembered(scene):
    return {role.name: role.remembered for role in scene.roles if any(role.remembered)}


def test_scenarios_on_one_map_share_a_ward(tmp_path):
    assert {open_scenario(f"market-{it}").scene.ward for it in ("brawl", "trolls")} == {"Market"}
    folder = tmp_path / "tanners_row"
    assert usual_ward(folder / "street.tmx", folder / "raid.toml", "Raid") == "Tanners row"
    assert usual_ward(folder / "2" / "street.tmx", folder / "raid.toml", "Raid") == "Raid"


def test_people_are_matched_by_name_and_extras_are_not(tmp_path):
    points = {
        "ann": "positive = 9\nnegative = 40",
        "BOSS": "negative = 5",
        "Thug 1": "negative = 7",
    }
    ledger_of(tmp_path, "the shambles", **points)
    head = 'ledger = "ledger.toml"\nward = "The Shambles"'
    path = market_with(tmp_path, ANN, BOSS, THUGS, head=head)
    assert not is_city(path)
    assert remembered(open_scenario(path).scene) == {"Ann": Scores(9, 40), "Boss": Scores(0, 5)}


def test_a_draft_or_a_copy_of_a_scenario_names_the_same_ledger(tmp_path, monkeypatch):
    monkeypatch.setattr("game.files.drafts.store.new_draft_folder", lambda: tmp_path / "draft")
    (tmp_path / "draft").mkdir()
    ledger = ledger_of(tmp_path, "Market", Ann="negative = 40")
    path = market_with(tmp_path, ANN, BOSS, head='ledger = "ledger.toml"')
    draft = draft_of(path)
    assert 'ledger = "ledger.toml"' in save_back(draft).read_text()
    copy = save_as(draft, tmp_path / "copy")
    draft.close()
    assert ledger_path(open_scenario(copy).scene).samefile(ledger)


def test_a_disguise_that_holds_hides_the_record(tmp_path):
    ledger_of(tmp_path, "Market", Ann="negative = 40")
    masked = ANN + "disguised = true\ndisguise = 100\n"
    path = market_with(tmp_path, masked, BOSS, head='ledger = "ledger.toml"', crowd=20)
    assert start(open_scenario(path).scene, 1).fighters[0].ledger.scores.negative == 0


def test_neither_standing_nor_a_scenarios_own_points_pile_up(tmp_path):
    path, ledger = market_with(tmp_path, ANN, BOSS), ledger_of(tmp_path, "Market")
    for seed in range(3):
        Fight.open(path, seed, ledger=ledger).write_to_ledger(ledger)
    assert read_ledger(ledger).recall("Market", "Ann").points == Scores(6, 0)
    assert len(read_ledger(ledger).scenes) == 3


def test_a_save_needs_no_ledger_and_is_still_the_same_fight(tmp_path):
    ledger, save = ledger_of(tmp_path, "Market", Ann="negative = 40"), tmp_path / "a.huecry"
    fight = Fight.open(market_with(tmp_path, ANN, BOSS), ledger=ledger)
    fight.save(save)
    ledger.unlink()
    assert remembered(saves.load(save).history().fight.scene) == {"Ann": Scores(6, 40)}
    for same in fight, Fight.open(save):
        same.write_to_ledger(ledger)
    assert len(read_ledger(ledger).scenes) == 1
    with pytest.raises(FileError, match="it is a save"):
        Fight.open(save, ledger=ledger)


def test_a_city_starts_from_a_ledger_and_goes_on_fading_it(tmp_path):
    first, second = (one.name for one in open_campaign("saltgate", 0).file.city.party[:2])
    points = {first: "negative = 9", second: "negative = 9\nfor_good = true"}
    ledger, save = ledger_of(tmp_path, "cornmarket", **points), tmp_path / "a.huecity"
    Campaign.open("saltgate", ledger=ledger).save(save)
    ledger.unlink()
    campaign = open_campaign(save, 0).campaign
    campaign.time += 6
    felt = (renown.feeling(campaign, campaign.characters[name], "Cornmarket") for name in points)
    assert [one.points.negative for one in felt] == [3, 9]


def test_commands_start_from_a_ledger_and_leave_it_as_it_was(tmp_path, huecry):  # noqa: F811
    scene = market_with(tmp_path, ANN, BOSS, head="max_rounds = 1")
    ledger = ledger_of(tmp_path, "Market", Ann="negative = 40")
    text, given = ledger.read_text(), ("--seed", 1, "--ledger", ledger)
    assert "Market remembers Ann (positive 6, negative 40)" in huecry("run", scene, *given).err
    lab = "simulate", scene, *given, "-n", 1, "--jobs", 1
    assert "--ledger" in huecry(*lab, "--json").out
    assert "cannot be read" in huecry("run", scene, "--ledger", Path("absent.toml"), code=2).err
    assert ledger.read_text() == text

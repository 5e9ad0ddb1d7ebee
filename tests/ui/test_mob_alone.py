"""The mob alone, by clicks and keys, with its ledger and its scene on the disk."""

import json
import shutil
from pathlib import Path

import pygame
import pytest
from typer.testing import CliRunner

from game.cli import app
from game.files.errors import FileError
from game.files.ledger.model import MOST_SCENES
from game.files.ledger.scenes import ward_of
from game.files.ledger.store import LedgerFile
from game.files.scenario.reading import open_scenario
from game.files.writing import WriteError
from game.ui.mob_alone.session import FIRST_WARD, MobSession
from rules.mob.muster import HINDER
from tests.ui.driver import Driver


class GameMaster(Driver):
    def __init__(self, ledger):
        super().__init__()
        self.ledger = ledger
        self.navigator.mob_alone(MobSession(ledger))
        self.wait()

    def wait(self):
        self.host.update(1)
        self.host.draw()

    def add(self, name, race="Neutral", disguise=""):
        self.key("a")
        self.press(f"Race, to the mob: {race}")
        self.fill(name, "0", disguise)

    def roll(self, *results):
        for result in results:
            self.type(str(result))
            self.key("return")

    def pass_hours(self, hours):
        LedgerFile(self.ledger).change(lambda ledger: ledger.after_hours(hours))
        self.wait()

    def korga(self):
        return next(one for one in self.session.tally.fighters if one.name == "Korga")

    def negative(self):
        return self.korga().ledger(self.session.rules).scores.negative

    def written(self, ward=FIRST_WARD):
        return LedgerFile(self.ledger).ledger.recall(ward, "Korga").points.negative


@pytest.fixture
def gm(tmp_path):
    master = GameMaster(tmp_path / "town.toml")
    master.add("Korga")
    master.add("Thug")
    return master


def test_a_deed_takes_two_clicks_and_a_round_one_key(gm):
    assert gm.host.screen.orders.doer.name == "Thug"
    gm.press("Korga", "Kill: A beggar")
    assert (gm.negative(), gm.written(), gm.host.popup) == (40, 40, None)
    gm.key("space")
    came = [one for one in gm.session.tally.townsfolk if one.cause == gm.korga().id]
    hinderer = next(one for one in came if one.stance is HINDER)
    assert gm.session.tally.round == 2
    assert hinderer.name.endswith(f" the {hinderer.trade}")
    assert "hp, AC" in gm.zone(hinderer.name).tip[1].text


def test_a_double_click_kills_only_one(gm):
    gm.press("Korga")
    kill = gm.zone("Kill: Thug").rect.center
    gm.click(kill)
    gm.click(kill)
    assert gm.negative() == 40


def test_undo_and_redo_reach_the_ledger_and_the_dice_fall_the_same(gm):
    gm.press("Korga", "Kill: Thug")
    after = gm.session.tally
    gm.key("ctrl+z")
    assert (gm.negative(), gm.written()) == (0, 0)
    gm.key("ctrl+y")
    assert (gm.session.tally, gm.written()) == (after, 40)
    gm.press("Undo", "Kill: Thug")
    assert gm.session.tally == after


def test_the_tables_dice_are_asked_for_by_name_and_cancelling_does_nothing(gm):
    gm.press("Dice: We roll", "Korga")
    before = gm.session.tally
    gm.press("Kill: Thug")
    gm.roll(1)
    assert str(gm.host.popup.rolling.wanted) == "Korga's hinderers, d20"
    gm.key("escape")
    assert gm.session.tally == before
    gm.press("Kill: Thug")
    gm.roll(1, 5, 7)
    assert gm.korga().queues[HINDER].schedule(1) == [*range(2, 9)]


def test_a_furtive_deed_takes_a_hide_result_and_where_the_mob_is(gm):
    gm.press("Dice: We roll", "Korga", "He acts: Furtively", "Kill: Thug")
    gm.press("He is: Inside the mob", "The mob is: All distracted")
    gm.roll("lots")
    assert "whole number" in gm.host.popup.problem
    gm.key("ctrl+a")
    gm.roll(31, 10, 1, 1, 2)  # Spot is 10 + 30 - 5
    assert gm.korga().queues[HINDER].schedule(1) == [6, 11]


def test_a_scene_survives_a_crash_and_is_counted_once(gm):
    gm.press("Korga", "Attack: Thug", "Shove: A child")
    gm.key("space")
    again = GameMaster(gm.ledger)  # the first was never closed
    assert again.session.tally == gm.session.tally
    again.press("Korga", "Kill: Thug")
    gm.wait()
    assert (again.written(), gm.negative()) == (48, 48)


def test_a_scene_that_the_ledger_no_longer_knows_is_not_counted_again(gm):
    def many_more(ledger):
        for number in range(MOST_SCENES):
            ledger = ledger.with_scene(str(number), "", "Quay", ())
        return ledger

    gm.press("Korga", "Kill: Thug")
    LedgerFile(gm.ledger).change(many_more)
    again = GameMaster(gm.ledger)
    assert (again.written(), again.negative()) == (40, 40)


def test_a_scene_of_the_first_version_opens_whole(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "mob_alone" / "first.mob.json", tmp_path)
    gm = GameMaster(tmp_path / "first.toml")
    assert (gm.session.tally.round, gm.negative(), gm.written("The market")) == (4, 40, 40)
    assert gm.korga().queues[HINDER].schedule(4) == [*range(5, 15)]
    assert gm.zone("Gib the servant")


def test_a_ledger_that_could_not_be_written_catches_up(gm, monkeypatch):
    def refuse(*_):
        raise WriteError(gm.ledger, "the disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(LedgerFile, "change", refuse)
        gm.press("Korga", "Kill: Thug", "New scene")
        assert "the disk is full" in gm.session.unsaved
    assert gm.written() == 0
    assert GameMaster(gm.ledger).written() == 40


@pytest.mark.parametrize(("hours", "negative"), [(8, 12), (20, 0)])
def test_negative_20_fades(gm, hours, negative):
    gm.press("Korga", "Attack: A beggar")
    gm.pass_hours(hours)
    assert (gm.negative(), gm.written(), gm.session.tally.arisen) == (negative, negative, False)


def test_a_murder_and_a_display_are_30_a_month_later(gm):
    gm.press("Korga", "Kill: Thug", "Display")
    gm.roll("Fireball")
    gm.press("Ledger", "30 days", "Close")
    gm.wait()
    assert (gm.negative(), gm.korga().entries) == (30, ())


def test_a_monstrous_murderer_is_one_click_away_a_month_later_at_44(tmp_path):
    gm = GameMaster(tmp_path / "town.toml")
    gm.add("Korga", "Monstrous")
    gm.press("Kill: A bystander")
    gm.pass_hours(720)
    gm.press("Edit", "Remove", "Add Korga")
    assert gm.negative() == 44


def test_the_ward_forgets_what_is_done_in_disguise_unless_he_is_captured(tmp_path):
    gm = GameMaster(tmp_path / "town.toml")
    gm.add("Korga", disguise="+40")
    gm.press("Kill: A bystander")
    assert (gm.negative(), gm.written()) == (40, 0)
    gm.press("State: Captured")
    assert gm.written() == 40


def test_the_scenes_scores_move_with_it_to_another_ward(gm):
    gm.press("Korga", "Kill: Thug", FIRST_WARD, "Another ward…")
    gm.roll("Quay")
    assert (gm.written(), gm.written("Quay"), gm.negative()) == (0, 40, 40)


def test_a_death_from_wounds_is_charged_to_whoever_is_named(gm):
    gm.press("Korga", "Attack: Thug", "Thug", "State: Down", "State: Dead")
    gm.press("Korga, who was seen to fell him")
    assert gm.negative() == 40


def test_the_ledgers_house_rules_hold(tmp_path):
    (tmp_path / "house.toml").write_text("[attitude.deeds]\nmurder = { indifferent = 25 }\n")
    (tmp_path / "town.toml").write_text('ledger_version = 1\nrules = "house.toml"\n')
    gm = GameMaster(tmp_path / "town.toml")
    gm.add("Korga")
    gm.press("Kill: A bystander")
    assert gm.negative() == 25


@pytest.mark.parametrize("name", ["", "KOR-GA", "x" * 61, "…"])
def test_a_name_that_the_ward_could_not_know_him_by_is_refused(gm, name):
    gm.add(name)
    assert gm.host.popup.problem
    assert len(gm.session.tally.fighters) == 2


def test_the_key_that_opens_a_form_is_not_typed_into_it(gm):
    gm.send(pygame.KEYDOWN, key=pygame.K_a, mod=0)
    gm.host.draw()
    gm.type("a")
    gm.send(pygame.KEYDOWN, key=pygame.K_b, mod=0)
    gm.type("B")
    assert gm.gui.typing.text == "B"


def test_the_gallery_has_its_card(gm):
    gm.press("Gallery")
    gm.key("down")
    gm.key("down")
    gm.press("The mob alone")
    assert gm.korga()


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda scene: scene.update(version=2), "newer"),
        (lambda scene: scene["tally"]["people"].pop("1"), "damaged"),
        (lambda scene: scene.pop("tally"), "damaged"),
    ],
)
def test_a_scene_that_cannot_be_read_is_refused_and_left_alone(gm, damage, complaint):
    gm.press("Korga", "Kill: Thug")
    scene = json.loads(gm.session.path.read_bytes())
    damage(scene)
    gm.session.path.write_text(json.dumps(scene))
    with pytest.raises(FileError, match=complaint):
        CliRunner().invoke(app, ["mob", str(gm.ledger)], catch_exceptions=False)
    assert json.loads(gm.session.path.read_bytes()) == scene


def test_with_no_display_the_command_says_so_and_writes_nothing(tmp_path):
    result = CliRunner().invoke(app, ["mob", str(tmp_path / "town.toml")])
    assert (result.exit_code, [*tmp_path.glob("town*")]) == (2, [])
    assert "no display" in result.output


def test_it_opens_on_the_ward_of_the_bundled_market():
    assert ward_of(open_scenario("market-brawl").scene) == FIRST_WARD

"""The manual's examples are played, and must do what their headings say."""

import re
import tomllib
from pathlib import Path

from game.city import engine, events, unattended
from tests.city.town import from_tables, only

MANUAL = (Path(__file__).parents[3] / "docs" / "city.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"### (.+)\n\n```toml\n([^`]+)```", MANUAL))


def played(heading, seed=0):
    campaign = engine.begin(from_tables(tomllib.loads(EXAMPLES[heading])).city, seed)
    list(unattended.play_out(campaign))
    return campaign


def test_every_example_has_a_test():
    assert len(EXAMPLES) == MANUAL.count("```toml") == 9


def test_a_rendezvous():
    campaign = played("A rendezvous")
    walk = only(campaign.journal, events.Travel, character="Ben")
    assert [leg.arrived for leg in walk] == [False, False, True]
    assert (campaign.outcome, campaign.time) == ("won", 18)


def test_living_on_the_streets():
    campaign = played("Living on the streets")
    assert (campaign.outcome, campaign.coins) == ("won", 10)
    assert only(campaign.journal, events.Trial, about="Endure against sleeping rough")
    assert only(campaign.journal, events.Attention, cause="thieving")


def test_on_the_run_only_the_move_between_safe_houses_is_a_risk():
    runs = [played("On the run between safe houses", seed) for seed in range(12)]
    checks = [check for run in runs for check in only(run.journal, events.Encounter)]
    assert {(check.time, check.chance) for check in checks} == {(24, 2)}
    assert all(run.outcome == "won" for run in runs if not run.fights)


def test_foreigners():
    runs = [played("Foreigners, curfews and checkpoints", seed) for seed in range(12)]
    assert only(runs[0].journal, events.Travel)[0].obstacle == "the ban on his kind"
    checks = [check for run in runs for check in only(run.journal, events.Encounter)]
    assert {(check.time, check.chance) for check in checks} == {(18, 2), (21, 3)}


def test_serving_in_the_watch():
    campaign = played("Serving in the watch")
    patrols = only(campaign.journal, events.Patrol)
    assert (len(patrols), patrols[0].brewing) == (12, (("famine", 3),))
    assert len(only(campaign.journal, events.Gain, text="Pay.")) >= 11
    assert campaign.outcome == "timeout"


def test_a_hunt():
    campaign = played("A hunt")
    assert (campaign.outcome, campaign.leads) == ("won", ["lair", "caught"])


def test_a_heist_is_won_only_if_the_plans_are_found_in_time():
    runs = [played("A heist against a deadline", seed) for seed in range(12)]
    assert {(run.outcome, "plans" in run.leads) for run in runs} == {("won", True), ("lost", False)}


def test_a_ruined_city():
    campaign = played("A ruined city")
    assert only(campaign.journal, events.Travel)[0].obstacle == "ruin"
    assert only(campaign.journal, events.Explore)[0].found == ("the vault",)
    assert campaign.outcome == "won"


def test_war_fire_and_plague():
    campaign = played("War, fire and plague")
    assert [keep.coins for keep in only(campaign.journal, events.Upkeep)] == [2, 2, 2]
    saves = [save.about for save in only(campaign.journal, events.Trial)]
    assert saves == ["Dodge against the fire"] * 2 + ["Endure against the plague"]
    assert campaign.outcome == "won"

"""Every screen fits the window, and stands up to a restless hand."""

import os
import random
import time

import pygame
import pytest

from game.expert.levels import Level, Levels
from game.files.scenario.reading import open_scenario
from game.tactics.plans import NO_PLAN
from game.ui import still
from game.ui.animation.paths import middles
from game.ui.display import first_size
from game.ui.kit import text
from game.ui.screens.fight import FightScreen
from game.ui.screens.loading import Loading
from tests.ui.driver import Driver
from tests.ui.stepped import Stepped

KEYS = [*"123456789ftvhxrlgopc,.[]=-", "space", "tab", "escape", "return", "ctrl+z", "ctrl+y", "f1"]
KEYS += [*"ijy", "left", "right", "up", "down", "home", "end", "backspace"]
SIZES = (1280, 720), (1024, 768), (1920, 810), (640, 900), (90, 60)

SOAK_SECONDS = float(os.environ.get("HUECRY_SOAK_SECONDS", "0"))
"""Set by hand, to go on fidgeting in each scene for so long, with fresh seeds."""


def assert_fits(window):
    area = window.gui.area.inflate(1, 1)
    assert [zone.name for zone in window.gui.zones if not area.contains(zone.rect)] == []


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (3840, 2160)])
def test_from_the_gallery_to_the_fight_nothing_leaves_the_window(size):
    window = Driver(size)
    window.navigator.gallery()
    window.host.draw()
    assert_fits(window)
    window.key("b")
    window.settle()
    assert_fits(window)
    window.press("Play")
    window.settle()
    for key in "9", "escape", "f1":
        window.key(key)
        assert_fits(window)


def test_enter_in_the_gallery_plays_the_market_and_then_the_window_rests():
    window = Driver()
    window.navigator.gallery()
    window.host.draw()
    window.hover((640, 200))  # where the mouse happens to be must not matter
    window.key("return")
    window.settle()
    assert window.fight.scene.name == "Market brawl"
    assert window.session.awaiting
    window.host.screen.saver.close()
    for _ in range(60):
        window.host.update(1)
        window.host.draw()
    assert not window.host.update(1)


@pytest.mark.parametrize("desktop", [(1280, 720), (1366, 768), (1024, 768), (3840, 2160)])
def test_the_first_window_fits_the_desktop(desktop):
    assert pygame.Rect((0, 0), desktop).contains((0, 0), first_size(desktop))


def test_a_still_shows_the_whole_map_and_follows_the_seed():
    scenario = open_scenario("market-brawl")
    one, other = (still.picture(scenario, seed) for seed in (1, 2))
    assert one.size == (48 * 64, 48 * 64)
    assert one != other


def fidget(window, luck):
    width, height = window.gui.surface.size
    anywhere = luck.randrange(width), luck.randrange(height)
    zones = [
        zone for zone in window.gui.zones if zone.click and zone.name not in ("Quit", "Gallery")
    ]
    roll = luck.random()
    if roll < 0.3:
        window.click(anywhere, luck.choice([1, 1, 3]))
    elif roll < 0.55 and zones:
        window.click(window.gui.pixels(luck.choice(zones).rect).center)
    elif roll < 0.85:
        window.key(luck.choice(KEYS))
    elif roll < 0.97:
        window.hover(anywhere)
        window.send(pygame.MOUSEWHEEL, y=luck.choice([-2, 1]))
        window.send(pygame.TEXTINPUT, text=luck.choice(["7", "-", "é", "\0"]))
    else:
        window.host.draw(pygame.Surface(luck.choice(SIZES), 0, 32))


def fidget_through(scene, seed, steps):
    print(f"fidget_through({scene!r}, {seed}, {steps})")  # shown if it fails
    luck, oracle = random.Random(f"{scene} {seed}"), Stepped()
    window = Driver.at(scene, seed, oracle=oracle)
    window.session.autoplay.use(NO_PLAN, Levels(*luck.choices(list(Level), k=2)))
    oracle.pace = 1
    window.key("i")
    for _ in range(steps):
        fidget(window, luck)
        if isinstance(window.host.screen, Loading):
            window.settle()
        window.host.update(luck.choice([0.05, 1, 5]))
        window.host.draw()
    if isinstance(window.host.screen, FightScreen):
        window.session.animator.finish()
        stage = window.session.stage
        places = middles(window.fight.layout, window.fight.crowd.at)
        assert (stage.placement.everyone().places == places).all()
    window.navigator.leave()


SCENES = ["festival-assassination", "market-witness", "rookery-raid"]
SCENES += ["market-brawl", "dockside-arrest", "riot"] if SOAK_SECONDS else []


@pytest.mark.parametrize("scene", SCENES)
def test_random_clicks_keys_and_sizes_leave_the_picture_true(scene, tmp_path, monkeypatch, stepped):
    stepped.pace = 2
    monkeypatch.chdir(tmp_path)
    deadline = time.monotonic() + SOAK_SECONDS
    fidget_through(scene, 1, 50)
    while time.monotonic() < deadline:
        fidget_through(scene, random.randrange(1_000_000), 300)


def test_saves_are_listed_by_title_and_kind_and_a_renamed_one_by_its_name(saves):
    window = Driver.at("festival-assassination")
    saver = window.host.screen.saver
    saver.autosave()
    saver.save(replay=True)
    (saves / "before-the-toast.huecry").write_bytes(saver.rescue().read_bytes())
    window.key("ctrl+o")
    assert {(item.name, item.detail) for item in window.host.popup.items} == {
        ("The Lantern Festival", "autosave"),
        ("The Lantern Festival", "replay"),
        ("The Lantern Festival", "save"),
        ("before-the-toast", "save"),
    }


def lettering_of(window, monkeypatch):
    lettered, real = [], text.lettering
    monkeypatch.setattr(text, "lettering", lambda *what: lettered.append(what[0]) or real(*what))
    window.host.draw()
    return lettered


def test_the_festivals_card_says_what_is_to_be_done(monkeypatch):
    window = Driver()
    window.navigator.gallery()
    assert "Vesper must kill him" in " ".join(lettering_of(window, monkeypatch))


@pytest.mark.parametrize("scene", ["festival-assassination", "dockside-arrest"])
def test_a_briefing_cuts_no_plan_short(scene, monkeypatch):
    window = Driver.at(scene)
    window.press("Menu", "Briefing and plans")
    assert window.zone("No plan")
    assert [words for words in lettering_of(window, monkeypatch) if words.endswith("…")] == []

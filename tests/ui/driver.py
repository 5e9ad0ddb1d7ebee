"""Drives the window's screens with real mouse and key events, on a surface with no display."""

import time

import pygame

from game.expert.levels import ALL_QUICK
from game.files.bundled import bundled
from game.files.scenario.reading import open_scenario
from game.tactics.plans import NO_PLAN
from game.ui.controls import Controls
from game.ui.play.session import Session
from game.ui.screen_host import ScreenHost
from game.ui.screens.fight import FightScreen
from game.ui.screens.loading import Loading
from game.ui.screens.navigator import Navigator

PATIENCE = 120


class Driver:
    def __init__(self, size=(1280, 720)):
        pygame.display.init()
        self.host = ScreenHost(pygame.Surface(size, 0, 32))
        self.gui, self.controls = self.host.gui, Controls(self.host)
        self.navigator = Navigator(self.host)

    @classmethod
    def at(
        cls,
        scene,
        seed=1,
        size=(1280, 720),
        *,
        plan=NO_PLAN,
        auto=False,
        levels=ALL_QUICK,
        oracle=None,
    ):
        """At the player's first turn, or with `auto` at the very start."""
        driver = cls(size)
        driver.host.oracle = oracle
        scenario = scene if hasattr(scene, "scene") else open_scenario(scene)
        session = Session.begin(scenario, seed, plan, auto=auto, levels=levels)
        driver.host.show(FightScreen(driver.host, session, driver.navigator))
        driver.host.draw()
        if not auto:
            driver.settle()
        return driver

    @property
    def session(self):
        return self.host.screen.session

    @property
    def selection(self):
        return self.host.screen.selection

    @property
    def fight(self):
        return self.session.fight

    def fighter(self, name):
        return next(each for each in self.fight.fighters.values() if each.name == name)

    def settle(self):
        """Let time pass until nothing is moving."""
        while isinstance(self.host.screen, Loading):
            self.host.update(0.01)
            time.sleep(0.01)
        self.host.draw()
        for _ in range(5000):
            self.host.update(10)
            if self.host.popup or not self.session.lively:
                break
        self.host.update(10)
        self.host.draw()

    def until(self, holds):
        """Let real time pass until another process has made something so."""
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline
            time.sleep(0.02)
            self.host.update(1)
        self.host.draw()

    def send(self, kind, **details):
        self.controls.handle(pygame.Event(kind, **details))

    def hover(self, pixel):
        self.send(pygame.MOUSEMOTION, pos=pixel)
        self.host.draw()

    def click(self, pixel, button=pygame.BUTTON_LEFT):
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.host.draw()

    def pixel(self, square):
        """Where a square is, once the camera has been brought to it."""
        camera = self.selection.board.camera
        if not camera.clear.scale_by(0.4).collidepoint(camera.rect(square).center):
            camera.move_to(self.session.stage.place(square))
        return camera.rect(square).center

    def zone(self, name):
        zones = [zone for zone in self.gui.zones if zone.name == name]
        assert zones, f"{name} is not among {[zone.name for zone in self.gui.zones if zone.name]}"
        return zones[-1]

    def press(self, *names):
        for name in names:
            assert self.zone(name).click, f"{name} is greyed"
            self.click(self.gui.pixels(self.zone(name).rect).center)

    def key(self, name):
        mod = pygame.KMOD_CTRL if name.startswith("ctrl+") else 0
        mod |= pygame.KMOD_SHIFT if "shift+" in name else 0
        key = pygame.key.key_code(name.removeprefix("ctrl+").removeprefix("shift+"))
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            self.send(kind, key=key, mod=mod)
        self.host.draw()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.host.draw()

    def fill(self, *answers):
        for answer in answers:
            self.send(pygame.TEXTINPUT, text=answer)
            self.key("tab")
        self.key("return")

    def act_on(self, person, *names):
        """Right-click somebody, and choose from his menu."""
        self.click(self.pixel(self.fighter(person).at), pygame.BUTTON_RIGHT)
        self.press(*names)
        self.settle()

    def did(self, kind):
        return [event for event in self.session.history.events_so_far() if isinstance(event, kind)]


def figure(name, template, side, at, **extras):
    lines = [f"{key} = {value}" for key, value in extras.items()]
    head = (
        f'[[fighter]]\nname = "{name}"\ntemplate = "{template}"\nside = "{side}"\nat = {list(at)}'
    )
    return "\n".join([head, *lines, ""])


def market_with(folder, *figures, head="", crowd=0):
    """A scenario file for the open middle of the market, about [20, 24]."""
    path = folder / "scene.toml"
    market = (bundled("maps") / "market.tmx").as_posix()
    path.write_text(f"map = '{market}'\n{head}\n[crowd]\nsize = {crowd}\n" + "".join(figures))
    return path

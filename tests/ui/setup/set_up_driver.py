"""Drives the set-up screen, from the gallery."""

import pygame

from game.ui.screens.loading import Loading
from game.ui.setup.screen import SetUpScreen
from tests.ui.driver import Driver

PARTY = """\
Brannoc: Male human Ftr5; CR 5; Medium humanoid; HD 5d10+10; hp 44; Init +1; Spd 20 ft.; AC 19;
Base Atk +5; Grp +8; Atk +10 melee (1d8+5/19-20, longsword); SV Fort +6, Ref +2, Will +2.

Tamsin: Female elf Rog5; CR 5; Medium humanoid; HD 5d6+5; hp 25; Init +4; Spd 30 ft.; AC 18;
Base Atk +3; Grp +3; Atk +8 melee (1d6+1/18-20, rapier); SV Fort +2, Ref +8, Will +1.
"""


class SetUpDriver(Driver):
    def __init__(self, size=(1280, 720)):
        super().__init__(size)
        self.navigator.gallery()
        self.host.draw()

    @property
    def bench(self):
        return self.host.screen.bench

    @property
    def scene(self):
        return self.bench.reading.scene

    def wait(self):
        """Let any loading or slow work finish."""

        def idle():
            screen = self.host.screen
            working = isinstance(screen, SetUpScreen) and screen.bench.doing
            return not (working or isinstance(screen, Loading))

        self.until(idle)

    def back_at_the_set_up(self):
        self.until(lambda: isinstance(self.host.screen, SetUpScreen))
        self.wait()

    def drop(self, path):
        self.send(pygame.DROPFILE, file=str(path))
        self.wait()

    def middle(self, name):
        return self.gui.pixels(self.zone(name).rect).center

    def on_map(self, column, row):
        return self.host.screen.view.camera.pixel((column + 0.5, row + 0.5))

    def drag(self, start, end):
        self.hover(start)
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        self.hover(end)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
        self.host.draw()

    def answer(self, text):
        """Type `text` in the field that has the focus, and press Enter."""
        self.key("ctrl+a")
        self.type(str(text))
        self.key("return")
        self.wait()

    def places(self):
        return {role.name: self.scene.street.xy(role.at) for role in self.bench.reading.roles}

    def complaint(self):
        return " ".join(row.text for row in self.host.popup.card)

"""A sketched fight with the players' screen on it, which keeps a checksum of every frame."""

from types import SimpleNamespace
from zlib import crc32

import pygame

from game.fight.game_master import Intervention
from game.fight.history import History
from game.tactics.reacting import react
from game.ui.kit.gui import Gui
from game.ui.play.session import Session
from game.ui.players.view import PlayersView
from tests.sketch import scripted, stage

STREET = """
    ..........+...
    .Ab....o..|...
    .B........|.y.
    ......o...|...
    ##############
    z#############
"""
"""The party, a foe in the street, one in a shut room, and one who is well out of the way."""

LURKER = {"hidden": True, "skills": {"hide": 60}}
FRAME = 0.15
A, B, FOE, INMATE, ASSASSIN = range(5)


class Watched:
    def __init__(self, picture=STREET, side=None, **settings):
        self.table = stage(picture, **{"z": LURKER, **settings})
        self.at = self.table.at
        tiled = SimpleNamespace(street=self.table.fight.scene.street)
        self.session = Session(History.of(self.table.fight), tiled)
        self.session.view_as(side)
        self.view, self.gui = PlayersView(self.session), Gui(pygame.Surface((560, 315), 0, 32))
        self.stage = self.view.animator.stage
        self.frames, self.words = [], set()
        self.frame()

    def frame(self):
        self.view.update(FRAME)
        self.gui.surface.fill((150, 150, 150))
        self.view.draw(self.gui)
        self.frames.append(crc32(self.gui.surface.get_buffer()))
        self.words |= {one.text for one in self.stage.effects if one.kind in ("score", "remark")}

    def play(self, *commands, dice=()):
        """Play `commands` or interventions, watching each out, and then a little more."""
        history = self.session.history
        for command in commands:
            with scripted(dice):
                if isinstance(command, Intervention):
                    happened = history.intervene(command)
                else:
                    happened = history.play(command, follow=react)
            self.session.animator.play(happened, history.view())
            while self.view.animator.busy:
                self.frame()
        for _ in range(3):
            self.frame()
        return self

    def sees(self, person):
        return bool(self.stage.pose().visible[person])

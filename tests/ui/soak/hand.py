"""A restless hand. Each gesture is one input, and yields the events that a window would get."""

from collections import defaultdict

import pygame
from pygame import Event

from game.ui.screens.fight import FightScreen
from game.ui.setup.screen import SetUpScreen
from tests.ui.setup.set_up_driver import PARTY
from tests.ui.soak.belongings import DROPPED

SIZES = (1024, 768), (960, 405), (400, 560), (90, 60), (90, 700), (1, 1)
KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789,.[]=-", "space", "tab", "escape", "return", "f1"]
EDITING = ["left", "right", "up", "down", "home", "end", "backspace", "delete", "page up"]
EDITING += ["tab", "shift+tab", "shift+left", "shift+home", "ctrl+left", "ctrl+backspace"]
EDITING += [f"ctrl+{letter}" for letter in "acvxzy"]
HELD = "left shift", "left", "right", "up", "down"
WORDS = ["1", "2", "3", "5", "7", "12", "20", "30", "-1", "0", "+4", "1d6+2", "3 days", "Korga"]
ODD = ["", " ", "-", "−3", "1.5", "1e9", "nan", "9" * 30, "9" * 5000, "²", "٣", "00", "1 2", "0d0"]
ODD += ["é", "e\u0301", "東京", "שלום", "👩‍👩‍👧", "\0", "\ud800", "\u202e", "a\nb", "\t", "W" * 300]
ODD += ['"', "'''", "\\", "<b>", "{0}", "%s", "[x]", ".", "..", "a/b", "~", "~nobody0", "a.gif"]
ODD += ["999999", "-999999", "999d999", *DROPPED]

COSTLY = {"Market", "Docks", "Slum", "Temple", "Gate", "Bridge", "Roll again", "Export…"}
COSTLY |= {"Small", "Medium", "Large", "Huge", "r", "Open…"}
COSTLY |= {"Open the report", "Save a replay", "Save", "Save as…", "ctrl+s", "ctrl+q", "Quit"}
"""Zones and keys that cost as much as a hundred others, and so are tried less often."""

BACKWARD = {"ctrl+z", "Undo", ",", "Back a turn", "Timeline", "p", "Pause", "escape"}
ONWARD = {"t", "space", "return", "down", "."}
"""A game would never get far if the hand went back as readily as it goes on."""


class Hand:
    def __init__(self, luck, host, home, *, thrifty):
        self._luck, self._host, self._gui, self._home = luck, host, host.gui, home
        self._liking = defaultdict(lambda: 1.0, dict.fromkeys(COSTLY, 0 if thrifty else 0.04))
        self._liking |= dict.fromkeys(BACKWARD, 0.3)
        self.aimed_at = ""
        """The name of the zone or the key that the last gesture was meant for."""

    def tire(self):
        """Do less of what was last done, since it led away from the screen."""
        self._liking[self.aimed_at] /= 8

    def gesture(self):
        usual = {
            self._click_zone: 26,
            self._click_map: 12,
            self._offered_key: 16,
            self._onward_key: 8,
            self._any_key: 6,
            self._move: 16,
            self._wheel: 6,
            self._drag: 6,
            self._click_anywhere: 5,
            self._type: 3,
            self._hold: 2,
            self._drop: 0.3,
            self._mishap: 1.5,
            self._resize: 0.2,
        }
        if self._gui.typing:
            usual |= {self._type: 20, self._answer: 30, self._edit: 20}
        self.aimed_at = ""
        return self._luck.choices(list(usual), list(usual.values()))[0]()

    def _liked(self, things, name):
        """One of `things`, or None if the hand has tired of the one that came up."""
        if not things:
            return None
        thing = self._luck.choice(things)
        self.aimed_at = name(thing)
        return thing if self._luck.random() < self._liking[self.aimed_at] else None

    def _anywhere(self):
        return tuple(self._luck.randrange(side) for side in self._gui.surface.size)

    def _in_zone(self, *uses):
        """A pixel in a zone that has one of the `uses`, if one is to be had."""
        zones = [zone for zone in self._gui.zones if any(getattr(zone, use) for use in uses)]
        for _ in range(3):
            if zone := self._liked(zones, lambda zone: zone.name):
                rect, scale = zone.rect, self._gui.scale
                across, down = (self._luck.uniform(0.1, 0.9) for _ in range(2))
                return int((rect.x + rect.w * across) * scale), int(
                    (rect.y + rect.h * down) * scale
                )
        return None

    def _on_map(self):
        """A pixel on or near a fighter, if the screen has any."""
        screen, luck = self._host.screen, self._luck
        if self._host.popup or not isinstance(screen, FightScreen | SetUpScreen):
            return self._in_zone("click", "drag", "pan")
        if isinstance(screen, FightScreen):
            stage, camera = screen.session.stage, screen.board.camera
        else:
            stage, camera = screen.bench.stage, screen.view.camera
        places = [stage.where(one.id) for one in stage.fighters() if stage.shows(one.id)]
        reach = luck.choice([0, 0, 0, 1, 3, 15])
        place = [at + luck.uniform(-reach, reach) for at in luck.choice(places or [(0, 0)])]
        pixel = tuple(map(int, camera.pixel(place)))
        return pixel if self._gui.surface.get_rect().collidepoint(pixel) else self._anywhere()

    def _moved(self, pixel):
        return Event(pygame.MOUSEMOTION, pos=pixel, rel=(9, -7), buttons=(1, 0, 0))

    def _click(self, pixel, buttons):
        yield self._moved(pixel or self._anywhere())
        if pixel:
            button = self._luck.choice(buttons)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * self._times(0.04):
                yield Event(kind, pos=pixel, button=button)

    def _times(self, chance_of_two):
        return 1 + (self._luck.random() < chance_of_two)

    def _click_zone(self):
        return self._click(self._in_zone("click", "context", "press", "drag"), [1] * 9 + [3])

    def _click_map(self):
        return self._click(self._on_map(), [1, 3])

    def _click_anywhere(self):
        pixel = self._anywhere()
        under = self._gui.zone_at([at / self._gui.scale for at in pixel])
        liked = not under or self._liked([under], lambda zone: zone.name)
        return self._click(pixel if liked else None, [1, 1, 1, 2, 3, 4])

    def _move(self):
        yield self._moved(self._luck.choice([self._on_map, self._on_tip])() or self._anywhere())

    def _on_tip(self):
        return self._in_zone("tip", "click")

    def _wheel(self):
        yield self._moved(self._in_zone("wheel") or self._anywhere())
        yield Event(pygame.MOUSEWHEEL, y=self._luck.choice([-9, -2, -1, -1, 0, 1, 1, 2, 9]))

    def _drag(self):
        """Drag something, perhaps out of the window, and perhaps with a key pressed on the way."""
        luck = self._luck
        start = self._in_zone("drag", "pan") if luck.random() < 0.7 else self._on_map()
        start, button = start or (0, 0), luck.choice([1, 1, 1, 2, 3])
        end = luck.choice([self._on_map(), self._anywhere(), self._anywhere()]) or (-40, 5000)
        yield self._moved(start)
        yield Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        yield self._moved(end)
        if luck.random() < 0.15:
            yield from self._offered_key()
        if luck.random() < 0.95:  # or else it is still held during whatever comes next
            yield Event(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def _key(self, name):
        if name is None:
            yield from self._move()
            return
        mod = pygame.KMOD_CTRL * ("ctrl+" in name) | pygame.KMOD_SHIFT * ("shift+" in name)
        key = pygame.key.key_code(name.removeprefix("ctrl+").removeprefix("shift+"))
        for _ in range(self._times(0.04)):
            yield Event(pygame.KEYDOWN, key=key, mod=mod)
            if len(name) == 1:
                yield Event(pygame.TEXTINPUT, text=name)
        yield Event(pygame.KEYUP, key=key, mod=mod)

    def _offered_key(self):
        return self._key(self._liked(sorted(self._gui.keys), str))

    def _onward_key(self):
        return self._key(self._liked(sorted(ONWARD & self._gui.keys.keys()), str))

    def _any_key(self):
        return self._key(self._liked(KEYS + EDITING, str))

    def _edit(self):
        return self._key(self._luck.choice(EDITING))

    def _hold(self):
        kind = self._luck.choice([pygame.KEYDOWN, *[pygame.KEYUP] * 4])
        yield Event(kind, key=pygame.key.key_code(self._luck.choice(HELD)), mod=0)

    def _type(self):
        yield Event(pygame.TEXTINPUT, text=self._luck.choice(self._luck.choice([WORDS, ODD])))

    def _answer(self):
        """Type over what a field holds, and go on."""
        yield from self._key("ctrl+a")
        yield from self._type()
        yield from self._key(self._liked(["return", "return", "tab"], str))

    def _drop(self):
        name = self._liked([*DROPPED, PARTY, "\0?"], str)
        yield Event(pygame.DROPBEGIN)
        if name in DROPPED:
            yield Event(pygame.DROPFILE, file=str(self._home / name))
        elif name:
            yield from (Event(pygame.DROPTEXT, text=line) for line in name.splitlines())
        yield Event(pygame.DROPCOMPLETE)

    def _mishap(self):
        """Something that comes with nothing before it."""
        kinds = pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.MOUSEBUTTONUP
        yield Event(self._luck.choice(kinds), pos=self._anywhere(), button=1)

    def _resize(self):
        yield Event(pygame.VIDEORESIZE, size=self._luck.choice(SIZES))

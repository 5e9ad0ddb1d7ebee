"""Turns the mouse and the keyboard into whatever the last frame offered."""

import math
import time
from dataclasses import replace
from pathlib import Path

import pygame

from game.ui.kit.gui import Zone
from game.ui.kit.theme import Point
from game.ui.screen_host import ScreenHost

SLACK = 6
"""Units that the mouse may move while pressed, and still have clicked."""

DOUBLE_CLICK_SECONDS = 0.4

PASSING = pygame.MOUSEMOTION, pygame.KEYUP
"""Events that take up nothing on offer, and so need no fresh frame before them."""

_ALIASES = {"enter": "return", "+": "=", "[+]": "=", "[-]": "-", "ctrl+shift+z": "ctrl+y"}


def key_name(event: pygame.Event) -> str:
    """The name of the key in `event`, such as `f` or `ctrl+z`. Digits go by their place."""
    place = getattr(event, "scancode", 0)
    if pygame.KSCAN_1 <= place <= pygame.KSCAN_0:
        return str((place - pygame.KSCAN_1 + 1) % 10)
    name = pygame.key.name(event.key)
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        name = f"ctrl+{'shift+' * bool(event.mod & pygame.KMOD_SHIFT)}{name}"
    return _ALIASES.get(name, name)


class Controls:
    def __init__(self, host: ScreenHost) -> None:
        self._host, self._gui = host, host.gui
        self._pressed: Zone | None = None
        self._pressed_at: Point = (0, 0)
        self._panning = False
        self._pressed_when = -math.inf
        self._down: set[int] = set()
        self._shortcut = False  # the key that is down has acted, and so must not be typed too
        self._dropping: list[str] | None = None  # the lines so far, while a drop is under way

    def handle(self, event: pygame.Event) -> bool:
        """Handle `event`, and return whether it may have changed what is on offer."""
        match event.type:
            case pygame.QUIT:
                self._host.quit()
            case pygame.MOUSEMOTION:
                return self._move(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                return self._press(event.pos, event.button)
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                return self._release(event.button)
            case pygame.MOUSEWHEEL:
                self._turn_wheel(event.y)
            case pygame.WINDOWLEAVE if not self._pressed:
                self._gui.pointer = -1, -1
            case pygame.DROPBEGIN | pygame.DROPFILE | pygame.DROPTEXT | pygame.DROPCOMPLETE:
                return self._drop(event)
            case _:
                return self._handle_keys(event)
        return False

    def _drop(self, event: pygame.Event) -> bool:
        """Text may be dropped a line at a time, so it is handed over when the drop is complete."""
        gui, text = self._gui, ""
        match event.type:
            case pygame.DROPBEGIN:
                self._dropping = []
            case pygame.DROPFILE if gui.take_file:
                gui.take_file(Path(event.file))
            case pygame.DROPTEXT if self._dropping is not None:
                self._dropping.append(event.text)
                return False
            case pygame.DROPTEXT:
                text = event.text
            case pygame.DROPCOMPLETE:
                text, self._dropping = "\n".join(self._dropping or ()), None
        if text and gui.take_text:
            gui.take_text(text)
        return True

    def _handle_keys(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return self._key_down(event)
        if event.type == pygame.KEYUP:
            self._shortcut = False
            self._down.discard(event.key)
            self._host.held.discard(pygame.key.name(event.key))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._shortcut = False
            self._down.clear()
            self._host.held.clear()
        elif event.type == pygame.TEXTINPUT and self._gui.typing and not self._shortcut:
            self._gui.typing.type(event.text)
            return True
        return False

    def _key_down(self, event: pygame.Event) -> bool:
        """A field has the first use of a key, and only in a field does a held key repeat."""
        gui, name, repeated = self._gui, key_name(event), event.key in self._down
        self._down.add(event.key)
        self._shortcut &= repeated
        if field := gui.typing:
            if field.press(gui, name, shift=bool(event.mod & pygame.KMOD_SHIFT)):
                return True
            if name == "escape" and not self._host.popup:
                gui.focus_on(None)
                return True
        if repeated:
            return False
        self._host.held.add(name)
        if action := gui.keys.get(name):
            self._shortcut = True
            action()
        return action is not None

    def _turn_wheel(self, notches: int) -> None:
        if (zone := self._gui.zone_at(self._gui.mouse)) and zone.wheel:
            zone.wheel(notches)

    def _press(self, pointer: Point, button: int) -> bool:
        gui, focus = self._gui, self._gui.focus
        now, near = time.monotonic(), math.dist(pointer, self._pressed_at) <= SLACK * gui.scale
        clicks = 1 + (near and now - self._pressed_when < DOUBLE_CLICK_SECONDS)
        gui.pointer, self._pressed_at, self._pressed_when = pointer, pointer, now
        self._pressed, self._panning = gui.zone_at(gui.mouse), False
        self._shortcut = False
        if not (self._pressed and self._pressed.field):
            gui.focus_on(None)
        if self._pressed and self._pressed.press:
            self._pressed.press(clicks)
        if (zone := self._pressed) and (zone.pan or zone.release) and button != pygame.BUTTON_LEFT:
            self._pressed = replace(zone, drag=None)  # the other buttons only pan or click
        if self._pressed and self._pressed.drag:
            self._pressed.drag(gui.mouse)
        return gui.focus is not focus or bool(zone and (zone.press or zone.drag))

    def _move(self, pointer: Point) -> bool:
        gui, zone = self._gui, self._pressed
        (x, y), gui.pointer = gui.pointer, pointer
        if zone and zone.drag:
            zone.drag(gui.mouse)
        elif zone and zone.pan:
            self._panning |= math.dist(pointer, self._pressed_at) > SLACK * gui.scale
            if self._panning:
                zone.pan(x - pointer[0], y - pointer[1])
        return bool(zone and zone.drag)

    def _release(self, button: int) -> bool:
        pressed, self._pressed = self._pressed, None
        if pressed and pressed.drag and pressed.release:
            pressed.release()
            return True
        zone = self._gui.zone_at(self._gui.mouse)
        if self._panning or not (pressed and zone and zone.rect == pressed.rect):
            return False
        if action := {pygame.BUTTON_LEFT: zone.click, pygame.BUTTON_RIGHT: zone.context}.get(
            button
        ):
            action()
        return action is not None

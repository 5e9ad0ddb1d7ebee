"""Asks which stretch of a fight a clip is to show, and what kind of clip it is to be."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.fight.history import Moment
from game.fight.state import events
from game.files.clip_options import FORMATS
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.gui import Action, Gui, Zone
from game.ui.kit.theme import BODY, GOLD, SMALL, SOFT, Point
from game.ui.kit.widgets import Button

AS_NEEDED = "As needed"
CHOICES = {
    "Format": tuple(kind.name for kind in FORMATS.values()),
    "Length": (AS_NEEDED, "10 s", "20 s", "30 s", "60 s"),
    "Size": ("800×450", "1280×720", "1920×1080", "1080×1920"),
}
LABEL, ROW = 70, 42


class ClipDialog:
    """`go_on` is called when the choices are made."""

    def __init__(self, moments: Sequence[Moment], go_on: Callable[["ClipDialog"], object]) -> None:
        self.moments, self._go_on = moments, go_on
        opened = {
            event.round: at
            for at, moment in enumerate(moments)
            for event in moment.events
            if isinstance(event, events.Round)
        }
        self._rounds = list(opened) or [moments[0].fight.round]
        self._marks = [0, *list(opened.values())[1:], len(moments) - 1]  # between the rounds
        self._ends = [0, len(self._rounds)]  # of the stretch, as places among the marks
        self._chosen = {"Length": AS_NEEDED}
        self._choose("Format", CHOICES["Format"][0])

    @property
    def stretch(self) -> Sequence[Moment]:
        return self.moments[self._marks[self._ends[0]] : self._marks[self._ends[1]] + 1]

    @property
    def suffix(self) -> str:
        return next(end for end, kind in FORMATS.items() if kind.name == self._chosen["Format"])

    @property
    def length(self) -> str | None:
        return None if self._chosen["Length"] == AS_NEEDED else self._chosen["Length"]

    @property
    def size(self) -> str:
        return self._chosen["Size"]

    def _choose(self, what: str, choice: str) -> None:
        self._chosen[what] = choice
        if what == "Format":
            self._chosen["Size"] = "{}×{}".format(*FORMATS[self.suffix].size)

    def draw(self, gui: Gui, close: Action) -> None:
        gui.cover(150)
        rect = widgets.centred(gui, (600, 356))
        gui.panel(rect, theme.SOLID)
        box = rect.inflate(-44, -36)
        gui.text("Save a clip", (box.x, box.y + 10), theme.HEADING, GOLD)
        about = "Drag the handles to film only a stretch of the fight. A clip hides nothing."
        gui.text(about, (box.x, box.y + 36), BODY, SOFT)
        self._draw_stretch(gui, FRect(box.x + LABEL + 8, box.y + 62, box.w - LABEL - 16, 66))
        gui.text("Rounds", (box.x, box.y + 90))
        for row, (what, choices) in enumerate(CHOICES.items()):
            place = FRect(box.x + LABEL, box.y + 144 + row * ROW, box.w - LABEL, 32)
            gui.text(what, (box.x, place.centery))
            buttons = [
                Button(one, partial(self._choose, what, one), lit=one == self._chosen[what])
                for one in choices
            ]
            widgets.switch(gui, place, what, buttons)
        save = Button("Save…", partial(self._go_on, self), key="return", lit=True)
        widgets.button_row(gui, box, [Button("Cancel", close), save])

    def _draw_stretch(self, gui: Gui, track: FRect) -> None:
        pitch, y = track.w / len(self._rounds), track.y + 28
        left, right = (track.x + pitch * end for end in self._ends)
        bounds = track.left - 10, (left + right) / 2, track.right + 10
        for end, name in enumerate(("First round", "Last round")):
            half = FRect(bounds[end], track.y, bounds[end + 1] - bounds[end], track.h)
            gui.add(Zone(half, name, drag=partial(self._drag, end, track.x, pitch)))
        gui.bar(FRect(track.x, y - 1, track.w, 3), theme.RULE)
        gui.bar(FRect(left, y - 2, right - left, 5), GOLD)
        every = int(22 // pitch) + 1
        for place, number in list(enumerate(self._rounds))[::every]:
            gui.bar(FRect(track.x + place * pitch, y - 5, 1, 10), SOFT)
            gui.text(str(number), (track.x + (place + 0.5) * pitch, y - 17), SMALL, SOFT, align=0.5)
        for x in left, right:
            gui.picture(shapes.emblem("circle", gui.px(19), GOLD, 0, 255), (x, y))
        gui.text(self._in_words(), (track.centerx, y + 24), theme.STRONG, align=0.5)

    def _in_words(self) -> str:
        first, last = self._rounds[self._ends[0]], self._rounds[self._ends[1] - 1]
        if self._ends == [0, len(self._rounds)]:
            return "The whole fight"
        return f"Round {first}" if first == last else f"Rounds {first} to {last}"

    def _drag(self, end: int, left: float, pitch: float, mouse: Point) -> None:
        """Bring the handle at one `end` to the mouse, but not past the other."""
        first, last = self._ends
        least, most = (first + 1, len(self._rounds)) if end else (0, last - 1)
        self._ends[end] = min(max(round((mouse[0] - left) / pitch), least), most)

"""What the parts of the set-up screen share: the draft, its picture, and what is selected."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from game.fight.setup import start
from game.fight.state.objective_spec import TERMS
from game.fight.state.scene import PARTY
from game.files.drafts import fighters, settings
from game.files.drafts.draft import Draft
from game.files.drafts.reading import Reading
from game.files.drafts.recruits import Recruit
from game.files.errors import FileError
from game.files.writing import WriteError
from game.tactics.timetable import Timetable, timetable
from game.ui.animation.secrecy import Knowledge
from game.ui.animation.stage import Stage
from game.ui.background import in_background
from game.ui.kit.popups import Notice
from game.ui.kit.rows import Row, aside
from game.ui.screen_host import ScreenHost
from game.ui.setup.route_warning import RouteWarning, route_warning

FOES = "foes"
SEED = 1
"""Of the crowd that is shown. The fight that is played has a seed of its own."""

Made = TypeVar("Made")


@dataclass(frozen=True)
class AFighter:
    person: int


@dataclass(frozen=True)
class AStop:
    person: int
    number: int


@dataclass(frozen=True)
class ASpectacle:
    number: int


Thing = AFighter | AStop | ASpectacle


class Tool(Enum):
    """What a click on the map does."""

    SELECT = auto()
    TARGET = auto()
    ROUTE = auto()
    SPECTACLE = auto()


class _StillStage(Stage):
    @property
    def actor(self) -> None:
        """It is nobody's turn yet, so nobody is ringed."""


class _Work(NamedTuple):
    doing: str
    failure: str
    made: Future[Any]
    then: Callable[[Any], object]


class Workbench:
    def __init__(self, host: ScreenHost, draft: Draft) -> None:
        self.host, self.draft = host, draft
        self.selected: Thing | None = None
        self.carried: Thing | Recruit | None = None
        """What the mouse is dragging."""
        self.tool = Tool.SELECT
        self.side = PARTY
        """The side that new fighters join."""
        self._work: _Work | None = None
        self._show()

    @property
    def reading(self) -> Reading:
        return self.draft.reading

    @property
    def person(self) -> int | None:
        """The fighter who is selected, or whose stop is."""
        return self.selected.person if isinstance(self.selected, AFighter | AStop) else None

    @property
    def walker(self) -> int | None:
        """The fighter whose route is shown: the selected one, or else the target."""
        own = self.person is not None and self.reading.roles[self.person].routine
        return self.person if own or self.tool is Tool.ROUTE else self.reading.target

    @property
    def route_warning(self) -> RouteWarning | None:
        """What spoils the route that is shown, or being drawn."""
        walker = self.walker
        if walker is None or not (self.reading.roles[walker].routine or self.tool is Tool.ROUTE):
            return None
        return route_warning(self.stage.fight, walker)

    def _show(self) -> None:
        self._shown = reading = self.reading
        fight = start(reading.scene, SEED)
        self.stage = _StillStage(fight, None)
        self.stage.settle(Knowledge(fight, reading.stand_ins))
        self._timetables: dict[int, Timetable] = {}
        self.carried = None
        aimless = self.tool is Tool.TARGET and not TERMS[reading.form.objective].wanted
        if aimless or not self.exists(self.selected):
            self.select(None)

    def timetable(self, person: int) -> Timetable:
        if person not in self._timetables:
            self._timetables[person] = timetable(self.stage.fight, person)
        return self._timetables[person]

    def exists(self, thing: Thing | None) -> bool:
        roles = self.reading.roles
        match thing:
            case AFighter(person):
                return person < len(roles)
            case AStop(person, number):
                return person < len(roles) and number < len(roles[person].routine)
            case ASpectacle(number):
                return number < len(self.reading.scene.spectacles)
        return True

    def select(self, thing: Thing | None, tool: Tool = Tool.SELECT) -> None:
        self.selected, self.tool = thing, tool

    def change(self, edit: Callable[..., object], *arguments: Any, **named: Any) -> bool:
        """Call `edit` with the draft and `arguments`. If the change is refused, say why."""
        try:
            edit(self.draft, *arguments, **named)
        except WriteError as error:
            self.complain("That change cannot be kept", error)
            return False
        except FileError as error:
            self.host.say(error.problem if error.path == self.draft.path else str(error))
            return False
        if self._shown is not self.reading:
            self._show()
        return True

    def remove(self, thing: Thing) -> None:
        match thing:
            case AFighter(person):
                self.select(None)
                self.change(fighters.remove, person)
            case AStop(person, number):
                self.selected = AFighter(person)
                self.change(settings.remove_stop, person, number)
            case ASpectacle(number):
                self.select(None)
                self.change(settings.remove_spectacle, number)

    def complain(self, title: str, error: FileError) -> None:
        card = Row(str(error)), aside("The fight is as it was.")
        self.host.open(Notice(title, card))

    @property
    def doing(self) -> str | None:
        """The slow work that the screen is waiting for, in words."""
        return self._work and self._work.doing

    def work(
        self, doing: str, failure: str, make: Callable[[], Made], then: Callable[[Made], object]
    ) -> None:
        """Call `make` on another thread, and `then` on this. `failure` is the title of an error."""
        self._work = _Work(doing, failure, in_background(make), then)

    def update(self) -> bool:
        """Finish any work that is done. Return whether there was some."""
        if (work := self._work) and work.made.done():
            self._work = None
            try:
                work.then(work.made.result())
            except FileError as error:
                self.complain(work.failure, error)
            except OSError as error:  # such as a full disk
                where = error.filename or self.draft.folder
                self.complain(work.failure, FileError(where, f"{error.strerror}."))
            if self._shown is not self.reading:
                self._show()
        return work is not None

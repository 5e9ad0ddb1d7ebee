"""Groups events into clashes: one blow, spell or mishap, with all that came of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.objective_spec import Wanted
from game.ui.film.reel import Reel
from rules.d20.injury import CONSCIOUS, Health

Kind = TypeVar("Kind")

_CAUSES = events.Attack, events.Use, events.Act
_RESULTS = events.Harm, events.Heal, events.Health, events.Save, events.Condition
_CLOSERS = events.Turn, events.Round, events.Move, events.Crowd, events.Notice, events.Alarm


@dataclass
class Clash:
    """Its first event is its cause, or with none, such as bleeding, the first of its results."""

    start: int
    happened: list[Event] = field(default_factory=list)
    stop: int = 0
    impact: int | None = None  # the first event that tells on somebody

    @property
    def cause(self) -> Event:
        return self.happened[0]

    @property
    def doer(self) -> int | None:
        return self.cause.fighter if isinstance(self.cause, _CAUSES) else None

    @property
    def target(self) -> int | None:
        return self.cause.target if isinstance(self.cause, _CAUSES) else self.cause.fighter  # type: ignore[union-attr]

    def each(self, kind: type[Kind]) -> list[Kind]:
        return [event for event in self.happened if isinstance(event, kind)]

    @property
    def healths(self) -> dict[int, Health]:
        """How it left each whose health it changed."""
        return {event.fighter: event.health for event in self.each(events.Health)}

    @property
    def damage(self) -> dict[int, int]:
        """What each who was hurt took."""
        taken: dict[int, int] = {}
        blows = [(one.target, one.blow.damage) for one in self.each(events.Attack)]
        for person, amount in blows + [(one.fighter, one.damage) for one in self.each(events.Harm)]:
            if amount:
                taken[person] = taken.get(person, 0) + amount
        return taken

    @property
    def felled(self) -> list[int]:
        """Those whom it put down or killed. To stop bleeding is neither."""
        return [
            person
            for person, health in self.healths.items()
            if health not in CONSCIOUS and (health is Health.DEAD or person in self.damage)
        ]

    @property
    def mends(self) -> bool:
        return bool(self.each(events.Heal))

    def takes(self, event: Event) -> bool:
        """Whether `event` is a result of this clash, and not merely the next thing to happen."""
        cause = self.cause
        if isinstance(event, events.Attack):
            return isinstance(cause, events.Use) and "spell" in event.aim.circumstances
        if not isinstance(event, _RESULTS):
            return isinstance(event, events.Magic | events.Zone)
        if isinstance(event, events.Harm) and event.source == "bleeding":
            return False
        if isinstance(cause, events.Use) and _names(event, cause):
            return True
        touched = (getattr(one, "fighter", None) for one in self.happened)
        return event.fighter in (self.target, *getattr(cause, "others", ()), *touched)


def _names(result: Event, use: events.Use) -> bool:
    """Whether `result` is put down to the power in `use`, on whomever it falls."""
    if isinstance(result, events.Harm):
        return use.power in result.source.split(" and ")
    if isinstance(result, events.Save):
        return result.against == use.power
    return isinstance(result, events.Condition | events.Heal) and bool(use.radius or use.area)


def is_attempt(reel: Reel, clash: Clash) -> bool:
    """Whether in `clash` one of the party tries to kill the target."""
    aimed = clash.doer in reel.party and reel.scene.target in (clash.target, *clash.damage)
    means_it = isinstance(clash.cause, events.Attack | events.Use) and not clash.mends
    return reel.scene.terms.wanted is Wanted.DEAD and aimed and means_it


def clashes(reel: Reel) -> Iterator[Clash]:
    clash: Clash | None = None
    for at, event in enumerate(reel.events):
        if clash is None or not clash.takes(event):
            begins = isinstance(event, _CAUSES + _RESULTS)
            if not (begins or isinstance(event, _CLOSERS)):
                continue
            if clash:
                yield clash
            clash = Clash(at) if begins else None
        if clash:
            clash.happened.append(event)
            clash.stop = at + 1
            if clash.impact is None and isinstance(event, (events.Attack, *_RESULTS)):
                clash.impact = at
    if clash:
        yield clash

"""A campaign for a program to play: orders, watches, and the fights that wait between them."""

from collections.abc import Iterable
from copy import copy
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from game.api.arguments import checked_seed, save_path
from game.api.events import Event
from game.api.fights import Fight
from game.city import engine, events, journal, state, unattended
from game.city.city import City
from game.city.orders import Do, Order
from game.city.prospects import Prospect, prospects
from game.city.staging import stage
from game.fight.actions.command import RefusedError
from game.fight.history import History
from game.fight.setup import start
from game.fight.state.events import Outcome
from game.files import city as files
from game.files.city.json_events import record
from game.files.saves import Saved
from rules.city.watches import DAY, day_of

__all__ = ["Campaign", "Character", "Do", "Order", "Prospect"]


class Character(NamedTuple):
    """One of the party, as he stood when he was asked about."""

    name: str
    ward: str
    status: str  # free, prisoner, dead or quit
    hp: int
    max_hp: int
    nonlethal: int
    fatigued: bool
    disguised: bool
    wanted: bool
    gear: tuple[str, ...]
    order: Order | None  # for this watch


def _character(one: state.Character) -> Character:
    return Character(
        one.name, one.ward, one.status.value, one.hp, one.creature.hp, one.nonlethal, one.fatigued,
        one.disguised, one.wanted, tuple(one.gear), one.order,
    )  # fmt: skip


class Campaign:
    """A campaign in progress. Get one from `Campaign.open`."""

    def __init__(self, saved: files.SavedCampaign) -> None:
        if not isinstance(saved, files.SavedCampaign):
            raise TypeError(f"to open a campaign, call Campaign.open({saved!r})")
        self._file, self._state, self._levels = saved.file, saved.campaign, saved.levels
        self._fight = Fight(saved.fight) if saved.fight else None

    @classmethod
    def open(
        cls,
        name: str | Path,
        seed: int | None = None,
        plan: str | Path | None = None,
        *,
        ledger: str | Path | None = None,
    ) -> Self:
        """Begin in the city `name`, a file or a bundled one, or resume the save `name`.

        `seed`, by default 0, fixes a new campaign's dice. `plan` names its standing orders.
        A new campaign starts from what its wards remember in `ledger`, if that is given.
        """
        if seed is not None and files.is_campaign_save(Path(name)):
            raise ValueError("a save has its own seed; for other dice, clone(seed)")
        dice = 0 if seed is None else checked_seed(seed)
        return cls(files.open_campaign(name, dice, plan, Path(ledger) if ledger else None))

    @property
    def day(self) -> int:
        return day_of(self._state.time)

    @property
    def hour(self) -> int:
        """The hour at which this watch began."""
        return self._state.time % DAY

    @property
    def outcome(self) -> Outcome | None:
        """How the campaign ended, or None while it goes on."""
        return self._state.outcome

    @property
    def coins(self) -> int:
        return self._state.coins

    @property
    def leads(self) -> tuple[str, ...]:
        return tuple(self._state.leads)

    @property
    def characters(self) -> list[Character]:
        """The party and its hirelings, free or not."""
        return [_character(one) for one in self._state.characters.values()]

    @property
    def log(self) -> list[Event]:
        """Everything that has happened so far. Each fight has a log of its own."""
        return self._public(self._state.journal)

    @property
    def fight(self) -> Fight | None:
        """The fight that must be played and handed to `finish_fight` before anything else."""
        if self._fight is None and not self.outcome and (staged := stage(self._state)):
            history = History.of(start(staged.scene, staged.seed))
            self._fight = Fight(Saved.of(history, self._file.maps[staged.street], plan=staged.plan))
        return self._fight

    def prospects(self, name: str) -> list[Prospect]:
        """Each order that the character `name` might be given, with its cost, odds and refusal."""
        return prospects(self._state, self._known(name))

    def legal_orders(self, name: str) -> list[Order]:
        """The orders that the character `name` can be given now."""
        return [one.order for one in self.prospects(name) if one.refusal is None]

    def preview(self, name: str, order: Order) -> Prospect:
        """The prospect of `order` for `name`. Raises RefusedError if it is not among his."""
        order = _checked(order)
        for prospect in self.prospects(name):
            if prospect.order == order:
                return prospect
        raise RefusedError(engine.refusal(self._state, name, order))

    def give(self, name: str, order: Order) -> list[Event]:
        """Give `name` his `order` for the watch, or carry it out now if it takes no time.

        Raises RefusedError, having changed nothing, if it is not allowed.
        """
        return self._public(engine.give(self._state, self._known(name), _checked(order)))

    def end_watch(self) -> list[Event]:
        """Carry out everybody's orders. Whoever has none rests. A `fight` may then be waiting."""
        return self._public(engine.end_watch(self._state))

    def follow_standing_orders(self) -> list[Event]:
        """Let standing orders instruct whoever has no order, and end the watch or start a fight."""
        if reason := engine.standstill(self._state):
            raise RefusedError(reason)
        return self._public(unattended.take_a_watch(self._state))

    def finish_fight(self) -> list[Event]:
        """Take back the result of the waiting `fight`, which must be over."""
        if (fight := self.fight) is None:
            raise RefusedError("No fight is waiting.")
        happened = engine.finish_fight(self._state, fight._state)
        self._fight = None
        return self._public(happened)

    def play_out(self) -> Outcome:
        """Let standing orders and built-in tactics play the campaign to its end."""
        if self._fight:
            self._fight.play_out()
            self.finish_fight()
        while not self._state.outcome:
            unattended.step(self._state)
        return self._state.outcome

    def clone(self, seed: int | None = None) -> Self:
        """A copy to play on apart. It will roll the same dice, unless `seed` gives it others."""
        twin = copy(self)
        twin._state, twin._fight = self._state.clone(), self._fight and self._fight.clone(seed)
        if seed is not None:
            twin._state.reseed(checked_seed(seed))
        return twin

    def save(self, path: str | Path) -> None:
        """Write the campaign, with any fight in progress, to `path`, a `.huecity` file."""
        target = save_path(path, files.SUFFIX)
        begun = self._fight._as_saved() if self._fight else None
        files.save(files.SavedCampaign(self._file, self._state, begun, levels=self._levels), target)

    def _known(self, name: str) -> str:
        party = self._state.characters
        if not (isinstance(name, str) and name in party):
            raise ValueError(f"there is no character {name!r}; choose from: {', '.join(party)}")
        return name

    def _public(self, happened: Iterable[events.Event]) -> list[Event]:
        tell = partial(_sentence, self._state.city)
        return [Event(partial(record, event), partial(tell, event)) for event in happened]

    def __repr__(self) -> str:
        standing = self.outcome or f"day {self.day}, {self.hour:02}:00"
        return f"<Campaign '{self._state.city.name}': {standing}>"


def _checked(order: Order) -> Order:
    """`order` with its `do` as a `Do`, which may have been given as its text."""
    if not isinstance(order, Order):
        raise TypeError(f"expected an order, such as Order(Do.REST), not {order!r}")
    if order.do not in list(Do):
        raise ValueError(f"there is no order {order.do!r}; choose from: {', '.join(Do)}")
    return order._replace(do=Do(order.do))


def _sentence(city: City, event: events.Event) -> str:
    return journal.tell(city, event).text

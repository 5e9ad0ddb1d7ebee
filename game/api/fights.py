"""A fight for a program to play: whose decision it is, what is legal, apply, and clone."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from game.api.arguments import checked_levels, checked_seed, save_path
from game.api.events import Event
from game.expert.levels import ALL_QUICK
from game.expert.player import Lineup
from game.fight.actions.command import Command, RefusedError
from game.fight.casualties import casualties
from game.fight.engine import play
from game.fight.history import History, reseed
from game.fight.narration import Narrator
from game.fight.setup import start
from game.fight.state import events
from game.fight.state.casualties import Casualties
from game.fight.state.events import Outcome
from game.files import saves
from game.files.errors import FileError
from game.files.json_events import record
from game.files.ledger.scenes import refuse_for_a_save, ward_of, with_fight
from game.files.ledger.store import LedgerFile
from game.files.plans.reading import open_plan
from game.files.scenario.reading import open_scenario, with_ledger
from game.tactics.choice import choose
from game.tactics.memory import notes_of
from game.tactics.positions import Position, to_engine, to_public
from game.tactics.records import ActionGroup, Figure, LegalActions, Preview, figure_of, preview_of
from game.tactics.scripting import Function, View, choose_by

__all__ = [
    "ActionGroup", "Casualties", "Command", "Event", "Fight", "Figure", "FileError", "LegalActions",
    "Outcome", "Position", "Preview", "RefusedError", "View",
]  # fmt: skip


class Fight:
    """A fight in progress, with nothing hidden. Get one from `Fight.open` or from a campaign."""

    def __init__(self, saved: saves.Saved) -> None:
        if not isinstance(saved, saves.Saved):
            raise TypeError(f"to open a fight, call Fight.open({saved!r})")
        history = saved.history()
        self._state, self._log = history.fight, history.events_so_far()
        self._narrator = Narrator.of(self._state)
        # Keeping every moment would slow a search, so a save plays these steps over again.
        self._saved = saved
        self._steps: list[Command | int] = []  # since `_saved`: commands, and seeds for fresh dice

    @classmethod
    def open(
        cls,
        name: str | Path,
        seed: int | None = None,
        plan: str | Path | None = None,
        *,
        ledger: str | Path | None = None,
    ) -> Self:
        """Start the scenario `name`, a file or a bundled one, or resume the save `name`.

        `seed`, by default 0, fixes the dice, and `plan` is for tactics to follow. A save has both.
        A scenario starts from what its ward remembers in `ledger`, if that is given.
        """
        if saves.is_save(Path(name)):
            if seed is not None or plan is not None:
                raise ValueError("a save has its own seed and plan; for other dice, clone(seed)")
            refuse_for_a_save(Path(ledger) if ledger else None, Path(name))
            return cls(saves.load(Path(name)))
        scenario = open_scenario(name)
        scenario = with_ledger(scenario, Path(ledger)) if ledger else scenario
        history = History.of(start(scenario.scene, 0 if seed is None else checked_seed(seed)))
        return cls(saves.Saved.of(history, scenario.tiled, plan=open_plan(plan, scenario)))

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def outcome(self) -> Outcome | None:
        """How the fight ended for the party, or None while it goes on."""
        return self._state.outcome

    @property
    def size(self) -> tuple[int, int]:
        """The map's columns and rows."""
        street = self._state.scene.street
        return street.width, street.height

    @property
    def decider(self) -> Figure:
        """Whose decision it is: the `actor`'s, or that of a foe who may react to him."""
        return figure_of(self._state, self._state.decider)

    @property
    def actor(self) -> Figure:
        """Whose turn it is."""
        return figure_of(self._state, self._state.actor)

    @property
    def figures(self) -> list[Figure]:
        """Those on the map who have joined the fight, standing or not, in initiative order."""
        return [figure_of(self._state, one) for one in self._state.order if one.present]

    @property
    def bystanders(self) -> list[Figure]:
        """The townsfolk on the map who have not joined the fight."""
        state = self._state
        joined = {one.id for one in state.order}
        here = (person for person, square in enumerate(state.crowd.squares) if square >= 0)
        return [figure_of(state, state.person(person)) for person in here if person not in joined]

    @property
    def casualties(self) -> Casualties:
        """The townsfolk hurt and killed so far: bystanders apart from those who had joined."""
        return casualties(self._state)

    def figure(self, who: int | str) -> Figure:
        """The person with the id or the name `who`. One who has gone is where he left from."""
        state, ids = self._state, self._state.scene.ids
        person = ids.get(who, -1) if isinstance(who, str) else who
        squares = state.crowd.squares
        if person in state.fighters or (person in range(len(squares)) and squares[person] >= 0):
            return figure_of(state, state.person(person))
        raise ValueError(f"there is no figure {who!r}; give an id, or one of: {', '.join(ids)}")

    @property
    def log(self) -> list[Event]:
        """Everything that has happened so far."""
        return self._public(self._log)

    def view(self) -> View:
        """What the decider's side knows, until the next `apply`. Its `notes` are only a copy."""
        return View(self._state, dict(notes_of(self._state, self._state.decider)))

    def legal_actions(self) -> LegalActions:
        """Every action that the decider may take. There are none once the fight is over."""
        return LegalActions(self._state)

    def preview(self, action: Command) -> Preview:
        """The chances and consequences of `action`, or its `refusal`. This rolls no dice."""
        return preview_of(self._state, action)

    def suggest(self, tactic: Function | None = None) -> Command:
        """What the plan and built-in tactics would do, or the function `tactic` if one is given.

        Asking changes nothing. Raises RefusedError once the fight is over.
        """
        state = self._state
        if state.outcome:
            raise RefusedError("The fight is over.")
        if not (tactic is None or callable(tactic)):
            raise TypeError(f"a tactic is a function of a View, not {tactic!r}")
        command = choose_by(tactic, state) if tactic else choose(state, self._saved.plan)
        return to_public(state.scene.street, command)

    def apply(self, action: Command) -> list[Event]:
        """Play `action` and all that follows up to the next decision, and return what happened.

        Raises RefusedError, having changed nothing, if the rules do not allow it.
        """
        return self._public(self._play(to_engine(self._state, action)))

    def play_out(self, *, party: str = "quick", foes: str = "quick") -> Outcome:
        """Let the plan and built-in tactics play to the end, each side "quick" or "expert"."""
        levels = checked_levels(party, foes)
        # Only an expert needs the past, which is slow to put together.
        past = None if levels == ALL_QUICK else self._as_saved().history()
        player = Lineup(self._saved.plan, levels).player(past)
        while not self._state.outcome:
            self._play(player(self._state))
        return self._state.outcome

    def clone(self, seed: int | None = None) -> Self:
        """A copy to play on apart. It will roll the same dice, unless `seed` gives it others."""
        twin = copy(self)
        twin._state, twin._log, twin._steps = self._state.clone(), [*self._log], [*self._steps]
        if seed is not None:
            reseed(twin._state, seed := checked_seed(seed))
            twin._steps.append(seed)
        return twin

    def save(self, path: str | Path) -> None:
        """Write the fight and its past to `path`, a `.huecry` file that the window can open too."""
        target = save_path(path, saves.SUFFIX)
        saves.save(self._as_saved(), target)

    def write_to_ledger(self, path: str | Path) -> None:
        """Write what the ward has seen so far to the ledger at `path`, which is made if need be.

        To write this fight again, or a clone of it, replaces what was written before.
        """
        first, ward = self._saved.moments[0].fight, ward_of(self._state.scene)
        LedgerFile(Path(path)).change(lambda ledger: with_fight(ledger, first, self._state, ward))

    def _as_saved(self) -> saves.Saved:
        history = self._saved.history()
        for step in self._steps:
            if isinstance(step, Command):
                history.play(step, by_hand=False)
            else:
                history.use_fresh_dice(step)
        moments = tuple(history.moments)
        self._saved = replace(self._saved, moments=moments, now=history.now, replay=False)
        self._steps = []
        return self._saved

    def _play(self, command: Command) -> list[events.Event]:
        happened = play(self._state, command)
        self._steps.append(command)
        self._log += happened
        return happened

    def _public(self, happened: Iterable[events.Event]) -> list[Event]:
        """`happened` as records, less the crowd's footsteps, which `bystanders` gives."""
        narrator = self._narrator
        return [
            Event(partial(record, event, narrator.scene), partial(_sentence, narrator, event))
            for event in happened
            if not isinstance(event, events.Crowd)
        ]

    def __repr__(self) -> str:
        standing = self.outcome or f"{self.decider.name} to decide"
        return f"<Fight '{self._state.scene.name}', round {self.round}: {standing}>"


def _sentence(narrator: Narrator, event: events.Event) -> str:
    return str(narrator.tell(event) or "")

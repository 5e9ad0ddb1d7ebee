"""A Python function as a tactic. It is handed a `View`, which shows only what its side knows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from game.fight.actions.command import Command
from game.fight.engine import refusal
from game.fight.perception.awareness import known_to
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.tactics.choice import (
    END_TURN,
    by_habit_or,
    choose,
    get_free,
    is_down_or_held,
    is_spent,
    is_swayed,
)
from game.tactics.melee import fight_with
from game.tactics.memory import Scratch
from game.tactics.moving import go_to, if_allowed, make_for_exit
from game.tactics.plans import Plan
from game.tactics.positions import Position, square_at, to_engine, to_public
from game.tactics.reacting import react
from game.tactics.records import Figure, LegalActions, Preview, figure_of, preview_of
from game.tactics.roles import TACTICS

T = TypeVar("T")


def _one_of(choices: Mapping[str, T], name: str, what: str) -> T:
    if name.casefold() not in choices:
        raise ValueError(f"there is no {what} '{name}'; choose from: {', '.join(sorted(choices))}")
    return choices[name.casefold()]


class View:
    """The fight as it is known to the side of the fighter whose decision it is."""

    def __init__(self, fight: Fight, notes: Scratch) -> None:
        self._fight, self._notes = fight, notes

    def _nearest_first(self, fighters: list[Fighter]) -> list[Figure]:
        figures = [figure_of(self._fight, fighter) for fighter in fighters]
        return sorted(figures, key=lambda figure: figure.distance)

    @property
    def round(self) -> int:
        return self._fight.round

    @property
    def me(self) -> Figure:
        return figure_of(self._fight, self._fight.decider)

    @property
    def foes(self) -> list[Figure]:
        """The foes who are in sight and still in the fight, nearest first."""
        return self._nearest_first(self._fight.visible_foes(self._fight.decider))

    @property
    def allies(self) -> list[Figure]:
        """The others of this fighter's side who are on the map, nearest first."""
        me = self._fight.decider
        side = [other for other in self._fight.order if other.side == me.side and other.present]
        return self._nearest_first([ally for ally in side if ally is not me])

    @property
    def target(self) -> Figure | None:
        """The scenario's target, while he is in sight."""
        fight = self._fight
        target = None if fight.scene.target is None else fight.fighters[fight.scene.target]
        seen = target and target.present and known_to(fight, fight.decider.side, target)
        return figure_of(fight, target) if target and seen else None

    @property
    def alarm(self) -> bool:
        return self._fight.alarm is not None

    @property
    def spectacles(self) -> list[str]:
        return [show.name for show in self._fight.spectacles]

    @property
    def notes(self) -> dict[str, int]:
        """Numbers that this fighter keeps. A change counts once the chosen command is played."""
        return self._notes

    def legal_actions(self) -> LegalActions:
        """Every command that this fighter may give now."""
        return LegalActions(self._fight)

    def can(self, command: Command) -> bool:
        """Whether the rules allow `command` now."""
        return refusal(self._fight, to_engine(self._fight, command)) is None

    def preview(self, command: Command) -> Preview:
        """The chances and consequences of `command`. This rolls no dice."""
        return preview_of(self._fight, command)

    def go_to(self, place: str | Position, *, furtive: bool = False) -> Command | None:
        """The next move toward `place`, a map object or a square. None if there or out of moves."""
        street = self._fight.scene.street
        squares = (
            _one_of(street.named, place, "place").squares
            if isinstance(place, str)
            else (square_at(street, place),)
        )
        return self._once_free(partial(go_to, self._fight, squares, furtive=furtive))

    def attack(self, foe: Figure, *, nonlethal: bool | None = None) -> Command | None:
        """The next command in closing with `foe` and striking him, or None if there is none."""
        if not isinstance(foe, Figure):
            raise TypeError(f"attack takes a figure, such as view.foes[0], not {foe!r}")
        fight = self._fight
        other = fight.person(foe.id)
        if not (other.present and not other.dead and known_to(fight, fight.actor.side, other)):
            return None
        close_in = partial(fight_with, fight, fight.actor, [other], nonlethal=nonlethal)
        return self._once_free(close_in)

    def leave(self, *, furtive: bool = False) -> Command | None:
        """The next command in going out by an exit, or None if there is none."""
        fight = self._fight
        return self._once_free(partial(make_for_exit, fight, fight.actor, furtive=furtive))

    def _once_free(self, next_command: Callable[[], Command | None]) -> Command | None:
        """What `next_command` gives, unless the actor must first stand up or wrestle."""
        fight = self._fight
        if fight.pending or fight.outcome:
            return None
        command = get_free(fight, fight.actor) if is_down_or_held(fight.actor) else next_command()
        return command and to_public(fight.scene.street, command)

    def built_in(self, tactic: str | None = None) -> Command:
        """What the built-in `tactic` would do: by default, this fighter's own."""
        fight = self._fight
        chosen = _one_of(TACTICS, tactic or fight.actor.role.tactic, "tactic")
        command = react(fight) or by_habit_or(chosen, fight, fight.actor, self._notes)
        return to_public(fight.scene.street, command or END_TURN)


Function = Callable[[View], Command | None]
"""Called once for each command of a fighter's turn. None ends the turn."""


@dataclass(frozen=True)
class Scripted:
    """Chooses by `functions` for the fighters whose ids they are paired with, else by `plan`."""

    functions: tuple[tuple[int, Function], ...]
    plan: Plan

    def __call__(self, fight: Fight) -> Command:
        function = dict(self.functions).get(fight.actor.id)
        return choose(fight, self.plan) if function is None else choose_by(function, fight)


def choose_by(function: Function, fight: Fight) -> Command:
    """The engine's command for what `function` says. Reactions are left to built-in tactics."""
    return choose(fight, tactic=partial(_ask, function))


def _ask(function: Function, fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
    """The command that `function` gives, unless `actor` has no choice in the matter.

    On the ground or in a grapple, one that gives nothing that he can do leaves him to his habits.
    """

    def asked(fight: Fight, actor: Fighter, notes: Scratch) -> Command | None:
        command = function(View(fight, notes))
        return None if command is None else to_engine(fight, command)

    if not is_down_or_held(actor) or is_swayed(actor) or is_spent(fight):
        return by_habit_or(asked, fight, actor, notes)
    command = asked(fight, actor, notes)
    allowed = command and if_allowed(fight, command)
    return allowed or by_habit_or(lambda *_: None, fight, actor, notes)

"""A Python function as a tactic. It is handed a `View`, which shows only what its side knows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from game.fight.awareness import known_to
from game.fight.command import Command
from game.fight.engine import refusal
from game.fight.fighter import Fighter
from game.fight.preview import Preview, preview
from game.fight.state import Fight
from game.tactics.choice import choose
from game.tactics.going import go_to, make_for_exit
from game.tactics.melee import fight_with
from game.tactics.plans import Plan
from game.tactics.roles import TACTICS
from rules.attitude import Scores

T = TypeVar("T")


def _one_of(choices: Mapping[str, T], name: str, what: str) -> T:
    if name.casefold() not in choices:
        raise ValueError(f"there is no {what} '{name}'; choose from: {', '.join(sorted(choices))}")
    return choices[name.casefold()]


class Figure(NamedTuple):
    id: int
    name: str
    side: str
    at: tuple[int, int]  # column and row
    distance: int  # feet from the fighter whose turn it is
    hp: int
    nonlethal: int
    in_fight: bool
    scores: Scores | None  # None for a member of the mob


class View:
    """The fight as the side of the fighter whose turn it is knows it."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight

    def _figure(self, fighter: Fighter) -> Figure:
        fight = self._fight
        at, distance = (
            fight.scene.street.xy(fighter.at),
            fight.layout.distance(fight.actor.at, fighter.at),
        )
        scores = fighter.ledger.scores if fighter.ledger else None
        return Figure(
            fighter.id,
            fighter.name,
            fighter.side,
            at,
            distance,
            fighter.hp,
            fighter.nonlethal,
            fighter.active,
            scores,
        )

    def _nearest_first(self, fighters: list[Fighter]) -> list[Figure]:
        return sorted(map(self._figure, fighters), key=lambda figure: figure.distance)

    @property
    def round(self) -> int:
        return self._fight.round

    @property
    def me(self) -> Figure:
        return self._figure(self._fight.actor)

    @property
    def foes(self) -> list[Figure]:
        """Those in sight and still in the fight, nearest first."""
        return self._nearest_first(self._fight.visible_foes(self._fight.actor))

    @property
    def allies(self) -> list[Figure]:
        actor = self._fight.actor
        allies = [
            other for other in self._fight.order if other.side == actor.side and other.present
        ]
        return self._nearest_first([ally for ally in allies if ally is not actor])

    @property
    def target(self) -> Figure | None:
        """The scenario's target, while he is in sight."""
        fight = self._fight
        target = None if fight.scene.target is None else fight.fighters[fight.scene.target]
        seen = target and target.present and known_to(fight, fight.actor.side, target)
        return self._figure(target) if target and seen else None

    @property
    def alarm(self) -> bool:
        return self._fight.alarm is not None

    @property
    def spectacles(self) -> list[str]:
        return [show.name for show in self._fight.spectacles]

    @property
    def notes(self) -> dict[str, int]:
        """Numbers that this fighter keeps from turn to turn."""
        return self._fight.actor.notes

    def can(self, command: Command) -> bool:
        return refusal(self._fight, command) is None

    def preview(self, command: Command) -> Preview:
        return preview(self._fight, command)

    def go_to(self, place: str | tuple[int, int], *, furtive: bool = False) -> Command | None:
        """The next move toward a map object or a square, or None if he is there or out of moves."""
        street = self._fight.scene.street
        if not isinstance(place, str) and not street.contains(*place):
            raise ValueError(f"{place} is off the map")
        squares = (
            _one_of(street.named, place, "place").squares
            if isinstance(place, str)
            else (street.square(*place),)
        )
        return go_to(self._fight, squares, furtive=furtive)

    def attack(self, foe: Figure, *, nonlethal: bool | None = None) -> Command | None:
        """The next step in closing with a foe and striking him."""
        fight = self._fight
        other = fight.person(foe.id)
        if not (other.present and not other.dead and known_to(fight, fight.actor.side, other)):
            return None
        return fight_with(fight, fight.actor, [other], nonlethal=nonlethal)

    def leave(self, *, furtive: bool = False) -> Command | None:
        return make_for_exit(self._fight, self._fight.actor, furtive=furtive)

    def built_in(self, tactic: str | None = None) -> Command:
        """What a built-in tactic would do: by default, his own."""
        fight = self._fight
        return choose(fight, tactic=_one_of(TACTICS, tactic, "tactic") if tactic else None)


Function = Callable[[View], Command | None]
"""Called for each command of a fighter's turn. None ends the turn."""


@dataclass(frozen=True)
class Scripted:
    """Chooses by functions for some fighters, and by a plan for the rest."""

    functions: tuple[tuple[int, Function], ...]
    plan: Plan

    def __call__(self, fight: Fight) -> Command:
        function = dict(self.functions).get(fight.actor.id)
        if function is None:
            return choose(fight, self.plan)
        return choose(fight, tactic=lambda fight, actor: function(View(fight)))

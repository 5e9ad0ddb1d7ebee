"""The player's choices in a fight: the armed action, the selected person and the overlays."""

import dataclasses
from collections.abc import Callable, Hashable
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.fight import actions as do
from game.fight.actions.command import Command
from game.fight.actions.targeting import NOBODY_THERE
from game.fight.preview import Preview
from game.fight.state.fighter import Fighter
from game.street.street import Square
from game.tactics.timetable import Timetable
from game.ui.board.board import Board
from game.ui.board.overlays import PLAN
from game.ui.planning.orders import Wait, Walk
from game.ui.planning.schedule import UNKNOWN, is_ambush, known_timetable
from game.ui.play import default_action, verbs
from game.ui.play.intents import Intent, guarded, with_approach
from game.ui.play.session import Session
from game.ui.play.sheet import CharacterSheet
from game.ui.play.verbs import Verb
from game.ui.screen_host import ScreenHost

SHIFT = {"left shift", "right shift"}


class Placing(NamedTuple):
    """A game master's action that is waiting for a click on a square."""

    prompt: str
    put: Callable[[Square], object]


class Selection:
    """What the player has armed, selected and switched on, and what a click would then do."""

    def __init__(self, host: ScreenHost, session: Session, board: Board) -> None:
        self.host, self.session, self.board, self.stage = host, session, board, session.stage
        self.armed: Verb | Placing | None = None
        self.overlays = {PLAN.name}
        self.selected: int | None = None
        self.pointed: int | None = None
        """Whom the mouse is on, in a panel or on the map."""
        self.aiming = False
        """An action is being previewed, so it is the actor's scores that matter."""
        self.picked: tuple[int, ...] = ()
        """The targets chosen so far, for an armed spell that can have several."""
        self.flags: list[FRect] = []
        """Where the last frame drew the flags of the target's stops."""
        self._bold: set[int] = set()  # those who do not cast defensively
        self._stances: dict[int, do.Adopt] = {}  # the last that each adopted
        self._furtive: set[int] = set()
        self._last_named: int | None = None
        self._hovered: tuple[Hashable, Intent | None] = None, None
        self._timetable: tuple[Hashable, Timetable] = None, UNKNOWN

    @property
    def shifted(self) -> bool:
        return bool(SHIFT & self.host.held)

    @property
    def timetable(self) -> Timetable:
        """The target's, as far as the viewer knows it."""
        if (key := (self.stage.fight, self.stage.side)) != self._timetable[0]:
            self._timetable = key, known_timetable(self.session.history, *key)
        return self._timetable[1]

    @property
    def furtive(self) -> bool:
        """Whether the actor is set to act furtively. Each fighter keeps his own setting."""
        return self.session.fight.actor.id in self._furtive

    def toggle_furtive(self) -> None:
        self._furtive ^= {self.session.fight.actor.id}

    @property
    def defensive(self) -> bool:
        """Whether the actor casts defensively when he is threatened."""
        return self.session.fight.actor.id not in self._bold

    def toggle_defensive(self) -> None:
        self._bold ^= {self.session.fight.actor.id}

    @property
    def last_stance(self) -> do.Adopt | None:
        return self._stances.get(self.session.fight.actor.id)

    def toggle_overlay(self, name: str) -> None:
        self.overlays ^= {name}

    def arm(self, tool: Verb | Placing | None) -> None:
        self.armed, self.picked = None if tool == self.armed else tool, ()

    def pick(self, square: Square) -> bool:
        """Keep whoever is on `square` as one target of the armed spell, if it can take more."""
        verb, intent = self.armed, self.intent_at(square)
        if not isinstance(verb, Verb) or len(self.picked) + 1 >= verb.most_targets:
            return False
        if intent is None or intent.refusal or (person := self.person_on(square)) is None:
            return False
        self.picked += (person,)
        return True

    def has_sheet(self, person: int) -> bool:
        """Whether `person` is a known fighter. A townsperson's sheet would unmask those without."""
        return any(one.id == person for one in self.stage.fighters())

    def show_sheet(self) -> None:
        """Open the sheet of whoever is under the mouse, or selected, or acting."""
        wanted = [self.pointed, self.selected]
        wanted += [one.id for one in (self.stage.actor, self.focus()) if one]
        person = next((one for one in wanted if one is not None and self.has_sheet(one)), None)
        if person is not None:
            self.host.open(CharacterSheet(self.stage, person))

    def select(self, person: int) -> None:
        self.selected = None if person == self.selected else person
        if self.stage.shows(person):
            self.board.camera.keep_in_view(self.stage.where(person))

    def focus(self) -> Fighter | None:
        """The named character whose standing with the mob is spelled out."""
        named = {fighter.id: fighter for fighter in self.stage.fighters() if fighter.has_scores}
        if (actor := self.stage.actor) and actor.has_scores:
            self._last_named = actor.id
        pointed = None if self.aiming else self.pointed
        wanted = pointed, self.selected, self._last_named, *named
        return next((named[person] for person in wanted if person in named), None)

    def intent_at(self, square: Square) -> Intent | None:
        if not self.session.awaiting or isinstance(self.armed, Placing):
            return None
        key = self.session.version, square, self.armed, self.furtive, self.defensive, self.picked
        if key != self._hovered[0]:
            self._hovered = key, self._work_out(square)
        return self._hovered[1]

    def person_on(self, square: Square) -> int | None:
        """Who is on `square`, if the actor knows of him. The game master may be shown others."""
        person, fight = self.stage.person_on(square), self.session.fight
        if person is None or not fight.person(person).named:
            return person
        return person if person in fight.intel[fight.actor.side].seen else None

    def intend(self, command: Command, *, press_on: bool = True) -> Intent:
        """`command` as the actor is set to do it, after any walk that it needs."""
        fight = self.session.fight
        intent = with_approach(fight, command, furtive=self.furtive, press_on=press_on)
        return guarded(fight, intent, furtive=self.furtive) if self.defensive else intent

    def _work_out(self, square: Square) -> Intent | None:
        fight, person, furtive = self.session.fight, self.person_on(square), self.furtive
        if isinstance(verb := self.armed, Verb):
            if verb.at_square:
                return self.intend(verb.make(square, furtive))
            if person is None:
                nobody = verb.make(fight.actor.id, furtive)
                return Intent(verb.name, (nobody,), (Preview(NOBODY_THERE),))
            first, *others = *self.picked, person
            command = verbs.going_on(fight, verb.make(first, furtive))
            shared = replace(command, others=tuple(others)) if others else command
            return self.intend(shared, press_on=False)
        if person is not None:
            intent = default_action.about_person(fight, person, furtive=furtive)
            if intent or not fight.person(person).fallen:
                return intent
        walk = default_action.about_square(fight, square, furtive=furtive)
        # A second click on somebody who has just fallen must not begin a long walk to his body.
        return walk if person is None else dataclasses.replace(walk, journey=None)

    def carry_out(self, intent: Intent) -> None:
        """Do `intent`. In an ambush the others wait out a long walk; elsewhere they may follow."""
        if intent.refusal:
            self.host.say(self.stage.with_aliases(intent.refusal))
        else:
            self.armed, self.selected, self.picked = None, None, ()
            if isinstance(adopt := intent.commands[-1], do.Adopt):
                self._stances[self.session.fight.actor.id] = adopt
            self.session.command(
                *intent.commands,
                press_on=intent.presses_on,
                then=Walk(intent.journey) if intent.journey else None,
                others_wait=is_ambush(self.stage.fight.scene) and not self.shifted,
            )

    def wait(self, wait: Wait) -> None:
        """End the actor's turn, and his later ones until `wait` is over."""
        first = wait.pass_the_time(self.session.fight)
        self.session.command(first, then=wait, others_wait=not self.shifted)

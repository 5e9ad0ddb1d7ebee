"""The game master changes who acts when, with what actions, and for how many rounds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.fight import rounds
from game.fight.game_master.intervention import Intervention, refuse_person
from game.fight.game_master.rulings import tell
from game.fight.state import events
from game.fight.state.fight import Fight
from game.fight.turns.budget import MOVE, STANDARD, Cost

MOST_INITIATIVE, MOST_ROUNDS = 1000, 10_000


@dataclass(frozen=True)
class SetInitiative(Intervention):
    """Give some fighters other initiative `counts`. Ties keep their order.

    Nobody gains or loses a turn in this round. An actor who has done nothing yet waits for any
    who are now ahead of him.
    """

    counts: Mapping[int, int]

    def refusal(self, fight: Fight) -> str | None:
        if not self.counts.keys() <= {one.id for one in fight.order}:
            return "Only those in the fight have initiative."
        if any(abs(count) > MOST_INITIATIVE for count in self.counts.values()):
            return f"Initiative runs from −{MOST_INITIATIVE:,} to {MOST_INITIATIVE:,}."
        return None if self.counts else "Nothing is changed."

    def carry_out(self, fight: Fight) -> None:
        for person, count in self.counts.items():
            fight.fighters[person].initiative = count
            tell(fight, "number", fight.fighters[person], "initiative", count)
        fight.order = sorted(fight.order, key=lambda one: -one.initiative)
        fight.recount()
        actor, turn, waiting = fight.actor, fight.turn, set(fight.waiting)
        unbegun = turn.fresh and not (turn.stepped or turn.stances or fight.set_aside)
        ahead = fight.standing[: fight.standing.index(actor)]
        if unbegun and any(one.id in waiting for one in ahead):
            waiting.add(actor.id)
            actor.delaying = turn.over = True
        fight.waiting = tuple(one.id for one in fight.order if one.id in waiting)


@dataclass(frozen=True)
class GiveBack(Intervention):
    """Give the fighter in turn a standard or a move `action` that he has spent."""

    action: Cost

    def refusal(self, fight: Fight) -> str | None:
        turn = fight.turn
        if self.action not in (STANDARD, MOVE):
            return "Only a standard or a move action can be given back."
        has_standard = bool(turn.standard and turn.actions)
        has_it = has_standard if self.action is STANDARD else turn.actions > has_standard
        return f"{fight.actor.name} still has his {self.action}." if has_it else None

    def carry_out(self, fight: Fight) -> None:
        turn = fight.turn
        tell(fight, "action", fight.actor, self.action.value)
        turn.standard = self.action is STANDARD or bool(turn.standard and turn.actions)
        turn.stepped = turn.stepped and self.action is STANDARD  # or he could not walk with it
        turn.actions += 1


@dataclass(frozen=True)
class ExtraTurn(Intervention):
    """Let a fighter take a turn now. The present one then goes on from where it was."""

    person: int

    def refusal(self, fight: Fight) -> str | None:
        if reason := refuse_person(fight, self.person):
            return reason
        figure = fight.person(self.person)
        return None if figure.active else f"{figure.name} is not in the fight."

    def carry_out(self, fight: Fight) -> None:
        tell(fight, "extra turn", fight.fighters[self.person])
        rounds.begin_extra_turn(fight, fight.fighters[self.person])


@dataclass(frozen=True)
class SetRoundLimit(Intervention):
    last: int

    def refusal(self, fight: Fight) -> str | None:
        least = max(1, fight.round)
        fits = least <= self.last <= MOST_ROUNDS
        return None if fits else f"The last round is from {least} to {MOST_ROUNDS:,}."

    def carry_out(self, fight: Fight) -> None:
        fight.scene = replace(fight.scene, max_rounds=self.last)
        fight.events.append(
            events.Ruling(
                fight.round, "number", None, "the last round", str(self.last), None, (*fight.intel,)
            )
        )

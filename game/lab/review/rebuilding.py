"""Finds the commands of a turn, since a history keeps only its events.

It tries the legal actions until their doings are the recorded ones, so a new action needs no
teaching. An older save's dice fall otherwise today, and then only the turn's start may be found.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from game.fight.actions import EndTurn
from game.fight.actions.attacks import WeaponAttack
from game.fight.actions.command import Command
from game.fight.actions.moves import AlongPath
from game.fight.engine import play, refusal
from game.fight.legal import legal_actions
from game.fight.state.bodies import footing
from game.fight.state.events import Event
from game.fight.state.fight import Fight
from game.lab.review.doings import FELLED, STEP, Doing, doings
from game.tactics.choice import choose
from game.tactics.plans import Plan

MOST_TRIES = 300


class Played(NamedTuple):
    """A command, and who was still in the fight as it was given."""

    command: Command
    standing: frozenset[int]

    @classmethod
    def of(cls, command: Command, fight: Fight) -> "Played":
        return cls(command, _standing(fight))


def play_whole(fight: Fight, command: Command) -> list[Event]:
    """Play `command`, and have tactics answer any attack of opportunity that it allows."""
    happened = play(fight, command)
    while fight.pending and not fight.outcome:
        happened += play(fight, choose(fight))
    return happened


def play_again(fight: Fight, played: Sequence[Played]) -> None:
    """Give the commands of `played` in `fight`, until other dice make it another situation."""
    turn, expected = fight.turns, _standing(fight)
    for command, standing in played:
        # Those whom the chooser's side could not see may be missing from `fight`.
        changed = (_standing(fight) ^ standing) & expected & played[0].standing
        if fight.turns != turn or changed or refusal(fight, command):
            return
        play_whole(fight, command)


def _standing(fight: Fight) -> frozenset[int]:
    return frozenset(one.id for one in fight.standing)


def by_tactics(start: Fight, plan: Plan) -> tuple[tuple[Doing, ...], list[Played]]:
    """What tactics would do by `plan` with the rest of the turn in `start`, and with its dice."""
    fight, happened, played = start.clone(), [], []
    while fight.turns == start.turns and not fight.outcome:
        played.append(Played.of(choose(fight, plan), fight))
        happened += play_whole(fight, played[-1].command)
    return doings(happened, start.actor.id), played


def rebuild(start: Fight, done: tuple[Doing, ...], *, whole: bool) -> list[Played]:
    """The commands that bring about most of `done` from `start`, which is a `whole` turn or not."""
    best: tuple[int, list[Played]] = 0, []
    for _, (explained, played, fight) in zip(
        range(MOST_TRIES), _explanations(start, done, 0, []), strict=False
    ):
        if explained == len(done):
            goes_on = fight.turns == start.turns and not fight.outcome
            return [*played, Played.of(EndTurn(), fight)] if whole and goes_on else played
        best = max(best, (explained, played), key=lambda found: found[0])
    return best[1]


def _explanations(
    fight: Fight, done: tuple[Doing, ...], explained: int, played: list[Played]
) -> Iterator[tuple[int, list[Played], Fight]]:
    """Depth first, each way of going on: how much of `done` it explains, and what it leaves."""
    yield explained, played, fight
    rest, fitting = done[explained:], []
    for command in _candidates(fight, rest):
        if refusal(fight, command):
            continue
        after = fight.clone()
        brought = doings(play_whole(after, command), fight.actor.id)
        pairs = zip(brought, rest, strict=False)
        if agreed := len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))):
            fitting.append((agreed, len(brought) - agreed, command, after))
    for agreed, _, command, after in sorted(fitting, key=lambda fit: (-fit[0], fit[1])):
        further = [*played, Played.of(command, fight)]
        if after.turns == fight.turns and not after.outcome:
            yield from _explanations(after, done, explained + agreed, further)
        else:
            yield explained + agreed, further, after


def _candidates(fight: Fight, rest: tuple[Doing, ...]) -> Iterator[Command]:
    """The commands, mostly legal, that are aimed at someone or somewhere that `rest` speaks of."""
    legal = legal_actions(fight)
    people = {doing.person for doing in rest} | {fight.actor.id}
    squares = {doing.square for doing in rest}
    paths = _paths(fight, rest)
    for choice in legal.choices:
        for form in choice.forms:
            if isinstance(form, AlongPath):
                yield from (replace(form, path=path) for path in paths)
                continue
            for command in (form.on_person(fight, one) for one in choice.people if one in people):
                if isinstance(command, WeaponAttack):
                    yield from (replace(command, nonlethal=way) for way in (False, True))
                else:
                    yield command
            yield from (form.on_square(legal.survey, at) for at in choice.squares if at in squares)
            if not (choice.people or choice.squares):
                yield form


def _paths(fight: Fight, rest: tuple[Doing, ...]) -> list[tuple[int, ...]]:
    """The ways that the actor may have been told to walk: as far as he went, or to any halt."""
    afoot = list(takewhile(lambda doing: doing.kind not in ("attack", "use", "leave"), rest))
    way = tuple(doing.square for doing in afoot if doing.kind == STEP and doing.square is not None)
    halts = [at for at, doing in enumerate(afoot) if doing.kind != STEP]
    steps_before = {sum(doing.kind == STEP for doing in afoot[:halt]) for halt in halts}
    paths = [way[:steps] for steps in sorted({len(way), *steps_before}, reverse=True) if steps]
    if FELLED in afoot:
        last = way[-1] if way else fight.actor.at
        paths += [(*way, square) for square in footing(fight, fight.actor).steps[last]]
    return paths

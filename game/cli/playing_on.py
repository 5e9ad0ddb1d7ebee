"""Plays a fight out with a given player."""

from collections.abc import Callable, Iterator
from functools import partial

from game.fight.actions.command import Command
from game.fight.engine import play
from game.fight.history import History
from game.fight.state.events import Event
from game.fight.state.fight import Fight

Chooser = Callable[[Fight], Command]


def play_out(fight: Fight, *, player: Chooser) -> Iterator[Event]:
    yield from fight.take_events()
    while not fight.outcome:
        yield from play(fight, player(fight))


def play_to_the_end(history: History, *, player: Chooser) -> None:
    history.fight.typed = {}
    while not history.fight.outcome:
        follow = partial(_in_turn, history.fight.turns, player)
        history.play(player(history.fight), by_hand=False, follow=follow)


def _in_turn(turn: int, player: Chooser, fight: Fight) -> Command | None:
    return player(fight) if fight.turns == turn and not fight.outcome else None

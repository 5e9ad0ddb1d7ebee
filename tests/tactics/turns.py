"""Lets tactics play a staged fight."""

from game.fight import game_master
from game.tactics.choice import choose, play_out

SWORD_ONLY = {"ranged": None}
STILL = {"tactic": "hold"}


def take_turn(table):
    turn, happened = table.fight.turn, []
    while table.fight.turn is turn and not table.fight.outcome:
        happened += table.play(choose(table.fight))
    return happened


def play_rounds(table, last):
    """Play to the end of the round `last`, and give each fighter as he finishes a turn."""
    while table.fight.round <= last and not table.fight.outcome:
        actor = table.fight.actor
        take_turn(table)
        yield actor


def play_until(table, last):
    for _ in play_rounds(table, last):
        pass


def finish(table):
    return table.log + list(play_out(table.fight))


def fell(table, fighter, hit_points=-10, by=()):
    """Lay `fighter` low, as if by the sides `by`."""
    table.play(game_master.SetHitPoints(fighter.id, hit_points))
    fighter.harms = type(fighter.harms)(by_sides=frozenset(by))

"""Where those whom a side cannot pick out might be."""

from random import Random

import numpy as np

from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.placing import has_room
from game.street.street import Square

GUESSES = 30

AT_FIRST, CLOSING, AT_LAST = 56, 14, 10
"""Half-squares within which a foe in the crowd is put: at first, less each round, and at least."""


def out_of_sight(fight: Fight, fighter: Fighter, side: str, luck: Random) -> Square | None:
    """A square for the unseen `fighter`: where he was last seen, or near and hidden from `side`."""
    street, eyes = fight.scene.street, [one.at for one in fight.standing if one.side == side]
    (x, y), free = street.xy(fighter.at), None
    for radius in range(GUESSES):
        column, row = (at + round(radius * (luck.random() * 2 - 1)) for at in (x, y))
        square = street.square(column, row)
        if not street.contains(column, row) or not has_room(fight, fighter, square):
            continue
        if fight.layout.connected(square, fighter.at):
            free = square if free is None else free
            hiding = fighter.hiding.hide_total is not None
            if hiding or not any(fight.sees(eye, square) for eye in eyes):
                return square
    return free


def in_the_crowd(fight: Fight, fighter: Fighter, side: str, luck: Random) -> Square | None:
    """A square for a `fighter` who passes for a townsperson, from nothing that is his own.

    He has come for `side`, so as the rounds go by he is taken to be ever nearer to it.
    """
    own = sorted(
        (one for one in fight.order if one.side == side and one.named and one.present),
        key=lambda one: (one.id != fight.scene.target, one.id),
    )
    if not own:
        return None
    within = max(AT_LAST, AT_FIRST - CLOSING * max(0, fight.round - 1))
    walk = fight.layout.toward((own[0].at,))
    near = np.flatnonzero((walk <= within) & (walk >= within // 3) & fight.scene.street.open_ground)
    squares = (int(luck.choice(near)) for _ in range(GUESSES if len(near) else 0))
    return next((at for at in squares if has_room(fight, fighter, at)), None)

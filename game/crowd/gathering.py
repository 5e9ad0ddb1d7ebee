"""Fills a street with townsfolk."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from game.crowd.haunts import Haunts
from game.crowd.luck import draws
from game.crowd.people import NOWHERE, PERSON, Kind, Mood
from game.street.kernel import Array
from game.street.street import Square
from rules.rulebook import CrowdRules

NERVE_BY_KIND = np.array([0, 6, 2, -8, -4])
"""A stallholder will not lightly leave his goods, and children run."""

POSTS_TAKE_AT_MOST = 3
"""One in so many of a small crowd, so that it is not all stallholders."""


@dataclass(frozen=True)
class Turnout:
    size: int = 0
    errands: int = 60  # per cent of shoppers who go from place to place
    nerve: int = 0  # added to everyone's


class _Draw(IntEnum):
    """Below zero, to keep clear of the keys of rounds."""

    POSTS = -1
    SQUARES = -2
    TRAITS = -3


def gather(
    rules: CrowdRules, haunts: Haunts, turnout: Turnout, named: Sequence[Square], key: int
) -> Array:
    """Rows for the named fighters on their squares, and then for the townsfolk."""
    posts = _kept_posts(haunts, turnout.size // POSTS_TAKE_AT_MOST, named, key)
    taken = [square for square in named if square != NOWHERE] + [square for square, _ in posts]
    squares = _squares(haunts, turnout.size - len(posts), taken, key)

    people = np.zeros(len(named) + len(posts) + len(squares), PERSON)
    fighters, folk = people[: len(named)], people[len(named) :]
    fighters["at"], fighters["kind"] = named, Kind.NAMED
    fighters["mood"] = [Mood.AWAY if square == NOWHERE else Mood.FIGHTING for square in named]

    kind, spot, nerve, facing, errands, pause = draws(
        key, _Draw.TRAITS.value, 6 * len(folk)
    ).reshape(6, -1)
    kinds = _kinds(rules)[kind % 100]
    kinds[: len(posts)] = [keeper for _, keeper in posts]
    folk["kind"] = kinds
    folk["at"][: len(posts)] = [square for square, _ in posts]
    folk["at"][len(posts) :] = squares
    folk["spot"] = rules.spot_least + spot % (rules.spot_most - rules.spot_least + 1)
    folk["nerve"] = 1 + nerve % 20 + NERVE_BY_KIND[kinds] + turnout.nerve
    folk["facing"] = facing % 8
    folk["errands"] = (kinds == Kind.SHOPPER.value) & (errands % 100 < turnout.errands)
    folk["goal"], folk["pause"] = NOWHERE, pause % 5
    return people


def _kept_posts(
    haunts: Haunts, most: int, named: Sequence[Square], key: int
) -> list[tuple[Square, Kind]]:
    posts = [post for post in haunts.posts if post[0] not in named]
    if len(posts) <= most:
        return posts
    return [posts[at] for at in np.argsort(draws(key, _Draw.POSTS.value, len(posts)))[:most]]


def _squares(haunts: Haunts, count: int, taken: list[Square], key: int) -> Array:
    """Distinct squares, each as likely as the crowd is thick there, in no telling order."""
    lots = draws(key, _Draw.SQUARES.value, len(haunts.ground)) // haunts.thickness[haunts.ground]
    enough = min(count + len(taken), len(lots))
    if not enough:
        return haunts.ground[:0]
    drawn = np.argpartition(lots, enough - 1)[:enough]
    squares = haunts.ground[drawn[np.argsort(lots[drawn])]]
    free = np.ones(len(haunts.thickness), np.bool_)
    free[taken] = False
    return squares[free[squares]][:count]


def _kinds(rules: CrowdRules) -> Array:
    """The kind for each face of a hundred-sided die."""
    faces = [Kind[name.upper()].value for name, share in rules.kinds.items() for _ in range(share)]
    return np.array([*faces, *[Kind.SHOPPER.value] * 100][:100])

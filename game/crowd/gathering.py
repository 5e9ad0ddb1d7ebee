"""Fills a street with townsfolk."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.crowd.density import Density
from game.crowd.groups import form_groups
from game.crowd.people import INDOORS, NAMED, NOWHERE, PERSON, SHOPPER, Kind
from game.crowd.placing import place
from game.crowd.rng import draws, luck
from game.street.kernel import Array, kernel
from game.street.street import Square
from rules.rulebook import CrowdRules

NERVE_BY_KIND = np.array([0, 6, 2, -8, -4])
"""A stallholder will not lightly leave his goods, and children run."""

POSTS_TAKE_AT_MOST = 3
"""One in so many of a small crowd, so that it is not all stallholders."""

POSTS, SQUARES, TRAITS, ROLES, GROUPS = -1, -2, -3, -4, -5
"""What luck is drawn for. Below zero, to keep clear of the keys of rounds."""


@dataclass(frozen=True)
class Turnout:
    size: int = 0
    errands: int = 60  # per cent of shoppers who go from place to place
    nerve: int = 0  # added to everyone's


def mix_of(shares: Sequence[tuple[Kind, int]]) -> Array:
    """For each kind, the running total of the `shares` that the roles of that kind have."""
    table = [[share * (own == kind) for own, share in shares] for kind in range(NAMED)]
    return np.cumsum(table, axis=1, dtype=np.int64)


def gather(
    rules: CrowdRules,
    density: Density,
    turnout: Turnout,
    mix: Array,
    named: Sequence[Square],
    key: int,
) -> Array:
    """The crowd's rows: named fighters on the squares `named`, those in the street, and residents.

    A scene with nobody in the street has no mob, and so no residents either.
    """
    posts = _kept_posts(density, turnout.size // POSTS_TAKE_AT_MOST, named, key)
    taken = np.array([*named, *(square for square, _ in posts)], np.int64)
    keepers = np.array([keeper for _, keeper in posts], np.int64)
    drawn = _squares(density, turnout.size + len(named) - named.count(NOWHERE), key)
    room = len(drawn) - _count_in(taken, drawn)
    outdoors = min(len(named) + turnout.size, len(taken) + room)
    homes = density.homes if turnout.size else density.homes[:0]
    people = np.zeros(outdoors + len(homes), PERSON)
    numbers = rules.spot_least, rules.spot_most, turnout.nerve, turnout.errands, rules.company
    _give_traits(people, len(named), keepers, homes, _kinds(rules), key, numbers)
    _give_roles(people, mix, key)
    free = density.thickness > 0
    place(people[:outdoors], taken, drawn, free, density.moves, density.width, density.nearest)
    return people


@kernel
def _give_roles(people: Array, mix: Array, key: int) -> None:
    stream = luck(key, ROLES)
    for index in range(len(people)):
        totals = mix[SHOPPER if people[index]["kind"] == NAMED else people[index]["kind"] + 0]
        lot, role = luck(stream, index) % totals[-1], 0
        while totals[role] <= lot:
            role += 1
        people[index]["role"] = role


@kernel
def _count_in(squares: Array, among: Array) -> int:
    count = 0
    for square in squares:
        for other in among:
            count += square == other
    return count


@kernel
def _give_traits(
    people: Array,
    named: int,
    keepers: Array,
    homes: Array,
    kinds: Array,
    key: int,
    numbers: tuple[int, int, int, int, int],
) -> None:
    spot_least, spot_most, nerve, errands, company = numbers
    for index in range(named):
        people[index]["kind"], people[index]["leader"] = NAMED, index
    stream, folk, outdoors = luck(key, TRAITS), len(people) - named, len(people) - len(homes)
    for index in range(folk):
        person = people[named + index]
        kind = keepers[index] if index < len(keepers) else kinds[luck(stream, index) % 100]
        person["at"], person["goal"], person["leader"] = NOWHERE, NOWHERE, named + index
        if named + index >= outdoors:
            kind, person["mood"], person["goal"] = SHOPPER, INDOORS, homes[named + index - outdoors]
        person["kind"] = kind
        person["spot"] = spot_least + luck(stream, folk + index) % (spot_most - spot_least + 1)
        person["nerve"] = 1 + luck(stream, 2 * folk + index) % 20 + NERVE_BY_KIND[kind] + nerve
        person["facing"] = luck(stream, 3 * folk + index) % 8
        person["errands"] = kind == SHOPPER and luck(stream, 4 * folk + index) % 100 < errands
        person["pause"] = luck(stream, 5 * folk + index) % 5
    form_groups(people, named + len(keepers), outdoors, company, luck(key, GROUPS))


def _kept_posts(
    density: Density, most: int, named: Sequence[Square], key: int
) -> list[tuple[Square, Kind]]:
    taken = set(named)
    posts = [post for post in density.posts if post[0] not in taken]
    if len(posts) <= most:
        return posts
    return [posts[at] for at in np.argsort(draws(key, POSTS, len(posts)))[:most]]


def _squares(density: Density, count: int, key: int) -> Array:
    """Distinct squares, each as likely as the crowd is thick there, in no telling order."""
    tickets, places = np.empty_like(density.ground), 1 << len(density.thickness).bit_length()
    _draw_tickets(key, density.ground, density.thickness, places, tickets)
    if count < len(tickets):
        tickets.partition(count)
    return np.sort(tickets[:count]) & places - 1


@kernel
def _draw_tickets(key: int, ground: Array, thickness: Array, places: int, tickets: Array) -> None:
    """A lot for each square, with the square in its last bits: a plain sort is far the quickest."""
    stream = luck(key, SQUARES)
    for index, square in enumerate(ground):
        tickets[index] = luck(stream, index) // thickness[square] & -places | square


@lru_cache(maxsize=8)
def _kinds(rules: CrowdRules) -> Array:
    """The kind for each face of a hundred-sided die."""
    faces = [Kind[name.upper()].value for name, share in rules.kinds.items() for _ in range(share)]
    return np.array([*faces, *[Kind.SHOPPER.value] * 100][:100])

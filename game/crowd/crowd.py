"""Everybody in a scene, one to a square, and what the townsfolk among them do."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from game.crowd import crush, danger_fields, hearing, noticing, volunteering, walking
from game.crowd.density import density_of
from game.crowd.people import (
    BUSY,
    FALLEN,
    FIGHTING,
    FLEEING,
    INDOORS,
    NAMED,
    NOBODY,
    NOWHERE,
    PERSON,
    SPOTTED,
    STARING,
    Kind,
)
from game.crowd.steering import DANGER, FIRST_CAUSE
from game.street.compass import SQUARE_FEET, halves, halves_within
from game.street.kernel import SQUARES, Array
from game.street.layout import Layout
from game.street.street import Square
from rules.mob.perception import Watchers
from rules.rulebook import Rulebook


@cache
def outward(radius: int) -> Array:
    """Offsets to the squares within some feet, nearest first, starting with the 8 adjacent."""
    span = range(-max(1, radius // SQUARE_FEET), max(1, radius // SQUARE_FEET) + 1)
    limit = max(3, halves_within(radius))
    offsets = [(dx, dy) for dy in span for dx in span if 0 < halves(dx, dy) <= limit]
    return np.array(sorted(offsets, key=lambda offset: halves(*offset)), np.int64)


class Crowd:
    __slots__ = (
        "_around", "_learners", "at", "aware", "facing", "facings", "goals", "has_townsfolk", "hop",
        "key", "kinds", "mood", "moods", "occupant", "on", "people", "roles", "rules", "served",
        "sides", "sight", "squares",
    )  # fmt: skip

    def __init__(
        self,
        rules: Rulebook,
        people: Array,
        squares: int,
        key: int,
        sight: int,
        hop: int = 0,
        occupant: Array = None,
    ) -> None:
        """Without an `occupant` for each of the `squares`, everybody takes only the one."""
        self.rules = rules
        self.people = people
        self.key = key
        self.sight = sight
        self.hop = hop
        """The cry's clock. It also keys Spot checks, so no two share their luck."""
        self._around, self._learners = outward(sight), np.empty(len(people), np.int32)
        self.at, self.mood, self.facing = people["at"], people["mood"], people["facing"]
        self.aware = people["aware"]
        self.occupant = np.empty(squares, np.int32) if occupant is None else occupant
        """Who is on each square. The fallen are on none, and the big on several."""
        # Python indexes a view far quicker than an array, so one person is found through these.
        self.on, self.squares, self.moods = self.occupant.data, self.at.data, self.mood.data
        self.facings, self.sides = self.facing.data, people["side"].data
        self.goals, self.kinds = people["goal"].data, people["kind"].data
        self.served, self.roles = people["served"].data, people["role"].data
        self.has_townsfolk = self.kinds[-1] != NAMED
        """Whether the scene began with any crowd at all. Their rows come last."""
        if occupant is None:
            walking.occupy(people, self.occupant)

    def clone(self) -> "Crowd":
        people = np.frombuffer(bytearray(self.people.data), PERSON)  # quicker than by its fields
        return Crowd(
            self.rules, people, len(self.on), self.key, self.sight, self.hop, self.occupant.copy()
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Crowd, (
            self.rules,
            self.people,
            len(self.on),
            self.key,
            self.sight,
            self.hop,
            self.occupant,
        )

    def kind(self, person: int) -> Kind:
        return Kind(self.kinds[person])

    def townsfolk(self) -> Array:
        """The ids of the members of the mob who are still on their feet in the street."""
        return np.flatnonzero((self.people["kind"] != NAMED) & (self.mood <= FIGHTING))

    def _watch(self, layout: Layout, square: Square) -> tuple[int, int, int, bool, bool]:
        return noticing.watch(
            layout.ground, layout.width, self.people, self.occupant, self._around, square,
            self.sight, self.rules.perception.sight_in_darkness,
        )  # fmt: skip

    def watcher(self, layout: Layout, square: Square) -> int:
        """The nearest member who can see a square, or NOBODY."""
        return self._watch(layout, square)[0] if self.has_townsfolk else NOBODY

    def watchers(self, layout: Layout, square: Square) -> tuple[int, Watchers] | None:
        """The nearest member who can see `square`, with all that the mob's Spot depends on."""
        nearest, distance, adjacent, all_absorbed, any_facing = self._watch(layout, square)
        if nearest == NOBODY:
            return None
        return nearest, Watchers(distance, adjacent, all_absorbed, any_facing)

    def spot(self, layout: Layout, troubles: Sequence[Square], witness: int = NOBODY) -> list[int]:
        """Let everyone try to spot the trouble, and return who has just done so."""
        crowd, perception = self.rules.crowd, self.rules.perception
        numbers = (
            self.sight,
            perception.sight_in_darkness,
            crowd.notice_dc,
            perception.distance_step,
            perception.distracted,
            crowd.timid_below,
        )
        self.hop += 1
        squares, learners = np.array(troubles, SQUARES), self._learners
        count = noticing.spot(
            layout.ground, layout.width, self.people, squares, witness, ~self.key, self.hop,
            numbers, learners,
        )  # fmt: skip
        return self._just_learned(count)

    def cry(self, layout: Layout, hops: int = 1) -> list[int]:
        """Pass the cry on so many times, and return who hears it."""
        rules, heard, first = self.rules.crowd, [], self.hop + 1
        reach, doorsteps = max(SQUARE_FEET, rules.cry_carries), density_of(layout.street).doorsteps
        numbers = reach, rules.wall_muffles, rules.timid_below, int(layout.night)
        self.hop += hops
        for hop in range(first, first + hops):
            count = hearing.pass_the_cry(
                layout.ground, layout.width, self.people, self.occupant, doorsteps, outward(reach),
                hop, numbers, self._learners,
            )  # fmt: skip
            if not count:
                break  # with nobody new to take it up, it goes no further
            heard += self._just_learned(count)
        return heard

    def shout(self, layout: Layout, square: Square, carries: int) -> list[int]:
        """Raise the cry so many feet around a square, and return who hears it."""
        rules = self.rules.crowd
        reach = max(SQUARE_FEET, carries or rules.cry_carries)
        self.hop += 1
        count = hearing.shout(
            layout.ground, layout.width, self.people, density_of(layout.street).doorsteps, square,
            self.hop, (reach, rules.wall_muffles, rules.timid_below), self._learners,
        )  # fmt: skip
        return self._just_learned(count)

    def send_word(self, layout: Layout, square: Square, carries: int) -> list[int]:
        """Send word so many feet through the streets from a square, and return who gets it."""
        self.hop += 1
        count = hearing.send_word(
            self.people, density_of(layout.street).doorsteps, layout.toward((square,)),
            halves_within(carries), self.hop, self.rules.crowd.timid_below, self._learners,
        )  # fmt: skip
        return self._just_learned(count)

    def _just_learned(self, count: int) -> list[int]:
        return self._learners[:count].tolist() if count else []

    def any_unaware(self) -> bool:
        moods = self.mood.tobytes()
        return BUSY in moods or INDOORS in moods

    def absorb(self, layout: Layout, spectacles: Sequence[tuple[Square, int]]) -> None:
        """Hold the attention of those near each spectacle, given as a square and a radius."""
        noticing.absorb(layout.width, self.people, np.array(spectacles, np.int64).reshape(-1, 2))

    def frighten(self, person: int) -> None:
        """Send `person` running, whatever his nerve, if he is an onlooker."""
        if self.moods[person] == STARING:
            self.moods[person] = FLEEING

    def terrify(self, person: int) -> None:
        """Send `person` running, trouble or no trouble, never to volunteer."""
        self.people["served"][person] = True
        if self.moods[person] < FIGHTING:
            self.aware[person], self.moods[person] = self.aware[person] or SPOTTED, FLEEING
            self.people["absorbed"][person], self.people["pause"][person] = False, 0

    def release(self, person: int) -> None:
        """Return a volunteer, a fighter or one of the fallen to the crowd."""
        timid = self.people["nerve"][person] < self.rules.crowd.timid_below
        mood = BUSY if not self.aware[person] else FLEEING if timid else STARING
        self.moods[person], self.sides[person] = mood, 0

    def call(self, field: Array, in_time: int) -> int:
        """The member who would volunteer to walk down a field, or NOBODY."""
        return volunteering.volunteer(self.people, field, in_time)

    def onlookers(self, field: Array, within: int) -> int:
        """How many who could volunteer stand and watch, `within` so far on a field."""
        return volunteering.onlookers(self.people, field, within)

    def may_join(self) -> Array:
        """For each row, whether it is an adult who has not fought yet. He may have left."""
        return (self.mood != FIGHTING) & (self.mood != FALLEN) & volunteering.may_join(self.people)

    def has_adults(self, layout: Layout, square: Square) -> bool:
        """Whether anyone is left, in the street or indoors, who could ever come to a square."""
        at = self.starts(layout, self.at[np.newaxis])[self.may_join()]
        return bool((layout.regions[at[at != NOWHERE]] == layout.regions[square]).any())

    def starts(self, layout: Layout, trails: Array) -> Array:
        """Where each person began his trail. For one who was indoors, that is his doorstep."""
        starts = trails[0].copy()
        indoors = (starts == NOWHERE) & ((self.mood == INDOORS) | (trails[-1] != NOWHERE))
        starts[indoors] = density_of(layout.street).doorsteps[self.people["goal"][indoors]]
        return starts

    def vacate(self, person: int) -> None:
        """Take `person` off however many squares he occupies."""
        self.occupant[self.occupant == person] = NOBODY

    def move(self, person: int, square: Square) -> None:
        """Put a townsperson on a free `square`."""
        if self.squares[person] != NOWHERE:
            self.on[self.squares[person]] = NOBODY
        self.squares[person], self.on[square] = square, person

    def walk(
        self,
        layout: Layout,
        now: int,
        troubles: Sequence[Square],
        causes: Sequence[tuple[Array, Sequence[int]]],
        watch: Sequence[Square] = (),
        shows: Sequence[Square] = (),
        ring: int | None = None,
    ) -> Array:
        """Walk for a round. Each cause is a field and the volunteers who follow it.

        People part for those on the squares `watch`, and the absorbed draw near to `shows`.
        Onlookers keep `ring` feet from the trouble, if not the usual distance.
        """
        if not self.has_townsfolk:
            return self.at[np.newaxis].repeat(walking.TICKS + 1, axis=0)
        where, rules, ground = density_of(layout.street), self.rules.crowd, layout.ground
        fields = np.empty((FIRST_CAUSE + len(causes), len(ground)), np.uint16)
        danger_fields.lay_fields(layout, self.people, troubles, fields)
        for row, (field, volunteers) in enumerate(causes, FIRST_CAUSE):
            fields[row] = field
            for volunteer in volunteers:
                self.goals[volunteer] = row
        lane = danger_fields.lay_lane(layout, watch, fields[DANGER])
        ring = rules.ring if ring is None else ring
        numbers = halves_within(ring) - 1, rules.bold_from, halves_within(rules.show_draws)
        trails = np.empty((walking.TICKS + 1, len(self.people)), np.int32)
        walking.walk(
            ground, layout.width, self.people, self.occupant, where.thickness, where.places,
            where.doorsteps, fields, lane, np.array(shows, SQUARES), self.key, now, numbers, trails,
        )  # fmt: skip
        return trails

    def crushed(self, layout: Layout, trails: Array, named: int) -> list[int]:
        """The named fighters who were hemmed in by people running, at any tick of a walk."""
        enough = max(1, self.rules.crowd.crush_neighbours)
        counts = np.empty((len(trails), named), np.int32)
        most = crush.press(layout.ground, layout.width, self.people, self.occupant, trails, counts)
        return [] if most < enough else np.flatnonzero(counts[0] >= enough).tolist()

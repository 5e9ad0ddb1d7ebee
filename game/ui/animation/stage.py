"""The fight as the viewer sees it at this instant, which runs a little behind the engine."""

import math
import re
from typing import Any, NamedTuple

import numpy as np

from game.fight.state.bodies import squares_of
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY
from game.street.kernel import Array
from game.street.street import Square
from game.ui.animation import motions
from game.ui.animation.effect import Effect
from game.ui.animation.fireworks import Displays, Shell
from game.ui.animation.paths import squares_under
from game.ui.animation.placement import Placement
from game.ui.animation.poses import Poses
from game.ui.animation.secrecy import Knowledge, apparent_townsperson, knowledge
from game.ui.kit.theme import Colour, Point

BODY = 0.36
"""Squares from the middle of a figure within which the mouse is on it."""

STARTLE = 1.4
"""Seconds that a "!" or a "?" stays over somebody's head."""


class Caption(NamedTuple):
    text: str
    colour: Colour
    icon: str = "crowd"


class Stage:
    """Where everyone is drawn, in squares from the top left, so square 0 is about (0.5, 0.5)."""

    def __init__(self, fight: Fight, side: str | None) -> None:
        self.side = side
        self.clock = 0.0
        """Seconds of the fight's animation, which a speed hurries or slows."""
        self.seconds = 0.0
        """Seconds as the viewer feels them, for what goes on whatever the speed."""
        self.featured: tuple[int, ...] = ()
        """Those whom a film is about just now, who are drawn over everyone else."""
        self.filmed = False
        """It is being filmed, so what serves only a player is not drawn."""
        self.in_sight: Array | None = None
        """On the players' screen, whether the party can see each square."""
        self.ordered = True
        """False while the table has initiative to roll, so that it is nobody's turn yet."""
        self.effects: list[Effect] = []
        self.falls: dict[int, Effect] = {}
        """The latest fall of each who was seen to fall, which says how he lies."""
        count = len(fight.crowd.at)
        self.startled = np.full(count, -np.inf)
        """When each townsperson learned of the trouble..."""
        self.heard = np.zeros(count, bool)
        """...and whether only by the cry."""
        self.poses = Poses(count)
        self.displays = Displays(fight.spectacles)
        self.settle(knowledge(fight, side))

    def settle(self, known: Knowledge) -> None:
        """Show a fight exactly as it stands, and is `known`."""
        self.fight, self.hidden, self.masked = known.fight, known.hidden, known.masked
        self.placement = Placement(known.fight, known.hidden)

    def reveal(self, known: Knowledge) -> None:
        """Let the panels and the hit points catch up, leaving the figures where they are."""
        self.fight, self.hidden, self.masked = known.fight, self.hidden | known.hidden, known.masked

    def shells(self) -> list[Shell]:
        """The fireworks that are in the sky."""
        return self.displays.shells(self.fight.scene.street, self.seconds)

    def knows(self, person: int) -> bool:
        """Whether `person` may be named and listed."""
        return person not in self.hidden and person not in self.masked

    @property
    def public(self) -> bool:
        """Whether this is the players' screen."""
        return self.in_sight is not None

    def details(self, person: int) -> bool:
        """Whether the numbers of `person`, and the names of his spells, may be written."""
        who = self.fight.fighters.get(person)
        return not self.public or bool(who and who.named and who.side == PARTY)

    def pose(self) -> Poses:
        """Bring `poses` up to date, as a frame begins."""
        self.poses.update(self.placement, [one.id for one in self.fighters()], self.masked)
        if self.in_sight is not None:
            self._hide_those_out_of(self.in_sight)
        motions.apply(self.poses, self.effects, self.falls, self.clock)
        return self.poses

    def _hide_those_out_of(self, sight: Array) -> None:
        poses = self.poses
        seen = sight.take(squares_under(self.fight.layout, poses.places), mode="clip")
        seen[[one.id for one in self.fight.order if one.side == PARTY]] = True
        poses.opacity *= seen
        poses.visible &= seen

    def with_aliases(self, text: str) -> str:
        for person in self.masked:
            name = re.escape(self.fight.fighters[person].name)
            alias = apparent_townsperson(self.fight, person).name.replace("\\", r"\\")
            text = re.sub(rf"(?<!\w){name}(?!\w)", alias, text)
        return text

    def place(self, square: Square) -> Point:
        column, row = self.fight.scene.street.xy(square)
        return column + 0.5, row + 0.5

    def where(self, person: int) -> Point:
        """The middle of the figure of `person`."""
        if self.placement.strolled < 1 and self.poses.visible[person]:
            place: complex = self.poses.places.item(person)
            return place.real, place.imag
        (x, y), offset = self.placement.where(person), self.poses.offsets.item(person)
        return x + offset.real, y + offset.imag

    def span(self, person: int) -> int:
        return self.placement.span(person)

    def corner(self, person: int, across: float, down: float) -> Point:
        """A place on the figure of `person`, as far from its edges as on one of a single square."""
        (x, y), more = self.where(person), 0.42 * (self.span(person) - 1)
        across, down = (way and way + math.copysign(more, way) for way in (across, down))
        return x + across, y + down

    def shows(self, person: int | None) -> bool:
        return person is not None and person >= 0 and self.placement.shows(person)

    def turn(self, person: int, toward: Point) -> None:
        x, y = self.where(person)
        if (x, y) != toward:
            self.placement.turned[person] = math.atan2(toward[1] - y, toward[0] - x)

    @property
    def actor(self) -> Fighter | None:
        """Whose turn it is, if the viewer may know."""
        actor = self._acting
        return actor if self.ordered and self.knows(actor.id) and not self.fight.outcome else None

    @property
    def _acting(self) -> Fighter:
        """Whose turn is being shown. In `fight` it may have passed already."""
        return self.fight.fighters.get(self.placement.fight.actor.id, self.fight.actor)

    def fighters(self) -> list[Fighter]:
        """Those in the initiative order whom the viewer knows of."""
        return [fighter for fighter in self.fight.order if self.knows(fighter.id)]

    def in_turn(self) -> list[Fighter]:
        """Those of `fighters` who are still in the fight, in the order of their next turns."""
        shown, known = self.placement.fight, {one.id: one for one in self.fighters() if one.active}
        broken_off = (person for person, _ in shown.set_aside)
        to_come = dict.fromkeys((shown.actor.id, *broken_off, *shown.waiting, *known))
        return [known[person] for person in to_come if person in known]

    def people_on(self, square: Square) -> list[int]:
        """Those shown there: someone on his feet, then the fallen, the dead last."""
        fight = self.fight
        there = set(np.flatnonzero(fight.crowd.at == square).tolist())
        if fight.reach_varies:
            there |= {one.id for one in fight.fighters.values() if square in squares_of(fight, one)}
        return sorted(
            filter(self.shows, there),
            key=lambda at: (self.placement.is_down(at), fight.person(at).dead, at),
        )

    def person_on(self, square: Square) -> int | None:
        return next(iter(self.people_on(square)), None)

    def square_of_figure(self, place: Point) -> Square | None:
        """The square of whoever is drawn standing at `place`, which may be over its edge."""
        poses, squares = self.poses, self.fight.crowd.at
        standing = poses.visible & ~poses.fallen & (squares >= 0)
        distances = np.where(standing, abs(poses.places - complex(*place)), np.inf)
        nearest = int(distances.argmin())
        on_him = distances[nearest] <= BODY and self.shows(nearest) and self.span(nearest) == 1
        return int(squares[nearest]) if on_him else None

    def add(
        self, kind: str, at: Point, life: float, colour: Colour, delay: float = 0, **details: Any
    ) -> Effect:
        """Begin an effect, now or after `delay` seconds. `details` are its other fields."""
        self.effects.append(effect := Effect(kind, at, self.clock + delay, life, colour, **details))
        return effect

    def drop(self, person: int, *kinds: str) -> None:
        """End the effects of these `kinds` that `person` has."""
        self.effects = [one for one in self.effects if one.who != person or one.kind not in kinds]

    def say(self, person: int | None, text: str, colour: Colour, size: float = 1) -> None:
        """Float a remark by somebody, in place of his last."""
        self._float("remark", person, colour, text=text, size=size)

    def score(
        self, person: int | None, text: str, colour: Colour, size: float = 1, amount: int = 0
    ) -> None:
        """Float by somebody what came of a blow or a spell, in place of the last."""
        self._float("score", person, colour, text=text, size=size, amount=amount)

    def _float(self, kind: str, person: int | None, colour: Colour, **details: Any) -> None:
        if person is not None and self.shows(person) and not self.filmed:  # a film has captions
            self.drop(person, kind)
            self.add(kind, self.where(person), 1.3, colour, who=person, **details)

    def advance(self, seconds: float, speed: float = 1) -> None:
        self.clock += seconds * speed
        self.displays.follow(self.fight.spectacles, self.seconds)
        self.seconds += seconds
        self.poses.advance(seconds, speed)
        self.effects = [e for e in self.effects if e.born + e.life > self.clock]

    def calm(self) -> None:
        """Drop every effect, and have the next poses taken up at once."""
        self.poses.cut()
        self.effects.clear()
        self.falls.clear()
        self.displays = Displays(self.fight.spectacles)
        self.startled[:] = -np.inf

    @property
    def lively(self) -> bool:
        return bool(self.effects) or self.startled.max() > self.clock - STARTLE

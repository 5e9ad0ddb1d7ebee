"""What a ledger holds, and how scenes and hours change it. Nothing here touches the disk."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import NamedTuple

import msgspec

from game.files.forms.spelling import joined
from rules.attitude import Scores
from rules.mob import memory
from rules.mob.memory import Visit
from rules.rulebook import Rulebook

MOST_SCENES = 100
"""How many of the latest scenes a ledger knows again, if they are written a second time."""

Key = tuple[str, str]


def key_of(ward: str, character: str) -> Key:
    """What a memory is found by. Case, spaces and hyphens do not matter in a name."""
    return joined(ward), joined(character)


def fingerprint(*parts: object) -> str:
    return blake2b(msgspec.json.encode(parts), digest_size=6).hexdigest()


class Memory(NamedTuple):
    """What one ward remembers of one character."""

    ward: str
    character: str
    points: Scores = Scores()  # for deeds alone
    standing: Scores = Scores()  # when he was last seen; it only decides whether `points` fade
    for_good: bool = False  # kept by the game master's choice, however low the scores

    @property
    def key(self) -> Key:
        return key_of(self.ward, self.character)

    @property
    def scores(self) -> Scores:
        return self.standing.plus(self.points)


class WrittenScene(NamedTuple):
    """A scene that has been counted, and what to take back if it is written again."""

    id: str
    name: str
    ward: str
    result: str  # a fingerprint of how it went
    added: Mapping[str, Scores]  # by character


@dataclass(frozen=True)
class WardLedger:
    rules: Rulebook
    memories: Mapping[Key, Memory] = field(default_factory=dict)
    scenes: tuple[WrittenScene, ...] = ()
    hours_passed: int = 0

    @property
    def wards(self) -> list[str]:
        """The wards' names, each once, in the order of the alphabet."""
        names = {ward: one.ward for (ward, _), one in reversed(list(self.memories.items()))}
        return [names[ward] for ward in sorted(names)]

    def in_ward(self, ward: str) -> list[Memory]:
        return [one for key, one in self.memories.items() if key[0] == joined(ward)]

    def recall(self, ward: str, character: str) -> Memory:
        """What `ward` remembers of `character`, which may be nothing."""
        return self.memories.get(key_of(ward, character), Memory(ward, character))

    def hours_left(self, one: Memory) -> int | None:
        """How long until `one` has faded, or None if it never will."""
        return (
            None
            if one.for_good
            else memory.hours_to_fade(self.rules.memory, one.standing, one.points)
        )

    def after_hours(self, hours: int) -> "WardLedger":
        memories = {
            key: one
            if one.for_good
            else one._replace(
                points=memory.faded(self.rules.memory, one.standing, one.points, hours)
            )
            for key, one in self.memories.items()
        }
        later = replace(self, memories=memories, hours_passed=self.hours_passed + hours)
        return later._without_spent_additions()

    def with_memory(self, one: Memory) -> "WardLedger":
        return replace(self, memories={**self.memories, one.key: one})

    def keeping(self, key: Key, *, for_good: bool) -> "WardLedger":
        one = self.memories.get(key)
        return self.with_memory(one._replace(for_good=for_good)) if one else self

    def forgetting(self, ward: str, character: str) -> "WardLedger":
        gone = key_of(ward, character)
        memories = {key: one for key, one in self.memories.items() if key != gone}
        return replace(self, memories=memories)._without_spent_additions()

    def with_scene(self, id: str, name: str, ward: str, visits: Iterable[Visit]) -> "WardLedger":
        """This ledger with the `visits` of a scene counted, in place of any with the same `id`."""
        visits = list(visits)
        result = fingerprint(joined(ward), visits)
        earlier = next((scene for scene in self.scenes if scene.id == id), None)
        if earlier and earlier.result == result:
            return self
        ledger, added = self._taking_back(earlier) if earlier else self, {}
        for visit in visits:
            old = ledger.recall(ward, visit.character)
            points = visit.points_after(old.points)
            if any(points) or old.key in ledger.memories:
                new = old._replace(points=points, standing=visit.ledger.standing)
                ledger = ledger.with_memory(new)
            if points != old.points:
                added[old.character] = points.minus(old.points)
        scenes = {one.id: one for one in self.scenes}
        scenes[id] = WrittenScene(id, name, ward, result, added)
        return replace(ledger, scenes=tuple(scenes.values())[-MOST_SCENES:])

    def _taking_back(self, scene: WrittenScene) -> "WardLedger":
        ledger = self
        for character, added in scene.added.items():
            if old := self.memories.get(key_of(scene.ward, character)):
                points = Scores(*(max(0, score) for score in old.points.minus(added)))
                ledger = ledger.with_memory(old._replace(points=points))
        return ledger

    def _without_spent_additions(self) -> "WardLedger":
        """Points that have faded or been forgotten cannot be taken back from later deeds."""

        def left(scene: WrittenScene) -> dict[str, Scores]:
            held = {name: self.recall(scene.ward, name).points for name in scene.added}
            return {
                name: Scores(*map(min, scene.added[name], points))
                for name, points in held.items()
                if any(points)
            }

        return replace(self, scenes=tuple(one._replace(added=left(one)) for one in self.scenes))

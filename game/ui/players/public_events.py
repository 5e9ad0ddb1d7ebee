"""The events that the players may watch, without their secrets. Any other kind is dropped."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from game.fight.perception.senses import is_invisible
from game.fight.side_view import SOMEONE, as_seen
from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.scene import PARTY
from game.street.kernel import Array
from game.ui.animation.secrecy import Knowledge
from game.ui.players.public_fight import PLAIN_CONDITIONS
from rules.d20.attack import Aim, Blow
from rules.d20.injury import CONSCIOUS, UNCONSCIOUS

PLAIN_ACTS = frozenset({
    "shove", "trip", "disarm", "grapple", "pin", "break pin", "escape", "break free", "manacle",
    "pick up", "first aid", "harry", "shield", "tumble", "drink", "surrender", "threaten", "rally",
    "raise cry", "denounce", "challenge", "diplomacy", "intimidate",
})  # fmt: skip
"""The acts that any bystander would see or hear for what they are."""

_IN_THE_OPEN = "walk", "run", "charge", "withdraw", "tumble", "shoved", "led", "dragged"
"""The ways of moving in which somebody can be watched as he comes into sight, or leaves it."""


class Onlooker:
    """Watches one run of events, which lead from `before` to `after`, with `seen` in sight."""

    def __init__(self, before: Knowledge, after: Knowledge, seen: Array) -> None:
        self._before, self._after, self._seen = before, after, seen
        self._come_or_gone: dict[int, bool] = {}  # whether each who has moved is now in sight
        self._felled: set[int] = set()

    def watch(self, happened: Sequence[Event]) -> Iterator[Event]:
        for event in happened:
            if public := self._of_places(event) or self._of_deeds(event) or self._of_bodies(event):
                yield public

    def _sees(self, person: int | None) -> bool:
        """Whether `person` is on the screen at this point. None, for no target, passes."""
        if person is None:
            return True
        fight = self._before.fight
        square = fight.crowd.squares[person]
        there = square >= 0 and (person in fight.fighters or bool(self._seen[square]))
        return self._come_or_gone.get(person, there and person not in self._before.hidden)

    def _knows(self, person: int) -> bool:
        """Whether `person` is on the screen, and not passing for a townsperson."""
        return self._sees(person) and person not in self._after.masked

    def _is_ours(self, person: int) -> bool:
        who = self._after.fight.fighters.get(person)
        return bool(who and who.named and who.side == PARTY)

    def _of_places(self, event: Event) -> Event | None:
        match event:
            case events.Move():
                return self._move(event)
            case events.Crowd():
                named = self._after.fight.scene.named
                hidden = self._before.hidden & named, self._after.hidden & named
                return next(as_seen([event], *hidden))
            case events.Alarm() | events.Spectacle() if self._seen[event.at]:
                return event
            case events.Cry():
                spotted, heard = (
                    tuple(filter(self._sees, some)) for some in (event.spotted, event.heard)
                )
                return replace(event, spotted=spotted, heard=heard) if spotted or heard else None
        return None

    def _move(self, move: events.Move) -> Event | None:
        """As much of `move` as was in sight. Where he came from or went to is not shown."""
        mover, after = move.fighter, self._after
        ends_in_sight = mover not in after.hidden
        if self._sees(mover) and ends_in_sight:
            return move
        if move.manner not in _IN_THE_OPEN or is_invisible(after.fight.person(mover)):
            path = []
        elif ends_in_sight:
            path = list(takewhile(self._seen.item, reversed(move.path)))[::-1]
        else:
            path = list(takewhile(self._seen.item, move.path)) if self._sees(mover) else []
        self._come_or_gone[mover] = ends_in_sight and len(path) > 1
        return replace(move, path=tuple(path)) if len(path) > 1 else None

    def _of_deeds(self, event: Event) -> Event | None:
        match event:
            case events.Attack() if self._sees(event.target):
                return self._attack(event)
            case events.Use() if event.felt or self._is_ours(event.fighter):
                return self._use(event)
            case events.Act() if event.act in PLAIN_ACTS and self._sees(event.target):
                return (
                    replace(event, check=None, against=None) if self._knows(event.fighter) else None
                )
            case events.Talk() if self._is_ours(event.fighter) and self._sees(event.target):
                return event
            case events.Join() | events.Quit() if self._sees(event.member):
                return event
            case events.Leave() if self._sees(event.fighter):
                return event
        return None

    def _attack(self, attack: events.Attack) -> Event:
        aim, blow = attack.aim, attack.blow
        by_spell = ("spell",) if "spell" in aim.circumstances else ()
        return replace(
            attack,
            fighter=attack.fighter if self._sees(attack.fighter) else SOMEONE,
            aim=Aim(aim.weapon, (), (), aim.nonlethal, circumstances=by_spell),
            blow=Blow(
                None,
                blow.hit,
                critical=blow.critical,
                concealed=blow.concealed,
                damage=self._amount(attack.target, blow.damage),
                resisted=int(blow.resisted > 0 and not blow.damage),
                foiled=blow.foiled,
            ),
        )

    def _amount(self, person: int, points: int) -> int:
        """Only the party's own wounds are counted. Of another's it is known that there is one."""
        return points if self._is_ours(person) else min(points, 1)

    def _use(self, use: events.Use) -> Event | None:
        if self._knows(use.fighter) and self._sees(use.target):
            landed_in_sight = use.at < 0 or self._seen[use.at] or self._is_ours(use.fighter)
            return (
                replace(use, others=tuple(filter(self._sees, use.others)))
                if landed_in_sight
                else None
            )
        if use.radius and not use.area and use.target is None and self._seen[use.at]:
            return replace(use, fighter=SOMEONE, others=())  # a burst, from nobody knows where
        return None

    def _of_bodies(self, event: Event) -> Event | None:
        if not isinstance(event, events.Harm | events.Heal | events.Health | events.Condition):
            return None
        person, ours = event.fighter, self._is_ours(event.fighter)
        match event:
            case _ if not self._sees(person):
                return None
            case events.Harm() if ours or event.source != "bleeding":
                damage = self._amount(person, event.damage)
                return replace(event, damage=damage, resisted=int(event.resisted > 0), roll=None)
            case events.Heal() if ours or not event.source:
                return replace(event, amount=self._amount(person, event.amount), roll=None)
            case events.Health() if ours:
                return event
            case events.Health() if event.health not in CONSCIOUS and self._is_up(person):
                self._felled.add(person)
                return replace(event, health=UNCONSCIOUS)  # dying or dead, he falls alike
            case events.Condition() if event.condition in PLAIN_CONDITIONS:
                return replace(event, rank=1)
        return None

    def _is_up(self, person: int) -> bool:
        return person not in self._felled and not self._before.fight.person(person).fallen

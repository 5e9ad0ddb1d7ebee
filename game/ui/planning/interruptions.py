"""The changes that stop a standing order. Each is something that the side can see for itself."""

from collections.abc import Hashable, Iterator, Sequence, Set

from game.fight.combat.reach import feet_between
from game.fight.history import History
from game.fight.side_view import as_seen, is_masked, unseen
from game.fight.state import events
from game.fight.state.events import Event
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.compass import SQUARE_FEET
from game.ui.planning.schedule import known_timetable

LAST_ROUNDS = 3
"""How many of a fight's last rounds call for a warning."""

NEAR = 40
"""Feet from somebody under orders within which any newcomer calls for a warning."""

Sign = tuple[Hashable, str]
"""What has changed, so that it is told only once, and the sentence that tells it."""


def hunters(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """The foes in sight who have turned on `fighter`."""
    return [foe for foe in fight.visible_foes(fighter) if fighter.id in fight.foes_of(foe)]


def pressing(fight: Fight, fighter: Fighter) -> Fighter | None:
    """One of the `hunters` of `fighter` who could walk up and strike him in a turn."""
    for foe in hunters(fight, fighter):
        near = feet_between(fight, fighter, foe) <= foe.profile.speed + SQUARE_FEET
        if near and fight.layout.toward((fighter.at,)).item(foe.at) <= _half_squares_a_turn(foe):
            return foe
    return None


def _half_squares_a_turn(fighter: Fighter) -> int:
    return 4 * fighter.profile.speed // SQUARE_FEET


def is_quiet(fight: Fight, side: str) -> bool:
    """Whether there is no alarm, and nobody in sight has turned on anyone of `side`."""
    members = (one for one in fight.standing if one.side == side)
    return not (fight.alarm or any(hunters(fight, one) for one in members))


class Lookout:
    """Watches a `history` for `side`, and tells of whatever was not so when it began."""

    def __init__(self, history: History, side: str, ordered: Set[int]) -> None:
        self._history, self._side, self._ordered = history, side, ordered
        self._had_timetable = bool(known_timetable(history, history.fight, side).visits)
        self._unseen = unseen(history.fight, side)
        self._saw_target_down = False
        self._told = {key for key, _ in self._signs()}

    def news(self, happened: Sequence[Event], minded: Set[int]) -> str | None:
        """Why to stop, now that some events have `happened`. The `minded` are under orders."""
        before, self._unseen = self._unseen, unseen(self._history.fight, self._side)
        seen = as_seen(list(happened), before, self._unseen)
        felt = (sign for event in seen if (sign := self._felt(event, minded)))
        fresh = [sign for sign in (*felt, *self._signs()) if sign[0] not in self._told]
        self._told.update(key for key, _ in fresh)
        return fresh[0][1] if fresh else None

    def _felt(self, event: Event, minded: Set[int]) -> Sign | None:
        """What `event` does to any of the `minded`. Only being spotted is told just the once."""
        fight, once_more = self._history.fight, object()
        match event:
            case events.Attack() if event.target in minded:
                return once_more, f"{fight.fighters[event.target].name} is attacked."
            case events.Harm() if event.fighter in minded:
                return once_more, f"{fight.fighters[event.fighter].name} is hurt."
            case events.Spot(success=True) if event.target in minded and self._knows(event.fighter):
                spotter, hider = (fight.fighters[one].name for one in (event.fighter, event.target))
                return ("spotted", event.target), f"{spotter} has spotted {hider}."
            case events.Save() | events.Condition(begins=True) if event.fighter in minded:
                return once_more, f"Something is done to {fight.fighters[event.fighter].name}."
            case events.Act(target=int(target)) | events.Talk(target=target) if target in minded:
                name = fight.fighters[target].name
                return (once_more, f"{name} is accosted.") if self._knows(event.fighter) else None
        return None

    def _knows(self, person: int) -> bool:
        """Whether the side can see `person`, and does not take him for a townsperson."""
        fight = self._history.fight
        if person < 0 or person in self._unseen:
            return False
        return not is_masked(fight.scene, self._side, fight.intel[self._side], fight.person(person))

    def _matters(self, other: Fighter) -> bool:
        """Whether `other` is known of. After the alarm many come, so then he must be near too."""
        fight = self._history.fight
        if not self._knows(other.id):
            return False
        friends = (one for one in fight.standing if one.id in self._ordered)
        return not fight.alarm or any(feet_between(fight, one, other) <= NEAR for one in friends)

    def _signs(self) -> Iterator[Sign]:
        fight = self._history.fight
        yield from self._signs_of_target()
        if fight.alarm and not self._saw_target_down:  # after which it is no news
            yield "alarm", "The alarm is raised."
        for one in fight.order:
            if one.named and one.side == self._side:
                yield from _signs_of_friend(fight, one)
            elif one.named and _is_unlooked_for(one) and self._matters(one):
                yield ("seen", one.id), f"{one.name} comes into view."
        if fight.scene.max_rounds - fight.round < LAST_ROUNDS:
            yield "late", "Time is nearly up."

    def _signs_of_target(self) -> Iterator[Sign]:
        fight = self._history.fight
        if fight.scene.target is None:
            return
        name = fight.scene.roles[fight.scene.target].name
        if self._knows(fight.scene.target):
            if (target := fight.fighters[fight.scene.target]).fallen:
                self._saw_target_down = True
                yield ("down", target.dead), f"{name} is {'dead' if target.dead else 'down'}."
            elif self._saw_target_down:
                yield "up", f"{name} has come round."
        visits = known_timetable(self._history, fight, self._side).visits
        if self._had_timetable and not visits:
            yield "astray", f"{name} is no longer keeping to his routine."
        elif visits and visits[-1].stop.leave and visits[-1].first <= fight.round + 1:
            yield "leaving", f"{name} is about to leave."


def _is_unlooked_for(other: Fighter) -> bool:
    """Whether the briefing left `other` out. The rest may come and go without a word."""
    return other.role.hidden or other.role.arrives is not None or not other.role.suspected


def _signs_of_friend(fight: Fight, friend: Fighter) -> Iterator[Sign]:
    if friend.fallen:
        yield ("fallen", friend.id), f"{friend.name} is down."
    if friend.active and (foes := hunters(fight, friend)):
        yield ("hunted", friend.id), f"{foes[0].name} has turned on {friend.name}."
    if friend.noticed:
        yield ("noticed", friend.id), f"The mob has noticed {friend.name}."

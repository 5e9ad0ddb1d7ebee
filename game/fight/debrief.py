"""What a fight came to."""

from dataclasses import dataclass
from typing import NamedTuple

from game.fight.casualties import casualties
from game.fight.state.casualties import Casualties
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY, Role
from rules.attitude import Scores
from rules.mob import memory
from rules.mob.memory import Visit


class Remembered(NamedTuple):
    """How the ward will think of one of the party."""

    name: str
    scores: Scores  # standing and deed points, as he leaves
    for_good: bool  # they are his baseline, and will not fade
    hours: int  # until his deeds are forgotten, if they fade


@dataclass(frozen=True)
class Debrief:
    outcome: Outcome | None
    rounds: int
    noticed: bool  # by the mob, any of the party
    crowded: bool  # there was a mob to notice them
    alarm: bool  # it was raised
    deaths: int  # on all sides
    casualties: Casualties
    arrivals: int  # members of the mob who joined
    remembered: tuple[Remembered, ...]

    @property
    def notoriety(self) -> int:
        """The worst negative score that will not fade."""
        return max((kept.scores.negative for kept in self.remembered if kept.for_good), default=0)


def visits(fight: Fight) -> list[tuple[Role, Visit]]:
    """Everyone with scores who has lived through `fight`, as he leaves it."""
    found = []
    for one in fight.fighters.values():
        if one.ledger is not None and one.has_scores and not one.dead:
            recognised = one.reputation.recognised
            visit = Visit(one.name, one.ledger, one.role.remembered, recognised, one.captured)
            found.append((one.role, visit))
    return found


def debrief(fight: Fight) -> Debrief:
    everyone = fight.fighters.values()
    named = [fighter for fighter in everyone if fighter.ledger is not None]
    party = [fighter for fighter in named if fighter.side == PARTY]
    remembered = []
    for visit in (visit for role, visit in visits(fight) if role.side == PARTY):
        standing, points = visit.ledger.standing, visit.points_after(Scores())
        hours = memory.hours_to_fade(fight.rules.memory, standing, points)
        scores = standing.plus(points)
        remembered.append(Remembered(visit.character, scores, hours is None, hours or 0))
    return Debrief(
        outcome=fight.outcome,
        rounds=fight.round,
        noticed=any(member.noticed or member.reputation.caught for member in party),
        crowded=fight.crowd.has_townsfolk,
        alarm=fight.alarm is not None,
        deaths=sum(fighter.dead for fighter in everyone),
        casualties=casualties(fight),
        arrivals=sum(call.queue.joined for fighter in named for call in fighter.calls),
        remembered=tuple(remembered),
    )


def _notice_in_words(report: Debrief) -> str:
    if report.noticed:
        return "The mob noticed the party."
    if not report.crowded:
        return "There was no crowd to take sides."
    if report.alarm:
        return "The alarm was raised, but the mob never picked out the party."
    return "The mob never noticed the party."


def in_words(report: Debrief) -> list[str]:
    figures = [f"Dead: {report.deaths}.", f"Joined from the mob: {report.arrivals}."]
    suffered = report.casualties.in_words() or ["No townsfolk were hurt."]
    lines = [_notice_in_words(report), " ".join(figures + suffered)]
    for name, (positive, negative), for_good, hours in report.remembered:
        scores = f"positive {positive}, negative {negative}"
        if for_good:
            lines.append(f"The ward will remember {name} for good: {scores}.")
        elif hours:
            span = f"{hours} hour{'s' * (hours != 1)}"
            lines.append(f"The ward will forget {name} in {span}: {scores} for now.")
        else:
            lines.append(f"The ward has nothing to remember of {name}.")
    return lines

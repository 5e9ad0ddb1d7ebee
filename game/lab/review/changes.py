"""Each way in which the odds changed during a fight, and what has been measured of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from game.expert.belief import Belief, believe
from game.expert.work import SECOND
from game.fight.history import History, Moment
from game.fight.side_view import unseen
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import PARTY
from game.lab.review.doings import doings
from game.lab.review.evaluation import Evaluation
from game.lab.review.features import Features
from game.lab.review.rebuilding import Played, by_tactics, rebuild
from game.lab.review.sampler import Sampler, Start
from game.lab.review.timeline import Stretch

Ends = list[Features | bool]

ODD_PAIR = 0.4
REBUILDING = SECOND / 200
"""The usual work of finding a turn's commands."""

# The doubts of changes, as standard deviations in the odds.
OF_THE_PARTY, OF_THE_NAMED, OF_TOWNSFOLK = 0.05, 0.025, 0.008
OF_DICE, OF_THE_UNSEEN, OF_AN_AMBUSH, OF_THE_MASTER = 0.008, 0.02, 0.08, 0.1


class Finding(NamedTuple):
    mean: float
    variance: float  # of that mean


@dataclass
class Pairs:
    """How roll-outs ended with a change and without it, each pair on the same dice."""

    before: Ends = field(default_factory=list)
    after: Ends = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.before)

    def finding(self, evaluation: Evaluation) -> Finding:
        """The change, with an error that allows for one odd pair unseen, and for the model's."""
        gaps, count = evaluation(self.after) - evaluation(self.before), len(self)
        means = gaps.mean(axis=0)
        spread = (count * gaps[:, 0].var() + ODD_PAIR**2) / max(1, count - 1)
        return Finding(float(means[0]), float(spread / count + means[1:].var()))


@dataclass(eq=False)
class Change:
    """A choice that tactics would not have made, the dice of a turn, or an intervention.

    It keeps no fight, since those of a long history would fill the memory.
    """

    kind: Literal["choice", "luck", "master"]
    stretch: Stretch
    moments: Sequence[Moment]
    played: Sequence[Played] = ()  # if he did not do as tactics would...
    instead: Sequence[Played] = ()  # ...and then, what they would have done
    doubt: float = 0.0  # how much one like it usually matters, beyond what features show
    # With someone lying in wait, a choice's true effect is no guide to its merit. So the choice is
    # judged by itself, and the luck is measured together with it.
    ambushed: bool = False
    ends: Ends = field(default_factory=list)  # the positions before and after, if it had dice
    replays: Ends = field(default_factory=list)  # of the one turn, for a guess at its luck
    screened: Pairs = field(default_factory=Pairs)
    confirmed: Pairs = field(default_factory=Pairs)  # on fresh dice, once it has been picked out

    @property
    def measured(self) -> list[Pairs]:
        return [pairs for pairs in (self.screened, self.confirmed) if pairs]

    @property
    def before(self) -> Fight:
        return self.moments[self.stretch.first].fight

    @property
    def after(self) -> Fight:
        return self.moments[self.stretch.last].fight

    def starts(self) -> tuple[Start, Start]:
        """Where roll-outs begin without this change and with it.

        A choice is weighed in the fight as the chooser's side believed it to stand.
        """
        fight = self.before
        if self.kind != "choice":
            return Start(fight, self.played), Start(self.after)
        known = self._belief if _out_of_sight(fight) else fight
        return Start(known), Start(known, self.played)

    @cached_property
    def _belief(self) -> Belief:
        return believe(History(list(self.moments), self.stretch.first), self.before.actor.side)


def change_in(stretch: Stretch, moments: Sequence[Moment], sampler: Sampler) -> Change:
    """What the dice or the game master did in `stretch`."""
    change = Change("master" if stretch.by_master else "luck", stretch, moments)
    before, after = change.before, change.after
    if stretch.events if stretch.by_master else _had_dice(before, after):
        change.ends = [sampler.judged(before), sampler.judged(after)]
        change.doubt = OF_THE_MASTER if stretch.by_master else OF_DICE
    return change


def choice_before(luck: Change, sampler: Sampler) -> Change | None:
    """The choice that `luck` befell, unless tactics would have made it too. `luck` learns of it."""
    fight, stretch = luck.before, luck.stretch
    if fight.pending:
        return None
    done, whole = doings(stretch.events, fight.actor.id), luck.moments[stretch.last].opens_a_turn
    usual, instead = by_tactics(fight, sampler.plan)
    sampler.meter.add_turn(fight)
    if done == (usual if whole else usual[: len(done)]):
        return None
    played = rebuild(fight, done, whole=whole)
    sampler.meter.spent += REBUILDING
    if not played:
        luck.doubt += usual_choice(luck)  # what he chose cannot be told from what befell him
        return None
    choice = Change("choice", stretch, luck.moments, played, instead, usual_choice(luck))
    if any(one.role.hidden for one in _out_of_sight(fight)):
        choice.ambushed = luck.ambushed = True
        luck.doubt += OF_AN_AMBUSH
    else:
        luck.played = played
        luck.doubt += OF_THE_UNSEEN * bool(_out_of_sight(fight))
    return choice


def usual_choice(change: Change) -> float:
    """How much a choice in the turn of `change` usually matters."""
    actor = change.before.actor
    if change.stretch.by_hand or (actor.named and actor.side == PARTY):
        return OF_THE_PARTY
    return OF_THE_NAMED if actor.named else OF_TOWNSFOLK


def _out_of_sight(fight: Fight) -> list[Fighter]:
    """Those in `fight` whom the actor's side cannot see."""
    hidden = unseen(fight, fight.actor.side)
    return [one for one in fight.standing if one.id in hidden]


def _had_dice(before: Fight, after: Fight) -> bool:
    """Whether anyone rolled between `before` and `after`, or the crowd moved."""
    return before.round != after.round or any(
        person not in before.fighters or fighter.rolls != before.fighters[person].rolls
        for person, fighter in after.fighters.items()
    )

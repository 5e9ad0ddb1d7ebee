"""One fight, played out by tactics and boiled down to a row."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from game.expert.levels import ALL_QUICK, Level, Levels
from game.expert.player import Lineup, Player, Progress
from game.fight.actions.command import RefusedError
from game.fight.debrief import debrief
from game.fight.engine import play
from game.fight.history import History, Moment
from game.fight.objectives import ending_of
from game.fight.objectives.common import named, party
from game.fight.objectives.endings import Ending
from game.fight.setup import start
from game.fight.state import events
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY, Scene
from game.street.street import Square
from game.tactics.plans import NO_PLAN, Plan
from game.tactics.scripting import Function
from rules.d20.injury import CONSCIOUS, DEAD


class Row(NamedTuple):
    seed: int
    outcome: Outcome
    rounds: int = 0
    turns: int = 0
    unnoticed: bool = False
    deaths: int = 0
    bystander_casualties: int = 0  # townsfolk hurt or killed who had not joined
    bystanders_killed: int = 0
    arrivals: int = 0
    notoriety: int = 0
    dead: tuple[str, ...] = ()  # named characters
    falls: tuple[Square, ...] = ()
    seen_at: tuple[Square, ...] = ()  # where the mob first noticed each of the party
    days: int = 0  # of a campaign
    mob_casualties: int = 0  # townsfolk hurt or killed after joining
    mob_killed: int = 0
    casualties: int = 0  # townsfolk hurt or killed, and named characters dead or unconscious
    party_losses: int = 0  # dead, unconscious or captured
    ending: Ending | None = None

    @property
    def success(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def length(self) -> int:
        """The round of a fight's end, or the day of a campaign's."""
        return self.days or self.rounds


class Trial(Protocol):
    """Anything that gives a row for each seed. To run on other cores it must pickle."""

    @property
    def name(self) -> str: ...

    @property
    def levels(self) -> Levels: ...

    def prepared(self, progress: Progress | None = None) -> "Trial":
        """This trial with any work done that its seeds can share. Its rows are the same."""

    def rows(self, seeds: range) -> list[Row]: ...


@dataclass(frozen=True)
class FightTrial:
    name: str
    scene: Scene
    plan: Plan = field(default=NO_PLAN)
    functions: tuple[tuple[int, Function], ...] = ()  # tactics written in Python, by fighter
    traced: bool = False  # note where the party is noticed, which takes a little time
    levels: Levels = ALL_QUICK
    past: tuple[Moment, ...] = field(default=(), repr=False)  # if it plays on from a save
    lineup: Lineup | None = field(default=None, repr=False)  # once it is prepared

    def _lineup(self) -> Lineup:
        return self.lineup or Lineup(self.plan, self.levels, self.functions)

    def _history(self) -> History:
        return History(list(self.past), len(self.past))

    def prepared(self, progress: Progress | None = None) -> "FightTrial":
        """This trial with any expert's opening worked out, once for all its seeds."""
        if self.lineup:
            return self
        opening = self._history() if self.past else self.scene
        return replace(self, lineup=self._lineup().prepared(opening, progress))

    def begin(self, seed: int) -> tuple[Fight, Player]:
        """The fight that `seed` gives, at its first decision, and who is to play it."""
        if not self.past:
            return start(self.scene, seed), self._lineup().player()
        history = self._history()
        history.use_fresh_dice(seed)
        return history.fight, self._lineup().player(history)

    def play(self, seed: int) -> Row:
        """Play the fight that `seed` gives, and return its row."""
        fight, player = self.begin(seed)
        earlier = fight.turns - 1 if self.past else 0
        row = row_of(fight, self._play_out(fight, player, seed))
        return row._replace(seed=seed, turns=row.turns - earlier) if self.past else row

    def rows(self, seeds: range) -> list[Row]:
        return [self.play(seed) for seed in seeds]

    def _play_out(self, fight: Fight, player: Player, seed: int) -> tuple[Square, ...]:
        """Play `fight` to its end, and return where the party was noticed, if that is traced."""
        seen_at: dict[int, Square] = {}
        try:
            while not fight.outcome:
                happened = play(fight, player(fight))
                if self.traced:
                    _trace(fight, happened, seen_at)
        except RefusedError as refused:
            when = f"seed {seed}, round {fight.round}, {fight.actor.name}'s turn"
            raise RefusedError(f"{refused} ({when})") from None
        return tuple(seen_at.values())


def trial_name(plan: Plan, levels: Levels) -> str:
    """What to call play by `plan`. With none, an expert party plays by its own."""
    return "the expert" if plan == NO_PLAN and levels.party is Level.EXPERT else plan.name


def _trace(fight: Fight, happened: list[events.Event], seen_at: dict[int, Square]) -> None:
    for event in happened:
        if type(event) is events.Muster and fight.fighters[event.fighter].side == PARTY:
            seen_at.setdefault(event.fighter, fight.fighters[event.fighter].at)


def row_of(fight: Fight, seen_at: tuple[Square, ...] = ()) -> Row:
    """The row of `fight`, which is over."""
    report, everyone = debrief(fight), fight.fighters.values()
    count = report.casualties
    ending = ending_of(fight)
    return Row(
        fight.seed,
        ending.outcome,
        report.rounds,
        fight.turns,
        not report.noticed,
        report.deaths,
        count.bystanders_hurt + count.bystanders_killed,
        count.bystanders_killed,
        report.arrivals,
        report.notoriety,
        tuple(fighter.name for fighter in everyone if fighter.health is DEAD and fighter.named),
        tuple(fighter.at for fighter in everyone if fighter.fallen and fighter.present),
        seen_at,
        mob_casualties=count.mob_hurt + count.mob_killed,
        mob_killed=count.mob_killed,
        casualties=sum(count) + sum(one.health not in CONSCIOUS for one in named(fight)),
        party_losses=sum(one.health not in CONSCIOUS or one.captured for one in party(fight)),
        ending=ending,
    )

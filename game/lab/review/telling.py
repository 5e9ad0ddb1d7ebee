"""A review's turns and turning points in words."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from game.expert.levels import ALL_QUICK
from game.expert.lines import Mark
from game.fight.actions import EndTurn
from game.fight.actions.command import Command
from game.fight.actions.moves import AlongPath
from game.fight.engine import refusal
from game.fight.narration import Narrator, Tone
from game.fight.narration.narrator import counted
from game.fight.side_view import told_to
from game.fight.state import events
from game.fight.state.events import Event, Outcome
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY
from game.lab.level_names import levels_in_words
from game.lab.review.doings import doings, within_turn
from game.lab.review.features import still_to_come
from game.lab.review.rebuilding import Played, play_whole
from game.lab.review.results import Cause, Review, TurningPoint, TurnReview
from game.street.street import Square
from rules.attitude import Deed
from rules.d20.attack import hit_chance

MOST_LINES = 5
NO_BLUNDER = "None of its choices was a clear blunder by itself."
DECISIVE = 0.25
"""A change over a whole round that is well beyond the error of the odds."""

NO_TURNING_POINT = "No one turn moved the odds far, and by more than the sampling error."

_CAUSES: dict[Cause, str] = {
    "blunder": "a blunder by {}",
    "good choice": "a good choice by {}",
    "bad luck": "bad luck for {}",
    "good luck": "good luck for {}",
}
_RESULTS = {
    Outcome.WON: "won",
    Outcome.LOST: "lost",
    Outcome.TIMEOUT: "ran out of time",
    None: "is still fighting",
}


def yardstick(review: Review) -> str:
    """Whose odds those of `review` are."""
    how = f"by the plan “{review.plan}”, and otherwise with" if review.plan else "with"
    return f"the party's odds if it went on {how} {levels_in_words(ALL_QUICK)}"


def percent(odds: float) -> str:
    return f"{odds:.0%}"


def points(change: float) -> str:
    """A `change` in the odds as signed points, or nothing if it rounds to none."""
    return f"{100 * change:+.0f}".replace("-", "−") if round(100 * change) else ""


def what_happened(before: Fight, after: Fight, happened: Sequence[Event]) -> str:
    """The gist of the turn that led from `before` to `after`, in a few sentences."""
    narrator, actor = Narrator.of(after), before.actor.id
    own = told_to(PARTY, within_turn(happened))  # a player may be reading
    lines = [
        (_weight(event, actor, line.tone), at, _with_its_chance(event, line.text))
        for at, event in enumerate(_with_walks_joined(own))
        if (line := narrator.tell(event))
    ]
    kept = sorted(lines, key=lambda line: -line[0])[:MOST_LINES]
    told = [text for weight, _, text in sorted(kept, key=lambda line: line[1]) if weight]
    idle = [] if doings(own, actor) else [f"{narrator.name(actor)} does nothing."]
    if any(isinstance(event, events.Muster) and event.called for event in own):
        friends, foes = still_to_come(after)
        told.append(f"Of the mob, {friends} will come for the party and {foes} against it.")
    return " ".join(idle + told)


def _with_walks_joined(happened: Sequence[Event]) -> list[Event]:
    joined: list[Event] = []
    for event in happened:
        match joined[-1:], event:
            case [events.Move() as last], events.Move() if (last.fighter, last.manner) == (
                event.fighter,
                event.manner,
            ):
                joined[-1] = replace(last, path=last.path + event.path[1:])
            case _:
                joined.append(event)
    return joined


def _with_its_chance(event: Event, text: str) -> str:
    if not isinstance(event, events.Attack) or event.blow.check is None:
        return text
    return f"{text.removesuffix('.')} ({percent(float(hit_chance(event.aim)))} to hit)."


def _weight(event: Event, actor: int, tone: Tone) -> int:
    """How much `event` needs telling, where 0 is not at all."""
    match event:
        case events.Health() | events.Leave() | events.Deed(deed=Deed.MURDER):
            return 4
        case events.Attack() | events.Use() | events.Talk() | events.Save():
            return 3
        case events.End() | events.Muster() | events.Deed() | events.Disperse():
            return 0
        case events.Harm(source="bleeding") | events.Quit(reason="cause"):
            return 0
    return 2 if doings([event], actor) else int(tone is not Tone.QUIET)


def as_orders(fight: Fight, played: Sequence[Played]) -> str:
    """`played` in words, such as "move to [3, 4], then strike Nan"."""
    orders = [_order(fight, one.command) for one in played if not isinstance(one.command, EndTurn)]
    return ", then ".join(order for order, _ in groupby(orders)) or "do nothing"


def _order(fight: Fight, command: Command) -> str:
    label, street = command.label(fight), fight.scene.street
    if hasattr(command, "power"):
        label = f"use {label[:1].lower()}{label[1:]}"
    words = [label[:1].lower() + label[1:]]
    target, square = getattr(command, "target", None), getattr(command, "square", None)
    if isinstance(command, AlongPath) or hasattr(command, "to"):
        words.append(f"to {list(street.xy(command.route(fight, fight.actor)[-1]))}")
    elif target is not None and target != fight.actor.id:
        words.append(f"{'on ' * hasattr(command, 'power')}{Narrator.of(fight).name(target)}")
    elif square is not None:
        words.append(f"at {list(street.xy(square))}")
    return " ".join(words)


def as_mark(fight: Fight, played: Sequence[Played]) -> Mark:
    """Where the actor in `fight` would walk by `played`, and whom he would act on."""
    trial, actor, path = fight.clone(), fight.actor.id, list[Square]()
    for command, _ in played:
        if trial.turns == fight.turns and not refusal(trial, command):
            path += command.route(trial, trial.actor)
            play_whole(trial, command)
    targets = (getattr(one.command, "target", None) for one in played)
    return Mark(actor, tuple(path), next((at for at in targets if at not in (None, actor)), None))


def cause_of(kind: str, change: float, fight: Fight) -> Cause:
    """What a `change` in the party's odds was, to the side of the actor in `fight`."""
    good = (change > 0) == (fight.actor.side == PARTY)
    if kind == "choice":
        return "good choice" if good else "blunder"
    return "good luck" if good else "bad luck"


def turning_text(turn: TurnReview, cause: Cause, before: float, after: float) -> str:
    why = _CAUSES[cause].format(turn.fighter)
    better = f" Better: {turn.better}." if cause == "blunder" else ""
    odds = f"the party's odds from {percent(before)} to {percent(after)}"
    return f"Round {turn.round}: {why} takes {odds}. {turn.did}{better}"


def summary_of(
    turns: Sequence[TurnReview], found: Sequence[TurningPoint], outcome: Outcome | None
) -> str:
    """How the odds began, and how much of the result is owed to choices and to dice."""
    if not turns:
        return "No turn has been played yet."
    shares = {
        "its own choices": sum(turn.choice for turn in turns if turn.side == PARTY),
        "others' choices": sum(turn.choice for turn in turns if turn.side != PARTY),
        "the dice": sum(turn.luck for turn in turns),
        "the game master": sum(turn.master for turn in turns),
    }
    told = ", ".join(f"{cause} {points(size)}" for cause, size in shares.items() if points(size))
    now = "" if outcome else f", at {percent(turns[-1].odds_after)}"
    opening = f"The party began at {percent(turns[0].odds)} and {_RESULTS[outcome]}{now}."
    blunders = sum(one.cause == "blunder" and turns[one.turn].side == PARTY for one in found)
    verdict = f"It made {counted(blunders, 'clear blunder')}." if blunders else _doubtful(turns)
    causes = f"In points, roughly: {told}." if told else ""
    return " ".join(filter(None, [opening, _decisive_round(turns), causes, verdict]))


def _doubtful(turns: Sequence[TurnReview]) -> str:
    """The party's choices that seem to have cost most, where none is proved a blunder."""
    named = [
        f"{turn.fighter}'s in round {turn.round} (better: {turn.better})"
        for turn in turns
        if turn.side == PARTY and turn.better
    ]
    if not named:
        return NO_BLUNDER
    return (
        f"No one choice is proved a blunder, but they add up. Dearest seem {' and '.join(named)}."
    )


def _decisive_round(turns: Sequence[TurnReview]) -> str:
    """Where the odds moved most, which tells something even if no one turn stands out."""
    rounds = [list(some) for _, some in groupby(turns, lambda turn: turn.round)]
    most = max(rounds, key=lambda some: abs(some[-1].odds_after - some[0].odds))
    before, after = most[0].odds, most[-1].odds_after
    span = f"round {most[0].round}, from {percent(before)} to {percent(after)}"
    return f"The odds moved most in {span}." if abs(after - before) >= DECISIVE else ""

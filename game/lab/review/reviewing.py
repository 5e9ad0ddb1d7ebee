"""Reviews a fight, a little at a time. `docs/review.md` gives the method."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from game.expert.work import SECOND, Work
from game.fight.history import History
from game.fight.state.scene import PARTY
from game.lab.review import telling
from game.lab.review.changes import Change
from game.lab.review.results import DIGITS, Review, TurningPoint, TurnReview
from game.lab.review.study import CONFIRMING, SURVEY, SWING, Study
from game.tactics.plans import NO_PLAN, Plan

BUDGET = 10 * SECOND
COSTLY, NAMED = 0.2, 2
"""If the party's choices cost so much in all, so many of the dearest are named, proved or not."""
BETWEEN_REPORTS = SECOND / 15


def review(history: History, plan: Plan = NO_PLAN, budget: Work = BUDGET) -> Iterator[Review]:
    """Ever sharper reviews of all the moments of `history`, of which the last is `done`.

    Choices are set against quick play, or against `plan` if that wins more. `history` is only
    read. The work between two reviews is short, so a caller can stop at any.
    """
    study = Study(tuple(history.moments), plan, budget)
    latest, reported = Review(0, (), outcome=history.moments[-1].fight.outcome), 0.0
    for stage in _stages(study) if len(history.moments) > 1 else ():
        for step, _ in enumerate(stage, 1):
            if study.sampler.spent - reported >= BETWEEN_REPORTS or step % 50 == 0:
                reported = study.sampler.spent
                yield latest._replace(progress=min(0.99, reported / budget))
        if study.surveyed:
            latest = latest._replace(turns=_turns(study, _rounded(study)))
    yield _concluded(study, latest)


def _stages(study: Study) -> Iterator[Iterator[None]]:
    """The parts of the work. The last survey has whatever the others had no use for."""
    yield study.choose_plan()
    yield study.read()
    yield study.survey(SURVEY / 4)
    yield study.replay()
    yield study.survey(SURVEY / 2)
    yield study.screen()
    yield study.survey(study.left - CONFIRMING)
    yield study.confirm()


def _rounded(study: Study) -> dict[Change, tuple[float, float]]:
    """The odds before and after each change."""
    odds = [round(float(one), DIGITS) for one in study.odds()]
    return dict(zip(study.changes, pairwise(odds), strict=True))


def _turns(study: Study, odds: dict[Change, tuple[float, float]]) -> tuple[TurnReview, ...]:
    turns = []
    for moment, group in groupby(study.changes, lambda change: change.stretch.turn):
        changes = list(group)
        sizes = dict.fromkeys(("choice", "luck", "master"), 0.0)
        for change in changes:
            sizes[change.kind] += odds[change][1] - odds[change][0]
        parts = [change.stretch for change in changes if change.kind != "choice"]
        happened = [event for part in parts for event in part.events]
        fight = changes[0].before
        actor = fight.actor
        turns.append(
            TurnReview(
                fight.round,
                actor.name,
                actor.id,
                actor.side,
                moment,
                odds[changes[0]][0],
                round(sizes["choice"], DIGITS),
                round(sizes["luck"], DIGITS),
                telling.what_happened(fight, changes[-1].after, happened),
                master=round(sizes["master"], DIGITS),
                by_hand=any(part.by_hand for part in parts),
            )
        )
    return tuple(turns)


def _with_better(turn: TurnReview, choice: Change) -> TurnReview:
    before, instead = choice.before, choice.instead
    return turn._replace(
        better=telling.as_orders(before, instead), better_mark=telling.as_mark(before, instead)
    )


def _costliest(odds: dict[Change, tuple[float, float]]) -> list[Change]:
    """The party's few choices that seem to have cost most, if its choices cost much in all."""
    costs = {
        change: before - after
        for change, (before, after) in odds.items()
        if change.kind == "choice" and change.before.actor.side == PARTY
    }
    dear = [change for change in costs if costs[change] > 0]
    return (
        sorted(dear, key=lambda one: -costs[one])[:NAMED] if sum(costs.values()) >= COSTLY else []
    )


def _concluded(study: Study, latest: Review) -> Review:
    """`latest` with its turning points: the large changes that fresh dice have borne out."""
    turns, found = list(latest.turns), []
    odds = _rounded(study) if turns else {}
    places = {turn.moment: at for at, turn in enumerate(turns)}
    for change, (before, after) in odds.items():
        size, proof = round(after - before, DIGITS), study.estimator.proven(change, study.finalists)
        if not proof or abs(size) < SWING or proof.sign * size < 0:
            continue
        at, cause = places[change.stretch.turn], telling.cause_of(change.kind, size, change.before)
        if cause == "blunder":
            turns[at] = _with_better(turns[at], change)
        text = telling.turning_text(turns[at], cause, before, after)
        found.append(
            TurningPoint(at, cause, size, round(float(proof.high - proof.mean), DIGITS), text)
        )
    for change in _costliest(odds):
        at = places[change.stretch.turn]
        turns[at] = _with_better(turns[at], change)
    summary = telling.summary_of(turns, found, latest.outcome)
    plan = study.sampler.plan
    yardstick = "" if plan.name == NO_PLAN.name else plan.name
    return Review(1, tuple(turns), tuple(found), latest.outcome, summary, yardstick)

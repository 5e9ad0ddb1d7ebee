"""The lab's results as text and as JSON."""

from collections.abc import Sequence
from itertools import repeat
from math import isinf
from typing import Any

from rich.cells import cell_len

from game.cli.output import say
from game.lab.comparison import Comparison
from game.lab.endings import EndingCount
from game.lab.intervals import Estimate
from game.lab.level_names import levels_in_words, levels_json
from game.lab.tally import Tally

NOT_IN_A_SWEEP = "casualties", "party_losses"
"""Measures that a sweep's table has no room for."""


def estimate_json(estimate: Estimate) -> dict[str, float | None]:
    """`estimate` as JSON, which has no infinity, so that a missing limit is null."""
    return {key: None if isinf(value) else value for key, value in estimate._asdict().items()}


def _to_watch(count: EndingCount, command: str) -> str:
    return f"{command} --seed {count.seed}"


def _ending_json(count: EndingCount, command: str) -> dict[str, Any]:
    ending = count.ending
    return {
        "ending": ending.text,
        "kind": ending.kind,
        "who": ending.who,
        "outcome": ending.outcome,
        "fights": count.fights,
        "rounds": dict(sorted(count.rounds.items())),
        "mostly": count.mostly,
        "text": count.text,
        "seed": count.seed,
    } | ({"watch": _to_watch(count, command)} if command else {})


def tally_json(tally: Tally, command: str = "") -> dict[str, Any]:
    """`tally` as JSON. `command` shows one of its fights, given a seed."""
    examples = {"typical": tally.typical(), "best": tally.best, "worst": tally.worst}
    return {
        "name": tally.name,
        "fights": tally.fights,
        "turns": tally.turns,
        "outcomes": tally.outcomes,
        "endings": {count.ending.text: count.fights for count in tally.endings},
        "ending_details": [_ending_json(count, command) for count in tally.endings],
        "measures": {one.key: estimate_json(tally.estimate(one)) for one in tally.measures},
        "seeds": {which: row.seed for which, row in examples.items() if row},
    } | levels_json(tally.levels)


def comparison_json(comparison: Comparison, commands: Sequence[str] = ()) -> dict[str, Any]:
    tallies, winner = comparison.tallies, comparison.winner()
    differences = [
        {"plan": tallies[at].name, "less": tallies[0].name}
        | {one.key: estimate_json(comparison.difference(0, at, one)) for one in comparison.measures}
        for at in range(1, len(tallies))
    ]
    return {
        "fights": comparison.fights,
        "plans": list(map(tally_json, tallies, commands or repeat(""))),
        "differences": differences,
        "confidence": comparison.confidence,
        "goal": comparison.goal.key,
        "best": None if winner is None else tallies[winner].name,
        "verdict": comparison.verdict(),
    }


def say_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for label, *cells in rows:
        figures = (
            " " * (width - cell_len(cell)) + cell
            for cell, width in zip(cells, widths[1:], strict=True)
        )
        say(f"  {label}{' ' * (widths[0] - cell_len(label))}  {'  '.join(figures)}".rstrip())


def say_endings(tally: Tally, command: str) -> None:
    """Each way that `tally`'s fights ended, and under it the `command` for a typical one."""
    say()
    width = len(str(tally.fights))
    for count in tally.endings:
        figures = f"{count.fights:{width}} {count.ending.outcome:7}"
        say(f"  {figures}  {count.text}")
        if command:
            say(f"  {' ' * len(figures)}    {_to_watch(count, command)}")


def say_tally(tally: Tally, command: str = "") -> None:
    say("  " + ", ".join(f"{count} {outcome}" for outcome, count in tally.outcomes.items()))
    rows = [
        (one.label, one.show((got := tally.estimate(one)).mean), one.span(got))
        for one in tally.measures
    ]
    say_table([("", "mean", "95% interval"), *rows])
    say_endings(tally, command)


def say_comparison(comparison: Comparison, commands: Sequence[str] = ()) -> None:
    for at, tally in enumerate(comparison.tallies):
        say(
            f"\n{tally.name}: "
            + ", ".join(f"{n} {outcome}" for outcome, n in tally.outcomes.items())
            + f" ({levels_in_words(tally.levels)})"
        )
        against = ("less the first", comparison.interval_name) if at else ()
        rows = [["", "mean", "95% interval", *against]]
        for one in comparison.measures:
            estimate = tally.estimate(one)
            rows.append([one.label, one.show(estimate.mean), one.span(estimate)])
            if at:
                gap = comparison.difference(0, at, one)
                rows[-1] += [one.show(gap.mean, signed=True), one.span(gap, signed=True)]
        say_table(rows)
        say_endings(tally, commands[at] if commands else "")
    say(f"\n{comparison.verdict()}")


def say_sweep(comparison: Comparison) -> None:
    rows, measures = [], [one for one in comparison.measures if one.key not in NOT_IN_A_SWEEP]
    for tally in comparison.tallies:
        estimates = [(one, tally.estimate(one)) for one in measures]
        means = [one.show(estimate.mean) for one, estimate in estimates]
        rows.append([tally.name, *means, str(tally.outcomes["timeout"])])
        spans = [one.span(estimate).replace(" to ", "–") for one, estimate in estimates]
        rows.append(["", *spans, ""])
    say_table(
        [
            ["", *(one.short_label or one.label for one in measures), "Timeouts"],
            *rows,
        ]
    )

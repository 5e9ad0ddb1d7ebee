"""One HTML page that needs nothing else: charts, heat maps, and fights to watch."""

from collections import Counter
from collections.abc import Sequence
from math import isinf
from pathlib import Path
from typing import Any, NamedTuple

from game.fight.state.events import Outcome
from game.fight.state.left_out import HEADING, Omission
from game.files.saves.backdrop import dump_backdrop
from game.files.tiled import TiledStreet
from game.lab.comparison import Comparison
from game.lab.level_names import levels_in_words
from game.lab.measures import Measure
from game.lab.pages import write_page
from game.lab.tally import Tally
from game.street.street import Square, Street

MOST_IN_DETAIL = 12
MOST_BARS = 40
MARGIN = 8
"""Squares of street shown around the marks on a heat map."""


class Spot(NamedTuple):
    at: tuple[int, int]
    heat: float  # 0 to 1
    times: int


def write_report(
    path: Path,
    title: str,
    comparison: Comparison,
    seed: int,
    commands: Sequence[str],
    tiled: TiledStreet | None,
    left_out: Sequence[Omission] = (),
) -> None:
    goal_first = sorted(comparison.measures, key=lambda measure: measure != comparison.goal)
    street = tiled.street if tiled else None
    shown = sorted(comparison.ranking()[:MOST_IN_DETAIL])
    write_page(
        path,
        "report",
        levels=list(dict.fromkeys(levels_in_words(tally.levels) for tally in comparison.tallies)),
        title=title,
        comparison=comparison,
        seed=seed,
        left_out=left_out,
        left_out_heading=HEADING,
        charts=[_chart(comparison, measure) for measure in goal_first],
        details=[_detail(comparison, at, commands[at], street) for at in shown],
        street=street,
        window=street and _window(street, comparison.tallies),
        picture=dump_backdrop(tiled)["picture"] if tiled else "",
    )


def _chart(comparison: Comparison, measure: Measure) -> dict[str, Any]:
    estimates = [tally.estimate(measure) for tally in comparison.tallies]
    ends = [mean + 1 if isinf(high) else high for mean, _, high in estimates]
    top = 1.0 if measure.is_share else 1.05 * max(ends)
    bars = [
        {
            "name": tally.name,
            "estimate": estimate,
            "at": [round(100 * min(1.0, value / top), 2) for value in estimate],
        }
        for tally, estimate in zip(comparison.tallies, estimates, strict=True)
    ]
    return {"measure": measure, "bars": bars}


def _detail(comparison: Comparison, at: int, command: str, street: Street | None) -> dict[str, Any]:
    tally = comparison.tallies[at]
    examples = {
        "A typical one": tally.typical(),
        "The best": tally.best,
        "The worst": tally.worst,
    }
    heats = {"Where people fall": tally.falls, "Where the party is first noticed": tally.seen_at}
    return {
        "tally": tally,
        "levels": levels_in_words(tally.levels),
        "command": command,
        "gaps": [(one, comparison.difference(0, at, one)) for one in comparison.measures if at],
        "lengths": _lengths(tally),
        "heats": {title: _spots(counts, street) for title, counts in heats.items()}
        if street
        else {},
        "examples": [
            (title, row, f"{command} --seed {row.seed}") for title, row in examples.items() if row
        ],
    }


def _lengths(tally: Tally) -> dict[str, Any]:
    """A bar for each round, or for several if there are many, stacked by outcome."""
    longest = max(rounds for rounds, _ in tally.lengths)
    step = longest // MOST_BARS + 1
    bars: list[Counter[Outcome]] = [Counter() for _ in range(longest // step + 1)]
    for (rounds, outcome), count in tally.lengths.items():
        bars[rounds // step][outcome] += count
    tallest = max(bar.total() for bar in bars)
    stacks = [
        {
            "round": at * step,
            "parts": [(one, bar[one], 100 * bar[one] / tallest) for one in Outcome if bar[one]],
        }
        for at, bar in enumerate(bars)
    ]
    return {"tallest": tallest, "bars": stacks}


def _spots(counts: Counter[Square], street: Street) -> list[Spot]:
    most = max(counts.values(), default=1)
    return [
        Spot(street.xy(square), round((count / most) ** 0.5, 2), count)
        for square, count in sorted(counts.items(), key=lambda item: item[::-1])
    ]


def _window(street: Street, tallies: Sequence[Tally]) -> tuple[int, int, int, int]:
    """The part of the street where anything happened: left, top, width and height."""
    marks = [street.xy(square) for tally in tallies for square in (*tally.falls, *tally.seen_at)]
    xs, ys = zip(*marks or [(0, 0), (street.width, street.height)], strict=True)
    left, top = max(0, min(xs) - MARGIN), max(0, min(ys) - MARGIN)
    return (
        left,
        top,
        min(street.width, max(xs) + MARGIN) - left,
        min(street.height, max(ys) + MARGIN) - top,
    )

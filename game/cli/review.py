"""`huecry review`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.experiment import ReportFile, check_ending
from game.cli.left_out import left_out_json, say_left_out
from game.cli.options import Json
from game.cli.output import complain, say, say_json
from game.cli.progress import showing_progress
from game.files.errors import FileError

if TYPE_CHECKING:
    from game.files.saves import Saved
    from game.lab.review.results import Review

WIDTH = 88
TURN_KEYS = (
    "round", "fighter", "fighter_id", "side", "moment", "odds", "choice", "luck", "master",
    "odds_after", "did", "better", "by_hand",
)  # fmt: skip


def review(
    save: Annotated[
        Path, typer.Argument(metavar="SAVE", help="A fight's save or replay, FILE.huecry.")
    ],
    report: ReportFile = None,
    as_json: Json = False,
) -> None:
    """Say where a played fight turned, by choice or by luck."""
    from game.fight.state.left_out import omissions_in
    from game.files.overwriting import checking_outputs
    from game.files.writing import output_file
    from game.lab.review import reviewing
    from game.lab.review.page import write_review

    check_ending(report, ".html", ".htm")
    with checking_outputs(report):
        saved = _open(save)
    with showing_progress("Reviewing") as progress:
        for found in reviewing.review(saved.history(), saved.plan, reviewing.BUDGET):
            progress(found.progress)
    scene = saved.moments[-1].fight.scene
    left_out = omissions_in(scene)
    if as_json:
        say_json(_as_json(found) | left_out_json(left_out))
    else:
        _say_review(scene.name, found)
        say_left_out(left_out)
    if report:
        with output_file(report) as spare:
            write_review(spare, scene.name, found, left_out)
        complain(f"Wrote {report}.")


def _open(path: Path) -> "Saved":
    from game.cli.opening import open_save
    from game.files.kinds import is_save

    if not is_save(path):
        mend = "Save one in the window, or make one with: huecry run SCENE --record FILE.huecry"
        raise FileError(path, f"a review needs a fight's save or replay. {mend}")
    return open_save(path, None, None, None)


def _as_json(found: "Review") -> dict[str, Any]:
    from game.expert.levels import ALL_QUICK
    from game.lab.level_names import levels_json

    return {
        "turns": [{key: getattr(turn, key) for key in TURN_KEYS} for turn in found.turns],
        "turning_points": [point._asdict() for point in found.turning_points],
        "outcome": found.outcome,
        "summary": found.summary,
        "plan": found.plan or None,
    } | levels_json(ALL_QUICK)


def _say_review(title: str, found: "Review") -> None:
    from textwrap import fill

    from game.lab.review.graph import text_graph
    from game.lab.review.telling import NO_TURNING_POINT, yardstick

    say(f"{title}: {yardstick(found)}\n")
    if found.turns:
        say("\n".join([*text_graph(found), ""]))
    say(fill(found.summary, WIDTH))
    for number, point in enumerate(found.turning_points, 1):
        say("\n" + fill(point.text, WIDTH, initial_indent=f"{number}. ", subsequent_indent="   "))
    if found.turns and not found.turning_points:
        say("\n" + fill(NO_TURNING_POINT, WIDTH))

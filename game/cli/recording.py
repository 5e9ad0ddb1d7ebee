"""What `run --record` writes: a replay, or a clip."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from game.cli.output import complain
from game.cli.progress import showing_progress
from game.files.clip_options import Clip, read_clip
from game.files.writing import output_file

if TYPE_CHECKING:
    from game.fight.history import History
    from game.files.saves import Saved

Recorder = Callable[["History", "Saved"], None]
"""Records a history, which was played on from a saved fight."""


def recorder_for(path: Path | None, length: str | None, size: str | None) -> Recorder | None:
    from game.files.kinds import is_save

    if path and not is_save(path):
        return partial(_record_clip, read_clip(path, length, size))
    for option, value in ("--length", length), ("--size", size):
        if value is not None:
            raise typer.BadParameter(
                "it is for a clip, such as --record clip.mp4.", param_hint=option
            )
    return partial(_record_replay, path) if path else None


def _record_replay(path: Path, history: "History", saved: "Saved") -> None:
    from game.files.saves import Saved, save

    with output_file(path) as spare:
        save(
            Saved.of(history, saved.tiled, plan=saved.plan, replay=True, levels=saved.levels), spare
        )
    complain(f"Recorded as {path}.")


def _record_clip(clip: Clip, history: "History", saved: "Saved") -> None:
    from game.ui.film.clips import write_clip

    with showing_progress("Filming") as progress:
        for done, _ in write_clip(history.moments, saved.tiled, clip):
            progress(done)
    complain(f"Recorded as {clip.path}.")

"""`huecry advise`."""

from math import ceil, floor
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.options import Json
from game.cli.output import say, say_json
from game.files.errors import FileError

if TYPE_CHECKING:
    from game.expert.lines import Line, Odds
    from game.fight.state.fight import Fight

FEWEST_FOR_A_FIGURE = 20


def advise(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help="A saved fight.")],
    effort: Annotated[
        int, typer.Option(min=1, max=1000, metavar="N", help="Think N times as long.")
    ] = 1,
    as_json: Json = False,
) -> None:
    """Give a saved position's odds and its best lines."""
    from game.expert import advisor
    from game.expert.belief import believe
    from game.expert.levels import Level, Levels
    from game.files.kinds import is_save
    from game.files.saves import load
    from game.files.saves.playing_on import to_play_on
    from game.lab.level_names import levels_in_words, levels_json

    if not is_save(save):
        mend = "Save one in the window (huecry play SCENE). For a scenario, see: huecry search"
        raise FileError(save, f"advice needs a fight's save, which ends in .huecry. {mend}")
    saved = to_play_on(load(save), save)
    history, levels = saved.history(), Levels(Level.EXPERT, Level.QUICK)
    *_, advice = advisor.advise(believe(history), saved.plan, effort * advisor.BUDGET)
    fight, best = history.fight, advice.lines[0]
    if as_json:
        lines = [_line_json(fight, line) for line in advice.lines]
        about = {"round": fight.round, "lines": lines}
        say_json(_odds_json(best.odds) | about | levels_json(levels))
        return
    say(f"{fight.scene.name}, round {fight.round} ({levels_in_words(levels)}).")
    say(f"Chance of success: {_odds_in_words(best.odds)}.")
    for rank, line in enumerate(advice.lines, 1):
        verdict = " Clearly better than carrying on." * line.clearly_better
        say(f"\n{rank}. {line.title}: {_odds_in_words(line.odds)}.{verdict}\n   {line.text}")
    if best.odds.fights < FEWEST_FOR_A_FIGURE:
        say("\nToo few fights to call it. For sharper odds, raise --effort.")
    elif not any(line.clearly_better for line in advice.lines):
        say("\nNo line is clearly better than carrying on.")


def _odds_in_words(odds: "Odds") -> str:
    from game.lab.intervals import share

    _, low, high = share(*odds)
    span = f"{floor(100 * low)}% to {ceil(100 * high)}%"
    sample = f"from {odds.fights} imagined fight{'s' * (odds.fights != 1)}"
    if odds.fights < FEWEST_FOR_A_FIGURE:
        return f"{span} ({sample})"
    return f"{min(0.99, max(0.01, odds.share)):.0%} ({span}, {sample})"


def _odds_json(odds: "Odds") -> dict[str, Any]:
    from game.lab.intervals import share

    _, low, high = share(*odds)
    return {"odds": odds.share, "low": low, "high": high, "fights": odds.fights}


def _line_json(fight: "Fight", line: "Line") -> dict[str, Any]:
    marks = [
        {
            "fighter": fight.person(mark.fighter).name,
            "path": [fight.scene.street.xy(square) for square in mark.path],
            "target": None if mark.target is None else fight.person(mark.target).name,
        }
        for mark in line.marks
    ]
    about = {"clearly_better": line.clearly_better, "marks": marks}
    return {"title": line.title, "text": line.text} | _odds_json(line.odds) | about

"""`huecry mob`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Seed
from game.cli.output import complain

NO_DISPLAY = "huecry: the mob alone needs a window, and there is no display. See also: huecry odds."

LedgerPath = Annotated[
    Path | None,
    typer.Argument(
        metavar="[LEDGER]", help="A ledger, which need not exist yet. Yours by default."
    ),
]


def mob(ledger: LedgerPath = None, seed: Seed = None) -> None:
    """Run the mob alone, for a fight on a real mat."""
    from game.ui.display import has_display
    from game.ui.mob_alone.session import MobSession

    session = MobSession(ledger, seed)  # a bad file is thus reported before a window opens
    if not has_display():
        complain(NO_DISPLAY)
        raise typer.Exit(2)
    from game.ui import app

    app.run(lambda navigator: navigator.mob_alone(session))

"""The `huecry` command. Each subcommand imports what it needs when it runs, so help is quick."""

import gc
import os
import sys

import typer

from game.cli import (
    advise,
    check,
    importing,
    listing,
    mob,
    new,
    odds,
    play,
    render,
    review,
    run,
    search,
    simulate,
)
from game.cli.output import complain, flush
from game.files.errors import FileError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(play.open_gallery)
app.command()(play.play)
app.command()(run.run)
app.command()(mob.mob)
app.command("list")(listing.list_bundled)
app.command()(odds.odds)
app.command()(simulate.simulate)
app.command()(simulate.compare)
app.command()(simulate.sweep)
app.command()(search.search)
app.command()(advise.advise)
app.command()(review.review)
app.command()(render.render)
app.command()(check.check)
app.command()(new.new)
app.command("import")(importing.import_blocks)


def main() -> None:
    gc.set_threshold(10_000)  # loading makes a great many objects, and next to no garbage
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on small matrices more only spin
    for stream in sys.stdout, sys.stderr:
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        try:
            app(prog_name="huecry")
        finally:
            flush()
    except FileError as error:
        complain(f"huecry: {error}")
        sys.exit(2)
    finally:
        gc.freeze()  # or Python spends a fifth of a second on garbage as it exits

"""Results go to standard output and messages to standard error, always as plain text."""

import json
import os
import sys
from typing import Any

from game.files.errors import FileError

_CONTROLS = {code: f"\\x{code:02x}" for code in [*range(32), *range(127, 160)] if code != 10}


def say(text: str = "") -> None:
    _write(f"{text.translate(_CONTROLS)}\n")


def say_json(value: Any) -> None:
    _write(f"{json.dumps(value)}\n")


def complain(text: str) -> None:
    print(text.translate(_CONTROLS), file=sys.stderr)


def flush() -> None:
    _write("", now=True)


def _write(text: str, *, now: bool = False) -> None:
    try:
        print(text, end="", flush=now)
    except OSError as error:
        # Or Python would try the rest again as it exits, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(1)  # the reader has had all that it wants
        raise FileError("standard output", f"it cannot be written: {error.strerror}.") from None

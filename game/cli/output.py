"""Results go to standard output and messages to standard error, always as plain text."""

import json
import sys
from typing import Any

_CONTROLS = {code: f"\\x{code:02x}" for code in [*range(32), *range(127, 160)] if code != 10}


def say(text: str = "") -> None:
    print(text.translate(_CONTROLS))


def say_json(value: Any) -> None:
    print(json.dumps(value))


def complain(text: str) -> None:
    print(text.translate(_CONTROLS), file=sys.stderr)

"""The names of saves. They say enough to list one without opening it, since some are large."""

import re
import secrets
from datetime import datetime

REPLAY, FINISHED = "-replay", "-finished"

STAMPED = re.compile(
    rf"(?P<title>.+)-\d{{8}}-\d{{6}}(-[0-9a-f]{{6}})?(?P<mark>{REPLAY}|{FINISHED})?(-\d+)?"
)
"""A stem from `stamped_stem`. Older ones have no random part, and may end in a number."""


def stem_for(title: str, otherwise: str) -> str:
    return re.sub(r"\W+", "-", title.casefold()).strip("-")[:40] or otherwise


def stamped_stem(stem: str) -> str:
    """`stem`, the time, and a random part that keeps two windows from choosing one name."""
    return f"{stem}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"


def mark_of(stem: str) -> str | None:
    """`REPLAY` or `FINISHED`, if the name `stem` was given one."""
    stamped = STAMPED.fullmatch(stem)
    return stamped["mark"] if stamped else None

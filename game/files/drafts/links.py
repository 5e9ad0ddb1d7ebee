"""The other files that a scenario's text names: its map, rules, includes, ledger and tokens."""

from collections.abc import Callable

from game.files.forms import document
from game.files.forms.document import Section

Renaming = Callable[[str, str], str]
"""Given a key and the file that it names, gives the name to write in its place."""


def relink(scenario: Section, rename: Renaming) -> None:
    """Put each file's name in the document `scenario` through `rename`."""
    creatures = document.get(scenario, "creature") or {}
    owners = [*document.tables(scenario, "fighter"), *creatures.values()]
    named = [(scenario, key) for key in ("map", "rules", "include", "ledger")]
    for section, key in named + [(owner, "token") for owner in owners]:
        written = document.get(section, key)
        if isinstance(written, str) and written:
            document.put(section, key, rename(key, str(written)))
        elif isinstance(written, list):
            for place, name in enumerate(written):
                if (new := rename(key, str(name))) != name:
                    written[place] = new

"""Brings the pictures that a scenario or a creature file names as tokens into a new folder."""

import re
import tomllib
from pathlib import Path

from game.files.content.tokens import find_token
from game.files.forms.form import with_slashed_paths
from game.files.forms.toml_text import toml_value
from game.files.starting.copying import free_name

FOLDER = "tokens"

_SETTING = re.compile(
    r"""(\btoken["']?[ \t]*=[ \t]*)("{3}.*?"{3}|'{3}.*?'{3}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')""", re.I
)


class TokenCopier:
    def __init__(self, draft: Path) -> None:
        self._folder = draft / FOLDER
        self._names: dict[Path, str] = {}
        self._taken = {path.name.casefold() for path in self._folder.glob("*")}

    def rewritten(self, text: str, source: Path) -> str:
        """`text`, from the file `source`, with each token that it names copied and named anew."""

        def renamed(setting: re.Match[str]) -> str:
            try:
                name = tomllib.loads(with_slashed_paths(f"token = {setting[2]}"))["token"]
                return setting[1] + toml_value(self._bring(find_token(name, source)))
            except ValueError:  # it is empty, or only words in a comment: the file has been read
                return setting[0]

        return _SETTING.sub(renamed, text)

    def _bring(self, path: Path) -> str:
        if (real := path.resolve()) not in self._names:
            name = self._names[real] = free_name(path.name, self._taken)
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(path.read_bytes())
        return f"{FOLDER}/{self._names[real]}"

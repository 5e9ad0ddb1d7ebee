"""Makes a folder with a generated street and a scenario on it."""

import textwrap
from pathlib import Path

from game.files.errors import blame
from game.files.starting.folder import SCENARIO, Started, make_folder
from game.files.starting.project import write_project
from game.files.starting.starter import starter_text
from game.files.streets.generating import MAP, write_street


def start_street_folder(folder: Path, kind: str, seed: int, size: tuple[int, int]) -> Started:
    """Generate a street in the new or empty `folder`, with a brawl across its choke point."""

    def write(draft: Path) -> list[str]:
        with blame(folder):
            street = write_street(kind, seed, size, draft)
        options = f"--street {kind} --seed {seed} --size {size[0]}x{size[1]}"
        about = (
            f'\ndescription = """\n{textwrap.fill(street.description or "", 96)}\n"""'
            f"\n# The map was made by: huecry new FOLDER {options}"
        )
        starts = '"party"', '"rivals"'
        text = starter_text(street.title, MAP, f"size = {street.crowd}", starts, about=about)
        (draft / SCENARIO).write_text(text, encoding="utf-8")
        write_project(draft)
        return [f"{street.title} ({options}). {street.description}"]

    return make_folder(folder, write)

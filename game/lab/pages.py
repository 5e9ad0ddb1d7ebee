"""Writes an HTML page from one of the templates in `assets`. Text in it is always escaped."""

from pathlib import Path
from typing import Any

import jinja2

from game.files.bundled import bundled
from game.files.writing import write_whole


def write_page(path: Path, template: str, **values: Any) -> None:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled("assets")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    write_whole(path, pages.get_template(f"{template}.html.jinja").render(values).encode())

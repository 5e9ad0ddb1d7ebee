"""Copies a Tiled map with all that it refers to, in the formats that they were saved in."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.files.streets.about import about_path, read_about, write_about
from game.files.tiled import images
from game.files.tiled.documents import is_json, locate, read_document

_XML_REFERENCES = {
    "tileset": ("tileset", "source"),
    "template": ("object", "template"),
    "image": ("image", "source"),
}
_JSON_REFERENCES = {"tileset": "source", "template": "template", "image": "image"}


def copy_map(path: Path, folder: Path) -> str:
    """Copy the map at `path` to `folder`, and its files to `tiles` there. Return its new name."""
    (folder / "tiles").mkdir(exist_ok=True)
    _Copier(folder / "tiles").document(path, "map", folder / path.name)
    if about_path(path).is_file():
        write_about(folder / path.name, read_about(path))
    return path.name


def free_name(name: str, taken: set[str]) -> str:
    """A name like `name` that is not in `taken`, whatever the case. It is added to `taken`."""
    stem, suffix, number = Path(name).stem, Path(name).suffix, 1
    while name.casefold() in taken:
        number += 1
        name = f"{stem}-{number}{suffix}"
    taken.add(name.casefold())
    return name


class _Copier:
    def __init__(self, tiles: Path) -> None:
        self._tiles = tiles
        self._names: dict[Path, str] = {}
        self._taken = {"classes.xml"}

    def document(self, path: Path, kind: str, to: Path) -> None:
        root, prefix = read_document(path, kind), "tiles/" if kind == "map" else ""
        if is_json(contents := path.read_bytes()):
            tables = json.loads(contents)
            for table in list(_tables_in(tables)):
                for what, key in _JSON_REFERENCES.items():
                    if table.get(key) and isinstance(table[key], str):
                        table[key] = prefix + self._bring(locate(table[key], path), what)
            to.write_text(json.dumps(tables), encoding="utf-8")
            return
        for what, (tag, key) in _XML_REFERENCES.items():
            for node in root.iter(tag):
                if source := node.get(key):
                    node.set(key, prefix + self._bring(locate(source, path), what))
        to.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True))

    def _bring(self, path: Path, kind: str) -> str:
        """Copy the file at `path` into the folder. A missing one is unused, and stays missing."""
        if (real := path.resolve()) not in self._names:
            name = self._names[real] = free_name(path.name, self._taken)
            if kind != "image" and path.is_file():
                self.document(path, kind, self._tiles / name)
            elif _is_image(path):
                (self._tiles / name).write_bytes(path.read_bytes())
        return self._names[real]


def _is_image(path: Path) -> bool:
    """Whether `path` is an image. A stranger's map must not draw other files into a copy."""
    try:
        images.measure(str(path), None)
    except ValueError:
        return False
    return True


def _tables_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, list):
        for item in value:
            yield from _tables_in(item)
    elif isinstance(value, dict):
        yield value
        for key in sorted(value.keys() - {"properties", "tileproperties", "data"}):
            yield from _tables_in(value[key])

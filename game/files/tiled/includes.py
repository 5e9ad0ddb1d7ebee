"""Bring a map's external tilesets and object templates into it."""

from os.path import realpath
from pathlib import Path
from xml.etree.ElementTree import Element

from game.files.errors import blame
from game.files.tiled import limits
from game.files.tiled.cells import GID_BITS
from game.files.tiled.documents import locate, read_document
from game.files.tiled.elements import OUTLINES, class_of, plain_object, plain_tileset
from game.files.tiled.values import whole

# Tilesets that only a template names are numbered down from the last gid, this far apart.
_SPARE_GIDS = 2**17


class Includes:
    def __init__(self, root: Element, path: Path) -> None:
        self.tilesets: list[Element] = []
        self.files: list[Path] = []
        self._path = path
        self._first_gids: dict[str, int] = {}
        self._templates: dict[str, Element] = {}
        self._points = limits.Allowance(limits.POINTS)
        limits.TILESETS.check(len(root.findall("tileset")))
        for node in root.iterfind("tileset"):
            with blame(path, f"tileset '{node.get('name') or node.get('source', '')}'"):
                self._add_tileset(node, path, whole(node, "firstgid", 1, 1, GID_BITS))

    def object(self, node: Element) -> Element:
        """The object in plain form, filled in from its template."""
        with blame(self._path, f"object {node.get('id', '')} '{node.get('name', '')}'"):
            if source := node.get("template"):
                if source not in self._templates:
                    self._templates[source] = self._template(locate(source, self._path))
                node = _instance(self._templates[source], node)
            return plain_object(node, self._points)

    def _add_tileset(self, node: Element, path: Path, first: int) -> None:
        limits.TILESETS.check(len(self.tilesets) + 1)
        if source := node.get("source"):
            path = locate(source, path)
            self.files.append(path)
            self._first_gids[realpath(path)] = first
            node = _external_tileset(path)
        with blame(path, f"tileset '{node.get('name', '')}'"):
            self.tilesets.append(plain_tileset(node, path, first, self._points))

    def _template(self, path: Path) -> Element:
        self.files.append(path)
        root = read_document(path, "template")
        node, tileset = root.find("object"), root.find("tileset")
        with blame(path):
            if node is None or node.get("template"):
                raise ValueError("a template needs one object, with no template of its own.")
            if (gid := whole(node, "gid")) and tileset is not None:
                shift = self._first_gid(tileset, path) - whole(tileset, "firstgid", 1)
                node.set("gid", str(gid + shift))
        return node

    def _first_gid(self, tileset: Element, path: Path) -> int:
        """Where a template's tileset comes in the map's own numbering."""
        if known := self._first_gids.get(realpath(locate(tileset.get("source", ""), path))):
            return known
        first = GID_BITS - _SPARE_GIDS * (len(self.tilesets) + 1)
        self._add_tileset(tileset, path, first)
        return first


def _external_tileset(path: Path) -> Element:
    try:
        path.stat()
    except OSError:
        # Maps often list tilesets that they do not use, so this is a fault only once one is.
        problem = f"its file '{path}' is missing. Put it there, or find it again in Tiled."
        return Element("tileset", problem=problem)
    root = read_document(path, "tileset")
    if root.get("source"):
        with blame(path):
            raise ValueError("a tileset cannot include a tileset. Remove its 'source'.")
    return root


def _instance(template: Element, node: Element) -> Element:
    merged = Element("object", template.attrib | node.attrib)
    merged.set("type", class_of(node) or class_of(template))
    # The first outline is the one used, and the last of each property.
    merged.extend([child for child in (*node, *template) if child.tag in OUTLINES])
    merged.extend(template.findall("properties") + node.findall("properties"))
    return merged

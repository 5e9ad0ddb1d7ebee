"""A Tiled project that puts our classes in Tiled's menus."""

import json
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.files.tiled.elements import element
from game.files.writing import write_whole
from game.street.street import LANTERN_RADIUS, Mark

CLASSES: dict[str, tuple[str, dict[str, Any]]] = {
    "crowd zone": ("#e6b422", {"weight": Mark.weight}),
    "exit": ("#2e9e5b", {}),
    "spectacle": ("#c94fd6", {}),
    "place": ("#f08a3c", {}),
    "spawn point": ("#3c8cf0", {}),
    "post": ("#b07b4f", {"keeper": Mark.keeper}),
    "light": ("#fff3a0", {"radius": Mark.radius}),
    "area": ("#a0a0a4", {}),
    "wall": ("#d63030", {}),
    "fence": ("#d68a8a", {}),
    "window": ("#9adcf0", {}),
    "door": ("#30c8d6", {"open": False}),
    "low cover": ("#a8743a", {}),
    "water": ("#2f5fd0", {}),
    "difficult": ("#8a9a30", {}),
    "roof": ("#7a4fa0", {}),
    "ladder": ("#e0d0b0", {}),
    "ground": ("#60b060", {}),
    "house door": ("#d6701e", {"residents": Mark.residents}),
    "lanterns": ("#ffb060", {"radius": LANTERN_RADIUS}),
}
"""Each with its colour, and its properties' usual values."""

_KINDS = {bool: "bool", int: "int", float: "float", str: "string"}
_OBJECT_TYPES = "tiles/classes.xml"


def write_project(folder: Path) -> None:
    """Write our classes to `folder`: in a project for Tiled 1.9 on, and apart for older ones."""
    classes = [
        {
            "id": number,
            "name": name,
            "type": "class",
            "color": colour,
            "useAs": ["object", "tile"],
            "members": [
                {"name": key, "type": _KINDS[type(value)], "value": value}
                for key, value in properties.items()
            ],
        }
        for number, (name, (colour, properties)) in enumerate(CLASSES.items(), 1)
    ]
    project = {"folders": ["."], "objectTypesFile": _OBJECT_TYPES, "propertyTypes": classes}
    (folder / "street.tiled-project").write_text(json.dumps(project, indent=4), encoding="utf-8")
    write_xml(_object_types(), folder / _OBJECT_TYPES)


def _object_types() -> ElementTree.Element:
    root = element("objecttypes")
    for name, (colour, properties) in CLASSES.items():
        root.append(element("objecttype", name=name, color=colour))
        for key, value in properties.items():
            kind = _KINDS[type(value)]
            root[-1].append(element("property", name=key, type=kind, default=str(value).lower()))
    return root


def write_xml(root: ElementTree.Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    write_whole(path, ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")

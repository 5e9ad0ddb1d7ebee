"""Turn Tiled's JSON into the XML tree that says the same."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.files.errors import suggestion

Json = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}
_LISTS = {"tilesets": "tileset", "objects": "object", "chunks": "chunk"}
_PARTS = ("tileoffset", "objectgroup", "tileset", "object")


def to_xml(document: Json) -> Element:
    try:
        return _element(_kind(document), document)
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError(
            f"is not laid out as Tiled's JSON is ({error}). Save it again in Tiled."
        ) from error


def _kind(document: Json) -> str:
    # Files from before Tiled 1.0 do not say what they are.
    for key, kind in (("layers", "map"), ("object", "template"), ("tilewidth", "tileset")):
        if key in document:
            return kind
    return "JSON file of some other kind"


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, bool) else value)


def _element(tag: str, item: Json) -> Element:
    scalars = {
        key: _text(value)
        for key, value in item.items()
        if isinstance(value, str | int | float) and key != "data"
    }
    node = Element(tag, scalars)
    node.append(_properties(item.get("properties") or []))
    for layer in item.get("layers") or []:
        node.append(_layer(layer))
    for key, child_tag in _LISTS.items():
        node.extend([_element(child_tag, child) for child in item.get(key) or []])
    node.extend([_element(key, item[key]) for key in _PARTS if item.get(key)])
    node.extend([_element("tile", tile) for tile in _tiles(item)])
    _add_outline(node, item)
    _add_art(node, item)
    if tag == "chunk":
        node.text = _cells(item["data"])
    return node


def _layer(item: Json) -> Element:
    kind = str(item["type"])
    if kind not in _LAYER_TAGS:
        hint = suggestion(kind, _LAYER_TAGS)
        raise ValueError(
            f"the layer '{item.get('name', '')}' has the unknown type '{kind}'. {hint}"
        )
    node = _element(_LAYER_TAGS[kind], item)
    del node.attrib["type"]  # here it is the kind of layer, not a class
    if node.tag == "layer":
        data = SubElement(node, "data", encoding=node.get("encoding", "csv"))
        data.set("compression", node.get("compression", ""))
        data.text = _cells(item.get("data", ""))
        data.extend(node.findall("chunk"))
    return node


def _cells(data: str | list[int]) -> str:
    return data if isinstance(data, str) else ",".join(map(str, data))


def _tiles(item: Json) -> list[Json]:
    tiles = item.get("tiles") or []
    if isinstance(tiles, list) and "tileproperties" not in item:
        return tiles
    # Before Tiled 1.2, tiles and their properties were two tables keyed by id.
    by_id, properties = dict(tiles), item.get("tileproperties") or {}
    return [
        {**by_id.get(key, {}), "id": key, "properties": properties.get(key)}
        for key in {**by_id, **properties}
    ]


def _properties(listed: list[Json] | Json) -> Element:
    if isinstance(listed, list):
        listed = {entry["name"]: entry.get("value", "") for entry in listed}
    node = Element("properties")
    for name, value in listed.items():
        entry = SubElement(node, "property", name=str(name))
        if isinstance(value, dict):
            entry.append(_properties(value))
        else:
            entry.set("value", _text(value))
    return node


def _add_outline(node: Element, item: Json) -> None:
    for tag in ("ellipse", "capsule", "point", "text"):
        if item.get(tag):
            SubElement(node, tag)
    for tag in ("polygon", "polyline"):
        if tag in item:
            SubElement(node, tag, points=" ".join(f"{p['x']},{p['y']}" for p in item[tag]))


def _add_art(node: Element, item: Json) -> None:
    if item.get("image"):
        SubElement(node, "image", source=node.get("image", ""))
        node[-1].set("trans", node.get("transparentcolor", ""))
    if item.get("animation"):
        frames = [_element("frame", frame) for frame in item["animation"]]
        SubElement(node, "animation").extend(frames)

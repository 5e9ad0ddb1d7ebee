"""Rebuild properties, images, objects and tilesets in the forms that PyTMX reads rightly.

Only known attributes are copied, each one checked, so nothing that PyTMX is given can upset it.
"""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.files.tiled import limits
from game.files.tiled.cells import GID_BITS
from game.files.tiled.documents import locate
from game.files.tiled.values import colour, number, plain, truth, whole

USER = "user:"
"""Put before the names of properties, which PyTMX would confuse with its own attributes."""

EMBEDDED = "base64:"
"""Put before the contents of an image that is stored in the file itself."""

OUTLINES = ("ellipse", "capsule", "point", "text", "polygon", "polyline")


def element(tag: str, **attributes: object) -> Element:
    return Element(tag, {key: str(value) for key, value in attributes.items()})


def class_of(node: Element) -> str:
    return node.get("type") or node.get("class", "")


def properties_of(node: Element) -> dict[str, str]:
    """The properties of `node` as text, by plain name, with the members of any class property."""
    members = node.findall("properties/property/properties/property")
    return {
        plain(entry.get("name", "")): entry.get("value") or (entry.text or "").strip()
        for entry in members + node.findall("properties/property")
    }


def add_properties(node: Element, properties: dict[str, str]) -> None:
    listed = SubElement(node, "properties")
    for name, value in properties.items():
        SubElement(listed, "property", name=USER + name, value=value)


def add_image(node: Element, original: Element, path: Path) -> None:
    image = original.find("image")
    if image is None:
        return
    if source := image.get("source"):
        source = str(locate(source, path))
    elif data := image.findtext("data"):
        source = EMBEDDED + data
    else:
        return
    key = image.get("trans", "")
    colour(key)
    # With no size, PyTMX cuts no tiles. The stated size may be stale, so they are cut when drawn.
    node.append(element("image", source=source, trans=key, width=0, height=0))


def plain_object(original: Element, points: limits.Allowance) -> Element:
    outline = next((child for child in original if child.tag in OUTLINES), Element("rectangle"))
    gid = whole(original, "gid")
    node = element(
        "object",
        id=whole(original, "id"),
        name=original.get("name", ""),
        type=class_of(original),
        outline=outline.tag,
        # PyTMX would renumber a `gid`, and move the object as if it were never rotated.
        cell=gid if gid & GID_BITS else 0,
        visible=truth(original.get("visible", "1")),
        opacity=min(number(original, "opacity", 1, low=0), 1),
        **{key: number(original, key) for key in ("x", "y", "width", "height", "rotation")},
    )
    if outline.tag in {"polygon", "polyline"}:
        text = outline.get("points", "")
        points.spend(text.count(","))
        SubElement(node, outline.tag, points=" ".join(map(_point, text.split())))
    add_properties(node, properties_of(original))
    return node


def _point(text: str) -> str:
    x, _, y = text.partition(",")
    return ",".join(str(number({"points": part}, "points")) for part in (x, y))


def plain_tileset(original: Element, path: Path, first: int, points: limits.Allowance) -> Element:
    least = 0 if original.find("image") is None else 1
    node = element(
        "tileset",
        firstgid=first,
        name=original.get("name", path.stem),
        tilewidth=whole(original, "tilewidth", low=least, high=limits.DISTANCE),
        tileheight=whole(original, "tileheight", low=least, high=limits.DISTANCE),
        margin=whole(original, "margin"),
        spacing=whole(original, "spacing"),
        objectalignment=original.get("objectalignment", ""),
        tilerendersize=original.get("tilerendersize", ""),
        fillmode=original.get("fillmode", ""),
        problem=original.get("problem", ""),
    )
    for offset in original.findall("tileoffset"):
        node.append(element("tileoffset", x=number(offset, "x"), y=number(offset, "y")))
    add_image(node, original, path)
    node.extend([_plain_tile(tile, path, points) for tile in original.iterfind("tile")])
    return node


def _plain_tile(original: Element, path: Path, points: limits.Allowance) -> Element:
    crop = " ".join(str(whole(original, key)) for key in ("x", "y", "width", "height"))
    node = element("tile", id=whole(original, "id"), type=class_of(original), crop=crop)
    add_properties(node, properties_of(original))
    add_image(node, original, path)
    SubElement(node, "animation").extend(
        [
            element("frame", tileid=whole(frame, "tileid"), duration=whole(frame, "duration"))
            for frame in original.iterfind("animation/frame")
        ]
    )
    if shapes := original.findall("objectgroup/object"):
        SubElement(node, "objectgroup").extend([plain_object(shape, points) for shape in shapes])
    return node

"""Rebuild any orthogonal map as the plain, flat, self-contained TMX that PyTMX reads rightly."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.files.errors import blame
from game.files.tiled import cells, limits
from game.files.tiled.documents import read_document
from game.files.tiled.elements import EMBEDDED, add_image, class_of, element, properties_of
from game.files.tiled.includes import Includes
from game.files.tiled.model import Style
from game.files.tiled.values import WHITE, colour, number, truth, whole

_LAYER_TAGS = {"layer", "objectgroup", "imagelayer", "group"}


@dataclass
class Normalised:
    """A tree for PyTMX, and what it has no place for. Each layer's `order` is its key here."""

    root: Element
    styles: list[Style] = field(default_factory=list)
    grids: dict[int, tuple[cells.Block, cells.Gids]] = field(default_factory=dict)
    files: tuple[Path, ...] = ()  # the map, and its tilesets, templates and images


def normalise(path: Path) -> Normalised:
    original = read_document(path, "map")
    with blame(path, "the map"):
        result = Normalised(_plain_map(original))
        layers = list(_flatten(original, Style(), path, limits.Allowance(limits.LAYERS)))
        limits.OBJECTS.check(sum(len(node.findall("object")) for node, _ in layers))
        _check_cells(layers, path)
        includes = Includes(original, path)
    for order, (node, style) in enumerate(layers):
        result.styles.append(style)
        with blame(path, f"layer '{style.name}'"):
            if node.tag == "layer":
                # PyTMX would hold a Python object for every cell, so the cells go round it.
                result.grids[order] = cells.extent(node), cells.decode(node)
            elif node.tag == "objectgroup":
                result.root.append(_plain_objects(node, order, includes))
            else:
                result.root.append(_plain_image(node, order, path))
    result.root.extend(includes.tilesets)
    sources = (image.get("source", "") for image in result.root.iter("image"))
    images = [Path(source) for source in sources if source and not source.startswith(EMBEDDED)]
    result.files = tuple(dict.fromkeys([path, *includes.files, *images]))
    return result


def _plain_map(original: Element) -> Element:
    orientation = original.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise ValueError(
            f"it is {'staggered isometric' if orientation == 'staggered' else orientation}, and "
            "only square grids can be played. Draw the street on an orthogonal map."
        )
    infinite = truth(original.get("infinite"))
    width, height = (whole(original, key, low=0 if infinite else 1) for key in ("width", "height"))
    if not infinite:
        cells.check_size(cells.Block(0, 0, width, height))
    colour(original.get("backgroundcolor"))
    return element(
        "map",
        width=width,
        height=height,
        infinite=infinite,
        tilewidth=whole(original, "tilewidth", low=1, high=limits.TILE_SIDE),
        tileheight=whole(original, "tileheight", low=1, high=limits.TILE_SIDE),
        renderorder=original.get("renderorder", "right-down"),
        backgroundcolor=original.get("backgroundcolor", ""),
    )


def _flatten(
    group: Element, outer: Style, path: Path, count: limits.Allowance
) -> Iterator[tuple[Element, Style]]:
    """Every layer from the bottom up, with what it inherits from its groups."""
    limits.NESTING.check(len(outer.names))
    for node in group:
        if node.tag not in _LAYER_TAGS:
            continue
        count.spend(1)
        with blame(path, f"layer '{node.get('name', '')}'"):
            style = _style(node, outer)
        if node.tag == "group":
            yield from _flatten(node, style, path, count)
        else:
            yield node, style


def _style(node: Element, outer: Style) -> Style:
    # Before Tiled 0.15 an image layer was placed by x and y.
    old = node.tag == "imagelayer" and node.get("offsetx") is None
    keys = ("x", "y") if old else ("offsetx", "offsety")
    tint = colour(node.get("tintcolor")) or WHITE
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(tint, outer.tint, strict=True))
    return Style(
        names=(*outer.names, node.get("name", "")),
        kind=class_of(node) or outer.kind,
        properties={**outer.properties, **properties_of(node)},
        visible=outer.visible and truth(node.get("visible", "1")),
        opacity=outer.opacity * min(number(node, "opacity", 1, low=0), 1),
        tint=(red, green, blue, alpha),
        offset=(outer.offset[0] + number(node, keys[0]), outer.offset[1] + number(node, keys[1])),
        blend=node.get("mode", "normal"),  # Tiled does not pass a group's on
    )


def _check_cells(layers: list[tuple[Element, Style]], path: Path) -> None:
    total = limits.Allowance(limits.CELLS)
    for node, style in layers:
        if node.tag == "layer":
            with blame(path, f"layer '{style.name}'"):
                block = cells.extent(node)
                total.spend(block.width * block.height)


def _plain_objects(original: Element, order: int, includes: Includes) -> Element:
    node = element("objectgroup", order=order, draworder=original.get("draworder", "topdown"))
    node.extend([includes.object(child) for child in original.iterfind("object")])
    return node


def _plain_image(original: Element, order: int, path: Path) -> Element:
    node = element("imagelayer", order=order)
    node.attrib |= {key: original.get(key, "0") for key in ("repeatx", "repeaty")}
    add_image(node, original, path)
    if node.find("image") is None:
        SubElement(node, "image")
    return node

"""Open the image files of a map, and tokens."""

import base64
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from game.files.tiled import limits
from game.files.tiled.elements import EMBEDDED
from game.files.tiled.model import Picture
from game.files.tiled.values import colour

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "AVIF", "TIFF", "TGA", "PPM", "ICO")


def measure(source: str, key: str | None) -> Picture:
    """Find an image's true size from its header alone."""
    embedded = source.startswith(EMBEDDED)
    where = base64.b64decode(source.removeprefix(EMBEDDED)) if embedded else Path(source)
    with opened(where) as image:
        return Picture(where, colour(key), image.size)


def decode(picture: Picture) -> Image.Image:
    with opened(picture.source) as image:
        rgba = as_rgba(image)
    if picture.key is None:
        return rgba
    pixels = np.array(rgba)
    pixels[(pixels == picture.key).all(axis=2)] = 0
    return Image.fromarray(pixels)


def as_rgba(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # Pillow would clip 16-bit greys, not scale them
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert("RGBA")
    return image.convert("RGBA")


@contextmanager
def opened(source: Path | bytes) -> Iterator[Image.Image]:
    name = f"the image '{source}'" if isinstance(source, Path) else "the picture in it"
    try:
        if isinstance(source, Path) and not source.is_file():
            raise FileNotFoundError
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            file = source if isinstance(source, Path) else BytesIO(source)
            with Image.open(file, formats=_FORMATS) as image:
                if image.width * image.height > limits.PIXELS.most:
                    raise Image.DecompressionBombError
                yield image
    except FileNotFoundError:
        raise ValueError(f"{name} is missing. Put it there, or find it again in Tiled.") from None
    except Image.DecompressionBombError:
        most = limits.PIXELS.most
        raise ValueError(f"{name} is over the limit of {most:,} pixels. Scale it down.") from None
    except (OSError, SyntaxError, ValueError) as error:
        advice = "Save it again as a PNG, or get another copy if it is damaged or cut short."
        raise ValueError(f"{name} cannot be read. {advice}") from error

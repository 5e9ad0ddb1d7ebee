"""A user's own picture for a creature, made small and square so that a save can carry it."""

import hashlib
import os
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps
from PIL.ImageCms import PyCMSError, createProfile, profileToProfile

from game.files.inputs import note_inputs
from game.files.tiled import images
from game.files.tiled.documents import locate

SIDE = 384
"""Pixels across a token as it is kept."""

CLEAR_SHARE = 0.02
"""A picture of which more is transparent is a cut-out, and is shown whole."""

HEAD_ROOM = 0.15
"""The share of what must be cut from a tall picture that comes off its top, where the face is."""

FAINT = 24
"""The opacity, of 255, below which a pixel counts as clear."""


def find_token(name: str, beside: Path) -> Path:
    """The picture that the file `beside` means by `name`. A bad one is a `ValueError`."""
    path = locate(name, beside).absolute()
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises if the name is too long)
        raise ValueError(f"there is no file '{path}'. Check its name and folder.")
    read_token(path)
    return path


def read_token(path: Path) -> bytes:
    """The picture at `path` as a square WebP, upright and in sRGB."""
    note_inputs(path)
    state = path.stat()
    return _read(path, state.st_mtime_ns, state.st_size)


@lru_cache(maxsize=512)
def _read(path: Path, modified: int, size: int) -> bytes:
    """The token in `path`, which is read again once it is `modified` or has another `size`."""
    with images.opened(path) as image:
        image.draft(None, (2 * SIDE, 2 * SIDE))  # a large JPEG is then decoded small
        ImageOps.exif_transpose(image, in_place=True)
        picture = _in_srgb(image)
    seen = picture.getchannel("A").point(lambda alpha: 255 * (alpha >= FAINT)).getbbox()
    if seen is None:
        raise ValueError(f"the image '{path}' is wholly transparent.")
    stored = BytesIO()
    _squared(picture.crop(seen)).save(stored, "WEBP", quality=90)
    return stored.getvalue()


def _in_srgb(image: Image.Image) -> Image.Image:
    """`image` as RGBA, by its colour profile if it has one that can be used."""
    if (profile := image.info.get("icc_profile")) and image.mode in ("CMYK", "RGB", "RGBA"):
        mode, srgb = image.mode.replace("CMYK", "RGB"), createProfile("sRGB")
        with suppress(PyCMSError):
            image = profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    return images.as_rgba(image)


def _squared(picture: Image.Image) -> Image.Image:
    """All of a cut-out `picture` on a clear square, or a square from an opaque one."""
    shrunk = picture.reduce(max(1, min(picture.size) // (2 * SIDE)))
    if is_cut_out(shrunk):
        whole, longest = Image.new("RGBA", (SIDE, SIDE)), max(shrunk.size)
        width, height = (max(1, round(side * SIDE / longest)) for side in shrunk.size)
        whole.paste(shrunk.resize((width, height)), ((SIDE - width) // 2, (SIDE - height) // 2))
        return whole
    return ImageOps.fit(shrunk.convert("RGB"), (SIDE, SIDE), centering=(0.5, HEAD_ROOM))


def is_cut_out(picture: Image.Image) -> bool:
    return bool((np.asarray(picture.getchannel("A")) < FAINT).mean() > CLEAR_SHARE)


@lru_cache(maxsize=128)
def decoded(token: bytes) -> Image.Image:
    """The picture of a kept `token`. One that `read_token` could not give is a `ValueError`."""
    with suppress(ValueError), images.opened(token) as image:
        if image.size == (SIDE, SIDE):
            return image.convert("RGBA")
    raise ValueError("a token's picture is damaged")


def file_name(token: bytes) -> str:
    """Where a scenario that is written from a fight keeps `token`. It is named by its contents."""
    return f"tokens/{hashlib.sha256(token).hexdigest()[:12]}.webp"

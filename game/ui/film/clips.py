"""Writes a film as an MP4, a GIF or a WebP, a frame at a time. It needs no display."""

from collections.abc import Callable, Generator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import av
import numpy as np
import pygame
from av.video.reformatter import Colorspace
from PIL import Image
from pygame import Surface

from game.fight.history import Moment
from game.files.clip_options import Clip
from game.files.tiled import TiledStreet
from game.files.writing import drafted, output_file
from game.ui.film.film import Film
from game.ui.kit.shapes import image_of

GIF_COLOURS = 255
"""One is spare, to mark the pixels that have not changed."""

SAMPLES, SAMPLE_SIZE = 24, (320, 180)
"""The frames from which a GIF's colours are chosen."""

Convert = Callable[[Surface], av.VideoFrame]


class Progress(NamedTuple):
    done: float
    picture: Surface


def _as_drawn(surface: Surface) -> av.VideoFrame:
    pixels = np.asarray(surface.get_view("2")).T.view(np.uint8)
    return av.VideoFrame.from_ndarray(pixels.reshape(surface.height, surface.width, 4), "bgra")


def _as_video(surface: Surface) -> av.VideoFrame:
    """`surface` in the colours of high-definition television, which is what players expect."""
    return _as_drawn(surface).reformat(format="yuv420p", dst_colorspace=Colorspace.ITU709)


def _in_palette(palette: Image.Image, surface: Surface) -> av.VideoFrame:
    colours = np.reshape(palette.getpalette() or [], (-1, 3))[:GIF_COLOURS]
    table = np.zeros((256, 4), np.uint8)
    table[: len(colours), 0], table[: len(colours), 1:] = 255, colours
    indices = image_of(surface).quantize(palette=palette, dither=Image.Dither.NONE)
    return av.VideoFrame.from_ndarray((np.asarray(indices), table), "pal8")


def _palette(film: Film) -> Image.Image:
    """The colours for all of `film`. With one palette, what stands still is stored only once."""
    (width, height), frame = SAMPLE_SIZE, Surface(film.size, 0, 32)
    strip = Surface((width, height * SAMPLES), 0, 32)
    for number in range(SAMPLES):
        film.draw(frame, film.seconds * (number + 0.5) / SAMPLES)
        strip.blit(pygame.transform.scale(frame, SAMPLE_SIZE), (0, number * height))
    return image_of(strip).quantize(GIF_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2000)


class Codec(NamedTuple):
    container: str
    container_options: dict[str, str]
    name: str
    options: dict[str, str]
    pixels: str
    converter: Callable[[Film], Convert]


_HDTV = dict.fromkeys(("colorspace", "color_primaries", "color_trc"), "bt709")
_LOOPING = {"loop": "0"}
_CODECS = {
    "MP4": Codec(
        "mp4", {}, "libx264", {"preset": "veryfast", "crf": "21"} | _HDTV,
        "yuv420p", lambda film: _as_video,
    ),
    "GIF": Codec(
        "gif", _LOOPING, "gif", {}, "pal8", lambda film: partial(_in_palette, _palette(film))
    ),
    "WebP": Codec(
        "webp", _LOOPING, "libwebp_anim", {"quality": "75", "compression_level": "2"},
        "yuv420p", lambda film: _as_drawn,
    ),
}  # fmt: skip


def write_clip(
    moments: Sequence[Moment], tiled: TiledStreet, clip: Clip, *, replace: bool = True
) -> Generator[Progress, None, None]:
    """Film `moments` as `clip`, a frame for each step. If it is stopped, it leaves no file."""
    film = Film(moments, tiled, clip.size, clip.seconds, steady=clip.format.steady)
    codec, rate = _CODECS[clip.format.name], Fraction(clip.format.frames_a_second)
    count, convert = round(film.seconds * rate), codec.converter(film)
    picture = Surface(clip.size, 0, 32)
    with (
        output_file(clip.path, replace=replace) as spare,
        drafted(spare) as file,
        av.open(file, "w", codec.container, container_options=codec.container_options) as container,
    ):
        stream = container.add_stream(codec.name, rate, codec.options)
        assert isinstance(stream, av.VideoStream)
        encoder = stream.codec_context
        (encoder.width, encoder.height), encoder.pix_fmt = clip.size, codec.pixels
        encoder.thread_type = "AUTO"
        for number in range(count):
            film.draw(picture, float(number / rate))
            container.mux(stream.encode(convert(picture)))
            yield Progress(number / count, picture)
        container.mux(stream.encode())

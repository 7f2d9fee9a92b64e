"""A game's SVG picture as pixels. pygame draws its shapes but skips its text, which is added here."""

import io
import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from frogpond.core.extras import require
from frogpond.core.svg import PAPER

_TEXT = "{http://www.w3.org/2000/svg}text"
_TRANSLATION = re.compile(r"translate\((\S+) (\S+)\)")
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


def size(picture: str) -> tuple[int, int]:
    root = ElementTree.fromstring(picture)
    return int(root.attrib["width"]), int(root.attrib["height"])


def frame(picture: str, canvas_size: tuple[int, int]) -> NDArray[np.uint8]:
    """Rows of RGB pixels. It needs no screen, and uses pygame's own font, so the machine needs none."""
    pygame, freetype = require("pygame", "gymnasium"), require("pygame.freetype", "gymnasium")
    canvas = pygame.Surface(canvas_size, depth=24)
    canvas.fill(PAPER)
    canvas.blit(pygame.image.load(io.BytesIO(picture.encode()), "picture.svg"), (0, 0))
    freetype.init()
    font = freetype.Font(None)
    font.origin = True  # As in SVG, text is placed by its baseline.
    for text, x, y in _texts(ElementTree.fromstring(picture), 0, 0):
        font.size = int(text.attrib["font-size"])
        left = x - font.get_rect(text.text).width * _ANCHORS[text.attrib["text-anchor"]]
        font.render_to(canvas, (round(left), round(y)), text.text, pygame.Color(text.attrib["fill"]))
    return np.array(pygame.surfarray.pixels3d(canvas).swapaxes(0, 1), order="C")


def _texts(element: Element, x: float, y: float) -> Iterator[tuple[Element, float, float]]:
    """Each text with its place on the canvas. The pictures move text about, but never turn it."""
    if moved := _TRANSLATION.match(element.get("transform", "")):
        x, y = x + float(moved[1]), y + float(moved[2])
    if element.tag == _TEXT and element.text:
        yield element, x + float(element.attrib["x"]), y + float(element.attrib["y"])
    for child in element:
        yield from _texts(child, x, y)

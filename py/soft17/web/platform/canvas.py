"""Draws a picture off screen, and returns it as a PNG."""

from binascii import a2b_base64
from collections.abc import Iterable
from typing import NamedTuple

from soft17.web.platform.browser import document, window
from soft17.web.platform.dom import js_object, root


class Png(NamedTuple):
    address: str
    """A `data:` URL."""
    width: int
    height: int

    @property
    def data(self) -> bytes:
        return a2b_base64(self.address.partition(",")[2])


class Outline(NamedTuple):
    path: str
    """As in SVG."""
    colour: str
    width: float = 0
    """The width of its line. Without one, it is filled."""


def theme(name: str) -> str:
    """Return one of the page's CSS variables, such as a colour or the language's fonts."""
    return str(window.getComputedStyle(root()).getPropertyValue(f"--{name}"))


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._canvas = document.createElement("canvas")
        self._canvas.width, self._canvas.height = self._size = width, height
        # The language decides which forms of Chinese characters a fallback font draws.
        self._canvas.lang = root().getAttribute("lang")
        self._pen = self._canvas.getContext("2d", js_object(alpha=False))
        self._pen.lineCap = self._pen.lineJoin = "round"
        self._pen.textBaseline = "middle"
        self._lettering = "", ""

    def box(
        self, x: float, y: float, width: float, height: float, radius: float, fill: str
    ) -> None:
        self._pen.fillStyle = fill
        self._pen.beginPath()
        self._pen.roundRect(x, y, width, height, radius)
        self._pen.fill()

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill)

    def line(self, points: Iterable[tuple[float, float]], colour: str, width: float) -> None:
        self._pen.strokeStyle, self._pen.lineWidth = colour, width
        self._pen.beginPath()
        for x, y in points:
            self._pen.lineTo(x, y)
        self._pen.stroke()

    def medallion(
        self,
        x: float,
        y: float,
        radius: float,
        shapes: Iterable[Outline],
        crop: tuple[int, int, int],
    ) -> None:
        """Draw shapes in a circle. `crop` is the left, top and side of the square around it."""
        pen, (left, top, side) = self._pen, crop
        pen.save()
        self.disc(x, y, radius, "#000")
        pen.clip()
        scale = 2 * radius / side
        pen.transform(scale, 0, 0, scale, x - radius - scale * left, y - radius - scale * top)
        for path, colour, width in shapes:
            pen.fillStyle = pen.strokeStyle = colour
            pen.lineWidth = width
            (pen.stroke if width else pen.fill)(window.Path2D.new(path))
        pen.restore()

    def text(
        self, words: str, x: float, y: float, font: str, colour: str, align: str, widest: float
    ) -> None:
        """Draw one line, centred on `y`. It is narrowed if it would be wider than `widest`."""
        if (font, align) != self._lettering:  # Parsing a font is slow.
            self._pen.font, self._pen.textAlign = self._lettering = font, align
        self._pen.fillStyle = colour
        self._pen.fillText(words, x, y, widest)

    def png(self) -> Png:
        address = str(self._canvas.toDataURL())
        self._canvas.width = 0  # Safari limits the memory of all canvases, and frees it late.
        return Png(address, *self._size)

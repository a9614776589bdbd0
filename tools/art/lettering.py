"""Letters as outlines from Roboto Slab, so that no font is needed where they are shown."""

from pathlib import Path

from fontTools.pens.basePen import decomposeQuadraticSegment  # type: ignore[import-untyped]
from fontTools.pens.recordingPen import DecomposingRecordingPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from tools.art.paths import Outline, transformed

_FONT = "@fontsource/roboto-slab/files/roboto-slab-latin-700-normal.woff"


class Lettering:
    def __init__(self, node_modules: Path) -> None:
        with TTFont(node_modules / _FONT, lazy=False) as font:
            self._glyphs = font.getGlyphSet()
            self._names = font.getBestCmap()
            self._capital: int = font["OS/2"].sCapHeight

    def outline(self, text: str, height: float, widest: float = float("inf")) -> Outline:
        """Outline `text` centred above the origin, with capitals `height` tall, narrowed to fit."""
        outline: Outline = []
        advance = 0
        for letter in text:
            glyph = self._glyphs[self._names[ord(letter)]]
            pen = DecomposingRecordingPen(self._glyphs)
            glyph.draw(pen)
            outline += transformed(_single_curves(pen.value), (1, 1), (advance, 0))
            advance += glyph.width
        xs = [x for _, points in outline for x, _ in points]
        scale = height / self._capital
        across = min(scale, widest / (max(xs) - min(xs)))
        return transformed(outline, (across, -scale), (-across * (max(xs) + min(xs)) / 2, 0))


def _single_curves(outline: Outline) -> Outline:
    """Split TrueType's chains of curves into single curves, which is all that SVG has."""
    return [
        (verb, curve)
        for verb, points in outline
        for curve in (decomposeQuadraticSegment(points) if verb == "qCurveTo" else [points])
    ]

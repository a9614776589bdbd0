"""Short SVG path data: whole numbers, relative moves and no needless separator."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from fontTools.pens.recordingPen import RecordingPen  # type: ignore[import-untyped]
from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]

Point = tuple[float, float]
Outline = list[tuple[str, tuple[Point, ...]]]
"""The calls that a fontTools pen records: ("lineTo", ((3, 4),)) and the like."""

_LETTERS = {"moveTo": "m", "lineTo": "l", "qCurveTo": "q", "curveTo": "c"}
# A curve that bends by less than this many grid steps is written as a line, which is shorter.
_FLAT = 0.6


def read(data: str) -> Outline:
    pen = RecordingPen()
    parse_path(data, pen)
    return list(pen.value)


def transformed(outline: Outline, scale: Point, shift: Point = (0, 0)) -> Outline:
    return [
        (verb, tuple((x * scale[0] + shift[0], y * scale[1] + shift[1]) for x, y in points))
        for verb, points in outline
    ]


def write(outline: Outline) -> str:
    """Path data for the outline, snapped to whole numbers."""
    text, implied = "", ""
    for letter, numbers in _steps(outline):
        figures = _joined(numbers)
        if letter != implied:
            text += letter + figures
        else:
            text += figures if figures.startswith("-") else " " + figures
        implied = {"m": "l", "z": ""}.get(letter, letter)
    return text


def _steps(outline: Outline) -> Iterator[tuple[str, list[int]]]:
    # Points are rounded before they are made relative, so that errors do not add up.
    here = start = (0, 0)
    for (verb, points), (following, _) in pairwise([*outline, ("endPath", ())]):
        # Closing a path draws its last line.
        if verb == "endPath" or (
            (verb, following) == ("lineTo", "closePath") and tuple(map(round, points[0])) == start
        ):
            continue
        if verb == "closePath":
            here = start
            yield "z", []
            continue
        letter = _LETTERS[verb]
        if letter in "qc" and _is_flat(here, points):
            letter, points = "l", points[-1:]
        numbers = [n for x, y in points for n in (round(x) - here[0], round(y) - here[1])]
        here = (here[0] + numbers[-2], here[1] + numbers[-1])
        if letter == "m":
            start = here
        if letter == "m" or any(numbers):
            yield letter, numbers


def _is_flat(start: Point, points: tuple[Point, ...]) -> bool:
    *controls, end = points
    dx, dy = end[0] - start[0], end[1] - start[1]
    reach = _FLAT * math.hypot(dx, dy)
    return all(abs((x - start[0]) * dy - (y - start[1]) * dx) < reach for x, y in controls)


def _joined(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers)).replace(" -", "-")

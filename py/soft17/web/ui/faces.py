"""The faces at the table, drawn on a 48 by 48 grid. A rival's brows and mouth follow its mood."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from soft17.web.platform.canvas import Outline
from soft17.web.ui.markup import Html, el

INK = "#2a1c14"
GOLD = "#e2c47a"
CROP = (3, 2, 42)
"""The left, top and side of the square that is shown."""


class Mood(StrEnum):
    CALM = "calm"
    GLAD = "glad"
    SAD = "sad"


class Portrait(NamedTuple):
    backdrop: str
    coat: str
    skin: str
    hair: str
    hair_behind: str
    hair_in_front: str
    calm: str
    """The brows and the mouth at rest, which show the rival's character."""
    trait: Outline


def _stroke(path: str, colour: str = INK, width: float = 1.3) -> Outline:
    return Outline(path, colour, width)


def _ring(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0"


PORTRAITS = {
    "pip": Portrait(
        backdrop="#a9d3e6",
        coat="#3f6f8f",
        skin="#f6d7bd",
        hair="#c9803a",
        hair_behind="M22 10q0-6 6-6-3 2-2 6z",
        hair_in_front="M12 24C10 5 38 5 36 24l-3-8q-4 2-6-1-5 4-12 1z",
        calm="M17 21l4-1.2M31 21l-4-1.2M21.5 31.5q1.2-1 2.5 0t2.5 0",
        trait=Outline(_ring(16.5, 28.5, 2) + _ring(31.5, 28.5, 2), "#f0a595"),
    ),
    "rex": Portrait(
        backdrop="#f0a08c",
        coat="#8e2738",
        skin="#e0a878",
        hair="#2a1c14",
        hair_behind="M12 18 9 9l6 2 1-7 6 4 4-6 3 6 7-3-1 7 5 1-4 6z",
        hair_in_front="M12 25C10 6 38 6 36 25l-3-9q-9-3-18 0z",
        calm="M16.5 19.5l5 1.8M31.5 19.5l-5 1.8M20 31q5 2.5 9-1.5",
        trait=_stroke(_ring(36, 29.5, 2), GOLD),
    ),
    "ada": Portrait(
        backdrop="#a9dcb8",
        coat="#1d6b4a",
        skin="#b97f56",
        hair="#241812",
        hair_behind=_ring(24, 8, 5.5),
        hair_in_front="M12 26C8 5 40 5 36 26q-2-9-12-12-10 3-12 12z",
        calm="M21.5 31.5q2.5 1 5 0",
        trait=_stroke(_ring(19, 24.5, 3.75) + _ring(29, 24.5, 3.75) + "M23 24h2", "#fbf6e8", 1.1),
    ),
    "kit": Portrait(
        backdrop="#f5c98a",
        coat="#b35f14",
        skin="#f0c9a0",
        hair="#3a2a22",
        hair_behind="M11 18h26l1 13H10z",
        hair_in_front="M12 18h24v6l-3-4H15l-3 4z",
        calm="M21 31q3 2 6 0",
        trait=Outline("M11.5 19C11 4 37 4 36.5 16l7 1.5q1 2-2 2z", "#c2501a"),
    ),
    "vera": Portrait(
        backdrop="#c9b3ea",
        coat="#4a2c7a",
        skin="#f3d5c0",
        hair="#1c1626",
        hair_behind="M9 36C5 1 43 1 39 36z",
        hair_in_front="M12 27C8 5 40 5 36 25q-4-5-6-11-6 5-15 5z",
        calm="M26.5 20.5q2.5-2 5-.5M21.5 31.5q3.5.8 6-1",
        trait=Outline(_ring(12.5, 31, 1.5) + _ring(35.5, 31, 1.5), GOLD),
    ),
    "otto": Portrait(
        backdrop="#c5cdd3",
        coat="#26262b",
        skin="#d9a984",
        hair="#f1eee6",
        hair_behind="M10 26q-2-10 5-12h18q7 2 5 12z",
        hair_in_front="M24 27.5q-5-2-8 3 5 2 8-1 3 3 8 1-3-5-8-3z",
        calm="M16.5 21h5M26.5 21h5M22 33h4",
        trait=Outline("M18 40l12 5v-5l-12 5z", GOLD),
    ),
}
_EYES = Outline(_ring(19, 24.5, 1.25) + _ring(29, 24.5, 1.25), INK)
_LOOKS = {
    Mood.GLAD: (
        _stroke("M17 25q2-3 4 0M27 25q2-3 4 0"),
        Outline("M19.5 30h9a4.5 4.5 0 0 1-9 0z", "#7a1620"),
    ),
    Mood.SAD: (_EYES, _stroke("M16.5 22l4.5-2M31.5 22l-4.5-2M20.5 33.5q3.5-3.5 7 0")),
}
PLACE_MOODS = {1: Mood.GLAD, 2: Mood.CALM, 3: Mood.CALM, 4: Mood.SAD}


@cache
def face(name: str, mood: Mood = Mood.CALM) -> Html:
    paths = (
        el("path", d=path, fill="none", stroke=colour, stroke_width=width)
        if width
        else el("path", d=path, fill=colour)
        for path, colour, width in face_shapes(name, mood)
    )
    view = "{0} {1} {2} {2}".format(*CROP)
    return el("svg", paths, viewBox=view, cls="portrait", aria_hidden="true")


def face_shapes(name: str, mood: Mood) -> list[Outline]:
    """Return a rival's shapes. Any other name is the player or the friend, left blank."""
    shoulders = "M6 48q2-11 18-11t18 11z"
    if not (portrait := PORTRAITS.get(name)):
        return _framed(GOLD, Outline(_ring(24, 21, 9) + "M7 48q1-15 17-15t17 15z", "#241a05"))
    return _framed(
        portrait.backdrop,
        Outline(portrait.hair_behind, portrait.hair),
        Outline(shoulders, portrait.coat),
        Outline("M12.5 22a11.5 12 0 0 1 23 0v3a11.5 13 0 0 1-23 0z", portrait.skin),
        *_LOOKS.get(mood, (_EYES, _stroke(portrait.calm))),
        Outline(portrait.hair_in_front, portrait.hair),
        portrait.trait,
    )


def _framed(backdrop: str, *shapes: Outline) -> list[Outline]:
    return [Outline("M0 0h48v48H0z", backdrop), *shapes]

"""Paints a result on a felt: the daily ten's marks, a tournament's podium, and its plot."""

from typing import NamedTuple

from soft17.engine.boxes import PLAYER
from soft17.tournament.daily_results import Placing
from soft17.tournament.game import Tournament
from soft17.tournament.leagues import LEAGUES
from soft17.tournament.rules import SEATS
from soft17.web.platform.canvas import Canvas, Png, theme
from soft17.web.ui import Texts
from soft17.web.ui.faces import CROP, PLACE_MOODS, face_shapes
from soft17.web.ui.figures.plots import round_ticks
from soft17.web.ui.tournament_results import place_name, placing_text

WIDTH = 1080
LEFT, MIDDLE, RIGHT = 90, 540, 990
_HEADER, _TEN, _STREAK, _PLACING, _PODIUM, _PLOT, _FOOTER = 190, 220, 90, 180, 440, 400, 130
"""The height of each part."""
SHADE = "#00000040"
FELTS = ("#14764f", "#10726f", "#1a649c", "#5d3f96", "#8e2738")
"""The felt of each league. These and the rivals' colours are those of the tournament's styles."""
RIVAL_COLOURS = {
    "pip": "#7fc4e8",
    "rex": "#f47f70",
    "ada": "#6fd39a",
    "kit": "#f58fc0",
    "vera": "#b99cf0",
    "otto": "#93a7b8",
}


class Poster(NamedTuple):
    """What a picture shows. A part that is empty takes no room."""

    subtitle: str
    marks: tuple[bool, ...] = ()
    streak: int = 0
    heading: str = ""
    """The name of the tournament."""
    placing: Placing | None = None
    game: Tournament | None = None


def paint(t: Texts, poster: Poster, site: str) -> Png:
    marks, streak, placing, game = poster.marks, poster.streak > 1, poster.placing, poster.game
    height = _HEADER + _TEN * bool(marks) + _STREAK * streak + _FOOTER
    height += _PLACING * bool(placing) + (_PODIUM + _PLOT) * bool(game)
    painter = Painter(t, height, FELTS[game.league if game else 0])
    painter.header(poster.subtitle)
    if marks:
        painter.ten(marks)
    if placing:
        painter.placing(poster.heading, placing)
    if game:
        painter.podium(game)
        painter.plot(game)
    if streak:
        painter.streak(poster.streak)
    painter.footer(site)
    return painter.canvas.png()


class Painter:
    """Each method paints one part under the last."""

    def __init__(self, t: Texts, height: int, felt: str) -> None:
        self.canvas = canvas = Canvas(WIDTH, height)
        self._t, self._top = t, 0
        self._gold, self._ivory, self._ink = theme("gold"), theme("ivory"), theme("ink")
        self._sans, self._serif = theme("sans"), theme("serif")
        canvas.box(0, 0, WIDTH, height, 0, theme("night"))
        for inset, colour in ((24, self._gold), (28, felt), (28, SHADE)):
            canvas.box(inset, inset, WIDTH - 2 * inset, height - 2 * inset, 80 - inset, colour)

    def header(self, subtitle: str) -> None:
        self.canvas.text("Soft 17", LEFT, 112, f"700 76px {self._serif}", self._gold, "left", 320)
        self._text(subtitle, RIGHT, 116, 40, "right", 540)
        self.canvas.line([(LEFT, 176), (RIGHT, 176)], "#ffffff40", 2)
        self._top = _HEADER

    def ten(self, marks: tuple[bool, ...]) -> None:
        top = self._take(_TEN)
        self._text(self._t("drills.daily.ten"), LEFT, top + 58, 44, "left", 560)
        self._figure(f"{sum(marks)} / {len(marks)}", RIGHT, top + 58, "right")
        for index, right in enumerate(marks):
            x, y = LEFT + 36 + 92 * index, top + 156
            self.canvas.disc(x, y, 36, theme("gain" if right else "loss"))
            tick = [[(x - 16, y + 1), (x - 5, y + 13), (x + 16, y - 13)]]
            cross = [[(x - 13, y - side), (x + 13, y + side)] for side in (13, -13)]
            for stroke in tick if right else cross:
                self.canvas.line(stroke, self._ink, 8)

    def placing(self, heading: str, placing: Placing) -> None:
        t, top = self._t, self._take(_PLACING)
        self._text(heading, LEFT, top + 48, 44, "left", 520)
        hints = t("picture.hints", n=placing.hints) if placing.hints else t("picture.no_hints")
        fill, colour = (self._ivory, self._ink) if placing.hints else (SHADE, self._ivory)
        self.canvas.box(RIGHT - 320, top + 18, 320, 60, 30, fill)
        self._text(hints, RIGHT - 160, top + 50, 32, "center", 280, colour)
        self._figure(placing_text(t, placing._replace(hints=0)), MIDDLE, top + 136, "center")

    def podium(self, game: Tournament) -> None:
        t, floor = self._t, self._take(_PODIUM) + _PODIUM - 20
        first, second, *others = sorted(SEATS, key=lambda seat: game.places[seat])
        for column, seat in enumerate((second, first, *others)):
            place, own = game.places[seat], seat == PLAYER
            x, top = LEFT + 108 + 228 * column, floor - 220 + 34 * (place - 1)
            who = "you" if own else _rival(game, seat)
            name = t("tournament.you" if own else f"tournament.{who}.name")
            self.canvas.disc(x, top - 122, 62, self._colour(game, seat))
            self.canvas.medallion(x, top - 122, 56, face_shapes(who, PLACE_MOODS[place]), CROP)
            self._text(name, x, top - 30, 36, "center", 200, self._gold if own else "")
            self.canvas.box(x - 108, top, 216, floor - top, 14, self._gold if own else SHADE)
            colour = self._ink if own else self._ivory
            self._text(place_name(t, place), x, top + 38, 42, "center", 190, colour)
            self._text(t.points(game.stacks[seat]), x, top + 86, 34, "center", 190, colour)

    def plot(self, game: Tournament) -> None:
        t, top = self._t, self._take(_PLOT)
        self.canvas.box(LEFT, top, RIGHT - LEFT, _PLOT - 10, 20, SHADE)
        self._text(t("tournament.podium.plot"), MIDDLE, top + 38, 30, "center", 800)
        ticks = round_ticks(min(map(min, game.history)), max(map(max, game.history)))
        left, right, floor, rounds = LEFT + 130, RIGHT - 40, top + 326, len(game.history) - 1

        def at(number: int, chips: int) -> tuple[float, float]:
            share = (chips - ticks[0]) / (ticks[-1] - ticks[0])
            return left + (right - left) * number / rounds, floor - 240 * share

        for tick in ticks:
            self.canvas.line([at(0, tick), at(rounds, tick)], "#ffffff26", 2)
            self._text(t.points(tick), left - 18, at(0, tick)[1], 26, "right", 100)
        for number in range(1, rounds + 1):
            self._text(t.points(number), at(number, 0)[0], floor + 34, 26, "center", 60)
        for seat in reversed(SEATS):  # The player's line is last, so that it lies on top.
            points = [at(number, stacks[seat]) for number, stacks in enumerate(game.history)]
            self.canvas.line(points, self._colour(game, seat), 10 if seat == PLAYER else 5)
            self.canvas.disc(*points[-1], 12 if seat == PLAYER else 9, self._colour(game, seat))

    def streak(self, days: int) -> None:
        words = self._t("drills.daily.streak", n=days)
        self._text(words, MIDDLE, self._take(_STREAK) + 54, 44, "center", 800, self._gold)

    def footer(self, site: str) -> None:
        address = site.partition("://")[2].rstrip("/")
        self._text(address, MIDDLE, self._take(_FOOTER) + 48, 32, "center", 860)

    def _take(self, height: int) -> int:
        """Reserve the next part's room, and return its top."""
        self._top += height
        return self._top - height

    def _colour(self, game: Tournament, seat: int) -> str:
        return self._gold if seat == PLAYER else RIVAL_COLOURS[_rival(game, seat)]

    def _text(
        self, words: str, x: float, y: float, size: int, align: str, widest: int, colour: str = ""
    ) -> None:
        font = f"600 {size}px {self._sans}"
        self.canvas.text(words, x, y, font, colour or self._ivory, align, widest)

    def _figure(self, words: str, x: float, y: float, align: str) -> None:
        self.canvas.text(words, x, y, f"700 68px {self._serif}", self._gold, align, RIGHT - LEFT)


def _rival(game: Tournament, seat: int) -> str:
    return LEAGUES[game.league].rival(seat).name

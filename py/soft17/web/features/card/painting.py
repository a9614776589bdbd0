"""Paints a chart as a card: a tall picture for a phone, or two panels to print and fold."""

from collections.abc import Sequence
from typing import NamedTuple

from soft17.engine import Move, value_name
from soft17.odds.charts import UP_CARDS, Ranking
from soft17.web.platform.canvas import Canvas, Png, theme
from soft17.web.ui import Texts
from soft17.web.ui.chart_layout import Block, letters, mark_keys, marks, move_keys
from soft17.web.ui.grid import row_label

PANEL = 1080
"""A panel's width in pixels."""
WALLET_HEIGHT = 1712
"""A bank card is 54 by 85.6 mm."""
_MARGIN, _LABEL, _ROW, _GAP = 44, 132, 52, 18
_INNER = PANEL - 2 * _MARGIN
_COLUMN = (_INNER - _LABEL) / len(UP_CARDS)


class Palette(NamedTuple):
    paper: str
    ink: str
    muted: str
    accent: str
    lines: str
    cells: dict[Move, tuple[str, str]]
    """Each move's fill, and the colour of its letter. They are those of the chart's styles."""


SCREEN = Palette(
    "#071711",
    "#f6f0df",
    "#b3c1b6",
    "#e2c47a",
    "#071711",
    {
        Move.HIT: ("#17573a", "#dcefe3"),
        Move.STAND: ("#a32f39", "#fff"),
        Move.DOUBLE: ("#8fc0f5", "#08203d"),
        Move.SPLIT: ("#7650ad", "#fff"),
        Move.SURRENDER: ("#e9e6dc", "#1b1f1d"),
    },
)
PAPER = Palette(
    "#fff",
    "#000",
    "#333",
    "#000",
    "#ccc",
    {
        Move.HIT: ("#fff", "#000"),
        Move.STAND: ("#fbd9d5", "#000"),
        Move.DOUBLE: ("#8fc0f5", "#000"),
        Move.SPLIT: ("#6a44a3", "#fff"),
        Move.SURRENDER: ("#222", "#fff"),
    },
)


class CardFace(NamedTuple):
    """What a card shows."""

    title: str
    rules: Sequence[str]
    blocks: Sequence[Block]
    notes: Sequence[str]
    site: str


def for_phone(t: Texts, face: CardFace) -> Png:
    panel = _Panel(t, SCREEN, small=30)
    panel.header(face)
    for block in face.blocks:
        panel.grid(block)
    panel.legend(face)
    canvas = Canvas(PANEL, height := panel.height(_ROW))
    canvas.box(0, 0, PANEL, height, 0, SCREEN.paper)
    panel.paint(canvas, 0, _ROW)
    return canvas.png()


def for_wallet(t: Texts, face: CardFace) -> Png:
    """Share the blocks between two panels, so that their rows can be as tall as possible."""

    def panels(at: int) -> tuple[_Panel, _Panel]:
        front, back = _Panel(t, PAPER, small=36), _Panel(t, PAPER, small=36)
        front.header(face)
        for number, block in enumerate(face.blocks):
            (front if number < at else back).grid(block)
        back.legend(face)
        return front, back

    ways = map(panels, range(1, len(face.blocks) + 1))
    both = max(ways, key=lambda way: min(panel.row_to_fill(WALLET_HEIGHT) for panel in way))
    canvas = Canvas(2 * PANEL, WALLET_HEIGHT)
    canvas.box(0, 0, 2 * PANEL, WALLET_HEIGHT, 0, "#999")
    for left, panel in zip((0, PANEL), both, strict=True):
        canvas.box(left + 2, 2, PANEL - 4, WALLET_HEIGHT - 4, 0, PAPER.paper)
        panel.paint(canvas, left, min(_COLUMN, panel.row_to_fill(WALLET_HEIGHT)))
    return canvas.png()


class _Words(NamedTuple):
    """A line of text, in pieces that each may follow a key to the chart."""

    pieces: Sequence[tuple[Ranking | str, str]]
    size: int
    colour: str
    serif: bool = False

    @property
    def height(self) -> int:
        return round(1.4 * self.size)


class _Panel:
    """Collects lines of text and grids, and paints them once the rows' height is known."""

    def __init__(self, t: Texts, palette: Palette, small: int) -> None:
        self._t, self._palette, self._small = t, palette, small
        self._parts: list[_Words | Block] = []

    def header(self, face: CardFace) -> None:
        self._parts.append(_Words([("", face.title)], 56, self._palette.accent, serif=True))
        for line in _wrapped(face.rules, " · ", self._small):
            self._parts.append(_Words([("", line)], self._small, self._palette.muted))

    def grid(self, block: Block) -> None:
        self._parts.append(block)

    def legend(self, face: CardFace) -> None:
        t, size, colours = self._t, self._small, self._palette
        self._parts.append(_Words([], 12, colours.ink))
        line: list[tuple[Ranking | str, str]] = []
        keys: list[tuple[Ranking | str, str]] = [
            *((moves, words) for words, moves in move_keys(t, face.blocks).items()),
            *mark_keys(t, face.blocks).items(),
        ]
        for key in keys:
            if line and sum(_keyed_width(words, size) for _, words in (*line, key)) > _INNER:
                self._parts.append(_Words(line, size, colours.ink))
                line = []
            line.append(key)
        self._parts.append(_Words(line, size, colours.ink))
        for note in face.notes:
            pieces = note.split() if _width(note, 1) < 0.8 * len(note) else note
            for words in _wrapped(pieces, "" if pieces is note else " ", size):
                self._parts.append(_Words([("", words)], size, colours.ink))
        address = face.site.partition("://")[2].rstrip("/")
        self._parts.append(_Words([("", f"Soft 17 · {address}")], size - 4, colours.muted))

    def height(self, row: float) -> int:
        return round(2 * _MARGIN + sum(self._height_of(part, row) for part in self._parts))

    def row_to_fill(self, height: int) -> float:
        """Return the height of a grid's row at which the panel is this tall."""
        rows = sum(len(part.lines) for part in self._parts if isinstance(part, Block))
        return (height - self.height(0)) / max(1, rows)

    def paint(self, canvas: Canvas, left: int, row: float) -> None:
        self._canvas, self._sans, top = canvas, theme("sans"), float(_MARGIN)
        for part in self._parts:
            if isinstance(part, Block):
                self._paint_grid(part, left + _MARGIN, top + _GAP, row)
            else:
                self._paint_words(part, left + _MARGIN, top + part.height / 2)
            top += self._height_of(part, row)

    def _height_of(self, part: _Words | Block, row: float) -> float:
        return (
            _GAP + 2 * self._heading + row * len(part.lines)
            if isinstance(part, Block)
            else part.height
        )

    @property
    def _heading(self) -> int:
        return self._small + 14

    def _paint_words(self, words: _Words, left: float, y: float) -> None:
        x, size = left, words.size
        for key, text in words.pieces:
            width = min(_keyed_width(text, size) if key else _INNER, left + _INNER - x)
            start = x + 2.2 * size * bool(key)
            if isinstance(key, tuple):
                self._square(x, y - 0.6 * size, 1.9 * size, 1.2 * size, key, "")
            elif key:
                self._text(key, x + 0.95 * size, y, size, self._palette.accent, 1.9 * size)
            font = f"700 {size}px {theme('serif')}" if words.serif else f"{size}px {self._sans}"
            self._canvas.text(text, start, y, font, words.colour, "left", x + width - start)
            x += width

    def _paint_grid(self, block: Block, left: float, top: float, row: float) -> None:
        colours, heading, size = self._palette, self._heading, self._small + 4
        font = f"700 {size}px {self._sans}"
        title = block.title(self._t)
        self._canvas.text(title, left, top + heading / 2, font, colours.ink, "left", _INNER)
        columns = [left + _LABEL + _COLUMN * at for at in range(len(UP_CARDS))]
        for x, up in zip(columns, UP_CARDS, strict=True):
            self._text(value_name(up), x + _COLUMN / 2, top + 1.5 * heading, size, colours.accent)
        body = row * len(block.lines)
        self._canvas.box(columns[0], top + 2 * heading, _INNER - _LABEL, body, 8, colours.lines)
        for number, (rows, squares) in enumerate(block.lines):
            y, label = top + 2 * heading + row * number, row_label(block.kind, rows)
            tall = min(size, 0.8 * row)
            self._text(label, left + _LABEL / 2, y + row / 2, tall, colours.accent, _LABEL - 10)
            for x, (moves, provisos) in zip(columns, squares, strict=True):
                self._square(x + 2, y + 2, _COLUMN - 4, row - 4, moves, marks(self._t, provisos))

    def _square(
        self, x: float, y: float, width: float, height: float, moves: Ranking, marked: str
    ) -> None:
        (fill, colour), (first, second) = self._palette.cells[moves[0]], letters(self._t, moves)
        self._canvas.box(x, y, width, height, 6, fill)
        size, middle, letter = min(48, 0.74 * height), y + height / 2 + 2, first + second.lower()
        if not marked:
            self._text(letter, x + width / 2, middle, size, colour, width - 6)
            return
        share = 0.5 if second else 0.42
        self._text(letter, x + 3 + share * width / 2, middle, size, colour, share * width)
        rest = (1 - share) * width - 6
        self._text(marked, x + width - 3 - rest / 2, middle + size / 8, 0.8 * size, colour, rest)

    def _text(
        self, words: str, x: float, y: float, size: float, colour: str, widest: float = _COLUMN
    ) -> None:
        self._canvas.text(words, x, y, f"700 {size:.0f}px {self._sans}", colour, "center", widest)


def _width(words: str, size: int) -> float:
    """Estimate a text's width. The canvas narrows one that turns out wider than its room."""
    return size * sum(1 if ord(letter) >= 0x2E80 else 0.52 for letter in words)


def _keyed_width(words: str, size: int) -> float:
    return _width(words, size) + 3 * size


def _wrapped(pieces: Sequence[str], joint: str, size: int) -> list[str]:
    lines: list[str] = []
    for piece in pieces:
        # Chinese punctuation may not begin a line.
        if lines and (piece in "，。、" or _width(lines[-1] + joint + piece, size) <= _INNER):
            lines[-1] += joint + piece
        else:
            lines.append(piece)
    return lines

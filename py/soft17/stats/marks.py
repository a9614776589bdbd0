"""A round's grade in a few characters, kept on its line of the history."""

from typing import NamedTuple

from soft17.profile.entries import GRADE
from soft17.profile.settings import CHOICES
from soft17.storage.fields import LARGEST_STORED

_STANDARDS = {strategy[0]: strategy for strategy in CHOICES["standard"]}


class Marks(NamedTuple):
    """A round's grade. Amounts are in points, to a hundredth, and the rest of the net is luck."""

    strategy: str
    """The name of the strategy that `cost` and `mistake_count` were graded against."""
    edge: float
    mistake_points: float
    side_bets: float
    cost: float
    decisions: int
    mistake_count: int
    count_gain: float = 0.0

    def text(self) -> str:
        """Encode the grade for a history line."""
        parts = (*self[1:5], self.count_gain, *self[5:7])
        figures = (f"{figure:z.2f}".rstrip("0").rstrip(".") for figure in parts)
        return ",".join((self.strategy[0], *figures))

    @classmethod
    def parse(cls, text: str) -> "Marks | None":
        """Decode a grade. Return None if it is damaged, or if the round is not graded yet."""
        try:
            strategy, *figures, decisions, mistake_count = text.split(",")
            edge, mistake_points, side_bets, cost, gain = map(float, figures)
            counts = int(decisions), int(mistake_count)
            marks = cls(_STANDARDS[strategy], edge, mistake_points, side_bets, cost, *counts, gain)
        except (KeyError, ValueError):
            return None
        sound = all(abs(figure) <= LARGEST_STORED for figure in marks[1:])
        return marks if sound and 0 <= marks.mistake_count <= marks.decisions else None


def has_mistake(line: str) -> bool:
    """Return whether a history line has a mistake, without the cost of parsing it."""
    return f";{GRADE}=" in line and not line.endswith(",0")

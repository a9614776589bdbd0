"""A move that was made, with what it cost."""

from enum import StrEnum
from typing import NamedTuple

from soft17.engine import Move, Position
from soft17.odds.advice import NEAR_TIE, Advice


class Mark(StrEnum):
    BEST = "best"
    RIGHT = "right"
    """The chart's move, though the cards that are left favour another move."""
    NEAR_TIE = "near_tie"
    MISTAKE = "mistake"


class Decision(NamedTuple):
    """One move and its advice. Every cost is in points, and is 0 or more."""

    position: Position
    move: Move
    advice: Advice
    wanted: Move
    """The move of the strategy that it is graded against."""
    event: int = 0
    """The index of its `MoveMade` in the round's events."""

    @property
    def cost(self) -> float:
        """What it gave up next to `wanted`, any prize included. A better move costs 0."""
        return self._short_of(self.wanted) * self.position.bet

    @property
    def exact_cost(self) -> float:
        return self.advice.cost(self.move) * self.position.bet

    @property
    def mark(self) -> Mark:
        if loss := self._short_of(self.wanted):
            return Mark.NEAR_TIE if loss < NEAR_TIE else Mark.MISTAKE
        return Mark.RIGHT if self.exact_cost else Mark.BEST

    @property
    def is_mistake(self) -> bool:
        return self.mark is Mark.MISTAKE

    @property
    def main_cost(self) -> float:
        """What the move cost the main bet, next to the best for the exact cards."""
        main = self.advice.main
        return max(0.0, main[self.advice.best] - main[self.move]) * self.position.bet

    @property
    def given_up(self) -> float:
        """The main bet's value that was rightly given up for a prize."""
        main = self.advice.main
        kept = max(main[self.advice.best], main[self.move])
        return (max(main.values()) - kept) * self.position.bet

    def _short_of(self, other: Move) -> float:
        return max(0.0, self.advice.values[other] - self.advice.values[self.move])

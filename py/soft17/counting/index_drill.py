"""The index drill, which asks each play on both sides of its index and repeats those missed."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from soft17.counting.indexes import IndexPlay, move_at, play_code
from soft17.counting.records import Records
from soft17.engine import ACE, Move, Position, Rules
from soft17.odds.asks import Ask, When, position_for
from soft17.odds.charts import Cell, Chart, Kind

PLAYS_IN_A_SET = 5
_GAPS = (0, 0, 0, 1, 2)
"""A question's count lies one of these distances further from the index than it has to."""


class IndexQuestion(NamedTuple):
    play: IndexPlay
    position: Position
    at: int
    """The count at which it is asked."""
    wanted: Move


class IndexDrill:
    def __init__(
        self, rules: Rules, chart: Chart, plays: Sequence[IndexPlay], missed: list[str], rng: Random
    ) -> None:
        """Choose the plays to ask: `missed` ones first, then others, weighted by what they earn."""
        self._rules, self._chart, self._plays, self._rng = rules, chart, plays, rng
        order = sorted(
            plays, key=lambda play: (play_code(play) not in missed, rng.random() / play.earns**0.5)
        )
        chosen = islice(cycle(order), PLAYS_IN_A_SET)
        both = (self._pose(play, applies) for play in chosen for applies in (True, False))
        self.questions = list(filter(None, both))
        rng.shuffle(self.questions)
        self.marks: list[bool] = []
        self.missed: list[IndexPlay] = []

    def answer(self, move: Move, records: Records) -> bool:
        """Record an answer, and return whether it was right.

        A missed play is asked once more in this set, and in each later set until it is answered
        right on both sides of its index.
        """
        question = self.questions[len(self.marks)]
        play, right = question.play, move is question.wanted
        self.marks.append(right)
        if not right and play not in self.missed:
            self.missed.append(play)
            self.questions.append(self._pose(play, play.applies(question.at)) or question)
        code, to_come = play_code(play), self.questions[len(self.marks) :]
        if play in self.missed:
            records.missed = list(dict.fromkeys([*records.missed, code]))
        elif all(other.play != play for other in to_come):
            records.missed = [other for other in records.missed if other != code]
        return right

    def _pose(self, play: IndexPlay, applies: bool) -> IndexQuestion | None:
        """Return a question at a count where the play `applies`, or where it does not.

        The hand has two cards, unless a surrender or another play would take precedence on those.
        """
        rng, wanted = self._rng, play.move if applies else play.usual
        ways = (When.DEALT, When.DRAWN) if play.cell else (When.INSURING,)
        cell = play.cell or Cell(Kind.HARD, rng.randint(12, 20), ACE)
        for when in ways:
            position = position_for(Ask(cell, when), self._rules, self._chart, rng)
            sides = {move_at(self._chart, self._plays, position, play.at - n) for n in (0, 1)}
            if sides != {play.move, play.usual}:
                continue
            for gap in (rng.choice(_GAPS), 0):
                count = play.at - 1 - gap if applies == play.below else play.at + gap
                if move_at(self._chart, self._plays, position, count) is wanted:
                    return IndexQuestion(play, position, count, wanted)
        return None

"""Judging a move: by the exact cards, by the basic chart, or by the chart with index plays."""

from enum import StrEnum
from typing import NamedTuple

from soft17.engine.moves import Move
from soft17.engine.position import Position
from soft17.engine.rules import Rules
from soft17.engine.tables import PRESETS, table_rules
from soft17.odds import fresh, indexes
from soft17.odds.advice import NEAR_TIE, Advice
from soft17.odds.charts import Chart, chart_move
from soft17.odds.search import Search

CHART, INDEXES, EXACT = "chart", "indexes", "exact"


class Standard(NamedTuple):
    """What play at one table is held to. `Standard()` is the exact shoe."""

    name: str = EXACT
    chart: Chart | None = None
    plays: tuple[indexes.IndexPlay, ...] = ()
    fell_back: bool = False
    """Index plays were chosen, but these rules have none, so the chart stands in."""

    def moves(self, position: Position, advice: Advice) -> dict[str, Move]:
        """What each standard would do, from the simplest, as far as its tables are at hand."""
        moves = {}
        if self.chart:
            moves[CHART] = chart_move(self.chart, position)
            if self.plays:
                moves[INDEXES] = indexes.index_move(self.chart, self.plays, position)
        return moves | {EXACT: advice.best}

    def move(self, position: Position, advice: Advice) -> Move:
        return self.moves(position, advice)[self.name]


class Mark(StrEnum):
    BEST = "best"
    NEAR_TIE = "near_tie"
    MISTAKE = "mistake"


class Verdict(NamedTuple):
    best: Move
    """The standard's move, or the move made where that was at least as good for these cards."""
    cost: float
    """In points, for the actual cards: 0 or more."""
    mark: Mark


def judge(position: Position, advice: Advice, move: Move, standard: Standard) -> Verdict:
    """A move that suits the actual cards as well as the standard's does is never scolded."""
    wanted = standard.move(position, advice)
    loss = advice.values[wanted] - advice.values[move]
    if loss <= 0:
        return Verdict(move, 0.0, Mark.BEST)
    return Verdict(wanted, loss * position.bet, Mark.NEAR_TIE if loss < NEAR_TIE else Mark.MISTAKE)


def standard_for(rules: Rules, chosen: str) -> Search[Standard]:
    """What the setting `chosen` means at a table: only one with adjustable rules has the choice.

    It returns at once, unless it needs a chart that is neither installed nor lately computed.
    """
    if not rules.adjustable or chosen == EXACT:
        survey = fresh.known_survey(rules)
        plays = indexes.installed.get(fresh.odds_key(rules), ())
        return Standard(EXACT, survey.chart if survey else None, plays)
    chart = yield from fresh.chart(rules)
    if chosen == INDEXES and _is_preset(rules):
        return Standard(INDEXES, chart, (yield from indexes.index_plays(rules)))
    plays = indexes.installed.get(fresh.odds_key(rules), ())
    return Standard(CHART, chart, plays, fell_back=chosen == INDEXES)


def _is_preset(rules: Rules) -> bool:
    presets = (table_rules(rules.table, options) for options in PRESETS.values())
    return fresh.odds_key(rules) in map(fresh.odds_key, presets)

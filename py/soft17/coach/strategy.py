"""What a move is graded against: the exact cards, the chart, or the chart with index plays."""

from typing import NamedTuple

from soft17.counting import indexes
from soft17.counting.index_list import ListedPlay, listed
from soft17.counting.player_plan import indexes_of, system_of
from soft17.counting.systems import HI_LO, System
from soft17.engine import Move, Position, Rules
from soft17.odds import fresh
from soft17.odds.advice import Advice
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Chart, cell_of, chart_move, hand_cell
from soft17.odds.decisions import Decision
from soft17.odds.search import Search
from soft17.profile.settings import Settings

CHART, INDEXES, EXACT = "chart", "indexes", "exact"


class Strategy(NamedTuple):
    """The strategy that play at one table is graded against. The default is the exact cards."""

    name: str = EXACT
    chart: Chart | None = None
    plays: tuple[indexes.IndexPlay, ...] = ()
    """The index plays that the player has chosen to learn."""
    system: System = HI_LO

    def moves(self, position: Position, advice: Advice) -> dict[str, Move]:
        """Return each strategy's move, the simplest first.

        Skip any whose chart or plays are missing.
        """
        moves = {}
        if self.chart:
            moves[CHART] = chart_move(self.chart, position)
            if self.plays or self.name == INDEXES:  # Every play may be switched off.
                moves[INDEXES] = indexes.index_move(self.chart, self.plays, position, self.system)
        return moves | {EXACT: advice.best}

    def move(self, position: Position, advice: Advice) -> Move:
        return self.moves(position, advice)[self.name]

    def judge(self, position: Position, advice: Advice, made: Move) -> Move:
        """Return the move that `made` is graded against.

        At a table with no choice of strategy, the chart's move is accepted too, because the game
        teaches it. The exception is a jackpot prize, which the chart ignores.
        """
        moves = self.moves(position, advice)
        taught = not (position.rules.adjustable or advice.prize) and made is moves.get(CHART)
        return made if taught else moves[self.name]

    def play_behind(self, made: Decision) -> ListedPlay | None:
        """Return the index play that was called for, or that was made at the wrong count."""
        if self.name != INDEXES or not self.chart:
            return None
        position, cell = made.position, cell_of(made.position)
        cells = cell, cell and hand_cell(position.hand.values, position.up.value, can_split=False)
        own = listed(self.chart, [play for play in self.plays if play.cell in cells])
        count = self.system.count_at(position)
        due = [e for e in own if e.play.move is made.wanted and e.play.applies(count)]
        mistimed = [e for e in own if e.play.move is made.move is not made.wanted]
        return next(iter(due + mistimed), None)


def strategy_for(cache: OddsCache, rules: Rules, settings: Settings) -> Search[Strategy]:
    """Return the strategy that the settings choose. Tables with fixed rules use the exact cards.

    The search ends at once, unless it must first compute a chart or index plays.
    """
    name, system = settings.standard if rules.adjustable else EXACT, system_of(settings).on(rules)
    if name == INDEXES:
        yield from indexes.removals(cache, rules)
    table_odds = fresh.known_odds(cache, rules)
    if name != EXACT or not rules.adjustable:
        table_odds = yield from fresh.table_odds(cache, rules)
    derived = indexes.known_plays(cache, rules, system) if settings.counting else ()
    plays = indexes_of(settings).chosen(derived)
    return Strategy(name, table_odds.chart if table_odds else None, plays, system)

"""A settled round with its grade, and the frames that the review screen steps through."""

from operator import sub
from typing import NamedTuple

from soft17.coach.strategy import Strategy, strategy_for
from soft17.engine import Result, Round, RoundLog, RoundSetup, VisibleRound
from soft17.engine import events as ev
from soft17.engine.payoff import decided_payoff
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Cell, cell_of
from soft17.odds.deals import blackjack_chance
from soft17.odds.decisions import Decision
from soft17.odds.grading import ChanceStep, Grade, grade
from soft17.odds.hands import dealer_odds
from soft17.odds.search import Search
from soft17.odds.side_bets import expected_side_net
from soft17.profile.settings import Settings
from soft17.stats.ledger import Leak
from soft17.stats.marks import Marks
from soft17.stats.tallies import NetBreakdown, TalliedRound


class ReviewFrame(NamedTuple):
    event: int
    """The felt shows the round's events up to this one."""
    step: ChanceStep | None = None
    decision: Decision | None = None
    """A frame with no step and no decision shows a dealer's card, with more to be drawn."""


class Review(NamedTuple):
    played: Round
    result: Result
    strategy: Strategy
    grade: Grade
    decisions: tuple[Decision, ...]
    """The player's decisions, graded against `strategy`."""

    @property
    def split(self) -> NetBreakdown:
        graded = self.grade
        parts = graded.edge, graded.mistakes, graded.side_bets, graded.count_gain
        return NetBreakdown(graded.net, *parts, expected_side_net(self.played.setup))

    @property
    def mistaken(self) -> list[Decision]:
        return [made for made in self.decisions if made.is_mistake]

    @property
    def cost(self) -> float:
        """The total cost of the moves against `strategy`, including any jackpot prize.

        `split.mistakes` differs: it compares with exact play, on the main bet only.
        """
        return sum(made.cost for made in self.decisions)

    @property
    def marks(self) -> Marks:
        cost = sum(made.cost for made in self.mistaken)
        counts = len(self.decisions), len(self.mistaken)
        _, edge, mistakes, side_bets, gain, _ = self.split
        return Marks(self.strategy.name, edge, mistakes, side_bets, cost, *counts, gain)

    @property
    def leaks(self) -> list[tuple[Cell, Leak]]:
        """What each decision adds to its cell of the chart.

        Insurance has no cell, and is left out.
        """
        return [
            (cell, Leak(1, 1, made.cost) if made.is_mistake else Leak(1))
            for made in self.decisions
            if (cell := cell_of(made.position))
        ]

    @property
    def frames(self) -> list[ReviewFrame]:
        frames = [ReviewFrame(step.event, step=step) for step in self.grade.steps]
        dealt = frames[0].event
        frames += [ReviewFrame(made.event - 1, decision=made) for made in self.decisions]
        dealer = [
            ReviewFrame(index)
            for index, event in enumerate(self.played.events)
            if index > dealt and isinstance(event, ev.HoleTurned | ev.DealerDrew)
        ]
        # The dealer's last card shares a frame with the result.
        return sorted(frames + dealer[:-1], key=lambda frame: frame.event)

    def visible(self, frame: ReviewFrame) -> VisibleRound:
        return VisibleRound(self.played.setup, self.played.events[: frame.event + 1])


def review(
    cache: OddsCache, log: RoundLog, settings: Settings, marks: Marks | None = None
) -> Search[Review]:
    """Grade a round. Raises ValueError unless the log is a whole round.

    Given `marks`, use the strategy that the round was first graded against.
    """
    played, _ = log.replay()
    if played.result is None:
        raise ValueError("the round is not over")
    graded = yield from grade(cache, log)
    if marks:
        settings = settings._replace(standard=marks.strategy)
    strategy = yield from strategy_for(cache, played.rules, settings)
    decisions = tuple(
        made._replace(wanted=strategy.judge(made.position, made.advice, made.move))
        for made in graded.decisions
    )
    return Review(played, played.result, strategy, graded, decisions)


def for_tally(cache: OddsCache, reviewed: Review, time: int) -> Search[TalliedRound]:
    setup, result = reviewed.played.setup, reviewed.result
    chance, own = _blackjack_chance(setup), reviewed.played.visible.own
    return TalliedRound(
        time=time,
        main=result.main,
        split=reviewed.split,
        mistaken=tuple(made.is_mistake for made in reviewed.decisions),
        blackjacks=tuple((chance, box.has_blackjack(setup.rules)) for box in own),
        bust=(yield from _dealer_bust(cache, reviewed.played, result)),
    )


def _blackjack_chance(setup: RoundSetup) -> float:
    rules = setup.rules
    return blackjack_chance(rules, [*map(sub, rules.full_shoe, setup.seen.values)])


def _dealer_bust(
    cache: OddsCache, played: Round, result: Result
) -> Search[tuple[float, bool] | None]:
    """Return the dealer's chance of a bust before the second card, and whether the dealer bust.

    Return None if the dealer had nothing to play for, since that hand stops at two cards.
    """
    visible, rules = played.visible, played.rules
    endings = (box.ending(index, rules) for box in visible.own for index in range(len(box.hands)))
    waiting = any(decided_payoff(rules, ending) is None for ending in endings)
    if not waiting or (result.dealer_blackjack and rules.peek):
        return None
    position = played.position
    odds = yield from dealer_odds(cache, played.rules, position.up.value, True, position.unseen)
    return odds.bust, visible.dealer_total.best > 21

"""Running totals over any number of graded rounds, in a bounded space."""

from math import ceil, floor, sqrt
from operator import add
from typing import NamedTuple

LONGEST_TRAIL = 64
SPREAD = 2.576
"""A normal variable stays within this many standard deviations 99 times in 100."""
FEWEST_EXPECTED = 5
"""With fewer expected hits than this, the normal approximation is poor."""


class NetBreakdown(NamedTuple):
    """A net result broken down by its causes, in points."""

    net: int = 0
    edge: float = 0.0
    mistakes: float = 0.0
    side_bets: float = 0.0
    count_gain: float = 0.0
    side_edge: float = 0.0
    """The part of `side_bets` that their exact odds led one to expect. A jackpot bet has none."""

    @property
    def side_luck(self) -> float:
        return self.side_bets - self.side_edge

    @property
    def luck(self) -> float:
        return self.net - self.expected - self.side_bets

    @property
    def expected(self) -> float:
        """The main bet's expected result for the way that it was played, leaving out luck."""
        return self.edge + self.count_gain + self.mistakes

    def rounded(self, places: int) -> "NetBreakdown":
        """Round the parts for display. Luck absorbs the rounding, so they still add up."""
        return NetBreakdown(self.net, *(round(part, places) for part in self[1:]))


class Rate(NamedTuple):
    """How often an event happened, and how often it should have. Each trial has its own chance."""

    trials: int = 0
    hits: int = 0
    expected: float = 0.0
    variance: float = 0.0

    def after(self, chance: float, hit: bool) -> "Rate":
        variance = self.variance + chance * (1 - chance)
        return Rate(self.trials + 1, self.hits + hit, self.expected + chance, variance)

    @property
    def usual(self) -> tuple[int, int]:
        """The fewest and the most hits that chance explains."""
        # A rare event's count is skewed upwards, so apply the Cornish-Fisher correction.
        lean = (SPREAD**2 - 1) / 6 * (1 - 2 * self.expected / (self.trials or 1))
        middle, reach = self.expected + lean, SPREAD * sqrt(self.variance) + 0.5
        return max(0, ceil(middle - reach)), min(self.trials, floor(middle + reach))

    @property
    def verdict(self) -> str:
        """`early` if there are too few trials to tell, and otherwise `fair`, `low` or `high`."""
        fewest, most = self.usual
        if self.expected < FEWEST_EXPECTED:
            return "early"
        return "low" if self.hits < fewest else "high" if self.hits > most else "fair"


class Streak(NamedTuple):
    now: int = 0
    longest: int = 0

    def after(self, goes_on: bool) -> "Streak":
        now = self.now + 1 if goes_on else 0
        return Streak(now, max(self.longest, now))


class TrailPoint(NamedTuple):
    """The totals as they stood after some round."""

    rounds: int = 0
    net: int = 0
    expected: float = 0.0
    decisions: int = 0
    mistakes: int = 0


class TalliedRound(NamedTuple):
    """What one round adds to a tally."""

    time: int
    main: int
    split: NetBreakdown
    mistaken: tuple[bool, ...]
    """Whether each decision was a mistake."""
    blackjacks: tuple[tuple[float, bool], ...]
    """For each box, the chance of a blackjack before the deal, and whether one was dealt."""
    bust: tuple[float, bool] | None
    """The same for a dealer's bust, or None if the dealer did not have to draw."""


class Tally(NamedTuple):
    rounds: int = 0
    time: int = 0
    """The time of the last round."""
    decisions: int = 0
    mistakes: int = 0
    biggest_win: int = 0
    split: NetBreakdown = NetBreakdown()
    wins: Streak = Streak()
    losses: Streak = Streak()
    right: Streak = Streak()
    """The streak of decisions without a mistake."""
    blackjacks: Rate = Rate()
    busts: Rate = Rate()
    trail: tuple[TrailPoint, ...] = ()
    """The totals at evenly spaced rounds, for the graphs. When full, it drops every other point."""

    @property
    def point(self) -> TrailPoint:
        expected = round(self.split.expected + self.split.side_edge, 1)
        return TrailPoint(self.rounds, self.split.net, expected, self.decisions, self.mistakes)

    @property
    def path(self) -> list[TrailPoint]:
        """The trail, with a point before the first round and one after the last."""
        return [
            TrailPoint(),
            *(point for point in self.trail if point.rounds < self.rounds),
            self.point,
        ]

    def after(self, played: TalliedRound) -> "Tally":
        right = self.right
        for mistaken in played.mistaken:
            right = right.after(not mistaken)
        blackjacks = self.blackjacks
        for trial in played.blackjacks:
            blackjacks = blackjacks.after(*trial)
        main = played.main
        tally = Tally(
            rounds=self.rounds + 1,
            time=played.time,
            decisions=self.decisions + len(played.mistaken),
            mistakes=self.mistakes + sum(played.mistaken),
            biggest_win=max(self.biggest_win, played.split.net),
            split=NetBreakdown(*map(add, self.split, played.split)),
            # A push neither lengthens a streak nor ends it.
            wins=self.wins.after(main > 0) if main else self.wins,
            losses=self.losses.after(main < 0) if main else self.losses,
            right=right,
            blackjacks=blackjacks,
            busts=self.busts.after(*played.bust) if played.bust else self.busts,
        )
        return tally._replace(trail=_extended(self.trail, tally.point))


def _extended(trail: tuple[TrailPoint, ...], point: TrailPoint) -> tuple[TrailPoint, ...]:
    if trail and point.rounds % trail[0].rounds:
        return trail
    trail += (point,)
    return trail[1::2] if len(trail) >= LONGEST_TRAIL else trail

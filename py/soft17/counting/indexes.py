"""Index plays: the counts at which a chart's move stops being the best, for any system."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from math import exp, floor, pi, sqrt
from operator import add, mul
from typing import NamedTuple

from soft17.counting.correlations import possible_gain
from soft17.counting.ramps import USUAL_DEPTH, counted_by
from soft17.counting.systems import HI_LO, SYSTEMS, System
from soft17.engine import VALUES, Move, Position, Rules
from soft17.odds import fresh
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.cell_codes import cell_code
from soft17.odds.charts import (
    Cell,
    Chart,
    Policy,
    cell_of,
    chart_move,
    chart_policy,
    hand_cell,
    proviso_at,
)
from soft17.odds.effects import (
    Effects,
    HandChances,
    MoveAlternative,
    Refiner,
    Removals,
    derived,
    insurance,
    rough_choices,
)
from soft17.odds.fresh import odds_key
from soft17.odds.search import Progress, Search
from soft17.profile.counter import Ramp, Step

MOST_PLAYS = 50
"""Plays ranked below this gain next to nothing."""
SPREAD = (1, 2, 4, 6, 8)
"""Plays are ranked for these bets, at a Hi-Lo true count of +1 or less, +2, and so on."""

_ALWAYS_OPEN = (Move.HIT, Move.STAND)
_MOST_REFINED = 160
"""From each of the others, even a perfect count earns only about 0.01 bets in 1,000 rounds."""
_SHARES_LEFT = (0.9, 0.7, 0.5, 0.3, 0.2)
_DEPTHS = 12
_REACH = 12
"""Hi-Lo true counts further from 0 than this are too rare to matter."""


class PlayWorth(NamedTuple):
    """How an index play's gain follows the count."""

    often: float = 0.0
    """The chance of facing it in a round, on a fresh shoe."""
    slope: float = 0.0
    """What one true count adds to its gain, in bets."""
    cards: float = 0.0
    """How many cards of the round are shown by then."""
    moved: float = 0.0
    """What they add to the running count, beyond an unbalanced system's drift."""


class IndexPlay(NamedTuple):
    """Play `move` rather than `usual` from a count of `at` up, or under `at` if `below`."""

    cell: Cell | None
    """The chart's cell, or None for insurance."""
    move: Move
    usual: Move
    at: int
    """A true count, or in an unbalanced system a running count."""
    below: bool
    even: float
    """The true count at which both moves are worth the same."""
    earns: float
    """The play's gain in minimum bets a round, for a counter who bets `SPREAD`."""
    worth: PlayWorth = PlayWorth()

    def applies(self, count: float) -> bool:
        return (count < self.at) == self.below


def play_code(play: IndexPlay) -> str:
    """Return the play's name in saves, such as `h16v10 stand`."""
    return move_code(play.cell, play.move)


def move_code(cell: Cell | None, move: Move) -> str:
    return f"{cell_code(cell)} {move}" if cell else move.value


class Derivation:
    """The search for one set of rules' effects of removal.

    It is shared: every caller that needs the result advances the same `steps`.
    """

    def __init__(self, cache: OddsCache, rules: Rules) -> None:
        self._cache = cache
        self.share = 0.0
        """Roughly the fraction of the work that is done."""
        self.found: list[MoveAlternative] = []
        """The alternatives found so far, the most valuable first."""
        self.result: Removals | None = None
        self.steps = self._search(rules)

    def _search(self, rules: Rules) -> Search[None]:
        self.found.append(insurance(rules))
        chart = yield from fresh.chart(
            self._cache, rules, lambda share: setattr(self, "share", 0.6 * share)
        )
        whole: Effects = (0.0,) * len(VALUES)
        faced: dict[MoveAlternative, HandChances] = {}
        for up in VALUES:
            part, choices = yield from rough_choices(self._cache, rules, chart, up)
            whole, faced = tuple(map(add, whole, part)), faced | choices
            self.share = 0.6 + 0.02 * up
        wanted = yield from _worth_refining(rules, faced)
        refiner = Refiner(self._cache, rules)
        for choice in wanted:
            self.found.append((yield from refiner.refine(choice, faced[choice])))
            self.share += 0.2 / len(wanted)
        self.result = Removals(whole, tuple(self.found))


class _Count(NamedTuple):
    """One value of the count that the system uses for its decisions."""

    value: float
    true: float
    """The mean true count at that value, above a fresh shoe's."""
    weight: float
    """The chance of that value, times the bet that it calls for."""


_derivations: Shelf[Rules, Derivation] = Shelf(2)
_ranked: Shelf[tuple[Rules, System], tuple[IndexPlay, ...]] = Shelf(4)


def index_plays(
    cache: OddsCache, rules: Rules, system: System = HI_LO
) -> Search[tuple[IndexPlay, ...]]:
    """Return the plays that earn most, the best first. Rules other than a preset's take seconds."""
    yield from removals(cache, rules)
    return known_plays(cache, rules, system.on(rules))[:MOST_PLAYS]


def removals(cache: OddsCache, rules: Rules, progress: Progress | None = None) -> Search[Removals]:
    """Return the rules' effects of removal, from the cache or by running their `Derivation`."""
    if known := cache[derived].get(odds_key(rules)):
        return known
    work = derivation(cache, rules)
    while not work.result:
        next(work.steps, None)
        if progress:
            progress(work.share)
        yield
    return cache[derived].keep(odds_key(rules), work.result)


def derivation(cache: OddsCache, rules: Rules) -> Derivation:
    key = odds_key(rules)
    return cache[_derivations].get(key) or cache[_derivations].keep(key, Derivation(cache, key))


def known_plays(cache: OddsCache, rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    """Return all the ranked plays, or () until `removals` has finished for these rules."""
    if not (known := cache[derived].get(odds_key(rules))):
        return ()
    key = rules.main_game, system
    return cache[_ranked].get(key) or cache[_ranked].keep(key, rank(rules, system, known.choices))


def rank(rules: Rules, system: System, choices: Iterable[MoveAlternative]) -> tuple[IndexPlay, ...]:
    """Turn the alternatives into one system's index plays, sorted by what they earn."""
    offered = (choice for choice in choices if choice.cell or rules.insurance)
    plays = filter(None, (_play(rules, system, choice) for choice in offered))
    best: dict[object, IndexPlay] = {}
    for play in sorted(plays, key=lambda play: -play.earns):
        # Keep only the better of two plays for the same hands, since the other is never made.
        long_hands = play.move in _ALWAYS_OPEN and play.usual in _ALWAYS_OPEN
        best.setdefault((play.cell, play.usual, play.below, long_hands), play)
    return tuple(best.values())


def key_count(cache: OddsCache, rules: Rules, system: System) -> int | None:
    """Return the count from which the player has the edge, or None until `removals` has run."""
    table_odds, known = fresh.known_odds(cache, rules), cache[derived].get(odds_key(rules))
    if not (table_odds and known):
        return None
    even = table_odds.edge / system.slope(known.round)
    if system.balanced:
        return floor(even) + 1 + system.fresh_true
    return _threshold(_counts(system, rules.decks, rules.depth), even)


def usual_ramp(system: System, rules: Rules) -> Ramp:
    """Return `SPREAD` as a ramp in this system's counts."""
    scale, bets = count_scale(system), enumerate(SPREAD[1:], 2)
    steps = {round(count * scale) + system.fresh_true: Step(bet) for count, bet in bets}
    return counted_by(Ramp(Step(SPREAD[0]), tuple(steps.items())), system, rules)


def index_move(
    chart: Chart, plays: Iterable[IndexPlay], position: Position, system: System = HI_LO
) -> Move:
    """Return the chart's legal move, as amended by the index plays at the present count."""
    return move_at(chart, plays, position, system.count_at(position))


def move_at(chart: Chart, plays: Iterable[IndexPlay], position: Position, count: float) -> Move:
    cell, move = cell_of(position), chart_move(chart, position)
    if position.hand.doubled or proviso_at(chart, position):
        return move  # An index is for the hands that a cell's own move decides.
    cells = (cell, cell and hand_cell(position.hand.values, position.up.value, can_split=False))
    live = [play for play in plays if play.cell in cells and play.applies(count)]
    return amended(move, live, position.legal)


def index_policy(chart: Chart, live: Iterable[IndexPlay], up: int) -> Policy:
    """Return the chart's policy against `up`, as amended by the plays that apply at some count."""
    plays = [play for play in live if play.cell and play.cell.up == up]

    def amend(move: Move, cells: Collection[Cell], legal: Collection[Move]) -> Move:
        return amended(move, [play for play in plays if play.cell in cells], legal)

    return chart_policy(chart, up, amend if plays else None)


def amended(move: Move, live: Iterable[IndexPlay], legal: Collection[Move]) -> Move:
    """Apply the `live` index plays, those whose count is reached, to the chart's `move`."""
    # A cell can have two plays. At a high count, 15 against 9 is surrendered if that is allowed,
    # and otherwise stands.
    for play in sorted(live, key=lambda play: play.move in _ALWAYS_OPEN):
        if play.usual is move and play.move in legal:
            move = play.move
    return move


def _worth_refining(
    rules: Rules, choices: Iterable[MoveAlternative]
) -> Search[list[MoveAlternative]]:
    """Return the alternatives that a perfect count would earn most from, the best first.

    No tags can earn more from one than that, so the list serves every system.
    """
    deck, earnings = HI_LO.on(rules).deck, {}
    for choice in choices:
        depths = ((1 / left - 1) / rules.decks for left in _SHARES_LEFT)
        earnings[choice] = sum(possible_gain(choice, deck, depth) for depth in depths)
        yield
    return sorted(earnings, key=lambda choice: -earnings[choice])[:_MOST_REFINED]


def _play(rules: Rules, system: System, choice: MoveAlternative) -> IndexPlay | None:
    """Return the system's index play for an alternative, or None if it never pays in practice."""
    left = [full - shown for full, shown in zip(rules.full_shoe, choice.shown, strict=True)]
    slope = system.slope(choice.effects, left)
    # The cards on the table have moved the count already.
    moved = sum(map(mul, system.mean_tags, choice.shown))
    moved -= system.per_deck * sum(choice.shown) / sum(system.deck)
    start = moved * sum(system.deck) / sum(left)
    if abs(choice.gain) >= abs(slope) * _REACH * count_scale(system):
        return None
    even, below = start - choice.gain / slope, slope < 0
    counts = _counts(system, rules.decks, rules.depth)
    at = round(even) + system.fresh_true if system.balanced else _threshold(counts, even)
    # Hands of tens come more often at high counts, and hands of small cards less.
    tilt = -moved / system.squares()
    earns = slope * sum(
        weight * exp(tilt * true) * (true - even)
        for count, true, weight in counts
        if (count < at) == below
    )
    if earns <= 0:
        return None
    even += system.fresh_true
    worth = PlayWorth(choice.often, slope, sum(choice.shown), moved)
    return IndexPlay(
        choice.cell, choice.move, choice.usual, at, below, even, choice.often * earns, worth
    )


def _threshold(counts: Sequence[_Count], even: float) -> int:
    """Return the running count from which a play gains most, given its break-even true count."""
    best, most, gain = counts[-1].value + 1, 0.0, 0.0
    for count, true, weight in reversed(counts):
        gain += weight * (true - even)
        if gain > most:
            best, most = count, gain
    return round(best)


def count_scale(system: System) -> float:
    """Return the size of the system's true counts, as a multiple of Hi-Lo's."""
    return sqrt(system.squares() / HI_LO.squares())


@lru_cache(len(SYSTEMS))
def _counts(system: System, decks: int, depth: float) -> list[_Count]:
    """Return the count's distribution over a shoe, assuming that it is normal at each depth."""
    chances: dict[float, float] = {}
    trues: dict[float, float] = {}
    scale = count_scale(system)
    for step in range(_DEPTHS):
        left = decks * (1 - (depth or USUAL_DEPTH) * (step + 0.5) / _DEPTHS)
        variance = system.squares() * (1 / left - 1 / decks)
        for count, true, width in _steps(system, decks, left, _REACH * scale):
            chance = width * exp(-(true**2) / (2 * variance)) / sqrt(2 * pi * variance) / _DEPTHS
            chances[count] = chances.get(count, 0.0) + chance
            trues[count] = trues.get(count, 0.0) + chance * true
    counts = []
    for count in sorted(count for count, chance in chances.items() if chance > 1e-5):
        true = trues[count] / chances[count]
        bet = SPREAD[min(max(floor(true / scale), 1), len(SPREAD)) - 1]
        counts.append(_Count(count, true, chances[count] * bet))
    return counts


def _steps(
    system: System, decks: int, left: float, reach: float
) -> Iterator[tuple[float, float, float]]:
    """Yield each count with `left` decks to come, its true count, and the width of its bin."""
    if system.balanced:
        for halves in range(round(-2 * reach), round(2 * reach)):
            yield halves / 2 + system.fresh_true, halves / 2 + 0.25, 0.5
        return
    neutral = system.pivot(decks) - system.per_deck * left
    for running in range(round(neutral - reach * left), round(neutral + reach * left) + 1):
        yield running, (running - neutral) / left, 1 / left

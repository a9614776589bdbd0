"""What would change the best move on a hand: another rule, or the true count."""

from collections.abc import Iterator
from typing import NamedTuple

from soft17.counting.systems import HI_LO
from soft17.engine import ACE, TABLES, Move, Position, Rules
from soft17.engine.options import RULE_OPTIONS, after_choice, with_options
from soft17.engine.rules import GAME_OPTIONS
from soft17.odds.cache import OddsCache
from soft17.odds.deals import ONE_DECK, blackjack_hole
from soft17.odds.hands import Values, best_move, position_values_on
from soft17.odds.search import Search

FURTHEST_COUNT = 10
MOST_RULES = 3

_COMMON_OPTIONS = (
    "hits_soft_17",
    "surrender",
    "double_after_split",
    "decks",
    "double_on",
    "hole_card",
)
_IRRELEVANT_OPTIONS = ("penetration", "blackjack_pays", "insurance", *GAME_OPTIONS)
"""These change no move, or make another game."""
_RARE_DECKS = (3, 5, 7)
NEAREST_FIRST = (
    *_COMMON_OPTIONS,
    *(name for name in RULE_OPTIONS if name not in _COMMON_OPTIONS + _IRRELEVANT_OPTIONS),
)
"""The options that can change a move. Those in which real tables most often differ come first."""
_TRADE = tuple(-round(tag) * n // 4 for tag, n in zip(HI_LO.tags, ONE_DECK, strict=True))
"""A change to the shoe that raises the count: one suit's low cards leave, and its high cards enter.
"""
_COUNTS_A_STEP = 3
"""A move's gain is nearly linear over this many true counts, so we interpolate between steps."""


class RuleChange(NamedTuple):
    option: str
    rules: Rules
    move: Move


class CountChange(NamedTuple):
    """`move` is best from the true count `at` upwards if `above`, and otherwise downwards."""

    at: float
    above: bool
    move: Move


class CountRange(NamedTuple):
    changes: list[CountChange]
    low: float
    high: float
    """`low` and `high` bound the true counts that were searched."""


def rule_changes(cache: OddsCache, position: Position, best: Move) -> Search[list[RuleChange]]:
    """Find rules that differ in one option and have another best move, the likeliest first."""
    found: list[RuleChange] = []
    for option in NEAREST_FIRST:
        for rules in _neighbours(position, option):
            there = position._replace(rules=rules)
            values = yield from _values(cache, there, there.unseen)
            if values and (move := best_move(values)) is not best:
                found.append(RuleChange(option, rules, move))
                break
        if len(found) == MOST_RULES:
            break
    return found


def count_changes(cache: OddsCache, position: Position, values: Values) -> Search[CountRange]:
    """Find the nearest Hi-Lo true count, in each direction, at which another move is best.

    The count is moved by trading unseen low cards for high ones, so the shoe keeps its size.
    """
    best, unseen = best_move(values), position.unseen
    now = HI_LO.on(position.rules).count_at(position)
    a_trade = len(position.rules.deck) * sum(map(abs, _TRADE)) / sum(unseen)
    stride = max(1, round(_COUNTS_A_STEP / a_trade))
    changes, reached = [], []
    for way in (-1, 1):
        count, before, trades = now, values, 0
        while way * count < FURTHEST_COUNT:
            trades += way * stride
            shoe = tuple(n + trades * change for n, change in zip(unseen, _TRADE, strict=True))
            if not (after := (yield from _values(cache, position, shoe))):
                break
            if shares := _overtaking(best, before, after):
                move = min(shares, key=shares.__getitem__)
                count += shares[move] * way * stride * a_trade
                if way * count <= FURTHEST_COUNT:
                    changes.append(CountChange(count, way > 0, move))
                break
            count, before = now + trades * a_trade, after
        reached.append(way * min(way * count, max(FURTHEST_COUNT, way * now)))
    return CountRange(changes, *reached)


def _overtaking(best: Move, before: Values, after: Values) -> Values:
    """Map each move that overtakes `best` to where it does: 0 at `before`, and 1 at `after`."""
    behind = {move: before[best] - before[move] for move in before}
    ahead = {move: after[move] - after[best] for move in after}
    return {move: behind[move] / (behind[move] + lead) for move, lead in ahead.items() if lead > 0}


def _values(cache: OddsCache, position: Position, unseen: tuple[int, ...]) -> Search[Values]:
    """Return each move's value, or nothing if the shoe is impossible or leaves no decision."""
    if min(unseen) < 0 or not sum(unseen):
        return {}
    return (yield from position_values_on(cache, position, unseen))


def _neighbours(position: Position, name: str) -> Iterator[Rules]:
    """Yield the rules with each other value of the option `name`, the nearest value first."""
    rules, option = position.rules.main_game, RULE_OPTIONS[name]
    if option.unmet_need(rules) or not _bears_on(position, name):
        return
    now, usual = option.values.index(getattr(rules, name)), TABLES[rules.table]
    for place in sorted(range(len(option.values)), key=lambda place: abs(place - now))[1:]:
        if name == "decks" and option.values[place] in _RARE_DECKS:
            continue
        chosen = after_choice(rules, {name: option.values[place]})
        other = with_options(usual, {n: v for n, v in chosen.items() if v != getattr(usual, n)})
        if other.max_hands >= len(position.hands):
            yield other


def _bears_on(position: Position, name: str) -> bool:
    """Return whether the option `name` can change the best move on this hand."""
    rules, cards, up = position.rules, position.hand.values, position.up.value
    if name == "hits_soft_17":
        return up < 7
    if name in ("hole_card", "peek", "original_bets_only", "busted_bets_too"):
        # Turning off the hole card has the same effect as turning off the peek, so try only one.
        return bool(blackjack_hole(rules, up)) and name != ("peek" if rules.peek else "hole_card")
    if position.hand.doubled:
        return name == "decks"
    if name in ("resplit_aces", "hit_split_aces"):
        return cards[0] == ACE
    return (
        name == "decks" or len(cards) == 2 or (rules.double_any_cards and name.startswith("double"))
    )

"""The functions that `soft17` exports, for people at a Python prompt."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from soft17.counting.checks import check_amount
from soft17.counting.own_indexes import TypedIndexes
from soft17.counting.plan import counting_plan
from soft17.counting.ramps import Bets, Boxes
from soft17.counting.system_text import TypedSystem
from soft17.engine import CASINO, NONE_SEEN, Rules, Seen, allowed_moves
from soft17.engine.cards import parse_cards
from soft17.engine.payoff import TENTHS
from soft17.engine.reading.hands import named_suits, read_hand, read_up, unseen_after
from soft17.engine.reading.rules import TypedRules, read_rules
from soft17.engine.reading.side_bets import read_pays, read_seen, read_side_bet
from soft17.engine.reading.text import quoted
from soft17.engine.side_options import with_pays
from soft17.engine.wagers.paytable_bets import PaytableBet
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import edge
from soft17.odds.hands import known_suits, move_values_on
from soft17.odds.rounds import round_nets
from soft17.odds.search import finish
from soft17.odds.side_bets import side_bet_odds
from soft17.planning.earnings import MOST_AN_HOUR, USUAL_PACE
from soft17.planning.plans import Plan
from soft17.planning.trips import trip
from soft17.planning.typed import named_side_bets
from soft17.simulation.results import Simulation
from soft17.simulation.strategy_file import TypedStrategy, read_strategy
from soft17.simulation.study import USUAL_ROUNDS, Study, run_study, whole_rounds

CACHE = OddsCache()
"""The odds that these functions and the command have computed in this process."""


def move_values(
    table: str,
    hand: str,
    up: str,
    seen: str | None = None,
    rules: TypedRules = None,
) -> dict[str, float]:
    """Return each allowed move's expected net result in opening bets, with best play afterwards.

    `seen` lists other cards gone from the shoe. Where the dealer peeks, the values are given no
    blackjack. A hand at 21 has no moves. A pair is split again only where that pays. Suits
    count where a bonus needs them, and are mixed if left out.

    >>> round(move_values("classic", hand="10 6", up="10")["hit"], 4)
    -0.5069
    """
    chosen = read_rules(table, rules)
    held, shown = read_hand(hand, chosen.deck), read_up(up, chosen.deck)
    if len(held) < 2:
        one = f" ({quoted(hand)!r} is read as one card)" if held else ""
        raise ValueError(f"a hand needs at least two cards, not {len(held)}{one}")
    texts = hand, up, "" if seen is None else seen
    gone = [*held, shown, *parse_cards(texts[-1], chosen.deck)]
    unseen, named = unseen_after(chosen, gone), [s for text in texts for s in named_suits(text)]
    suits = None
    if len(named) == len(gone) and all(named[: len(held)]):
        by_value = zip([card.value for card in gone], named, strict=True)
        suits = known_suits(chosen, named[: len(held)], by_value)
    cards = [card.value for card in held]
    moves = allowed_moves(chosen, cards, up=shown.value)
    values = finish(move_values_on(CACHE, chosen, cards, shown.value, unseen, moves, 1, suits))
    if moves and not values:
        raise ValueError("every unseen card gives the dealer a blackjack, so no move is ever made")
    return {move.value: value for move, value in values.items()}


def house_edge(table: str, rules: TypedRules = None) -> float:
    """Return the share of the opening bet that the house keeps, with best play on a fresh shoe."""
    return finish(edge(CACHE, read_rules(table, rules)))


def side_bet_edge(
    name: str,
    rules: TypedRules = None,
    pays: Sequence[float] | str | None = None,
    seen: str | None = None,
) -> float:
    """Return the share of a side bet that the house keeps. It is negative if the player is ahead.

    `rules` are Casino's. `pays` are so many to 1, from the top line down, and `seen` lists the
    cards gone from the shoe.

    >>> round(side_bet_edge("21+3", rules="6D", pays=[9, 9, 9, 9, 9]), 6)
    0.032386
    """
    chosen, bet, gone = side_bet_question(name, rules, pays, seen)
    return side_bet_odds(chosen, bet.name, gone).edge


def side_bet_question(
    name: str, rules: TypedRules, pays: Sequence[float] | str | None, seen: str | None
) -> tuple[Rules, PaytableBet, Seen]:
    """Read the arguments of `side_bet_edge`. The rules that it returns have those pays."""
    bet, chosen = read_side_bet(name), read_rules(CASINO.table, rules)
    if pays is not None:
        listed = read_pays(pays, len(bet.rows)) if isinstance(pays, str) else pays
        chosen = with_pays(chosen, bet.name, listed)
    return chosen, bet, NONE_SEEN if seen is None else read_seen(chosen, seen)


@dataclass(frozen=True)
class Forecast:
    mean: float
    """The mean net result of one round, in points."""
    deviation: float
    """The standard deviation of one round's net result, in points."""
    ruin: float
    """The chance that the bankroll falls under the bet at any time, which ends the trip."""
    ahead: float
    """The chance of ending above the start."""
    average_bet: float
    """On all the boxes together. A round that is sat out counts as 0."""
    played: float
    """The share of rounds that are not sat out."""
    hourly: float
    hourly_deviation: float
    n0: float
    """The rounds after which the expected gain equals one deviation, or infinity without a gain."""
    score: float
    """A million over `n0`: the gain in 100 rounds with the bets scaled to suit 10,000."""
    risk: float
    """The chance of ruin in endless play."""


def round_odds(table: str, rules: TypedRules = None) -> dict[float, float]:
    """Return the chance of each net result of a round, in bets, with best play on a fresh shoe.

    >>> round(round_odds("classic")[1.5], 4)
    0.0465
    """
    nets = finish(round_nets(CACHE, read_rules(table, rules)))
    return {net / TENTHS if net % TENTHS else net // TENTHS: chance for net, chance in nets.items()}


def forecast(
    table: str,
    bankroll: float,
    bet: float,
    rounds: int,
    ramp: Bets | None = None,
    indexes: TypedIndexes = False,
    rules: TypedRules = None,
    *,
    system: TypedSystem = "hi-lo",
    boxes: Boxes = 1,
    side_bets: Mapping[str, float] | None = None,
    pace: float = USUAL_PACE,
) -> Forecast:
    """Forecast a trip of `rounds`. Raises ValueError, naming the argument at fault.

    `ramp` gives the bet from each of the `system`'s counts up, and `bet` is the bet under its first
    step, where 0 sits out. They and the `side_bets` go on each of the `boxes`, which may also go by
    count. The result is for all together, and `pace` is the rounds in an hour.
    On a shoe that lasts, play is by the chart, with the index plays if `indexes`, and the cut card
    is included. Where every round is shuffled, play is the best for each hand's cards.

    >>> round(forecast("classic", bankroll=200, bet=10, rounds=200).ruin, 2)
    0.23
    """
    check_amount("pace", pace, MOST_AN_HOUR)
    stakes = _stakes(side_bets)
    chosen = read_rules(table, rules)
    counting = counting_plan(chosen, bet, ramp, boxes, system, indexes)
    found = finish(trip(CACHE, Plan(chosen, bankroll, rounds, counting, stakes)))
    earned = found.earnings
    hourly, hourly_deviation = earned.an_hour(pace)
    return Forecast(
        **earned._asdict(),
        ruin=found.ruin,
        ahead=found.ahead,
        hourly=hourly,
        hourly_deviation=hourly_deviation,
        n0=earned.n0,
        score=earned.score,
        risk=earned.risk(bankroll),
    )


def simulate(
    table: str,
    rounds: float = USUAL_ROUNDS,
    *,
    bet: float,
    rules: TypedRules = None,
    ramp: Bets | None = None,
    boxes: Boxes = 1,
    system: TypedSystem = "hi-lo",
    indexes: TypedIndexes = False,
    side_bets: Mapping[str, float] | None = None,
    strategy: TypedStrategy | None = None,
    bankroll: float | None = None,
    trip: int | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
) -> Simulation:
    """Play the plan that `forecast` takes through real shoes. It needs the extra `simulate`.

    Play is by the chart, or by `strategy`: what `soft17 chart --json` writes, edited or not.
    With a `bankroll`, it also follows trips of `trip` rounds. A `seed` gives the same result on any
    `executor`, and by default all cores are used. Ctrl+C returns the result so far.
    """
    chosen = read_rules(table, rules)
    plan = counting_plan(chosen, bet, ramp, boxes, system, indexes)
    own = None if strategy is None else read_strategy(strategy, chosen)
    study = Study(chosen, plan, whole_rounds(rounds), seed, _stakes(side_bets), own, bankroll, trip)
    return run_study(CACHE, study, executor)


def _stakes(side_bets: Mapping[str, float] | None) -> dict[str, float]:
    if not isinstance(side_bets, Mapping | None):
        raise ValueError("side_bets must map each side bet's name to its stake")
    return named_side_bets((side_bets or {}).items())

"""The coach: what each move is worth, from what the player can see."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from soft17.engine import VALUES, Move, Position, Rules
from soft17.engine.bonuses import trio_card
from soft17.engine.boxes import hand_ending
from soft17.engine.moves import extra_stake, is_free
from soft17.engine.wagers.insurance import INSURANCE_PAYS
from soft17.engine.wagers.jackpot import JACKPOT
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.fresh import known_odds
from soft17.odds.hands import DealerOdds, as_dealer_odds, dealer_chances
from soft17.odds.search import Search
from soft17.odds.solver.backward import GraphSearch, exact_search
from soft17.odds.solver.payoffs import stake_of
from soft17.odds.solver.prizes import prize_at_stake, prize_values, run_is_live
from soft17.odds.solver.shoes import pack, pips, unpack
from soft17.odds.solver.splits import can_resplit
from soft17.odds.solver.suits import MIXED_DRAW, suits_at
from soft17.odds.solver.values import Values, best_move, dealt_value, hand_values

NEAR_TIE = 0.005
"""A move within this many opening bets of the best is a near tie, not a mistake."""


class Caveat(StrEnum):
    """Why figures are not exact."""

    SPLIT_RUN = "split_run"
    """The prize depends on two split hands together."""
    RESPLIT = "resplit"
    """A split's later stakes are estimated: resplits, or doubles that the balance may not cover."""
    SHORT_SHOE = "short_shoe"
    """The unseen cards might not finish the round."""


class Advice(NamedTuple):
    values: Values
    """Each legal move's expected net in opening bets, with any jackpot prize counted.

    On a split hand they are this hand's alone. Insure and decline are worth the whole round.
    """
    main: Values
    """The same for the main bet alone."""
    caveats: tuple[Caveat, ...]
    dealer: DealerOdds
    """Given the peek. At the offer of insurance `blackjack` is the chance that it pays."""
    bust_on_hit: float
    win: float
    """The chance of winning if the hand stands now. `push` and `lose` are the other two."""
    push: float
    lose: float
    prize: int
    """The points that the run so far pays if the round is won, or 0."""
    run_live: bool
    """Another ace would lengthen a jackpot run."""

    @property
    def best(self) -> Move:
        return best_move(self.values)

    @property
    def exact(self) -> bool:
        return not self.caveats

    @property
    def near_ties(self) -> tuple[Move, ...]:
        """The other moves that are as good as the best, or nearly."""
        best = self.best
        return tuple(move for move in self.values if move != best and not self.is_mistake(move))

    def cost(self, move: Move) -> float:
        """Return what a move gives up, in opening bets: exactly 0 for the best."""
        return self.values[self.best] - self.values[move]

    def is_mistake(self, move: Move) -> bool:
        return self.cost(move) >= NEAR_TIE


_given: Shelf[Position, Advice] = Shelf(32)


def advise(
    cache: OddsCache, position: Position, early: Callable[[Advice], object] | None = None
) -> Search[Advice]:
    """Work out the advice at a decision. Asking again about a recent position is free.

    Before a split is searched, `early` gets advice on the other moves, whose `best` is not final.
    """
    if not position.legal:
        raise ValueError("there is nothing to decide: the round is over")
    if known := cache[_given].get(position):
        return known
    search = yield from exact_search(cache, position.rules, position.up.value)
    if Move.INSURE in position.legal:
        values = yield from _insurance_values(cache, position, search)
        return cache[_given].keep(position, _advice(position, search, values, values))

    others = [move for move in position.legal if move is not Move.SPLIT]
    values, main = yield from _both_values(cache, position, search, others)
    if Move.SPLIT in position.legal:
        if early and not _opening(cache, position):
            early(_advice(position, search, values, main))
        split, split_main = yield from _both_values(cache, position, search, [Move.SPLIT])
        values = {move: (values | split)[move] for move in position.legal}
        main = {move: (main | split_main)[move] for move in position.legal}
    return cache[_given].keep(position, _advice(position, search, values, main))


def main_values(
    cache: OddsCache, position: Position, search: GraphSearch, moves: Sequence[Move]
) -> Search[Values]:
    if opening := _opening(cache, position):
        return {move: opening[move] for move in moves}
    rules, hands, shoe = affordable_rules(position), len(position.hands), pack(position.unseen)
    cards, waiting, suits = position.hand.values, hands - position.active - 1, suits_at(position)
    values: Values = {}
    for move in moves:
        stake = stake_of(position, position.active)
        if move is Move.SPLIT:
            stake = stake._replace(can_pay=position.balance - position.price(move) >= position.bet)
        values |= yield from hand_values(
            rules, search, shoe, cards, [move], waiting, hands, stake, suits or MIXED_DRAW
        )
    return values


def affordable_rules(position: Position) -> Rules:
    """Return the rules without the resplits that the balance cannot pay for."""
    rules, pair = position.rules, position.hands[-1].values[0]
    hands = len(position.hands) + position.balance // position.bet
    if hands >= rules.max_hands or is_free(rules, Move.SPLIT, (pair, pair)):
        return rules
    return replace(rules, max_hands=hands)


def open_moves(position: Position) -> list[Move]:
    """Return the moves that the rules and the balance allow on the active hand."""
    return [move for move in position.allowed if position.price(move) <= position.balance]


def before_peek(cache: OddsCache, position: Position, search: GraphSearch) -> Search[float]:
    """Return the main bet's value just after the deal."""
    values = yield from main_values(cache, position, search, open_moves(position))
    return dealt_value(position.rules, search, pack(position.unseen), position.hand.values, values)


def insurance_return(blackjack: float) -> float:
    """Return the expected net of each point staked on insurance."""
    return (INSURANCE_PAYS + 1) * blackjack - 1


def _both_values(
    cache: OddsCache, position: Position, search: GraphSearch, moves: Sequence[Move]
) -> Search[tuple[Values, Values]]:
    main = yield from main_values(cache, position, search, moves)
    if not prize_at_stake(position):
        return main, main
    return (yield from prize_values(cache, position, search, moves)), main


def _insurance_values(cache: OddsCache, position: Position, search: GraphSearch) -> Search[Values]:
    stake = extra_stake(Move.INSURE, position.bet)
    side = insurance_return(search.draws.blackjack(pack(position.unseen))) * stake / position.bet
    declined = yield from before_peek(cache, position, search)
    insured = yield from before_peek(
        cache, position._replace(balance=position.balance - stake), search
    )
    # Decline comes first, so that it wins an exact tie.
    return {Move.DECLINE: declined, Move.INSURE: insured + side}


def _opening(cache: OddsCache, position: Position) -> Values | None:
    """Look an opening hand's values up in the table's odds, if they are there."""
    if len(position.received) != 2 or position.seen:
        return None
    table_odds = known_odds(cache, position.rules)
    low, high = sorted(position.hand.values)
    # The stored values are for mixed suits, and for a balance that pays for any move.
    rules = position.rules
    needed = max(2, rules.max_hands - 1) if low == high else rules.double_any_cards
    if not table_odds or position.balance < needed * position.bet:
        return None
    if rules.bonuses and trio_card((low, high)):
        return None
    return table_odds.openings.get((low, high, position.up.value))


def _advice(position: Position, search: GraphSearch, values: Values, main: Values) -> Advice:
    peeked, hand = Move.INSURE not in position.legal, position.hand
    chances = dealer_chances(search.dealer, pack(position.unseen), peeked)
    # Whether this hand wins does not depend on which of the box's stakes it holds, or who paid.
    ending = hand_ending(position.rules, hand, position.bet, first=True)
    ending = ending._replace(paid=1, on_house=False)
    nets = [(search.payoffs.net(ending, dealer), chance) for dealer, chance in chances.items()]
    return Advice(
        values=values,
        main=main,
        caveats=_caveats(position),
        dealer=as_dealer_odds(chances),
        bust_on_hit=_bust_on_hit(position, search.draws.ruled_out if peeked else 0),
        win=sum(chance for net, chance in nets if net > 0),
        push=sum(chance for net, chance in nets if net == 0),
        lose=sum(chance for net, chance in nets if net < 0),
        prize=prize_at_stake(position),
        run_live=JACKPOT.name in position.side_bets and run_is_live(position.received),
    )


def _bust_on_hit(position: Position, ruled_out: int) -> float:
    counts = unpack(pack(position.unseen))
    if sum(counts) <= position.rules.hole_card:
        counts, ruled_out = unpack(pack(position.seen.values)), 0
    size = sum(counts)
    busting = VALUES[21 - sum(position.hand.values) :]
    if not ruled_out:
        return sum(counts[value] for value in busting) / size
    in_hole = sum(counts[value] for value in busting if value != ruled_out)
    in_hole_share = in_hole / max(1, size - counts[ruled_out])
    return (sum(counts[value] for value in busting) - in_hole_share) / (size - 1)


def _caveats(position: Position) -> tuple[Caveat, ...]:
    rules, hands, cards = position.rules, len(position.hands), position.hand.values
    splits = Move.SPLIT in open_moves(position)
    waiting = hands - position.active - 1
    caveats = []
    if prize_at_stake(position) and (splits or waiting):
        caveats.append(Caveat.SPLIT_RUN)
    if splits and Move.SPLIT in position.legal:
        affordable, spare = (
            affordable_rules(position),
            position.balance - position.price(Move.SPLIT),
        )
        strained = rules.double_after_split and position.bet <= spare < (2 + waiting) * position.bet
        if strained or hands > 1 or can_resplit(affordable, cards[0], hands + 1):
            caveats.append(Caveat.RESPLIT)
    # A hand can take cards up to a hard 30, and the dealer needs a card up to 16.
    to_play = 1 + waiting + (rules.max_hands - hands if splits or waiting else 0)
    if pips(pack(position.unseen)) <= 30 * to_play - sum(cards) + 16 - position.up.value:
        caveats.append(Caveat.SHORT_SHOE)
    return tuple(caveats)

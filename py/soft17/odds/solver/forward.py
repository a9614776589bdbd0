"""The forward pass: every way that a round can go, followed from the deal to the payout.

All of a round's hands meet the same dealer's hand. So their results are kept apart by the dealer's
ending, and split hands are combined within each ending.
"""

from collections import defaultdict
from collections.abc import Sequence

from soft17.engine import VALUES, Move, Rules, allowed_moves
from soft17.engine.payoff import DEALER_BLACKJACK, TENTHS, HandEnding
from soft17.engine.wagers.insurance import INSURANCE_PAYS
from soft17.odds.deals import TwoCards, opening_hands
from soft17.odds.nets import Nets, add, together, with_mean
from soft17.odds.search import Search
from soft17.odds.solver.dealer import Dealer
from soft17.odds.solver.evaluator import Evaluator
from soft17.odds.solver.graph import HandState
from soft17.odds.solver.payoffs import (
    BUST,
    FIRST_SPLIT_HAND,
    LATER_SPLIT_HAND,
    LOWEST_TOTAL,
    OPENING_BET,
    Stake,
)
from soft17.odds.solver.splits import PairSplit, split_moves
from soft17.odds.solver.values import best_move, dealt_value, hand_values

Reached = dict[HandState, dict[int, float]]
"""The chance of holding each hand with each shoe left."""
ByEnding = list[Nets]
"""The chance of each net together with each of the dealer's endings."""


def _reached() -> Reached:
    return defaultdict(lambda: defaultdict(float))


class ForwardPass:
    """Follows the moves that `evaluator` makes."""

    def __init__(self, rules: Rules, evaluator: Evaluator, dealer: Dealer) -> None:
        self._rules = rules
        self._evaluator = evaluator
        self._dealer = dealer
        self._draws = evaluator.draws
        self._endings = evaluator.payoffs.endings

    def round(self, shoe: int, insures: bool = False) -> Search[ByEnding]:
        """Deal one box its cards, and play it."""
        rules, evaluator = self._rules, self._evaluator
        parts: list[tuple[ByEnding, float]] = []
        starts: dict[Move, Reached] = defaultdict(_reached)
        for cards, chance in opening_hands(rules, self._draws.counts(shoe)[1:]):
            hand, rest = evaluator.graph.state_of(cards), self._draws.without(shoe, cards)
            legal = allowed_moves(rules, cards, up=self._draws.up)
            move = yield from self._first_move(cards, rest, legal, OPENING_BET)
            if move is Move.SPLIT:
                split = yield from self.split(rest, cards[0])
                parts.append(((yield from self._with_exact_mean(split, cards, rest)), chance))
            elif (blackjack := rules.is_blackjack(cards)) or move is Move.SURRENDER:
                ending = HandEnding(hand.total, blackjack=blackjack, surrendered=not blackjack)
                met = zip(self._tenths(ending), self._dealer.endings(rest), strict=True)
                parts.append(([{net: share} for net, share in met], chance))
            else:
                starts[move][hand][rest] += chance
        by_ending = yield from self.played(starts, OPENING_BET)
        for part, chance in parts:
            for total, nets in zip(by_ending, part, strict=True):
                add(total, nets, chance)
        return self._insured(by_ending) if insures else by_ending

    def played(self, starts: dict[Move, Reached], stake: Stake) -> Search[ByEnding]:
        """Play hands to their end, each group beginning with its move."""
        by_ending: ByEnding = [defaultdict(float) for _ in self._endings]
        for move, reached in starts.items():
            staked = stake.doubled() if move is Move.DOUBLE else stake
            stood = reached if move is Move.STAND else (yield from self._draw(reached, move, stake))
            # Every hand counts as bust, and each that stands is then put right. That spares
            # asking for the dealer's odds after each bust.
            bust = self._tenths(staked.ending(BUST))
            met = yield from self._meet([*reached.values()])
            for nets, chance, lost in zip(by_ending, met, bust, strict=True):
                nets[lost] += chance
            by_total: dict[int, list[dict[int, float]]] = defaultdict(list)
            for hand, shoes in stood.items():
                by_total[max(LOWEST_TOTAL, hand.total)].append(shoes)
            for total, alike in by_total.items():
                met, paid = (yield from self._meet(alike)), self._tenths(staked.ending(total))
                for nets, chance, lost, net in zip(by_ending, met, bust, paid, strict=True):
                    nets[lost] -= chance
                    nets[net] += chance
        return by_ending

    def split(self, shoe: int, pair: int) -> Search[ByEnding]:
        """Given the dealer's ending, split hands are taken to be alike and independent."""
        rules, evaluator = self._rules, self._evaluator
        split = PairSplit(rules, evaluator, shoe, pair)
        if not evaluator.policy:
            yield from split.evaluate()
        by_count = dict.fromkeys(range(2, rules.max_hands + 1), 0.0)
        hands = pairs = 0.0
        for shape in split.shapes():
            by_count[shape.hands] += shape.chance
            hands += shape.chance * shape.hands
            pairs += shape.chance * shape.pairs
        counts, paired = self._draws.counts(shoe), pairs / hands
        others = sum(counts) - counts[pair]
        starts: dict[Move, Reached] = defaultdict(_reached)
        for card in VALUES:
            if chance := paired if card == pair else (1 - paired) * counts[card] / others:
                cards, rest = (pair, card), shoe - self._draws.taken[card]
                legal = split_moves(rules, cards)
                move = yield from self._first_move(cards, rest, legal, LATER_SPLIT_HAND)
                starts[move][evaluator.graph.state_of(cards)][rest] += chance
        by_ending = []
        for one in (yield from self.played(starts, LATER_SPLIT_HAND)):
            nets: Nets = {}
            if whole := sum(one.values()):
                several = one
                for count, chance in by_count.items():
                    if chance:
                        several = together(several, one)
                        add(nets, several, chance / whole ** (count - 1))
            by_ending.append(nets)
            yield
        # One of the hands holds the opening bet, which a dealer's blackjack always takes.
        first, later = map(evaluator.payoffs.to_blackjack, (FIRST_SPLIT_HAND, LATER_SPLIT_HAND))
        by_ending[-1] = together(by_ending[-1], {round(TENTHS * (first - later)): 1.0})
        return by_ending

    def _first_move(
        self, cards: TwoCards, shoe: int, legal: Sequence[Move], stake: Stake
    ) -> Search[Move]:
        evaluator = self._evaluator
        moves = evaluator.considered(evaluator.graph.state_of(cards), legal, cards[0])
        if evaluator.policy or not moves:
            return moves[0] if moves else Move.STAND
        hands = 1 + stake.split
        values = yield from hand_values(self._rules, evaluator, shoe, cards, moves, 0, hands)
        return best_move(values)

    def _with_exact_mean(self, split: ByEnding, cards: TwoCards, shoe: int) -> Search[ByEnding]:
        """The backward pass knows that split hands take cards from each other. Keep its mean."""
        if self._evaluator.policy:
            return split
        values = yield from hand_values(self._rules, self._evaluator, shoe, cards, [Move.SPLIT])
        wanted = TENTHS * dealt_value(self._rules, self._evaluator, shoe, cards, values)
        before = {net: chance for net, chance in over_endings(split).items() if chance}
        after = with_mean(before, wanted)
        return [
            {net: nets[net] * after[net] / before[net] for net in nets if net in before}
            for nets in split
        ]

    def _draw(self, reached: Reached, move: Move, stake: Stake) -> Search[Reached]:
        """Return where hands that hit or double come to stand."""
        draws, hits = self._draws, self._evaluator.hits
        stood, drawn = _reached(), _reached()
        for hand in self._evaluator.graph.states:
            drawing = dict(reached.get(hand, ()))
            for shoe, chance in drawn.pop(hand, {}).items():
                if move is Move.HIT and hits(hand, shoe, stake):
                    drawing[shoe] = drawing.get(shoe, 0.0) + chance
                else:
                    stood[hand][shoe] = chance
            for shoe, chance in drawing.items():
                counts = draws.counts(shoe)
                share = chance / sum(counts)
                for card, after in hand.draws:
                    if count := counts[card]:
                        drawn[after][shoe - draws.taken[card]] += share * count
                yield
        return stood

    def _meet(self, groups: list[dict[int, float]]) -> Search[list[float]]:
        """Return the chance of being left with one of these shoes and meeting each ending."""
        met = [0.0] * len(self._endings)
        for shoes in groups:
            for shoe, chance in shoes.items():
                endings = self._dealer.endings(shoe)
                met = [sum_ + chance * share for sum_, share in zip(met, endings, strict=True)]
                yield
        return met

    def _tenths(self, hand: HandEnding) -> list[int]:
        net = self._evaluator.payoffs.net
        return [round(TENTHS * net(hand, ending)) for ending in self._endings]

    def _insured(self, by_ending: ByEnding) -> ByEnding:
        won = (INSURANCE_PAYS if ending == DEALER_BLACKJACK else -1 for ending in self._endings)
        pairs = zip(by_ending, won, strict=True)
        return [together(nets, {times * TENTHS // 2: 1.0}) for nets, times in pairs]


def over_endings(by_ending: ByEnding, boxes: int = 1) -> Nets:
    """Add up the dealer's endings. Given one, several boxes are alike and independent."""
    total: Nets = {}
    for one in by_ending:
        several = one
        if chance := sum(one.values()):
            for _ in range(boxes - 1):
                several = together(several, one)
            add(total, several, chance ** (1 - boxes))
    return total

"""The forward pass: every way that a round can go, followed from the deal to the payout.

All of a round's hands meet the same dealer's hand. So their results are kept apart by the dealer's
ending, and split hands are combined within each ending.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import mul, sub

from soft17.engine import VALUES, Move, Rules, allowed_moves
from soft17.engine.payoff import DEALER_BLACKJACK, TENTHS, HandEnding
from soft17.engine.wagers.insurance import INSURANCE_PAYS
from soft17.odds.deals import TwoCards, opening_hands
from soft17.odds.nets import Nets, add, together, with_mean
from soft17.odds.search import Search
from soft17.odds.solver.dealer import Dealer
from soft17.odds.solver.evaluator import Evaluator, trio_endings
from soft17.odds.solver.graph import HandState
from soft17.odds.solver.payoffs import (
    BUST,
    FIRST_SPLIT_HAND,
    LOWEST_TOTAL,
    OPENING_BET,
    Stake,
)
from soft17.odds.solver.splits import PairSplit
from soft17.odds.solver.suits import SuitedDraw, suited_draws
from soft17.odds.solver.values import best_move, dealt_value, hand_values

Reached = dict[HandState, dict[int, float]]
"""The chance of holding each hand with each shoe left."""
ByEnding = list[Nets]
"""The chance of each net together with each of the dealer's endings."""


def _reached() -> Reached:
    return defaultdict(lambda: defaultdict(float))


class Starts:
    """Hands that are about to make a known move."""

    def __init__(self) -> None:
        self.by_move: dict[Move, Reached] = defaultdict(_reached)
        self.suited: list[tuple[HandState, int, SuitedDraw, float]] = []
        """Those that hit two cards of one suit towards a trio."""

    def add(
        self, move: Move, hand: HandState, shoe: int, suited: SuitedDraw, chance: float
    ) -> None:
        self.by_move[move][hand][shoe] += chance
        if move is Move.HIT and suited.share:
            self.suited.append((hand, shoe, suited, chance))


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
        starts = Starts()
        for cards, dealt in opening_hands(rules, self._draws.counts(shoe)[1:]):
            hand, rest = evaluator.graph.state_of(cards), self._draws.without(shoe, cards)
            legal = allowed_moves(rules, cards, up=self._draws.up)
            splits = 0.0
            for share, suited in suited_draws(hand, cards, self._draws, rest):
                moves = evaluator.considered(hand, legal, cards[0], OPENING_BET, suited.suiting)
                move = yield from self._first_move(cards, rest, moves, OPENING_BET, suited)
                if move is Move.SPLIT:
                    splits += dealt * share
                elif (blackjack := rules.is_blackjack(cards)) or move is Move.SURRENDER:
                    ending = HandEnding(hand.total, blackjack=blackjack, surrendered=not blackjack)
                    met = zip(self._tenths(ending), self._dealer.endings(rest), strict=True)
                    parts.append(([{net: chance} for net, chance in met], dealt * share))
                else:
                    starts.add(move, hand, rest, suited, dealt * share)
            if splits:
                split = yield from self.split(rest, cards[0])
                parts.append(((yield from self._with_exact_mean(split, cards, rest)), splits))
        by_ending = yield from self.played(starts, OPENING_BET)
        for part, chance in parts:
            for total, nets in zip(by_ending, part, strict=True):
                add(total, nets, chance)
        return self._insured(by_ending) if insures else by_ending

    def played(self, starts: Starts, stake: Stake) -> Search[ByEnding]:
        """Play hands to their end, each beginning with its move.

        Every hand that draws counts as bust, and each that stands is then put right. That spares
        asking for the dealer's odds after each bust.
        """
        by_ending: ByEnding = [defaultdict(float) for _ in self._endings]
        bust, by_move = stake.ending(BUST), starts.by_move
        yield from self._stand(by_ending, by_move[Move.STAND], stake, None)
        yield from self._double(by_ending, by_move[Move.DOUBLE], stake, None)
        yield from self._move(by_ending, by_move[Move.HIT].values(), None, bust)
        stood, doubled = yield from self._hit(by_move[Move.HIT], stake)
        yield from self._stand(by_ending, stood, stake, bust)
        yield from self._double(by_ending, doubled, stake, bust)
        for hand, shoe, suited, chance in starts.suited:
            counts, card = self._draws.counts(shoe), hand.trio_card
            made = {
                shoe - self._draws.taken[card]: chance * suited.share * counts[card] / sum(counts)
            }
            if counts[card]:
                yield from self._move(by_ending, [made], *trio_endings(hand, stake, suited.suiting))
        return by_ending

    def split(self, shoe: int, pair: int) -> Search[ByEnding]:
        """Given the dealer's ending, split hands are taken to be independent."""
        rules, evaluator = self._rules, self._evaluator
        split = PairSplit(rules, evaluator, shoe, pair, FIRST_SPLIT_HAND)
        if not evaluator.policy:
            yield from split.evaluate()
        by_count = dict.fromkeys(range(2, rules.max_hands + 1), 0.0)
        hands = pairs = 0.0
        for shape in split.shapes():
            by_count[shape.hands] += shape.chance
            hands += shape.chance * shape.hands
            pairs += shape.chance * shape.pairs
        later = yield from self._split_hand(split, shoe, pair, pairs / hands, split.later)
        if evaluator.plays_alike(split.lead, split.later):
            busts = [self._tenths(stake.ending(BUST)) for stake in (split.lead, split.later)]
            gaps = zip(later, *busts, strict=True)
            lead = [together(nets, {own - other: 1.0}) for nets, own, other in gaps]
        else:
            lead = yield from self._split_hand(split, shoe, pair, pairs / hands, split.lead)
        by_ending = []
        for first, one in zip(lead, later, strict=True):
            nets: Nets = {}
            if whole := sum(one.values()):
                several = first
                for count, chance in by_count.items():
                    if chance:
                        several = together(several, one)
                        add(nets, several, chance / whole ** (count - 1))
            by_ending.append(nets)
            yield
        return by_ending

    def _split_hand(
        self, split: PairSplit, shoe: int, pair: int, paired: float, stake: Stake
    ) -> Search[ByEnding]:
        """Play one hand of a split, whose second card matches the pair with the chance `paired`."""
        counts, starts = self._draws.counts(shoe), Starts()
        others = sum(counts) - counts[pair]
        for card in VALUES:
            if chance := paired if card == pair else (1 - paired) * counts[card] / others:
                for share, hand, rest, suited, moves in split.dealt(shoe, card, stake):
                    move = yield from self._first_move((pair, card), rest, moves, stake, suited)
                    starts.add(move, hand, rest, suited, chance * share)
        return (yield from self.played(starts, stake))

    def _first_move(
        self, cards: TwoCards, shoe: int, moves: Sequence[Move], stake: Stake, suited: SuitedDraw
    ) -> Search[Move]:
        rules, evaluator, hands = self._rules, self._evaluator, 1 + stake.split
        if evaluator.policy or not moves:
            return moves[0] if moves else Move.STAND
        values = yield from hand_values(
            rules, evaluator, shoe, cards, moves, 0, hands, stake, suited
        )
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

    def _hit(self, reached: Reached, stake: Stake) -> Search[tuple[Reached, Reached]]:
        """Return where hands that hit come to stand, and where they come to double."""
        choice, drawn = self._evaluator.choice, _reached()
        ended = {Move.STAND: _reached(), Move.DOUBLE: _reached()}
        for hand in self._evaluator.graph.states:
            drawing = dict(reached.get(hand, ()))
            for shoe, chance in drawn.pop(hand, {}).items():
                if (move := choice(hand, shoe, stake)) is Move.HIT:
                    drawing[shoe] = drawing.get(shoe, 0.0) + chance
                else:
                    ended[move][hand][shoe] = chance
            yield from self._draw(drawing, hand.draws, drawn)
        return ended[Move.STAND], ended[Move.DOUBLE]

    def _draw(
        self, shoes: dict[int, float], draws: list[tuple[int, HandState]], drawn: Reached
    ) -> Search[None]:
        for shoe, chance in shoes.items():
            counts = self._draws.counts(shoe)
            share = chance / sum(counts)
            for card, after in draws:
                if count := counts[card]:
                    drawn[after][shoe - self._draws.taken[card]] += share * count
            yield

    def _double(
        self, by_ending: ByEnding, reached: Reached, stake: Stake, before: HandEnding | None
    ) -> Search[None]:
        for free, doubled in self._evaluator.graph.doubled_stakes(stake).items():
            doubling = {hand: shoes for hand, shoes in reached.items() if hand.free_double == free}
            bust, drawn = doubled.ending(BUST), _reached()
            yield from self._move(by_ending, doubling.values(), before, bust)
            for hand, shoes in doubling.items():
                yield from self._draw(shoes, hand.doubles, drawn)
            rescued = yield from self._take_rescued(drawn, doubled)
            rescue = doubled.ending(LOWEST_TOTAL, surrendered=True)
            yield from self._move(by_ending, rescued, bust, rescue)
            yield from self._stand(by_ending, drawn, doubled, bust)

    def _take_rescued(self, drawn: Reached, stake: Stake) -> Search[list[dict[int, float]]]:
        """Remove from `drawn` the doubled hands that take the rescue, and return them."""
        evaluator, rescued = self._evaluator, []
        choices, standings = evaluator.policy_choices(stake), evaluator.payoffs.standings
        for hand in [hand for hand in drawn if hand.moves]:
            if evaluator.policy:
                rescued += [drawn.pop(hand)] if choices.get(hand) is Move.SURRENDER else []
                continue
            stand = self._tenths(stake.ending(*standings[hand.row]))
            rescue = self._tenths(stake.ending(hand.total, surrendered=True))
            gains = [*map(sub, rescue, stand)]
            for shoe in list(drawn[hand]):
                if sum(map(mul, gains, self._dealer.endings(shoe))) > 0:
                    rescued.append({shoe: drawn[hand].pop(shoe)})
                yield
        return rescued

    def _stand(
        self, by_ending: ByEnding, stood: Reached, stake: Stake, before: HandEnding | None
    ) -> Search[None]:
        by_row: dict[int, list[dict[int, float]]] = defaultdict(list)
        for hand, shoes in stood.items():
            by_row[hand.row].append(shoes)
        for row, alike in by_row.items():
            ending = stake.ending(*self._evaluator.payoffs.standings[row])
            yield from self._move(by_ending, alike, before, ending)

    def _move(
        self,
        by_ending: ByEnding,
        groups: Iterable[dict[int, float]],
        before: HandEnding | None,
        after: HandEnding,
    ) -> Search[None]:
        """Count the hands that are left with these shoes as `after`, and no longer as `before`."""
        met = [0.0] * len(self._endings)
        for shoes in groups:
            for shoe, chance in shoes.items():
                endings = self._dealer.endings(shoe)
                met = [sum_ + chance * share for sum_, share in zip(met, endings, strict=True)]
                yield
        for ending, sign in ((before, -1), (after, 1)):
            if ending and any(met):
                for nets, chance, net in zip(by_ending, met, self._tenths(ending), strict=True):
                    nets[net] += sign * chance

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

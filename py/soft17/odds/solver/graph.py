"""The hand graph: every state that a hand can be in, and the state that each card leads to."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from soft17.engine import VALUES, Move, Rules, allowed_moves, total_of
from soft17.engine.bonuses import LONGEST_BONUS, Bonus, bonus_of, trio_card
from soft17.engine.moves import doubled_total, is_free
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.solver.payoffs import BUST, LOWEST_TOTAL, Stake, Standing, main_payoffs

ANY_UP = 2
"""For asking the rules about a hand whose moves are the same against every up card."""
_HIT_OR_STAND = (Move.HIT, Move.STAND)
_ALWAYS_DOUBLES = (2, 3, 5)
"""Three cards that may double wherever any three may."""


class HandState:
    """Hands that the rules cannot tell apart once they have drawn, such as every hard 15.

    The rules are asked about one example. A rule that looks at more than `HandGraph._reach` puts
    in its key needs that added there.
    """

    __slots__ = (
        *("after", "cards", "dealer_draws", "doubles", "draws", "example", "free_double", "hard"),
        *("may_double", "moves", "row", "safe_to_hit", "soft", "total", "trio_card"),
    )

    def __init__(self, rules: Rules, example: tuple[int, ...], doubled: bool = False) -> None:
        self.example = example
        total = doubled_total(rules, example) if doubled else total_of(example)
        self.total = total.best if total.best <= 21 else BUST
        self.soft = total.soft
        self.hard = sum(example)
        """The total with every ace as 1."""
        self.cards = min(len(example), most_cards(rules))
        """How many cards it holds, as far as the rules count them. 0 where they do not."""
        self.trio_card = trio_card(example) if rules.bonuses else 0
        """The value that would make it 6-7-8 or 7-7-7, where that pays."""
        allowed = allowed_moves(rules, example, up=ANY_UP, doubled=doubled)
        self.moves = allowed if doubled else tuple(m for m in allowed if m in _HIT_OR_STAND)
        """Hit and stand as far as they are open, or on a doubled hand the rescue."""
        self.may_double = rules.double_any_cards and Move.DOUBLE in allowed
        """It may double after a hit, if `HandGraph.doubles_late` says that its stake may."""
        self.free_double = is_free(rules, Move.DOUBLE, example)
        self.safe_to_hit = Move.HIT in allowed and self.hard <= 11 and self.total < 17
        """No card can make it worse, so hitting needs no comparison with standing."""
        self.dealer_draws = rules.dealer_draws(total)
        self.row = 0
        """The place of its payoffs in `Rows`."""
        self.after: dict[int, HandState] = {}
        """The next state, by the value of the card drawn."""
        self.draws: list[tuple[int, HandState]] = []
        """The same, for the values that do not bust it."""
        self.doubles: list[tuple[int, HandState]] = []
        """The same as `draws`, for the card of a double."""


def most_cards(rules: Rules) -> int:
    """Return the number of cards past which more make no difference, or 0 if none do."""
    # Only two cards double for free.
    return rules.charlie or (LONGEST_BONUS if rules.bonuses else 3 if rules.free_bets else 0)


class HandGraph:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._most_cards = most_cards(rules)
        self._rows = {Standing(BUST): 0}
        self.bust = HandState(rules, (BUST,))
        self._by_key: dict[object, HandState] = {}
        self._doubled: dict[object, HandState] = {}
        self.empty = self._reach(())
        self.states = sorted(self._by_key.values(), key=lambda hand: hand.hard)
        """All but the bust and the doubled, in an order in which every draw leads forward."""
        self.doubled_states = list(self._doubled.values())
        self.dealer_draws_on = frozenset((h.total, h.soft) for h in self.states if h.dealer_draws)
        self.payoffs = main_payoffs(rules, list(self._rows))
        self._late = [
            Move.DOUBLE in allowed_moves(rules, _ALWAYS_DOUBLES, hands, up=ANY_UP)
            for hands in (1, 2)
        ]
        self._ways: dict[tuple[Stake, bool], object] = {}

    def state_of(self, values: Sequence[int], doubled: bool = False) -> HandState:
        if doubled:
            return dict(self.state_of(values[:-1]).doubles).get(values[-1], self.bust)
        hand = self.empty
        for value in values:
            hand = hand.after.get(value, self.bust)
        return hand

    def doubles_late(self, stake: Stake) -> bool:
        """Say whether a hand with this stake may double after a hit."""
        return self._late[stake.split] and stake.can_pay and not stake.doubled

    def doubled_stakes(self, stake: Stake) -> dict[bool, Stake]:
        """Return what a double can make of a stake, by whether the double is free."""
        return {free: stake.after_double(free) for free in {False, self._rules.free_bets}}

    def way_of_playing(self, stake: Stake, blackjack_counts: bool) -> object:
        """Return a value that is equal for stakes whose hands differ only by what a bust costs."""
        if (stake, blackjack_counts) not in self._ways:
            rows = [*self.payoffs.rows(stake, blackjack_counts)]
            for doubled in self.doubled_stakes(stake).values():
                rows += self.payoffs.rows(doubled, blackjack_counts)
                rows += [self.payoffs.rescue_row(doubled, blackjack_counts)] * self._rules.rescue
            way = self.doubles_late(stake), *[row.over(rows[0]) for row in rows]
            self._ways[stake, blackjack_counts] = way
        return self._ways[stake, blackjack_counts]

    def arrivals(
        self,
        drawing: Mapping[HandState, float],
        chances: Sequence[float],
        hits: Container[HandState],
    ) -> dict[HandState, float]:
        """Return how often a drawn card leads to each state, the bust too, on an endless shoe.

        The hands in `drawing` take a card, and go on while they are in `hits`.
        """
        arrived = dict.fromkeys((*self.states, self.bust), 0.0)
        for hand in self.states:
            if often := drawing.get(hand, 0.0) + arrived[hand] * (hand in hits):
                for card, after in hand.after.items():
                    arrived[after] += often * chances[card - 1]
        return arrived

    def _reach(self, example: tuple[int, ...]) -> HandState:
        total, rules = total_of(example), self._rules
        if total.best > 21:
            return self.bust
        cards = min(len(example), self._most_cards)
        bonus = bonus_of(example) if rules.bonuses and total.best == 21 else None
        # 6 8 and 7 7 both wait for a 7, but for different bonuses.
        trio = rules.bonuses and cards == 2 and trio_card(example) and min(example)
        key = total, cards, bonus, trio or None
        if key not in self._by_key:
            hand = self._by_key[key] = HandState(rules, example)
            hand.row = self._row_of(hand, bonus)
            hand.after = {value: self._reach((*example, value)) for value in VALUES}
            hand.draws = [draw for draw in hand.after.items() if draw[1] is not self.bust]
            hand.doubles = [(card, self._double((*example, card))) for card, _ in hand.draws]
        return self._by_key[key]

    def _double(self, example: tuple[int, ...]) -> HandState:
        """A doubled hand wins no bonus, so only a Charlie makes its cards count."""
        total = doubled_total(self._rules, example).best
        key = total, self._rules.is_charlie(len(example), total)
        if key not in self._doubled:
            hand = self._doubled[key] = HandState(self._rules, example, doubled=True)
            hand.row = self._row_of(hand, None)
        return self._doubled[key]

    def _row_of(self, hand: HandState, bonus: Bonus | None) -> int:
        charlie = self._rules.is_charlie(hand.cards, hand.total)
        standing = Standing(max(LOWEST_TOTAL, hand.total), hand.cards if charlie else 2, bonus)
        return self._rows.setdefault(standing, len(self._rows))


def graph_key(rules: Rules) -> Rules:
    """Blank out the options that bear only on the shoe or on a hand's first move.

    Rules with the same key share a graph, and their searches of what follows a hit.
    """
    late = rules.double_any_cards
    return replace(
        rules.main_game,
        decks=1,
        penetration=0,
        spanish_decks=False,
        double_on=rules.double_on if late else "any",
        double_after_split=rules.double_after_split and late,
        max_hands=1,
        resplit_aces=False,
        hit_split_aces=False,
        surrender=rules.early_surrender and "early",
        insurance=False,
    )


_graphs: Shelf[Rules, HandGraph] = Shelf(16)


def graph_for(cache: OddsCache, rules: Rules) -> HandGraph:
    if graph := cache[_graphs].get(rules):
        return graph
    key = graph_key(rules)
    return cache[_graphs].keep(
        rules, cache[_graphs].get(key) or cache[_graphs].keep(key, HandGraph(key))
    )

"""The last round's chances by plain recursion over every card. It shares no code with the coach."""

from functools import cache

from soft17.engine import VALUES, Move, allowed_moves, total_of
from soft17.engine.payoff import DEALER_BLACKJACK, HandEnding, payoff
from soft17.tournament.rules import RULES


class BruteForce:
    """`shoe` counts the unseen cards. With `endless`, a draw leaves it as it is."""

    def __init__(self, league, standings, up, *, endless):
        self.league, self.standings, self.up, self.endless = league, standings, up, endless
        self.alike = {}
        """On an endless shoe, one hand of three cards or more stands for all of its total."""
        for name in ("dealer", "settle", "best"):
            setattr(self, name, cache(getattr(self, name)))

    def draws(self, shoe):
        for value, count in zip(VALUES, shoe, strict=True):
            less = tuple(n - (at == value) for at, n in zip(VALUES, shoe, strict=True))
            yield value, count / sum(shoe), shoe if self.endless else less

    def dealer(self, values, shoe):
        if RULES.is_blackjack(values):
            return {DEALER_BLACKJACK: 1.0}
        if not RULES.dealer_draws(total_of(values)):
            return {min(total_of(values).best, 22): 1.0}
        endings = {}
        for card, chance, rest in self.draws(shoe):
            for ending, share in self.dealer(tuple(sorted((*values, card))), rest).items():
                endings[ending] = endings.get(ending, 0) + chance * share
        return endings

    def first(self, done, dealer):
        stacks = list(self.standings.stacks)
        for seat, hand in done:
            stacks[seat] += payoff(RULES, hand, dealer).points(self.standings.bets[seat])
        return stacks[0] == max(stacks)

    def settle(self, done, shoe):
        endings = dict(self.dealer((self.up,), shoe))
        past_peek = 1 - endings.pop(DEALER_BLACKJACK, 0)
        return sum(p * self.first(done, ending) for ending, p in endings.items()) / past_peek

    def legal(self, done, todo):
        seat, values, hands = todo[0]
        staked = hands + sum(hand.paid - 1 for owner, hand in done if owner == seat)
        spare = self.standings.stacks[seat] >= (staked + 1) * self.standings.bets[seat]
        allowed = allowed_moves(RULES, values, hands, up=self.up)
        return tuple(move for move in allowed if spare or move not in (Move.DOUBLE, Move.SPLIT))

    def best(self, done, todo, shoe):
        """`done` has pairs of a seat and an ending. `todo` has each seat, values and hand count."""
        if not todo:
            return self.settle(done, shoe)
        seat, values, _ = todo[0]
        if len(values) == 1:
            return self.after(Move.HIT, done, todo, shoe)
        moves = self.legal(done, todo) or [Move.STAND]
        if seat and len(moves) > 1:
            moves = [self.league.rival(seat).move(self.standings, seat, values, self.up, moves)]
        return max(self.after(move, done, todo, shoe) for move in moves)

    def after(self, move, done, todo, shoe):
        (seat, values, hands), later = todo[0], todo[1:]

        def finish(values, shoe, **how):
            natural = hands == 1 and RULES.is_blackjack(values)
            total = min(max(total_of(values).best, 16), 22)
            return self.best(
                (*done, (seat, HandEnding(total, blackjack=natural, **how))), later, shoe
            )

        if move is Move.SPLIT:
            return self.best(done, (*[(seat, values[:1], 2)] * 2, *later), shoe)
        if move in (Move.STAND, Move.SURRENDER):
            return finish(values, shoe, surrendered=move is Move.SURRENDER)
        total = 0
        for card, chance, rest in self.draws(shoe):
            more = (values[0], *sorted((*values[1:], card)))
            if self.endless and len(more) > 2:
                more = self.alike.setdefault(total_of(more), more)
            if move is Move.DOUBLE:
                total += chance * finish(more, rest, paid=2)
            else:
                total += chance * self.best(done, ((seat, more, hands), *later), rest)
        return total

"""The odds take who wins from the engine's payoff, so a new payout rule needs no change in them."""

from dataclasses import replace
from random import Random

import pytest
from random_rules import some_game
from shared_cache import CACHE

from soft17.engine import VALUES, Move, allowed_moves, total_of
from soft17.engine.bonuses import bonus_of
from soft17.engine.moves import doubled_total
from soft17.engine.payoff import (
    DEALER_ENDINGS,
    HandEnding,
    Outcome,
    Payoff,
    payoff,
)
from soft17.engine.tables import CLASSIC, table_rules
from soft17.odds.deals import less
from soft17.odds.fresh import edge
from soft17.odds.hands import move_values_on
from soft17.odds.nets import mean
from soft17.odds.rounds import round_nets
from soft17.odds.search import finish
from soft17.odds.solver import payoffs
from soft17.odds.solver.graph import graph_for
from soft17.odds.solver.payoffs import OPENING_BET

TOY = replace(CLASSIC, table="toy")


def twenty_three_pushes(rules, hand, dealer):
    usual = payoff(rules, hand, dealer)
    return Payoff(Outcome.PUSH, 0) if dealer == 23 and usual.outcome is Outcome.WIN else usual


@pytest.fixture
def new_rule(monkeypatch):
    CACHE.clear()
    monkeypatch.setattr(payoffs, "payoff", twenty_three_pushes)
    yield
    CACHE.clear()


def draws(shoe):
    return [(v, n / sum(shoe), less(shoe, [v])) for v, n in zip(VALUES, shoe, strict=True) if n]


def stand(cards, dealer, shoe, paid=1):
    total = total_of(dealer)
    if sum(cards) <= 21 and TOY.dealer_draws(total):
        return sum(p * stand(cards, (*dealer, v), rest, paid) for v, p, rest in draws(shoe))
    return twenty_three_pushes(TOY, HandEnding(total_of(cards).best, paid=paid), total.best).net


def hit(cards, dealer, shoe):
    def best(cards, shoe):
        stood = stand(cards, dealer, shoe)
        return max(stood, hit(cards, dealer, shoe)) if total_of(cards).best < 21 else stood

    return sum(p * best((*cards, v), rest) for v, p, rest in draws(shoe))


@pytest.mark.parametrize(("cards", "up"), [((10, 3), 2), ((6, 5), 6), ((1, 7), 9)])
def test_a_hands_values_follow_a_new_payout_rule(new_rule, cards, up):
    shoe = (1, 1, 1, 1, 1, 2, 1, 1, 1, 5)
    wanted = {
        Move.HIT: hit(cards, [up], shoe),
        Move.STAND: stand(cards, [up], shoe),
        Move.DOUBLE: sum(p * stand((*cards, v), [up], rest, 2) for v, p, rest in draws(shoe)),
    }
    assert finish(move_values_on(CACHE, TOY, cards, up, shoe, [*wanted])) == pytest.approx(wanted)


@pytest.mark.slow
def test_the_sweep_follows_a_new_payout_rule(new_rule):
    # A dealer ends on 23 in about 6% of rounds, and most of those wins become pushes.
    assert finish(edge(CACHE, TOY)) == pytest.approx(0.0033 + 0.06, abs=0.005)
    assert mean(finish(round_nets(CACHE, TOY))) == pytest.approx(-10 * finish(edge(CACHE, TOY)))


@pytest.mark.parametrize("seed", range(12))
def test_the_graph_tells_apart_all_that_the_rules_do(seed):
    rng = Random(seed)
    rules = table_rules("casino", some_game(rng))
    graph = graph_for(CACHE, rules)
    for _ in range(100):
        cards = rng.choices(VALUES, weights=VALUES[::-1], k=rng.randint(3, rules.charlie or 8))
        legal = allowed_moves(rules, cards, up=rng.choice(VALUES))
        hand = graph.state_of(cards)
        assert (*hand.moves, *[Move.DOUBLE] * hand.may_double) == legal
        for doubled in (False, True):
            if doubled and not allowed_moves(rules, cards[:-1], up=2):
                continue
            hand = graph.state_of(cards, doubled)
            total = (doubled_total(rules, cards) if doubled else total_of(cards)).best
            stake = OPENING_BET.after_double() if doubled else OPENING_BET
            real = stake.ending(total, len(cards), bonus_of(cards))
            known = stake.ending(*graph.payoffs.standings[hand.row])
            for dealer in DEALER_ENDINGS:
                assert graph.payoffs.net(known, dealer) == payoff(rules, real, dealer).net

"""Who wins and what a hand returns."""

import pytest

from soft17.engine.payoff import (
    DEALER_BLACKJACK,
    TENTHS,
    HandEnding,
    decided_payoff,
    payoff,
)
from soft17.engine.rules import PAYOUTS
from soft17.engine.tables import CASINO, table_rules

NO_PEEK = {"peek": False}
ORIGINAL = {"peek": False, "original_bets_only": True}
NATURAL = HandEnding(21, blackjack=True)
GIVEN_UP = HandEnding(16, surrendered=True)


@pytest.mark.parametrize(
    ("options", "hand", "dealer", "outcome", "net"),
    [
        ({}, HandEnding(20), 19, "win", 1),
        ({}, HandEnding(12), 22, "win", 1),
        ({}, HandEnding(19, paid=2), 19, "push", 0),
        ({}, HandEnding(18, paid=2), 19, "loss", -2),
        ({}, HandEnding(22), 22, "bust", -1),
        ({}, HandEnding(23), 26, "bust", -1),
        ({}, HandEnding(20, free=1), 18, "win", 2),
        ({}, HandEnding(17, free=1), 18, "loss", -1),
        ({}, HandEnding(17, paid=0, free=1), 18, "loss", 0),
        ({}, NATURAL, 21, "blackjack", 1.5),
        ({"blackjack_pays": "6:5"}, NATURAL, 21, "blackjack", 1.2),
        ({}, NATURAL, DEALER_BLACKJACK, "push", 0),
        ({}, HandEnding(21, paid=2), DEALER_BLACKJACK, "loss", -1),
        (NO_PEEK, HandEnding(21, paid=2), DEALER_BLACKJACK, "loss", -2),
        (NO_PEEK, HandEnding(20, split=True, first=False), DEALER_BLACKJACK, "loss", -1),
        (ORIGINAL, HandEnding(21, paid=2), DEALER_BLACKJACK, "loss", -1),
        (ORIGINAL, HandEnding(24, paid=2), DEALER_BLACKJACK, "bust", -1),
        (ORIGINAL, HandEnding(24, split=True, first=False), DEALER_BLACKJACK, "returned", 0),
        (ORIGINAL, HandEnding(20, paid=2), 21, "loss", -2),
        ({}, GIVEN_UP, 26, "surrender", -0.5),
        (NO_PEEK, GIVEN_UP, DEALER_BLACKJACK, "loss", -1),
        ({"surrender": "early"}, GIVEN_UP, DEALER_BLACKJACK, "surrender", -0.5),
    ],
)
def test_what_a_hand_returns(options, hand, dealer, outcome, net):
    paid = payoff(table_rules("casino", options), hand, dealer)
    assert (paid.outcome, paid.net) == (outcome, net)


def test_a_fraction_of_a_point_goes_to_the_player():
    assert payoff(CASINO, NATURAL, 20).points(5) == 8
    assert payoff(CASINO, GIVEN_UP, 20).points(5) == -2
    assert payoff(CASINO, NATURAL, 20).points(10**20 + 2) == 15 * 10**19 + 3


def test_every_payout_is_a_whole_number_of_tenths():
    assert all(TENTHS * pays % per == 0 for pays, per in PAYOUTS.values())


def test_only_a_bust_a_surrender_or_a_blackjack_is_decided_before_the_dealer_draws():
    decided = [decided_payoff(CASINO, hand).net for hand in (HandEnding(22), GIVEN_UP, NATURAL)]
    assert decided == [-1, -0.5, 1.5]
    assert not any(decided_payoff(CASINO, HandEnding(total)) for total in range(4, 22))

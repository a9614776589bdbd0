"""What happens in a round, in the order in which the player sees it.

No event names the hole card before it turns. Events are named tuples because those cost a tenth
of a dataclass to define, and the page defines them before its first deal.
"""

from typing import NamedTuple

from soft17.engine.cards import Card
from soft17.engine.moves import Move
from soft17.engine.payoff import Outcome
from soft17.engine.payouts import Result


class Shuffled(NamedTuple):
    """Only a shoe that lasts from round to round reports its shuffles."""

    discards_only: bool


class BetPlaced(NamedTuple):
    bet: int
    jackpot_price: int


class PlayerDrew(NamedTuple):
    hand: int
    card: Card


class OtherDrew(NamedTuple):
    seat: int
    hand: int
    card: Card


class OtherMoved(NamedTuple):
    seat: int
    hand: int
    move: Move


class DealerDrew(NamedTuple):
    card: Card | None
    """None for the hole card."""


class Peeked(NamedTuple):
    blackjack: bool


class TurnBegan(NamedTuple):
    hand: int


class MoveMade(NamedTuple):
    hand: int
    move: Move
    stake: int
    """What the move took from the balance."""


class HandFinished(NamedTuple):
    hand: int


class HoleTurned(NamedTuple):
    card: Card


class InsuranceSettled(NamedTuple):
    net: int


class HandSettled(NamedTuple):
    """It comes again where a dealer's blackjack changes what a bust or a surrender cost."""

    hand: int
    outcome: Outcome
    net: int


class RoundSettled(NamedTuple):
    result: Result
    balance: int
    pool: int


class Refilled(NamedTuple):
    balance: int


Event = (
    Shuffled
    | BetPlaced
    | PlayerDrew
    | OtherDrew
    | OtherMoved
    | DealerDrew
    | Peeked
    | TurnBegan
    | MoveMade
    | HandFinished
    | HoleTurned
    | InsuranceSettled
    | HandSettled
    | RoundSettled
    | Refilled
)

"""What happens in a round, in the order in which the player sees it.

No event names the hole card before it turns.
"""

from typing import ClassVar, dataclass_transform

from soft17.engine.bonuses import Bonus
from soft17.engine.cards import Card
from soft17.engine.moves import Move
from soft17.engine.payoff import Outcome, Special
from soft17.engine.result import Result
from soft17.engine.wagers.wager import Settlement, Stakes


@dataclass_transform(frozen_default=True)
class Event:
    """A frozen record with the fields that its subclass annotates. Two kinds are never equal.

    Dataclasses would do the same, but they compile their methods on import, before the first deal.
    """

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.__match_args__ += tuple(cls.__annotations__)  # type: ignore[misc]

    def __init__(self, *values: object, **named: object) -> None:
        # Mypy checks the arguments. `strict` would slow down every card that is dealt.
        self.__dict__.update(zip(self.__match_args__, values), **named)  # noqa: B905

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"cannot set {name}: an event is frozen")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


class Shuffled(Event):
    """Only a shoe that lasts from round to round reports its shuffles."""

    discards_only: bool


class DealerDrew(Event):
    card: Card | None
    """None for the hole card."""


class Peeked(Event):
    blackjack: bool


class HoleTurned(Event):
    card: Card


class RoundSettled(Event):
    """The player is paid. A round that is sat out has no such event."""

    result: Result
    balance: int
    pool: int


class Refilled(Event):
    balance: int


class BoxEvent(Event):
    """Something that happens at one box, whoever owns it."""

    box: int
    """The box's place in seat order, from 0."""


class BetPlaced(BoxEvent):
    bet: int
    side_bets: Stakes


class HandDrew(BoxEvent):
    hand: int
    card: Card


class InsuranceAsked(BoxEvent):
    """The offer of insurance moves on to this box. The player's first box needs no such event."""


class TurnBegan(BoxEvent):
    hand: int


class MoveMade(BoxEvent):
    hand: int
    move: Move
    stake: int
    """The points that its owner added to the box."""
    free: int = 0
    """The points that the house added."""


class HandFinished(BoxEvent):
    hand: int


class HandSettled(BoxEvent):
    """A hand is settled a second time if a dealer's blackjack changes a bust or a surrender."""

    hand: int
    outcome: Outcome
    net: int
    special: Special | Bonus | None = None


class WagerSettled(BoxEvent):
    settlement: Settlement

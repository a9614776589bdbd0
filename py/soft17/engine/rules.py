"""`Rules` holds everything in which one table differs from another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from soft17.engine.cards import ACE, TEN, Counts
from soft17.engine.hands import Total

PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1), "2:1": (2, 1)}
DOUBLE_TOTALS = {"any": None, "9-11": (9, 10, 11), "10-11": (10, 11)}
EARLY_SURRENDERS = ("early", "early_not_ace")
MOST_BOXES = 3
MOST_OTHERS = 6
MOST_SIDE_BETS = 2
"""A felt has at most this many, and so has a box."""
PLACES = 7
"""The player's boxes and the other players together are at most this many."""
FEWEST_CARDS = 15
"""A round never starts with fewer."""

Pays = tuple[float, ...]
"""What each line of a side bet pays to 1, from the top line down."""


class Room(NamedTuple):
    """A pair of betting limits. A table without a lobby has one room, with an empty id."""

    id: str
    minimum: int
    maximum: int


@dataclass(frozen=True)
class Rules:
    table: str
    """The table's name, for saves, links and labels. No rule depends on it."""

    # Points and bets.
    start: int
    refill_under: int
    rooms: tuple[Room, ...]
    chips: tuple[int, ...]
    first_bet: int
    one_chip: bool = False
    """The bet is one chip, or the whole balance where that is less."""
    bet_step: int = 1
    jackpot: bool = False

    # The cards.
    decks: int = 6
    penetration: float = 0
    """The depth that was asked for (see `depth`). With 0, every round is shuffled."""
    dealer_first: bool = False
    """The hole card is dealt before the player's first card, instead of after the second."""

    # The play.
    hits_soft_17: bool = False
    blackjack_pays: str = "3:2"
    ace_first: bool = False
    """A blackjack must begin with its ace."""
    peek: bool = True
    hole_card: bool = True
    """If False, the dealer's second card is dealt face up, after the player has finished."""
    original_bets_only: bool = False
    """A dealer's blackjack takes the opening bet alone."""
    stand_from: int = 0
    """The lowest total on which the player may stand."""
    double_on: str = "any"
    double_after_split: bool = False
    max_hands: int = 1
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool | str = False
    """True for late surrender, or one of `EARLY_SURRENDERS`."""
    insurance: bool = False

    # The side bets, which `side_options` sets.
    side_bets: tuple[str, ...] = ()
    """The names of those that have a spot on the felt."""
    side_pays: tuple[tuple[str, Pays], ...] = ()
    """The name and the pays of each side bet whose pays are not the usual ones."""

    adjustable: bool = False
    """The player may change the options in `options.RULE_OPTIONS`, and the side bets."""

    @cached_property
    def main_game(self) -> "Rules":
        """These rules without their side bets. The main bet's odds are cached under these."""
        plain = not (self.side_bets or self.side_pays)
        return self if plain else replace(self, side_bets=(), side_pays=())

    @property
    def has_lobby(self) -> bool:
        return len(self.rooms) > 1

    @property
    def early_surrender(self) -> bool:
        """A surrender costs half the bet even against a dealer's blackjack."""
        return self.surrender in EARLY_SURRENDERS

    @property
    def full_shoe(self) -> Counts:
        return (4 * self.decks,) * 9 + (16 * self.decks,)

    @property
    def cut(self) -> int:
        """How many cards lie in front of the cut card."""
        size = sum(self.full_shoe)
        return min(round(self.penetration * size), size - FEWEST_CARDS + 1)

    @property
    def depth(self) -> float:
        """The share of the shoe that is really dealt. A small shoe cannot reach every depth."""
        size = sum(self.full_shoe)
        return self.penetration if self.cut == round(self.penetration * size) else self.cut / size

    @property
    def most_others(self) -> int:
        """The most other players that can sit beside one box."""
        return self.most_others_beside(1)

    def most_others_beside(self, boxes: int) -> int:
        return max(others for others in range(PLACES) if not others or self.seats(boxes, others))

    def most_boxes(self, others: int = 0) -> int:
        return max(n for n in range(1, MOST_BOXES + 1) if n == 1 or self.seats(n, others))

    def seats(self, boxes: int, others: int) -> bool:
        """Return whether the table has room for so many, and the shoe can always finish a round."""
        if not self.adjustable:
            return boxes <= 1 and not others
        # The values in a deck add up to 340. A hand of the player's can use up to 30 of that, and
        # a hand played by the chart or the dealer up to 26.
        needed = (30 * boxes + 26 * others) * self.max_hands + 26
        return boxes <= MOST_BOXES and boxes + others <= PLACES and needed <= 340 * self.decks

    def room(self, name: str | None) -> Room:
        """Return the room with this name, or the first room for None."""
        if name is None:
            return self.rooms[0]
        if not self.has_lobby:
            raise ValueError(f"the {self.table} table has no rooms")
        for room in self.rooms:
            if room.id == name:
                return room
        names = ", ".join(room.id for room in self.rooms)
        raise ValueError(f"unknown room {name!r}: expected one of {names}")

    def is_blackjack(self, values: Sequence[int]) -> bool:
        """Return whether the values of an unsplit hand, in the order received, are a blackjack."""
        if len(values) != 2:
            return False
        first, second = values
        return (first, second) == (ACE, TEN) or (
            (first, second) == (TEN, ACE) and not self.ace_first
        )

    def is_dealer_blackjack(self, up: int, hole: int) -> bool:
        return self.is_blackjack((hole, up) if self.dealer_first else (up, hole))

    def surrenders_against(self, up: int) -> bool:
        return bool(self.surrender) and (up != ACE or self.surrender != "early_not_ace")

    def dealer_draws(self, total: Total) -> bool:
        return total.best < 17 or (total.best == 17 and total.soft and self.hits_soft_17)

"""`Rules` holds everything in which one table differs from another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from soft17.engine.cards import ACE, DECK, SPANISH_DECK, TEN, Card, Counts
from soft17.engine.hands import Total

PAYOUTS = {"3:2": (3, 2), "7:5": (7, 5), "6:5": (6, 5), "1:1": (1, 1), "2:1": (2, 1)}
DOUBLE_TOTALS = {"any": None, "9-11": (9, 10, 11), "10-11": (10, 11)}
EARLY_SURRENDERS = ("early", "early_not_ace")
GAME_OPTIONS = (
    *("charlie", "spanish_decks", "twenty_one_wins", "bonuses", "double_any_cards"),
    *("double_aces_low", "rescue", "dealer_22_pushes", "free_bets"),
)
"""The options that make another game of blackjack. All are off at first."""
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
    spanish_decks: bool = False
    """The four 10s of each deck are out. J, Q and K stay."""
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
    busted_bets_too: bool = False
    """A dealer's blackjack takes all of a bust hand's stake, and an opening bet from any other."""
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

    # Other games.
    charlie: int = 0
    """A hand of this many cards that is not bust wins. 0 is off."""
    twenty_one_wins: bool = False
    bonuses: bool = False
    """Some 21s pay more (see `bonuses.py`). It needs `twenty_one_wins`."""
    double_any_cards: bool = False
    double_aces_low: bool = False
    """The aces that a hand holds when it doubles count 1."""
    rescue: bool = False
    """A doubled hand may surrender."""
    dealer_22_pushes: bool = False
    free_bets: bool = False
    """The house stakes some doubles and splits (see `moves.is_free`)."""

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
    def other_game(self) -> bool:
        """Some option of `GAME_OPTIONS` is on, so the usual chart may be far from right."""
        return any(getattr(self, name) for name in GAME_OPTIONS)

    @property
    def early_surrender(self) -> bool:
        """A surrender costs half the bet even against a dealer's blackjack."""
        return self.surrender in EARLY_SURRENDERS

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards of one deck."""
        return SPANISH_DECK if self.spanish_decks else DECK

    @cached_property
    def copies(self) -> tuple[int, ...]:
        """How many of each card the shoe holds, in the order of `DECK`."""
        return tuple([self.decks * (card in self.deck) for card in DECK])

    @property
    def full_shoe(self) -> Counts:
        return (4 * self.decks,) * 9 + ((12 if self.spanish_decks else 16) * self.decks,)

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
        # The values in a deck add up to 340, or 300 without the 10s. A hand can use up to 30 of
        # that. The dealer's uses up to 26, as does one played by a usual chart.
        pips = (300 if self.spanish_decks else 340) * self.decks
        by_chart = 30 if self.other_game else 26
        needed = (30 * boxes + by_chart * others) * self.max_hands + 26
        return boxes <= MOST_BOXES and boxes + others <= PLACES and needed <= pips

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

    def is_charlie(self, cards: int, total: int) -> bool:
        return 0 < self.charlie <= cards and total <= 21

    def is_dealer_blackjack(self, up: int, hole: int) -> bool:
        return self.is_blackjack((hole, up) if self.dealer_first else (up, hole))

    def surrenders_against(self, up: int) -> bool:
        return bool(self.surrender) and (up != ACE or self.surrender != "early_not_ace")

    def dealer_draws(self, total: Total) -> bool:
        return total.best < 17 or (total.best == 17 and total.soft and self.hits_soft_17)

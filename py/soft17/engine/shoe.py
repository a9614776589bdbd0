"""The shoe: every card of the table, in the order in which it will come."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from soft17.engine.cards import Card, no_such_card, value_name
from soft17.engine.reading.text import ReadError
from soft17.engine.rules import FEWEST_CARDS, Rules
from soft17.engine.seen import NONE_SEEN, Seen


class Shoe:
    """The discards and then the cards still to come, in one list that is dealt as a ring.

    The discards are shuffled before each round. So when the shoe empties, dealing goes on round
    the ring with no new randomness, and a saved round always resumes with the same cards.
    """

    def __init__(self, rules: Rules, cards: list[Card], dealt: int = 0) -> None:
        self.cards = cards
        self.dealt = dealt
        self.cut = rules.cut

    @classmethod
    def stacked(
        cls, rules: Rules, rng: Random | None, top: Sequence[Card] = (), seen: Sequence[Card] = ()
    ) -> "Shoe":
        """Return a shoe that has lost the cards `seen`, and deals `top` next.

        Where the shoe has no more of a card that was seen, another of its value stands in.
        Without `rng` the other cards stay in order, which is enough to replay a known round.
        """
        rest = Counter(dict.fromkeys(rules.deck, rules.decks))
        if rules.spanish_decks and (ten := next((c for c in (*top, *seen) if c not in rest), None)):
            raise no_such_card(str(ten))
        for card in top:
            rest[card] -= 1
            if rest[card] < 0:
                raise _too_many(str(card), rules.decks)
        others = list(rest.elements())
        if rng:
            rng.shuffle(others)
        if not seen:
            return cls(rules, [*top, *others])

        room = len(rules.deck) * rules.decks - len(seen)
        if room < FEWEST_CARDS:
            raise ValueError(f"the cards seen leave fewer than {FEWEST_CARDS} in the shoe")
        # Any cards of `top` past the end of the shoe come from the discards.
        discards = list(top[room:])
        missing = Counter(card.value for card in seen)
        missing.subtract(card.value for card in discards)
        to_come = others
        for wanted in (Counter(seen) - Counter(discards), Counter(others)):
            candidates, to_come = to_come, []
            for card in candidates:
                taken = wanted[card] > 0 and missing[card.value] > 0
                (discards if taken else to_come).append(card)
                wanted[card] -= taken
                missing[card.value] -= taken
        for value, count in missing.items():
            if count > 0:
                raise _too_many(value_name(value), rules.full_shoe[value - 1])
        if rng:
            rng.shuffle(to_come)  # Taking the first of each card has left the rest near the back.
        return cls(rules, [*discards, *top[:room], *to_come], len(seen))

    @property
    def spent(self) -> bool:
        """The cut card is out, so the next round begins with a shuffle."""
        return self.dealt >= self.cut

    @property
    def seen(self) -> Seen:
        """The cards dealt since the shuffle. During a round they would include the hole card."""
        return Seen.of(self.cards[: self.dealt]) if self.dealt else NONE_SEEN

    def draw(self, owner: int | None = None) -> Card:
        """Deal to an owner's box, or to the dealer. Only a tournament's piles tell them apart."""
        card = self.cards[self.dealt % len(self.cards)]
        self.dealt += 1
        return card

    def prepare(self, rng: Random) -> bool:
        """Get ready for another round. Return True if that took a full shuffle."""
        if self.spent:
            rng.shuffle(self.cards)
            self.dealt = 0
            return True
        discards = self.cards[: self.dealt]
        rng.shuffle(discards)
        self.cards[: self.dealt] = discards
        return False


def _too_many(name: str, limit: int) -> ReadError:
    message = f"too many of {name}: the shoe holds {limit}"
    return ReadError(message, "too_many", card=name, limit=limit)

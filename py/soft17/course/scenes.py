"""The scripted lessons: the first rounds, hand signals, and manners at a real table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from soft17.engine import Bet, Card, Move, Round, RoundSetup, Rules, Shoe
from soft17.engine.cards import parse_cards
from soft17.engine.wagers.paytable_bets import ANY_PAIR
from soft17.odds.asks import BET, moves_before
from soft17.odds.charts import Chart, chart_move
from soft17.training.drills import DrillQuestion


class Scene(NamedTuple):
    """One move of a round with fixed cards. The move agrees with every table's chart."""

    name: str
    cards: str
    """The player's two cards, the dealer's two, and then the cards to be drawn."""
    moves: tuple[Move, ...]
    """The moves so far, ending with the one that the player must make. A blackjack has none."""

    def round(self, rules: Rules, *, made: bool) -> Round:
        first, second, up, hole, *rest = parse_cards(self.cards)
        hits = self.moves.count(Move.HIT)
        played = _stacked(rules, (first, second, *rest[:hits]), (up, hole, *rest[hits:]), None)
        for move in self.moves if made else self.moves[:-1]:
            played.play(move)
        return played


_HIT, _STAND = Move.HIT, Move.STAND
SCENES = (
    Scene("stand", "KS QH 8D JC", (_STAND,)),
    Scene("hit", "5H 3C 8S 9D JD", (_HIT,)),
    Scene("enough", "5H 3C 8S 9D JD", (_HIT, _STAND)),
    Scene("bust", "QD 5S 8H KS 9C", (_HIT,)),
    Scene("dealer", "JH 7C 6S KD 8H", (_STAND,)),
    Scene("ace", "AD 6C 8C 9H KS", (_HIT,)),
    Scene("push", "AD 6C 8C 9H KS", (_HIT, _STAND)),
    Scene("blackjack", "AS KH 9C 7D", ()),
)


class Quiz(NamedTuple):
    name: str
    answer: str
    """The move that a hand signal means, or "a" or "b" for a question with two choices."""


SIGNALS = (
    Quiz("tap", Move.HIT),
    Quiz("wave", Move.STAND),
    Quiz("one_finger", Move.DOUBLE),
    Quiz("two_fingers", Move.SPLIT),
    Quiz("line", Move.SURRENDER),
    Quiz("scrape", Move.HIT),
    Quiz("tuck", Move.STAND),
    Quiz("turn_over", Move.DOUBLE),
)
(ANY_PAIR_PAYS,) = ANY_PAIR.usual_pays
MANNERS = (
    Quiz("payout", "a"),
    Quiz("soft_17", "b"),
    Quiz("limits", "a"),
    Quiz("buy_in", "b"),
    Quiz("chips", "b"),
    Quiz("face_up", "a"),
    Quiz("hand_held", "a"),
    Quiz("side_bet", "b"),
)


def played_out(question: DrillQuestion, move: Move, chart: Chart, rng: Random) -> Round:
    """Play the question's round to its end: `move` first, and the rest by the chart."""
    position = question.position
    rules = replace(position.rules, insurance=Move.INSURE in position.legal)
    unused = [card for card in rules.deck if card not in (position.up, *position.received)]
    while True:
        played = _stacked(rules, position.received, (position.up, rng.choice(unused)), rng)
        # Deal again if the dealer has a blackjack, which would leave no move to make.
        if played.legal_moves:
            break
    for made in (*moves_before(position), move):
        played.play(made)
    while played.legal_moves:
        played.play(chart_move(chart, played.position))
    return played


def _stacked(
    rules: Rules, player: Sequence[Card], dealer: Sequence[Card], rng: Random | None
) -> Round:
    """Deal a round with these cards on top.

    The fewest decks keep a card from appearing twice, and splits stop at two hands, the most that
    a lesson's felt holds.
    """
    decks = max(Counter([*player, *dealer]).values())
    rules = replace(rules, decks=decks, max_hands=min(2, rules.max_hands))
    (first, second, *hits), (up, hole, *draws) = player, dealer
    if not rules.hole_card:
        top = [first, up, second, *hits, hole]
    elif rules.dealer_first:
        top = [hole, first, up, second, *hits]
    else:
        top = [first, up, second, hole, *hits]
    setup = RoundSetup(rules, "", (Bet(BET),), rules.start)
    return Round(setup, Shoe.stacked(rules, rng, top + draws))

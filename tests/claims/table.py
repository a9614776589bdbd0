"""What is so at a table, found by dealing stacked rounds and by asking the solver."""

from functools import cached_property
from random import Random

from shared_cache import CACHE

from soft17 import Game, move_values
from soft17.engine import Move
from soft17.engine.tables import options_of, table_rules
from soft17.odds.charts import UP_CARDS, Cell, Kind
from soft17.odds.hands import dealer_odds
from soft17.odds.search import finish
from soft17.training.weights import syllabus
from tests.course.tables import BUILT, GAMES
from tests.random_rules import some_rules

BET = 100
_rng = Random(21)
EVERY_TABLE = (
    BUILT
    | GAMES
    | {f"random {number}": table_rules("casino", some_rules(_rng)) for number in range(16)}
)


class Table:
    def __init__(self, rules):
        self.rules = rules

    @cached_property
    def syllabus(self):
        return finish(syllabus(CACHE, self.rules))

    def play(self, player, dealer, moves=""):
        """A game after these moves. Each side's cards are in the order that it shows them."""
        if self.rules.spanish_decks:
            player, dealer = player.replace("10", "J"), dealer.replace("10", "Q")
        (first, second, *hits), (up, hole, *draws) = player.split(), dealer.split()
        if not self.rules.hole_card:
            cards = [first, up, second, *hits, hole, *draws]
        elif self.rules.dealer_first:
            cards = [hole, first, up, second, *hits, *draws]
        else:
            cards = [first, up, second, hole, *hits, *draws]
        rules = self.rules
        game = Game(rules.table, cards=" ".join(cards), rules=options_of(rules), rng=Random(0))
        game.deal(BET)
        if Move.INSURE in game.legal_moves and not moves.startswith("insure"):
            game.play("decline")
        for move in moves.split():
            if game.legal_moves:
                game.play(move)
        return game

    def net(self, player, dealer, moves=""):
        """In bets."""
        game = self.play(player, dealer, moves)
        assert not game.legal_moves
        return (game.balance - self.rules.start) / BET

    def may(self, move, player, dealer="9 8", moves=""):
        return move in self.play(player, dealer, moves).legal_moves

    def doubled_total(self, player):
        return self.play(player, "9 8", "double").round.visible.hands[0].total.best

    @property
    def hits_soft_17(self):
        return self.net("10 8", "6 A 4", "stand") < 0

    @property
    def peeks(self):
        return not self.play("10 8", "K A").legal_moves

    @property
    def hides_a_card(self):
        return len(self.play("10 8", "9 8").round.cards) == 4

    @property
    def offers_insurance(self):
        rules = self.rules
        game = Game(rules.table, cards="A A A A", rules=options_of(rules))
        game.deal(BET)
        return Move.INSURE in game.legal_moves

    @property
    def shoe_lasts(self):
        return not self.play("10 8", "9 8", "stand").shoe.spent

    def moves(self, kind, row, ups=UP_CARDS):
        """The chart's, against each of these cards."""
        return [self.syllabus.chart[Cell(Kind(kind), row, up)] for up in ups]

    def values(self, hand, up):
        return move_values(self.rules.table, hand, up, rules=options_of(self.rules))

    def dealer(self, up):
        return finish(dealer_odds(CACHE, self.rules, up, peeked=True))

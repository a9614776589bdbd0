"""A scripted learner. It remembers the rules that the English course shows, and plays by them."""

from collections import Counter

from soft17.course.scenes import MANNERS, SIGNALS
from soft17.engine import total_of
from soft17.engine.cards import parse_cards
from tests.reader import Reader
from tools import catalogue

_TEXTS = catalogue.load("en")
_QUIZ = {_TEXTS[f"course.signal.{quiz.name}"]: quiz.answer for quiz in SIGNALS} | {
    _TEXTS[f"course.manners.{quiz.name}.ask"].format(pay=11): quiz.answer for quiz in MANNERS
}


class Learner(Reader):
    def __init__(self, habit=None):
        """`habit` is a total, some up cards and the wrong move that it makes there when unaided."""
        super().__init__()
        self.habit = habit
        self.habit_met = Counter()

    def read(self, sentence):
        if sentence not in self.sentences:
            self.sentences.append(sentence)

    def choose(self, headline, cards, offered):
        """`cards` are those face up, the dealer's first. `offered` are the buttons that are on."""
        if headline in _QUIZ:
            return str(_QUIZ[headline])
        if len(offered) == 1:
            return offered[0]
        up, *hand = [card.value for card in parse_cards(" ".join(cards))]
        if headline != _TEXTS["drills.ask"]:
            self.read(headline)
        elif self.habit and total_of(hand) == (self.habit[0], False) and up in self.habit[1]:
            self.habit_met[up] += 1
            return self.habit[2]
        return self.move(hand, up, offered)

"""Holds what was typed or tapped on the board, and parses it into a question."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from soft17.coach.changes import CountRange, RuleChange
from soft17.coach.question import MARKS, BoardHand, ranks_text, rules_query
from soft17.engine import DECK, Card, Rules
from soft17.engine.bonuses import Suiting, trio_card
from soft17.engine.cards import parse_cards
from soft17.engine.reading.hands import read_hand, read_up, split_question, unseen_after
from soft17.engine.reading.rules import read_rules
from soft17.engine.reading.text import ReadError, read_switch
from soft17.odds.advice import Advice
from soft17.odds.chances import Chances

T = TypeVar("T")
SLOTS = ("hand", "up", "seen")
_SUITS = {Suiting.MIXED: "SH", Suiting.SUITED: "HH", Suiting.SPADES: "SS"}


class Board:
    """The board's input. `typed` maps each URL parameter to the text of its field."""

    def __init__(self, typed: dict[str, str]) -> None:
        self.typed = typed
        self.aim = "hand"
        """The slot that the keys fill."""
        self._read()
        self._aim_at_missing()

    def aim_at(self, slot: str) -> None:
        self.aim = slot

    def type(self, slot: str, text: str) -> None:
        hand, up = split_question(text) if slot == "hand" else (text, "")
        self._set(**{slot: hand.strip()} | ({"up": up.strip()} if up else {}))
        if slot != "seen":
            self._aim_at_missing()

    def tap(self, rank: str) -> None:
        kept = () if self.aim == "up" else self.cards[self.aim]
        self._set(**{self.aim: f"{ranks_text(kept)},{rank}".lstrip(",")})
        if self.aim == "up" or (self.aim == "hand" and len(kept) == 1):
            self._aim_at_missing()

    def take_back(self) -> None:
        if self.aim == "up" and not self.typed.get("up"):
            self.aim = "hand"
        self._set(**{self.aim: ranks_text(self.cards[self.aim][:-1])})

    def clear(self) -> None:
        self.aim = "hand"
        self._set(hand="", up="", seen="", **dict.fromkeys(MARKS, ""))

    def choose(self, rules: Rules) -> None:
        self._set(**{"table": "", "rules": ""} | rules_query(rules))

    def choose_named(self, name: str) -> None:
        """Choose rules from a table's id, optionally followed by a space and rules in shorthand."""
        if name:
            self.choose(read_rules(*name.split(maxsplit=1)))

    def type_rules(self, text: str) -> None:
        self._set(table="" if text.strip() else "casino", rules=text.strip())

    def mark(self, name: str, on: str) -> None:
        """Turn one of `MARKS` on or off. A hand that was not split is not free either."""
        self._set(**{name: "1" * bool(on)} | ({"free": ""} if name == "split" else {}))

    @property
    def suits_count(self) -> bool:
        """Whether the hand is one card from a bonus that pays by its suits."""
        values = [card.value for card in self.cards["hand"]]
        return bool(self.rules and self.rules.bonuses and trio_card(values))

    def suit(self, suiting: str) -> None:
        cards = zip(self.cards["hand"], _SUITS[Suiting(suiting)], strict=False)
        self._set(hand=",".join(card.rank + suit for card, suit in cards))

    def _aim_at_missing(self) -> None:
        """Point the keypad at the first slot that still needs cards, if there is one."""
        if len(self.cards["hand"]) < 2 or self.at_fault == "hand":
            self.aim = "hand"
        elif not self.cards["up"]:
            self.aim = "up"

    def _set(self, **texts: str) -> None:
        self.typed |= texts
        for name in [name for name, text in self.typed.items() if not text]:
            del self.typed[name]
        self._read()

    def _read(self) -> None:
        typed = self.typed
        self.error: ReadError | None = None
        self.at_fault = ""
        """The parameter that caused `error`, or "" if no single one did."""
        self.rules = self._try("rules", lambda: read_rules(typed.get("table"), typed.get("rules")))
        self.cards = {slot: self._cards(slot) for slot in SLOTS}
        self.marks = {
            name: bool(self._try(name, partial(read_switch, typed.get(name) or "0")))
            for name in MARKS
        }
        self.question = None if self.error else self._try("", self._question)

    def _cards(self, slot: str) -> Sequence[Card]:
        text, deck = self.typed.get(slot, ""), self.rules.deck if self.rules else DECK
        if slot == "up":
            cards = self._try(slot, lambda: [read_up(text, deck)] if text else [])
        else:
            read = read_hand if slot == "hand" else parse_cards
            cards = self._try(slot, lambda: read(text, deck))
        if cards is None and self.error and self.error.cause == "bust":
            # A bust hand stays visible, so that its last card can be taken back.
            with suppress(ReadError):
                return parse_cards(text, deck)
        return cards or ()

    def _question(self) -> BoardHand | None:
        hand, up, seen = self.cards.values()
        if not self.rules:
            return None
        if self.marks["split"] and self.rules.max_hands == 1:
            raise ReadError("these rules have no split", "no_split")
        unseen_after(self.rules, [*hand, *up, *seen])
        if len(hand) < 2 or not up:
            return None
        question = BoardHand(self.rules, tuple(hand), up[0], tuple(seen), **self.marks)
        question.check()
        return question

    def _try(self, parameter: str, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except ReadError as error:
            if not self.error:
                self.error, self.at_fault = error, parameter
            return None


class BoardAnswer:
    """The results for one question. They are filled in one by one as they are computed."""

    def __init__(self, question: BoardHand) -> None:
        self.question = question
        self.position = question.position
        self.advice: Advice | None = None
        self.final = False
        """True once `advice` covers every move. A split's value arrives after the others."""
        self.played_out = False
        self.chances: Chances | None = None
        self.rules: list[RuleChange] | None = None
        self.counts: CountRange | None = None

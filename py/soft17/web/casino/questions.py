"""Questions that are answered with a number."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from soft17.career.counts import Conversion, Tray, choices_around
from soft17.engine.cards import DECK
from soft17.web.drills.parts import baize, feedback, onward
from soft17.web.markup import Content, Html, el
from soft17.web.screens.widgets import button
from soft17.web.words import signed, t


class Question(NamedTuple):
    text: str
    picture: Content
    choices: Mapping[int, str]
    answer: int
    explanation: str

    def asked(self, action: str) -> list[Html]:
        numbers = (
            button(label, action, value, off=True, data_answer=True)
            for value, label in self.choices.items()
        )
        return [
            baize(self.text, self.picture),
            feedback(None, self.text),
            el("div", el("div", numbers, cls="numbers"), cls="answers"),
        ]

    def answered(self, given: int, label: str, action: str) -> list[Html]:
        return [
            baize(self.text, self.picture, focus=False),
            feedback(given == self.answer, self.verdict(given), self.explanation),
            el("div", onward(label, action), cls="answers"),
        ]

    def verdict(self, given: int) -> str:
        key = "casino.quiz.right" if given == self.answer else "casino.quiz.wrong"
        return t(key, answer=self.choices[self.answer], given=self.choices[given])


def count_question(text: str, picture: Content, count: int, why: str, rng: Random) -> Question:
    return Question(text, picture, {n: signed(n) for n in choices_around(count, rng)}, count, why)


def tray_question(decks: int, rng: Random) -> Question:
    tray = Tray.random(decks, rng)
    picture = el(
        "div",
        _pile(tray.cards, t("casino.tray.tray"), "discards"),
        _pile(len(DECK), t("casino.tray.one_deck"), "sample"),
        cls="piles",
        style=f"--most:{decks * len(DECK)}",
    )
    choices = {halves: _halves(halves) for halves in range(1, 2 * decks)}
    left = _halves(2 * decks - tray.half_decks)
    why = t("casino.tray.why", cards=tray.cards, decks=decks, left=left)
    return Question(t("casino.tray.question"), picture, choices, tray.half_decks, why)


def true_question(decks: int, rng: Random) -> Question:
    asked = Conversion.random(decks, rng)
    running, left = signed(asked.running), _halves(asked.half_decks)
    picture = figures({t("casino.true.running"): running, t("casino.true.left"): left})
    exact = 2 * asked.running / asked.half_decks
    why = f"{running} ÷ {left} {'=' if exact == round(exact, 2) else '≈'} "
    why += signed(exact, 2).rstrip("0").rstrip(".")
    return count_question(t("casino.true.question"), picture, asked.true, why, rng)


def figures(by_label: Mapping[str, str]) -> Html:
    pairs = (el("div", el("dt", label), el("dd", figure)) for label, figure in by_label.items())
    return el("dl", pairs, cls="givens")


def _pile(cards: int, caption: str, kind: str) -> Html:
    label = t("casino.tray.pile", cards=cards)
    pile = el("div", el("i", style=f"--cards:{cards}"), role="img", aria_label=label)
    return el("figure", pile, el("figcaption", caption), cls=kind)


def _halves(halves: int) -> str:
    return f"{halves // 2 or ''}{'½' * (halves % 2)}"

"""Counting down a deck against the clock."""

from collections.abc import Sequence
from time import monotonic

from soft17.career.counts import deck_to_count
from soft17.engine.cards import Card
from soft17.odds.counting import SYSTEMS
from soft17.web.app import App
from soft17.web.casino.questions import Question, count_question, figures
from soft17.web.dom import find
from soft17.web.drills.desk import desk_of
from soft17.web.drills.parts import baize, drill, feedback, onward
from soft17.web.markup import Content, Html, el
from soft17.web.pacing import Timer
from soft17.web.pieces import card_markup
from soft17.web.words import card_name, points, signed, t

BEAT = 800
"""Milliseconds before the answers come on: a finger that keeps its rhythm must not pick one."""


def install(app: App) -> None:
    countdown = Countdown(app)
    app.actions |= {
        "countdown": countdown.open,
        "countdown-turn": countdown.turn,
        "countdown-answer": countdown.answer,
    }


class Countdown:
    _question: Question

    def __init__(self, app: App) -> None:
        self._app = app
        self._desk = desk_of(app)
        self._clock = Timer(self._tick)
        self._cards: list[Card] = []
        self._held: list[Card] = []
        self._turned = 0
        self._began = 0.0
        self._tenths = 0

    def open(self, _value: str) -> None:
        self._cards, self._held = deck_to_count(self._desk.rng)
        self._turned = 0
        self._clock.cancel()
        meter = el(
            "div",
            el("span", f"0 / {len(self._cards)}", id="countdown-turned"),
            el("span", _seconds(0, 0), id="countdown-clock"),
            cls="meter",
        )
        deck = el("div", card_markup(None), id="countdown-card", data_action="countdown-turn")
        system = t(f"casino.system.{self._app.career.settings.count_system}")
        how = t("casino.deck.how", system=system, held=len(self._held))
        turn = el("div", onward(t("casino.deck.turn"), "countdown-turn"), cls="answers")
        name = t("casino.deck.name")
        self._show(
            meter, baize(name, deck, focus=False), feedback(None, t("casino.deck.go"), how), turn
        )

    def turn(self, _value: str) -> None:
        if self._turned == len(self._cards):
            self._ask()
            return
        if not self._turned:
            self._began = monotonic()
            self._tick()
        card = self._cards[self._turned]
        self._turned += 1
        find("#countdown-card").innerHTML = card_markup(card)
        find("#countdown-turned").textContent = f"{self._turned} / {len(self._cards)}"
        self._desk.say(card_name(card))
        self._app.table.cue.emit("deal")

    def answer(self, value: str) -> None:
        question, given, training = self._question, int(value), self._desk.training
        right = given == question.answer
        if right:
            training.fastest_deck = min(training.fastest_deck or self._tenths, self._tenths)
        self._desk.answer("deck", right)
        shown = question._replace(picture=self._picture(self._held))
        self._show(shown.answered(given, t("drills.again"), "countdown"))
        self._desk.say(f"{question.verdict(given)} {question.explanation}")

    def _ask(self) -> None:
        self._clock.cancel()
        self._tenths = max(1, round(10 * (monotonic() - self._began)))
        system = SYSTEMS[self._app.career.settings.count_system]
        count = sum(system.tag(card.value) for card in self._cards)
        why = t(
            "casino.deck.why", whole=signed(system.per_deck), held=signed(system.per_deck - count)
        )
        picture = self._picture([None] * len(self._held))
        self._question = count_question(t("casino.check.ask"), picture, count, why, self._desk.rng)
        body = drill(self._question.asked("countdown-answer"))
        self._desk.show("countdown", t("casino.deck.name"), body, "counting", BEAT)

    def _picture(self, held: Sequence[Card | None]) -> list[Html]:
        times = {t("casino.deck.time"): _seconds(self._tenths, 1)}
        if fastest := self._desk.training.fastest_deck:
            times[t("casino.deck.fastest")] = _seconds(fastest, 1)
        return [figures(times), el("div", map(card_markup, held), cls="held")]

    def _tick(self) -> None:
        if clock := find("#countdown-clock"):
            elapsed = monotonic() - self._began
            clock.textContent = _seconds(10 * int(elapsed), 0)
            self._clock.start(1_000 * (1 - elapsed % 1))

    def _show(self, *content: Content) -> None:
        self._desk.show("countdown", t("casino.deck.name"), drill(content), "counting")


def _seconds(tenths: int, places: int) -> str:
    return t("casino.deck.seconds", seconds=points(tenths / 10, places))

"""Questions that are answered with a number."""

from collections.abc import Mapping
from math import floor
from random import Random
from typing import NamedTuple

from soft17.counting.drills import choices_around, count_to_convert, tray_depths, tray_to_read
from soft17.counting.systems import System
from soft17.engine import Rules
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.advice import count_text
from soft17.web.ui.drills import baize, feedback
from soft17.web.ui.widgets import button


class NumberQuestion(NamedTuple):
    text: str
    picture: Content
    choices: Mapping[float, str]
    answer: float
    explanation: str
    given: float | None = None


def question_markup(t: Texts, question: NumberQuestion, action: str, next_action: Html) -> Content:
    """Draw a question. Each answer button triggers `action`, until `next_action` replaces them."""
    if question.given is None:
        numbers = (
            button(label, action, f"{value:g}", off=True, data_answer=True)
            for value, label in question.choices.items()
        )
        said, next_action = feedback(None, question.text), el("div", numbers, cls="numbers")
    else:
        right = question.given == question.answer
        said = feedback(right, verdict(t, question, question.given), question.explanation)
    picture = baize(question.text, question.picture, focus=question.given is None)
    return picture, said, el("div", next_action, cls="answers")


def verdict(t: Texts, question: NumberQuestion, given: float) -> str:
    said = "casino.quiz.right" if given == question.answer else "casino.quiz.wrong"
    return t(said, answer=question.choices[question.answer], given=question.choices[given])


def running_question(
    t: Texts, system: System, count: float, why: str, rng: Random
) -> NumberQuestion:
    return NumberQuestion(
        t("casino.check.ask"), None, _counts(t, count, system.step, rng), count, why
    )


def tray_question(t: Texts, rules: Rules, rng: Random) -> NumberQuestion:
    (dealt, cards), size = tray_to_read(rules, rng), len(rules.deck)
    discards = _pile(t, cards, t("casino.tray.tray"), "discards")
    sample = _pile(t, size, t("casino.tray.one_deck"), "sample")
    picture = el("div", discards, sample, cls="piles", style=f"--most:{rules.decks * size}")
    choices = {depth: _decks(depth) for depth in tray_depths(rules)}
    why = t("casino.tray.why", cards=cards, n=rules.decks, left=_decks(rules.decks - dealt))
    return NumberQuestion(t("casino.tray.question"), picture, choices, dealt, why)


def true_question(t: Texts, rules: Rules, rng: Random) -> NumberQuestion:
    count, decks = count_to_convert(rules, rng)
    running, left = t.signed(count), _decks(decks)
    picture = figures({t("casino.true.running"): running, t("casino.true.left"): left})
    exact = count / decks
    why = f"{running} ÷ {left} {'=' if exact == round(exact, 2) else '≈'} "
    why += t.signed(exact, 2).rstrip("0").rstrip(".")
    true = floor(exact)  # The ramp rounds down too.
    return NumberQuestion(t("casino.true.question"), picture, _counts(t, true, 1, rng), true, why)


def figures(by_label: Mapping[str, str]) -> Html:
    pairs = (el("div", el("dt", label), el("dd", figure)) for label, figure in by_label.items())
    return el("dl", pairs, cls="givens")


def _counts(t: Texts, answer: float, step: float, rng: Random) -> dict[float, str]:
    return {n * step: count_text(t, n * step) for n in choices_around(round(answer / step), rng)}


def _pile(t: Texts, cards: int, caption: str, kind: str) -> Html:
    label = t("casino.tray.pile", cards=cards)
    pile = el("div", el("i", style=f"--cards:{cards}"), role="img", aria_label=label)
    return el("figure", pile, el("figcaption", caption), cls=kind)


def _decks(decks: float) -> str:
    whole, quarters = divmod(round(4 * decks), 4)
    return f"{whole or ''}{('', '¼', '½', '¾')[quarters]}"

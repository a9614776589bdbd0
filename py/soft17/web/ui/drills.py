"""Markup that the drills share. Its styles are in css/screens/drills.css."""

from collections.abc import Sequence

from soft17.counting.systems import System
from soft17.engine import value_name
from soft17.odds.charts import UP_CARDS
from soft17.training.training import AnswerTally
from soft17.web.ui.advice import count_text
from soft17.web.ui.markup import Content, Html, el, icon
from soft17.web.ui.texts import Texts
from soft17.web.ui.widgets import button, part

SET = 10
"""The number of questions in one set."""
RIGHT_ANSWER_PAUSE = 500
"""Milliseconds to show a right answer before the next question."""
_RIGHT = {True: "yes", False: "no", None: None}


def drill(*content: Content) -> Html:
    """Wrap a drill in a box of fixed height, so that no button moves between questions."""
    return el("div", content, cls="drill")


def baize(label: str, *content: Content, focus: bool = True) -> Html:
    """Draw the drill's felt. It takes the focus, so that a stray Enter presses no answer."""
    group = {"role": "group", "aria_label": label}
    return el("div", content, id="baize", cls="baize", tabindex=-1, data_focus=focus, **group)


def progress(t: Texts, marks: Sequence[bool], length: int, at: int | None = None) -> Html:
    """Draw a tick or cross for each answer so far, and a ring at the current question."""
    pips = [el("i", mark(right), data_right=_RIGHT[right]) for right in marks]
    pips += (el("i", data_now=index == at) for index in range(len(marks), length))
    label = t("drills.progress", done=len(marks), all=length, right=sum(marks))
    return el("div", pips, cls="pips", role="img", aria_label=label)


def mark(right: bool) -> Html:
    return icon("check") if right else icon("x")


def feedback(right: bool | None, headline: str, detail: Content = None) -> Html:
    """Draw the verdict on an answer. If `right` is None, draw the question instead."""
    title = el("p", None if right is None else mark(right), el("strong", headline))
    why = el("p", detail) if detail else None
    return el("div", title, why, cls="feedback", data_right=_RIGHT[right])


def onward(label: Content, action: str, value: str | None = None) -> Html:
    """Return the button that continues the drill. It takes the place of the answer buttons."""
    return button(
        (label, key("N")),
        action,
        value,
        kind="primary onward",
        off=True,
        data_answer=True,
        data_focus=True,
        data_key="enter space n",
        aria_keyshortcuts="N",
    )


def key(letter: str) -> Html:
    return el("kbd", letter.upper(), aria_hidden="true")


def score(t: Texts, marks: Sequence[bool], caption: str) -> Html:
    figure = el("p", el("b", sum(marks)), f" / {len(marks)}")
    return el("div", figure, progress(t, marks, len(marks)), el("p", caption), cls="score")


def listing(heading: str, lines: Sequence[tuple[Content, str]]) -> Html:
    items = (el("li", el("span", what), " ", el("b", figure), cls="row") for what, figure in lines)
    return part(heading, el("ul", items, cls="rows listing"))


def misses(t: Texts, best_moves: Sequence[tuple[str, str]]) -> Html | None:
    return listing(t("drills.misses"), list(dict.fromkeys(best_moves))) if best_moves else None


def count_tags(t: Texts, system: System) -> Html:
    cards: dict[float, list[str]] = {}
    for value in UP_CARDS:
        if not (value == 7 and system.red_seven):
            name = value_name(value).replace("10", "10 J Q K")
            cards.setdefault(system.tags[value - 1], []).append(name)
    if system.red_seven:
        black = system.tags[7 - 1]
        cards.setdefault(black, []).append(t("counting.black_seven"))
        cards.setdefault(black + system.red_seven, []).append(t("counting.red_seven"))
    groups = (
        el("div", el("dt", " ".join(cards[tag])), el("dd", count_text(t, tag)))
        for tag in sorted(cards, reverse=True)
    )
    return el("dl", groups, cls="count-tags")


def praise(t: Texts, marks: Sequence[bool]) -> str:
    share = sum(marks) / len(marks)
    return t("drills.praise." + ("all" if share == 1 else "most" if share >= 0.7 else "some"))


def tally_text(t: Texts, tally: AnswerTally, otherwise: str) -> str:
    if not tally.asked:
        return otherwise
    share = t.percent(tally.right / tally.asked)
    return t("drills.tally", share=share, asked=tally.asked, streak=tally.best_streak)

"""Draws the first page, and the page of each question."""

from soft17.web.features.next_table.form import RESULT, START
from soft17.web.features.next_table.pictures import picture
from soft17.web.features.next_table.questions import GAMES, QUESTIONS, Survey
from soft17.web.ui import Content, Html, Texts, el, icon, plain_button
from soft17.web.ui.widgets import aside, button, buttons, part, row, rows


def start(t: Texts) -> Content:
    games = (
        row(None, t(f"casino.preset.{name}"), t(f"next_table.game.{name}"), "next-game", name)
        for name in GAMES
    )
    return (
        heading("p", t("next_table.lead"), START),
        button(t("next_table.begin"), "next-game", "", kind="primary"),
        part(t("next_table.known"), rows(games), aside(t("next_table.not_offered"))),
    )


def question(t: Texts, survey: Survey, name: str) -> Content:
    asked, given = survey.asked, survey.answers.get(name)

    def answer(value: str) -> Html:
        content = picture(name, value), el("span", answer_text(t, name, value))
        chosen = value == given
        return plain_button(
            (content, icon("check") if chosen else None),
            "next-answer",
            f"{name} {value}",
            cls="row",
            aria_current="true" if chosen else None,
        )

    at, whole = [*QUESTIONS].index(name) + 1, len(QUESTIONS)
    count = el("span", t("next_table.count", at=at, all=whole), " ", cls="unseen")
    dots = (el("i", data_reached=number < at) for number in range(whole))
    back = [START, *asked][asked.index(name)]
    return (
        el("div", dots, id="next-progress", aria_hidden="true"),
        heading("h3", (count, t(f"next_table.{name}.question")), name),
        el("div", map(answer, survey.offered(name)), cls="rows table-answers"),
        button(t("next_table.unknown"), "next-answer", name),
        buttons(
            button(t("next_table.previous"), "next-step", back, kind="quiet", id="next-back"),
            button(t("next_table.skip"), "next-step", RESULT, kind="quiet"),
        ),
    )


def answer_text(t: Texts, name: str, answer: str) -> str:
    if name == "decks":
        return t("coach.rules.decks", n=int(answer))
    return t(f"next_table.{name}.{answer}")


def heading(tag: str, words: Content, step: str) -> Html:
    """Draw what a step begins with. It takes the focus, so that screen readers start there."""
    marks = {"tabindex": -1, "data_focus": True}
    return el(tag, words, id=f"next-{step}-heading", cls="next-heading", data_reveal=step, **marks)

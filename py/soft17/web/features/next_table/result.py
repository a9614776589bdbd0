"""Draws the last page: the cost, the rank, the rule to ask about, and what to do next."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from soft17.coach.question import rules_query
from soft17.counting.typed import plain_amount
from soft17.engine.reading.shorthand import write_rules
from soft17.planning.earnings import USUAL_PACE
from soft17.web.features.next_table.asking import answer_text, heading
from soft17.web.features.next_table.costs import Doubt
from soft17.web.features.next_table.form import CURRENCIES, RESULT, TableForm
from soft17.web.features.next_table.questions import Survey
from soft17.web.platform.money import currency_name, money
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.advice import rules_text
from soft17.web.ui.widgets import (
    aside,
    button,
    buttons,
    folded,
    part,
    row,
    rows,
    screen_value,
    text_line,
    working,
)


@dataclass
class TableFindings:
    """What has been worked out about the table so far."""

    edge: float | None = None
    presets: dict[str, float] = field(default_factory=dict)
    """The edges of the presets that it is ranked among."""
    doubt: Doubt | None = None


def result(t: Texts, form: TableForm, found: TableFindings, kept_as: str, note: str) -> Content:
    rules = form.survey.rules
    card = screen_value(**rules_query(rules))
    amounts = {"bet": plain_amount(form.bet), "bankroll": plain_amount(form.bankroll)}
    plan = screen_value(rules=write_rules(rules), **amounts)
    keep = t("next_table.kept" if kept_as else "next_table.keep")
    return (
        heading("div", _headline(t, form, found.edge), RESULT),
        _bet(t, form),
        button(t("next_table.card"), "card", card, kind="primary"),
        buttons(
            button(t("next_table.practise"), "next-practise"),
            button(t("next_table.plan"), "plan", plan),
            button(keep, "next-keep", off=bool(kept_as)),
        ),
        el("p", note, id="next-note", cls="aside", data_reveal=note) if note else None,
        _doubt(t, form, found.doubt),
        None if found.edge is None else _ranking(t, form, found.edge, found.presets),
        _answers(t, form.survey),
        folded(t("next_table.how"), _method(t, form, found.edge), id="next-method"),
        button(t("next_table.again"), "next-again", kind="quiet"),
    )


def sentence(t: Texts, form: TableForm, edge: float) -> str:
    key = "next_table.gains" if edge < 0 else "next_table.costs"
    hourly = money(abs(form.hourly(edge)), form.currency)
    return t(key, bet=money(form.bet, form.currency), amount=hourly)


def bet_error(t: Texts, form: TableForm) -> str:
    error = form.bet_error
    return t(f"reading.{error.cause}", **error.facts) if error else ""


def _headline(t: Texts, form: TableForm, edge: float | None) -> Content:
    if edge is None:
        return working(t("next_table.working"))
    amount = money(abs(form.hourly(edge)), form.currency)
    before, _, after = sentence(t, form, edge).rpartition(amount)
    words = el("p", before, el("b", amount, data_testid="hourly-cost"), after)
    return words, aside(t("next_table.rare" if edge < 0 else "next_table.average"))


def _bet(t: Texts, form: TableForm) -> Html:
    error = bet_error(t, form)
    box = text_line("next-bet", form.bet_text, "next-bet-error" if error else None)
    names = (
        el("option", currency_name(code), value=code, selected=code == form.currency)
        for code in CURRENCIES
    )
    menu = el("select", names, cls="field", data_change="next-currency")
    return el(
        "div",
        el("label", el("span", t("next_table.bet")), box),
        el("label", el("span", t("next_table.currency")), menu),
        el("p", error, id="next-bet-error", cls="aside") if error else None,
        id="next-stake",
    )


def _doubt(t: Texts, form: TableForm, doubt: Doubt | None) -> Html | None:
    survey = form.survey
    if not survey.unknown:
        return None
    content: Content = working(t("next_table.weighing"))
    if doubt:
        name, swing = doubt.question, money(form.hourly(doubt.swing), form.currency)
        assumed = answer_text(t, name, survey.answer(name))
        content = (
            el("p", t("next_table.ask"), " ", el("q", t(f"next_table.{name}.ask"))),
            aside(t("next_table.swing", amount=swing, assumed=assumed)),
            button(t("next_table.answer"), "next-change", name),
        )
    return el("div", part(t("next_table.doubt"), content), id="next-doubt")


def _ranking(t: Texts, form: TableForm, edge: float, presets: Mapping[str, float]) -> Html:
    cheaper = sum(other < edge for other in presets.values())
    ranked = [(edge, t("next_table.this"), True)]
    ranked += [(other, t(f"casino.preset.{name}"), False) for name, other in presets.items()]
    lines = (
        el(
            "li",
            el("span", name),
            " ",
            el("b", money(form.hourly(each), form.currency)),
            aria_current="true" if own else None,
        )
        for each, name, own in sorted(ranked, key=lambda line: line[0])
    )
    summary = t("next_table.rank", place=cheaper + 1, all=len(ranked))
    return folded(summary, aside(t("next_table.ranked")), el("ol", lines), id="next-rank")


def _answers(t: Texts, survey: Survey) -> Html:
    def line(name: str) -> Html:
        answer = answer_text(t, name, survey.answer(name))
        if name in survey.unknown:
            answer = t("next_table.assumed", answer=answer)
        return row(None, t(f"next_table.{name}.name"), answer, "next-change", name)

    summary = t("next_table.answers")
    if survey.game:
        summary = t("next_table.check", game=t(f"casino.preset.{survey.game}"))
    return folded(summary, rows(map(line, survey.asked)), id="next-answers")


def _method(t: Texts, form: TableForm, edge: float | None) -> Content:
    rules = aside(rules_text(t, form.survey.rules))
    if edge is None:
        return rules
    return aside(t("next_table.method", edge=t.percent(edge, 2), pace=USUAL_PACE)), rules

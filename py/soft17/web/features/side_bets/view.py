"""Draws what a side bet costs: in a sentence, line by line, beside the others, and by decks."""

from collections.abc import Mapping
from dataclasses import replace
from math import floor, log10

from soft17.engine.options import RULE_OPTIONS
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.odds.side_bets import side_bet_odds
from soft17.profile.endings import tone_of
from soft17.web.features.side_bets.form import AMOUNTS, SideBetForm
from soft17.web.ui import Content, Html, Texts, el, plain_button
from soft17.web.ui.advice import rules_text
from soft17.web.ui.figures.tables import amount, table
from soft17.web.ui.side_bets import exactly, side_bet_name
from soft17.web.ui.widgets import aside, button, drop_down, folded, part, rows, text_line

_WHOLE_FROM = 5
"""From here up, a cost in whole points is right to within a tenth of itself."""


def sentence(t: Texts, form: SideBetForm, main: float | None) -> str:
    """Say what the side bet costs in an hour, and then the main bet, once its edge is known."""
    edge = side_bet_odds(form.rules, form.bet.name).edge
    stake, bet = (exactly(t, form.amounts[name]) for name in ("stake", "bet"))
    kind = "costs" if edge > 0 else "wins" if edge else "fair"
    name, cost = side_bet_name(t, form.bet.name), _cost(t, form.hourly(edge))
    said = [t(f"side_bets.lead.{kind}", stake=stake, name=name, cost=cost)]
    if main is not None:
        key = "side_bets.lead.main_wins" if main < 0 else "side_bets.lead.main_costs"
        said.append(t(key, bet=bet, cost=_cost(t, form.hourly(main, "bet"))))
    return " ".join(said).replace("。 ", "。")


def lead(t: Texts, form: SideBetForm, main: float | None) -> Content:
    names = {name: side_bet_name(t, name) for name in PAYTABLE_BETS}
    return (
        el("p", sentence(t, form, main), id="side-lead", cls="lead-box", tabindex=-1),
        rows(drop_down(t("side_bets.field.side"), "side-side", names, form.bet.name)),
        _errors(t, form, "rules", "side"),
    )


def paytable(t: Texts, form: SideBetForm) -> Html:
    bet, odds = form.bet, side_bet_odds(form.rules, form.bet.name)
    lines: list[tuple[Content, ...]] = []
    for index, (line, chance) in enumerate(zip(bet.lines, odds.chances, strict=True)):
        name = t(f"table.{bet.name}.{line.name}", n=line.cards)
        label = t("side_bets.pay_of", line=name)
        box = _box(form, f"pay-{index}", exactly(t, odds.pays[index]), aria_label=label)
        lines.append((name, _chance(t, chance), box))
    lines.append((t("side_bets.no_line"), _chance(t, odds.losing), t("side_bets.loses")))
    heads = "", t("side_bets.chance"), t("side_bets.pays")
    edge = el("b", t.percent(odds.edge, 2), data_testid="side-edge", data_good=odds.edge < 0)
    fields = ["pays", *(f"pay-{index}" for index in range(len(bet.lines)))]
    changed = odds.pays != bet.usual_pays or any(field in form.errors for field in fields)
    reset = button(t("side_bets.usual"), "side-usual") if changed else None
    return el(
        "div",
        aside(t(f"side_bets.about.{bet.name}")),
        table(heads, lines),
        _errors(t, form, *fields),
        el("div", el("p", t("side_bets.edge"), " ", edge), reset, id="side-edge"),
        aside(t("side_bets.favours")) if odds.edge < 0 else None,
        id="side-paytable",
        cls="part",
    )


def ranking(t: Texts, form: SideBetForm, main: float | None) -> Html:
    """List the bets from the cheapest, with the main bet last for comparison."""
    edges = {name: side_bet_odds(form.rules, name).edge for name in PAYTABLE_BETS}
    lines: list[tuple[Content, ...]] = []
    for name in sorted(edges, key=lambda name: edges[name]):
        current = "true" if name == form.bet.name else None
        label = plain_button(side_bet_name(t, name), "side-show", name, aria_current=current)
        lines.append((label, *_figures(t, edges[name], form.hourly(edges[name]))))
    if main is not None:
        label = el("span", t("side_bets.main", bet=exactly(t, form.amounts["bet"])))
        lines.append((label, *_figures(t, main, form.hourly(main, "bet"))))
    heads = "", t("side_bets.edge"), t("side_bets.an_hour")
    ahead = aside(t("side_bets.minus")) if min(main or 0, *edges.values()) < 0 else None
    return el("div", part(t("side_bets.ranked"), table(heads, lines), ahead), id="side-ranking")


def by_decks(t: Texts, form: SideBetForm) -> Html:
    lines = []
    for decks in map(int, map(str, RULE_OPTIONS["decks"].values)):
        edge = side_bet_odds(replace(form.rules, decks=decks), form.bet.name).edge
        current = "true" if decks == form.rules.decks else None
        label = el("span", t("coach.rules.decks", n=decks), aria_current=current)
        lines.append((label, *_figures(t, edge, form.hourly(edge))))
    title = t("side_bets.by_decks", name=side_bet_name(t, form.bet.name))
    heads = "", t("side_bets.edge"), t("side_bets.an_hour")
    return el("div", part(title, table(heads, lines)), id="side-decks")


def assumptions(t: Texts, form: SideBetForm, named: Mapping[str, str]) -> Html:
    """Draw the amounts, and the choice of rules. `named` gives the labels of those on offer."""
    boxes = (
        el("label", el("span", _label(t, name)), _box(form, name, exactly(t, form.amounts[name])))
        for name in AMOUNTS
    )
    labels = {**named, form.rules_typed: named.get(form.rules_typed, form.rules_typed)}
    return part(
        t("side_bets.assumed"),
        el("div", boxes, id="side-amounts"),
        _errors(t, form, *AMOUNTS),
        rows(drop_down(_label(t, "rules"), "side-rules", labels, form.rules_typed)),
        aside(rules_text(t, form.rules)),
    )


def method(t: Texts) -> Html:
    return folded(t("side_bets.how"), aside(t("side_bets.method")), aside(t("side_bets.names")))


def edge_figure(t: Texts, edge: float) -> Html:
    return el("span", t.percent(edge, 2), data_tone=tone_of(1) if edge < 0 else None)


def error_text(t: Texts, form: SideBetForm, field: str) -> str:
    error = form.errors[field][1]
    problem = t(f"reading.{error.cause}", **error.facts)
    return t("side_bets.error", field=_label(t, field), problem=problem)


def _label(t: Texts, field: str) -> str:
    return t("side_bets.pays") if field.startswith("pay") else t(f"side_bets.field.{field}")


def _errors(t: Texts, form: SideBetForm, *fields: str) -> list[Html]:
    return [
        el("p", error_text(t, form, field), id=f"side-{field}-error", cls="side-error")
        for field in fields
        if field in form.errors
    ]


def _box(form: SideBetForm, field: str, text: str, **attributes: str) -> Html:
    typed, fault = text, None
    if field in form.errors:
        typed, fault = form.errors[field][0], f"side-{field}-error"
    return text_line(f"side-{field}", typed, fault, inputmode="decimal", **attributes)


def _figures(t: Texts, edge: float, hourly: float) -> tuple[Content, Content]:
    return edge_figure(t, edge), amount(t, hourly)


def _cost(t: Texts, hourly: float) -> str:
    size = abs(hourly)
    return t.points(size) if size >= _WHOLE_FROM else amount(t, size)


def _chance(t: Texts, share: float) -> Content:
    """Give a chance to three significant digits, and a small one as "1 in so many" too."""
    if not share:
        return t("side_bets.never")
    percent = t.percent(share, max(1, -floor(log10(share))))
    one_in = t("side_bets.one_in", n=round(1 / share)) if share < 0.1 else None
    return percent, one_in and (" ", el("small", one_in))

"""Draws the coach's panel, and the screen of move values and dealer totals that it opens."""

from collections.abc import Sequence

from soft17.coach.strategy import CHART, INDEXES, Strategy
from soft17.engine import Move, Position, value_name
from soft17.odds.advice import Advice
from soft17.odds.decisions import Decision
from soft17.web.features.coach.messages import Message, explanation, standard_name
from soft17.web.ui import Content, Html, Texts, el, icon, plain_button
from soft17.web.ui.advice import amount, caveats, index_count, lesson_link
from soft17.web.ui.bars import dealer_bars, showdown_bar, value_bars
from soft17.web.ui.games import move_name
from soft17.web.ui.widgets import aside, button, part


def offer(t: Texts, decisions: Sequence[Decision]) -> Content:
    worst = max(decisions, key=lambda made: made.cost)
    best = move_name(t, worst.position, worst.wanted)
    return t("coach.offer.text", best=best), " ", plain_button(t("coach.offer.accept"), "coach-on")


def panel(t: Texts, message: Message) -> Html:
    small_print = " · ".join(message.small_print)
    why = el("p", message.sentence, small_print and (" ", el("small", small_print)), id="why")
    label = icon("chart-bar"), el("span", t("coach.open"))
    more = plain_button(label, "show-values", aria_haspopup="dialog")
    return el("div", why, None if message.tone == "waiting" else more, data_message=message.tone)


def values(
    t: Texts, position: Position, advice: Advice, strategy: Strategy, made: Move | None
) -> Content:
    insuring = Move.INSURE in position.legal
    total = position.hand.total.best
    notes = [
        t("coach.values.whole_round") if insuring else None,
        t("coach.values.this_hand") if len(position.hands) > 1 else None,
        t("coach.values.with_prize") if advice.prize else None,
        *caveats(t, advice),
    ]
    worths = value_bars(t, position, advice, made=made), [aside(note) for note in notes if note]
    showdown = showdown_bar(t, advice.win, advice.push, advice.lose)
    standing = part(t("coach.values.standing", total=total), showdown)
    up = value_name(position.up.value)
    return [
        el("p", explanation(t, position, advice, strategy), cls="reason"),
        lesson_link(t, strategy.chart, position, strategy.move(position, advice), made),
        part(t("coach.values.moves", bet=position.bet), worths),
        _standards(t, position, advice, strategy),
        standing if Move.STAND in position.legal else None,
        part(t("coach.values.dealer", up=up), dealer_bars(t, position, advice)),
        button((icon("grid-3x3"), t("menu.chart.name")), "chart"),
    ]


def _standards(t: Texts, position: Position, advice: Advice, strategy: Strategy) -> Html | None:
    """Compare each strategy's move with the chart's. Return None if they all agree."""
    moves = strategy.moves(position, advice)
    if len(set(moves.values())) == 1:
        return None

    def line(name: str, move: Move) -> Html:
        gain = (advice.values[move] - advice.values[moves[CHART]]) * position.bet
        change = t(f"coach.values.{'gain' if gain > 0 else 'loss'}", points=amount(t, abs(gain)))
        count = index_count(t, strategy.system, position) if name == INDEXES else None
        head = el("th", standard_name(t, strategy, name), " ", el("small", count), scope="row")
        named = el("td", move_name(t, position, move))
        return el("tr", head, named, el("td", change if gain else None))

    lines = (line(name, move) for name, move in moves.items())
    return part(t("coach.values.differ"), el("table", el("tbody", lines), cls="standards"))

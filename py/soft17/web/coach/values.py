"""The sheet behind a hint: what each move is worth, and where the dealer ends up."""

from soft17.career.standards import CHART, INDEXES, Standard
from soft17.engine.cards import value_name
from soft17.engine.moves import Move
from soft17.engine.position import Position
from soft17.odds.advice import Advice
from soft17.odds.charts import cell_of
from soft17.web.app import App
from soft17.web.coach.bars import dealer_bars, showdown_bar, value_bars
from soft17.web.coach.messages import explanation
from soft17.web.coach.wording import amount, caveats, cell_name, move_name, true_count
from soft17.web.markup import Html, el
from soft17.web.screens.widgets import aside, button, part
from soft17.web.words import icon, t


def show_values(
    app: App, position: Position, advice: Advice, standard: Standard, made: Move | None = None
) -> None:
    insuring = Move.INSURE in position.legal
    total = position.hand.total.best
    notes = [
        t("coach.values.whole_round") if insuring else None,
        t("coach.values.this_hand") if len(position.hands) > 1 else None,
        t("coach.values.with_prize") if advice.prize else None,
        *caveats(advice),
        t("coach.fell_back") if standard.fell_back else None,
    ]
    body = [
        el("p", explanation(position, advice, standard), cls="reason"),
        part(
            t("coach.values.moves", bet=position.bet),
            value_bars(position, advice, made=made),
            [aside(note) for note in notes if note],
        ),
        _standards(position, advice, standard),
        part(t("coach.values.standing", total=total), showdown_bar(advice))
        if Move.STAND in position.legal
        else None,
        part(
            t("coach.values.dealer", up=value_name(position.up.value)),
            dealer_bars(position, advice),
        ),
        button((icon("grid-3x3"), t("menu.chart.name")), "chart", "values"),
    ]
    app.sheet.open("values", cell_name(cell_of(position)), body)


def _standards(position: Position, advice: Advice, standard: Standard) -> Html | None:
    """Each standard's move and its gain over the chart's, where they do not all agree."""
    moves = standard.moves(position, advice)
    if len(set(moves.values())) == 1:
        return None

    def line(name: str, move: Move) -> Html:
        gain = (advice.values[move] - advice.values[moves[CHART]]) * position.bet
        change = t(f"coach.values.{'gain' if gain > 0 else 'loss'}", points=amount(abs(gain)))
        count = t("coach.values.count", count=true_count(position)) if name == INDEXES else None
        return el(
            "tr",
            el("th", t(f"coach.standard.{name}"), " ", el("small", count), scope="row"),
            el("td", move_name(move)),
            el("td", change if gain else None),
        )

    lines = (line(name, move) for name, move in moves.items())
    return part(t("coach.values.differ"), el("table", el("tbody", lines), cls="standards"))

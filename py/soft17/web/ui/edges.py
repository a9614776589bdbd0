"""The note on how the house edge is computed, with the fresh-shoe edge for comparison."""

from soft17.engine import Rules
from soft17.web.ui.markup import Html
from soft17.web.ui.texts import Texts
from soft17.web.ui.widgets import aside, folded


def fresh_edge(t: Texts, rules: Rules, edge: float | None) -> Html | None:
    if edge is None or not rules.penetration:
        return None
    return aside(t("casino.rules.fresh", edge=t.percent(edge, 2)))


def usual_chart_text(t: Texts, cost: float | None) -> str:
    """Say what the usual chart gives up at another game. None means that it is being worked out."""
    return t("chart.usual", cost="…" if cost is None else t.percent(max(0.0, cost), 2))


def edge_method(t: Texts, rules: Rules, fresh: float | None) -> Html:
    content = aside(t("casino.rules.about")), fresh_edge(t, rules, fresh)
    return folded(t("casino.rules.how"), content, id="edge-method")

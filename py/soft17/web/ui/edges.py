"""The fresh-shoe edge, which stands in the fold under a lasting shoe's edge as dealt."""

from soft17.engine import Rules
from soft17.odds.fresh import known_odds
from soft17.web.ui.markup import Html
from soft17.web.ui.texts import Texts
from soft17.web.ui.widgets import aside, folded


def fresh_edge(t: Texts, rules: Rules) -> Html | None:
    odds = known_odds(rules) if rules.penetration else None
    return aside(t("casino.rules.fresh", edge=t.percent(odds.edge, 2))) if odds else None


def edge_method(t: Texts, rules: Rules) -> Html:
    content = aside(t("casino.rules.about")), fresh_edge(t, rules)
    return folded(t("casino.rules.how"), content, id="edge-method")

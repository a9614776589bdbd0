"""Draws the rules screen's opening sentence, its progress bar, and its footer with the edge."""

from collections.abc import Sequence

from soft17.engine import Rules
from soft17.engine.reading.shorthand import write_rules
from soft17.profile.seat import Seat
from soft17.web.features.rules.state import Draft, shift
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.side_bets import side_bet_name
from soft17.web.ui.widgets import aside, button, row, rows, screen_value

_STAKED = 10_000


def lead(t: Texts, rules: Rules, edge: float | None) -> Html:
    words = t("rules.lead.unknown")
    if edge is not None:
        key = "rules.lead.wins" if edge < 0 else "rules.lead.loses"
        if rules.penetration:
            key = "rules.lead.chart_wins" if edge < 0 else "rules.lead.chart_loses"
        words = t(key, points=abs(round(_STAKED * edge)), staked=_STAKED)
    return el("p", words, id="rules-lead")


def pricing(t: Texts, draft: Draft, folds: Sequence[str], *, stopped: bool) -> Html:
    """Explain the figure beside each choice, with a button that stops or resumes computing them."""
    choices = draft.choices(*folds)
    done, wanted = sum(choice in draft.edges for choice in choices), len(choices)
    way: Content = None
    if done < wanted:
        label = t("rules.pricing.resume" if stopped else "rules.pricing.stop")
        way = button(label, "rules-pricing", id="rules-pricing")
    bar = el("progress", max=wanted, value=done, aria_label=t("rules.pricing.working"))
    words = el("div", aside(t("rules.pricing.about")), bar if way else None)
    return el("div", words, way, cls="rules-line pricing")


def side_bets(t: Texts, draft: Rules, seated: Rules) -> Html:
    """Draw the way to the side bets' screen, which prices them at the rules being edited."""
    names = t.listed([side_bet_name(t, name) for name in draft.side_bets])
    query = screen_value(rules=write_rules(draft)) if draft != seated else None
    detail = names or t("side_bets.rules.none")
    return rows(row(icon("circle-dot"), t("menu.side-bets.name"), detail, "side-bets", query))


def foot(
    t: Texts, draft: Rules, seat: Seat, edge: float | None, usual: float | None, done: float | None
) -> Html:
    """Draw the footer. `usual` is the standard rules' edge, and `done` is the search's progress."""
    next_action = button(t("casino.rules.apply"), "rules-apply", kind="primary")
    if draft == seat.rules:
        next_action = button(t("casino.rules.in_play"), "rules-apply", off=True)
    elif seat.in_round:
        next_action = button(t("casino.rules.finish_first"), "rules-apply", off=True)
    content: Content = button(t("casino.rules.work_out"), "rules-work", data_focus=True)
    if edge is not None:
        shown = el("b", t.percent(edge, 2), data_testid="house-edge")
        content = shown, aside(_difference(t, edge, usual))
    elif done is not None:
        bar = el("progress", max=1, value=done, aria_labelledby="edge-label")
        content = bar, button(t("casino.rules.cancel"), "rules-cancel")
    line = el("div", el("span", t("casino.rules.edge"), id="edge-label"), content, cls="edge-line")
    leaving = others_leaving(t, draft, seat)
    notice = el("p", leaving, id="rules-others", role="status") if leaving else None
    return el("div", line, next_action, notice, id="rules-foot")


def others_leaving(t: Texts, rules: Rules, seat: Seat) -> str:
    """Say how many other players must leave under these rules. Return "" if none must."""
    if (leaving := seat.others - rules.most_others) <= 0:
        return ""
    return t("rules.others_leave", n=leaving)


def spoken_edge(t: Texts, edge: float, usual: float | None) -> str:
    return f"{t('casino.rules.edge')} {t.percent(edge, 2)}. {_difference(t, edge, usual)}"


def _difference(t: Texts, edge: float, usual: float | None) -> str:
    if edge < 0:
        return t("casino.rules.player_ahead")
    if usual is None:
        return ""
    if not (gap := shift(usual, edge)):
        return t("casino.rules.same")
    return t("casino.rules.worse" if gap > 0 else "casino.rules.better", gap=t.signed(gap, 2))

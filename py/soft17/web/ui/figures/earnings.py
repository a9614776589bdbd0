"""Shows what a bet ramp earns per hour, for both the planner and the ramp editor."""

from soft17.counting.ramps import Bets
from soft17.planning.by_count import ByCount
from soft17.planning.ramps import Earnings, earnings
from soft17.web.ui.figures.tables import amount, net, roughly, table
from soft17.web.ui.markup import Content
from soft17.web.ui.texts import Texts
from soft17.web.ui.widgets import folded

USUAL_PACE = 70
"""Rounds an hour, at a table with a few others."""
_SIT_OUT_UNDER = (-2, -1, 0, 1)


def ramp_figures(t: Texts, counts: ByCount, bet: float, ramp: Bets, pace: float) -> Content:
    earned = earnings(counts, bet, ramp)
    figures = {
        "gain": net(t, earned.mean * pace),
        "deviation": "±" + amount(t, earned.deviation * pace**0.5),
        "long_run": _long_run(t, earned),
        "average_bet": amount(t, earned.average_bet),
    }
    heads = [t(f"plan.sit_out.{name}") for name in ("when", "played", "gain", "long_run")]
    sitting = []
    for count in _SIT_OUT_UNDER:
        sitting_out = earnings(counts, bet, ramp, count)
        cells = (
            t.percent(sitting_out.played),
            net(t, sitting_out.mean * pace),
            _long_run(t, sitting_out),
        )
        sitting.append((t.signed(count), *cells))
    named = ((t(f"plan.ramp.{name}"), figure) for name, figure in figures.items())
    return table((), named), folded(t("plan.sit_out.name"), table(heads, sitting))


def _long_run(t: Texts, earned: Earnings) -> str:
    return roughly(t, earned.long_run) if earned.mean > 0 else t("plan.ramp.never")

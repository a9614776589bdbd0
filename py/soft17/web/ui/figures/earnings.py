"""Shows what a bet ramp earns per hour, for both the planner and the ramp editor."""

from soft17.counting.ramps import sitting_out_under
from soft17.planning.by_count import ByCount
from soft17.planning.earnings import Earnings, earnings, typical_count
from soft17.profile.counter import Ramp
from soft17.web.ui.figures.tables import amount, net, roughly, table
from soft17.web.ui.markup import Content
from soft17.web.ui.texts import Texts
from soft17.web.ui.widgets import folded

_SIT_OUT_UNDER = (-2, -1, 0, 1)
"""True counts, measured from a fresh shoe's."""


def ramp_figures(t: Texts, counts: ByCount, ramp: Ramp, pace: float) -> Content:
    earned = earnings(counts, ramp)
    gain, deviation = earned.an_hour(pace)
    figures = {
        "gain": net(t, gain),
        "deviation": "±" + amount(t, deviation),
        "long_run": _long_run(t, earned),
        "average_bet": amount(t, earned.average_bet),
    }
    heads = [t(f"plan.sit_out.{name}") for name in ("when", "played", "gain", "long_run")]
    sitting = []
    for count in dict.fromkeys(typical_count(counts, true) for true in _SIT_OUT_UNDER):
        sitting_out = earnings(counts, sitting_out_under(ramp, count))
        cells = (
            t.percent(sitting_out.played),
            net(t, sitting_out.mean * pace),
            _long_run(t, sitting_out),
        )
        sitting.append((t.signed(count), *cells))
    named = ((t(f"plan.ramp.{name}"), figure) for name, figure in figures.items())
    return table((), named), folded(t("plan.sit_out.name"), table(heads, sitting))


def _long_run(t: Texts, earned: Earnings) -> str:
    return roughly(t, earned.n0) if earned.mean > 0 else t("plan.ramp.never")

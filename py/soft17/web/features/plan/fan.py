"""The fan chart of a bankroll over time, and the same as a table."""

from soft17.web.features.plan.state import QUARTERS, SHARES, Outlook, rounds_at
from soft17.web.ui import Html, Texts, el
from soft17.web.ui.figures.plots import Plot, round_ticks
from soft17.web.ui.figures.tables import amount, chance, table
from soft17.web.ui.widgets import folded


def fan_chart(t: Texts, outlook: Outlook) -> Html:
    plan = outlook.trip.plan
    held = {0: [plan.bankroll] * len(SHARES)} | {
        rounds: [plan.bankroll + net for net in nets] for rounds, nets in outlook.fan.items()
    }
    lines = [[(rounds, row[n]) for rounds, row in held.items()] for n in range(len(SHARES))]
    low, lower, middle, higher, high = lines
    ticks = round_ticks(min(v for _, v in low), max(v for _, v in high))
    plot = Plot({tick: t.points(tick) for tick in ticks}, plan.rounds)
    shapes = (
        plot.shape("polygon", "most", low + high[::-1]),
        plot.shape("polygon", "half", lower + higher[::-1]),
        plot.shape("polyline", "expected", [(0, plan.bankroll), (plan.rounds, plan.bankroll)]),
        plot.shape("polyline", "actual", middle),
    )
    ends = {"low": low[-1][1], "middle": middle[-1][1], "high": high[-1][1]}
    description = t("plan.fan.told", **{name: amount(t, value) for name, value in ends.items()})
    keys = (el("li", t(f"plan.fan.{name}"), cls=name) for name in ("actual", "half", "most"))
    heads = [t(f"plan.fan.{name}") for name in ("after", *ends, "broke")]
    rows = (
        (
            _hours(t, rounds / outlook.pace),
            *(amount(t, value) for value in held[rounds][::2]),
            chance(t, outlook.ruins[rounds]),
        )
        for rounds in sorted({rounds_at(plan, share) for share in QUARTERS})
    )
    return el(
        "div",
        el("h3", t("plan.fan.name")),
        plot.draw(shapes, description, _hours(t, plan.rounds / outlook.pace)),
        el("ul", keys, cls="keys"),
        folded(t("plan.fan.as_table"), table(heads, rows)),
        id="plan-fan",
    )


def _hours(t: Texts, hours: float) -> str:
    return t("plan.fan.hours", hours=amount(t, hours))

"""What a ramp earns, the ramp that is suggested, and two systems side by side."""

from soft17.counting.correlations import Correlations
from soft17.counting.ramps import sitting_out_under
from soft17.planning.by_count import ByCount
from soft17.planning.comparisons import SystemRating
from soft17.planning.earnings import Earnings, earnings, typical_count
from soft17.web.features.plan.ramp_state import RampAnswers, RampQuestion
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.advice import count_name, system_name
from soft17.web.ui.figures.tables import amount, chance, net, roughly, table
from soft17.web.ui.ramps import step_lines
from soft17.web.ui.widgets import aside, folded, working

_SIT_OUT_UNDER = (-2, -1, 0, 1)
"""True counts, measured from a fresh shoe's."""


def ramp_figures(t: Texts, asked: RampQuestion, counts: ByCount) -> Content:
    ramp, pace = asked.plan.ramp, asked.pace
    heads = [t(f"plan.sit_out.{name}") for name in ("when", "played", "gain", "long_run")]
    sitting = []
    for count in dict.fromkeys(typical_count(counts, true) for true in _SIT_OUT_UNDER):
        sitting_out = earnings(counts, sitting_out_under(ramp, count))
        cells = t.percent(sitting_out.played), net(t, sitting_out.mean * pace)
        sitting.append((t.signed(count), *cells, _long_run(t, sitting_out)))
    figures = _figures(t, asked, earnings(counts, ramp))
    if ramp.played == ramp.all_steps:
        del figures[t("plan.ramp.played")]
    return table((), figures.items()), folded(t("plan.sit_out.name"), table(heads, sitting))


def _figures(t: Texts, asked: RampQuestion, earned: Earnings) -> dict[str, str]:
    gain, deviation = earned.an_hour(asked.pace)
    figures = {
        "gain": net(t, gain),
        "deviation": "±" + amount(t, deviation),
        "long_run": _long_run(t, earned),
        "score": t.points(earned.score, 1),
        "average_bet": amount(t, earned.average_bet / (earned.played or 1)),
        "played": t.percent(earned.played),
        "risk": chance(t, earned.risk(asked.bankroll)),
    }
    bankroll = amount(t, asked.bankroll)
    return {t(f"plan.ramp.{name}", bankroll=bankroll): text for name, text in figures.items()}


def _long_run(t: Texts, earned: Earnings) -> str:
    return roughly(t, earned.n0) if earned.mean > 0 else t("plan.ramp.never")


def suggestion(t: Texts, asked: RampQuestion, answers: RampAnswers, *actions: Content) -> Content:
    if asked.wish not in answers.suggestions:
        return working(t("plan.suggest.working"))
    if not (found := answers.suggestions[asked.wish]):
        return el("p", t("plan.suggest.none"))
    said = t(
        "plan.suggest.ramp",
        risk=chance(t, found.risk),
        bankroll=amount(t, asked.bankroll),
        gain=amount(t, found.earnings.mean * asked.pace),
    )
    needed = roughly(t, found.earnings.bankroll_for(asked.risk))
    short = t("plan.suggest.needed", risk=t.percent(asked.risk), needed=needed)
    return (
        table((count_name(t, asked.plan.system), t("table.bet")), step_lines(t, found.ramp)),
        el("p", said),
        aside(short) if found.risk > asked.risk else None,
        actions,
    )


def systems(t: Texts, asked: RampQuestion, answers: RampAnswers) -> Content:
    if not (rated := answers.ratings.get((asked.wish, asked.rival))):
        return working(t("plan.suggest.working"))
    return _ratings(t, asked, rated), aside(t("plan.counters.compared"))


def _ratings(t: Texts, asked: RampQuestion, rated: list[SystemRating]) -> Html:
    def column(rating: SystemRating) -> dict[str, str]:
        names = (t(f"counting.correlation.{name}") for name in Correlations._fields)
        found = {n: t.points(x, 2) for n, x in zip(names, rating.correlations, strict=True)}
        if not rating.best:
            return found
        figures = _figures(t, asked, rating.best.earnings)
        if asked.plan.ramp.base.bet:
            del figures[t("plan.ramp.played")]
        return figures | found

    columns = [*map(column, rated)]
    lines = ((name, *(one.get(name, "–") for one in columns)) for name in max(columns, key=len))
    return table(["", *(system_name(t, one.system) for one in rated)], lines)

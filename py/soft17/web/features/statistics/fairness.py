"""Compares the player's rates of blackjacks and dealer busts with what chance explains."""

from soft17.stats.tallies import Rate, Tally
from soft17.web.ui import Html, Texts, el, icon
from soft17.web.ui.widgets import aside, folded


def fairness(t: Texts, tally: Tally) -> Html:
    rates = _rate(t, "blackjacks", tally.blackjacks), _rate(t, "busts", tally.busts)
    return folded(t("statistics.fair.title"), rates, aside(t("statistics.fair.note")))


def _rate(t: Texts, name: str, rate: Rate) -> Html:
    signs = {"fair": icon("check"), "early": icon("hourglass")}
    sign = signs.get(rate.verdict) or icon("info")
    verdict = el("p", sign, t(f"statistics.fair.{rate.verdict}"), cls="finding")
    heading = el("h4", t(f"statistics.fair.{name}"))
    if not rate.trials:
        return el("div", heading, verdict, cls="rate", data_rate=name)
    fewest, most = (hits / rate.trials for hits in rate.usual)
    own, exact = rate.hits / rate.trials, rate.expected / rate.trials
    figures = {
        "own": t.percent(own, 1),
        "exact": t.percent(exact, 1),
        "range": f"{t.percent(fewest, 1)[:-1]}–{t.percent(most, 1)}",
    }
    listed = (
        el("div", el("dt", t(f"statistics.fair.{key}"), cls=key), el("dd", figure))
        for key, figure in figures.items()
    )
    count = el("small", t(f"statistics.fair.{name}_count", hits=rate.hits, n=rate.trials))
    content = el("div", heading, count), _gauge(own, exact, fewest, most), el("dl", listed), verdict
    return el("div", content, cls="rate", data_rate=name, data_verdict=rate.verdict)


def _gauge(own: float, exact: float, fewest: float, most: float) -> Html:
    low, high = min(own, exact, fewest), max(own, exact, most)

    def across(share: float) -> float:
        return 12 + 76 * (share - low) / (high - low or 1)

    width = across(most) - across(fewest)
    return el(
        "svg",
        el("rect", y=11, width="100%", height=2, cls="axis"),
        el("rect", x=f"{across(fewest):.1f}%", y=5, width=f"{width:.1f}%", height=14, rx=7),
        el("rect", x=f"{across(exact):.1f}%", width=2, height=24, cls="exact"),
        el("circle", cx=f"{across(own):.1f}%", cy=12, r=6),
        aria_hidden="true",
    )

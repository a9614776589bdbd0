"""Line charts over rounds played."""

from collections.abc import Mapping
from itertools import pairwise

from soft17.stats.tallies import Tally, TrailPoint
from soft17.web.ui import Html, Texts, el
from soft17.web.ui.figures.plots import Plot, Polyline, round_ticks

MOST_STRETCHES = 12
FEWEST_DECISIONS = 10
"""The fewest decisions in one stretch of the accuracy plot. Fewer would plot noise."""


def net_plot(t: Texts, tally: Tally) -> Html:
    """Plot the net result from 0. The score would include refills, which are not winnings."""
    path = tally.path
    lines = {
        "expected": [(point.rounds, point.expected) for point in path],
        "actual": [(point.rounds, float(point.net)) for point in path],
    }
    values = [value for line in lines.values() for _, value in line]
    ticks = {tick: t.signed(tick) for tick in round_ticks(min(values), max(values))}
    ends = {name: t.signed(line[-1][1]) for name, line in lines.items()}
    description = t("statistics.score.told", n=tally.rounds, **ends)
    keys = (
        el("li", t(f"statistics.score.{name}"), " ", el("b", ends[name]), cls=name)
        for name in reversed(lines)
    )
    return el("div", _plot(t, lines, ticks, tally.rounds, description), el("ul", keys, cls="keys"))


def accuracy_plot(t: Texts, tally: Tally) -> Html | None:
    """Plot accuracy over time. Return None until there are two stretches to compare."""
    shares = [(a.rounds, b.rounds, _accuracy(a, b)) for a, b in pairwise(_stretches(tally))]
    if len(shares) < 2:
        return None
    line = [(rounds, 100 * share) for *ends, share in shares for rounds in ends]
    lowest = min(90, *(value for _, value in line))
    ticks = {tick: f"{tick}%" for tick in round_ticks(lowest, 100)}
    description = t("statistics.accuracy.told", shares=t.listed(t.percent(s) for *_, s in shares))
    return _plot(t, {"actual": line}, ticks, tally.rounds, description)


def _accuracy(start: TrailPoint, end: TrailPoint) -> float:
    return 1 - (end.mistakes - start.mistakes) / (end.decisions - start.decisions)


def _stretches(tally: Tally) -> list[TrailPoint]:
    """Cut the path into stretches of about equally many decisions. The last takes the rest."""
    size = max(FEWEST_DECISIONS, tally.decisions / MOST_STRETCHES)
    ends = [TrailPoint()]
    for point in tally.path:
        if point.decisions - ends[-1].decisions >= size:
            ends.append(point)
    return [*ends[:-1], tally.point]


def _plot(
    t: Texts, lines: Mapping[str, Polyline], ticks: Mapping[int, str], rounds: int, description: str
) -> Html:
    plot = Plot(ticks, rounds)
    drawn = (plot.shape("polyline", name, line) for name, line in lines.items())
    return plot.draw(drawn, description, t("statistics.rounds", n=rounds))

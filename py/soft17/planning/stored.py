"""The distribution of a round's results as JSON data, so that the build can precompute it."""

from collections.abc import Mapping
from typing import Any

from soft17.counting.systems import HI_LO
from soft17.engine import Rules
from soft17.engine.tables import format_options, parse_options, table_rules
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import odds_key
from soft17.odds.nets import Nets
from soft17.odds.rounds import known_rounds, round_nets
from soft17.odds.search import Search
from soft17.planning import count_curve as curve


def export_round(cache: OddsCache, rules: Rules) -> Search[dict[str, Any]]:
    """On a shoe that lasts, this includes the slow parts of any ramp's forecast."""
    nets = _written((yield from round_nets(cache, rules)), 12)
    entry = {"table": rules.table, "options": format_options(rules), "nets": nets}
    if not rules.penetration:
        return entry
    system, results = HI_LO.on(rules), []
    for true in curve.CHART_COUNTS:
        by_boxes = yield from curve.results_at(cache, rules, system, true)
        results.append([_written(nets, 4) for nets in by_boxes])
    return entry | {
        "results": results,
        "curve": (yield from curve.count_curve(cache, rules, system)),
        "finite_slope": (yield from curve.finite_slope(cache, rules)),
    }


def install_round(cache: OddsCache, entry: Mapping[str, Any]) -> None:
    rules = table_rules(entry["table"], parse_options(entry["options"]))
    key, system = odds_key(rules), HI_LO.on(rules)
    cache[known_rounds].pinned[key] = _read(entry["nets"])
    if "results" in entry:
        for true, by_boxes in zip(curve.CHART_COUNTS, entry["results"], strict=True):
            results = [*map(_read, by_boxes)]
            cache[curve.known_results].pinned[curve.results_key(rules, system, true)] = results
        cache[curve.curves].pinned[key, curve.tags_key(system)] = curve.CountCurve(*entry["curve"])
        cache[curve.finite_slopes].pinned[key] = entry["finite_slope"]


def _written(nets: Nets, digits: int) -> Nets:
    return {net: float(f"{chance:.{digits}g}") for net, chance in nets.items()}


def _read(nets: Mapping[str, float]) -> Nets:
    return {int(net): chance for net, chance in nets.items()}

"""The distribution of a round's results as JSON data, so that the build can precompute it."""

from collections.abc import Mapping
from typing import Any

from soft17.counting.indexes import MOST_PLAYS, index_plays
from soft17.counting.systems import HI_LO
from soft17.engine import Rules
from soft17.engine.tables import format_options, parse_options, table_rules
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import odds_key
from soft17.odds.nets import Nets
from soft17.odds.rounds import known_rounds, round_nets
from soft17.odds.search import Search
from soft17.planning import count_curve as curve
from soft17.planning.count_results import (
    BoxResults,
    box_results,
    counted_shoes,
    known_results,
    results_key,
)
from soft17.profile.settings import Settings
from soft17.storage.migrations import EARLIER_INDEX_PLAYS


def export_round(cache: OddsCache, rules: Rules) -> Search[dict[str, Any]]:
    """On a shoe that lasts, this includes the slow parts of a ramp's forecast.

    Results with index plays are for Hi-Lo, with all of them and with each default number.
    """
    nets = _written((yield from round_nets(cache, rules)), 12)
    entry = {"table": rules.table, "options": format_options(rules), "nets": nets}
    if not rules.penetration:
        return entry
    system, results = HI_LO.on(rules), []
    plays = yield from index_plays(cache, rules)
    for first in (0, Settings().index_plays, EARLIER_INDEX_PLAYS, MOST_PLAYS):
        for shoe in counted_shoes(rules, system, plays[:first]).values():
            one, shared = yield from box_results(cache, rules, shoe)
            results.append([shoe.true, shoe.digest, _written(one, 4), round(shared, 4)])
    return entry | {
        "counted": results,
        "curve": (yield from curve.count_curve(cache, rules, system)),
        "finite_slope": (yield from curve.finite_slope(cache, rules)),
    }


def install_round(cache: OddsCache, entry: Mapping[str, Any]) -> None:
    rules = table_rules(entry["table"], parse_options(entry["options"]))
    key, system = odds_key(rules), HI_LO.on(rules)
    cache[known_rounds].pinned[key] = _read(entry["nets"])
    if "counted" in entry:
        for true, digest, nets, shared in entry["counted"]:
            shoe = results_key(rules, system, true, digest)
            cache[known_results].pinned[shoe] = BoxResults(_read(nets), shared)
        cache[curve.curves].pinned[key, curve.tags_key(system)] = curve.CountCurve(*entry["curve"])
        cache[curve.finite_slopes].pinned[key] = entry["finite_slope"]


def _written(nets: Nets, digits: int) -> Nets:
    return {net: float(f"{chance:.{digits}g}") for net, chance in nets.items()}


def _read(nets: Mapping[str, float]) -> Nets:
    return {int(net): chance for net, chance in nets.items()}

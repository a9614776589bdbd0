"""The distribution of a round's results as JSON data, so that the build can precompute it."""

from collections.abc import Mapping
from typing import Any

from soft17.engine import Rules
from soft17.engine.tables import format_options, parse_options, table_rules
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import odds_key
from soft17.odds.nets import Nets
from soft17.odds.rounds import known_rounds
from soft17.planning.by_count import flat_rounds


def export_round(rules: Rules, fresh: Nets, flat: Nets) -> dict[str, Any]:
    entry = {"table": rules.table, "options": format_options(rules), "nets": _written(fresh)}
    return entry | ({"flat": _written(flat)} if rules.penetration else {})


def install_round(cache: OddsCache, entry: Mapping[str, Any]) -> None:
    rules = table_rules(entry["table"], parse_options(entry["options"]))
    cache[known_rounds].pinned[odds_key(rules)] = _read(entry["nets"])
    if rules.penetration:
        cache[flat_rounds].pinned[rules, 1] = _read(entry["flat"])


def _written(nets: Nets) -> Nets:
    return {net: float(f"{chance:.12g}") for net, chance in nets.items()}


def _read(nets: Mapping[str, float]) -> Nets:
    return {int(net): chance for net, chance in nets.items()}

"""The forecasts beside the simulator. It fails if one is further off than it claims to be."""

from typing import Any

from soft17 import forecast, house_edge, simulate
from soft17.api import CACHE
from soft17.engine.reading.rules import read_rules
from soft17.engine.tables import PRESETS
from soft17.odds.as_dealt import chart_edge
from soft17.odds.fresh import chart
from soft17.odds.search import finish
from tools.bench import Targets

MOST_ERROR, MOST_APART = 0.0001, 0.0004
"""The simulator's standard error, and a forecast's distance from it, in average bets."""
MOST_RUIN_APART = 0.01
SEED = 17
BET = 10

DEEP_RAMP: dict[str, Any] = {
    "rules": "6D S17 DAS LS 85%",
    "ramp": {1: 20, 2: 40, 3: 80, 4: 120},
    "indexes": True,
}
TRIP, TRIPS = 1000, 40_000
RISKS: list[dict[str, Any]] = [
    {"rules": "1D H17 NDAS 60%", "ramp": {1: 20, 2: 40}, "bankroll": 700},
    {"rules": "2D H17 DAS 65%", "ramp": {2: 20, 4: 40, 6: 80}, "system": "zen", "bankroll": 1000},
    {**DEEP_RAMP, "bankroll": 1500},
]


def check_mean(targets: Targets, name: str, table: str, plan: dict[str, Any]) -> None:
    expected = forecast(table, bankroll=100_000, bet=BET, rounds=1, **plan)
    mean, rules = expected.mean, read_rules(table, plan["rules"])
    if not rules.penetration:
        # Here the forecast is for best play, and the simulator plays the chart.
        by_chart = finish(chart_edge(CACHE, rules, finish(chart(CACHE, rules))))
        loss = by_chart - house_edge(table, plan["rules"])
        mean, name = mean - BET * loss, f"{name} (less {loss:.3%} for the chart)"
    trial = simulate(table, rounds=10**6, seed=SEED, bet=BET, **plan)
    rounds = round(1.03 * (trial.deviation / trial.average_bet / MOST_ERROR) ** 2)
    run = simulate(table, rounds=rounds, seed=SEED, bet=BET, **plan)
    found, error, mean = (each / run.average_bet for each in (run.mean, run.error, mean))
    targets.check(
        error < MOST_ERROR and abs(mean - found) <= MOST_APART,
        f"{name}: forecast {mean:+.3%}, simulated {found:+.3%} ± {error:.4%}, "
        f"apart by {mean - found:+.3%}; deviation {expected.deviation / run.deviation - 1:+.1%}",
    )


def check_ruin(targets: Targets, plan: dict[str, Any]) -> None:
    expected = forecast("casino", bet=BET, rounds=TRIP, **plan).ruin
    found = simulate("casino", rounds=TRIP * TRIPS, seed=SEED, bet=BET, trip=TRIP, **plan).ruin
    assert found is not None
    chances = f"forecast {expected:.1%}, simulated {found:.1%}"
    targets.check(abs(expected - found) <= MOST_RUIN_APART, f"{plan['rules']}: {chances}")


def run() -> None:
    with Targets() as targets:
        print("The mean of a round, as a share of the average bet:")
        for table in ("classic", "hall"):
            check_mean(targets, table, table, {"rules": None})
        for name, options in PRESETS.items():
            check_mean(targets, name, "casino", {"rules": options})
        check_mean(targets, f"{DEEP_RAMP['rules']}, 1 to 12 with index plays", "casino", DEEP_RAMP)
        print(f"A ramp's chance of ruin in {TRIP:,} rounds:")
        for plan in RISKS:
            check_ruin(targets, plan)

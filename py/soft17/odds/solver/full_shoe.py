"""Evaluators for a full shoe: the sweep where the payoff allows it, or else the graph search."""

from collections.abc import Callable

from soft17.engine import Rules
from soft17.odds.cache import OddsCache
from soft17.odds.search import Progress, Search
from soft17.odds.solver.backward import graph_search
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.evaluator import Evaluator, Policy
from soft17.odds.solver.graph import graph_for
from soft17.odds.solver.sweep import Swept, can_sweep, sweep_for

EvaluatorFor = Callable[[int, Policy | None], Search[Evaluator]]
"""Takes an up card and a policy."""


def full_shoe_evaluators(
    cache: OddsCache, rules: Rules, progress: Progress
) -> Search[EvaluatorFor]:
    sweep = (
        (yield from sweep_for(cache, rules, progress))
        if can_sweep(graph_for(cache, rules))
        else None
    )

    def evaluator_for(up: int, policy: Policy | None) -> Search[Evaluator]:
        draws = Draws(cache, rules, up)
        return Swept(draws, sweep, policy) if sweep else (yield from graph_search(draws, policy))

    return evaluator_for

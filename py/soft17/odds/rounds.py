"""Each net result of a round and its chance, under best play on a fresh shoe."""

from soft17.engine import VALUES, Rules
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.deals import chance_of
from soft17.odds.fresh import odds_key
from soft17.odds.nets import Nets, add
from soft17.odds.search import Progress, Search, no_progress, part
from soft17.odds.solver.dealer import dealer_for
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.forward import ForwardPass, over_endings
from soft17.odds.solver.shoes import ONE, pack
from soft17.odds.solver.sweep import sweep_for
from soft17.odds.solver.swept import Swept

known_rounds: Shelf[Rules, Nets] = Shelf(16)

_NOISE = 1e-18
"""A smaller chance is rounding error, left by a subtraction that should give 0."""


def round_nets(cache: OddsCache, rules: Rules, progress: Progress = no_progress) -> Search[Nets]:
    key = odds_key(rules)
    if known := cache[known_rounds].get(key):
        return known
    sweep = yield from sweep_for(cache, rules, part(progress, 0, 0.5))
    full = pack(rules.full_shoe)
    nets: Nets = {}
    for up in VALUES:
        progress(0.5 + 0.5 * (up - 1) / len(VALUES))
        evaluator = Swept(Draws(cache, rules, up), sweep)
        forward = ForwardPass(rules, evaluator, (yield from dealer_for(evaluator.draws)))
        by_ending = yield from forward.round(full - ONE[up])
        add(nets, over_endings(by_ending), chance_of(rules.full_shoe, [up]))
    return cache[known_rounds].keep(
        key, {net: nets[net] for net in sorted(nets) if nets[net] > _NOISE}
    )

"""The walk's shortcuts, against the plain sums that they replace."""

from random import Random

import pytest

from soft17.odds.nets import together
from soft17.odds.search import finish
from soft17.planning.walks import walk

SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)


@pytest.mark.parametrize("seed", range(12))
def test_the_exact_rounds_have_the_distribution_and_the_quantiles_of_a_plain_sum(seed):
    random = Random(seed)
    weights = {net: random.random() for net in (-1, 1, *random.sample(range(-9, 12), 4))}
    steps = {net: weight / sum(weights.values()) for net, weight in weights.items()}
    room, rounds, going = random.randint(3, 40), random.randint(1, 9), {0: 1.0}
    for _ in range(rounds):
        going = {net: p for net, p in together(going, steps).items() if net >= -room}
    found = finish(walk(steps))
    standings = finish(found.standings(room, rounds))
    _, lowest, chances, ruin = standings[-1]
    assert ruin == pytest.approx(1 - sum(going.values()), abs=1e-9)
    assert chances == pytest.approx([going.get(lowest + n, 0) for n in range(len(chances))])

    def quantile(share):
        at_most = (
            n for n in sorted(going) if sum(p for m, p in going.items() if m > n) <= 1 - share
        )
        return None if ruin >= share else next(at_most)

    assert finish(found.quantiles(standings, room, [(rounds, 1)], SHARES)) == [
        *map(quantile, SHARES)
    ]
